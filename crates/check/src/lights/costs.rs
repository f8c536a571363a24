//! Why programs for Lights are slow. A scale is the side of the barn.

use gridwright_core::{Lights, Pos, Size, Switch};
use gridwright_gen::{Family, Options};

use super::START;
use crate::cause::Cause;
use crate::explain::{Cost, Growth, Pair};

const SIDES: &[u32] = &[17, 25, 35, 50, 70, 100];

pub(super) const ALL: &[Cost<Lights>] = &[
    Cost {
        cause: Cause {
            id: "lights-marked-late",
            text: "a room is queued once for each way to it, so the work multiplies in a lit hall",
            advice: "marking a room when it joins the queue, and not when it leaves",
        },
        with: "on a small barn that is lit all over",
        without: "with only one corridor of it lit",
        growth: Growth::Exponential { fatal_scale: 20, family: "one-panel" },
        scales: &[9, 11, 13, 16, 20],
        pair: |side| Pair {
            with: lit_from_start(side, |_| true),
            without: lit_from_start(side, |room| is_on_snake(room, side)),
        },
    },
    Cost {
        cause: Cause {
            id: "lights-restarts",
            text: "it goes over the barn again after each new light",
            advice: "one search, which queues a newly lit room if a neighbour of it was visited",
        },
        with: "when the rooms are lit one at a time",
        without: "when they are all lit at once",
        growth: Growth::USUAL,
        scales: SIDES,
        pair: |side| Pair {
            with: generated("far-apart", side),
            without: lit_from_start(side, |_| true),
        },
    },
    Cost {
        cause: Cause {
            id: "lights-waiting-rescanned",
            text: "it goes through the lit rooms that it cannot reach again and again",
            advice: "testing a room only when it is lit, and when a neighbour is entered",
        },
        with: "when many lit rooms are out of reach",
        without: "with those rooms dark",
        growth: Growth::USUAL,
        scales: SIDES,
        pair: waiting_or_dark,
    },
    Cost {
        cause: Cause {
            id: "lights-scan-per-room",
            text: "each room that it enters costs it a pass over all the switches or all the rooms",
            advice: "a list of switches for each room, and a table for what is lit or visited",
        },
        with: "when the walker enters every room",
        without: "when as many are lit but she is shut in",
        growth: Growth::Polynomial { min_ratio: 15.0 },
        scales: SIDES,
        pair: |side| Pair {
            with: lit_from_start(side, |_| true),
            without: lit_from_start(side, |room| room.row + room.col != 1),
        },
    },
];

fn generated(family: &str, side: u32) -> Vec<Lights> {
    let options = Options::new(0).size(Size { rows: side, cols: side });
    Family::named(family)
        .and_then(|family| family.generate(options))
        .expect("the family has this size")
}

/// The first room has a switch for each room. It lights that room if `is_lit`, and else itself.
fn lit_from_start(side: u32, is_lit: impl Fn(Pos) -> bool) -> Vec<Lights> {
    let size = Size { rows: side, cols: side };
    let switch = |room: Pos| Switch { from: START, to: if is_lit(room) { room } else { START } };
    // The far rooms come first, so that none is beside a visited room when it is lit.
    let mut switches: Vec<Switch> = size.positions().map(switch).collect();
    switches.reverse();
    Vec::from_iter(Lights::new(size, switches))
}

/// One corridor, to and fro along every other row.
fn is_on_snake(room: Pos, side: u32) -> bool {
    match room.row % 4 {
        1 => room.col == side - 1,
        3 => room.col == 0,
        _ => true,
    }
}

fn waiting_or_dark(side: u32) -> Pair<Lights> {
    let with = generated("waiting-rooms", side);
    let barn = &with[0];
    let mut walked = barn.witness().walked;
    walked.sort();
    let darkened = |&switch: &Switch| match walked.binary_search(&switch.to) {
        Ok(_) => switch,
        Err(_) => Switch { to: START, ..switch },
    };
    let without = Lights::new(barn.size(), barn.switches().iter().map(darkened).collect());
    Pair { with, without: Vec::from_iter(without) }
}
