//! `gen`.

use std::num::NonZeroU32;
use std::path::Path;

use anyhow::Result;
use gridwright_gen::{Family, Generate, Options, suite};
use gridwright_parse::{write, write_answers};
use serde_json::json;

use crate::args::{Gen, fresh_seed};
use crate::terminal::{self, BOLD, counted};
use crate::{Status, files};

pub(crate) fn run<P: Generate>(args: &Gen) -> Result<Status> {
    match &args.out {
        _ if args.list => list::<P>(args.json)?,
        Some(folder) if args.suite => write_suite::<P>(folder, args.force)?,
        _ => generate::<P>(args)?,
    }
    Ok(Status::Done)
}

fn list<P: Generate>(json: bool) -> Result<()> {
    let families = Family::<P>::all().iter();
    if json {
        return terminal::print_json(
            &families
                .map(|family| json!({"name": family.name(), "about": family.about()}))
                .collect(),
        );
    }
    let width = families.clone().map(|family| family.name().len()).max().unwrap_or(0);
    let lines = families
        .map(|family| format!("{BOLD}{:width$}{BOLD:#}  {}\n", family.name(), family.about()));
    terminal::print(&lines.collect::<String>())
}

fn write_suite<P: Generate>(folder: &Path, force: bool) -> Result<()> {
    let tests = suite::<P>();
    let all: Vec<_> = tests
        .iter()
        .flat_map(|test| files::pair(folder, &test.name, &test.input, &test.answers))
        .collect();
    files::write_all(&all, force)?;
    terminal::note(format_args!("Wrote {} to {}", counted(tests.len(), "test"), folder.display()));
    Ok(())
}

fn generate<P: Generate>(args: &Gen) -> Result<()> {
    let (family, first) = (Family::<P>::named(&args.family)?, args.seed.unwrap_or_else(fresh_seed));
    let make = |seed: u64| {
        let options = Options::new(seed).beyond_limits(args.beyond_limits);
        family.generate(args.size.map_or(options, |size| options.size(size)))
    };
    let mut cases = make(first)?;
    if args.seed.is_none() {
        terminal::note(format_args!("Seed {first}: repeat this with --seed {first}"));
    }
    let Some(folder) = &args.out else { return terminal::print_plain(write(&cases)?.as_bytes()) };

    let count = args.count.map_or(1, NonZeroU32::get);
    let (bar, size) = (terminal::progress(count.into()), args.size.map(|size| format!("-{size}")));
    for done in 0..count {
        let seed = first.wrapping_add(done.into());
        if done > 0 {
            cases = make(seed)?;
        }
        let name = format!("{}{}-{seed}", family.name(), size.as_deref().unwrap_or_default());
        files::write_all(
            &files::pair(folder, &name, write(&cases)?, write_answers(&cases)),
            args.force,
        )?;
        bar.set_message(format!("{} of {count}", done + 1));
        bar.inc(1);
    }
    drop(bar);
    terminal::note(format_args!(
        "Wrote {} to {}",
        counted(count as usize, "test"),
        folder.display()
    ));
    Ok(())
}
