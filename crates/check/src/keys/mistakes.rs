//! Known mistakes in Keys, as flaws of one flood from a ring of floor round the plan.

use std::collections::VecDeque;

use gridwright_core::{Keys, Puzzle};

use super::DOCUMENT;
use crate::canvas::{FLOOR, WALL};
use crate::mistake::{Budget, Mistake, directions};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    DoorStaysShut,
    /// A cell of this kind is taken for floor when it is entered from outside.
    BorderDocument,
    BorderKey,
    BorderDoorOpen,
    BorderDoorForgotten,
    OnlyFloorEntrances,
    OneEntrance,
    KeysLeftOver,
    DoorsLeftOver,
    MarksLeftOver,
    CellsLeftOver,
    CountsAgain,
    RestartsAtEveryKey,
    SearchPerEntrance,
    Recursion,
}

use Flaw::*;

/// Python's default limit.
const DEEPEST_RECURSION: usize = 1000;

#[rustfmt::skip]
pub(super) const ALL: &[Mistake<Keys>] = &[
    Mistake::wrong("a door that is met before its key stays shut", 16, |cases, v| solve(cases, DoorStaysShut, v)).loose(),
    Mistake::wrong("a document on the border is not counted", 2, |cases, v| solve(cases, BorderDocument, v)),
    Mistake::wrong("a key on the border is not picked up", 2, |cases, v| solve(cases, BorderKey, v)),
    Mistake::wrong("a locked door on the border is never tried again", 32, |cases, v| solve(cases, BorderDoorForgotten, v)).loose(),
    Mistake::wrong("a door on the border lets the walker in without its key", 2, |cases, v| solve(cases, BorderDoorOpen, v)),
    Mistake::wrong("only `.` counts as an entrance, but any border cell that is not a wall is one", 1, |cases, v| solve(cases, OnlyFloorEntrances, v)),
    Mistake::wrong("the walker uses one entrance, and never goes back outside", 4, |cases, v| solve(cases, OneEntrance, v)).loose(),
    Mistake::wrong("keys are left over from the last case", 1, |cases, v| solve(cases, KeysLeftOver, v)),
    Mistake::wrong("waiting doors are left over from the last case", 32, |cases, v| solve(cases, DoorsLeftOver, v)).loose(),
    Mistake::wrong("visited marks are left over from the last case", 2, |cases, v| solve(cases, MarksLeftOver, v)).loose(),
    Mistake::wrong("cells of the last case are left in the margin round the plan", 1, |cases, v| solve(cases, CellsLeftOver, 2 * v + 1)),
    Mistake::wrong("the search restarts at a new key, and counts a document again", 16, |cases, v| solve(cases, CountsAgain, v)).loose(),
    Mistake::costly("the search restarts at every key, even one already held", 2, |cases, v| solve(cases, RestartsAtEveryKey, v)),
    Mistake::costly("the search runs afresh from every entrance", 1, |cases, v| solve(cases, SearchPerEntrance, v)),
    Mistake::costly("the recursion is too deep", 1, |cases, v| solve(cases, Recursion, v)),
];

/// State that lives from case to case, as a contestant's globals do.
struct Search {
    flaw: Flaw,
    /// Bit 0: start at one corner, not all round. Bit 1: reverse the order. Bit 2: depth first.
    /// Bit 3: finish the flood before going on to the next entrance, or before restarting.
    /// Bit 4: take the other choice that the flaw has.
    variant: u32,
    budget: Budget,
    /// The plan starts at row 2, column 2, inside a ring of floor and then one of wall.
    stride: usize,
    cells: Vec<u8>,
    outside: Vec<bool>,
    seen: Vec<bool>,
    waiting: [Vec<usize>; 32],
    held: u32,
    documents: i64,
}

fn solve(cases: &[Keys], flaw: Flaw, variant: u32) -> Option<Vec<i64>> {
    let stride =
        cases.iter().map(|case| case.size().rows.max(case.size().cols)).max()? as usize + 4;
    let mut search = Search {
        flaw,
        variant,
        budget: Budget::new::<Keys>(),
        stride,
        cells: vec![FLOOR; stride * stride],
        outside: vec![false; stride * stride],
        seen: vec![false; stride * stride],
        waiting: Default::default(),
        held: 0,
        documents: 0,
    };
    cases.iter().map(|case| search.answer(case)).collect()
}

impl Search {
    fn has(&self, bit: u32) -> bool {
        self.variant >> bit & 1 == 1
    }

    fn answer(&mut self, case: &Keys) -> Option<i64> {
        let ring = self.load(case);
        let mut starts = if self.has(0) { ring[..1].to_vec() } else { ring };
        if self.has(1) {
            starts.reverse();
        }
        loop {
            let before = self.held;
            let restart = if self.flaw == SearchPerEntrance || self.has(3) {
                starts
                    .iter()
                    .try_fold(false, |again, start| Some(again | self.flood(&[*start], case)?))?
            } else {
                self.flood(&starts, case)?
            };
            if !(restart
                || (matches!(self.flaw, CountsAgain | SearchPerEntrance) && self.held != before))
            {
                return Some(self.documents);
            }
            self.forget()?;
        }
    }

