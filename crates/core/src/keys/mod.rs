//! The Keys puzzle: documents behind locked doors.

mod key_set;
mod solve;
#[cfg(test)]
mod tests;
mod witness;

pub use key_set::KeySet;
pub(crate) use solve::Memory;
pub use witness::KeysWitness;

use crate::grid::WALL;
use crate::puzzle::sealed::Sealed;
use crate::tile::{self, Kernel, Tile};
use crate::{Error, Grid, Puzzle, Scratch, Size};

const DOCUMENT: u8 = b'$';

/// A floor plan, and the keys that the walker starts with (BOJ 9328).
///
/// | Cell | Meaning |
/// |---|---|
/// | `.` | floor |
/// | `*` | a wall |
/// | `$` | a document |
/// | `A` to `Z` | a door |
/// | `a` to `z` | a key, which opens every door with its letter |
///
/// The walker starts outside, may enter and leave at any border cell that is not a wall, and moves
/// between cells that share a side. The answer is the number of documents that can be reached.
///
/// # Examples
///
/// ```
/// use gridwright_core::{Grid, KeySet, Keys, Puzzle, Size};
///
/// let plan = [*b"*A*a", *b"*$**", *b"****"].concat();
/// let keys = Keys::new(Grid::new(Size { rows: 3, cols: 4 }, plan)?, KeySet::EMPTY)?;
/// assert_eq!(keys.solve(), 1);
/// # Ok::<(), gridwright_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Keys {
    grid: Grid,
    held: KeySet,
}

impl Keys {
    /// Checks the plan, without allocating.
    ///
    /// # Errors
    ///
    /// If a cell is not one of those in the table above.
    #[inline]
    pub fn new(grid: Grid, held: KeySet) -> Result<Self, Error> {
        match tile::run(FirstUnknown(grid.cells())) {
            None => Ok(Self { grid, held }),
            Some(index) => Err(grid.unknown_cell(index, "`.`, `*`, `$`, `A`-`Z` and `a`-`z`")),
        }
    }

    /// The floor plan.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The starting keys.
    pub fn held(&self) -> KeySet {
        self.held
    }

    /// Gives the grid back, so that its buffer can be used again.
    pub fn into_grid(self) -> Grid {
        self.grid
    }
}

impl Sealed for Keys {}

impl Puzzle for Keys {
    type Answer = u32;

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn reserve(&self, scratch: &mut Scratch) {
        solve::Search::new(self, &mut scratch.keys);
    }

    fn solve_with(&self, scratch: &mut Scratch) -> u32 {
        tile::run(solve::Search::new(self, &mut scratch.keys))
    }
}

/// Finds the first byte that is not a cell.
struct FirstUnknown<'a>(&'a [u8]);

impl Kernel for FirstUnknown<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Option<usize> {
        // How far a byte is from the nearest cell. In this form, and with no early exit, the loop
        // becomes vector code. Bit 5 is all that tells the cases apart, and bit 2 a wall from floor.
        let distance = |cell: u8| {
            let from_letters = (cell | 0x20).wrapping_sub(b'a').saturating_sub(25);
            from_letters.min((cell ^ WALL) & !4).min(cell ^ DOCUMENT)
        };
        let mut furthest = 0;
        for &cell in self.0 {
            furthest |= distance(cell);
        }
        if furthest == 0 { None } else { self.0.iter().position(|&cell| distance(cell) > 0) }
    }
}
