//! Why programs for Laser give wrong answers.

use gridwright_core::Laser;

use super::features::{beams_meet, corridor, has_a_choice, is_oblong};
use crate::cause::Cause;
use crate::explain::Direction::{High, Low};
use crate::explain::Proof::{Any, Confined, Gross, Lopsided};
use crate::explain::Suspect;

// One corridor.
const STRAIGHT: &str = "5 5/*****/*****/*C.C*/*****/*****";
const ALONG_THE_EDGE: &str = "3 3/C.C/***/***";
const SIDE_BY_SIDE: &str = "4 4/****/*CC*/****/****";
const OBLONG: &str = "6 3/******/*C..C*/******";
const ONE_TURN: &str = "3 3/C../**./**C";
const U_TURN: &str = "5 5/*****/*C*C*/*.*.*/*...*/*****";
/// It has all eight turns, and leaves both terminals the same way.
const ALL_TURNS: &str =
    "9 9/*********/***C*...*/***.*.*.*/***...*.*/*******.*/*C*...*.*/*.*.*.*.*/*...*...*/*********";
const TURN_AT_EACH_END: &str = "3 3/C.*/*.C/***";

// Two corridors that meet only at the terminals.
const LONGER_IS_BETTER: &str = "6 6/....../.****./C.***./*..**./**...C/******";
const SHORTER_IS_BETTER: &str = "4 4/C..C/.**./..*./*...";
const SHORTER_HAS_A_MIRROR: &str = "5 5/C..**/.*.**/.*C../.***./.....";

pub(super) const ALL: &[Suspect<Laser>] = &[
    Suspect {
        cause: Cause {
            id: "laser-tie-lost",
            text: "where two beams reach a cell from different directions it keeps only one, so a tie is lost",
            advice: "a cost or a mark for each cell and direction, and not one for the cell",
        },
        fits: beams_meet,
        errs: Some(High),
        proof: Confined(corridor),
        right_on: &[ONE_TURN, SHORTER_IS_BETTER, LONGER_IS_BETTER],
    },
    Suspect {
        cause: Cause {
            id: "laser-swapped-size",
            text: "the width and the height are swapped",
            advice: "the header, where the width comes first, and each loop's bound",
        },
        fits: is_oblong,
        errs: None,
        proof: Any(&[OBLONG]),
        right_on: &[STRAIGHT, ONE_TURN],
    },
    Suspect {
        cause: Cause {
            id: "laser-edge",
            text: "the beam cannot run along an edge of the map",
            advice: "the bounds test, at the first and the last row and column",
        },
        fits: |_| true,
        errs: None,
        proof: Any(&[ALONG_THE_EDGE]),
        right_on: &[STRAIGHT, ALL_TURNS],
    },
    Suspect {
        cause: Cause {
            id: "laser-first-arrival",
            text: "the first arrival wins, though a longer route has fewer mirrors",
            advice: "the queue, which must give out the fewest mirrors first, or let a cheaper arrival in",
        },
        fits: |_| true,
        errs: Some(High),
        proof: Gross { scene: LONGER_IS_BETTER, but_not: &[SHORTER_IS_BETTER, U_TURN, ALL_TURNS] },
        right_on: &[],
    },
    Suspect {
        cause: Cause {
            id: "laser-first-step",
            text: "the beam cannot leave its terminal in every direction for free",
            advice: "the states that the search starts with, and the table of steps",
        },
        fits: |_| true,
        errs: Some(High),
        proof: Lopsided(ALL_TURNS),
        right_on: &[],
    },
    Suspect {
        cause: Cause {
            id: "laser-side-by-side",
            text: "terminals that are side by side are a special case that it gets wrong",
            advice: "whether the first step can already be the goal",
        },
        fits: |map| map.witness().is_some_and(|witness| witness.beam.len() == 2),
        errs: None,
        proof: Any(&[SIDE_BY_SIDE]),
        right_on: &[STRAIGHT, ONE_TURN],
    },
    Suspect {
        cause: Cause {
            id: "laser-turn-missing",
            text: "some turns are never taken, or cost more than one mirror",
            advice: "how a turn is worked out from a direction, against the order of the table of steps",
        },
        fits: |map| map.solve() > Some(0),
        errs: Some(High),
        proof: Lopsided(U_TURN),
        right_on: &[STRAIGHT],
    },
    Suspect {
        cause: Cause {
            id: "laser-turn-not-counted",
            text: "some turns are not counted",
            advice: "the test for a turn, and the first and the last step",
        },
        fits: |map| map.solve() > Some(0),
        errs: Some(Low),
        proof: Any(&[ONE_TURN, "2 2/C./*C"]),
        right_on: &[STRAIGHT, "4 4/C.../***./***./C..."],
    },
    Suspect {
        cause: Cause {
            id: "laser-not-the-best",
            text: "of the routes that reach the terminal, it does not keep the one with the fewest mirrors",
            advice: "the best answer's first value, and whether a later arrival overwrites it",
        },
        fits: has_a_choice,
        errs: Some(High),
        proof: Any(&[SHORTER_IS_BETTER, SHORTER_HAS_A_MIRROR]),
        right_on: &[ALONG_THE_EDGE, ONE_TURN, U_TURN],
    },
    Suspect {
        cause: Cause {
            id: "laser-beams-mixed",
            text: "where two beams reach a cell, it joins the cost of one to the direction of the other",
            advice: "keeping the cost with the direction, in the queue or in a table of both",
        },
        fits: has_a_choice,
        errs: Some(Low),
        proof: Confined(corridor),
        right_on: &[ONE_TURN, TURN_AT_EACH_END, U_TURN, LONGER_IS_BETTER],
    },
];
