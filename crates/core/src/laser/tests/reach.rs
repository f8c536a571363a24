//! The cells within reach against a plain flood.

use alloc::collections::BTreeSet;

use super::*;
use crate::testing::{changed, junk, outside};

fn flood(laser: &Laser) -> BTreeSet<Pos> {
    let mut stack = vec![laser.terminals[0]];
    let mut reached = BTreeSet::new();
    while let Some(at) = stack.pop() {
        if laser.grid[at] != b'*' && reached.insert(at) {
            stack.extend(laser.size().neighbours(at));
        }
    }
    reached
}

/// The same map, with a wall on each empty cell beside the second terminal.
fn walled_in(laser: &Laser) -> Laser {
    let beside = laser.size().neighbours(laser.terminals[1]);
    let walls: Vec<_> = beside.filter(|&at| laser.grid[at] == b'.').map(|at| (at, b'*')).collect();
    Laser::new(changed(&laser.grid, &walls)).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn only_walls_stop_the_reach(laser in puzzles(), junk in junk()) {
        let mut scratch = junk.scratch(laser.size());
        for laser in [walled_in(&laser), laser] {
            let reach = laser.reach(&mut scratch);
            prop_assert_eq!(reach.positions().collect::<Vec<_>>(), Vec::from_iter(flood(&laser)));
            prop_assert_eq!(reach.contains(laser.terminals[1]), oracle(&laser).is_some());
            prop_assert!(!outside(laser.size()).iter().any(|&at| reach.contains(at)));
        }
    }
}
