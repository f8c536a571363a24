//! Laser: how to make a puzzle simpler, and how solutions go wrong.

mod mistakes;
mod moves;

use gridwright_core::{Laser, Size};
use gridwright_gen::{Family, Options};

use crate::Problem;
use crate::mistake::Mistake;
use crate::problem::Knowledge;
use crate::shrink::Move;

const TERMINAL: u8 = b'C';

impl Problem for Laser {}

impl Knowledge for Laser {
    const MOVES: &'static [Move<Self>] = moves::ALL;

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn costly_probes() -> Vec<Vec<Self>> {
        let probe = |name: &str, seed: u64, rows: u32, cols: u32| {
            let options = Options::new(seed).size(Size { rows, cols });
            Family::named(name)
                .and_then(|family| family.generate(options))
                .expect("it has this size")
        };
        vec![
            probe("most-mirrors", 0, 9, 100),
            probe("most-mirrors", 1, 9, 100),
            probe("maze", 0, 31, 31),
            probe("maze", 1, 31, 31),
            probe("spiral", 0, 100, 100),
            probe("forks", 0, 3, 39),
            probe("forks", 1, 3, 39),
            probe("forks", 0, 11, 60),
            probe("forks", 1, 11, 60),
            probe("forks", 4, 60, 11),
        ]
    }
}
