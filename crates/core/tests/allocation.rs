//! Nothing is allocated after `reserve`.

use allocation_counter::measure;
use gridwright_core::{Grid, KeySet, Keys, Laser, Lights, Pos, Puzzle, Scratch, Size, Switch};

const SIZES: [(u32, u32); 7] =
    [(100, 100), (1, 2), (300, 300), (17, 16), (2000, 1), (1, 2000), (64, 65)];

/// Stairs that join into one corridor, or an open map, or one with a wall at every `period`.
fn draw(size: Size, period: u32, cells: &mut Vec<u8>) {
    let wall = |at: Pos| {
        let (diagonal, end) = (at.row + at.col, [at.row == 0, at.col == 0]);
        diagonal % period == period - 1 && !end[(diagonal / period % 2) as usize]
    };
    cells.clear();
    cells.extend(size.positions().map(|at| if wall(at) { b'*' } else { b'.' }));
}

/// Builds and solves all three puzzles in the given buffers, and first reserves if told to.
fn solve_all(
    size: Size,
    period: u32,
    buffers: &mut (Vec<u8>, Vec<Switch>),
    scratch: &mut Scratch,
    reserve: bool,
) {
    fn solve<P: Puzzle>(puzzle: &P, scratch: &mut Scratch, reserve: bool) {
        if reserve {
            puzzle.reserve(scratch);
        } else {
            std::hint::black_box(puzzle.solve_with(scratch));
        }
    }
    let (mut cells, mut switches) = std::mem::take(buffers);
    draw(size, period, &mut cells);
    let last = cells.len() - 1;
    (cells[0], cells[last]) = (b'C', b'C');
    let laser = Laser::new(Grid::new(size, cells).unwrap()).unwrap();
    solve(&laser, scratch, reserve);

    switches.clear();
    let from = |to: Pos| Pos { row: to.row / period, col: to.col / period };
    switches.extend(
        size.positions().map(|to| Switch { from: from(to), to }).take(600_000 / period as usize),
    );
    let lights = Lights::new(size, switches).unwrap();
    solve(&lights, scratch, reserve);

    let mut cells = laser.into_grid().into_cells();
    for (k, cell) in cells.iter_mut().enumerate().step_by(7) {
        *cell = b"Aa$Bb*Z"[k / 7 % 7];
    }
    let keys =
        Keys::new(Grid::new(size, cells).unwrap(), KeySet::from_letters(b"c").unwrap()).unwrap();
    solve(&keys, scratch, reserve);
    *buffers = (keys.into_grid().into_cells(), lights.into_switches());
}

#[test]
fn one_scratch_serves_every_puzzle_and_size_in_any_order() {
    let (mut scratch, mut buffers) = (Scratch::new(), Default::default());
    let sizes = SIZES.map(|(rows, cols)| Size { rows, cols });
    for size in sizes {
        solve_all(size, 3, &mut buffers, &mut scratch, true);
    }
    let used = measure(|| {
        for k in 0..7 * 6 {
            solve_all(
                sizes[k * (k / 7 + 1) % 7],
                [3, 4, 50, 9999][k % 4],
                &mut buffers,
                &mut scratch,
                false,
            );
        }
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn reserving_for_one_puzzle_covers_others_of_its_size_and_smaller() {
    for (rows, cols) in SIZES {
        let (mut scratch, mut buffers) = (Scratch::new(), Default::default());
        solve_all(Size { rows, cols }, 3, &mut buffers, &mut scratch, true);
        let used = measure(|| {
            for period in [3, 50] {
                solve_all(Size { rows, cols }, period, &mut buffers, &mut scratch, false);
                solve_all(
                    Size { rows: rows.min(40), cols: cols.min(40) },
                    period,
                    &mut buffers,
                    &mut scratch,
                    false,
                );
            }
        });
        assert_eq!(used.count_total, 0, "{rows}x{cols}");
    }
}

#[test]
fn scratch_takes_under_40_bytes_a_cell() {
    for side in [150, 1500] {
        let (size, mut buffers) = (Size { rows: side, cols: side }, Default::default());
        solve_all(size, 3, &mut buffers, &mut Scratch::new(), true);
        let used = measure(|| solve_all(size, 3, &mut buffers, &mut Scratch::new(), false));
        assert!((1..40 * size.cells()).contains(&used.bytes_max), "{used:?}");
    }
}
