//! `judge`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gridwright_gen::{Generate, suite};
use gridwright_judge::{Run, Runner, Verdict};
use gridwright_parse::{Format, Reader, write, write_answers};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::args::{Judge, Safety};
use crate::terminal::{self, BOLD, counted, escaped};
use crate::{Status, input, report};

/// When time-outs have taken this long, the remaining tests are left, unless `--keep-going`.
const PATIENCE: Duration = Duration::from_secs(15);

struct Test {
    name: String,
    input: String,
    answers: String,
}

pub(crate) fn run<P: Generate>(args: &Judge) -> Result<Status> {
    let tests = match &args.tests {
        Some(folder) => load_folder::<P>(folder, &args.safety)?,
        None => suite::<P>()
            .into_iter()
            .map(|test| Test { name: test.name, input: test.input, answers: test.answers })
            .collect(),
    };
    let program = match report::build::<P>(&args.subject)? {
        Ok(program) => program,
        Err(message) => {
            let json = summary::<P>(Verdict::CompileError, &[]);
            return report::compile_error(&message, args.subject.json.then_some(json));
        }
    };

    let (mut runner, bar) = (Runner::new(&program)?, terminal::progress(tests.len() as u64));
    let (mut runs, mut wasted) = (Vec::new(), Duration::ZERO);
    for test in bar.wrap_iter(tests.iter()) {
        bar.set_message(escaped(&test.name));
        let run = runner.judge(&test.input, &test.answers)?;
        wasted += if run.verdict == Verdict::TimeLimit { run.time } else { Duration::ZERO };
        runs.push((test, run));
        if wasted > PATIENCE && !args.keep_going {
            break;
        }
    }
    drop(bar);

    let failure = runs.iter().find(|(_, run)| run.verdict != Verdict::Accepted);
    let verdict = failure.map_or(Verdict::Accepted, |(_, run)| run.verdict);
    if args.subject.json {
        terminal::print_json(&summary::<P>(verdict, &runs))?;
    } else {
        let mut text = table(&runs);
        if let Some((test, run)) = failure {
            text += &format!("\nThe first failure is {}.\n\n", escaped(&test.name));
            text += &(failed_input::<P>(test, run)? + &report::comparison(&test.answers, run));
        }
        let passed = runs.iter().filter(|(_, run)| run.verdict == Verdict::Accepted).count();
        let (headline, all) = (report::headline(verdict), counted(tests.len(), "test"));
        terminal::print(&format!(
            "{text}\n{headline}: passed {passed} of {all} ({})\n",
            report::limits(&program)
        ))?;
    }
    if runs.len() < tests.len() {
        let left = counted(tests.len() - runs.len(), "test");
        terminal::warn(format_args!(
            "{left} not run, after so many time-outs; --keep-going runs them all"
        ));
    }
    Ok(report::status(verdict))
}

/// The input, or if it is long and has several cases, the first that is answered wrongly.
fn failed_input<P: Format>(test: &Test, run: &Run) -> Result<String> {
    const LINES: usize = 16;
    const ADVICE: &str = "  (`gridwright stress` shrinks a failure to a small input.)\n";
    let is_long = test.input.lines().count() > LINES;
    if is_long && run.verdict == Verdict::WrongAnswer && *P::LIMITS.cases.end() > 1 {
        let unlimited = Reader::lenient().max_bytes(u64::MAX).max_cells(u64::MAX);
        let cases = unlimited.read::<P>(test.input.as_bytes())?.cases;
        let wrong = report::first_wrong_case(&test.answers, run);
        if let Some(case) = wrong.filter(|&case| cases.len() > 1 && case < cases.len()) {
            let title = format!("Case {} of {}, as an input of its own", case + 1, cases.len());
            return Ok(report::section(&title, &write(&cases[case..=case])?, LINES) + ADVICE);
        }
    }
    Ok(report::section("Input", &test.input, LINES) + if is_long { ADVICE } else { "" })
}

