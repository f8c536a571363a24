//! Following a winding corridor one cell at a time.

use super::EMPTY;
use crate::{Grid, Pos};

/// Tiles cross a straight stretch longer than this faster than a walk does.
const LONG_STRETCH: u32 = 12;

/// Where a walk ended.
pub(super) struct Exit {
    pub(super) at: Pos,
    /// The cell from which the beam enters `at`.
    pub(super) before: Pos,
    pub(super) turns: u32,
}

/// Leaves `start` by `step`, and goes on for as long as the beam has no choice to make.
#[inline]
pub(super) fn follow(grid: &Grid, start: Pos, mut step: (i32, i32)) -> Exit {
    let (mut before, mut turns, mut straight) = (start, 0, 0);
    loop {
        let at = before.moved(step);
        let (left, right) = ((-step.1, step.0), (step.1, -step.0));
        let is_open = |step: (i32, i32)| grid.is_open(at.moved(step));
        match (grid[at], is_open(left), is_open(step), is_open(right)) {
            (EMPTY, false, true, false) if straight < LONG_STRETCH => straight += 1,
            (EMPTY, true, false, false) => (step, turns, straight) = (left, turns + 1, 0),
            (EMPTY, false, false, true) => (step, turns, straight) = (right, turns + 1, 0),
            _ => return Exit { at, before, turns },
        }
        before = at;
    }
}
