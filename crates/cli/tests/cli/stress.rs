use crate::place::{BINARY, PROBLEMS, Place, Ran, has};

#[test]
fn a_right_program_is_never_blamed_even_with_more_jobs_than_cores() {
    let place = Place::new();
    for problem in PROBLEMS {
        let mut command = place.command(&format!("stress {problem} --for 1 --jobs 16 --json --"));
        let result = Ran::of(command.args([BINARY, "solve", problem])).json(0);
        assert!(result["verdict"] == "AC" && result["failure"].is_null(), "{result}");
    }
    assert_eq!(place.list("tmp"), [""; 0]);
}

#[test]
fn each_wrong_solution_of_a_package_gets_one_tiny_legal_counterexample_at_any_jobs() {
    if !has("g++") {
        return;
    }
    let place = Place::new();
    for problem in PROBLEMS {
        place.run(&format!("export {problem} --out {problem}")).exits(0);
        let folder = format!("{problem}/submissions/wrong_answer");
        for name in place.list(&folder) {
            let source = format!("{folder}/{name}");
            Ran::of(place.start("g++").args(["-std=gnu++17", "-o", "wrong", &source])).exits(0);
            let words = format!("stress {problem} wrong --seed 3 --out found --json --jobs");
            let [one, five] = [1, 5].map(|jobs| place.run(&format!("{words} {jobs}")).json(1));
            assert_eq!(one, five);
            assert_eq!(one["failure"]["cause_id"], cause_of(&name), "{one}");

            let field = |name: &str| one["failure"][name].as_str().unwrap();
            assert!(one["verdict"] == "WA" && field("input").len() <= 48, "{one}");
            assert_eq!(place.read(field("file")), field("input"));
            place.feed(&format!("validate {problem}"), field("input")).exits(0);
            assert_eq!(
                place.feed(&format!("solve {problem}"), field("input")).out,
                field("expected")
            );
        }
    }
}

fn cause_of(name: &str) -> &'static str {
    match name.trim_end_matches(".cpp") {
        "doors_stay_shut" => "keys-door-stays-shut",
        "keys_left_over" => "keys-keys-left-over",
        "no_way_round" => "keys-side-missed",
        "counts_rooms_walked" => "lights-counts-walked",
        "never_goes_back" => "lights-never-goes-back",
        "one_switch_a_room" => "lights-one-switch",
        "first_arrival_wins" => "laser-first-arrival",
        "one_cost_per_cell" => "laser-tie-lost",
        "one_first_direction" => "laser-first-step",
        other => panic!("{other} has no cause"),
    }
}

#[test]
fn a_waiting_list_that_is_never_cleared_is_timed_out() {
    if has("g++") {
        let place = Place::new();
        place.run("export keys --out keys").exits(0);
        let right = place.read("keys/submissions/accepted/solution.cpp");
        place.write("slow.cpp", right.replace("waiting[cell - 'a'].clear();", ""));
        let result = place.run("stress keys slow.cpp --seed 1 --json").json(1);
        assert_eq!(result["failure"]["family"], "doors-then-keys", "{result}");
    }
}

fn stress_script(place: &Place, options: &str, script: &str) -> Ran {
    place.write("it's here.sh", script.replace("SOLVE", &format!("'{BINARY}' solve laser")));
    let mut command = place.command(&format!("stress laser --seed 1 --out found {options} -- sh"));
    Ran::of(command.arg("it's here.sh"))
}

#[test]
fn an_unknown_mistake_gets_no_hint_and_the_printed_command_repeats_it() {
    let place = Place::new();
    let result = stress_script(&place, "--json", "SOLVE | tr 2 3").json(1);
    let failure = &result["failure"];
    assert!(failure["likely_cause"].is_null() && failure["nondeterministic"] == false, "{result}");
    assert_eq!((&failure["expected"], &failure["output"]), (&"2\n".into(), &"3\n".into()));

    let repeat = failure["repeat"].as_str().unwrap().replacen("gridwright", "\"$0\"", 1);
    let again =
        Ran::of(place.start("sh").args(["-c", &repeat.replace("--seed", "--json --seed"), BINARY]));
    assert_eq!(again.json(1)["failure"]["input"], failure["input"]);
}

#[test]
fn a_program_that_answers_differently_each_time_is_reported_as_such() {
    let text = stress_script(&Place::new(), "", "echo $$").exits(1);
    assert!(text.contains("differently from run to run") && !text.contains("Likely"), "{text}");
}

#[test]
fn a_crash_and_a_hang_shrink_with_their_verdicts() {
    for (verdict, seconds, fault) in [("RE", 10.0, "exit 1"), ("TLE", 0.3, "sleep 100")] {
        let script = format!("n=$(SOLVE); [ $n = 0 ] || {fault}; echo $n");
        let options = format!("--json --time-limit {seconds}");
        let result = stress_script(&Place::new(), &options, &script).json(1);
        assert_eq!(result["verdict"], verdict);
        assert!(result["failure"]["input"].as_str().unwrap().len() <= 16, "{result}");
    }
}

#[test]
fn a_compile_error_has_no_failure() {
    if has("python3") {
        let place = Place::new();
        place.write("main.py", "print(");
        let result = place.run("stress keys main.py --json").json(1);
        assert!(result["verdict"] == "CE" && result["failure"].is_null() && result["runs"] == 0);
    }
}