fn summary<P: Generate>(verdict: Verdict, runs: &[(&Test, Run)]) -> Value {
    let row = |(test, run): &(&Test, Run)| {
        json!({
            "name": test.name, "verdict": run.verdict.to_string(),
            "time_ms": run.time.as_millis() as u64, "memory_kib": run.memory_kib,
        })
    };
    let rows: Value = runs.iter().map(row).collect();
    json!({"problem": P::NAME, "verdict": verdict.to_string(), "tests": rows})
}

fn table(runs: &[(&Test, Run)]) -> String {
    let width = runs.iter().map(|(test, _)| escaped(&test.name).width()).fold(4, usize::max);
    let row = |(test, run): &(&Test, Run)| {
        let (name, verdict) = (escaped(&test.name), report::styled(run.verdict));
        let gaps =
            [width - name.width(), 7 - run.verdict.to_string().len()].map(|gap| " ".repeat(gap));
        format!(
            "{name}{}  {verdict}{}  {:>5} ms  {:>7} KiB\n",
            gaps[0],
            gaps[1],
            run.time.as_millis(),
            run.memory_kib
        )
    };
    format!(
        "{BOLD}{:width$}  Verdict  {:>8}  {:>11}{BOLD:#}\n{}",
        "Test",
        "Time",
        "Memory",
        String::from_iter(runs.iter().map(row))
    )
}

fn load_folder<P: Format>(folder: &Path, safety: &Safety) -> Result<Vec<Test>> {
    if let Some(parent) = folder.parent().filter(|_| folder.is_file()) {
        return Ok(vec![load_test::<P>(parent, folder, safety)?]);
    }
    let mut paths = Vec::new();
    find_inputs(folder, &mut paths)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    ensure!(!paths.is_empty(), "there are no .in files in {}", folder.display());
    // Shorter names first among those that start alike, so that 2.in comes before 10.in.
    paths.sort_by_cached_key(|path| {
        let stem = path.with_extension("").to_string_lossy().into_owned();
        (stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), stem.len(), stem)
    });
    paths.iter().map(|path| load_test::<P>(folder, path, safety)).collect()
}

fn find_inputs(folder: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            find_inputs(&entry.path(), paths)?;
        } else if entry.path().extension().is_some_and(|extension| extension == "in") {
            paths.push(entry.path());
        }
    }
    Ok(())
}

fn load_test<P: Format>(folder: &Path, path: &Path, safety: &Safety) -> Result<Test> {
    let bytes = input::bytes(path, safety)?;
    let cases = input::parse::<P>(path, &bytes, Reader::lenient(), safety)?;
    // A right program must not be blamed for how the file was saved.
    let input = match Reader::strict().read::<P>(&bytes) {
        Ok(_) => String::from_utf8(bytes)?,
        Err(fault) => {
            let name = path.display();
            terminal::warn(format_args!(
                "{name} is not legal judge input, so the program gets it in the judge's layout: {fault}"
            ));
            write(&cases)?
        }
    };

    let mut answers = write_answers(&cases);
    if let Some(file) = ["ans", "out"]
        .map(|extension| path.with_extension(extension))
        .iter()
        .find(|file| file.exists())
    {
        let given = answer_text(&input::bytes(file, safety)?);
        if !given.split_ascii_whitespace().eq(answers.split_ascii_whitespace()) {
            terminal::warn(format_args!(
                "{} is used, but it is not what `gridwright solve` gives",
                file.display()
            ));
        }
        answers = given;
    }
    let name = path.strip_prefix(folder)?.with_extension("").to_string_lossy().into_owned();
    Ok(Test { name, input, answers })
}

/// Answers are ASCII, so it takes little to undo what Windows adds: marks, UTF-16 and Ctrl-Z.
fn answer_text(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] | [0xFE, 0xFF, rest @ ..] => {
            String::from_utf8_lossy(rest).replace('\0', "")
        }
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    text.trim_end().trim_end_matches('\x1A').to_owned()
}
