//! Edits against building the edited map afresh.

use super::*;
use crate::testing::{changed, pos_near, rngs};

/// The map that the changes make, if they are on it and it is valid.
fn rebuilt(laser: &Laser, changes: &[(Pos, u8)]) -> Option<Laser> {
    if !changes.iter().all(|&(at, _)| laser.size().contains(at)) {
        return None;
    }
    Laser::new(changed(&laser.grid, changes)).ok()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edit_equals_a_rebuild_or_changes_nothing(mut laser in puzzles(), mut rng in rngs()) {
        let rng = &mut rng;
        for _ in 0..20 {
            let before = laser.clone();
            let [first, second] = laser.terminals;
            let anywhere = pos_near(laser.size(), rng);
            let at = [first, second, anywhere, anywhere][below(rng, 4)];
            let old = before.grid.get(at);
            let expected = if below(rng, 2) == 0 {
                let cell = b".*.*C$\xFF"[below(rng, 7)];
                let expected = rebuilt(&before, &[(at, cell)]);
                prop_assert_eq!(laser.set(at, cell).ok(), expected.as_ref().and(old));
                expected
            } else {
                let to = pos_near(laser.size(), rng);
                let is_free = old == Some(b'C') && before.grid.get(to) != Some(b'*');
                let expected = rebuilt(&before, &[(at, b'.'), (to, b'C')]).filter(|_| is_free);
                prop_assert_eq!(laser.move_terminal(at, to).is_ok(), expected.is_some());
                expected
            };
            prop_assert_eq!(&laser, &expected.unwrap_or(before));
        }
        prop_assert_eq!(laser.solve(), oracle(&laser));
    }
}

#[test]
fn a_refused_edit_says_what_is_wrong_and_where() {
    let mut laser = Laser::new("C.*C".parse().unwrap()).unwrap();
    let [first, empty, wall, second, off] = [0, 1, 2, 3, 4].map(|col| Pos::new(0, col));
    for (found, kind, at) in [
        (refusal(laser.set(off, b'.')), ErrorKind::OutOfBounds, off),
        (refusal(laser.set(empty, b'$')), ErrorKind::UnknownCell, empty),
        (refusal(laser.set(empty, b'C')), ErrorKind::Terminals, empty),
        (refusal(laser.set(first, b'*')), ErrorKind::Terminals, first),
        (refusal(laser.move_terminal(wall, empty)), ErrorKind::Terminals, wall),
        (refusal(laser.move_terminal(off, empty)), ErrorKind::OutOfBounds, off),
        (refusal(laser.move_terminal(first, off)), ErrorKind::OutOfBounds, off),
        (refusal(laser.move_terminal(first, wall)), ErrorKind::Blocked, wall),
        (refusal(laser.move_terminal(first, second)), ErrorKind::Blocked, second),
    ] {
        assert_eq!(found, Some((kind, Some(at))));
    }
}
