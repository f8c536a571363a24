use alloc::collections::BTreeSet;
use alloc::vec;

use proptest::prelude::*;

use super::*;
use crate::testing::{below, seeded, sizes};
use crate::tile::Portable;

const START: Pos = Pos { row: 0, col: 0 };

fn walk(size: Size, lit: &BTreeSet<Pos>) -> BTreeSet<Pos> {
    let (mut stack, mut walked) = (vec![START], BTreeSet::new());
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
        let (walked, before) = (walk(lights.size, &lit), lit.len());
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
            let (rng, rooms) = (&mut rng, size.cells() as usize);
            let switches = (0..below(rng, 5 * rooms)).map(|_| {
                let from = if below(rng, 20) == 0 { START } else { size.pos(below(rng, rooms)) };
                let to =
                    size.neighbours(from).nth(below(rng, 6)).unwrap_or(size.pos(below(rng, rooms)));
                Switch { from, to }
            });
            Lights::new(size, switches.collect()).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_path_agrees_with_the_oracle_in_a_used_scratch(first in puzzles(), second in puzzles()) {
        let mut scratch = Scratch::new();
        for lights in [first, second] {
            let expected = oracle(&lights).len() as u32;
            prop_assert_eq!(lights.solve_with(&mut scratch), expected);
            let memory = &mut scratch.lights;
            prop_assert_eq!(Search::<Linked<'_, 1>>::new(&lights, memory).run::<Portable>(), expected);
            prop_assert_eq!(Search::<Linked<'_, 2>>::new(&lights, memory).run::<Portable>(), expected);
            prop_assert_eq!(Search::<Sorted<'_>>::new(&lights, memory).run::<Portable>(), expected);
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
        let (witness, mut lit) = (lights.witness(), BTreeSet::from([START]));
        let mut walked = walk(lights.size, &lit);
        for switch in &witness.switches {
            if !walked.contains(&switch.from) {
                walked = walk(lights.size, &lit);
            }
            prop_assert!(lights.switches.contains(switch) && walked.contains(&switch.from) && lit.insert(switch.to));
        }
        prop_assert_eq!(&lit, &oracle(&lights));
        let walked = walk(lights.size, &lit);
        prop_assert_eq!(witness.walked.len() + witness.out_of_reach.len(), lit.len());
        prop_assert_eq!(BTreeSet::from_iter(witness.out_of_reach), &lit - &walked);
        prop_assert_eq!(BTreeSet::from_iter(witness.walked), walked);
    }
}

#[test]
fn a_room_outside_the_barn_is_refused_in_any_field_of_any_switch() {
    let size = Size { rows: 2, cols: 5 };
    for index in 0..11 {
        for outside in
            [Pos { row: 2, col: 0 }, Pos { row: 0, col: 5 }, Pos { row: u32::MAX, col: 0 }]
        {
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
        let mut switches = vec![Switch { from: START, to: START }; count.max(cols as usize - 1)];
        for (switch, col) in switches.iter_mut().rev().zip(1..cols) {
            *switch = Switch { from: room(col - 1), to: room(col) };
        }
        assert_eq!(Lights::new(Size { rows: 1, cols }, switches).unwrap().solve(), cols);
    }
}
