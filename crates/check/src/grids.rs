//! Steps on a grid, and edits to one, that the problems share.

use std::ops::Range;

use gridwright_core::{Grid, Pos, Size};

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const WALL: u8 = b'*';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Up,
    Down,
    Left,
    Right,
}

impl Step {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The 24 orders in which a program can try the steps.
    pub(crate) fn orders() -> impl Iterator<Item = [Self; 4]> + Clone {
        // The digits of `number`, in the factorial number system, drive a Fisher-Yates shuffle.
        (0..24).map(|mut number: usize| {
            let mut steps = Self::ALL;
            for first in 0..3 {
                steps.swap(first, first + number % (4 - first));
                number /= 4 - first;
            }
            steps
        })
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Where this step leads from `pos`, unless that is off a map of `size`.
    pub(crate) fn from(self, Pos { row, col }: Pos, size: Size) -> Option<Pos> {
        let next = match self {
            Self::Up => Pos { row: row.checked_sub(1)?, col },
            Self::Down => Pos { row: row + 1, col },
            Self::Left => Pos { row, col: col.checked_sub(1)? },
            Self::Right => Pos { row, col: col + 1 },
        };
        size.contains(next).then_some(next)
    }
}

/// Rows and columns to take out of a map.
#[derive(Clone, Default)]
pub(crate) struct Cut {
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
}

impl Cut {
    pub(crate) fn rows(rows: Range<usize>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub(crate) fn cols(cols: Range<usize>) -> Self {
        Self { cols, ..Self::default() }
    }

    /// What is left of `grid`, if anything is.
    pub(crate) fn apply(&self, grid: &Grid) -> Option<Grid> {
        let size = Size {
            rows: grid.size().rows - self.rows.len() as u32,
            cols: grid.size().cols - self.cols.len() as u32,
        };
        let mut cells = Vec::new();
        for (_, row) in grid.rows().enumerate().filter(|(number, _)| !self.rows.contains(number)) {
            cells.extend(&row[..self.cols.start]);
            cells.extend(&row[self.cols.end..]);
        }
        Grid::new(size, cells).ok()
    }
}

pub(crate) fn grid_from_fn(size: Size, cell: impl FnMut(Pos) -> u8) -> Grid {
    Grid::new(size, size.positions().map(cell).collect()).expect("the size is that of a map")
}

/// `grid` with `change` applied to the cells at the flat indices `some`.
pub(crate) fn change_cells(grid: &Grid, some: Range<usize>, change: impl Fn(u8) -> u8) -> Grid {
    let mut cells = grid.cells().to_vec();
    cells[some].iter_mut().for_each(|cell| *cell = change(*cell));
    Grid::new(grid.size(), cells).expect("the size is unchanged")
}
