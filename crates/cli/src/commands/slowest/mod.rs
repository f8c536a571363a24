//! `slowest`.

mod report;

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail};
use gridwright_check::Problem;
use gridwright_check::host::{Hunt, Hunted, Measure, Slowest};
use gridwright_gen::Test;
use gridwright_judge::{Failure, Program, Progress, Verdict};
use gridwright_show::Picture;
use report::{ResultJson, Saved};

use crate::args::{self, Subject, fresh_seed};
use crate::counterexample::{self, Counterexample};
use crate::status::Status;
use crate::terminal::{self, PALETTE};
use crate::{files, repeat, subject};

pub(crate) fn run<P: Problem>(args: &args::Slowest) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let blank = || ResultJson::new(P::NAME, Verdict::CompileError, seed);
    let Some(program) = subject::build::<P>(&args.subject, blank())? else {
        return Ok(Status::CheckFailed);
    };

    match hunt::<P>(args, seed, &program)? {
        Hunted::Slowest(slowest) => report_slowest::<P>(&slowest, &args.subject, &program, blank()),
        Hunted::Failed { runs, failure } => {
            report_failure::<P>(&failure, args, &program, ResultJson { runs, ..blank() })
        }
        Hunted::NoCount => {
            bail!("--counter needs a number on standard error, and the program printed none there")
        }
    }
}

fn hunt<P: Problem>(args: &args::Slowest, seed: u64, program: &Program<'_>) -> Result<Hunted> {
    let bar = terminal::progress(args.duration.as_millis() as u64);
    bar.set_message("running the suite");
    let started = Instant::now();
    let progress = |progress: Progress| {
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(subject::activity(progress));
    };
    let measure = if args.counter { Measure::Counter } else { Measure::Time };
    Ok(program.hunt(Hunt::<P>::new(seed, measure), args.duration, args.jobs, &progress)?)
}

/// The report is printed even if the input could not be saved.
fn report_slowest<P: Problem>(
    slowest: &Slowest,
    subject: &Subject,
    program: &Program<'_>,
    json: ResultJson<'_>,
) -> Result<Status> {
    let saved = save::<P>(&slowest.worst.test, subject);
    if subject.json {
        terminal::print_json(&json.with_slowest(slowest, program.limits(), saved.as_ref().ok()))?;
    } else {
        let small = slowest.growth.first().map(|growth| picture::<P>(&growth.input.test));
        let text = report::text(slowest, json.seed, program, small, saved.as_ref().ok());
        terminal::print(&text)?;
    }
    saved?;
    Ok(if slowest.verdict == Verdict::Accepted { Status::Done } else { Status::CheckFailed })
}

fn save<P: Problem>(test: &Test, subject: &Subject) -> Result<Saved> {
    let file = counterexample::save::<P>(test, &counterexample::folder(subject)?, subject.force)?;
    let svg = Path::new(&file).with_extension("svg");
    files::write(&svg, picture::<P>(test).svg().as_bytes(), subject.force)?;
    Ok(Saved { file, picture_file: svg.to_string_lossy().into_owned() })
}

/// The first case of `test`, solved.
fn picture<P: Problem>(test: &Test) -> Picture {
    gridwright_parse::read::<P>(test.input.as_bytes()).expect("it is legal")[0].picture()
}

fn report_failure<P: Problem>(
    failure: &Failure,
    args: &args::Slowest,
    program: &Program<'_>,
    json: ResultJson<'_>,
) -> Result<Status> {
    let mut options = vec![format!("--seed {}", json.seed)];
    options.push(format!("--for {}", args.duration.as_secs_f64()));
    options.extend(args.counter.then(|| "--counter".into()));
    let repeat = repeat::command::<P>("slowest", &args.subject, options);
    let found = Counterexample::save::<P>(failure, &args.subject, repeat);

    if args.subject.json {
        terminal::print_json(&json.with_failure(failure, &found))?;
    } else {
        let headline = failure.run.verdict.headline(PALETTE).en;
        let conditions = subject::conditions(program.language(), program.limits()).en;
        let report = found.describe::<P>();
        terminal::print(&format!("{headline} on input {} ({conditions})\n{report}", json.runs))?;
    }
    found.status()
}
