//! The rooms that are lit and entered against the oracle.

use super::*;
use crate::testing::{junk, outside};

fn check(reach: LightsReach<'_>, size: Size, lit: &BTreeSet<Pos>) {
    assert_eq!(&size.positions().filter(|&room| reach.is_lit(room)).collect::<BTreeSet<_>>(), lit);
    assert_eq!(reach.positions().collect::<Vec<_>>(), Vec::from_iter(walk(size, lit)));
    assert!(!outside(size).iter().any(|&room| reach.contains(room) || reach.is_lit(room)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_wiring_finds_the_rooms_lit_and_entered(lights in puzzles(), junk in junk()) {
        let size = lights.size;
        let lit = oracle(&lights);
        check(lights.reach(&mut junk.scratch(size)), size, &lit);
        check(flood_by::<Linked<'_, 1>>(&lights, &mut junk.scratch(size)), size, &lit);
        check(flood_by::<Linked<'_, 2>>(&lights, &mut junk.scratch(size)), size, &lit);
        check(flood_by::<Sorted<'_>>(&lights, &mut junk.scratch(size)), size, &lit);
    }
}

#[test]
fn a_barn_that_the_first_room_lights_is_entered_everywhere() {
    let size = Size { rows: 5, cols: 7 };
    let switches = size.positions().map(|to| Switch { from: START, to }).collect();
    let lights = Lights::new(size, switches).unwrap();
    check(lights.reach(&mut Scratch::new()), size, &size.positions().collect());
}
