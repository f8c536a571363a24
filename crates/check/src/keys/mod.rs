//! Keys: how to make a puzzle simpler, and how solutions go wrong.

mod mistakes;
mod moves;

use gridwright_core::Keys;

use crate::Problem;
use crate::mistake::Mistake;
use crate::problem::Knowledge;
use crate::shrink::Move;

const DOCUMENT: u8 = b'$';

impl Problem for Keys {}

impl Knowledge for Keys {
    const MOVES: &'static [Move<Self>] = moves::ALL;

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}
