//! The Laser package.

use gridwright_core::Laser;

use super::{Package, Spoiled};

impl Package for Laser {
    const TITLE: &'static str = "Laser";
    const ORIGIN: &'static str = "the USACO January 2009 contest (lphone)";
    const UUID: &'static str = "c481c0ef-8431-4560-b965-5d6b849b0e54";
    const STATEMENT: &'static str = include_str!("../../../show/statements/laser.en.md");
    const VALIDATOR: &'static str = include_str!("../../package/laser/validate.cpp");
    const SOLUTION: &'static str = include_str!("../../package/laser/solution.cpp");
    const SPOILED: &'static [Spoiled] = &[
        Spoiled {
            path: "wrong_answer/one_cost_per_cell",
            about: "Wrong: it keeps one cost for each cell, so a tie from another direction is lost.",
            edits: &[
                (
                    "done[r][c][way]) continue;\n        done[r][c][way] = true;",
                    "done[r][c][0] && map[r][c] != 'S') continue;\n        done[r][c][0] = true;",
                ),
                ("if (map[r][c] == '*' || ", "if (map[r][c] == '*') continue;\n        if ("),
            ],
        },
        Spoiled {
            path: "wrong_answer/first_arrival_wins",
            about: "Wrong: with a plain queue, the first arrival is not the one with the fewest mirrors.",
            edits: &[("todo.push_front(", "todo.push_back(")],
        },
        Spoiled {
            path: "wrong_answer/one_first_direction",
            about: "Wrong: the beam always starts upwards, and pays to turn.",
            edits: &[(
                "for (int way = 0; way < 4; way++) todo.push_back({r, c, way, 0});",
                "todo.push_back({r, c, 0, 0});",
            )],
        },
        Spoiled {
            path: "time_limit_exceeded/every_route",
            about: "Too slow: it tries every route that is no worse than the best so far, and ties double them at each fork.",
            edits: &[
                ("bool done[102][102][4];", "int best[102][102][4];\nint answer = 1 << 30;"),
                (
                    "if (map[r][c] == '*' || done[r][c][way]) continue;\n        done[r][c][way] = true;",
                    "int &known = best[r][c][way];\n        if (map[r][c] == '*' || (known && known <= mirrors)) continue;\n        known = mirrors + 1;",
                ),
                (
                    "cout << mirrors << '\\n';\n            return 0;",
                    "answer = min(answer, mirrors);",
                ),
                ("todo.push_back({r + DR[next]", "todo.push_front({r + DR[next]"),
                ("    return 1;", "    cout << answer << '\\n';"),
            ],
        },
    ];
}
