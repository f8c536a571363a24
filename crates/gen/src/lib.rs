//! Inputs for Keys, Lights and Laser that break wrong programs.
//!
//! A [`Family`] makes puzzles of one kind from a seed. The same family, seed and options give the
//! same puzzles on every platform and in every later release.
//!
//! ```
//! use gridwright_core::{Keys, Puzzle, Size};
//! use gridwright_gen::{Family, Options};
//!
//! let options = Options::new(7).size(Size { rows: 20, cols: 60 });
//! let cases = Family::<Keys>::named("key-chain")?.generate(options)?;
//! assert_eq!(cases[0].witness().keys.len(), 26);
//! # Ok::<(), gridwright_gen::Error>(())
//! ```
//!
//! The curated [`suite`] is a choice of them, with answers, that breaks every known mistake.

mod canvas;
#[path = "../../check/src/diagnose.rs"]
mod diagnose;
mod dice;
mod family;
mod keys;
mod laser;
mod lights;
#[path = "../../check/src/mistake.rs"]
mod mistake;
mod plan;
#[path = "../../check/src/shrink.rs"]
mod shrink;
mod suite;
mod terrain;
#[cfg(test)]
#[path = "../../check/src/tests.rs"]
mod tests;
#[path = "../../check/src/trials.rs"]
mod trials;

pub use family::{Error, Family, Generate, Options};
pub use suite::{Test, suite};

/// What `gridwright-judge` needs for a stress test. It is not part of this crate's API.
#[doc(hidden)]
pub mod internal {
    pub use crate::diagnose::{Observed, likely_cause};
    pub use crate::shrink::shrink;
    pub use crate::trials::{SMALL, Trials};
}
