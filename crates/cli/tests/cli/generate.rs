use crate::place::{PROBLEMS, Place};

#[test]
fn a_picked_seed_is_reported_and_repeats_the_input() {
    let place = Place::new();
    let ran = place.run("gen laser");
    let seed = ran.err.split_whitespace().last().unwrap().to_owned();
    assert_eq!(ran.exits(0), place.run(&format!("gen laser random --seed {seed}")).exits(0));
}

#[test]
fn a_size_is_rows_by_columns_and_is_met_or_refused() {
    let place = Place::new();
    assert!(place.run("gen laser maze --size 5x9").exits(0).starts_with("9 5\n"));
    assert!(place.run("gen lights --size 101 --beyond-limits").exits(0).starts_with("101 "));
    place.run("gen lights --size 101").refuses("--beyond-limits");
    place.run("gen lights --size 3x4").refuses("square sizes from 2x2 to 100x100");
    place.run("gen keys --size 3x").refuses("30x80");
    place.run("gen keys nonesuch").refuses("key-chain");
}

#[test]
fn suites_and_counted_inputs_are_legal_and_come_with_their_answers() {
    let place = Place::new();
    for problem in PROBLEMS {
        place.run(&format!("gen {problem} --suite --out {problem}")).exits(0);
        place.run(&format!("gen {problem} --count 3 --seed 7 --out {problem}")).exits(0);
        let names = place.list(problem);
        assert!(names.len() > 100 && names.contains(&"random-9.ans".into()));
        let stems = names.iter().filter_map(|name| name.strip_suffix(".in"));
        let inputs: String = stems.clone().map(|stem| format!(" {problem}/{stem}.in")).collect();
        let answers: String =
            stems.map(|stem| place.read(&format!("{problem}/{stem}.ans"))).collect();
        place.run(&format!("validate {problem} {inputs}")).exits(0);
        assert_eq!(place.run(&format!("solve {problem} {inputs}")).exits(0), answers);
    }
}

#[test]
fn json_is_only_for_the_list() {
    for words in ["gen laser --json", "gen laser open --seed 1 --json"] {
        Place::new().run(words).refuses("--");
    }
}

#[test]
#[cfg(unix)]
fn an_overwritten_file_keeps_its_mode_and_a_broken_link_is_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let place = Place::new();
    place.write("here/random-1.in", "mine");
    let (private, link) = (place.path("here/random-1.in"), place.path("here/random-2.in"));
    std::fs::set_permissions(&private, PermissionsExt::from_mode(0o600)).unwrap();
    symlink("nowhere", &link).unwrap();
    place.run("gen laser --seed 1 --out here --force").exits(0);
    place.run("gen laser --seed 2 --out here --force").refuses("leads nowhere");
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(link.is_symlink());
}

#[test]
fn a_different_file_is_kept_unless_forced() {
    let (place, words) = (Place::new(), "gen laser --seed 1 --out here");
    place.write("here/random-1.ans", "mine");
    place.run(words).refuses("--force");
    assert_eq!((place.list("here").len(), place.read("here/random-1.ans")), (1, "mine".into()));
    place.run(&format!("{words} --force")).exits(0);
    place.run(words).exits(0);
    assert_eq!(place.list("here"), ["random-1.ans", "random-1.in"]);
    assert_eq!(place.read("here/random-1.ans"), place.run("solve laser here/random-1.in").out);
}
