//! The manual shows what the binary does.

use std::fs;
use std::path::Path;

use crate::place::{BINARY, PROBLEMS, Place, Ran, has, repository};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// Each command of a `console` block, and the lines that it is shown to print.
fn sessions(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => found.push((command, Vec::new())),
            None => found.last_mut().unwrap().1.push(line),
        }
    }
    found
}

/// A line of `…` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

fn check_page(name: &str) -> usize {
    let (place, text) = (Place::new(), page(name));
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    for (command, shown) in sessions(&text) {
        if command.contains(".py") && !has("python3") {
            continue;
        }
        let script =
            format!("exec 2>&1; {}", command.replace("cargo run --release --", "gridwright"));
        let printed = Ran::of(place.start("sh").args(["-c", &script]).env("PATH", &path)).out;
        assert!(matches(&shown, &Vec::from_iter(printed.lines())), "{name}: {command}\n{printed}");
    }
    sessions(&text).len()
}

#[test]
fn the_readme_shows_real_output() {
    assert!(check_page("README.md") >= 4);
}

#[test]
fn the_korean_readme_shows_the_same_commands_and_output() {
    assert_eq!(sessions(&page("README.ko.md")), sessions(&page("README.md")));
}

#[test]
fn the_docs_show_real_output() {
    let names = fs::read_dir(repository().join("docs")).unwrap().map(|it| it.unwrap().file_name());
    let pages =
        names.map(|name| format!("docs/{}", name.display())).filter(|it| it.ends_with(".md"));
    assert!(pages.map(|name| check_page(&name)).sum::<usize>() >= 10);
}

#[test]
fn the_readmes_picture_is_what_show_draws() {
    let drawn = Place::new().run("show keys examples/keys.in --case 1 --svg -").exits(0);
    assert_eq!(page("docs/keys.svg"), drawn);
}

#[test]
fn the_table_of_families_has_each_family_as_it_is_listed() {
    let (place, table) = (Place::new(), page("docs/families.md"));
    for problem in PROBLEMS {
        let families = place.run(&format!("gen {problem} --list --json")).json(0);
        let row = |family: &serde_json::Value| {
            let [name, about] = ["name", "about"].map(|field| family[field].as_str().unwrap());
            format!("| `{name}` | {about} |\n")
        };
        let rows: String = families.as_array().unwrap().iter().map(row).collect();
        assert!(table.contains(&format!("|---|---|\n{rows}\n")), "{rows}");
    }
}
