//! What a barn can ask of a program.

use std::collections::HashSet;

use gridwright_core::{Lights, Pos, Size, Switch};

use super::START;
use crate::explain::{Cure, Feature, Formula};

pub(super) const ALL: &[Feature<Lights>] = &[
    Feature { wording: "where a lit room that is out of reach has a switch", holds: has_a_trap },
    Feature { wording: "where a lit room is out of reach", holds: has_room_out_of_reach },
    Feature { wording: "where a switch lights room (1, 1)", holds: relights_the_start },
    Feature { wording: "where two switches light one room", holds: lights_a_room_twice },
    Feature {
        wording: "where the walker enters a room that was lit from afar",
        holds: enters_a_far_room,
    },
    Feature { wording: "where one room has several switches", holds: has_a_panel },
    Feature { wording: "where the last row or column is lit", holds: lights_the_edge },
    Feature {
        wording: "where the walker leaves the first room",
        holds: |barn| barn.witness().walked.len() > 1,
    },
];

pub(super) const CURES: &[Cure<Lights>] = &[
    Cure { wording: "in a barn that is one room larger", apply: enlarged },
    Cure {
        wording: "with only the switches that are pressed and light a dark room",
        apply: |barn| Lights::new(barn.size(), barn.witness().switches).ok(),
    },
    Cure {
        wording: "with the switches in the opposite order",
        apply: |barn| {
            Lights::new(barn.size(), barn.switches().iter().rev().copied().collect()).ok()
        },
    },
];

pub(super) const FORMULAS: &[Formula<Lights>] =
    &[Formula { wording: "the number of rooms walked", value: |barn| barn.witness().walked.len() }];

/// The switches in the rooms that the walker enters.
pub(super) fn pressed(barn: &Lights) -> Vec<Switch> {
    let walked: HashSet<Pos> = barn.witness().walked.into_iter().collect();
    barn.switches().iter().copied().filter(|switch| walked.contains(&switch.from)).collect()
}

fn has_repeats(mut rooms: impl Iterator<Item = Pos>) -> bool {
    let mut seen = HashSet::new();
    rooms.any(|room| !seen.insert(room))
}

pub(super) fn has_a_trap(barn: &Lights) -> bool {
    let out_of_reach: HashSet<Pos> = barn.witness().out_of_reach.into_iter().collect();
    barn.switches().iter().any(|switch| out_of_reach.contains(&switch.from))
}

pub(super) fn has_room_out_of_reach(barn: &Lights) -> bool {
    !barn.witness().out_of_reach.is_empty()
}

pub(super) fn relights_the_start(barn: &Lights) -> bool {
    pressed(barn).iter().any(|switch| switch.to == START)
}

pub(super) fn lights_a_room_twice(barn: &Lights) -> bool {
    has_repeats(pressed(barn).iter().map(|switch| switch.to))
}

pub(super) fn has_a_panel(barn: &Lights) -> bool {
    has_repeats(pressed(barn).iter().map(|switch| switch.from))
}

pub(super) fn enters_a_far_room(barn: &Lights) -> bool {
    let walk = barn.witness();
    let walked: HashSet<Pos> = walk.walked.into_iter().collect();
    let is_far =
        |switch: &Switch| barn.size().neighbours(switch.from).all(|room| room != switch.to);
    walk.switches.iter().any(|switch| is_far(switch) && walked.contains(&switch.to))
}

pub(super) fn lights_the_edge(barn: &Lights) -> bool {
    pressed(barn).iter().any(|switch| switch.to.row.max(switch.to.col) + 1 == barn.size().rows)
}

fn enlarged(barn: &Lights) -> Option<Lights> {
    let side = barn.size().rows + 1;
    Lights::new(Size { rows: side, cols: side }, barn.switches().to_vec()).ok()
}
