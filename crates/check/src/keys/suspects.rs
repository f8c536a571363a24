//! Why programs for Keys give wrong answers.

use gridwright_core::Keys;

use super::features::*;
use crate::cause::Cause;
use crate::explain::Direction::{High, Low};
use crate::explain::Proof::{Any, Each, Lopsided};
use crate::explain::Suspect;

// Entrances.
const FLOOR_ENTRANCE: &str = "1/3 3/*.*/*$*/***/0";
const KEY_ENTRANCE: &str = "1/3 3/*m*/*$*/***/0";
const HELD_DOOR_ENTRANCE: &str = "1/3 3/*M*/*$*/***/m";
const LOCKED_ENTRANCE: &str = "1/3 3/*M*/*$*/***/0";
const TWO_ENTRANCES: &str = "1/5 5/*.*.*/*$*$*/*****/*****/*****/0";
const BORDER_DOCUMENT: &str = "1/3 3/*$*/***/***/0";
const CORNER_DOCUMENT: &str = "1/3 3/$**/***/***/0";
const DOCUMENT_BESIDE_ENTRANCE: &str = "1/4 4/*.$*/****/****/****/0";
const OBLONG: &str = "1/3 5/*****/...$*/*****/0";

// A door inside.
const HELD_DOOR: &str = "1/4 4/*.**/*M$*/****/****/m";
const LOCKED_DOOR: &str = "1/4 4/*.**/*M$*/****/****/0";
const KEY_THEN_DOOR: &str = "1/4 4/*.**/*mM*/**$*/****/0";
const FIRST_AND_LAST_LETTERS: &str = "1/5 5/*.***/*aAz*/***Z*/***$*/*****/0";
const BORDER_KEY_THEN_DOOR: &str = "1/4 4/*m**/*M$*/****/****/0";
const DOOR_THEN_KEY: &str = "1/6 6/*.****/*...m*/*M****/*$****/******/******/0";
const DOCUMENT_THEN_KEY: &str = "1/4 4/*.**/*$m*/****/****/0";

// A door on the border.
const BORDER_DOOR_AND_KEY: &str = "1/4 4/*M**/*$**/****/*m**/0";
const BORDER_DOOR_INNER_KEY: &str = "1/5 5/*M*.*/*$*.*/***m*/*****/*****/0";

