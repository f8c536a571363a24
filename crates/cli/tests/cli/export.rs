//! `.ci/run` also checks the packages with `verifyproblem`.

use std::io::read_to_string;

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
        let mut zip =
            zip::ZipArchive::new(std::fs::File::open(place.path(&name)).unwrap()).unwrap();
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
    assert!(place.read("laser/problem.yaml").contains("memory: 128"));
    assert_eq!(place.read("laser/domjudge-problem.ini"), "timelimit = 1\n");
}
