//! What the three puzzles have in common.

use alloc::vec::Vec;
use core::fmt;

use crate::{Size, keys, laser, lights};

/// A valid puzzle, ready to be solved. Only this crate implements it.
pub trait Puzzle: Clone + fmt::Debug + Eq + Send + Sync + 'static + sealed::Sealed {
    /// What solving gives.
    type Answer: Copy + fmt::Debug + Eq + Send + Sync;

    /// The height and width of the map.
    fn size(&self) -> Size;

    /// Grows `scratch` so that [`solve_with`](Self::solve_with) will not allocate for any puzzle
    /// of this kind with no more rows, columns and (for Lights) switches than this one.
    fn reserve(&self, scratch: &mut Scratch);

    /// Solves the puzzle in `scratch`, which grows if it is too small.
    ///
    /// # Complexity
    ///
    /// O(cells) time and memory, and for Lights O(cells + switches).
    fn solve_with(&self, scratch: &mut Scratch) -> Self::Answer;

    /// Solves the puzzle in memory of its own.
    fn solve(&self) -> Self::Answer {
        self.solve_with(&mut Scratch::new())
    }
}

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// Working memory for [`Puzzle::solve_with`].
///
/// One `Scratch` serves puzzles of every kind and size, in any order. It never shrinks, and what
/// it was used for before has no effect on an answer.
#[derive(Default)]
pub struct Scratch {
    pub(crate) keys: keys::Memory,
    pub(crate) lights: lights::Memory,
    pub(crate) laser: laser::Memory,
}

impl Scratch {
    /// An empty scratch. This does not allocate.
    pub fn new() -> Self {
        Self::default()
    }
}

impl fmt::Debug for Scratch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}

/// The first `len` items of `buffer`, which is replaced if it is shorter. Their values are stale.
#[inline]
pub(crate) fn take<T: Clone + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    if buffer.len() < len {
        *buffer = alloc::vec![T::default(); len];
    }
    &mut buffer[..len]
}
