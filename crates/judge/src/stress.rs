//! Looking for the first input on which a program fails, on many cores.
//!
//! The inputs are numbered, and the failure that counts is the one with the lowest number. A worker
//! that finds one cancels the runs after it, and waits for those before. So the result does not
//! depend on the number of workers.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use gridwright_gen::internal::Trials;
use gridwright_gen::{Generate, Test};

use crate::reduce::reduce;
use crate::{Error, Failure, Limits, Program, Run, Runner, Verdict, os};

/// What a stress test is doing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// The program has passed this many inputs.
    Passed(u64),
    /// It fails on an input of this many bytes, which is being made smaller.
    Shrinking(usize),
    /// Its answers are being compared with those of known mistakes.
    Diagnosing,
}

/// The settings of a stress test.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stress {
    /// Decides the inputs.
    pub seed: u64,
    /// How long to go on starting runs.
    pub duration: Duration,
    /// Whether to get through the suite even if that takes longer.
    pub whole_suite: bool,
    /// How many runs at once. By default, one for each core, as far as memory allows.
    pub jobs: Option<NonZeroUsize>,
}

struct Search<'a, P> {
    settings: Stress,
    trials: &'a Trials<P>,
    started: Instant,
    next: Mutex<u64>,
    /// No input after this one matters.
    last: AtomicU64,
    /// Runs share this, and a run that must be timed alone has it to itself.
    machine: RwLock<()>,
    passed: AtomicU64,
    progress: &'a (dyn Fn(Progress) + Sync),
}

/// As many as can all reach their memory limit at once, in three quarters of what is free.
fn default_jobs(cores: usize, available_megabytes: Option<u64>, limits: Limits) -> usize {
    let fit = available_megabytes.map_or(u64::MAX, |free| free / 4 * 3 / limits.megabytes.max(1));
    fit.clamp(1, cores as u64) as usize
}

impl Stress {
    /// Ten seconds, or as long as the suite takes.
    pub fn new(seed: u64) -> Self {
        Self { seed, duration: Duration::from_secs(10), whole_suite: true, jobs: None }
    }

    /// Returns the number of inputs up to and including the first failure, and that failure.
    ///
    /// # Errors
    ///
    /// If the program cannot be run, or the caller asked to stop.
    pub fn run<P: Generate>(
        self,
        program: &Program<'_>,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<(u64, Option<Failure>), Error> {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let affordable = default_jobs(cores, os::available_megabytes(), program.limits());
        let jobs = self.jobs.map_or(affordable, NonZeroUsize::get);
        let trials = Trials::<P>::new(self.seed);
        let search = Search {
            settings: self,
            trials: &trials,
            started: Instant::now(),
            next: Mutex::new(0),
            last: AtomicU64::new(u64::MAX),
            machine: RwLock::new(()),
            passed: AtomicU64::new(0),
            progress,
        };
        let found: Result<Vec<_>, Error> = thread::scope(|scope| {
            let work = || search.work(program).inspect_err(|_| search.last.store(0, SeqCst));
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        match found?.into_iter().flatten().min_by_key(|&(index, ..)| index) {
            None => Ok((search.passed.into_inner(), None)),
            Some((index, test, run)) => {
                Ok((index + 1, Some(reduce(Runner::new(program)?, &trials, test, run, progress)?)))
            }
        }
    }
}

impl<P: Generate> Search<'_, P> {
    fn work(&self, program: &Program<'_>) -> Result<Option<(u64, Test, Run)>, Error> {
        let mut runner = Runner::new(program)?;
        loop {
            // The turn is held until the machine is, so that runs start in order.
            let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
            let index = *next;
            let early = (index < self.trials.opening()).then(|| self.trials.get(index));
            let slow = early.as_ref().is_some_and(|test| test.slow);
            let (alone, shared) =
                (slow.then(|| self.machine.write()), (!slow).then(|| self.machine.read()));
            let owed = index == 0 || (self.settings.whole_suite && early.is_some());
            let cancelled = || index > self.last.load(SeqCst);
            if cancelled() || (!owed && self.started.elapsed() >= self.settings.duration) {
                return Ok(None);
            }
            *next += 1;
            drop(next);

            let test = early.unwrap_or_else(|| self.trials.get(index));
            let mut run = match alone {
                Some(_) => runner.judge_unless(&test.input, &test.answers, &cancelled),
                None => runner.run(&test.input, &test.answers, program.limits(), &cancelled),
            };
            if shared.is_some()
                && run.as_ref().is_ok_and(|run| runner.is_doubtful(run, &test.input))
            {
                drop(shared);
                let _alone = self.machine.write();
                run = runner.run(&test.input, &test.answers, program.limits(), &cancelled);
            }
            match run {
                Err(Error::Stopped) if cancelled() => return Ok(None),
                Err(error) => return Err(error),
                Ok(run) if run.verdict != Verdict::Accepted => {
                    self.last.fetch_min(index, SeqCst);
                    return Ok(Some((index, test, run)));
                }
                Ok(_) => (self.progress)(Progress::Passed(self.passed.fetch_add(1, SeqCst) + 1)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_jobs_cannot_fill_the_memory() {
        let limits = Limits { time: Duration::ZERO, megabytes: 1000 };
        let jobs =
            [None, Some(64_000), Some(8000), Some(10)].map(|free| default_jobs(16, free, limits));
        assert_eq!(jobs, [16, 16, 6, 1]);
        assert_eq!(os::available_megabytes().is_some(), cfg!(target_os = "linux"));
    }
}
