//! The switches that show why a Lights answer is right.

use alloc::vec;
use alloc::vec::Vec;

use super::{Lights, Switch};
use crate::Pos;

/// What the walker presses and where she gets to, from [`Lights::witness`].
///
/// The rooms in `walked` and `out_of_reach` are lit, and their number is the answer. All other
/// rooms are dark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LightsWitness {
    /// One switch for each room that gets lit, in an order in which each can be pressed.
    pub switches: Vec<Switch>,
    /// The rooms that she enters, each beside an earlier one.
    pub walked: Vec<Pos>,
    /// The rooms that are lit, but that she cannot get to.
    pub out_of_reach: Vec<Pos>,
}

impl Lights {
    /// Solves the puzzle one room at a time, and records how.
    ///
    /// # Complexity
    ///
    /// O(rooms + switches × log switches) time, and O(rooms + switches) memory. It allocates.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridwright_core::{Lights, Pos, Size, Switch};
    ///
    /// let switch = Switch { from: Pos { row: 0, col: 0 }, to: Pos { row: 1, col: 1 } };
    /// let walk = Lights::new(Size { rows: 2, cols: 2 }, vec![switch])?.witness();
    /// assert_eq!((walk.walked, walk.out_of_reach), (vec![switch.from], vec![switch.to]));
    /// # Ok::<(), gridwright_core::Error>(())
    /// ```
    pub fn witness(&self) -> LightsWitness {
        let size = self.size;
        let mut by_room = self.switches.clone();
        by_room.sort_by_key(|switch| switch.from);
        let mut lit = vec![false; size.cells() as usize];
        let mut near = lit.clone();
        (lit[0], near[0]) = (true, true);

        let (mut switches, mut walked, mut head) = (Vec::new(), vec![Pos { row: 0, col: 0 }], 0);
        while let Some(&room) = walked.get(head) {
            head += 1;
            let first = by_room.partition_point(|switch| switch.from < room);
            for &switch in by_room[first..].iter().take_while(|switch| switch.from == room) {
                if !core::mem::replace(&mut lit[size.index(switch.to)], true) {
                    switches.push(switch);
                    walked.extend(near[size.index(switch.to)].then_some(switch.to));
                }
            }
            for next in size.neighbours(room) {
                if !core::mem::replace(&mut near[size.index(next)], true) && lit[size.index(next)] {
                    walked.push(next);
                }
            }
        }
        let targets = switches.iter().map(|switch| switch.to);
        let out_of_reach = targets.filter(|&room| !near[size.index(room)]).collect();
        LightsWitness { switches, walked, out_of_reach }
    }
}
