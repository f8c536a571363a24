use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::place::{Place, Ran, has, is_inert};

/// A place with two tests in `two/`, whose answers are their heights less one.
fn place() -> Place {
    let place = Place::new();
    place.write("two/1.in", "2 1\nCC\n");
    place.write("two/2.in", "2 2\nC.\n.C\n");
    place
}

/// `right` must be accepted under an awkward name, and nothing may be written beside it.
fn check_language(tool: &str, extension: &str, right: &str) {
    if !has(tool) {
        return;
    }
    let (place, name) = (place(), format!("-내 풀이 $(touch x);'.{extension}"));
    let judge = |source: &str| {
        place.write(&format!("src/{name}"), source);
        let mut command = place.command("judge laser --tests ../two --json");
        Ran::of(command.arg(format!("./{name}")).current_dir(place.path("src")))
    };
    assert_eq!(judge(right).json(0)["verdict"], "AC");
    let broken = judge(&format!("{right}\n)) oops"));
    assert!(broken.err.contains("oops"), "{broken:?}");
    assert_eq!(broken.json(1)["verdict"], "CE");
    assert_eq!((place.list("src"), place.list("tmp")), (vec![name.clone()], vec![]));

    let mut without_tools = place.command("judge laser");
    Ran::of(without_tools.arg(format!("src/{name}")).env("PATH", "/nowhere")).refuses(tool);
}

#[test]
fn c_is_built_and_run() {
    let source = "#include <stdio.h>\nint main() { int class; scanf(\"%*d %d\", &class); printf(\"%d\", class - 1); }";
    check_language("gcc", "c", source);
}

#[test]
fn cpp_is_built_and_run_with_the_judges_defines_and_stack() {
    let source = "#include <iostream>
        int deep(int n) { volatile char pad[1000] = {}; return n ? deep(n - 1) + pad[9] : 0; }
        int main() { int w, h; std::cin >> w >> h; std::cout << h - ONLINE_JUDGE + deep(50000); }";
    check_language("g++", "cpp", source);
}

#[test]
fn rust_is_built_and_run() {
    let source = r#"fn main() { println!("{}", std::io::stdin().lines().count() - 2); }"#;
    check_language("rustc", "rs", source);
}

#[test]
fn python_is_run_and_may_print_crlf_and_debug_text() {
    let source =
        "import sys\nprint('debug', file=sys.stderr)\nprint(int(input()[2]) - 1, end='\\r\\n')";
    check_language("python3", "py", source);
}

#[test]
fn java_is_built_and_run_as_main() {
    let source = "public class Main { public static void main(String[] words) { // 풀이
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.nextInt(); System.out.println(in.nextInt() - 1); } }";
    check_language("javac", "java", source);
}

#[test]
fn javascript_is_run_and_may_read_dev_stdin() {
    let source = "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[2] - 1);";
    check_language("node", "js", source);
}

fn judge_script(place: &Place, options: &str, script: &str) -> Command {
    let mut command = place.command(&format!("judge laser --tests two {options} -- sh -c"));
    command.arg(script);
    command
}

#[test]
fn each_kind_of_misbehaviour_gets_its_verdict() {
    let place = place();
    for (verdict, seconds, script) in [
        ("WA", 10.0, "echo 7"),
        ("RE", 10.0, "echo 0; exit 3"),
        ("RE", 10.0, "kill -SEGV $$"),
        ("TLE", 0.2, "while :; do :; done"),
        ("TLE", 0.2, "sleep 1000"),
        ("TLE", 0.2, "exec >&- 2>&-; sleep 1000"),
        ("TLE", 0.2, "kill -STOP $$"),
        ("TLE", 0.2, "yes >&2"),
        ("OLE", 10.0, "yes"),
        ("MLE", 10.0, "x=x; while :; do x=$x$x; done"),
    ] {
        let options = format!("--json --time-limit {seconds} --memory-limit 32");
        let result = Ran::of(&mut judge_script(&place, &options, script)).json(1);
        assert_eq!(
            (&result["verdict"], &result["tests"][0]["name"]),
            (&verdict.into(), &"1".into()),
            "{script}"
        );
    }
}

#[test]
fn a_program_need_not_read_its_input_and_is_not_charged_for_the_judges_memory() {
    let place = Place::new();
    place.run("gen laser open --seed 1 --size 4000 --beyond-limits --out big").exits(0);
    let result = place.run("judge laser --tests big --json -- echo 1").json(0);
    assert!(result["tests"][0]["memory_kib"].as_u64().unwrap() < 8000, "{result}");
}

