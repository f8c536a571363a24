//! A host with no process and no clock.

use std::time::Duration;

use gridwright_gen::Test;

use crate::Problem;
use crate::host::{Batch, Ending, Failure, Host, Limits, Outcome, Search, Searched};

pub(super) const LIMITS: Limits = Limits::new(Duration::from_secs(1), 128);

/// What the script is asked.
pub(super) struct Call<'a> {
    pub(super) test: &'a Test,
    pub(super) limits: Limits,
    /// Counted from 0.
    pub(super) number: usize,
    pub(super) alone: bool,
}

type Script<'a> = Box<dyn FnMut(&Call<'_>) -> Result<Outcome, &'static str> + 'a>;

pub(super) struct Scripted<'a> {
    script: Script<'a>,
    pub(super) limits: Limits,
    pub(super) run_cost: u64,
    /// It takes this many jobs at once, and finishes them last first.
    pub(super) workers: usize,
    /// Only the runs move it.
    pub(super) clock: Duration,
    pub(super) calls: usize,
}

impl<'a> Scripted<'a> {
    pub(super) fn new(mut script: impl FnMut(&Call<'_>) -> Outcome + 'a) -> Self {
        Self::fallible(move |call| Ok(script(call)))
    }

    pub(super) fn fallible(
        script: impl FnMut(&Call<'_>) -> Result<Outcome, &'static str> + 'a,
    ) -> Self {
        let script = Box::new(script);
        Self { script, limits: LIMITS, run_cost: 1, workers: 1, clock: Duration::ZERO, calls: 0 }
    }

    pub(super) fn search<P: Problem>(&mut self, search: Search) -> Result<Searched, &'static str> {
        pollster::block_on(search.run::<P, _>(self, &|_| ()))
    }

    pub(super) fn failure<P: Problem>(&mut self) -> Failure {
        let search = Search { max_fresh: 5000, duration: Duration::MAX, ..Search::new(5) };
        self.search::<P>(search).unwrap().failure.expect("the program fails")
    }

    async fn call(
        &mut self,
        test: &Test,
        limits: Limits,
        alone: bool,
    ) -> Result<Outcome, &'static str> {
        // As in a browser, the result is not there when it is first asked for.
        let mut is_ready = false;
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if std::mem::replace(&mut is_ready, true) {
                ().into()
            } else {
                std::task::Poll::Pending
            }
        })
        .await;

        let outcome = (self.script)(&Call { test, limits, number: self.calls, alone });
        self.calls += 1;
        outcome.inspect(|outcome| self.clock += outcome.time)
    }
}

impl Host for Scripted<'_> {
    type Error = &'static str;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn run_cost(&self) -> u64 {
        self.run_cost
    }

    fn now(&self) -> Duration {
        self.clock
    }

    async fn run(&mut self, test: &Test, limits: Limits) -> Result<Outcome, Self::Error> {
        self.call(test, limits, true).await
    }

    async fn run_batch(&mut self, batch: &Batch<'_>) -> Result<(), Self::Error> {
        loop {
            let jobs = Vec::from_iter((0..self.workers).map_while(|_| batch.take(self.clock)));
            if jobs.is_empty() {
                return Ok(());
            }
            for job in jobs.into_iter().rev() {
                let outcome = self.call(job.test(), batch.limits(), self.workers == 1).await?;
                batch.finish(job, outcome);
            }
        }
    }
}

impl Call<'_> {
    pub(super) fn right(&self) -> Outcome {
        prints(&self.test.answers)
    }

    pub(super) fn right_unless(&self, fails: bool, failure: Outcome) -> Outcome {
        if fails { failure } else { self.right() }
    }

    pub(super) fn time_out(&self) -> Outcome {
        let time = self.limits.time + Duration::from_millis(1);
        Outcome { time, elapsed: time, ..crash("stopped") }
    }

    /// The answer of the first case.
    pub(super) fn answer(&self) -> i64 {
        self.test.answers.lines().next().unwrap().parse().unwrap()
    }
}

pub(super) fn prints(output: impl ToString) -> Outcome {
    Outcome { output: output.to_string(), ..Outcome::default() }
}

pub(super) fn crash(errors: &str) -> Outcome {
    let ending = Ending::Abnormal("exit code 1".into());
    Outcome { ending, errors: errors.into(), ..Outcome::default() }
}
