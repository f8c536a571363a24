//! Why programs for Keys are slow.
//!
//! A scale of up to 100 is the side of one map. Above that, it stands for as many maps of 100×100
//! as would make a square of that side.

use gridwright_core::{KeySet, Keys, Pos, Size};
use gridwright_gen::{Family, Options};

use super::DOCUMENT;
use super::features::{replaced, with_keys_held};
use crate::cause::Cause;
use crate::explain::{Cost, Growth, Pair};
use crate::grids::{FLOOR, WALL, grid_from_fn, on_border};

const SCALES: &[u32] = &[25, 50, 100, 200, 400, 800];

pub(super) const ALL: &[Cost<Keys>] = &[
    Cost {
        cause: Cause {
            id: "keys-search-per-key-cell",
            text: "it searches again at every key cell, even for a key that it already holds",
            advice: "one search, with a list of waiting doors for each letter",
        },
        with: "on a hall full of copies of one key",
        without: "on an empty hall",
        growth: Growth::USUAL,
        scales: SCALES,
        pair: |scale| pair(scale, |size| [hall(size, b'm'), hall(size, FLOOR)]),
    },
    Cost {
        cause: Cause {
            id: "keys-search-per-key",
            text: "it searches the whole map again for each new key",
            advice: "one search, with a list of waiting doors for each letter",
        },
        with: "when the keys are found one after another",
        without: "with them held from the start",
        growth: Growth::USUAL,
        scales: SCALES,
        pair: |scale| pair(scale, found_or_held),
    },
    Cost {
        cause: Cause {
            id: "keys-doors-rescanned",
            text: "it goes through the waiting doors again and again",
            advice: "a list for each letter, which only a new key releases, and then clears",
        },
        with: "when many doors wait and many keys follow",
        without: "with floor for those doors",
        growth: Growth::USUAL,
        scales: SCALES,
        pair: |scale| pair(scale, doors_or_floor),
    },
    Cost {
        cause: Cause {
            id: "keys-search-per-entrance",
            text: "it searches afresh from every entrance",
            advice: "one search from all entrances at once, with one set of marks",
        },
        with: "on a hall that is open all round",
        without: "on a hall with one entrance",
        growth: Growth::USUAL,
        scales: SCALES,
        pair: |scale| {
            pair(scale, |size| {
                [replaced(&hall(size, FLOOR), |cell, _| cell == WALL, FLOOR), hall(size, FLOOR)]
            })
        },
    },
    Cost {
        cause: Cause {
            id: "keys-documents-rescanned",
            text: "each document costs it a pass over other cells or documents",
            advice: "a search through a list of counted documents, where a mark would do",
        },
        with: "on a hall full of documents",
        without: "on an empty hall",
        growth: Growth::USUAL,
        scales: SCALES,
        pair: |scale| pair(scale, |size| [hall(size, DOCUMENT), hall(size, FLOOR)]),
    },
];

/// `twins` draws a map with the cost, and one without.
fn pair(scale: u32, twins: fn(Size) -> [Keys; 2]) -> Pair<Keys> {
    let side = scale.min(100);
    let cases = (scale / side).pow(2) as usize;
    let [with, without] = twins(Size { rows: side, cols: side }).map(|plan| vec![plan; cases]);
    Pair { with, without }
}

/// A room with one entrance, full of `filling`. Some programs search again only while a door is
/// shut, so it has one.
fn hall(size: Size, filling: u8) -> Keys {
    let grid = grid_from_fn(size, |pos| match pos {
        Pos { row: 1, col: 0 } => FLOOR,
        _ if on_border(size, pos) => WALL,
        Pos { row: 2, col: 2 } => b'X',
        _ => filling,
    });
    Keys::new(grid, KeySet::EMPTY).expect("the filling is a cell")
}

fn generated(family: &str, size: Size) -> Keys {
    let options = Options::new(0).size(size).cases(1);
    let cases = Family::named(family).and_then(|family| family.generate(options));
    cases.expect("the family has this size").remove(0)
}

fn doors_or_floor(size: Size) -> [Keys; 2] {
    let plan = generated("doors-then-keys", size);
    let doorless = replaced(&plan, |cell, _| cell.is_ascii_uppercase(), FLOOR);
    [plan, doorless]
}

fn found_or_held(size: Size) -> [Keys; 2] {
    let plan = generated("far-keys", size);
    let held = replaced(&with_keys_held(&plan), |cell, _| cell.is_ascii_lowercase(), FLOOR);
    [plan, held]
}
