//! The Keys package.

use gridwright_core::Keys;

use super::{Package, Spoiled};

impl Package for Keys {
    const TITLE: &'static str = "Keys";
    const ORIGIN: &'static str = "the preliminaries of BAPC 2013 (problem K)";
    const UUID: &'static str = "178b7c79-4cd7-4f8c-b1f1-1e630fdc7957";
    const STATEMENT: &'static str = include_str!("../../../show/statements/keys.en.md");
    const VALIDATOR: &'static str = include_str!("../../package/keys/validate.cpp");
    const SOLUTION: &'static str = include_str!("../../package/keys/solution.cpp");
    const SPOILED: &'static [Spoiled] = &[
        Spoiled {
            path: "wrong_answer/doors_stay_shut",
            about: "Wrong: a door that is met before its key is never tried again.",
            edits: &[("for (auto door : waiting[cell - 'a']) todo.push(door);", "")],
        },
        Spoiled {
            path: "wrong_answer/keys_left_over",
            about: "Wrong: the keys of one case are still held in the next.",
            edits: &[("bool held[26] = {};", "static bool held[26];")],
        },
        Spoiled {
            path: "wrong_answer/no_way_round",
            about: "Wrong: the walker cannot go along the bottom of the plan.",
            edits: &[("r > h + 1", "r > h")],
        },
        Spoiled {
            path: "time_limit_exceeded/restart_at_every_key",
            about: "Too slow: the search starts again at every key, even one that is already held.",
            edits: &[
                (
                    "for (auto door : waiting[cell - 'a']) todo.push(door);",
                    "plan[r][c] = '.';\n                seen.assign(h + 2, vector<bool>(w + 2));\n                todo = {};\n                todo.push({0, 0});\n                break;",
                ),
                (
                    "if (cell == '$') documents++;",
                    "if (cell == '$') documents++, plan[r][c] = '.';",
                ),
            ],
        },
    ];
}
