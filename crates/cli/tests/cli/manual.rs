//! The manual shows what the binary does.

use std::fs;
use std::path::Path;

use crate::place::{BINARY, PROBLEMS, Place, Ran, has, repository};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// A command of a `console` block.
#[derive(Debug, PartialEq)]
struct Shown<'a> {
    command: &'a str,
    /// It is 0, unless the command ends in a comment such as `# exit 1`.
    exit_code: i32,
    lines: Vec<&'a str>,
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let opening = format!("```{language}\n");
    page.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

fn sessions(page: &str) -> Vec<Shown<'_>> {
    let mut found: Vec<Shown<'_>> = Vec::new();
    for line in blocks(page, "console").into_iter().flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => {
                let exit_code =
                    command.split_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
                found.push(Shown { command, exit_code, lines: Vec::new() });
            }
            None => found.last_mut().unwrap().lines.push(line),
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
    for Shown { command, exit_code, lines } in sessions(&text) {
        if command.contains(".py") && !has("python3") {
            continue;
        }
        let script =
            format!("exec 2>&1; {}", command.replace("cargo run --release --", "gridwright"));
        let mut shell = place.start("bash");
        let printed = Ran::of(shell.args(["-o", "pipefail", "-c", &script]).env("PATH", &path))
            .exits(exit_code);
        assert!(matches(&lines, &Vec::from_iter(printed.lines())), "{name}: {command}\n{printed}");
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
fn the_readme_for_crates_io_shows_real_output() {
    assert!(check_page("crates/cli/README.md") >= 2);
}

#[test]
fn the_docs_show_real_output() {
    let names = fs::read_dir(repository().join("docs")).unwrap().map(|it| it.unwrap().file_name());
    let pages =
        names.map(|name| format!("docs/{}", name.display())).filter(|it| it.ends_with(".md"));
    assert!(pages.map(|name| check_page(&name)).sum::<usize>() >= 10);
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut pages = vec![repository().join("README.md"), repository().join("README.ko.md")];
    pages.extend(fs::read_dir(repository().join("docs")).unwrap().map(|it| it.unwrap().path()));
    pages.retain(|path| path.extension() == Some("md".as_ref()));

    for path in pages {
        let text = fs::read_to_string(&path).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            if !wanted.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|it| anchor(it) == wanted), "{}: {link}", path.display());
            }
        }
    }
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

#[test]
fn the_table_of_languages_has_each_language_as_it_is_listed() {
    let row = |language: &gridwright_judge::Language| {
        let extensions =
            String::from_iter(language.extensions.iter().map(|it| format!("`.{it}` ")));
        let tools = language.tools.join("` or `");
        format!(
            "| `{}` | {extensions}| `{tools}` | {} | {} |\n",
            language.id, language.time, language.memory
        )
    };
    let rows: String = gridwright_judge::Language::all().iter().map(row).collect();
    assert!(page("docs/judging.md").contains(&format!("|\n{rows}\n")), "{rows}");
}
