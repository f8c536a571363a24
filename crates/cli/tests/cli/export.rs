//! `.ci/run` also loads the packages into `verifyproblem`, DMOJ and online-judge-tools.

use std::collections::BTreeSet;
use std::fs;
use std::io::read_to_string;

use walkdir::WalkDir;

use crate::place::{PROBLEMS, Place};

#[test]
fn the_zip_has_the_folders_files_at_its_root_and_the_same_bytes_each_time() {
    let place = Place::new();
    for problem in PROBLEMS {
        let name = format!("{problem}.zip");
        // The second zip would be refused if it differed.
        for out in [problem, &name, &name] {
            place.run(&format!("export {problem} --out {out}")).exits(0);
        }
        let mut zip = zip::ZipArchive::new(fs::File::open(place.path(&name)).unwrap()).unwrap();
        assert!(zip.len() > 100 && zip.by_name("problem.yaml").is_ok());
        for index in 0..zip.len() {
            let file = zip.by_index(index).unwrap();
            let path = format!("{problem}/{}", file.enclosed_name().unwrap().display());
            let text = read_to_string(file).unwrap();
            assert!(text == place.read(&path) && !text.contains('@'), "{path}");
        }
    }
}

#[test]
fn a_test_left_from_another_package_is_pointed_out() {
    let place = Place::new();
    assert!(!place.run("export laser --out laser").err.contains("warning"));
    place.write("laser/data/secret/old.in", "");
    assert!(place.run("export laser --out laser").err.contains("old.in is not part"));
}

#[test]
fn an_edited_package_is_kept_unless_forced() {
    let place = Place::new();
    place.write("laser/problem.yaml", "name: Mine\n");
    place.run("export laser --out laser").refuses("problem.yaml");
    assert_eq!(place.list("laser"), ["problem.yaml"]);
    place.run("export laser --out laser --force").exits(0);
    assert!(place.read("laser/problem.yaml").contains("memory: 256"));
    assert_eq!(place.read("laser/domjudge-problem.ini"), "timelimit = 1\n");
}

#[test]
fn the_statements_are_in_both_languages_and_give_the_packages_own_limit() {
    let place = Place::new();
    place.run("export laser --out laser --lang ko").exits(0);
    assert!(place.read("laser/problem_statement/problem.en.md").contains("Memory limit: 256 MB"));
    for name in ["problem_statement/problem.ko.md", "problem.html"] {
        assert!(place.read(&format!("laser/{name}")).contains("메모리 제한: 256 MB"));
    }
}

#[test]
fn numbered_tests_have_no_gap_and_start_with_the_sample() {
    let place = Place::new();
    let ran = place.run("export laser --format numbered --out Laser-tests");
    assert_eq!(ran.err, "Wrote 106 files to Laser-tests\n");
    assert_eq!(place.read("Laser-tests/1.in"), place.read("examples/laser.in"));
    let inputs = String::from_iter((1..=53).map(|number| format!(" Laser-tests/{number}.in")));
    let answers = (1..=53).map(|number| place.read(&format!("Laser-tests/{number}.out")));
    assert_eq!(place.run(&format!("solve laser {inputs}")).exits(0), String::from_iter(answers));
}

#[test]
fn a_seed_gives_one_secret_suite_in_every_format_and_is_written_nowhere() {
    let place = Place::new();
    let inputs = |words: &str, out: &str| {
        place.run(&format!("{words} --out {out}")).exits(0);
        let mut inputs = BTreeSet::new();
        for file in WalkDir::new(place.path(out)).into_iter().map(|it| it.unwrap().into_path()) {
            let text = fs::read_to_string(&file).unwrap_or_default();
            assert!(!text.contains("738204915562"), "{}", file.display());
            inputs.extend((file.extension() == Some("in".as_ref())).then_some(text));
        }
        inputs
    };
    let secret = inputs("gen lights --suite --seed 738204915562", "suite");
    assert!(secret == inputs("export lights --seed 738204915562", "kattis"));
    assert!(secret == inputs("export lights --seed 738204915562 --format numbered", "numbered"));
    assert!(secret.difference(&inputs("gen lights --suite", "public")).count() > 30);
}
