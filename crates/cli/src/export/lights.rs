//! The Lights package.

use gridwright_core::Lights;

use super::{Package, Spoiled};

impl Package for Lights {
    const TITLE: &'static str = "Lights";
    const ORIGIN: &'static str = "the USACO December 2015 Silver contest (lightson)";
    const UUID: &'static str = "64aa9a5d-9c09-400f-84f1-b0a0a87a936c";
    const STATEMENT: &'static str = include_str!("../../../show/statements/lights.en.md");
    const VALIDATOR: &'static str = include_str!("../../package/lights/validate.cpp");
    const SOLUTION: &'static str = include_str!("../../package/lights/solution.cpp");
    const SPOILED: &'static [Spoiled] = &[
        Spoiled {
            path: "wrong_answer/counts_rooms_walked",
            about: "Wrong: it counts the rooms that are walked, not those that are lit.",
            edits: &[("answer += lit[x][y];", "answer += lit[x][y] && beside[x][y];")],
        },
        Spoiled {
            path: "wrong_answer/never_goes_back",
            about: "Wrong: a room that is lit after the walker has passed it is never entered.",
            edits: &[("if (beside[a][b]) todo.push({a, b});", "")],
        },
        Spoiled {
            path: "wrong_answer/one_switch_a_room",
            about: "Wrong: a room keeps only its last switch.",
            edits: &[("switches[x][y].push_back({a, b});", "switches[x][y] = {{a, b}};")],
        },
        Spoiled {
            path: "time_limit_exceeded/nothing_visited",
            about: "Too slow: rooms are never marked, so the walker goes to and fro for ever.",
            edits: &[
                ("if (beside[a][b]) continue;", ""),
                (
                    "if (lit[a][b]) todo.push({a, b});",
                    "if (lit[a][b] && todo.size() < 100000) todo.push({a, b});",
                ),
            ],
        },
    ];
}
