//! Making a failing input small, with moves that know the problem.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use gridwright_core::{Grid, Size};
use gridwright_parse::{Reader, read};

use crate::{Generate, Test};

/// One way to simplify a puzzle, such as dropping rows. It never makes a puzzle less simple.
pub struct Move<P> {
    /// How many things it can act on.
    pub(crate) count: fn(&P) -> usize,
    /// Acts on some of them. The result need not be legal.
    pub(crate) apply: fn(&P, Range<usize>) -> Option<P>,
}

/// The simplest input that can be reached from `test` on which a program `still_fails`.
///
/// It drops cases, rows, columns, switches and keys, simplifies cells, and renumbers. Every
/// candidate is a legal input, and is offered once. When `still_fails` returns `None` the budget is
/// spent, and the best so far is the result. Nothing else about it depends on time or chance.
///
/// # Examples
///
/// ```
/// use gridwright_core::Laser;
/// use gridwright_gen::{internal::shrink, suite};
///
/// let large = suite::<Laser>().pop().expect("the suite is not empty");
/// let small = shrink::<Laser>(large, |test| Some(test.answers != "0\n"));
/// assert!(small.input.starts_with("2 2\n"));
/// ```
pub fn shrink<P: Generate>(test: Test, still_fails: impl FnMut(&Test) -> Option<bool>) -> Test {
    let Ok(cases) = read::<P>(test.input.as_bytes()) else { return test };
    let mut shrinker = Shrinker { cases, best: test, tried: HashSet::new(), still_fails };
    shrinker.run();
    shrinker.best
}

struct Shrinker<P, F> {
    cases: Vec<P>,
    best: Test,
    tried: HashSet<u64>,
    still_fails: F,
}

impl<P: Generate, F: FnMut(&Test) -> Option<bool>> Shrinker<P, F> {
    /// Every move is tried in a few large pieces before any is tried in many small ones, so that
    /// one which gains nothing cannot use up the budget.
    fn run(&mut self) -> Option<()> {
        for pieces in [4, 16, 64, usize::MAX] {
            while self.round(pieces)? {}
        }
        Some(())
    }

    /// Tries each move, and returns whether any gained.
    fn round(&mut self, pieces: usize) -> Option<bool> {
        let mut gained = self.sweep(pieces, <[P]>::len, |cases, gone| {
            Some([&cases[..gone.start], &cases[gone.end..]].concat())
        })?;
        for step in P::MOVES {
            // State that is left over from one case to the next must stay in line with it.
            let all = 0..self.cases.len();
            for span in all.clone().map(|case| case..case + 1).chain([all]) {
                gained |= self.sweep(
                    pieces,
                    |cases| cases[span.clone()].iter().map(step.count).min().unwrap_or(0),
                    |cases, some| {
                        let mut cases = cases.to_vec();
                        for case in &mut cases[span.clone()] {
                            *case = (step.apply)(case, some.clone())?;
                        }
                        Some(cases)
                    },
                )?;
            }
        }
        Some(gained)
    }

    /// Applies a move to everything at once, then to halves, and so on down to `pieces` parts.
    fn sweep(
        &mut self,
        pieces: usize,
        count: impl Fn(&[P]) -> usize,
        apply: impl Fn(&[P], Range<usize>) -> Option<Vec<P>>,
    ) -> Option<bool> {
        let (mut chunk, mut gained) = (count(&self.cases), false);
        while chunk > 0 && count(&self.cases).div_ceil(chunk) <= pieces {
            // From the end, so that what a move drops does not shift what is still to be tried.
            let mut end = count(&self.cases);
            while end > 0 {
                let start = end.saturating_sub(chunk);
                if let Some(cases) = apply(&self.cases, start..end) {
                    gained |= self.offer(cases)?;
                }
                end = start.min(count(&self.cases));
            }
            chunk = if chunk == 1 { 0 } else { chunk.min(count(&self.cases)).div_ceil(2) };
        }
        Some(gained)
    }

    fn offer(&mut self, cases: Vec<P>) -> Option<bool> {
        if cases.is_empty() || cases == self.cases {
            return Some(false);
        }
        let test = Test::new(self.best.name.clone(), self.best.family, &cases);
        let mut hasher = DefaultHasher::new();
        test.input.hash(&mut hasher);
        let fails = self.tried.insert(hasher.finish())
            && Reader::strict().read::<P>(test.input.as_bytes()).is_ok()
            && (self.still_fails)(&test)?;
        if fails {
            (self.cases, self.best) = (cases, test);
        }
        Some(fails)
    }
}

/// `grid` without some rows and columns, if anything is left.
pub(crate) fn without_lines(grid: &Grid, rows: &Range<usize>, cols: &Range<usize>) -> Option<Grid> {
    let size = Size {
        rows: grid.size().rows - rows.len() as u32,
        cols: grid.size().cols - cols.len() as u32,
    };
    let kept = grid.rows().enumerate().filter(|(row, _)| !rows.contains(row));
    Grid::new(
        size,
        kept.flat_map(|(_, row)| [&row[..cols.start], &row[cols.end..]])
            .flatten()
            .copied()
            .collect(),
    )
    .ok()
}

/// `grid` with `new` in place of each of `some` cells that is one of `old`.
pub(crate) fn replace_cells(grid: &Grid, some: Range<usize>, old: &[u8], new: u8) -> Grid {
    let mut cells = grid.cells().to_vec();
    cells[some].iter_mut().filter(|cell| old.contains(cell)).for_each(|cell| *cell = new);
    Grid::new(grid.size(), cells).expect("the size is unchanged")
}
