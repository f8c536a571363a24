//! From a failure to a counterexample that can be read: confirmed, shrunk and explained.

use std::time::{Duration, Instant};

use gridwright_gen::internal::{Observed, SMALL, Trials, likely_cause, shrink};
use gridwright_gen::{Generate, Test};

use crate::{Error, Limits, Progress, Run, Runner, Verdict};

/// What shrinking may spend, in units of about a millisecond of small native runs.
const BUDGET: u64 = 3000;
/// After a time-out longer than this, the user has waited enough.
const LONG: Duration = Duration::from_secs(2);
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
        let (start, bytes) = (self.runner.program.cost, test.input.len());
        // Past a small input, a language that starts slowly also runs slowly.
        let cost = start * (1 + bytes as u64 / 8000) + if bytes > SMALL { start - 1 } else { 0 };
        self.budget = self.budget.checked_sub(cost).filter(|_| Instant::now() < self.deadline)?;
        let run = self.run(test, limits)?;
        if run.verdict.is_runaway() {
            self.budget = self.budget.saturating_sub(2 * limits.time.as_millis() as u64);
        }
        Some(run)
    }

    /// On a small input, a program that runs away shows it long before the real limits.
    fn tight_limits(&self) -> Limits {
        let (real, cost) = (self.runner.program.limits(), self.runner.program.cost);
        let time = real.time.min(Duration::from_millis(100 + 15 * cost));
        Limits { time, megabytes: real.megabytes.min(32 + 4 * cost) }
    }

    /// Runs the failing input again, fewer times if that is slow, and returns a run that differs.
    fn contradiction(&mut self, failure: &Failure) -> Option<Run> {
        let times = match failure.run.verdict {
            verdict if verdict.is_runaway() => 0,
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
        let limits = if verdict.is_runaway() { self.tight_limits() } else { real };
        let same =
            |found: Verdict| found == verdict || (found.is_runaway() && verdict.is_runaway());

        // A slip that showed on a large input may well show on a small one.
        let mut start = failure.test.clone();
        if start.input.len() > SMALL && (verdict != Verdict::TimeLimit || real.time <= LONG) {
            self.budget = BUDGET / if verdict == Verdict::WrongAnswer { 2 } else { 6 };
            let mut runs =
                trials.small().map_while(|test| Some((self.spend(&test, limits)?.verdict, test)));
            start = runs.find(|&(found, _)| same(found)).map_or(start, |(_, test)| test);
        }
        // A program that needs a large input to run out would be borderline on anything smaller.
        if start.input.len() > SMALL && verdict.is_runaway() {
            return;
        }

        self.budget = BUDGET;
        let test = shrink::<P>(start, |test| {
            let fails = same(self.spend(test, limits)?.verdict);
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
        // It passed the small inputs, so this is not a recursion without end.
        if failure.run.ran_out_of_stack() && failure.test.input.len() > SMALL {
            return Some("the recursion is too deep for a large map");
        }
        let observe = |run: &Run| match run.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => Some(Observed::Printed(run.output.clone())),
            verdict => verdict.is_runaway().then_some(Observed::Died),
        };
        let limits = self.tight_limits();
        (self.budget, self.deadline) = (3 * BUDGET, Instant::now() + PATIENCE);
        likely_cause::<P>(&failure.test, &observe(&failure.run)?, |test| {
            observe(&self.spend(test, limits)?)
        })
    }
}
