//! Every system but Linux: a clear refusal.

use std::path::Path;
use std::process::ExitCode;

use super::{Bounds, Launch, Report};
use crate::Error;

#[derive(Debug)]
pub(crate) enum Warden {}

impl Warden {
    pub(crate) fn start(_: &Launch) -> Result<Self, Error> {
        Err(Error::Unsupported)
    }

    pub(crate) fn run(
        &mut self,
        _: &[u8],
        _: Bounds,
        _: &dyn Fn() -> bool,
    ) -> Result<Report, Error> {
        match *self {}
    }
}

pub(crate) fn check_supported() -> Result<(), Error> {
    Err(Error::Unsupported)
}

pub(crate) fn available_megabytes() -> Option<u64> {
    None
}

pub(crate) fn free_bytes(_: &Path) -> Option<u64> {
    None
}

pub(crate) fn forbids_executing(_: &Path) -> bool {
    false
}

pub(crate) fn max_stack_bytes() -> Option<u64> {
    None
}

/// Fails, as there are no wardens on this system.
pub fn warden() -> ExitCode {
    ExitCode::from(2)
}
