//! Every system but Linux: a clear refusal.

use std::path::Path;
use std::process::ExitCode;

use super::{Launch, Outcome, Request};
use crate::Error;

#[derive(Debug)]
pub(crate) enum Warden {}

impl Warden {
    pub(crate) fn start(_: &Launch) -> Result<Self, Error> {
        Err(Error::Unsupported)
    }

    pub(crate) fn run(&mut self, _: Request<'_>, _: &dyn Fn() -> bool) -> Result<Outcome, Error> {
        match *self {}
    }
}

pub(crate) fn check_supported() -> Result<(), Error> {
    Err(Error::Unsupported)
}

pub(crate) fn available_megabytes() -> Option<u64> {
    None
}

pub(crate) fn is_executable(_: &Path) -> bool {
    false
}

/// Fails, as there are no wardens on this system.
pub fn warden() -> ExitCode {
    ExitCode::from(2)
}
