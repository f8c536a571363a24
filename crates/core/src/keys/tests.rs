use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::*;
use crate::Pos;
use crate::backoff::Backoff;
use crate::testing::{below, orientations, seeded, sizes, walls};
use crate::tile::Level;

/// Every cell that can be reached with `held` alone.
fn reach(grid: &Grid, held: &[u8]) -> BTreeSet<Pos> {
    let size = grid.size();
    let on_border =
        |at: &Pos| at.row == 0 || at.col == 0 || at.row + 1 == size.rows || at.col + 1 == size.cols;
    let (mut stack, mut reached): (Vec<Pos>, _) =
        (size.positions().filter(on_border).collect(), BTreeSet::new());
    while let Some(at) = stack.pop() {
        let locked =
            grid[at].is_ascii_uppercase() && !held.contains(&grid[at].to_ascii_lowercase());
        if grid[at] != b'*' && !locked && reached.insert(at) {
            stack.extend(size.neighbours(at));
        }
    }
    reached
}

/// Floods afresh until no new key turns up.
fn oracle(keys: &Keys) -> u32 {
    let mut held: Vec<u8> = keys.held.letters().collect();
    loop {
        let cells: Vec<u8> = reach(&keys.grid, &held).into_iter().map(|at| keys.grid[at]).collect();
        let found: Vec<u8> =
            (b'a'..=b'z').filter(|key| cells.contains(key) && !held.contains(key)).collect();
        if found.is_empty() {
            return cells.iter().filter(|&&cell| cell == b'$').count() as u32;
        }
        held.extend(found);
    }
}

fn puzzles() -> impl Strategy<Value = Keys> {
    sizes().prop_perturb(|size, mut rng| {
        let rng = &mut rng;
        let letters: Vec<u8> = (0..=below(rng, 30)).map(|_| b'a' + below(rng, 26) as u8).collect();
        let (doors, keys, fenced) = (2 + below(rng, 20), 2 << below(rng, 8), below(rng, 2) == 0);
        let mut cells = walls(size, rng);
        for (at, cell) in size.positions().zip(&mut cells).filter(|(_, cell)| **cell == b'.') {
            let letter = letters[below(rng, letters.len())];
            *cell = match () {
                _ if fenced
                    && size.neighbours(at).count() < 4
                    && below(rng, size.rows as usize) > 0 =>
                {
                    b'*'
                }
                _ if below(rng, doors) == 0 => letter.to_ascii_uppercase(),
                _ if below(rng, keys) == 0 => letter,
                _ => b".$"[below(rng, 2)],
            };
        }
        let held = KeySet::from_letters(&letters[..below(rng, letters.len())]).unwrap();
        Keys::new(Grid::new(size, cells).unwrap(), held).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_path_agrees_with_the_oracle_in_a_used_scratch(first in puzzles(), second in puzzles()) {
        let mut scratch = Scratch::new();
        for keys in [first, second] {
            let expected = oracle(&keys);
            prop_assert_eq!(keys.solve_with(&mut scratch), expected);
            for level in Level::ALL {
                let search = solve::Search::new(&keys, &mut scratch.keys);
                prop_assert_eq!(tile::run_up_to(level, search), expected);
            }
        }
    }

    #[test]
    fn climbing_in_every_round_keeps_the_answer(keys in puzzles()) {
        let mut scratch = Scratch::new();
        let mut search = solve::Search::new(&keys, &mut scratch.keys);
        search.climbs = Backoff::NONE;
        prop_assert_eq!(crate::tile::run(search), oracle(&keys));
    }

    #[test]
    fn turning_or_mirroring_the_plan_keeps_the_answer(keys in puzzles()) {
        for grid in orientations(&keys.grid) {
            prop_assert_eq!(Keys::new(grid, keys.held).unwrap().solve(), keys.solve());
        }
    }

    #[test]
    fn the_witness_replays(keys in puzzles()) {
        let (witness, grid) = (keys.witness(), keys.grid());
        let mut held: Vec<u8> = keys.held.letters().collect();
        for &key in &witness.keys {
            prop_assert!(grid[key].is_ascii_lowercase() && !held.contains(&grid[key]));
            prop_assert!(reach(grid, &held).contains(&key));
            held.push(grid[key]);
        }
        let reached = reach(grid, &held);
        let sorted = |cells: &[Pos]| { let mut cells = cells.to_vec(); cells.sort(); cells };
        let all = |inside, test: fn(&u8) -> bool| -> Vec<Pos> {
            grid.size().positions().filter(|at| reached.contains(at) == inside && test(&grid[*at])).collect()
        };
        prop_assert_eq!(sorted(&witness.walked), all(true, |_| true));
        prop_assert_eq!(sorted(&witness.doors), all(true, u8::is_ascii_uppercase));
        prop_assert_eq!(sorted(&witness.documents), all(true, |&cell| cell == b'$'));
        prop_assert_eq!(sorted(&witness.missed), all(false, |&cell| cell == b'$'));
        prop_assert_eq!(witness.documents.len() as u32, keys.solve());
    }
}

#[test]
fn exactly_the_listed_bytes_are_cells() {
    for byte in 0..=u8::MAX {
        for at in [0, 100, 299] {
            let mut cells = [b'.'; 300];
            cells[at] = byte;
            let keys = Keys::new(
                Grid::new(Size { rows: 3, cols: 100 }, cells.to_vec()).unwrap(),
                KeySet::EMPTY,
            );
            assert_eq!(
                keys.is_ok(),
                byte.is_ascii_alphabetic() || b".*$".contains(&byte),
                "{byte}"
            );
        }
    }
}
