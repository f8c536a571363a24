//! From a failure to a counterexample that can be read: confirmed, shrunk and explained.

use std::time::Duration;

use gridwright_gen::Test;

use crate::Problem;
use crate::diagnose::likely_cause;
use crate::host::{Host, Progress, Run, Verdict};
use crate::lab::{Halt, Lab, run_once, tight_limits, unless_spent};
use crate::problem::cases_of;
use crate::shrink::Shrinker;
use crate::trials::{SMALL_BYTES, Trials};

/// What shrinking may spend. See [`Lab`].
const BUDGET: u64 = 3000;
/// After a time-out longer than this, the user has waited enough.
const LONG_WAIT: Duration = Duration::from_secs(2);
/// How often to try to catch a flaky program at a wrong answer that it gave a moment ago.
const MAX_RETRIES: usize = 30;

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
    /// The length of the input that `test` was shrunk from, and has its family from. That is the
    /// first failure, or a smaller one that was found after it.
    pub(crate) origin_bytes: usize,
}

/// With `trials`, another of their inputs may take the place of `test`.
pub(crate) async fn reduce<P: Problem, H: Host>(
    host: &mut H,
    trials: Option<&Trials<P>>,
    test: Test,
    run: Run,
    progress: &dyn Fn(Progress),
) -> Result<Failure, H::Error> {
    let first_bytes = test.input.len();
    progress(Progress::Shrinking(first_bytes));
    let other_run = contradiction(host, &test, &run).await?;
    let mut failure = Failure {
        test,
        run,
        first_bytes,
        other_run,
        likely_cause: None,
        origin_bytes: first_bytes,
    };

    // A program that fails only now and then would lead the shrinker astray.
    if failure.other_run.as_ref().is_none_or(|other| other.verdict == failure.run.verdict) {
        shrink::<P, H>(host, trials, &mut failure, progress).await?;
    }
    if failure.other_run.is_none() {
        progress(Progress::Diagnosing);
        failure.likely_cause = likely_cause::<P, H>(host, &failure).await?;
    }
    Ok(failure)
}

/// Runs `test` again, fewer times if that is slow, and returns a run that differs from `run`.
/// One with another verdict says the most.
async fn contradiction<H: Host>(
    host: &mut H,
    test: &Test,
    run: &Run,
) -> Result<Option<Run>, H::Error> {
    if run.verdict.is_runaway() {
        return Ok(None);
    }
    let repeats = if run.time > Duration::from_millis(100) { 2 } else { 8 };
    let mut differing = None;
    for _ in 0..repeats {
        let other = run_once(host, test).await?;
        if other.contradicts(run) {
            if other.verdict != run.verdict {
                return Ok(Some(other));
            }
            differing = Some(other);
        }
    }
    Ok(differing)
}

async fn shrink<P: Problem, H: Host>(
    host: &mut H,
    trials: Option<&Trials<P>>,
    failure: &mut Failure,
    progress: &dyn Fn(Progress),
) -> Result<(), H::Error> {
    let verdict = failure.run.verdict;
    let limits = if verdict.is_runaway() { tight_limits(host) } else { host.limits() };
    let waited_enough = verdict == Verdict::TimeLimit && host.limits().time > LONG_WAIT;

    // A slip that showed on a large input may well show on a small one.
    let mut origin = failure.test.clone();
    if let Some(trials) = trials.filter(|_| origin.input.len() > SMALL_BYTES && !waited_enough) {
        let budget = if verdict == Verdict::WrongAnswer { BUDGET / 2 } else { BUDGET / 6 };
        let found = first_like(Lab::new(host, limits, budget), trials.small(), verdict).await;
        origin = unless_spent(found)?.unwrap_or(origin);
    }
    // A program that needs a large input to run out would be borderline on anything smaller.
    if origin.input.len() > SMALL_BYTES && verdict.is_runaway() {
        return Ok(());
    }

    let mut best = origin.clone();
    let lab = Lab::new(host, limits, BUDGET);
    unless_spent(simplify::<P, H>(lab, &mut best, verdict, progress).await)?;
    if best.input != failure.test.input {
        confirm(host, failure, best, origin.input.len()).await?;
    }
    Ok(())
}

/// The first of endless `tests` on which the program fails as with `verdict`.
async fn first_like<H: Host>(
    mut lab: Lab<'_, H>,
    tests: impl Iterator<Item = Test>,
    verdict: Verdict,
) -> Result<Test, Halt<H::Error>> {
    for test in tests {
        if lab.run(&test).await?.verdict.is_like(verdict) {
            return Ok(test);
        }
    }
    unreachable!("the tests are endless")
}

/// Replaces `best` with each simpler input on which the program fails as with `verdict`.
async fn simplify<P: Problem, H: Host>(
    mut lab: Lab<'_, H>,
    best: &mut Test,
    verdict: Verdict,
    progress: &dyn Fn(Progress),
) -> Result<(), Halt<H::Error>> {
    let mut shrinker = Shrinker::new(cases_of::<P>(best));
    while let Some(cases) = shrinker.propose() {
        let test = Test::new(best.family, &cases).expect("a proposal fits its format");
        if lab.run(&test).await?.verdict.is_like(verdict) {
            progress(Progress::Shrinking(test.input.len()));
            shrinker.accept(cases);
            *best = test;
        }
    }
    Ok(())
}

/// Makes `smaller` the counterexample, if it earns the same verdict under the real limits.
async fn confirm<H: Host>(
    host: &mut H,
    failure: &mut Failure,
    smaller: Test,
    origin_bytes: usize,
) -> Result<(), H::Error> {
    let verdict = failure.run.verdict;
    let run = run_once(host, &smaller).await?;
    if run.verdict == verdict {
        let other_run = contradiction(host, &smaller, &run).await?;
        *failure = Failure { test: smaller, run, other_run, origin_bytes, ..*failure };
    } else if verdict == Verdict::WrongAnswer {
        // It failed on this input a moment ago. Catch it at that again, to show both runs.
        for _ in 0..MAX_RETRIES {
            let again = run_once(host, &smaller).await?;
            if again.verdict == verdict {
                let other_run = Some(run);
                *failure =
                    Failure { test: smaller, run: again, other_run, origin_bytes, ..*failure };
                break;
            }
        }
    }
    Ok(())
}
