//! The search and the witness against an oracle.

mod edits;
mod reach;
mod storage;

use alloc::collections::BTreeSet;
use alloc::vec;

use proptest::prelude::*;

use super::flood::Wiring;
use super::*;
use crate::testing::{any_pos, below, seeded, sizes};

fn walk(size: Size, lit: &BTreeSet<Pos>) -> BTreeSet<Pos> {
    let mut stack = vec![START];
    let mut walked = BTreeSet::new();
    while let Some(room) = stack.pop() {
        if lit.contains(&room) && walked.insert(room) {
            stack.extend(size.neighbours(room));
        }
    }
    walked
}

/// Walks afresh and presses everything within reach, until no new room is lit.
fn oracle(lights: &Lights) -> BTreeSet<Pos> {
    let mut lit = BTreeSet::from([START]);
    loop {
        let walked = walk(lights.size, &lit);
        let before = lit.len();
        lit.extend(
            lights
                .switches
                .iter()
                .filter(|switch| walked.contains(&switch.from))
                .map(|switch| switch.to),
        );
        if lit.len() == before {
            return lit;
        }
    }
}

/// Barns in which some switches light a neighbour, so that the walker gets somewhere.
fn puzzles() -> impl Strategy<Value = Lights> {
    sizes().prop_filter("the oracle is slow", |size| size.cells() < 1000).prop_perturb(
        |size, mut rng| {
            let rng = &mut rng;
            let rooms = size.cells() as usize;
            let switches = (0..below(rng, 5 * rooms)).map(|_| {
                let from = if below(rng, 20) == 0 { START } else { any_pos(size, rng) };
                let to = size.neighbours(from).nth(below(rng, 6)).unwrap_or(any_pos(size, rng));
                Switch { from, to }
            });
            Lights::new(size, switches.collect()).unwrap()
        },
    )
}

