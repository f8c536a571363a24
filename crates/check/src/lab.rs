//! Experiments on a program, within a budget.

use std::time::Duration;

use gridwright_gen::Test;

use crate::host::{Host, Limits, Run};
use crate::trials::SMALL_BYTES;

/// A budget does not know the program. This stops one that is far slower than its language.
const PATIENCE: Duration = Duration::from_secs(20);
/// An input of this many bytes costs as much again as starting the program.
const BYTES_PER_START: u64 = 8000;

/// Why an experiment was not made.
pub(crate) enum Halt<E> {
    /// What has been found so far stands.
    BudgetSpent,
    /// The host failed, and nothing stands.
    Error(E),
}

/// The result of a series of experiments, or `None` if the budget ran out first.
pub(crate) fn unless_spent<T, E>(result: Result<T, Halt<E>>) -> Result<Option<T>, E> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::BudgetSpent) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

/// Runs `test` under the real limits.
pub(crate) async fn run_once<H: Host>(host: &mut H, test: &Test) -> Result<Run, H::Error> {
    let limits = host.limits();
    Ok(Run::new(host.run(test, limits).await?, limits, &test.answers))
}

/// Runs `test` under the real limits, and once more after a time-out on a busy machine.
pub(crate) async fn run_fairly<H: Host>(host: &mut H, test: &Test) -> Result<Run, H::Error> {
    let run = run_once(host, test).await?;
    if run.needs_second_chance(&test.input, host.limits()) {
        return run_once(host, test).await;
    }
    Ok(run)
}

/// On a small input, a program that runs away shows it long before the real limits.
pub(crate) fn tight_limits(host: &impl Host) -> Limits {
    let real = host.limits();
    let cost = host.run_cost();
    let time = Duration::from_millis(100 + 15 * cost);
    Limits::new(real.time.min(time), real.megabytes.min(32 + 4 * cost))
}

/// A host, and what may still be spent on it.
pub(crate) struct Lab<'a, H> {
    host: &'a mut H,
    limits: Limits,
    /// In small native runs, which take about a millisecond each.
    budget: u64,
    deadline: Duration,
}

impl<'a, H: Host> Lab<'a, H> {
    pub(crate) fn new(host: &'a mut H, limits: Limits, budget: u64) -> Self {
        let deadline = host.now() + PATIENCE;
        Self { host, limits, budget, deadline }
    }

    pub(crate) async fn run(&mut self, test: &Test) -> Result<Run, Halt<H::Error>> {
        let cost = self.cost(test);
        if cost > self.budget || self.host.now() >= self.deadline {
            return Err(Halt::BudgetSpent);
        }
        self.budget -= cost;

        let outcome = self.host.run(test, self.limits).await.map_err(Halt::Error)?;
        let run = Run::new(outcome, self.limits, &test.answers);
        if run.verdict.is_runaway() {
            self.budget = self.budget.saturating_sub(2 * self.limits.time.as_millis() as u64);
        }
        Ok(run)
    }

    fn cost(&self, test: &Test) -> u64 {
        let start = self.host.run_cost();
        let bytes = test.input.len();
        let reading = start * (bytes as u64 / BYTES_PER_START);
        // Past a small input, a language that starts slowly also runs slowly.
        let slowness = if bytes > SMALL_BYTES { start.saturating_sub(1) } else { 0 };
        start + reading + slowness
    }
}
