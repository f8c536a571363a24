//! Lights: how to make a puzzle simpler, and how solutions go wrong.

mod mistakes;
mod moves;

use gridwright_core::{Lights, Pos};

use crate::Problem;
use crate::mistake::Mistake;
use crate::problem::Knowledge;
use crate::shrink::Move;

const START: Pos = Pos { row: 0, col: 0 };

impl Problem for Lights {}

impl Knowledge for Lights {
    const MOVES: &'static [Move<Self>] = moves::ALL;

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}
