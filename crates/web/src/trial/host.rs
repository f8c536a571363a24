//! The engine's host, which has the page make each run.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::Duration;

use gridwright_check::Problem;
use gridwright_check::host::rules::max_output_bytes;
use gridwright_check::host::{Failure, Host, Limits, Outcome, Run};
use gridwright_gen::Test;
use serde::Serialize;

use super::Settings;
use super::report::Report;
use super::rules::{Allowance, Observation, Obstacle};

/// Where the engine and the page leave things for each other.
#[derive(Default)]
pub(super) struct Mailbox {
    pub(super) stage: Stage,
    pub(super) order: Option<Order>,
    pub(super) observation: Option<Observation>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", rename_all = "camelCase")]
pub(super) enum Stage {
    #[default]
    Sample,
    Suite {
        done: u64,
        of: u64,
    },
    Search {
        done: u64,
    },
    /// The search for the slowest input.
    Hunt {
        done: u64,
    },
    /// The slowest input has been found, and is being timed at several sizes.
    Timing,
    Shrinking {
        bytes: usize,
    },
    Diagnosing,
}

/// A run for the page to make.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Order {
    stage: Stage,
    input: String,
    /// Whether running out of time would be held against the program.
    is_decisive: bool,
    /// The judge's limit, which is not scaled for this browser.
    limit_millis: u128,
    max_millis: f64,
    max_memory_bytes: u64,
    max_output_bytes: u64,
    /// The report so far on a program that has run out of time or memory, as explaining that takes
    /// long. Only the first order after the failure has it.
    early_report: Option<Box<Report>>,
}

pub(super) struct PageHost {
    pub(super) settings: Settings,
    /// How many inputs of the search each obstacle left undecided.
    pub(super) undecided: BTreeMap<Obstacle, u64>,
    limits: Limits,
    now: Duration,
    /// How many inputs have been tried that could blame the program.
    runs: u64,
    /// The latest of those, if the program ran out of time or memory on it.
    runaway: Option<Failure>,
    report_on: fn(&Self, u64, Option<Failure>) -> Report,
    mailbox: Arc<Mutex<Mailbox>>,
}

pub(super) fn lock(mailbox: &Mutex<Mailbox>) -> MutexGuard<'_, Mailbox> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PageHost {
    pub(super) fn new<P: Problem>(settings: Settings, mailbox: Arc<Mutex<Mailbox>>) -> Self {
        let limits = settings.runtime.limits(&P::LIMITS);
        Self {
            settings,
            undecided: BTreeMap::new(),
            limits,
            now: Duration::ZERO,
            runs: 0,
            runaway: None,
            report_on: Report::new::<P>,
            mailbox,
        }
    }

    /// Starts to count the runs afresh.
    pub(super) fn forget_runs(&mut self) {
        self.runs = 0;
        self.undecided.clear();
    }

    /// Takes note of a run that could blame the program.
    fn count(&mut self, test: &Test, run: Run) {
        let is_repeat = self.runaway.as_ref().is_some_and(|last| last.test == *test);
        self.runs += u64::from(!is_repeat);
        self.runaway = run.verdict.is_runaway().then(|| Failure::new(test.clone(), run));
    }

    fn take_early_report(&mut self) -> Option<Box<Report>> {
        let failure = self.runaway.take()?;
        Some(Box::new((self.report_on)(self, self.runs, Some(failure))))
    }
}

impl Host for PageHost {
    type Error = Infallible;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn run_cost(&self) -> u64 {
        self.settings.runtime.run_cost()
    }

    /// The engine's time is slowed like the program's, so it does as much as it would natively.
    fn now(&self) -> Duration {
        self.now.div_f64(self.settings.slowness)
    }

    async fn run(&mut self, test: &Test, limits: Limits) -> Result<Outcome, Infallible> {
        let stage = lock(&self.mailbox).stage;
        let may_blame = !matches!(stage, Stage::Shrinking { .. } | Stage::Diagnosing);
        // The search for the slowest input makes brief runs too.
        let is_decisive = may_blame && limits.time >= self.limits.time;
        // A run that only explains a failure needs no margin.
        let time_margin = if may_blame { self.settings.runtime.time_margin() } else { 1.0 };
        let allowance = Allowance { limits, slowness: self.settings.slowness, time_margin };
        let early_report = if may_blame { None } else { self.take_early_report() };
        lock(&self.mailbox).order = Some(Order {
            stage,
            early_report,
            is_decisive,
            input: test.input.clone(),
            limit_millis: self.limits.time.as_millis(),
            max_millis: allowance.max_millis(),
            max_memory_bytes: allowance.max_memory_bytes(),
            max_output_bytes: max_output_bytes(&test.answers),
        });
        let observation = poll_fn(|_| match lock(&self.mailbox).observation.take() {
            Some(observation) => Poll::Ready(observation),
            None => Poll::Pending,
        })
        .await;

        self.now = observation.now();
        let counts =
            |obstacle: &Obstacle| is_decisive || (may_blame && *obstacle != Obstacle::Time);
        if let Some(obstacle) = allowance.obstacle(&observation).filter(counts) {
            *self.undecided.entry(obstacle).or_default() += 1;
        }
        let outcome = allowance.outcome(observation);
        if is_decisive {
            self.count(test, Run::new(outcome.clone(), limits, &test.answers));
        }
        Ok(outcome)
    }
}
