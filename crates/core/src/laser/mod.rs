//! The Laser puzzle: a beam between two terminals.

mod corridor;
mod solve;
#[cfg(test)]
mod tests;
mod witness;

pub(crate) use solve::Memory;
pub use witness::{LaserWitness, Mirror};

use crate::error::{Error, Fault};
use crate::grid::WALL;
use crate::puzzle::sealed::Sealed;
use crate::tile::{self, Kernel, Tile};
use crate::{Grid, Pos, Puzzle, Scratch, Size};

const EMPTY: u8 = b'.';
const TERMINAL: u8 = b'C';

/// A map of empty cells `.`, walls `*` and two terminals `C` (BOJ 6087).
///
/// A beam leaves one terminal in any of the four directions, and a mirror on an empty cell turns
/// it by 90°. The answer is the fewest mirrors that bring it to the other terminal, or `None` if
/// no number of them does.
///
/// # Examples
///
/// ```
/// use gridwright_core::{Grid, Laser, Puzzle, Size};
///
/// let map = [*b"C*C", *b"..."].concat();
/// assert_eq!(Laser::new(Grid::new(Size { rows: 2, cols: 3 }, map)?)?.solve(), Some(2));
/// # Ok::<(), gridwright_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Laser {
    grid: Grid,
    terminals: [Pos; 2],
}

impl Laser {
    /// Checks the map, without allocating.
    ///
    /// # Errors
    ///
    /// If a cell is not `.`, `*` or `C`, or there are not exactly two `C`.
    #[inline]
    pub fn new(grid: Grid) -> Result<Self, Error> {
        let terminals = tile::run(FindTerminals(&grid))?;
        Ok(Self { grid, terminals })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The two terminals, in reading order.
    pub fn terminals(&self) -> [Pos; 2] {
        self.terminals
    }

    /// Gives the grid back, so that its buffer can be used again.
    pub fn into_grid(self) -> Grid {
        self.grid
    }
}

impl Sealed for Laser {}

impl Puzzle for Laser {
    type Answer = Option<u32>;

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn reserve(&self, scratch: &mut Scratch) {
        solve::Search::new(self, &mut scratch.laser);
    }

    fn solve_with(&self, scratch: &mut Scratch) -> Option<u32> {
        tile::run(solve::Search::new(self, &mut scratch.laser))
    }
}

/// Checks every cell and finds the terminals, in one pass.
struct FindTerminals<'a>(&'a Grid);

/// Whether all of `cells` are empty or walls, which differ in one bit.
#[inline(always)]
fn all_plain(cells: &[u8]) -> bool {
    let mut stray = 0;
    for &cell in cells {
        stray |= cell ^ WALL;
    }
    stray & !(WALL ^ EMPTY) == 0
}

impl Kernel for FindTerminals<'_> {
    type Output = Result<[Pos; 2], Error>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Self::Output {
        let cells = self.0.cells();
        let (mut terminals, mut found, mut index) = ([0; 2], 0, 0);
        loop {
            // Long strides, then short ones, to the next cell of any other kind.
            while cells[index..].first_chunk::<128>().is_some_and(|chunk| all_plain(chunk)) {
                index += 128;
            }
            while cells[index..].first_chunk::<8>().is_some_and(|chunk| all_plain(chunk)) {
                index += 8;
            }
            let Some(skipped) = cells[index..].iter().position(|&cell| !all_plain(&[cell])) else {
                break;
            };
            index += skipped;
            if cells[index] != TERMINAL {
                return Err(self.0.unknown_cell(index, "`.`, `*` and `C`"));
            }
            terminals[found % 2] = index;
            found += 1;
            index += 1;
        }
        match found {
            2 => Ok(terminals.map(|index| self.0.size().pos(index))),
            _ => Err(Error(Fault::Terminals(found))),
        }
    }
}
