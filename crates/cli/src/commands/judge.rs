//! `judge`.

use anyhow::Result;
use gridwright_check::Problem;
use gridwright_check::host::{Exam, describe_run, section};
use gridwright_gen::{Test, suite};
use gridwright_judge::{Run, Verdict};
use gridwright_parse::{Reader, write};
use gridwright_show::text::{counted, escaped};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::args::Judge;
use crate::status::Status;
use crate::terminal::{self, PALETTE};
use crate::{subject, test_files};

#[derive(Serialize)]
struct ResultJson<'a> {
    problem: &'static str,
    verdict: Verdict,
    tests: &'a [Row<'a>],
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    verdict: Verdict,
    time_ms: u64,
    memory_kib: u64,
}

pub(crate) fn run<P: Problem>(args: &Judge) -> Result<Status> {
    let tests = match &args.tests {
        Some(root) => test_files::load::<P>(root, &args.safety)?,
        None => suite::<P>(),
    };
    let not_built = ResultJson { problem: P::NAME, verdict: Verdict::CompileError, tests: &[] };
    let Some(program) = subject::build::<P>(&args.subject, not_built)? else {
        return Ok(Status::CheckFailed);
    };

    let mut exam = Exam::default();
    exam.keep_going = args.keep_going;
    let bar = terminal::progress(tests.len() as u64);
    let runs = program.sit(exam, &tests, |test| {
        bar.set_message(escaped(&test.name));
        bar.inc(1);
    })?;
    drop(bar);

    let rows: Vec<Row<'_>> =
        tests.iter().zip(&runs).map(|(test, run)| Row::new(test, run)).collect();
    let failure = tests.iter().zip(&runs).find(|(_, run)| run.verdict != Verdict::Accepted);
    let verdict = failure.map_or(Verdict::Accepted, |(_, run)| run.verdict);
    if args.subject.json {
        terminal::print_json(&ResultJson { problem: P::NAME, verdict, tests: &rows })?;
    } else {
        let mut text = table(&rows);
        if let Some((test, run)) = failure {
            text += &format!("\nThe first failure is {}.\n\n", escaped(&test.name));
            text += &failed_input::<P>(test, run)?;
            text += &describe_run(&test.answers, run, PALETTE);
        }
        let passed = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
        terminal::print(&format!(
            "{text}\n{}: passed {passed} of {} ({})\n",
            verdict.headline(PALETTE),
            counted(tests.len(), "test"),
            subject::conditions(&program)
        ))?;
    }

    if runs.len() < tests.len() {
        let left = counted(tests.len() - runs.len(), "test");
        terminal::warn(format_args!(
            "{left} not run, after so many time-outs; --keep-going runs them all"
        ));
    }
    Ok(verdict.into())
}

impl<'a> Row<'a> {
    fn new(test: &'a Test, run: &Run) -> Self {
        let time_ms = run.time.as_millis() as u64;
        Self { name: &test.name, verdict: run.verdict, time_ms, memory_kib: run.memory_kib }
    }
}

/// The input, or if it is long and has several cases, the first that is answered wrongly.
fn failed_input<P: Problem>(test: &Test, run: &Run) -> Result<String> {
    const LINES: usize = 16;
    const ADVICE: &str = "  (`gridwright stress` shrinks a failure to a small input.)\n";
    let is_long = test.input.lines().count() > LINES;
    if is_long && run.verdict == Verdict::WrongAnswer && *P::LIMITS.cases.end() > 1 {
        let unlimited = Reader::lenient().max_bytes(u64::MAX).max_cells(u64::MAX);
        let cases = unlimited.read::<P>(test.input.as_bytes())?.cases;
        let wrong = run.first_wrong_case(&test.answers);
        if let Some(case) = wrong.filter(|&case| cases.len() > 1 && case < cases.len()) {
            let title = format!("Case {} of {}, as an input of its own", case + 1, cases.len());
            return Ok(section(&title, &write(&cases[case..=case])?, LINES, PALETTE) + ADVICE);
        }
    }
    Ok(section("Input", &test.input, LINES, PALETTE) + if is_long { ADVICE } else { "" })
}

fn table(rows: &[Row<'_>]) -> String {
    let width = rows.iter().map(|row| escaped(row.name).width()).fold("Test".len(), usize::max);
    let heading = format!("{:width$}  Verdict  {:>8}  {:>11}", "Test", "Time", "Memory");
    let mut text = PALETTE.bold(heading) + "\n";
    for Row { name, verdict, time_ms, memory_kib } in rows {
        // Wide characters and colours would mislead the formatter's own padding.
        let name = escaped(name);
        let after_name = " ".repeat(width - name.width());
        let after_verdict = " ".repeat("Verdict".len() - verdict.to_string().len());
        let verdict = verdict.painted(PALETTE);
        text += &format!(
            "{name}{after_name}  {verdict}{after_verdict}  {time_ms:>5} ms  {memory_kib:>7} KiB\n"
        );
    }
    text
}