pub(super) const ALL: &[Suspect<Keys>] = &[
    Suspect {
        cause: Cause {
            id: "keys-swapped-size",
            text: "the height and the width are mixed up",
            advice: "the header, where the height comes first, and each loop's bound",
        },
        fits: |plan| plan.size().rows != plan.size().cols,
        errs: None,
        proof: Any(&[OBLONG]),
        right_on: &[FLOOR_ENTRANCE, TWO_ENTRANCES, KEY_THEN_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-side-missed",
            text: "an entrance is found on some sides of the map, and not on others",
            advice: "the bounds of the border scan or of the margin, and the table of steps",
        },
        fits: |plan| plan.solve() > 0,
        errs: Some(Low),
        proof: Lopsided(FLOOR_ENTRANCE),
        right_on: &["1/3 3/***/*$*/***/0"],
    },
    Suspect {
        cause: Cause {
            id: "keys-only-floor-entrances",
            text: "a key or a document on the border is not taken as an entrance",
            advice: "the border scan, which must treat each cell as a step from outside",
        },
        fits: needs_furnished_entrance,
        errs: Some(Low),
        proof: Each(&[KEY_ENTRANCE, BORDER_DOCUMENT]),
        right_on: &[FLOOR_ENTRANCE],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-document-missed",
            text: "a document on the border is not counted",
            advice: "the cells that the search starts from, which must be counted too",
        },
        fits: has_border_document,
        errs: Some(Low),
        proof: Any(&[BORDER_DOCUMENT, CORNER_DOCUMENT]),
        right_on: &[FLOOR_ENTRANCE],
    },
    Suspect {
        cause: Cause {
            id: "keys-document-counted-again",
            text: "a document is counted again after a key is found",
            advice: "clearing a document once it is counted, if the search restarts",
        },
        fits: finds_key_and_document,
        errs: Some(High),
        proof: Any(&[DOCUMENT_THEN_KEY]),
        right_on: &[FLOOR_ENTRANCE],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-document-twice",
            text: "a document on the border is counted twice",
            advice: "marking an entrance as it is queued, and the corners, which two sides share",
        },
        fits: has_border_document,
        errs: Some(High),
        proof: Any(&[BORDER_DOCUMENT, CORNER_DOCUMENT, DOCUMENT_BESIDE_ENTRANCE]),
        right_on: &[FLOOR_ENTRANCE, TWO_ENTRANCES],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-key-no-entrance",
            text: "a key on the border is not taken as an entrance",
            advice: "the border scan, which must treat each cell as a step from outside",
        },
        fits: needs_furnished_entrance,
        errs: Some(Low),
        proof: Any(&[KEY_ENTRANCE]),
        right_on: &[FLOOR_ENTRANCE, KEY_THEN_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-starting-keys",
            text: "a starting key does not open its doors",
            advice: "how the last line of a case is read, and when it is used",
        },
        fits: starting_key_matters,
        errs: Some(Low),
        proof: Any(&[HELD_DOOR]),
        right_on: &[KEY_THEN_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-door-held",
            text: "a door on the border is not opened by a starting key",
            advice: "the border scan, which must come after the starting keys are read",
        },
        fits: |plan| border_door_opens(plan) && starting_key_matters(plan),
        errs: Some(Low),
        proof: Any(&[HELD_DOOR_ENTRANCE]),
        right_on: &[FLOOR_ENTRANCE, HELD_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-doors-do-not-block",
            text: "a door lets the walker through without its key",
            advice: "the test at a door, and how `0` is read as the starting keys",
        },
        fits: door_stays_locked,
        errs: Some(High),
        proof: Any(&[LOCKED_DOOR]),
        right_on: &[FLOOR_ENTRANCE, KEY_THEN_DOOR, "1/3 3/***/*$*/***/0"],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-door-open",
            text: "a door on the border lets the walker in without its key",
            advice: "the border scan, which must treat each cell as a step from outside",
        },
        fits: border_door_stays_locked,
        errs: Some(High),
        proof: Any(&[LOCKED_ENTRANCE]),
        right_on: &[FLOOR_ENTRANCE, LOCKED_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-one-entrance",
            text: "the walker uses one entrance, and never goes back outside",
            advice: "starting from every entrance, or from a ring of floor round the map",
        },
        fits: |plan| plan.solve() > 0,
        errs: Some(Low),
        proof: Any(&[TWO_ENTRANCES]),
        right_on: &[FLOOR_ENTRANCE, "1/4 4/*.**/*$$*/****/****/0"],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-key-missed",
            text: "a key on the border is not picked up",
            advice: "the cells that the search starts from, whose keys count too",
        },
        fits: border_key_matters,
        errs: Some(Low),
        proof: Any(&[BORDER_KEY_THEN_DOOR]),
        right_on: &[KEY_ENTRANCE, KEY_THEN_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-door-stays-shut",
            text: "a door that is met before its key stays shut",
            advice: "keeping each locked door, and going on from it when its key is found",
        },
        fits: found_key_matters,
        errs: Some(Low),
        proof: Any(&[DOOR_THEN_KEY]),
        right_on: &[KEY_THEN_DOOR],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-door-forgotten",
            text: "a locked door on the border is never tried again",
            advice: "keeping doors on the border with the other waiting doors",
        },
        fits: border_door_opens,
        errs: Some(Low),
        proof: Any(&[BORDER_DOOR_INNER_KEY]),
        right_on: &[TWO_ENTRANCES, DOOR_THEN_KEY],
    },
    Suspect {
        cause: Cause {
            id: "keys-border-key-late",
            text: "a key on the border does not reopen doors that were already met",
            advice: "the border scan, where a key must release its waiting doors too",
        },
        fits: border_key_matters,
        errs: Some(Low),
        proof: Any(&[BORDER_DOOR_AND_KEY]),
        right_on: &[BORDER_KEY_THEN_DOOR, BORDER_DOOR_INNER_KEY],
    },
    Suspect {
        cause: Cause {
            id: "keys-end-of-alphabet",
            text: "the first or the last letter is not taken for a key or a door",
            advice: "`<` against `<=` in the tests for letters, and arrays of 26",
        },
        fits: |plan| plan.grid().cells().iter().any(|cell| b"azAZ".contains(cell)),
        errs: Some(Low),
        proof: Any(&[FIRST_AND_LAST_LETTERS]),
        right_on: &["1/5 5/*.***/*mMn*/***N*/***$*/*****/0"],
    },
];

pub(super) const LEFTOVERS: &[Suspect<Keys>] = &[Suspect {
    cause: Cause {
        id: "keys-keys-left-over",
        text: "keys are left over from the last case",
        advice: "clearing the keys at the start of each case",
    },
    fits: |_| true,
    errs: Some(High),
    proof: Any(&["2/4 4/*.**/*m**/****/****/0/4 4/*.**/*M$*/****/****/0"]),
    right_on: &["2/4 4/*.**/*n**/****/****/0/4 4/*.**/*M$*/****/****/0"],
}];
