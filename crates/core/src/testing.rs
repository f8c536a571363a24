//! Maps and settings that the property tests share.

use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};

use crate::{Grid, Pos, Size};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Tiny sizes, and sizes around the edges of tiles and words.
pub(crate) fn sizes() -> impl Strategy<Value = Size> {
    let edge = || {
        let sides =
            vec![1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 48, 63, 64, 65, 100, 127, 128, 129];
        prop::sample::select(sides)
    };
    prop_oneof![6 => (1..7_u32, 1..7_u32), 2 => (1..40_u32, 1..40_u32), 1 => (edge(), edge())]
        .prop_map(|(rows, cols)| Size { rows, cols })
}

pub(crate) fn below(rng: &mut TestRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// Floor and walls: noise, a maze or stairs, with a few cells changed.
pub(crate) fn walls(size: Size, rng: &mut TestRng) -> Vec<u8> {
    let cell = |wall| if wall { b'*' } else { b'.' };
    let density = below(rng, 60);
    let mut cells: Vec<u8> = match below(rng, 4) {
        0 => maze(size, rng),
        1 => size.positions().map(|at| cell((at.row + at.col) % 3 == 2)).collect(),
        _ => size.positions().map(|_| cell(below(rng, 100) < density)).collect(),
    };
    for _ in 0..below(rng, (size.rows + size.cols) as usize) {
        cells[below(rng, size.cells() as usize)] = b'.';
    }
    cells
}

/// Corridors one cell wide, which may turn at any cell.
fn maze(size: Size, rng: &mut TestRng) -> Vec<u8> {
    let mut cells = vec![b'*'; size.cells() as usize];
    let mut stack = vec![Pos { row: 0, col: 0 }];
    while let Some(at) = stack.pop() {
        if size.neighbours(at).filter(|&next| cells[size.index(next)] == b'.').count() <= 1 {
            cells[size.index(at)] = b'.';
            let mut ways: Vec<Pos> =
                size.neighbours(at).filter(|&next| cells[size.index(next)] == b'*').collect();
            ways.sort_by_cached_key(|_| rng.next_u32());
            stack.extend(ways);
        }
    }
    cells
}

/// The grid in its eight rotations and reflections.
pub(crate) fn orientations(grid: &Grid) -> impl Iterator<Item = Grid> {
    let Size { rows, cols } = grid.size();
    (0..8).map(move |way| {
        let size = if way & 4 == 0 { grid.size() } else { Size { rows: cols, cols: rows } };
        let cells = size.positions().map(|at| {
            let (row, col) = if way & 4 == 0 { (at.row, at.col) } else { (at.col, at.row) };
            let row = if way & 1 == 0 { row } else { rows - 1 - row };
            grid[Pos { row, col: if way & 2 == 0 { col } else { cols - 1 - col } }]
        });
        Grid::new(size, cells.collect()).unwrap()
    })
}
