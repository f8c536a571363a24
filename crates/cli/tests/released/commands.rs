//! Each command, flag, exit code and JSON field.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_gridwright");
const SAFETY: &str = "--max-bytes 1000 --max-cells 100";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("laser.in", "3 2\nC.*\n*.C\n");
        folder.write("keys.in", "1\n3 5\n*Aa**\n*$*$*\n*****\n0\n");
        folder.write("lights.in", "2 1\n1 1 2 2\n");
        folder.write("bad.in", "2 1\r\nC?");
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// What the command prints. Its input is `laser.in`, and the word `SELF` is its own path.
    #[track_caller]
    fn run(&self, code: i32, words: &str) -> String {
        let output = Command::new(BINARY)
            .args(words.split(' ').map(|word| if word == "SELF" { BINARY } else { word }))
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .stdin(fs::File::open(self.0.path().join("laser.in")).unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(code), "{words}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, code: i32, words: &str) -> Value {
        let text = self.run(code, words);
        assert_eq!(text.lines().count(), 1, "{text}");
        serde_json::from_str(&text).unwrap()
    }
}

/// Later releases may add fields.
#[track_caller]
fn assert_has(found: &Value, promised: &Value) {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => {
            promised.iter().for_each(|(name, value)| assert_has(&found[name], value));
        }
        (Value::Array(found), Value::Array(promised)) => {
            assert_eq!(found.len(), promised.len());
            found.iter().zip(promised).for_each(|(found, promised)| assert_has(found, promised));
        }
        _ => assert_eq!(found, promised),
    }
}

#[test]
fn solve_and_validate_work() {
    let folder = Folder::new();
    assert_eq!(folder.run(0, "solve laser"), "2\n");
    assert_eq!(folder.run(0, &format!("solve 6087 - laser.in {SAFETY}")), "2\n2\n");
    assert_eq!(folder.run(0, "solve 9328 keys.in"), "1\n");
    assert_eq!(folder.run(0, "solve 11967 lights.in"), "2\n");
    assert_eq!(folder.run(0, &format!("validate laser laser.in {SAFETY}")), "laser.in: legal\n");
    folder.run(1, "validate laser bad.in");
    for words in ["bad.in", "missing.in", "--max-bytes 5", "--max-cells 5", "--nonesuch"] {
        assert_eq!(folder.run(2, &format!("solve laser {words}")), "");
    }
}

#[test]
fn show_works() {
    let folder = Folder::new();
    let at = |row: u32, col: u32| json!({"row": row, "col": col});
    let mirror = |row: u32| json!({"row": row, "col": 2, "kind": "\\"});
    let beam = [at(1, 1), at(1, 2), at(2, 2), at(2, 3)];
    assert_has(
        &folder.json(0, &format!("show laser --json {SAFETY}")),
        &json!([{"answer": 2, "mirrors": [mirror(1), mirror(2)], "beam": beam}]),
    );
    assert_has(
        &folder.json(0, "show keys keys.in --case 1 --json"),
        &json!([{
            "answer": 1, "documents": [at(2, 2)], "missed": [at(2, 4)],
            "keys": [{"row": 1, "col": 3, "letter": "a"}],
            "doors": [{"row": 1, "col": 2, "letter": "A"}],
        }]),
    );
    assert_has(
        &folder.json(0, "show lights lights.in --json"),
        &json!([{
            "answer": 2, "switches": [{"from": at(1, 1), "to": at(2, 2)}],
            "walked": [at(1, 1)], "out_of_reach": [at(2, 2)],
        }]),
    );

    assert!(folder.run(0, "show laser -").starts_with("2 mirrors\n"));
    folder.write("old.svg", "mine");
    folder.run(2, "show laser --svg old.svg");
    folder.run(0, "show laser --svg old.svg --force");
    assert_eq!(folder.run(0, "show laser --svg -"), folder.read("old.svg"));
}

