//! Looking for the first input on which a program fails.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gridwright_gen::Test;

use crate::failure::Failure;
use crate::lab::{run_fairly, run_once};
use crate::problem::Problem;
use crate::reduce::{Progress, reduce};
use crate::running::{Batch, Host, Run};
use crate::trials::Trials;

/// A batch keeps its runs until it is done, so this bounds the memory of a long search.
const MAX_BATCH: u64 = 4096;

/// The settings of a search. It ends at the first failure, or at whichever bound comes first.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Search {
    /// Decides the inputs.
    pub seed: u64,
    /// How long to go on starting runs.
    pub duration: Duration,
    /// Whether to get through the suite even if that takes longer.
    pub whole_suite: bool,
    /// How long it goes on after the suite at the least, however long the suite took.
    pub after_suite: Duration,
    /// How many inputs to try after the suite.
    pub(crate) max_fresh: u64,
}

/// What a search came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Searched {
    /// The number of inputs, up to and including the first failure.
    pub runs: u64,
    /// That failure: confirmed, shrunk and explained.
    pub failure: Option<Failure>,
    /// The slowest of the runs that passed.
    pub slowest: Option<Run>,
}

impl Search {
    /// Ten seconds, or as long as the suite takes.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            duration: Duration::from_secs(10),
            whole_suite: true,
            after_suite: Duration::ZERO,
            max_fresh: u64::MAX,
        }
    }

    /// How many inputs a search has tried when it is through the suite.
    pub fn suite_end<P: Problem>() -> u64 {
        Trials::<P>::new(0).suite_end()
    }

    /// Tries tiny inputs, the suite and then fresh inputs on the program of `host`.
    ///
    /// # Errors
    ///
    /// The host's first.
    pub async fn run<P: Problem, H: Host>(
        self,
        host: &mut H,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Searched, H::Error> {
        let trials = Trials::<P>::new(self.seed);
        let end = trials.suite_end().saturating_add(self.max_fresh);
        let mut time_up = host.now().saturating_add(self.duration);
        let mut passed = 0;
        let mut slowest: Option<Run> = None;

        let shown = AtomicU64::new(0);
        let make = |number: u64| trials.get(number);
        let goes_on = |run: &Run| {
            if !run.failed() {
                progress(Progress::Passed(shown.fetch_add(1, Ordering::Relaxed) + 1));
            }
            !run.failed()
        };

        while passed < end {
            if passed == trials.suite_end() {
                time_up = time_up.max(host.now().saturating_add(self.after_suite));
            }
            // However short the time, one input is tried.
            let owed = passed == 0 || (self.whole_suite && passed < trials.suite_end());
            let deadline = (!owed).then_some(time_up);
            if deadline.is_some_and(|deadline| host.now() >= deadline) {
                break;
            }

            let numbers = passed..stretch_end(&trials, passed).min(end);
            let mut runs = run_stretch(host, numbers, &make, deadline, &goes_on).await?;
            let failed = runs.pop_if(|run| run.failed());
            passed += runs.len() as u64;
            slowest =
                slowest.into_iter().chain(runs).filter(Run::passed).max_by_key(|run| run.time);
            if let Some(run) = failed {
                let mut failure = Failure::new(trials.get(passed), run);
                reduce(host, Some(&trials), &mut failure, progress).await?;
                return Ok(Searched { runs: passed + 1, failure: Some(failure), slowest });
            }
        }
        Ok(Searched { runs: passed, failure: None, slowest })
    }
}

/// The end of the inputs that may run side by side with `first`. A test of speed runs alone.
fn stretch_end<P: Problem>(trials: &Trials<P>, first: u64) -> u64 {
    let slow = trials.slow();
    if first == 0 || slow.contains(&first) {
        first + 1
    } else if first < slow.start {
        slow.start
    } else if first < trials.suite_end() {
        trials.suite_end()
    } else {
        first + MAX_BATCH
    }
}

/// Runs the inputs of `numbers` under the real limits, as a [`Batch`] does. `goes_on` must stop it
/// at a time-out.
pub(crate) async fn run_stretch<H: Host>(
    host: &mut H,
    numbers: Range<u64>,
    make: &(dyn Fn(u64) -> Test + Sync),
    deadline: Option<Duration>,
    goes_on: &(dyn Fn(&Run) -> bool + Sync),
) -> Result<Vec<Run>, H::Error> {
    let first = numbers.start;
    if numbers.end == first + 1 {
        let run = run_fairly(host, &make(first)).await?;
        goes_on(&run);
        return Ok(vec![run]);
    }

    let batch = Batch::new(numbers, make, host.limits(), deadline, goes_on);
    host.run_batch(&batch).await?;
    let mut runs = batch.into_runs();

    // A time-out beside other runs counts only if it happens alone too.
    let count = runs.len() as u64;
    if let Some(last) = runs.last_mut().filter(|run| run.failed()) {
        let test = make(first + count - 1);
        if last.is_doubtful(&test.input, host.limits()) {
            *last = run_once(host, &test).await?;
        }
    }
    Ok(runs)
}