    /// Copies `case` in, resets what the flaw lets it, and returns the ring outside the plan.
    fn load(&mut self, case: &Keys) -> Vec<usize> {
        let (rows, cols, stride) =
            (case.size().rows as usize, case.size().cols as usize, self.stride);
        if self.flaw != CellsLeftOver {
            self.cells.fill(FLOOR);
        }
        if self.flaw != MarksLeftOver {
            self.seen.fill(false);
        }
        if self.flaw != DoorsLeftOver {
            self.waiting = Default::default();
        }
        let kept = if self.flaw == KeysLeftOver { self.held } else { 0 };
        self.held = case.held().letters().fold(kept, |held, key| held | 1 << (key % 32));
        self.documents = 0;
        for (row, cells) in case.grid().rows().enumerate() {
            self.cells[(row + 2) * stride + 2..][..cols].copy_from_slice(cells);
        }
        let on_ring =
            |row: usize, col: usize| row == 1 || col == 1 || row == rows + 2 || col == cols + 2;
        let framed = (1..rows + 3).flat_map(|row| (1..cols + 3).map(move |col| (row, col)));
        let ring: Vec<usize> = framed
            .filter(|&(row, col)| on_ring(row, col))
            .map(|(row, col)| row * stride + col)
            .collect();
        self.outside.fill(false);
        ring.iter().for_each(|&at| self.outside[at] = true);
        ring
    }

    fn forget(&mut self) -> Option<()> {
        self.seen.fill(false);
        self.waiting = Default::default();
        self.budget.spend(self.seen.len() / 8)
    }

    /// Returns whether it stopped in order to restart.
    fn flood(&mut self, starts: &[usize], case: &Keys) -> Option<bool> {
        let (flaw, stride, size) = (self.flaw, self.stride, case.size());
        let depth_first = self.has(2) || flaw == Recursion;
        let mut queue: VecDeque<(usize, usize)> = starts.iter().map(|&at| (at, 0)).collect();
        let mut entered = false;
        if flaw == SearchPerEntrance {
            self.forget()?;
        }
        while let Some((at, depth)) = if depth_first { queue.pop_back() } else { queue.pop_front() }
        {
            self.budget.spend(1)?;
            if flaw == Recursion && depth > DEEPEST_RECURSION {
                return None;
            }
            for (down, right) in directions(if self.has(1) { 23 } else { 0 }) {
                let next = at.wrapping_add_signed(down as isize * stride as isize + right as isize);
                let framed = (1..size.rows as usize + 3).contains(&(next / stride))
                    && (1..size.cols as usize + 3).contains(&(next % stride));
                if !framed || self.seen[next] || self.cells[next] == WALL {
                    continue;
                }
                let (cell, entering) = (self.cells[next], self.outside[at] && !self.outside[next]);
                let (bit, is_door) = (1 << (cell % 32), cell.is_ascii_uppercase());
                let locked = is_door && self.held & bit == 0;
                let on_border = entering || (!self.has(0) && self.touches_outside(next));
                let cell = match flaw {
                    OnlyFloorEntrances if entering && cell != FLOOR => continue,
                    OneEntrance
                        if entering && (locked || std::mem::replace(&mut entered, true)) =>
                    {
                        continue;
                    }
                    BorderDoorForgotten if self.has(4) && locked && self.touches_outside(next) => {
                        self.seen[next] = true;
                        continue;
                    }
                    BorderDoorForgotten if entering && locked => continue,
                    DoorStaysShut | CountsAgain if locked => continue,
                    SearchPerEntrance if self.outside[next] => continue,
                    BorderDocument if on_border && cell == DOCUMENT => FLOOR,
                    BorderKey if on_border && cell.is_ascii_lowercase() => FLOOR,
                    BorderDoorOpen if on_border && is_door => FLOOR,
                    _ => cell,
                };
                self.seen[next] = true;
                if cell.is_ascii_uppercase() && locked {
                    self.waiting[usize::from(cell % 32)].push(next);
                    continue;
                }
                queue.push_back((next, depth + 1));
                self.documents += i64::from(cell == DOCUMENT);
                if matches!(flaw, RestartsAtEveryKey | SearchPerEntrance) {
                    self.cells[next] = FLOOR;
                }
                if cell.is_ascii_lowercase() {
                    let is_new = self.held & bit == 0;
                    self.held |= bit;
                    if flaw == RestartsAtEveryKey || (flaw == CountsAgain && is_new && !self.has(3))
                    {
                        return Some(true);
                    }
                    for door in std::mem::take(&mut self.waiting[usize::from(cell % 32)]) {
                        // Where a door of the last case stood, this one may have a document.
                        self.documents += i64::from(self.has(4) && self.cells[door] == DOCUMENT);
                        queue.push_back((door, depth));
                    }
                }
            }
        }
        Some(false)
    }

    fn touches_outside(&self, at: usize) -> bool {
        [at - 1, at + 1, at - self.stride, at + self.stride].iter().any(|&next| self.outside[next])
    }
}