/// Floods with the wiring `W`, whether or not the barn would get that one.
fn flood_by<'a, W: Wiring<'a>>(lights: &Lights, scratch: &'a mut Scratch) -> LightsReach<'a> {
    let extent = Extent::new(lights.size, lights.switches.len());
    let any_wiring = Linked::<2>::footprint(extent).max(Sorted::footprint(extent));
    search::<W>(lights.barn(), scratch.arena(extent.with_flood(any_wiring)))
}

/// Presses the switches in the order of `witness`, and checks each of its lists.
fn replay(lights: &Lights, witness: &LightsWitness) {
    let mut lit = BTreeSet::from([START]);
    let mut walked = walk(lights.size, &lit);
    for switch in &witness.switches {
        if !walked.contains(&switch.from) {
            walked = walk(lights.size, &lit);
        }
        assert!(lights.switches.contains(switch) && walked.contains(&switch.from));
        assert!(lit.insert(switch.to));
    }
    assert_eq!(lit, oracle(lights));

    let walked = walk(lights.size, &lit);
    let set = |rooms: &[Pos]| -> BTreeSet<Pos> { rooms.iter().copied().collect() };
    assert_eq!(witness.walked.len() + witness.out_of_reach.len(), lit.len());
    assert_eq!(set(&witness.out_of_reach), &lit - &walked);
    assert_eq!(set(&witness.walked), walked);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_path_agrees_with_the_oracle_in_a_used_scratch(
        first in puzzles(),
        second in puzzles(),
    ) {
        let mut scratch = Scratch::new();
        for lights in [first, second] {
            let expected = oracle(&lights).len() as u32;
            prop_assert_eq!(lights.solve_with(&mut scratch), expected);
            prop_assert_eq!(flood_by::<Linked<'_, 1>>(&lights, &mut scratch).lit, expected);
            prop_assert_eq!(flood_by::<Linked<'_, 2>>(&lights, &mut scratch).lit, expected);
            prop_assert_eq!(flood_by::<Sorted<'_>>(&lights, &mut scratch).lit, expected);
        }
    }

    #[test]
    fn a_barn_with_few_switches_finds_none_left_from_a_full_one(full in puzzles(), count in 0..9_usize) {
        let mut scratch = Scratch::new();
        full.solve_with(&mut scratch);
        let mut switches = full.witness().switches;
        switches.truncate(count);
        let few = Lights::new(full.size, switches).unwrap();
        prop_assert_eq!(few.solve_with(&mut scratch) as usize, oracle(&few).len());
    }

    #[test]
    fn shuffling_the_switches_keeps_the_answer(
        (lights, shuffled) in puzzles().prop_flat_map(|lights| (Just(lights.clone()), Just(lights.switches).prop_shuffle())),
    ) {
        prop_assert_eq!(Lights::new(lights.size, shuffled).unwrap().solve(), lights.solve());
    }

    #[test]
    fn the_witness_replays(lights in puzzles()) {
        replay(&lights, &lights.witness());
    }

    #[test]
    fn a_used_witness_holds_only_the_last_barn(first in puzzles(), second in puzzles()) {
        let mut scratch = Scratch::new();
        let mut witness = LightsWitness::default();
        for lights in [first, second] {
            let lit = lights.witness_into(&mut scratch, &mut witness);
            prop_assert_eq!(lit as usize, oracle(&lights).len());
            prop_assert_eq!(&witness, &lights.witness());
        }
    }
}

#[test]
fn a_way_out_of_the_first_room_is_found_wherever_it_is_listed() {
    let size = Size { rows: 9, cols: 9 };
    let from_start = |row, col| Switch { from: START, to: Pos::new(row, col) };
    let mut switches = vec![Switch { from: Pos::new(0, 1), to: Pos::new(8, 8) }; 300];
    switches[0] = from_start(5, 5);
    switches[299] = from_start(6, 6);
    assert_eq!(Lights::view(size, &switches).unwrap().solve(), 3);

    for index in 1..299 {
        let mut switches = switches.clone();
        switches[index] = from_start(0, 1);
        assert_eq!(Lights::new(size, switches).unwrap().solve(), 5, "at {index}");
    }
}

#[test]
fn a_room_outside_the_barn_is_refused_in_any_field_of_any_switch() {
    let size = Size { rows: 2, cols: 5 };
    for index in 0..11 {
        for outside in [
            Pos { row: 2, col: 0 },
            Pos { row: 0, col: 5 },
            Pos::new(u32::MAX, 0),
            Pos::new(0, 1 << 15),
            Pos::new(0xFFFF, 0),
            Pos::new(1 << 16, 0),
        ] {
            for stray in [Switch { from: START, to: outside }, Switch { from: outside, to: START }]
            {
                let mut switches = vec![Switch { from: START, to: Pos { row: 1, col: 4 } }; 11];
                switches[index] = stray;
                assert_eq!(
                    Lights::new(size, switches),
                    Err(Error(Fault::Room { switch: index, room: outside, size }))
                );
            }
        }
    }
}

#[test]
fn a_chain_is_followed_on_both_sides_of_the_limits_of_each_wiring() {
    for (cols, count) in [
        (21_843, 0),
        (21_844, 0),
        (21_845, 0),
        (9, 65_534),
        (9, 65_535),
        (9, 65_536),
        (9, 1 << 20),
        (9, (1 << 20) + 1),
    ] {
        let room = |col| Pos { row: 0, col };
        let mut switches = vec![Switch { from: room(1), to: START }; count.max(cols as usize - 1)];
        for (switch, col) in switches.iter_mut().rev().zip(1..cols) {
            *switch = Switch { from: room(col - 1), to: room(col) };
        }
        let lights = Lights::new(Size { rows: 1, cols }, switches).unwrap();
        assert_eq!(lights.solve(), cols);

        let mut memory = vec![0xFF; Lights::memory_for(lights.size, lights.switches.len())];
        assert_eq!(lights.solve_in(&mut memory), Ok(cols));
    }
}
