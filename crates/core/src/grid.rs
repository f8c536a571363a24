//! Sizes, positions and the flat grid of cells.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use crate::error::{Error, Fault};

/// The cell that nothing passes, in every puzzle that has a grid.
pub(crate) const WALL: u8 = b'*';

/// The height and width of a map. It prints as `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: u32,
    /// The width.
    pub cols: u32,
}

/// A cell or a room, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// How far down.
    pub row: u32,
    /// How far to the right.
    pub col: u32,
}

impl Size {
    /// The most cells that a map may have: 2²⁸, as in 16,384×16,384.
    pub const MAX_CELLS: u64 = 1 << 28;

    /// Rows times columns.
    #[inline]
    pub const fn cells(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `pos` lies on a map of this size.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Where `pos` lies in a flat, row-major buffer of this size.
    #[inline]
    pub const fn index(self, pos: Pos) -> usize {
        pos.row as usize * self.cols as usize + pos.col as usize
    }

    /// Every position, row after row.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }

    /// The positions on the map that share a side with `pos`: above, left, right, below.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridwright_core::{Pos, Size};
    ///
    /// let beside = Size { rows: 1, cols: 5 }.neighbours(Pos { row: 0, col: 0 });
    /// assert!(beside.eq([Pos { row: 0, col: 1 }]));
    /// ```
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .map(move |step| pos.moved(step))
            .filter(move |&next| self.contains(next))
    }

    #[inline]
    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos { row: index as u32 / self.cols, col: index as u32 % self.cols }
    }

    #[inline]
    pub(crate) fn check(self) -> Result<(), Error> {
        match self.cells() {
            1..=Self::MAX_CELLS => Ok(()),
            _ => Err(Error(Fault::Size(self))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl Pos {
    /// A step off the top or the left wraps round to a position that no map contains.
    #[inline]
    pub(crate) fn moved(self, (down, right): (i32, i32)) -> Self {
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

/// A rectangle of cells: one byte each, row after row, with nothing between the rows.
///
/// # Examples
///
/// ```
/// use gridwright_core::{Grid, Pos, Size};
///
/// let grid = Grid::new(Size { rows: 2, cols: 3 }, b"C.*..C".to_vec())?;
/// assert_eq!(grid[Pos { row: 0, col: 2 }], b'*');
/// assert_eq!(grid.rows().last(), Some(&b"..C"[..]));
/// # Ok::<(), gridwright_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Vec<u8>,
}

impl Grid {
    /// Wraps `cells` without copying them.
    ///
    /// # Errors
    ///
    /// If `size` has no cells or more than [`Size::MAX_CELLS`], or `cells` has another length.
    #[inline]
    pub fn new(size: Size, cells: Vec<u8>) -> Result<Self, Error> {
        size.check()?;
        if cells.len() as u64 != size.cells() {
            return Err(Error(Fault::CellCount { size, found: cells.len() }));
        }
        Ok(Self { size, cells })
    }

    /// The height and width.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// All cells, row after row.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells.chunks_exact(self.size.cols as usize)
    }

    /// Gives the buffer back, to be used again.
    #[inline]
    pub fn into_cells(self) -> Vec<u8> {
        self.cells
    }

    /// Whether `pos` is on the map and is not a wall.
    #[inline]
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self[pos] != WALL
    }

    /// The error for the cell at `index`.
    pub(crate) fn unknown_cell(&self, index: usize, allowed: &'static str) -> Error {
        Error(Fault::Cell { at: self.size.pos(index), found: self.cells[index], allowed })
    }
}

impl Index<Pos> for Grid {
    type Output = u8;

    /// # Panics
    ///
    /// If `pos` is not on the grid.
    #[inline]
    fn index(&self, pos: Pos) -> &u8 {
        assert!(self.size.contains(pos), "the position is not on the grid");
        &self.cells[self.size.index(pos)]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for row in self.rows() {
            list.entry(&format_args!("\"{}\"", row.escape_ascii()));
        }
        list.finish()
    }
}
