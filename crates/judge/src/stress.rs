//! The engine's two jobs, done on a real program.

use std::num::NonZeroUsize;
use std::time::Duration;

use gridwright_check::Problem;
use gridwright_check::host::{Exam, Examined, Search, Searched};
use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::{Generate, Test};
use gridwright_parse::Format;
use pollster::block_on;

use crate::pool::Pool;
use crate::{Error, Failure, Program, Progress, second_opinion};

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
        // The engine needs more of a problem than `Generate`, which is all that callers promise.
        let searched = match P::NUMBER {
            Keys::NUMBER => self.search::<Keys>(program, progress),
            Lights::NUMBER => self.search::<Lights>(program, progress),
            Laser::NUMBER => self.search::<Laser>(program, progress),
            other => unreachable!("there is no problem {other}"),
        }?;
        Ok((searched.runs, searched.failure))
    }

    /// As [`run`](Self::run), with all that the search came to.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn search<P: Problem>(
        self,
        program: &Program<'_>,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Searched, Error> {
        let mut search = Search::new(self.seed);
        search.duration = self.duration;
        search.whole_suite = self.whole_suite;

        let mut searched =
            block_on(search.run::<P, _>(&mut Pool::new(program, self.jobs), progress))?;
        if let Some(failure) = &mut searched.failure {
            second_opinion::add::<P>(program, failure)?;
        }
        Ok(searched)
    }
}

impl Program<'_> {
    /// Runs the program on `tests`, as [`Exam::run`] does.
    ///
    /// # Errors
    ///
    /// If the program cannot be run, or the caller asked to stop.
    pub fn sit<P: Problem>(
        &self,
        exam: Exam,
        tests: &[Test],
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Examined, Error> {
        let mut examined = block_on(exam.run::<P, _>(&mut Pool::new(self, None), tests, progress))?;
        if let Some(failure) = &mut examined.failure {
            second_opinion::add::<P>(self, failure)?;
        }
        Ok(examined)
    }
}
