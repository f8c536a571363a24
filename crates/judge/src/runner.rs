//! Running a program on one input after another.

use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::os::{Request, Warden};
use crate::{Error, Limits, Program, Run, Verdict};

/// The output that a program may print beyond twice the right answers.
const SPARE_OUTPUT: u64 = 1 << 20;
/// No crowding makes a right program spend a second on an input of this many bytes.
const TINY: usize = 400;

/// Runs one program, once at a time. Nothing that it starts outlives it.
#[derive(Debug)]
pub struct Runner<'a> {
    pub(crate) program: &'a Program<'a>,
    warden: Warden,
}

impl<'a> Runner<'a> {
    /// Gets ready to run `program`.
    ///
    /// # Errors
    ///
    /// If the process that watches it cannot be started.
    pub fn new(program: &'a Program<'a>) -> Result<Self, Error> {
        Ok(Self { program, warden: Warden::start(&program.launch)? })
    }

    /// Runs the program on `input`. A time-out on a busy machine is given another chance.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or the caller asked to stop.
    pub fn judge(&mut self, input: &str, answers: &str) -> Result<Run, Error> {
        self.judge_unless(input, answers, &|| false)
    }

    pub(crate) fn judge_unless(
        &mut self,
        input: &str,
        answers: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let run = self.run(input, answers, self.program.limits(), cancelled)?;
        if run.crowded && self.is_doubtful(&run, input) {
            return self.run(input, answers, self.program.limits(), cancelled);
        }
        Ok(run)
    }

    /// Whether `run` is a time-out that other work on the machine could have caused, by taking
    /// caches and the other half of a core.
    pub(crate) fn is_doubtful(&self, run: &Run, input: &str) -> bool {
        run.verdict == Verdict::TimeLimit
            && (input.len() > TINY || self.program.limits().time < Duration::from_secs(1))
    }

    /// After an error, this runner is spent.
    pub(crate) fn run(
        &mut self,
        input: &str,
        answers: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let request = Request {
            input: input.as_bytes(),
            limits,
            most_output: 2 * answers.len() as u64 + SPARE_OUTPUT,
        };
        let stopped = || self.program.stop.load(Ordering::Relaxed) || cancelled();
        Ok(Run::new(self.warden.run(request, &stopped)?, limits, answers))
    }
}
