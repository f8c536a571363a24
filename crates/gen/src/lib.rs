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
//! The rest is what a stress tester needs: the curated [`suite`], an endless supply of [`Trials`],
//! a way to [`shrink`] a failure, and models of known mistakes to name its [`likely_cause`].

mod canvas;
mod diagnose;
mod dice;
mod family;
mod keys;
mod laser;
mod lights;
mod mistake;
mod plan;
mod shrink;
mod suite;
mod terrain;
#[cfg(test)]
mod tests;
mod trials;

pub use diagnose::{Observed, likely_cause};
pub use family::{Error, Family, Generate, Options};
pub use shrink::shrink;
pub use suite::{Test, suite};
pub use trials::Trials;
