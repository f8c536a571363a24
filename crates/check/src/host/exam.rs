//! Running a program on a fixed list of tests.

use std::time::Duration;

use gridwright_gen::Test;

use super::{Host, Run, Verdict};
use crate::lab::run_fairly;

/// When time-outs have taken this long, the remaining tests are left.
const PATIENCE: Duration = Duration::from_secs(15);

/// The settings of a run through a list of tests.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Exam {
    /// Whether to run every test, however long the time-outs take.
    pub keep_going: bool,
}

impl Exam {
    /// Runs `tests` one at a time, and tells `starting` of each. The result has a run for each
    /// test, up to where they were left.
    ///
    /// # Errors
    ///
    /// The host's first.
    pub async fn run<H: Host>(
        self,
        host: &mut H,
        tests: &[Test],
        mut starting: impl FnMut(&Test),
    ) -> Result<Vec<Run>, H::Error> {
        let mut runs = Vec::new();
        let mut wasted = Duration::ZERO;
        for test in tests {
            starting(test);
            let run = run_fairly(host, test).await?;
            if run.verdict == Verdict::TimeLimit {
                wasted += run.time;
            }
            runs.push(run);
            if wasted > PATIENCE && !self.keep_going {
                break;
            }
        }
        Ok(runs)
    }
}
