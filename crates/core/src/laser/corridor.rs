//! Scouts: beams that follow a winding corridor one cell at a time, ahead of their layer.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::EMPTY;
use crate::grid::WALL;
use crate::{Grid, Pos};

/// Tiles cross a straight stretch longer than this faster than a walk does.
const LONG_STRETCH: u32 = 2;
/// A walk pays if it saves this many layers.
const WINDING: u32 = 8;

/// The beams that wait at the ends of corridors.
#[derive(Default)]
pub(super) struct Scouts {
    /// The layer in which each crosses its cell, the cell, and whether it runs along the row.
    waiting: BinaryHeap<Reverse<(u32, Pos, bool)>>,
}

impl Scouts {
    /// The most that may wait at once, which keeps the heap's cost constant.
    pub(super) const MOST: usize = 32;

    #[inline]
    pub(super) fn reset(&mut self) {
        self.waiting.clear();
        self.waiting.reserve(Self::MOST);
    }

    /// Sends a beam from `at`, if it has just one way to go. Returns the last cell of its
    /// corridor, and whether the walk paid.
    pub(super) fn send(
        &mut self,
        grid: &Grid,
        at: Pos,
        along_row: bool,
        mirrors: u32,
    ) -> Option<(Pos, bool)> {
        let ways = if along_row { [(0, 1), (0, -1)] } else { [(1, 0), (-1, 0)] };
        let step = match ways.map(|step| grid.is_open(at.moved(step))) {
            _ if self.waiting.len() == Self::MOST => return None,
            [true, false] => ways[0],
            [false, true] => ways[1],
            _ => return None,
        };
        let (last, exit, turns) = follow(grid, at, step);
        self.waiting.push(Reverse((mirrors + turns, exit, exit.row == last.row)));
        Some((last, turns >= WINDING))
    }

    /// The first layer that a beam waits for.
    #[inline(always)]
    pub(super) fn next_layer(&self) -> Option<u32> {
        self.waiting.peek().map(|&Reverse((mirrors, ..))| mirrors)
    }

    /// Takes a beam whose layer has come: its cell, and whether it runs along the row.
    #[inline(always)]
    pub(super) fn arrival(&mut self, mirrors: u32) -> Option<(Pos, bool)> {
        self.next_layer().filter(|&next| next == mirrors)?;
        self.waiting.pop().map(|Reverse((_, at, along_row))| (at, along_row))
    }
}

/// Leaves `start` by `step`, and goes on for as long as there is no choice to make. Returns the
/// last cell passed, the cell after it, and the number of turns.
#[inline(never)]
fn follow(grid: &Grid, start: Pos, step: (i32, i32)) -> (Pos, Pos, u32) {
    let (cells, size) = (grid.cells(), grid.size());
    let cols = size.cols as isize;
    // Each pair is an index and a column, or a step in them.
    let cell = |(index, col): (isize, isize)| match cells.get(index as usize) {
        Some(&cell) if (col as usize) < cols as usize => cell,
        _ => WALL,
    };
    let moved = |at: (isize, isize), step: (isize, isize)| (at.0 + step.0, at.1 + step.1);
    let (down, right) = (step.0 as isize, step.1 as isize);
    let (mut ahead, mut aside) = ((down * cols + right, right), (right * cols + down, down));
    let mut at = moved((size.index(start) as isize, start.col as isize), ahead);
    let (mut turns, mut straight) = (0, 0);

    // Stairs bend the same way time after time, so `aside` remembers the way that came before.
    while cell(at) == EMPTY {
        let other = (-aside.0, -aside.1);
        if cell(moved(at, other)) != WALL {
            if cell(moved(at, aside)) != WALL {
                break;
            }
            aside = other;
        }
        if cell(moved(at, ahead)) != WALL {
            if cell(moved(at, aside)) != WALL || straight == LONG_STRETCH {
                break;
            }
            straight += 1;
        } else if cell(moved(at, aside)) != WALL {
            (ahead, aside, turns, straight) = (aside, ahead, turns + 1, 0);
        } else {
            break;
        }
        at = moved(at, ahead);
    }
    (size.pos((at.0 - ahead.0) as usize), size.pos(at.0 as usize), turns)
}
