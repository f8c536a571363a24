//! `show`: each problem describes its solution as a [`Picture`], which has two renderers.

#[path = "../../../show/src/keys.rs"]
mod keys;
#[path = "../../../show/src/laser.rs"]
mod laser;
#[path = "../../../show/src/lights.rs"]
mod lights;
#[path = "../../../show/src/picture.rs"]
mod picture;
#[path = "../../../show/src/svg.rs"]
mod svg;
#[path = "../../../show/src/text.rs"]
mod text;

use std::path::Path;

use anyhow::{Result, ensure};
use gridwright_core::Pos;
use gridwright_parse::{Format, Reader};
use picture::Picture;
use serde_json::{Value, json};
pub(crate) use text::lines;

use crate::args::Show;
use crate::terminal::{self, BOLD, counted};
use crate::{Status, files, input};

/// A puzzle whose answer can be shown to be right.
pub(crate) trait Explain: Format {
    fn picture(&self) -> Picture;

    /// The answer and its witness.
    fn json(&self) -> Value;

    /// Why there is no solution to show, if there is none.
    fn unsolvable(&self) -> Option<&'static str> {
        None
    }
}

pub(crate) fn run<P: Explain>(args: &Show) -> Result<Status> {
    let to_stdout = args.svg.as_deref() == Some(Path::new("-"));
    ensure!(
        !(to_stdout && args.json),
        "the picture and the JSON cannot both go to standard output"
    );
    let all = input::load::<P>(&args.file, Reader::lenient(), &args.safety)?;
    let mut cases: Vec<(usize, &P)> = (1..).zip(&all).collect();
    if let Some(wanted) = args.case {
        cases.retain(|&(number, _)| number == wanted);
        let (name, count) = (input::name(&args.file), counted(all.len(), "case"));
        ensure!(!cases.is_empty(), "there is no case {wanted}: {name} has {count}, counted from 1");
    }
    if args.json || args.svg.is_some() {
        cases.iter().filter_map(|(_, case)| case.unsolvable()).for_each(terminal::warn);
    }

    if let Some(path) = &args.svg {
        if cases.len() > 1 {
            terminal::warn(format_args!(
                "the picture is of case 1 of {}; --case picks another",
                all.len()
            ));
        }
        let svg = svg::draw(&cases[0].1.picture());
        if to_stdout {
            terminal::print_plain(svg.as_bytes())?;
        } else {
            files::write_all(&[(path.clone(), svg)], args.force)?;
            if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
                terminal::warn("the picture is an SVG, whatever its name says");
            }
            terminal::note(format_args!("Wrote {}", path.display()));
        }
    }
    if args.json {
        terminal::print_json(&cases.iter().map(|(_, case)| case.json()).collect())?;
    } else if args.svg.is_none() {
        for &(number, case) in &cases {
            let picture = case.picture();
            let gap = if number > cases[0].0 { "\n" } else { "" };
            let label = if all.len() > 1 { format!("Case {number}: ") } else { String::new() };
            let body = [lines(&picture), text::steps(&picture)].concat().join("\n");
            terminal::print(&format!("{gap}{BOLD}{label}{}{BOLD:#}\n\n{body}\n", picture.title))?;
        }
    }
    Ok(Status::Done)
}

/// Positions count from 1 in everything that a user sees.
fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row + 1, pos.col + 1)
}

fn place_json(pos: Pos) -> Value {
    json!({"row": pos.row + 1, "col": pos.col + 1})
}

fn places_json(all: &[Pos]) -> Value {
    all.iter().copied().map(place_json).collect()
}

/// A position, and one more field.
fn labelled_json(pos: Pos, field: &str, label: char) -> Value {
    let mut value = place_json(pos);
    value[field] = label.to_string().into();
    value
}
