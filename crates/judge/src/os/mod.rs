//! All that depends on the operating system: starting, measuring and stopping processes.
//!
//! Programs are started by a *warden*, a second copy of this binary that does nothing else. It is
//! small, so a program's peak memory does not include the judge's. It adopts the program's orphans,
//! so none escapes. And it kills them all when its input closes, even if the judge was killed.

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod native;
#[cfg(not(target_os = "linux"))]
#[path = "unsupported.rs"]
mod native;

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use gridwright_check::host::{self, Outcome};
pub use native::warden;
pub(crate) use native::{
    Warden, available_megabytes, check_supported, forbids_executing, free_bytes, max_stack_bytes,
};

use serde::{Deserialize, Serialize};

use crate::Limits;

/// The first argument of a process that is to be a [`warden`].
pub const WARDEN_FLAG: &str = "--internal-warden";

/// How to start a program.
#[derive(Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) struct Launch {
    pub(crate) words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub(crate) folder: Option<PathBuf>,
    /// Where it is told to keep temporary files.
    pub(crate) temporary: PathBuf,
}

/// Where the warden stops a run.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub(crate) limits: Limits,
    pub(crate) max_output: u64,
}

/// What the warden saw of a run. The fields are as in [`Outcome`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    pub(crate) elapsed: Duration,
    pub(crate) memory_kib: u64,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// Whether it read anything through its standard input's descriptor.
    pub(crate) read_input: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    /// The warden stopped it, as it did in the two other cases.
    TimeOrMemoryLimit,
    OutputLimit,
    ProcessLimit,
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        let mut outcome = Self::default();
        outcome.ending = match report.ending {
            Ending::Exited(0) => host::Ending::Normal,
            Ending::OutputLimit => host::Ending::Flooded,
            other => host::Ending::Abnormal(other.to_string()),
        };
        outcome.time = report.time;
        outcome.elapsed = report.elapsed;
        outcome.memory_kib = report.memory_kib;
        outcome.output = report.output;
        outcome.errors = report.errors;
        outcome
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(f, "exit code {code}"),
            Self::Signalled(4) => f.write_str("illegal instruction (SIGILL)"),
            Self::Signalled(6) => f.write_str("aborted (SIGABRT)"),
            Self::Signalled(8) => {
                f.write_str("arithmetic error, such as division by zero (SIGFPE)")
            }
            Self::Signalled(11) => f.write_str("segmentation fault (SIGSEGV)"),
            Self::Signalled(signal) => write!(f, "killed by signal {signal}"),
            Self::TimeOrMemoryLimit => f.write_str("stopped for taking too much time or memory"),
            Self::OutputLimit => f.write_str("stopped for printing too much"),
            Self::ProcessLimit => f.write_str("stopped for starting too many processes"),
        }
    }
}
