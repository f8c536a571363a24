//! Why programs for Laser are slow.

use gridwright_core::{Laser, Size};
use gridwright_gen::{Family, Options};

use super::features::{corridor, walled_off_beam};
use crate::cause::Cause;
use crate::explain::{Cost, Growth, Pair};
use crate::problem::Knowledge;

const SIDES: &[u32] = &[12, 25, 35, 50, 70, 100];

const IMPROVED_AGAIN: Cost<Laser> = Cost {
    cause: Cause {
        id: "laser-improved-again",
        text: "it improves the same cells again and again, as cheaper routes arrive later",
        advice: "a deque or a heap, so that the fewest mirrors come out first",
    },
    with: "when each longer route to a field has fewer mirrors",
    without: "with only the best of those routes",
    growth: Growth::USUAL,
    scales: SIDES,
    pair: late_routes,
};

pub(super) const ALL: &[Cost<Laser>] = &[
    Cost {
        cause: Cause {
            id: "laser-ties-queued-again",
            text: "ties are queued again, so the work doubles at each fork",
            advice: "`<=` where costs are compared; use `<`, with a cost for each cell and direction",
        },
        with: "on a chain of equal forks",
        without: "with one side of each fork walled up",
        growth: Growth::Exponential { fatal_scale: 100, family: "forks" },
        scales: &[35, 51, 67, 83, 100, 200],
        pair: forks,
    },
    IMPROVED_AGAIN,
    // A program may start from the other terminal.
    Cost { pair: |side| half_turned(late_routes(side)), ..IMPROVED_AGAIN },
    Cost {
        cause: Cause {
            id: "laser-open-space",
            text: "in open space it goes over the same cells many times",
            advice: "queueing a cell only when its cost falls, and taking the fewest mirrors first",
        },
        with: "on an open field",
        without: "on one corridor through a map of that size",
        growth: Growth::USUAL,
        scales: SIDES,
        pair: |side| Pair {
            with: square("hidden-goal", side),
            without: square("most-mirrors", side),
        },
    },
];

fn generated(family: &str, size: Size) -> Vec<Laser> {
    let cases =
        Family::named(family).and_then(|family| family.generate(Options::new(0).size(size)));
    cases.expect("the family has this size")
}

fn square(family: &str, side: u32) -> Vec<Laser> {
    generated(family, Size { rows: side, cols: side })
}

/// A chain of about `length` cells, in rows of up to 100.
fn forks(length: u32) -> Pair<Laser> {
    let with =
        generated("forks", Size { rows: 4 * length.div_ceil(100) - 1, cols: length.min(100) });
    Pair { without: Vec::from_iter(corridor(&with[0])), with }
}

/// The routes fill the top half of the map, and the field the rest.
fn late_routes(side: u32) -> Pair<Laser> {
    let with = square("requeue", side);
    let without = walled_off_beam(&with[0], |pos| pos.row < side / 2);
    Pair { with, without: Vec::from_iter(without) }
}

fn half_turned(pair: Pair<Laser>) -> Pair<Laser> {
    let [with, without] =
        [pair.with, pair.without].map(|cases| vec![cases[0].orientations().remove(1)]);
    Pair { with, without }
}
