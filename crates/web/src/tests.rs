//! The binding as the page calls it, with closures in the place of programs.

use std::collections::HashSet;

use gridwright_core::{Laser, Lights};
use gridwright_parse::{read, write_answers};
use serde_json::{Value, json};

fn call(problem: &str, call: Value) -> Value {
    let request = json!({ "problem": problem, "call": call }).to_string();
    let mut reply: Value = serde_json::from_str(&crate::respond(request.as_bytes())).unwrap();
    let name = call.as_object().unwrap().keys().next().unwrap();
    reply[name].take()
}

fn edited(problem: &str, map: &str, edit: Value) -> Value {
    call(problem, json!({ "edit": { "map": map, "edit": edit } }))
}

/// The first turn of a trial of Laser, in a browser twice as slow as native code.
fn start(goal: &str, runtime: &str, millis: u32) -> Value {
    let settings = json!({ "goal": goal, "runtime": runtime, "slowness": 2, "seed": 1, "searchMillis": millis });
    call("laser", json!({ "start": settings }))
}

/// The last report of a search for a failure. `program` changes a right run.
fn trial(program: impl Fn(&Laser, &mut Value)) -> Value {
    reports("failure", 200, program).pop().unwrap()
}

/// Each report of a trial, with any early one first. A run takes a millisecond on the wall.
fn reports(goal: &str, millis: u32, program: impl Fn(&Laser, &mut Value)) -> Vec<Value> {
    let mut turn = start(goal, "wasi", millis);
    let mut reports = Vec::new();
    for now in 1.. {
        let Some(input) = turn["run"]["input"].as_str() else { break };
        reports.extend(Some(turn["run"]["earlyReport"].clone()).filter(Value::is_object));
        let maps: Vec<Laser> = read(input.as_bytes()).unwrap();
        let mut seen = json!({
            "end": { "exited": 0 }, "millis": 1, "memoryBytes": 0, "nowMillis": now,
            "output": write_answers(&maps), "errors": "",
        });
        program(&maps[0], &mut seen);
        turn = call("laser", json!({ "resume": seen }));
    }
    reports.push(turn["done"].take());
    reports
}

fn is_full_size(map: &Laser) -> bool {
    map.size().cells() == 10_000
}

#[test]
fn a_wrong_program_is_shrunk_and_explained_in_both_languages() {
    let report = trial(|map, seen| seen["output"] = json!(map.solve().unwrap().min(1).to_string()));
    let failure = &report["failure"];
    assert_eq!(failure["expected"]["en"], "2");
    assert_eq!(failure["run"]["output"]["en"], "1");
    assert!(failure["input"]["whole"].as_str().unwrap().len() <= 16);
    assert_eq!(failure["sentences"]["ko"]["verdict"], "틀렸습니다");
}

#[test]
fn the_search_goes_on_past_what_the_browser_cannot_decide() {
    let overflow = |map: &Laser, seen: &mut Value| {
        if is_full_size(map) {
            seen["end"] = json!({ "undecided": "stack" });
            seen["output"] = json!("");
        }
    };
    let report = trial(overflow);
    assert_eq!(report["failure"], Value::Null);
    assert!(report["undecided"]["stack"].as_u64() > Some(20));
    assert!(report["runs"].as_u64() > Some(150));
}

#[test]
fn time_is_scaled_and_a_run_within_the_margin_is_undecided() {
    let taking = |millis: u32| {
        trial(|map, seen| seen["millis"] = json!(if is_full_size(map) { millis } else { 1 }))
    };
    let near = taking(1900);
    assert_eq!((&near["undecided"], &near["isNearLimit"]), (&json!({}), &json!(true)));

    let over = taking(7900);
    assert!(over["failure"].is_null() && over["undecided"]["time"].is_u64());
    assert_eq!(taking(8100)["failure"]["run"]["verdict"], "TLE");
}

#[test]
fn python_has_a_narrower_margin_than_c() {
    let max_millis = |runtime: &str| start("failure", runtime, 200)["run"]["maxMillis"].take();
    // The judge gives Python 5 s, and C 1 s.
    assert_eq!(max_millis("python"), 15_000.0);
    assert_eq!(max_millis("wasi"), 8_000.0);
}

#[test]
fn a_time_out_is_reported_before_it_is_explained() {
    let spins = |_: &Laser, seen: &mut Value| {
        seen["end"] = json!("timedOut");
        seen["millis"] = json!(60_000);
    };
    let [early, last] = &reports("failure", 200, spins)[..] else { panic!("two reports") };
    assert_eq!((&early["failure"]["run"]["verdict"], &early["runs"]), (&json!("TLE"), &json!(1)));
    assert_eq!(early["failure"]["causeId"], Value::Null);
    assert_eq!(last["failure"]["causeId"], "never-ends");
}

#[test]
fn fresh_inputs_are_tried_even_if_the_suite_took_all_the_time() {
    let suite_end = gridwright_check::host::Search::suite_end::<Laser>();
    assert!(suite_end > 20);
    let report = &reports("failure", 20, |_, _| ())[0];
    assert_eq!(report["runs"], suite_end + 10);
}

