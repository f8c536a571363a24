//! Scouts: beams that follow a winding corridor one cell at a time, ahead of their layer.

use bytemuck::{Pod, Zeroable};

use super::EMPTY;
use crate::Pos;
use crate::geometry::{Axis, Step};
use crate::grid::{GridView, WALL};

/// Tiles cross a longer straight stretch faster than a walk does.
const MAX_STRAIGHT: u32 = 2;
/// A walk pays if it saves this many layers.
const MIN_TURNS: u32 = 8;

/// A beam that waits at the end of a corridor.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scout {
    /// The layer in which it crosses its cell.
    layer: u32,
    row: u32,
    col: u32,
    /// An [`Axis`], as memory of any content cannot hold an enum.
    axis: u32,
}

pub(super) struct Scouts<'a> {
    /// Sorted, with the earliest layer last.
    waiting: &'a mut [Scout],
    len: usize,
}

/// A walk along a corridor.
pub(super) struct Walk {
    /// The last cell passed.
    pub(super) last: Pos,
    exit: Pos,
    turns: u32,
}

impl Walk {
    pub(super) fn paid(&self) -> bool {
        self.turns >= MIN_TURNS
    }
}

impl<'a> Scouts<'a> {
    /// The most that may wait at once, which keeps the cost of sorting them constant.
    pub(super) const MAX: usize = 32;

    #[inline(always)]
    pub(super) fn new(waiting: &'a mut [Scout]) -> Self {
        Self { waiting, len: 0 }
    }

    /// Sends a beam of layer `mirrors` from `at`, if it has just one way to go along `axis`.
    #[inline(always)]
    pub(super) fn send(
        &mut self,
        grid: GridView<'_>,
        at: Pos,
        axis: Axis,
        mirrors: u32,
    ) -> Option<Walk> {
        let [forward, back] = axis.steps();
        let step = match [forward, back].map(|step| grid.is_open(at.moved(step))) {
            _ if self.len == Self::MAX => return None,
            [true, false] => forward,
            [false, true] => back,
            _ => return None,
        };
        let walk = follow(grid, at, step);

        let Pos { row, col } = walk.exit;
        let axis = if row == walk.last.row { Axis::Row } else { Axis::Column };
        let layer = mirrors + walk.turns;
        let mut place = self.len;
        while place > 0 && self.waiting[place - 1].layer < layer {
            self.waiting[place] = self.waiting[place - 1];
            place -= 1;
        }
        self.waiting[place] = Scout { layer, row, col, axis: axis as u32 };
        self.len += 1;
        Some(walk)
    }

    /// The first layer that a beam waits for.
    #[inline(always)]
    pub(super) fn next_layer(&self) -> Option<u32> {
        Some(self.waiting[self.len.checked_sub(1)?].layer)
    }

    /// Takes a beam whose layer has come: its cell, and the axis along which it crosses that.
    #[inline(always)]
    pub(super) fn arrival(&mut self, mirrors: u32) -> Option<(Pos, Axis)> {
        if self.next_layer()? != mirrors {
            return None;
        }
        self.len -= 1;
        let Scout { row, col, axis, .. } = self.waiting[self.len];
        Some((Pos { row, col }, if axis == Axis::Row as u32 { Axis::Row } else { Axis::Column }))
    }
}

/// A place in the grid's bytes, or a step between two. The column tells a cell from what lies
/// between the rows.
#[derive(Clone, Copy)]
struct Offset {
    index: isize,
    col: isize,
}

impl Offset {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { index: self.index + other.index, col: self.col + other.col }
    }

    #[inline(always)]
    fn reversed(self) -> Self {
        Self { index: -self.index, col: -self.col }
    }
}

/// Leaves `start` by `step`, and goes on for as long as there is no choice to make.
#[inline(never)]
fn follow(grid: GridView<'_>, start: Pos, step: Step) -> Walk {
    let cell = |at: Offset| match grid.bytes().get(at.index as usize) {
        Some(&cell) if (at.col as usize) < grid.size().cols as usize => cell,
        _ => WALL,
    };
    let offset = |down: i32, right: i32| Offset {
        index: down as isize * grid.stride() as isize + right as isize,
        col: right as isize,
    };
    let mut ahead = offset(step.down, step.right);
    let mut aside = offset(step.right, step.down);
    let mut at = Offset { index: grid.offset(start) as isize, col: start.col as isize }.plus(ahead);
    let mut turns = 0;
    let mut straight = 0;

    // Stairs bend the same way time after time, so `aside` remembers the way that came before.
    while cell(at) == EMPTY {
        let is_open = |step: Offset| cell(at.plus(step)) != WALL;
        if is_open(aside.reversed()) {
            if is_open(aside) {
                break;
            }
            aside = aside.reversed();
        }
        if is_open(ahead) {
            if is_open(aside) || straight == MAX_STRAIGHT {
                break;
            }
            straight += 1;
        } else if is_open(aside) {
            core::mem::swap(&mut ahead, &mut aside);
            turns += 1;
            straight = 0;
        } else {
            break;
        }
        at = at.plus(ahead);
    }
    let last = at.plus(ahead.reversed());
    Walk { last: grid.pos(last.index as usize), exit: grid.pos(at.index as usize), turns }
}
