//! A walk that shows why a Keys answer is right.

use alloc::vec;
use alloc::vec::Vec;

use super::{DOCUMENT, Keys};
use crate::Pos;

/// Where the walker gets to, from [`Keys::witness`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeysWitness {
    /// Where each new key is picked up. Each can be reached with the starting keys and those
    /// before it, and no letter comes twice or is a starting key.
    pub keys: Vec<Pos>,
    /// The doors that are opened, in order.
    pub doors: Vec<Pos>,
    /// The documents that are reached, in order. Their number is the answer.
    pub documents: Vec<Pos>,
    /// The documents that cannot be reached.
    pub missed: Vec<Pos>,
    /// Every cell that is reached, each on the border or beside an earlier one.
    pub walked: Vec<Pos>,
}

impl Keys {
    /// Solves the puzzle one cell at a time, and records how.
    ///
    /// # Complexity
    ///
    /// O(cells) time and memory. It allocates.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridwright_core::{Grid, KeySet, Keys, Pos, Size};
    ///
    /// let plan = [*b"*A*a", *b"*$**", *b"****"].concat();
    /// let walk = Keys::new(Grid::new(Size { rows: 3, cols: 4 }, plan)?, KeySet::EMPTY)?.witness();
    /// assert_eq!(walk.keys, [Pos { row: 0, col: 3 }]);
    /// assert_eq!(walk.documents, [Pos { row: 1, col: 1 }]);
    /// # Ok::<(), gridwright_core::Error>(())
    /// ```
    pub fn witness(&self) -> KeysWitness {
        let (grid, size) = (&self.grid, self.grid.size());
        let mut seen = vec![false; grid.cells().len()];
        let mut first_sight = |pos: &Pos| {
            grid.is_open(*pos) && !core::mem::replace(&mut seen[size.index(*pos)], true)
        };
        let on_border = |pos: &Pos| size.neighbours(*pos).count() < 4;
        let mut queue: Vec<Pos> =
            size.positions().filter(on_border).filter(&mut first_sight).collect();
        let mut waiting: [Vec<Pos>; 32] = Default::default();
        let [keys, doors, documents, missed, walked] = Default::default();
        let mut witness = KeysWitness { keys, doors, documents, missed, walked };
        let (mut held, mut head) = (self.held, 0);

        while let Some(&pos) = queue.get(head) {
            head += 1;
            let cell = grid[pos];
            match cell {
                b'A'..=b'Z' if held.with(cell) != held => {
                    waiting[usize::from(cell % 32)].push(pos);
                    continue;
                }
                b'A'..=b'Z' => witness.doors.push(pos),
                b'a'..=b'z' if !held.contains(cell) => {
                    held = held.with(cell);
                    witness.keys.push(pos);
                    queue.append(&mut waiting[usize::from(cell % 32)]);
                }
                DOCUMENT => witness.documents.push(pos),
                _ => {}
            }
            witness.walked.push(pos);
            queue.extend(size.neighbours(pos).filter(&mut first_sight));
        }
        let missed = |pos: &Pos| grid[*pos] == DOCUMENT && !seen[size.index(*pos)];
        witness.missed = size.positions().filter(missed).collect();
        witness
    }
}
