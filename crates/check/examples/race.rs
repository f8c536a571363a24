//! Checks a Laser solver of your own, and then times it beside Gridwright's on each family.
//!
//! Run it with `cargo run --release --example race -- --bench`. In your crate, put it in `benches/`
//! with `harness = false`, and replace `my_solver`.

use std::collections::VecDeque;
use std::hint::black_box;

use criterion::Criterion;
use gridwright_core::{Laser, Scratch, Size};
use gridwright_gen::{Family, Options};

/// A 0-1 BFS over cells, and whether the beam runs along the row.
fn my_solver(map: &Laser) -> Option<u32> {
    let [start, goal] = map.terminals();
    let size = map.size();
    let mut done = vec![[false; 2]; size.cells() as usize];
    let mut queue = VecDeque::from([(start, true, 0), (start, false, 0)]);
    while let Some((pos, along_row, mirrors)) = queue.pop_front() {
        if pos == goal {
            return Some(mirrors);
        }
        if std::mem::replace(&mut done[size.index(pos)][usize::from(along_row)], true) {
            continue;
        }
        for next in size.neighbours(pos).filter(|&next| map.grid()[next] != b'*') {
            if (next.row == pos.row) == along_row {
                queue.push_front((next, along_row, mirrors));
            } else {
                queue.push_back((next, !along_row, mirrors + 1));
            }
        }
    }
    None
}

fn race(criterion: &mut Criterion) {
    gridwright_check::check(my_solver).unwrap();

    for family in Family::<Laser>::all() {
        // With few maps, the branch predictor would learn them.
        let options = (0..100).map(|seed| Options::new(seed).size(Size { rows: 100, cols: 100 }));
        let maps: Vec<Laser> = options.flat_map(|it| family.generate(it).unwrap()).collect();
        let mut turns = maps.iter().cycle().map(black_box);
        let mut scratch = Scratch::new();

        let mut group = criterion.benchmark_group(family.name());
        group.bench_function("mine", |timer| timer.iter(|| turns.next().map(my_solver)));
        group.bench_function("gridwright", |timer| {
            timer.iter(|| turns.next().map(|map| map.solve_with(&mut scratch)));
        });
    }
}

fn main() {
    race(&mut Criterion::default().configure_from_args());
}

#[test]
fn the_example_solver_is_right() {
    gridwright_check::check(my_solver).unwrap();
}
