//! `show`.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use gridwright_parse::Reader;
use gridwright_show::text::counted;
use gridwright_show::{Picture, Show};

use crate::status::Status;
use crate::terminal::{self, PALETTE};
use crate::{args, files, input};

pub(crate) fn run<P: Show>(args: &args::Show) -> Result<Status> {
    let to_stdout = args.svg.as_deref() == Some(Path::new("-"));
    ensure!(
        !(to_stdout && args.json),
        "the picture and the JSON cannot both go to standard output"
    );
    let all = input::load::<P>(&args.file, Reader::lenient(), &args.safety)?;
    let chosen = chosen_cases(args, all.len())?;
    let cases = &all[chosen.clone()];

    if args.svg.is_none() && !args.json {
        print_cases(&all, chosen)?;
        return Ok(Status::Done);
    }
    cases.iter().filter_map(P::unsolvable).for_each(terminal::warn);
    if let Some(path) = &args.svg {
        if cases.len() > 1 {
            let count = all.len();
            terminal::warn(format_args!(
                "the picture is of case 1 of {count}; --case picks another"
            ));
        }
        save_svg(&cases[0].picture(), path, args.force)?;
    }
    if args.json {
        terminal::print_json(&Vec::from_iter(cases.iter().map(P::solution)))?;
    }
    Ok(Status::Done)
}

fn chosen_cases(args: &args::Show, count: usize) -> Result<Range<usize>> {
    let Some(number) = args.case else { return Ok(0..count) };
    ensure!(
        (1..=count).contains(&number),
        "there is no case {number}: {} has {}, counted from 1",
        input::name(&args.file),
        counted(count, "case")
    );
    Ok(number - 1..number)
}

fn print_cases<P: Show>(all: &[P], chosen: Range<usize>) -> Result<()> {
    let mut is_abridged = false;
    for index in chosen.clone() {
        let picture = all[index].picture();
        let gap = if index > chosen.start { "\n" } else { "" };
        let label = if all.len() > 1 { format!("Case {}: ", index + 1) } else { String::new() };
        let title = PALETTE.bold(label + picture.title());
        let body = [picture.map_lines(PALETTE), picture.step_lines()].concat().join("\n");
        terminal::print(&format!("{gap}{title}\n\n{body}\n"))?;
        is_abridged |= picture.is_abridged();
    }
    if is_abridged {
        terminal::print("\nThe lists are cut short. --json has them whole.\n")?;
    }
    Ok(())
}

fn save_svg(picture: &Picture, path: &Path, force: bool) -> Result<()> {
    let svg = picture.svg();
    if path == Path::new("-") {
        terminal::print_plain(svg.as_bytes())?;
        return Ok(());
    }

    files::write(path, svg.as_bytes(), force)?;
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
        terminal::warn("the picture is an SVG, whatever its name says");
    }
    terminal::note(format_args!("Wrote {}", path.display()));
    Ok(())
}
