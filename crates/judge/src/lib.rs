//! Builds someone's program, runs it under a judge's limits, and gives a verdict. It is the
//! host of `gridwright-check` for real programs.
//!
//! This crate exists for the `gridwright` command, and exports only what that needs. Use the
//! command and its JSON, not this crate.
//!
//! Without a [`Confinement`], which only Linux has, the program can do whatever its user can. It
//! measures best on Linux too. On Windows and macOS, short sleeps are not counted, and memory is
//! that of the largest process.
//!
//! Programs are started by a second copy of the calling binary, whose `main` must therefore call
//! [`warden`] when its first argument is [`WARDEN_FLAG`].

mod build;
mod confinement;
mod environment;
mod error;
mod grade;
mod hunt;
mod machine;
mod named_files;
mod os;
mod pool;
mod program;
mod replica;
mod runner;
mod second_opinion;
mod stress;

pub use confinement::Confinement;
pub use error::Error;
pub use grade::*;
pub use gridwright_check::host::rules::{EXECUTABLE, Language};
pub use gridwright_check::host::{Failure, Limits, Phrase, Progress, Run, Verdict};
pub use os::{WARDEN_FLAG, warden};
pub use program::{Program, Settings, Source};
use runner::Runner;
pub use second_opinion::Objection;
pub use stress::Stressed;
