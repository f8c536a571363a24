//! `stress`.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use gridwright_gen::{Generate, Test};
use gridwright_judge::{Failure, Program, Progress, Verdict};
use gridwright_parse::read;
use serde_json::{Value, json};

use crate::args::{Stress, fresh_seed};
use crate::show::{self, Explain};
use crate::terminal::{self, BOLD, counted, escaped, excerpt};
use crate::{Status, files, report};

/// The longest side of a map that is drawn beside its input.
const DRAWN_SIDE: u32 = 16;

pub(crate) fn run<P: Generate + Explain>(args: &Stress) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let json = |verdict: Verdict, runs: u64, failure: Value| {
        json!({
            "problem": P::NAME, "verdict": verdict.to_string(),
            "seed": seed, "runs": runs, "failure": failure,
        })
    };
    let program = match report::build::<P>(&args.subject)? {
        Ok(program) => program,
        Err(message) => {
            let json = json(Verdict::CompileError, 0, Value::Null);
            return report::compile_error(&message, args.subject.json.then_some(json));
        }
    };

    let (runs, failure) = search::<P>(args, seed, &program)?;
    let (inputs, limits) = (counted(runs as usize, "input"), report::limits(&program));
    let Some(failure) = failure else {
        if args.subject.json {
            terminal::print_json(&json(Verdict::Accepted, runs, Value::Null))?;
        } else {
            terminal::print(&format!(
                "{}: passed {inputs} with seed {seed} ({limits})\n",
                report::headline(Verdict::Accepted)
            ))?;
        }
        return Ok(Status::Done);
    };

    // The counterexample is shown even if it cannot be saved.
    let (saved, repeat) = (save::<P>(args, &failure.test), repeat_command::<P>(args, seed));
    let file = saved.as_ref().ok().map(|path| path.to_string_lossy());
    let Failure { test, run, likely_cause, other_run, .. } = &failure;
    if args.subject.json {
        let details = json!({
            "family": test.family, "input": test.input, "expected": test.answers,
            "output": run.output, "file": file, "likely_cause": likely_cause,
            "nondeterministic": other_run.is_some(), "repeat": repeat,
        });
        terminal::print_json(&json(run.verdict, runs, details))?;
        if other_run.is_some() {
            terminal::warn("the program answers differently from run to run");
        }
    } else {
        let mut text = format!(
            "{} on input {runs} ({limits})\n{}\n",
            report::headline(run.verdict),
            describe::<P>(&failure)?
        );
        if let Some(file) = file {
            text += &format!("{BOLD}Saved{BOLD:#}   {}\n", escaped(&file));
        }
        terminal::print(&format!("{text}{BOLD}Repeat{BOLD:#}  {repeat}\n"))?;
    }
    saved.map(|_| Status::CheckFailed)
}

fn search<P: Generate>(
    args: &Stress,
    seed: u64,
    program: &Program<'_>,
) -> Result<(u64, Option<Failure>)> {
    let mut settings = gridwright_judge::Stress::new(seed);
    settings.jobs = args.jobs;
    if let Some(duration) = args.duration {
        (settings.duration, settings.whole_suite) = (duration, false);
    }
    let (bar, started) = (terminal::progress(settings.duration.as_millis() as u64), Instant::now());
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

fn describe<P: Explain>(failure: &Failure) -> Result<String> {
    let Failure { test, run, first_bytes, .. } = failure;
    let mut text = match test.input.len() {
        bytes if bytes < *first_bytes => {
            format!("Family {}, shrunk from {first_bytes} to {bytes} bytes\n\n", test.family)
        }
        bytes => format!("Family {}, {bytes} bytes\n\n", test.family),
    };

    // The case to draw is the first that the program gets wrong.
    let cases = read::<P>(test.input.as_bytes())?;
    let wrong = report::first_wrong_case(&test.answers, run).unwrap_or(0);
    let size = cases[wrong].size();
    if size.rows.max(size.cols) <= DRAWN_SIDE
        && test.input.lines().count() <= 24
        && cases.len() <= 3
    {
        let title = if cases.len() > 1 {
            format!("A right solution of case {}", wrong + 1)
        } else {
            "A right solution".into()
        };
        text += &beside(&excerpt(&test.input, 24), &title, &show::lines(&cases[wrong].picture()));
    } else {
        text += &report::section("Input", &test.input, 12);
    }
    text += &report::comparison(&test.answers, run);

    if let Some(other) = &failure.other_run {
        text += &report::section(
            &format!("Another run on the same input: {}", other.verdict),
            &other.output,
            8,
        );
        text += "\nThe program answers differently from run to run. Look for a variable that is never\n\
                 set, an index out of bounds, or a use of chance or of the clock.\n";
    }
    if let Some(cause) = failure.likely_cause {
        text += &format!("\n{BOLD}Likely cause:{BOLD:#} {cause}.\n");
    }
    Ok(text)
}

/// The input in one column, and a drawing in the next.
fn beside(input: &[String], title: &str, drawing: &[String]) -> String {
    let width = input.iter().map(String::len).fold(5, usize::max) + 4;
    let side = |lines: &[String], k: usize| lines.get(k).cloned().unwrap_or_default();
    let rows = (0..input.len().max(drawing.len()))
        .map(|k| format!("{:width$}{}", side(input, k), side(drawing, k)));
    format!(
        "{BOLD}{:width$}{title}{BOLD:#}\n{}",
        "Input",
        report::indented(&rows.collect::<Vec<_>>())
    )
}

/// Names the files for their content, so that one counterexample never replaces another.
fn save<P: Generate>(args: &Stress, test: &Test) -> Result<PathBuf> {
    let folder = match &args.out {
        Some(folder) => folder.clone(),
        None => tempfile::Builder::new()
            .prefix("counterexample-")
            .tempdir()
            .context("cannot make a temporary folder")?
            .keep(),
    };
    let name = format!("{}-{:08x}", P::NAME, fnv1a(&test.input));
    let pair = files::pair(&folder, &name, &test.input, &test.answers);
    files::write_all(&pair, args.force)?;
    let [(input, _), _] = pair;
    Ok(input)
}

/// A hash that is the same in every release, as the standard library's is not.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn repeat_command<P: Generate>(args: &Stress, seed: u64) -> String {
    let subject = &args.subject;
    let mut words = vec![format!("gridwright stress {}", P::NAME)];
    words.extend(subject.program.iter().map(|program| quoted(program.as_os_str())));
    words.push(format!("--seed {seed}"));
    words.extend(args.duration.map(|duration| format!("--for {}", duration.as_secs_f64())));
    words.extend(subject.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    words.extend(subject.memory_limit.map(|limit| format!("--memory-limit {limit}")));
    words.extend(subject.program.is_none().then(|| "--".into()));
    words.extend(subject.command.iter().map(|word| quoted(word)));
    words.join(" ")
}

/// One word for a shell. What a terminal cannot show becomes an escape that the shell undoes.
fn quoted(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+,-./:=@_".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if escaped(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
