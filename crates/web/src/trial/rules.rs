//! From what the browser saw of a run to what a judge would have seen.
//!
//! The browser's clock and memory only approximate the judge's. So a run gets a margin over each
//! limit, and one that ends within the margin is undecided.

use std::time::Duration;

use gridwright_check::host::rules::{CPP, PYTHON};
use gridwright_check::host::{Ending, Limits, Outcome};
use serde::{Deserialize, Serialize};

use super::crash::Crash;

/// WebAssembly gives no memory back, so a vector that doubles holds all its earlier blocks.
const MEMORY_MARGIN: u64 = 2;

/// What runs the program.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Runtime {
    Python,
    /// C and C++.
    Wasi,
}

/// Why the browser cannot say what the judge would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Obstacle {
    Stack,
    Threads,
    Exceptions,
    /// A system call or a module that a browser lacks.
    System,
    Time,
    Memory,
}

/// What the page saw of one run.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Observation {
    end: End,
    millis: f64,
    memory_bytes: u64,
    output: String,
    errors: String,
    /// A file that the program tried to open, if it left its standard input unread.
    #[cfg_attr(test, ts(optional))]
    reads_file: Option<String>,
    /// The time since the trial started.
    now_millis: f64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum End {
    Exited(i32),
    Crashed(Crash),
    TimedOut,
    Flooded,
    /// It was refused more than [`Allowance::max_memory_bytes`].
    OutOfMemory,
    Undecided(Obstacle),
}

/// What one run may use.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) limits: Limits,
    pub(super) slowness: f64,
    /// The run is stopped after this many times the scaled time limit.
    pub(super) time_margin: f64,
}

impl Runtime {
    /// The problem's limits with the language's bonus.
    pub(super) fn limits(self, problem: &gridwright_parse::Limits) -> Limits {
        match self {
            Self::Python => PYTHON.limits(problem),
            Self::Wasi => CPP.limits(problem),
        }
    }

    /// How much more the browser may slow a program than it slows the yardstick.
    ///
    /// It slows Python programs hardly more than that. In C and C++, WebAssembly and the checks on
    /// indexes and pointers cost little in some programs and much in others: a tight loop over a
    /// `vector<string>` is slowed almost four times as much as the yardstick.
    pub(super) fn time_margin(self) -> f64 {
        match self {
            Self::Python => 1.5,
            Self::Wasi => 4.0,
        }
    }

    /// No process starts for a run, so Python costs far less than it does natively.
    pub(super) fn run_cost(self) -> u64 {
        match self {
            Self::Python => 5,
            Self::Wasi => 1,
        }
    }
}

impl Observation {
    pub(super) fn now(&self) -> Duration {
        from_millis(self.now_millis)
    }
}

impl Allowance {
    pub(super) fn max_millis(self) -> f64 {
        self.scaled_millis() * self.time_margin
    }

    pub(super) fn max_memory_bytes(self) -> u64 {
        self.memory_bytes() * MEMORY_MARGIN
    }

    fn scaled_millis(self) -> f64 {
        self.limits.time.as_secs_f64() * 1000.0 * self.slowness
    }

    fn memory_bytes(self) -> u64 {
        self.limits.megabytes << 20
    }

    pub(super) fn obstacle(self, seen: &Observation) -> Option<Obstacle> {
        match seen.end {
            End::Undecided(obstacle) => Some(obstacle),
            End::TimedOut | End::Flooded | End::OutOfMemory => None,
            _ if seen.millis > self.max_millis() => None,
            _ if seen.millis > self.scaled_millis() => Some(Obstacle::Time),
            _ if seen.memory_bytes > self.memory_bytes() => Some(Obstacle::Memory),
            _ => None,
        }
    }

    pub(super) fn outcome(self, seen: Observation) -> Outcome {
        let mut outcome = Outcome::default();
        outcome.time = from_millis(seen.millis / self.slowness);
        // A page cannot tell whether it had to wait for a core, so a time-out is always run again.
        outcome.elapsed = Duration::MAX;
        outcome.memory_kib = seen.memory_bytes / 1024;

        let is_undecided = self.obstacle(&seen).is_some();
        outcome.ending = match seen.end {
            _ if is_undecided => Ending::Undecided,
            End::Exited(0) => Ending::Normal,
            End::Exited(code) => Ending::Described(Ending::exit_code(code)),
            End::Crashed(crash) => Ending::Described(crash.phrase()),
            End::Flooded => Ending::Flooded,
            End::Undecided(_) => Ending::Undecided,
            End::TimedOut => Ending::Abnormal("stopped".into()),
            End::OutOfMemory => {
                outcome.memory_kib = outcome.memory_kib.max(self.memory_bytes() / 1024 + 1);
                Ending::Abnormal("stopped".into())
            }
        };
        outcome.output = seen.output;
        outcome.errors = seen.errors;
        outcome.reads_file = seen.reads_file;
        outcome
    }
}

fn from_millis(millis: f64) -> Duration {
    Duration::from_secs_f64(millis / 1000.0)
}
