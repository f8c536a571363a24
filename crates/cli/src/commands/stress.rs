//! `stress`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use gridwright_check::Problem;
use gridwright_check::host::FailureJson;
use gridwright_gen::Test;
use gridwright_judge::{Failure, Program, Progress, Verdict};
use gridwright_show::text::{counted, escaped};
use serde::Serialize;

use crate::args::{Stress, fresh_seed};
use crate::files::{self, Entry};
use crate::status::Status;
use crate::terminal::{self, PALETTE};
use crate::{repeat, subject};

#[derive(Serialize)]
struct ResultJson<'a> {
    problem: &'static str,
    verdict: Verdict,
    seed: u64,
    runs: u64,
    failure: Option<SavedJson<'a>>,
}

#[derive(Serialize)]
struct SavedJson<'a> {
    #[serde(flatten)]
    failure: FailureJson<'a>,
    file: Option<String>,
    repeat: String,
}

pub(crate) fn run<P: Problem>(args: &Stress) -> Result<Status> {
    ensure!(
        !args.out.as_deref().is_some_and(files::is_zip),
        "a counterexample is saved in a folder, not in a zip file"
    );
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let result =
        |verdict, runs, failure| ResultJson { problem: P::NAME, verdict, seed, runs, failure };
    let Some(program) = subject::build::<P>(&args.subject, result(Verdict::CompileError, 0, None))?
    else {
        return Ok(Status::CheckFailed);
    };

    let (runs, failure) = search::<P>(args, seed, &program)?;
    let conditions = subject::conditions(&program);
    let Some(failure) = &failure else {
        if args.subject.json {
            terminal::print_json(&result(Verdict::Accepted, runs, None))?;
        } else {
            let headline = Verdict::Accepted.headline(PALETTE);
            let inputs = counted(runs as usize, "input");
            terminal::print(&format!(
                "{headline}: passed {inputs} with seed {seed} ({conditions})\n"
            ))?;
        }
        return Ok(Status::Done);
    };

    // The counterexample is shown even if it cannot be saved.
    let saved = save::<P>(args, &failure.test);
    let file = saved.as_ref().ok().map(|path| path.to_string_lossy().into_owned());
    let repeat = repeat::command::<P>(args, seed);
    let verdict = failure.run.verdict;
    if args.subject.json {
        let details = SavedJson { failure: failure.json(), file, repeat };
        terminal::print_json(&result(verdict, runs, Some(details)))?;
        if failure.other_run.is_some() {
            terminal::warn("the program answers differently from run to run");
        }
    } else {
        let mut text = format!("{} on input {runs} ({conditions})\n", verdict.headline(PALETTE));
        text += &format!("{}\n", failure.describe::<P>(PALETTE));
        if let Some(file) = file {
            text += &format!("{}   {}\n", PALETTE.bold("Saved"), escaped(&file));
        }
        terminal::print(&format!("{text}{}  {repeat}\n", PALETTE.bold("Repeat")))?;
    }
    saved.map(|_| Status::CheckFailed)
}

fn search<P: Problem>(
    args: &Stress,
    seed: u64,
    program: &Program<'_>,
) -> Result<(u64, Option<Failure>)> {
    let mut settings = gridwright_judge::Stress::new(seed);
    settings.jobs = args.jobs;
    if let Some(duration) = args.duration {
        settings.duration = duration;
        settings.whole_suite = false;
    }

    let bar = terminal::progress(settings.duration.as_millis() as u64);
    let started = Instant::now();
    let progress = |progress: Progress| {
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(match progress {
            Progress::Passed(inputs) => format!("passed {inputs} inputs"),
            Progress::Shrinking(bytes) => {
                format!("found a failure; shrinking it from {bytes} bytes")
            }
            _ => "looking for the cause".into(),
        });
    };
    Ok(settings.run::<P>(program, &progress)?)
}

/// Names the files for their content, so that one counterexample never replaces another.
fn save<P: Problem>(args: &Stress, test: &Test) -> Result<PathBuf> {
    let folder = match &args.out {
        Some(folder) => folder.clone(),
        None => {
            let temporary = tempfile::Builder::new().prefix("counterexample-").tempdir();
            temporary.context("cannot make a temporary folder")?.keep()
        }
    };
    let pair = Entry::pair(&format!("{}-{:08x}", P::NAME, fnv1a(&test.input)), test.clone());
    files::write_all(&folder, &pair, args.force)?;
    Ok(folder.join(&pair[0].name))
}

/// A hash that is the same in every release, as the standard library's is not.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