#[test]
fn the_slowest_input_is_found_and_is_blamed_only_past_the_margin() {
    let slowest = |millis_per_mirror: f64| {
        let program = |map: &Laser, seen: &mut Value| {
            let is_square = map.size().rows == map.size().cols;
            let mirrors = if is_square { map.solve().unwrap().min(1000) } else { 0 };
            seen["millis"] = json!(millis_per_mirror * f64::from(mirrors));
        };
        reports("slowest", 100, program).remove(0)["slowest"].take()
    };
    let quick = slowest(0.01);
    assert_eq!((&quick["verdict"], &quick["timing"]["millis"]), (&json!("AC"), &json!(5)));
    let maps: Vec<Laser> = read(quick["input"].as_str().unwrap().as_bytes()).unwrap();
    assert!(maps[0].solve() >= Some(1000));
    assert_eq!(slowest(7.5)["verdict"], "?");
    assert_eq!(slowest(9.0)["verdict"], "TLE");
}

#[test]
fn a_korean_report_words_the_ending_and_the_gap_in_korean() {
    let report = trial(|_, seen| {
        seen["end"] = json!({ "exited": 3 });
        seen["output"] = json!("1\n".repeat(30));
    });
    let run = &report["failure"]["run"];
    assert_eq!(run["ending"]["ko"], "종료 코드 3");
    assert!(run["output"]["ko"].as_str().unwrap().contains("6줄 생략"));
}

#[test]
fn memory_counts_against_a_program_only_when_it_is_refused() {
    let over = trial(|_, seen| seen["memoryBytes"] = json!(200 << 20));
    assert_eq!(over["undecided"]["memory"], over["runs"]);

    let refused = trial(|_, seen| seen["end"] = json!("outOfMemory"));
    assert_eq!(refused["failure"]["run"]["verdict"], "MLE");
}

#[test]
fn terminals_survive_painting_and_resizing() {
    let map = "3 2\n..C\n..C\n";
    let walls = json!({ "paint": { "cells": [1, 2, 3], "glyph": "*" } });
    assert_eq!(edited("laser", map, walls), "3 2\n.*C\n*.C\n");

    let resized = |rows, cols| json!({ "resize": { "rows": rows, "cols": cols } });
    assert_eq!(edited("laser", map, resized(1, 3)), "3 1\n.CC\n");
    for refused in [resized(1, 1), resized(0, 5), resized(2, 201)] {
        assert_eq!(edited("laser", map, refused), map);
    }
}

#[test]
fn a_barn_may_lose_every_switch() {
    let empty = edited("lights", "2 1\n1 1 2 2\n", json!({ "removeSwitch": { "index": 0 } }));
    assert_eq!(call("lights", json!({ "scene": { "map": empty } }))["answer"], 1);
    assert_eq!(call("lights", json!({ "write": { "maps": [empty] } }))["illegal"]["kind"], "Range");
}

#[test]
fn a_key_comes_before_its_door_in_the_steps() {
    let scene = call("keys", json!({ "scene": { "map": "1\n3 4\n****\n*$Aa\n****\n0\n" } }));
    assert_eq!(scene["trail"], json!([7, 6, 5]));
    assert_eq!(scene["steps"], json!([{ "after": 0 }, { "after": 1 }, { "after": 2 }]));
}

#[test]
fn a_paste_is_read_leniently_and_a_fault_has_its_line() {
    let pasted = |text: &str| call("laser", json!({ "read": { "text": text } }));
    assert_eq!(pasted("2 1\r\nC C")["read"]["maps"], json!(["2 1\nCC\n"]));
    assert_eq!(pasted("2 2\nC.\n?C\n")["fault"]["line"], 3);
    assert_eq!(pasted(&format!("201 1\nCC{}\n", ".".repeat(199))), "tooLarge");
}

#[test]
fn only_a_door_that_the_walker_gets_to_stays_shut() {
    let scene = call("keys", json!({ "scene": { "map": "1\n3 5\n*****\n.AB$*\n*****\n0\n" } }));
    assert_eq!(scene["shut"], json!([6]));
}

#[test]
fn a_long_walk_is_counted_in_stretches_and_winds_to_any_step() {
    let options = json!({ "family": "far-apart", "seed": "1", "rows": 40, "cols": 40 });
    let map = call("lights", json!({ "generate": options }))["maps"][0].take();
    let barn: Lights = read(map.as_str().unwrap().as_bytes()).unwrap().remove(0);
    let rooms: Vec<usize> = barn.walk().map(|room| barn.size().index(room)).collect();
    let moment = |step: usize| call("lights", json!({ "walk": { "step": step } }));

    let first = call("lights", json!({ "startWalk": { "map": map } }));
    assert_eq!((&first["tail"], &first["isCounted"]), (&json!([]), &json!(false)));
    while moment(0)["isCounted"] == false {}
    assert_eq!(moment(usize::MAX)["step"], rooms.len());

    for step in [rooms.len(), 1, 24, 25, 32_536, 32_792, 50_001, 2, rooms.len() - 1] {
        let walked = &rooms[..step];
        let mut seen = HashSet::new();
        let entered: Vec<_> = walked.iter().filter(|&room| seen.insert(room)).collect();
        let (latest, earlier) = walked.split_last().unwrap();

        let shown = moment(step);
        assert_eq!(shown["tail"], json!(walked[step.saturating_sub(24)..]));
        assert_eq!(shown["entered"], json!(entered));
        assert_eq!(shown["isFirstVisit"], !earlier.contains(latest));
    }
}