#[test]
fn gen_works() {
    let folder = Folder::new();
    let forks = "9 3\n**...****\nC..*....C\n**...****\n";
    assert_eq!(folder.run(0, "gen laser forks --seed 1 --size 3x9"), forks);
    assert!(folder.run(0, "gen lights --size 101 --beyond-limits").starts_with("101 "));
    folder.run(2, "gen lights --size 101");

    folder.run(0, "gen laser forks --seed 0 --size 3x9 --count 2 --out . --force");
    assert_eq!([folder.read("forks-3x9-1.in"), folder.read("forks-3x9-1.ans")], [forks, "4\n"]);
    folder.run(0, "gen laser --suite --out suite");
    assert!(fs::read_dir(folder.0.path().join("suite")).unwrap().count() >= 2 * 53);

    assert!(folder.run(0, "gen keys --list").contains("key-chain"));
    let first = &folder.json(0, "gen keys --list --json")[0];
    assert!(first["name"] == "random" && first["about"].is_string());
}

#[test]
fn export_completions_and_help_work() {
    let folder = Folder::new();
    folder.run(0, "export laser --out laser");
    assert!(folder.read("laser/problem.yaml").contains("name: Laser"));
    assert_eq!(folder.read("laser/data/sample/1.ans"), "3\n");
    folder.write("laser.zip", "mine");
    folder.run(2, "export laser --out laser.zip");
    folder.run(0, "export laser --out laser.zip --force");

    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(folder.run(0, &format!("completions {shell}")).contains("stress"));
    }
    assert!(folder.run(0, "--version").starts_with("gridwright 0.2."));
    assert!(folder.run(0, "--help").contains("stress"));
}

#[test]
#[cfg(target_os = "linux")]
fn judge_works() {
    let folder = Folder::new();
    let limits = "--time-limit 9.5 --memory-limit 200 --keep-going";
    let words =
        format!("judge laser --tests laser.in {limits} {SAFETY} --json -- SELF solve laser");
    let passed = folder.json(0, &words);
    let tests = json!([{"name": "laser", "verdict": "AC"}]);
    assert_has(&passed, &json!({"problem": "laser", "verdict": "AC", "tests": tests}));
    assert!(passed["tests"][0]["time_ms"].is_u64() && passed["tests"][0]["memory_kib"].is_u64());

    let failed = folder.json(1, "judge laser --json -- echo 0");
    assert!(failed["verdict"] == "WA" && failed["tests"].as_array().unwrap().len() >= 53);

    folder.write("main.rs", "oops");
    let broken = folder.json(1, "judge laser main.rs --json");
    assert_has(&broken, &json!({"problem": "laser", "verdict": "CE", "tests": []}));
    assert!(broken["compiler_message"].as_str().unwrap().contains("oops"));
    folder.run(2, "judge laser missing.rs");
}

#[test]
#[cfg(target_os = "linux")]
fn stress_works() {
    let folder = Folder::new();
    let options = "--seed 5 --for 0.2 --jobs 2 --time-limit 9.5 --memory-limit 200 --json";
    let passed = folder.json(0, &format!("stress laser {options} -- SELF solve laser"));
    assert_has(&passed, &json!({"problem": "laser", "verdict": "AC", "seed": 5, "failure": null}));
    assert!(passed["runs"].as_u64().unwrap() > 0);

    let failed = folder.json(1, &format!("stress laser {options} --out found --force -- echo 9"));
    let failure = &failed["failure"];
    assert_eq!(failed["verdict"], "WA");
    assert_has(failure, &json!({"expected": "0\n", "output": "9\n", "nondeterministic": false}));
    assert_eq!(failure["input"], folder.read(failure["file"].as_str().unwrap()));
    assert!(failure["family"].is_string() && failure.get("likely_cause").is_some());
    assert!(failure["repeat"].as_str().unwrap().starts_with("gridwright stress laser --seed 5"));

    folder.write("main.rs", "oops");
    let broken = folder.json(1, "stress laser main.rs --json");
    assert_has(&broken, &json!({"verdict": "CE", "runs": 0, "failure": null}));
    assert!(broken["compiler_message"].is_string());
}
