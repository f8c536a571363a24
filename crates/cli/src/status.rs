//! Exit codes.

use gridwright_judge::Verdict;

/// How a command ended, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    CheckFailed = 1,
    NotDone = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Accepted { Self::Done } else { Self::CheckFailed }
    }
}
