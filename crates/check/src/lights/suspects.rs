//! Why programs for Lights give wrong answers. But for one, the scenes keep off the last row and
//! column, so that a slip there cannot pass for another cause.

use gridwright_core::Lights;

use super::features::*;
use crate::cause::Cause;
use crate::explain::Direction::{High, Low};
use crate::explain::Proof::Any;
use crate::explain::Suspect;

// Every lit room is walked.
const ONE_STEP: &str = "5 1/1 1 1 2";
const CHAIN: &str = "5 3/1 1 1 2/1 2 1 3/1 3 1 4";
const CHAIN_TO_THE_EDGE: &str = "3 3/1 1 1 2/1 2 1 3/1 3 2 3";
const TWO_SWITCHES: &str = "5 2/1 1 1 2/1 1 2 1";
const SAME_SWITCH_TWICE: &str = "5 2/1 1 1 2/1 1 1 2";
const LIT_FROM_TWO_ROOMS: &str = "5 3/1 1 1 2/1 1 1 3/1 2 1 3";
const START_LIT_AGAIN: &str = "5 2/1 1 1 2/1 2 1 1";
const LIT_BEHIND: &str = "5 4/1 1 1 2/1 2 1 3/1 3 2 1/2 1 3 1";
const LIT_AHEAD: &str = "5 4/1 1 1 4/1 1 1 2/1 2 1 3/1 4 2 4";

// Some lit rooms are out of reach.
const OUT_OF_REACH: &str = "5 1/1 1 3 3";
const TRAP: &str = "5 2/1 1 3 3/3 3 1 4";
const TRAP_BESIDE_A_LIT_ROOM: &str = "5 4/1 1 3 3/1 1 3 4/3 3 1 4/3 4 4 1";
const TRAP_ON_A_DIAGONAL: &str = "5 2/1 1 2 2/2 2 4 4";

pub(super) const ALL: &[Suspect<Lights>] = &[
    Suspect {
        cause: Cause {
            id: "lights-counts-walked",
            text: "it counts the rooms walked, but the answer is the rooms lit",
            advice: "counting a room when it is lit, whether or not it is entered",
        },
        fits: has_room_out_of_reach,
        errs: Some(Low),
        proof: Any(&[OUT_OF_REACH]),
        right_on: &[ONE_STEP],
    },
    Suspect {
        cause: Cause {
            id: "lights-no-walking",
            text: "it presses the switches of a lit room without walking to it",
            advice: "entering a lit room only from a neighbour that was entered",
        },
        fits: |barn| pressed(barn).len() < barn.switches().len(),
        errs: Some(High),
        proof: Any(&[TRAP]),
        right_on: &[OUT_OF_REACH],
    },
    Suspect {
        cause: Cause {
            id: "lights-lit-for-reachable",
            text: "a room beside a lit room is taken to be reachable, though that one is not",
            advice: "the test of a room's neighbours, which must be visited and not just lit",
        },
        fits: has_a_trap,
        errs: Some(High),
        proof: Any(&[TRAP_BESIDE_A_LIT_ROOM]),
        right_on: &[TRAP, "5 2/1 1 3 3/1 1 3 4", LIT_AHEAD],
    },
    Suspect {
        cause: Cause {
            id: "lights-diagonal-step",
            text: "the walker steps between rooms that share only a corner",
            advice: "the table of steps",
        },
        fits: has_a_trap,
        errs: Some(High),
        proof: Any(&[TRAP_ON_A_DIAGONAL]),
        right_on: &[TRAP, "5 1/1 1 2 2"],
    },
    Suspect {
        cause: Cause {
            id: "lights-counts-switches",
            text: "a room is counted once for each switch that lights it",
            advice: "counting a room only if it was dark",
        },
        fits: |barn| lights_a_room_twice(barn) || relights_the_start(barn),
        errs: Some(High),
        proof: Any(&[SAME_SWITCH_TWICE, LIT_FROM_TWO_ROOMS]),
        right_on: &[ONE_STEP, TWO_SWITCHES],
    },
    Suspect {
        cause: Cause {
            id: "lights-start-twice",
            text: "room (1, 1) is counted again when a switch lights it",
            advice: "marking (1, 1) as lit before the search",
        },
        fits: relights_the_start,
        errs: Some(High),
        proof: Any(&[START_LIT_AGAIN, "5 1/1 1 1 1"]),
        right_on: &[ONE_STEP, SAME_SWITCH_TWICE],
    },
    Suspect {
        cause: Cause {
            id: "lights-one-switch",
            text: "only one of a room's switches takes effect",
            advice: "keeping a list of switches for each room, and pressing them all",
        },
        fits: has_a_panel,
        errs: Some(Low),
        proof: Any(&[TWO_SWITCHES]),
        right_on: &[CHAIN],
    },
    Suspect {
        cause: Cause {
            id: "lights-last-line",
            text: "the last row or column of the barn is left out",
            advice: "the bounds, as rooms count from 1 to N",
        },
        fits: lights_the_edge,
        errs: None,
        proof: Any(&[CHAIN_TO_THE_EDGE]),
        right_on: &["5 3/1 1 1 2/1 2 1 3/1 3 2 3"],
    },
    Suspect {
        cause: Cause {
            id: "lights-never-goes-back",
            text: "the walker never goes back to a room that is lit after she passed it",
            advice: "queueing a newly lit room if a neighbour of it was visited",
        },
        fits: enters_a_far_room,
        errs: Some(Low),
        proof: Any(&[LIT_BEHIND]),
        right_on: &[CHAIN, "5 3/1 1 1 2/1 2 1 3/1 3 2 1"],
    },
    Suspect {
        cause: Cause {
            id: "lights-lit-too-early",
            text: "a room that is lit before the walker is beside it is never entered",
            advice: "stepping into lit neighbours, as well as into newly lit rooms",
        },
        fits: enters_a_far_room,
        errs: Some(Low),
        proof: Any(&[LIT_AHEAD]),
        right_on: &[CHAIN, TWO_SWITCHES, OUT_OF_REACH],
    },
];
