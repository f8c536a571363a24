//! From a failure to a counterexample that can be read: confirmed, shrunk and explained.

use std::time::{Duration, Instant};

use gridwright_gen::{Generate, Observed, Test, Trials, likely_cause, shrink};

use crate::runner::TINY;
use crate::{Error, Limits, Progress, Run, Runner, Verdict};

/// What shrinking may spend, in units of about a millisecond of small native runs.
const BUDGET: u64 = 4000;
/// The budget does not know the program. This stops one that is far slower than its language.
const PATIENCE: Duration = Duration::from_secs(20);

/// An input on which the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The smallest such input that was found, and its answers.
    pub test: Test,
    /// What the program did with it.
    pub run: Run,
    /// The length of the input on which it first failed.
    pub first_bytes: usize,
    /// Another run on the same input, if one came out differently.
    pub other_run: Option<Run>,
    /// The known mistake that the program behaves like.
    pub likely_cause: Option<&'static str>,
}

struct Reducer<'a> {
    runner: Runner<'a>,
    budget: u64,
    deadline: Instant,
    error: Option<Error>,
}

pub(crate) fn reduce<P: Generate>(
    runner: Runner<'_>,
    trials: &Trials<P>,
    test: Test,
    run: Run,
    progress: &dyn Fn(Progress),
) -> Result<Failure, Error> {
    let mut reducer =
        Reducer { runner, budget: BUDGET, deadline: Instant::now() + PATIENCE, error: None };
    let mut failure =
        Failure { first_bytes: test.input.len(), test, run, other_run: None, likely_cause: None };
    progress(Progress::Shrinking(failure.first_bytes));

    failure.other_run = reducer.contradiction(&failure);
    if failure.other_run.as_ref().is_none_or(|other| other.verdict == failure.run.verdict) {
        reducer.shrink(&mut failure, trials, progress);
    }
    if failure.other_run.is_none() {
        progress(Progress::Diagnosing);
        failure.likely_cause = reducer.diagnose::<P>(&failure);
    }
    reducer.error.map_or(Ok(failure), Err)
}

impl Reducer<'_> {
    /// Gives `None`, now and from then on, after an error.
    fn run(&mut self, test: &Test, limits: Limits) -> Option<Run> {
        if self.error.is_some() {
            return None;
        }
        self.runner
            .run(&test.input, &test.answers, limits, &|| false)
            .map_err(|error| self.error = Some(error))
            .ok()
    }

    /// Gives `None` when the budget is spent.
    fn spend(&mut self, test: &Test, limits: Limits) -> Option<Run> {
        let cost = self.runner.program.cost * (1 + test.input.len() as u64 / 4000);
        self.budget = self.budget.checked_sub(cost).filter(|_| Instant::now() < self.deadline)?;
        let run = self.run(test, limits)?;
        self.budget = self.budget.saturating_sub(match run.verdict {
            Verdict::TimeLimit => 2 * limits.time.as_millis() as u64,
            Verdict::MemoryLimit => 2 * limits.megabytes,
            _ => 0,
        });
        Some(run)
    }

    /// Runs the failing input again, fewer times if that is slow, and returns a run that differs.
    fn contradiction(&mut self, failure: &Failure) -> Option<Run> {
        let times = match failure.run.verdict {
            Verdict::TimeLimit => 0,
            Verdict::MemoryLimit => 1,
            _ if failure.run.time > Duration::from_millis(100) => 2,
            _ => 8,
        };
        let limits = self.runner.program.limits();
        let others = (0..times).map_while(|_| self.run(&failure.test, limits));
        others
            .filter(|other| other.contradicts(&failure.run))
            .max_by_key(|other| other.verdict != failure.run.verdict)
    }

    fn shrink<P: Generate>(
        &mut self,
        failure: &mut Failure,
        trials: &Trials<P>,
        progress: &dyn Fn(Progress),
    ) {
        let (verdict, real) = (failure.run.verdict, self.runner.program.limits());
        let limits = match verdict {
            // On a large input the program is just slow, and anything smaller would be borderline.
            Verdict::TimeLimit if failure.first_bytes > TINY => return,
            // On a tiny one it loops, which shows long before the limit.
            Verdict::TimeLimit => Limits {
                time: real.time.min(Duration::from_millis(50 + 10 * self.runner.program.cost)),
                ..real
            },
            // The result must not be so near the limit that it passes on another day.
            Verdict::MemoryLimit => Limits { megabytes: real.megabytes * 5 / 4, ..real },
            _ => real,
        };

        // A slip in logic that showed on a large map may well show on a small one.
        let mut start = failure.test.clone();
        if verdict == Verdict::WrongAnswer && start.input.len() > TINY {
            let tries = BUDGET / 3 / self.runner.program.cost;
            let small =
                (0..tries).map(|index| trials.small(index)).filter(|test| test.input.len() <= TINY);
            let mut runs = small.map_while(|test| Some((self.spend(&test, limits)?.verdict, test)));
            start = runs.find(|(found, _)| *found == verdict).map_or(start, |(_, test)| test);
        }

        let test = shrink::<P>(start, |test| {
            let fails = self.spend(test, limits)?.verdict == verdict;
            if fails {
                progress(Progress::Shrinking(test.input.len()));
            }
            Some(fails)
        });
        if test.input != failure.test.input
            && let Some(run) = self.run(&test, real)
        {
            if run.verdict == verdict {
                (failure.test, failure.run) = (test, run);
                failure.other_run = self.contradiction(failure);
            } else if verdict == Verdict::WrongAnswer {
                // It failed on this input a moment ago. Catch it at that again, to show both runs.
                let again = (0..30)
                    .map_while(|_| self.run(&test, real))
                    .find(|again| again.verdict == verdict);
                if let Some(again) = again {
                    (failure.test, failure.run, failure.other_run) = (test, again, Some(run));
                }
            }
        }
    }

    fn diagnose<P: Generate>(&mut self, failure: &Failure) -> Option<&'static str> {
        let observe = |run: &Run| match run.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => Some(Observed::Printed(run.output.clone())),
            Verdict::TimeLimit | Verdict::MemoryLimit => Some(Observed::Died),
            _ => None,
        };
        let real = self.runner.program.limits();
        let limits = Limits { time: real.time.min(Duration::from_secs(1)), ..real };
        (self.budget, self.deadline) = (2 * BUDGET, Instant::now() + PATIENCE);
        likely_cause::<P>(&failure.test, &observe(&failure.run)?, |test| {
            observe(&self.spend(test, limits)?)
        })
    }
}
