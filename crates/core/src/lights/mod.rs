//! The Lights puzzle: switches in a dark barn.

mod flood;
mod linked;
mod sorted;
#[cfg(test)]
mod tests;
mod witness;

use alloc::vec::Vec;

pub(crate) use flood::Memory;
use flood::Search;
use linked::Linked;
use sorted::Sorted;
pub use witness::LightsWitness;

use crate::error::{Error, Fault};
use crate::puzzle::sealed::Sealed;
use crate::tile::{self, Kernel, Level, Tile};
use crate::{Pos, Puzzle, Scratch, Size};

/// A switch in one room that lights another, or the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Switch {
    /// The room that the switch is in.
    pub from: Pos,
    /// The room that it lights.
    pub to: Pos,
}

/// A barn and its switches (BOJ 11967).
///
/// Only the top left room is lit, and the walker starts there. She may step into any lit room
/// that shares a side with hers, and press every switch in a room she stands in. The answer is the
/// number of rooms that end up lit, whether or not she can get to them.
///
/// # Examples
///
/// ```
/// use gridwright_core::{Lights, Pos, Puzzle, Size, Switch};
///
/// let [near, next, far] = [0, 1, 3].map(|col| Pos { row: 0, col });
/// let switches = vec![Switch { from: near, to: next }, Switch { from: next, to: far }];
/// assert_eq!(Lights::new(Size { rows: 1, cols: 4 }, switches)?.solve(), 3);
/// # Ok::<(), gridwright_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lights {
    size: Size,
    switches: Vec<Switch>,
}

impl Lights {
    /// Checks the switches, without allocating. The barn need not be square.
    ///
    /// # Errors
    ///
    /// If `size` has no rooms or more than [`Size::MAX_CELLS`], a switch names a room outside the
    /// barn, or there are `u32::MAX` switches or more.
    #[inline]
    pub fn new(size: Size, switches: Vec<Switch>) -> Result<Self, Error> {
        size.check()?;
        if switches.len() >= u32::MAX as usize {
            return Err(Error(Fault::SwitchCount(switches.len())));
        }
        match tile::run(FirstStray { size, switches: &switches }) {
            None => Ok(Self { size, switches }),
            Some((switch, room)) => Err(Error(Fault::Room { switch, room, size })),
        }
    }

    /// The switches, in the order given.
    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    /// Gives the buffer back, to be used again.
    pub fn into_switches(self) -> Vec<Switch> {
        self.switches
    }
}

impl Sealed for Lights {}

impl Puzzle for Lights {
    type Answer = u32;

    fn size(&self) -> Size {
        self.size
    }

    fn reserve(&self, scratch: &mut Scratch) {
        // A smaller barn may get other wiring than this one.
        Search::<Linked<'_, 1>>::new(self, &mut scratch.lights);
        if !Linked::<1>::suits(self) {
            Search::<Linked<'_, 2>>::new(self, &mut scratch.lights);
            Search::<Sorted<'_>>::new(self, &mut scratch.lights);
        }
    }

    fn solve_with(&self, scratch: &mut Scratch) -> u32 {
        if Linked::<1>::suits(self) {
            tile::run(Search::<Linked<'_, 1>>::new(self, &mut scratch.lights))
        } else if Linked::<2>::suits(self) {
            tile::run(Search::<Linked<'_, 2>>::new(self, &mut scratch.lights))
        } else {
            tile::run(Search::<Sorted<'_>>::new(self, &mut scratch.lights))
        }
    }
}

/// Finds the first switch that names a room outside the barn, and that room.
struct FirstStray<'a> {
    size: Size,
    switches: &'a [Switch],
}

impl Kernel for FirstStray<'_> {
    type Output = Option<(usize, Pos)>;

    const BEST: Level = Level::Avx2;

    #[inline(always)]
    fn run<T: Tile>(self) -> Self::Output {
        // The greatest of each field, kept for four switches side by side so that it vectorises.
        let (groups, rest) = self.switches.as_chunks::<4>();
        let mut most = [[0; 4]; 4];
        for group in groups {
            for (most, Switch { from, to }) in most.iter_mut().zip(group) {
                let fields = [from.row, from.col, to.row, to.col];
                *most = core::array::from_fn(|k| fields[k].max(most[k]));
            }
        }
        let Size { rows, cols } = self.size;
        let fit = most.iter().all(|&[a, b, c, d]| a.max(c) < rows && b.max(d) < cols);
        let checked = if fit { self.switches.len() - rest.len() } else { 0 };
        self.switches.iter().enumerate().skip(checked).find_map(|(index, switch)| {
            let room = [switch.from, switch.to].into_iter().find(|&room| !self.size.contains(room));
            Some((index, room?))
        })
    }
}
