//! Edits against building the edited barn afresh.

use super::*;
use crate::ErrorKind;
use crate::testing::{pos_near, refusal, rngs};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edit_equals_a_rebuild_or_changes_nothing(mut lights in puzzles(), mut rng in rngs()) {
        let rng = &mut rng;
        let size = lights.size;
        for _ in 0..20 {
            let before = lights.clone();
            let mut switches = before.switches.clone();
            let switch = Switch { from: pos_near(size, rng), to: pos_near(size, rng) };
            let index = below(rng, switches.len() + 1);
            let old = switches.get(index).copied();

            // What the edit returned, and the switch that it should have taken out.
            let (found, taken) = match (below(rng, 2), old) {
                (_, None) => {
                    let past_the_end = Some((ErrorKind::OutOfBounds, None));
                    prop_assert_eq!(refusal(lights.set_switch(index, switch)), past_the_end);
                    prop_assert_eq!(refusal(lights.remove_switch(index)), past_the_end);
                    switches.push(switch);
                    (lights.add_switch(switch).map(|()| None), None)
                }
                (0, Some(_)) => {
                    switches[index] = switch;
                    (lights.set_switch(index, switch).map(Some), old)
                }
                (_, Some(_)) => {
                    switches.swap_remove(index);
                    (lights.remove_switch(index).map(Some), old)
                }
            };
            let rebuilt = Lights::new(size, switches);
            prop_assert_eq!(found, rebuilt.clone().map(|_| taken));
            prop_assert_eq!(&lights, &rebuilt.unwrap_or(before));
        }
        prop_assert_eq!(lights.solve() as usize, oracle(&lights).len());
    }
}

#[test]
fn a_refused_switch_says_which_room_is_outside() {
    let mut lights = Lights::new(Size { rows: 2, cols: 2 }, vec![]).unwrap();
    let to = Pos::new(0, 2);
    let found = refusal(lights.add_switch(Switch { from: START, to }));
    assert_eq!(found, Some((ErrorKind::OutOfBounds, Some(to))));
}
