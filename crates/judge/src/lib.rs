//! Builds someone's program, runs it under a judge's limits, and gives a verdict.
//!
//! This crate exists for the `gridwright` command, and exports only what that needs. Use the
//! command and its JSON, not this crate.
//!
//! It is not a sandbox: the program can do whatever its user can. It runs programs on Linux, and
//! elsewhere every attempt gives [`Error::Unsupported`].
//!
//! Programs are started by a second copy of the calling binary, whose `main` must therefore call
//! [`warden`] when its first argument is [`WARDEN_FLAG`].

mod error;
mod language;
mod os;
mod program;
#[path = "../../check/src/reduce.rs"]
mod reduce;
mod runner;
mod stress;
#[path = "../../check/src/verdict.rs"]
mod verdict;

pub use error::Error;
pub use os::{WARDEN_FLAG, warden};
pub use program::{Program, Source};
pub use reduce::Failure;
pub use runner::Runner;
pub use stress::{Progress, Stress};
pub use verdict::{Limits, Run, Verdict};
