//! The engine's two jobs, done on a real program.

use std::num::NonZeroUsize;
use std::time::Duration;

use gridwright_check::host::{Exam, Search};
use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::{Generate, Test};
use gridwright_parse::Format;
use pollster::block_on;

use crate::pool::Pool;
use crate::{Error, Failure, Program, Progress, Run};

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

impl Stress {
    /// Ten seconds, or as long as the suite takes.
    pub fn new(seed: u64) -> Self {
        let Search { duration, whole_suite, .. } = Search::new(seed);
        Self { seed, duration, whole_suite, jobs: None }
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
        let mut search = Search::new(self.seed);
        search.duration = self.duration;
        search.whole_suite = self.whole_suite;

        // The engine needs more of a problem than `Generate`, which is all that callers promise.
        let pool = &mut Pool::new(program, self.jobs);
        let searched = match P::NUMBER {
            Keys::NUMBER => block_on(search.run::<Keys, _>(pool, progress)),
            Lights::NUMBER => block_on(search.run::<Lights, _>(pool, progress)),
            Laser::NUMBER => block_on(search.run::<Laser, _>(pool, progress)),
            other => unreachable!("there is no problem {other}"),
        }?;
        Ok((searched.runs, searched.failure))
    }
}

impl Program<'_> {
    /// Runs the program on `tests`, as [`Exam::run`] does.
    ///
    /// # Errors
    ///
    /// If the program cannot be run, or the caller asked to stop.
    pub fn sit(
        &self,
        exam: Exam,
        tests: &[Test],
        starting: impl FnMut(&Test),
    ) -> Result<Vec<Run>, Error> {
        block_on(exam.run(&mut Pool::new(self, None), tests, starting))
    }
}
