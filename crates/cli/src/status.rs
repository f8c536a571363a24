//! Exit codes.

/// How a command ended, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    CheckFailed = 1,
    NotDone = 2,
}
