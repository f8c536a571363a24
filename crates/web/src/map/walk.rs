//! A walk that the page can play, and wind to any step.
//!
//! A walk can have thousands of times as many steps as its map has cells, so the steps are not
//! stored. A scout runs through the walk once, a stretch in each call. It counts the steps, notes
//! when each cell is first entered, and leaves copies of itself behind as bookmarks. To show a
//! step, the walk is taken up again from the last bookmark before it.

use std::cell::RefCell;

use gridwright_core::{Pos, Size};
use serde::Serialize;

use super::Drawn;

/// How many steps the scout takes in one call.
const STRETCH: usize = 50_000;
/// How many of the latest steps the page draws behind the walker.
const TAIL: u64 = 24;
/// The steps between two bookmarks, until there are too many bookmarks.
const FIRST_SPACING: u64 = 256;
/// At this many bookmarks, every second one is dropped. Each is about as large as the map.
const MAX_BOOKMARKS: usize = 128;

/// Gives the [`Moment`] after a number of steps.
type Player = Box<dyn FnMut(u64) -> Moment>;

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// The walk after some of its steps. The first step is on to the cell where the walker starts.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Moment {
    /// How many steps have been taken.
    step: u64,
    /// How many steps the scout has counted so far.
    length: u64,
    /// Whether the scout has come to the end, so that `length` is that of the whole walk.
    is_counted: bool,
    /// The cells of the latest steps. The walker stands on the last.
    tail: Vec<usize>,
    /// Each cell that the walker has stood on, in the order of her first visits.
    entered: Vec<usize>,
    /// Whether the latest step is her first visit to its cell.
    is_first_visit: bool,
}

struct FirstVisit {
    cell: usize,
    step: u64,
}

struct Recording<W> {
    size: Size,
    scout: W,
    /// How many steps the scout has taken.
    length: u64,
    is_counted: bool,
    /// For each cell, whether the scout has stood on it.
    is_entered: Vec<bool>,
    first_visits: Vec<FirstVisit>,
    /// Bookmark `n` is the walk after `n * spacing` steps.
    bookmarks: Vec<W>,
    spacing: u64,
}

/// Begins the walk of `puzzle`, in place of any other. Returns the moment before the first step.
pub(crate) fn start<P: Drawn>(puzzle: &P) -> Moment {
    let mut recording = Recording::new(puzzle.size(), puzzle.route());
    PLAYER.set(Some(Box::new(move |step| {
        recording.scout_a_stretch();
        recording.moment(step)
    })));
    moment(0)
}

/// The walk after `step` steps, or after the last that has been counted. Each call counts more.
pub(crate) fn moment(step: u64) -> Moment {
    PLAYER.with_borrow_mut(|player| player.as_mut().expect("the page starts a walk first")(step))
}

impl<W: Iterator<Item = Pos> + Clone> Recording<W> {
    fn new(size: Size, walk: W) -> Self {
        Self {
            size,
            bookmarks: vec![walk.clone()],
            scout: walk,
            length: 0,
            is_counted: false,
            is_entered: vec![false; size.cells() as usize],
            first_visits: Vec::new(),
            spacing: FIRST_SPACING,
        }
    }

    fn scout_a_stretch(&mut self) {
        for _ in 0..STRETCH {
            let Some(pos) = self.scout.next() else {
                self.is_counted = true;
                return;
            };
            self.length += 1;

            let cell = self.size.index(pos);
            if !self.is_entered[cell] {
                self.is_entered[cell] = true;
                self.first_visits.push(FirstVisit { cell, step: self.length });
            }
            if self.length == self.bookmarks.len() as u64 * self.spacing {
                self.leave_bookmark();
            }
        }
    }

    fn leave_bookmark(&mut self) {
        self.bookmarks.push(self.scout.clone());
        if self.bookmarks.len() == MAX_BOOKMARKS {
            self.bookmarks = self.bookmarks.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    fn moment(&self, step: u64) -> Moment {
        let step = step.min(self.length);

        let before_tail = step.saturating_sub(TAIL);
        let bookmark = self.bookmarks[(before_tail / self.spacing) as usize].clone();
        let from_tail_on = bookmark.skip((before_tail % self.spacing) as usize);
        let tail = from_tail_on.take((step - before_tail) as usize);

        let visit_count = self.first_visits.partition_point(|visit| visit.step <= step);
        let visits = &self.first_visits[..visit_count];
        Moment {
            step,
            length: self.length,
            is_counted: self.is_counted,
            tail: tail.map(|pos| self.size.index(pos)).collect(),
            entered: visits.iter().map(|visit| visit.cell).collect(),
            is_first_visit: visits.last().is_some_and(|visit| visit.step == step),
        }
    }
}
