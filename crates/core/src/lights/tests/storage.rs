//! Whose bytes hold the switches and the search has no effect.

use super::*;
use crate::testing::{check_memory, junk};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_view_is_solved_as_its_copy_is(lights in puzzles(), junk in junk()) {
        let view = Lights::view(lights.size, &lights.switches).unwrap();
        let mut scratch = junk.scratch(lights.size);
        let mut witness = LightsWitness::default();
        let expected = oracle(&lights).len() as u32;
        prop_assert_eq!(view.witness_into(&mut scratch, &mut witness), expected);
        prop_assert_eq!(witness, lights.witness());
        prop_assert_eq!(view.solve(), expected);
        let reach = view.reach(&mut scratch);
        prop_assert!(reach.positions().eq(lights.reach(&mut Scratch::new()).positions()));
    }

    #[test]
    fn a_view_is_refused_as_its_copy_is(lights in puzzles(), size in sizes()) {
        let found = Lights::view(size, &lights.switches).err();
        prop_assert_eq!(found, Lights::new(size, lights.switches).err());
    }

    #[test]
    fn enough_memory_serves_at_any_alignment_and_content(full in puzzles(), junk in junk()) {
        // With few switches, the search clears only a part of its memory.
        let first_pressed = full.witness().switches.into_iter().take(5).collect();
        let few = Lights::new(full.size, first_pressed).unwrap();
        for lights in [full, few] {
            let needed = Lights::memory_for(lights.size, lights.switches.len());
            let expected = oracle(&lights).len() as u32;
            check_memory(needed, &junk, &expected, |memory| lights.solve_in(memory));
        }
    }
}

#[test]
fn a_larger_barn_needs_no_less_memory_on_both_sides_of_the_limits_of_each_wiring() {
    let widths = [1, 100, 21_843, 21_844, 21_845, 1 << 20, 1 << 28, u32::MAX];
    let counts = [0, 1, 65_534, 65_535, 65_536, 1 << 20, (1 << 20) + 1, 1 << 30, usize::MAX];
    let needed = |cols, count| Lights::memory_for(Size { rows: 1, cols }, count);
    assert!(widths.iter().all(|&cols| counts.map(|count| needed(cols, count)).is_sorted()));
    assert!(counts.iter().all(|&count| widths.map(|cols| needed(cols, count)).is_sorted()));
}
