//! Keys: its families and its suite.

mod random;
mod worst;

use gridwright_core::{KeySet, Keys, Size};

use crate::canvas::Canvas;
use crate::dice::Dice;
use crate::family::Catalogue;

use crate::plan::Plan;
use crate::plan::Scale::{Any, Brief, Full};
use crate::suite::{Entry, sized};
use crate::{Family, Generate, terrain};

const DOCUMENT: u8 = b'$';
const ALPHABET: [u8; 26] = *b"abcdefghijklmnopqrstuvwxyz";

impl Generate for Keys {}

impl Catalogue for Keys {
    const SQUARE: bool = false;
    const MIN_CELLS: u64 = 1;


    #[rustfmt::skip]
    const FAMILIES: &'static [Family<Self>] = &[
        Family::random("random", "Any terrain, with doors that open by stages: a good first try", |plan| random::furnished(plan, terrain::any)),
        Family::random("rooms", "Rooms joined by doors: most doors are met before their key", |plan| random::furnished(plan, terrain::rooms)),
        Family::random("caves", "Open chambers and narrow necks: wide floods that stop and start", |plan| random::furnished(plan, terrain::caves)),
        Family::random("maze", "A maze with locked passages: one missed door hides many documents", |plan| random::furnished(plan, terrain::maze)),
        Family::random("soup", "Every kind of cell, mixed at random: finds the odd case on a small map", |plan| random::soup(plan, 5)),
        Family::random("border", "Keys, doors and documents all on the border: breaks special handling of entrances", random::border),
        Family::random("leftovers", "Rich cases, then poor ones of another size: breaks state kept from the last case", random::leftovers),
        Family::worst("many-cases", "100 full-size random cases: breaks slow input, and the last case", random::many_cases),
        Family::worst("every-letter", "A vault for each letter, with all keys but one: breaks `a`, `z` and 26 starting keys", worst::every_letter).at_least(3),
        Family::worst("key-chain", "All 26 keys in a forced order: breaks too few rounds, and doors that stay shut", |plan| worst::key_chain(plan, 4)).at_least(3),
        Family::worst("growing", "98 key chains, each taller than the last: breaks a round counter that wraps", worst::growing).at_least(3),
        Family::worst("far-keys", "100 cases whose keys alternate between far entrances: breaks a search for each entrance", worst::far_keys).at_least(5),
        Family::worst("full-of-keys", "100 cases with a key on almost every cell: breaks a restart at each key", worst::full_of_keys),
        Family::worst("waiting-doors", "Over 6,600 doors wait for one last key: breaks a short waiting list or queue", worst::waiting_doors).at_least(3),
        Family::worst("vaults", "Over 1,500 waiting doors, each with its own document: no door may be dropped", worst::vaults).at_least(3),
        Family::worst("documents", "10,000 documents: breaks a small counter, and corners counted twice", worst::documents),
        Family::worst("corridor", "One corridor over 6,200 steps long: breaks deep recursion", |plan| worst::corridor(plan, terrain::stairs)).at_least(3),
        Family::worst("spiral", "One corridor to the middle: breaks sweeps with a fixed number of rounds", |plan| worst::corridor(plan, terrain::spiral)).at_least(3),
        Family::worst("doors-then-keys", "100 cases with 3,000 waiting doors, then 4,000 keys: breaks a list that is never cleared", worst::doors_then_keys).at_least(3),
        Family::worst("archive", "100 cases with 9,000 documents and 26 keys: breaks a list of the documents counted", worst::archive).at_least(5),
    ];

    const SUITE: &'static [Entry] = &[
        Entry::new("smallest", "soup", 0..2, sized(2, 2)),
        Entry::new("smallest-100-cases", "many-cases", 0..1, sized(2, 2)),
        Entry::new("small-border", "border", 0..3, sized(3, 4)),
        Entry::new("small-soup", "soup", 2..5, sized(4, 5)),
        Entry::new("small-key-chain", "key-chain", 0..2, sized(4, 9)),
        Entry::new("small-100-cases", "many-cases", 1..2, sized(3, 3)),
        Entry::new("wide-100-cases", "many-cases", 2..3, sized(4, 7)),
        Entry::new("tall-100-cases", "many-cases", 3..4, sized(9, 5)),
        Entry::new("two-rows", "many-cases", 4..5, sized(2, 100)),
        Entry::new("two-columns", "many-cases", 5..6, sized(100, 2)),
        Entry::new("every-letter", "every-letter", 0..1, sized(5, 53)),
        Entry::new("every-letter-upright", "every-letter", 3..4, sized(53, 5)),
        Entry::new("leftovers", "leftovers", 0..4, Any),
        Entry::new("random", "random", 0..4, Any),
        Entry::new("border", "border", 3..7, Full),
        Entry::new("rooms", "rooms", 0..2, Full),
        Entry::new("maze", "maze", 0..2, Full),
        Entry::new("key-chain", "key-chain", 0..4, Full),
        Entry::new("waiting-doors", "waiting-doors", 0..2, Full),
        Entry::new("vaults", "vaults", 3..6, Full),
        Entry::new("documents", "documents", 0..1, Full),
        Entry::new("corridor", "corridor", 0..1, Full),
        Entry::new("spiral", "spiral", 3..5, Full),
        Entry::new("growing", "growing", 0..1, Full),
        Entry::new("few-far-keys", "far-keys", 0..1, Brief),
        Entry::new("full-of-keys", "full-of-keys", 0..1, Full).slow(),
        Entry::new("far-keys", "far-keys", 0..1, Full).slow(),
        Entry::new("many-cases", "many-cases", 0..1, Full).slow(),
        Entry::new("doors-then-keys", "doors-then-keys", 0..1, Full).slow(),
        Entry::new("archive", "archive", 0..1, Full).slow(),
    ];
}

/// One case.
struct Drawn {
    canvas: Canvas,
    /// The starting keys.
    held: Vec<u8>,
}

impl Drawn {
    fn keyless(canvas: Canvas) -> Self {
        Self { canvas, held: Vec::new() }
    }
}

/// `wanted` cases, or as many as the plan allows. `draw` is told the number of the case.
fn build(
    plan: &mut Plan,
    wanted: u32,
    mut draw: impl FnMut(Size, &mut Dice, u32) -> Drawn,
) -> Vec<Keys> {
    let count = plan.cases(wanted);
    let case = |number: u32| {
        let size = plan.size();
        let mut held = Vec::new();
        let canvas = plan.turned(size, |size, dice| {
            let drawn = draw(size, dice, number);
            held = drawn.held;
            drawn.canvas
        });
        let held = KeySet::from_letters(&held).expect("a family's keys are letters");
        Keys::new(canvas.into_grid(), held).expect("a family draws only cells")
    };
    (0..count).map(case).collect()
}

fn shuffled_alphabet(dice: &mut Dice) -> [u8; 26] {
    let mut letters = ALPHABET;
    dice.shuffle(&mut letters);
    letters
}
