//! The engine's host: workers that each have a warden.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use gridwright_check::host::{Batch, Host, Limits, Outcome};
use gridwright_gen::Test;

use crate::{Error, Program, Runner, os};

pub(crate) struct Pool<'a> {
    program: &'a Program<'a>,
    /// There is at least one.
    workers: Vec<Runner<'a>>,
    started: Instant,
}

impl<'a> Pool<'a> {
    pub(crate) fn new(program: &'a Program<'a>, jobs: Option<NonZeroUsize>) -> Self {
        let jobs = self::jobs(jobs, program.limits().megabytes);
        let workers = (0..jobs).map(|_| Runner::idle(program)).collect();
        Self { program, workers, started: Instant::now() }
    }
}

/// Those `asked` for, or else one for each core, as far as memory allows each its `megabytes`.
pub(crate) fn jobs(asked: Option<NonZeroUsize>, megabytes: u64) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let affordable = || affordable_jobs(cores, os::available_megabytes(), megabytes);
    asked.map_or_else(affordable, NonZeroUsize::get)
}

/// As many as can all reach their memory limit at once, in three quarters of what is free.
fn affordable_jobs(cores: usize, available_megabytes: Option<u64>, megabytes: u64) -> usize {
    let fit = available_megabytes.map_or(u64::MAX, |free| free / 4 * 3 / megabytes.max(1));
    fit.clamp(1, cores as u64) as usize
}

/// Its functions block, and so are ready when they are first polled.
impl Host for Pool<'_> {
    type Error = Error;

    fn limits(&self) -> Limits {
        self.program.limits()
    }

    fn run_cost(&self) -> u64 {
        self.program.run_cost()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    async fn run(&mut self, test: &Test, limits: Limits) -> Result<Outcome, Error> {
        self.workers[0].run(&test.input, &test.answers, limits, &|| false)
    }

    async fn run_batch(&mut self, batch: &Batch<'_>) -> Result<(), Error> {
        let shift = Shift { batch, started: self.started, abandoned: AtomicBool::new(false) };
        let (first, others) = self.workers.split_first_mut().expect("there is a worker");
        thread::scope(|scope| {
            // If the system has no thread to spare, fewer workers do the same jobs.
            let spawn = |worker| thread::Builder::new().spawn_scoped(scope, || shift.work(worker));
            let threads: Vec<_> = others.iter_mut().flat_map(spawn).collect();
            let own = shift.work(first);
            let results = threads.into_iter().map(|it| it.join().expect("a worker does not panic"));
            results.fold(own, Result::and)
        })
    }
}

/// The workers' time on one batch.
struct Shift<'a> {
    batch: &'a Batch<'a>,
    started: Instant,
    /// Set by the first worker to meet an error.
    abandoned: AtomicBool,
}

impl Shift<'_> {
    fn work(&self, worker: &mut Runner<'_>) -> Result<(), Error> {
        while let Some(job) = self.batch.take(self.started.elapsed()) {
            let unwanted = || self.abandoned.load(Ordering::Relaxed) || !self.batch.wants(&job);
            let test = job.test();
            match worker.run(&test.input, &test.answers, self.batch.limits(), &unwanted) {
                Ok(outcome) => self.batch.finish(job, outcome),
                Err(Error::Stopped) if unwanted() => break,
                Err(error) => {
                    self.abandoned.store(true, Ordering::Relaxed);
                    return Err(error);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_jobs_cannot_fill_the_memory() {
        let limits = Limits::new(Duration::ZERO, 1000);
        let jobs = [None, Some(64_000), Some(8000), Some(10)]
            .map(|free| affordable_jobs(16, free, limits.megabytes));
        assert_eq!(jobs, [16, 16, 6, 1]);
        assert!(os::available_megabytes().is_some());
    }
}
