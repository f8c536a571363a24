//! Known mistakes in Laser, as flaws of the two textbook searches: by steps, and by rays.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use gridwright_core::{Grid, Laser, Pos, Puzzle, Size};

use super::TERMINAL;
use crate::canvas::{Canvas, FLOOR, WALL, moved};
use crate::mistake::{Budget, Mistake, UNDEFINED, directions};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    OneCostPerCell,
    FirstArrival,
    FirstStepCosts,
    DirectionMissing,
    TiesQueuedAgain,
    RayStops,
    RayQueuesAll,
}

/// The entries of 16 bytes that fit in the judge's memory.
const LONGEST_QUEUE: usize = 8 << 20;

/// In some orders of directions, these two mistakes give the same answers.
const CROSSING: &str =
    "it keeps one cost or mark for each cell, so a ray that crosses or ties with another is lost";

#[rustfmt::skip]
pub(super) const ALL: &[Mistake<Laser>] = &[
    Mistake::wrong("it keeps one cost for each cell, so a tie from another direction is lost", 144, |cases, v| steps(&cases[0], Flaw::OneCostPerCell, v)).broadly(CROSSING),
    Mistake::wrong("a ray stops at a cell that another ray has crossed, as a cell is marked for all directions at once", 48, |cases, v| rays(&cases[0], Flaw::RayStops, v)).broadly(CROSSING),
    Mistake::wrong("the first arrival wins in a plain queue, though a later one has fewer mirrors", 240, |cases, v| steps(&cases[0], Flaw::FirstArrival, v)),
    Mistake::wrong("the first step costs a mirror", 16, |cases, v| steps(&cases[0], Flaw::FirstStepCosts, v % 8 + v / 8 * 48)),
    Mistake::wrong("one of the four directions is missing at a terminal", 16, |cases, v| steps(&cases[0], Flaw::DirectionMissing, v % 8 + v / 8 * 48)),
    Mistake::wrong("the width and the height are swapped: the width comes first", 3, |cases, v| swapped(&cases[0], v)),
    Mistake::costly("ties are queued again, so the queue doubles at each fork", 2, |cases, v| steps(&cases[0], Flaw::TiesQueuedAgain, v)),
    Mistake::costly("a ray queues every cell that it passes, every time", 2, |cases, v| rays(&cases[0], Flaw::RayQueuesAll, v)),
];

/// A `variant` is a starting terminal (2), an order of directions (24), and then a kind of search.
fn setting(laser: &Laser, variant: u32) -> (Pos, Pos, [(i32, i32); 4], u32) {
    let terminal = |which: u32| laser.terminals()[which as usize % 2];
    (terminal(variant), terminal(variant + 1), directions(variant / 2 % 24), variant / 48)
}

fn step(grid: &Grid, from: Pos, way: (i32, i32)) -> Option<Pos> {
    let next = moved(from, way);
    (grid.size().contains(next) && grid[next] != WALL).then_some(next)
}

/// Relaxes (cell, direction) states from a plain queue (kind 0), a deque (1) or a heap (2).
/// For a first arrival, the kinds are: at a cell, at a state, and at the goal from one start, from
/// four, and from four with no turning back. For a flawed first step, kind 1 is its milder form.
fn steps(laser: &Laser, flaw: Flaw, variant: u32) -> Option<Vec<i64>> {
    let ((start, goal, ways, kind), size) = (setting(laser, variant), laser.size());
    let per_cell = flaw == Flaw::OneCostPerCell || (flaw == Flaw::FirstArrival && kind == 0);
    let order = if flaw == Flaw::OneCostPerCell { kind } else { 0 };
    let slot = |pos: Pos, way: usize| 4 * size.index(pos) + if per_cell { 0 } else { way };
    let mut costs = vec![u32::MAX; 4 * size.cells() as usize];
    (0..4).for_each(|way| costs[slot(start, way)] = 0);

    let (mut queue, mut heap) = (VecDeque::from([(0, start, None)]), BinaryHeap::new());
    if flaw == Flaw::FirstArrival && kind >= 3 {
        queue = (0..4).map(|way| (0, start, Some(way))).collect();
    }
    let mut budget = Budget::new::<Laser>();
    while let Some((cost, pos, facing)) =
        queue.pop_front().or_else(|| heap.pop().map(|Reverse(state)| state))
    {
        budget.spend(if queue.len() > LONGEST_QUEUE { usize::MAX } else { 1 })?;
        if flaw == Flaw::FirstArrival && pos == goal {
            return Some(vec![cost.into()]);
        }
        for way in 0..4 {
            let Some(next) = step(laser.grid(), pos, ways[way]) else { continue };
            let turns = match (facing, flaw) {
                (Some(facing), _) if kind == 4 && ways[facing] == (-ways[way].0, -ways[way].1) => {
                    continue;
                }
                (Some(facing), _) => facing != way,
                (None, Flaw::FirstStepCosts) => kind == 0 || way != 0,
                (None, Flaw::DirectionMissing) if way == 0 && kind == 0 => continue,
                (None, Flaw::DirectionMissing) => way == 0,
                (None, _) => false,
            };
            let (state, known) =
                ((cost + u32::from(turns), next, Some(way)), &mut costs[slot(next, way)]);
            let better = match flaw {
                Flaw::FirstArrival if kind < 2 => *known == u32::MAX,
                Flaw::TiesQueuedAgain => state.0 <= *known,
                _ => state.0 < *known,
            };
            if better {
                *known = state.0;
                match order {
                    1 if !turns => queue.push_front(state),
                    2 => heap.push(Reverse(state)),
                    _ => queue.push_back(state),
                }
            }
        }
    }
    let best = (0..4).map(|way| costs[slot(goal, way)]).min()?;
    Some(vec![if best == u32::MAX { -1 } else { best.into() }])
}

/// A breadth-first search that casts a ray each way from every cell that it reaches.
fn rays(laser: &Laser, flaw: Flaw, variant: u32) -> Option<Vec<i64>> {
    let ((start, goal, ways, _), size) = (setting(laser, variant), laser.size());
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), vec![false; size.cells() as usize]);
    let mut budget = Budget::new::<Laser>();
    seen[size.index(start)] = true;
    while let Some((from, mirrors)) = queue.pop_front() {
        for way in ways {
            for pos in std::iter::successors(step(laser.grid(), from, way), |&pos| {
                step(laser.grid(), pos, way)
            }) {
                budget.spend(1)?;
                if pos == goal {
                    return Some(vec![mirrors]);
                }
                match (std::mem::replace(&mut seen[size.index(pos)], true), flaw) {
                    (true, Flaw::RayStops) => break,
                    _ => queue.push_back((pos, mirrors + 1)),
                }
            }
        }
    }
    Some(vec![-1])
}

/// Reads the cells one by one into the wrong shape, or reads rows, and takes what is missing from
/// them for wall or for floor.
fn swapped(laser: &Laser, variant: u32) -> Option<Vec<i64>> {
    let (grid, size) = (laser.grid(), Size { rows: laser.size().cols, cols: laser.size().rows });
    let canvas = Canvas::from_fn(size, |pos| match variant {
        0 => grid.cells()[size.index(pos)],
        _ if grid.size().contains(pos) => grid[pos],
        1 => WALL,
        _ => FLOOR,
    });
    if canvas.cells.iter().filter(|&&cell| cell == TERMINAL).count() < 2 {
        return Some(UNDEFINED);
    }
    steps(&Laser::new(canvas.into_grid()).ok()?, Flaw::None, 0)
}
