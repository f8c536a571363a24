//! Known mistakes in Lights, as flaws of one flood that resumes at newly lit rooms.

use std::collections::VecDeque;

use gridwright_core::{Lights, Pos, Puzzle};

use super::START;
use crate::canvas::moved;
use crate::mistake::{Budget, Mistake, directions};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    CountsWalked,
    OneSwitch,
    StartCountedTwice,
    CountsSwitches,
    NeverGoesBack,
    LitForReachable,
    Restarts,
    MarksLate,
}

use Flaw::*;

#[rustfmt::skip]
pub(super) const ALL: &[Mistake<Lights>] = &[
    Mistake::wrong("it counts the rooms walked, but the answer is the rooms lit", 1, |cases, v| solve(cases, CountsWalked, v)),
    Mistake::wrong("a room keeps only one of its switches", 2, |cases, v| solve(cases, OneSwitch, v)),
    Mistake::wrong("room (1, 1) is counted again when a switch lights it", 1, |cases, v| solve(cases, StartCountedTwice, v)),
    Mistake::wrong("a room is counted once for each switch that lights it", 3, |cases, v| solve(cases, CountsSwitches, v)),
    Mistake::wrong("the walker never goes back to a room that is lit after she passed it", 48, |cases, v| solve(cases, NeverGoesBack, v)).loose(),
    Mistake::wrong("a room beside a lit room is taken to be reachable, though that one is not", 48, |cases, v| solve(cases, LitForReachable, v)).loose(),
    Mistake::costly("the search restarts after each new light", 1, |cases, v| solve(cases, Restarts, v)),
    Mistake::costly("a room is not marked as visited when it is queued, so it is queued many times", 1, |cases, v| solve(cases, MarksLate, v)),
];

/// An odd `variant` takes the other choice that a flaw has, or goes depth first. The rest of it
/// orders the directions.
fn solve(cases: &[Lights], flaw: Flaw, variant: u32) -> Option<Vec<i64>> {
    let (size, other) = (cases[0].size(), variant % 2 == 1);
    let mut targets = vec![Vec::new(); size.cells() as usize];
    for switch in cases[0].switches() {
        let list: &mut Vec<Pos> = &mut targets[size.index(switch.from)];
        list.push(switch.to);
        if flaw == OneSwitch && list.len() > 1 {
            list.remove(usize::from(other));
        }
    }
    let beside = |room: Pos| {
        let rooms = directions(variant / 2).map(|way| moved(room, way));
        rooms.into_iter().filter(|&next| size.contains(next))
    };

    let mut budget = Budget::new::<Lights>();
    let (mut lit, mut visited) = (vec![false; targets.len()], vec![false; targets.len()]);
    (lit[0], visited[0]) = (flaw != StartCountedTwice, true);
    let (mut queue, mut count) = (VecDeque::from([START]), 1);
    while let Some(room) = if other { queue.pop_back() } else { queue.pop_front() } {
        budget.spend(1)?;
        visited[size.index(room)] = true;
        let before = count;
        for &target in &targets[size.index(room)] {
            let is_new = !std::mem::replace(&mut lit[size.index(target)], true);
            let spared =
                [false, visited[size.index(target)], target == START][variant as usize % 3];
            let recounted = flaw == CountsSwitches && !spared;
            count += i64::from(is_new || recounted);
            let near = |marks: &[bool]| beside(target).any(|next| marks[size.index(next)]);
            let reachable = match flaw {
                NeverGoesBack | Restarts => false,
                LitForReachable => near(&lit),
                _ => near(&visited),
            };
            if is_new && reachable && !std::mem::replace(&mut visited[size.index(target)], true) {
                queue.push_back(target);
            }
        }
        if flaw == Restarts && count > before {
            visited.fill(false);
            (visited[0], queue) = (true, VecDeque::from([START]));
            continue;
        }
        for next in beside(room) {
            if lit[size.index(next)] && !visited[size.index(next)] {
                visited[size.index(next)] = flaw != MarksLate;
                queue.push_back(next);
            }
        }
    }
    Some(vec![if flaw == CountsWalked {
        visited.iter().filter(|&&room| room).count() as i64
    } else {
        count
    }])
}
