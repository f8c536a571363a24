//! The mirrors that show why a Laser answer is right.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::Laser;
use crate::Pos;

/// A mirror on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mirror {
    /// The cell.
    pub at: Pos,
    /// `/` or `\`.
    pub kind: char,
}

/// One best way to connect the terminals, from [`Laser::witness`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LaserWitness {
    /// The mirrors, in the order that the beam meets them. Their number is the answer.
    pub mirrors: Vec<Mirror>,
    /// Every cell of the beam, from the first of [`Laser::terminals`] to the second.
    pub beam: Vec<Pos>,
}

impl Laser {
    /// Places as few mirrors as will connect the terminals, or gives `None` if none will.
    ///
    /// # Complexity
    ///
    /// O(cells) time and memory. It allocates.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridwright_core::{Grid, Laser, Pos, Size};
    ///
    /// let laser = Laser::new(Grid::new(Size { rows: 2, cols: 3 }, b"C.*..C".to_vec())?)?;
    /// let mirror = laser.witness().expect("the terminals are connected").mirrors[0];
    /// assert_eq!((mirror.at, mirror.kind), (Pos { row: 1, col: 0 }, '\\'));
    /// # Ok::<(), gridwright_core::Error>(())
    /// ```
    pub fn witness(&self) -> Option<LaserWitness> {
        let ([start, goal], size) = (self.terminals, self.grid.size());
        let (onward, mut axis) = self.runs_from_goal()?;
        let (mut mirrors, mut beam) = (Vec::new(), vec![start]);
        let mut at = start;
        while at != goal {
            let sign = onward[size.index(at)][axis];
            at = at.moved(step(axis, sign));
            beam.push(at);
            let ways = onward[size.index(at)];
            if ways[axis] == SOURCE && at != goal {
                axis = 1 - axis;
                mirrors.push(Mirror { at, kind: if ways[axis] == sign { '\\' } else { '/' } });
            }
        }
        Some(LaserWitness { mirrors, beam })
    }

    /// Lights whole runs from the second terminal, breadth first, until one holds the first.
    ///
    /// Returns that run's axis, and for each cell and axis the way back to the run's source.
    fn runs_from_goal(&self) -> Option<(Vec<[i8; 2]>, usize)> {
        let ([start, goal], size) = (self.terminals, self.grid.size());
        let mut onward = vec![[DARK; 2]; size.cells() as usize];
        let mut queue = VecDeque::from([(goal, 0), (goal, 1)]);
        while let Some((source, axis)) = queue.pop_front() {
            if onward[size.index(source)][axis] != DARK {
                continue;
            }
            onward[size.index(source)][axis] = SOURCE;
            for sign in [1, -1] {
                let mut at = source.moved(step(axis, sign));
                while self.grid.is_open(at) {
                    onward[size.index(at)][axis] = -sign;
                    if at == start {
                        return Some((onward, axis));
                    }
                    queue.push_back((at, 1 - axis));
                    at = at.moved(step(axis, sign));
                }
            }
        }
        None
    }
}

/// A cell that no beam has crossed along some axis.
const DARK: i8 = i8::MAX;
/// The cell from which a run was lit.
const SOURCE: i8 = 0;

fn step(axis: usize, sign: i8) -> (i32, i32) {
    if axis == 0 { (0, sign.into()) } else { (sign.into(), 0) }
}