#[test]
fn a_long_message_is_cut_between_lines_and_says_so() {
    let place = place();
    place.write("main.rs", "");
    place.write("two/rustc", "#!/bin/sh\n[ $1 = --version ] || { seq 100000 199999 >&2; exit 1; }");
    Ran::of(place.start("chmod").args(["+x", "two/rustc"])).exits(0);
    let path = format!("{}:/usr/bin:/bin", place.path("two").display());
    let result = Ran::of(place.command("judge laser main.rs --json").env("PATH", path)).json(1);
    let lines = result["compiler_message"].as_str().unwrap().lines();
    assert_eq!(lines.filter(|line| line.len() != 6).collect::<Vec<_>>(), ["…"]);
}

#[test]
fn output_is_shown_shortened_and_escaped() {
    let script = r"printf '\033]0;title\007'; seq 100000; printf '\033[2J' >&2";
    let text = Ran::of(&mut judge_script(&place(), "", script)).exits(1);
    assert!(is_inert(&text) && text.len() < 2000 && text.contains(r"\u{1b}]0;title"), "{text}");
}

/// Starts a child in a session of its own, which leaves its number in `pid`, and then waits.
const LEAVES_A_CHILD: &str =
    "(setsid sh -c 'echo $$ > new; mv new pid; exec sleep 999' &); sleep 999";

fn wait_until(done: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| done()), "it did not happen in a minute");
}

fn child_is_gone(place: &Place) -> bool {
    !Path::new("/proc").join(place.read("pid").trim()).exists()
}

#[test]
fn no_child_outlives_a_time_out() {
    let place = place();
    Ran::of(&mut judge_script(&place, "--time-limit 0.3", LEAVES_A_CHILD)).exits(1);
    assert!(child_is_gone(&place));
}

#[test]
fn no_child_outlives_the_judge_however_that_ends() {
    for signal in ["INT", "TERM", "KILL"] {
        let place = place();
        let mut judge = judge_script(&place, "--time-limit 900", LEAVES_A_CHILD).spawn().unwrap();
        wait_until(|| place.path("pid").exists());
        Ran::of(place.start("sh").arg("-c").arg(format!("kill -{signal} {}", judge.id()))).exits(0);
        assert_eq!(judge.wait().unwrap().code(), None);
        if signal == "KILL" {
            wait_until(|| child_is_gone(&place));
        } else {
            assert!(child_is_gone(&place) && place.list("tmp").is_empty(), "{signal}");
        }
    }
}

#[test]
fn a_folder_of_tests_may_have_any_answer_files_and_any_line_ends() {
    let place = place();
    place.write("two/2.out", "\u{feff}1\r\n");
    place.write("two/10.in", "2 2\r\nC.\r\n.C");
    place.write("two/more/1.in", "2 1\nCC\n");
    place.write("two/more/1.ans", "5\n");
    let ran = Ran::of(&mut judge_script(&place, "--json", "read w h; echo $((h - 1))"));
    assert!(ran.err.contains("1.ans is used, but"), "{ran:?}");
    let result = ran.json(1);
    let row = |test: &Value| format!("{} {}", test["name"], test["verdict"]).replace('"', "");
    let rows: Vec<_> = result["tests"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(rows, ["1 AC", "2 AC", "10 AC", "more/1 WA"]);
}

#[test]
fn one_file_can_be_the_tests_and_its_failing_case_is_shown_whole() {
    let text = Place::new().run("judge keys --tests examples/keys.in -- echo 3 1 9").exits(1);
    assert!(
        text.contains("Case 3 of 3") && text.contains("SQPML") && !text.contains('…'),
        "{text}"
    );
}

#[test]
fn what_cannot_be_run_is_refused_and_not_blamed() {
    let place = place();
    place.run("judge laser missing.cpp").refuses("missing.cpp");
    place.run("judge laser examples/laser.in").refuses("after `--`");
    place.run("judge laser -- no-such-command").refuses("no-such-command");
    place.run("judge laser --tests tmp -- true").refuses("no .in files");
}

#[test]
fn a_broken_toolchain_is_not_a_compile_error() {
    let place = place();
    place.write("main.rs", "fn main() {}");
    std::os::unix::fs::symlink("/bin/false", place.path("two/rustc")).unwrap();
    Ran::of(place.command("judge laser main.rs").env("PATH", place.path("two")))
        .refuses("rustc does not work");
}

#[test]
fn a_language_gets_its_bonus_unless_a_limit_is_given() {
    if has("python3") {
        let (place, words) = (place(), "judge laser examples/laser_right.py --tests two");
        assert!(place.run(words).exits(0).contains("(Python, 5 s, 288 MB)"));
        let given = place.run(&format!("{words} --time-limit 4 --memory-limit 100"));
        assert!(given.exits(0).contains("(Python, 4 s, 100 MB)"));
    }
}
