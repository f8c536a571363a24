//! Any other processor, which has only plain integers. `mod.rs` swaps this file for a processor's own.

use super::{Job, Level};

#[inline(always)]
pub(super) fn has(level: Level) -> bool {
    level == Level::Portable
}

#[inline(always)]
pub(super) fn run<J: Job>(_limit: Level, job: J) -> J::Output {
    job.portable()
}
