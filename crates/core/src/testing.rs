//! Maps and settings that the property tests share.

use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};

use crate::memory::Footprint;
use crate::{Error, ErrorKind, Grid, Pos, Scratch, Size};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Tiny sizes, and sizes around the edges of tiles, blocks and words.
pub(crate) fn sizes() -> impl Strategy<Value = Size> {
    let edge = || {
        let sides = vec![
            1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 48, 62, 63, 64, 65, 100, 124, 125, 127,
            128, 129,
        ];
        prop::sample::select(sides)
    };
    prop_oneof![6 => (1..7_u32, 1..7_u32), 2 => (1..40_u32, 1..40_u32), 1 => (edge(), edge())]
        .prop_map(|(rows, cols)| Size { rows, cols })
}

pub(crate) fn below(rng: &mut TestRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

pub(crate) fn any_pos(size: Size, rng: &mut TestRng) -> Pos {
    let index = below(rng, size.cells() as usize) as u32;
    Pos::new(index / size.cols, index % size.cols)
}

/// Mostly on the map, and sometimes just past its bottom or its right.
pub(crate) fn pos_near(size: Size, rng: &mut TestRng) -> Pos {
    any_pos(Size { rows: size.rows + 1, cols: size.cols + 1 }, rng)
}

/// Positions just off the map, and as far off as they can be.
pub(crate) fn outside(size: Size) -> [Pos; 4] {
    [Pos::new(size.rows, 0), Pos::new(0, size.cols), Pos::new(u32::MAX, 0), Pos::new(0, u32::MAX)]
}

/// A source of choices that depend on a puzzle.
pub(crate) fn rngs() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), rng| rng)
}

/// What is wrong and where, if the call was refused.
pub(crate) fn refusal<T>(result: Result<T, Error>) -> Option<(ErrorKind, Option<Pos>)> {
    result.err().map(|error| (error.kind(), error.position()))
}

/// Bytes that must have no effect on an answer.
#[derive(Clone, Debug)]
pub(crate) struct Junk(Vec<u8>);

/// Any bytes, or bytes that look like cells, or those that carry furthest.
pub(crate) fn junk() -> impl Strategy<Value = Junk> {
    let from = |bytes: &'static [u8]| prop::collection::vec(prop::sample::select(bytes), 1..20);
    let noise = prop::collection::vec(any::<u8>(), 1..100);
    prop_oneof![noise, from(b"..*$CAaZz\n"), from(b"."), from(b"\xFF"), from(b"\0\x01\x7F\x80\xFF")]
        .prop_map(Junk)
}

impl Junk {
    pub(crate) fn bytes(&self, len: usize) -> Vec<u8> {
        let mut bytes = self.0.repeat(len.div_ceil(self.0.len()));
        bytes.truncate(len);
        bytes
    }

    /// A scratch that is full of it, and has room for any call on a test's map of `size`.
    pub(crate) fn scratch(&self, size: Size) -> Scratch {
        let len = 4096 + 128 * size.cells() as usize;
        let mut scratch = Scratch::new();
        let mut arena = scratch.arena(Footprint::EMPTY.and::<u8>(len as u64));
        arena.take(len).copy_from_slice(&self.bytes(len));
        scratch
    }
}

/// Checks that `solve_in` gives `expected` in `needed` bytes at every alignment, and refuses fewer.
pub(crate) fn check_memory<A: PartialEq + core::fmt::Debug>(
    needed: usize,
    junk: &Junk,
    expected: &A,
    solve_in: impl Fn(&mut [u8]) -> Result<A, Error>,
) {
    for offset in 0..32 {
        let memory = &mut junk.bytes(offset + needed)[offset..];
        for len in [0, needed - 1] {
            assert_eq!(refusal(solve_in(&mut memory[..len])), Some((ErrorKind::Memory, None)));
        }
        assert_eq!(solve_in(memory).as_ref(), Ok(expected), "at offset {offset}");
    }
}

/// A larger buffer of junk, with a grid somewhere in it.
pub(crate) struct Window {
    size: Size,
    bytes: Vec<u8>,
    start: usize,
    stride: usize,
}

impl Window {
    pub(crate) fn new(grid: &Grid, junk: &Junk, rng: &mut TestRng) -> Self {
        let size = grid.size();
        let cols = size.cols as usize;
        let start = below(rng, 40);
        let gap = [0, 1, 2, below(rng, 20), below(rng, 300)][below(rng, 5)];
        let after = [0, below(rng, 300)][below(rng, 2)];
        let mut stride = cols + gap;

        let mut bytes = junk.bytes(start + (size.rows as usize - 1) * stride + cols + after);
        for (number, row) in grid.rows().enumerate() {
            bytes[start + number * stride..][..cols].copy_from_slice(row);
        }
        if size.rows == 1 {
            stride = [stride, u32::MAX as usize, usize::MAX / 2 + 1, usize::MAX][below(rng, 4)];
        }
        Self { size, bytes, start, stride }
    }

    pub(crate) fn view(&self) -> Grid<&[u8]> {
        Grid::view(self.size, &self.bytes[self.start..], self.stride).unwrap()
    }
}

/// A copy of `grid`, with each change made in turn.
pub(crate) fn changed(grid: &Grid, changes: &[(Pos, u8)]) -> Grid {
    let mut cells = grid.cells().to_vec();
    for &(at, cell) in changes {
        cells[grid.size().index(at)] = cell;
    }
    Grid::new(grid.size(), cells).unwrap()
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
