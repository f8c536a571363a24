//! Edits against building the edited plan afresh.

use super::*;
use crate::ErrorKind;
use crate::testing::{changed, pos_near, refusal, rngs};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edit_equals_a_rebuild_or_changes_nothing(mut keys in puzzles(), mut rng in rngs()) {
        let rng = &mut rng;
        for _ in 0..20 {
            let before = keys.clone();
            let at = pos_near(keys.size(), rng);
            let cell = [b'.', b'*', b'$', b'A', b'a', rng.next_u32() as u8][below(rng, 6)];
            let found = keys.set(at, cell);
            if !keys.size().contains(at) {
                prop_assert_eq!(refusal(found), Some((ErrorKind::OutOfBounds, Some(at))));
                prop_assert_eq!(&keys, &before);
                continue;
            }
            let rebuilt = Keys::new(changed(&before.grid, &[(at, cell)]), before.held);
            prop_assert_eq!(found, rebuilt.clone().map(|_| before.grid[at]));
            prop_assert_eq!(&keys, &rebuilt.unwrap_or(before));
        }
        prop_assert_eq!(keys.solve(), oracle(&keys));
    }

    #[test]
    fn changing_the_held_keys_equals_a_rebuild(mut keys in puzzles(), letters in "[a-z]{0,30}") {
        let held = letters.parse().unwrap();
        let rebuilt = Keys::new(keys.grid.clone(), held).unwrap();
        keys.set_held(held);
        prop_assert_eq!(keys, rebuilt);
    }
}
