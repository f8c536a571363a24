use alloc::collections::VecDeque;
use alloc::vec;

use proptest::prelude::*;

use super::*;
use crate::backoff::Backoff;
use crate::testing::{below, orientations, seeded, sizes, walls};
use crate::tile::Level;

/// Shortest paths over (cell, direction), where a turn costs 1.
fn oracle(laser: &Laser) -> Option<u32> {
    let ([start, goal], size) = (laser.terminals, laser.size());
    let mut done = vec![[false; 4]; size.cells() as usize];
    let mut queue: VecDeque<(Pos, usize, u32)> = (0..4).map(|way| (start, way, 0)).collect();
    while let Some((at, way, mirrors)) = queue.pop_front() {
        if at == goal {
            return Some(mirrors);
        }
        if laser.grid.is_open(at) && !core::mem::replace(&mut done[size.index(at)][way], true) {
            queue.push_front((at.moved([(0, 1), (1, 0), (0, -1), (-1, 0)][way]), way, mirrors));
            queue.extend([1, 3].map(|turn| (at, (way + turn) % 4, mirrors + 1)));
        }
    }
    None
}

fn puzzles() -> impl Strategy<Value = Laser> {
    sizes().prop_filter("two terminals need two cells", |size| size.cells() > 1).prop_perturb(
        |size, mut rng| {
            let mut cells = walls(size, &mut rng);
            let (len, first) = (cells.len(), below(&mut rng, cells.len()));
            cells[first] = b'C';
            cells[(first + 1 + below(&mut rng, len - 1)) % len] = b'C';
            Laser::new(Grid::new(size, cells).unwrap()).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn every_path_agrees_with_the_oracle_in_a_used_scratch(first in puzzles(), second in puzzles()) {
        let mut scratch = Scratch::new();
        for laser in [first, second] {
            let expected = oracle(&laser);
            prop_assert_eq!(laser.solve_with(&mut scratch), expected);
            for level in Level::ALL {
                let search = solve::Search::new(&laser, &mut scratch.laser);
                prop_assert_eq!(tile::run_up_to(level, search), expected);
            }
        }
    }

    #[test]
    fn sending_scouts_in_every_layer_keeps_the_answer(laser in puzzles()) {
        let mut scratch = Scratch::new();
        let mut search = solve::Search::new(&laser, &mut scratch.laser);
        search.scouting = Backoff::NONE;
        prop_assert_eq!(tile::run(search), oracle(&laser));
    }

    #[test]
    fn turning_or_mirroring_the_map_keeps_the_answer(laser in puzzles()) {
        for grid in orientations(&laser.grid) {
            prop_assert_eq!(Laser::new(grid).unwrap().solve(), laser.solve());
        }
    }

    #[test]
    fn the_witness_replays(laser in puzzles()) {
        let witness = laser.witness();
        prop_assert_eq!(witness.as_ref().map(|witness| witness.mirrors.len() as u32), laser.solve());
        if let Some(LaserWitness { mirrors, beam }) = witness {
            let ([mut at, goal], mut replayed, mut met) = (laser.terminals, vec![], vec![]);
            let mut step = (beam[1].row as i32 - at.row as i32, beam[1].col as i32 - at.col as i32);
            prop_assert_eq!(step.0.abs() + step.1.abs(), 1);
            while at != goal {
                prop_assert!(laser.grid.is_open(at) && replayed.len() < beam.len());
                replayed.push(at);
                if let Some(&mirror) = mirrors.iter().find(|mirror| mirror.at == at) {
                    prop_assert_eq!(laser.grid[at], b'.');
                    step = if mirror.kind == '/' { (-step.1, -step.0) } else { (step.1, step.0) };
                    met.push(mirror);
                }
                at = at.moved(step);
            }
            replayed.push(goal);
            prop_assert_eq!((replayed, met), (beam, mirrors));
        }
    }
}

#[test]
fn exactly_the_listed_bytes_are_cells_and_two_are_terminals() {
    for byte in 0..=u8::MAX {
        for at in [1, 130, 298] {
            let mut cells = [b'.'; 300];
            (cells[0], cells[299], cells[at]) = (b'C', b'C', byte);
            let laser = Laser::new(Grid::new(Size { rows: 3, cols: 100 }, cells.to_vec()).unwrap());
            assert_eq!(laser.is_ok(), b".*".contains(&byte), "{byte}");
        }
    }
}
