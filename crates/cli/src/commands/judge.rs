//! `judge`.

use anyhow::Result;
use gridwright_check::Problem;
use gridwright_check::host::{Exam, Examined};
use gridwright_gen::Test;
use gridwright_judge::{Progress, Run, Verdict};
use gridwright_show::text::{counted, escaped};
use serde::Serialize;

use crate::args::Judge;
use crate::counterexample::{Counterexample, CounterexampleJson};
use crate::status::Status;
use crate::table::{Align, Table};
use crate::terminal::{self, PALETTE};
use crate::{repeat, subject, suites, test_files};

/// How many of the tests that fail get a row, unless all tests do.
const MAX_FAILED_ROWS: usize = 5;

#[derive(Serialize)]
struct ResultJson<'a> {
    problem: &'static str,
    verdict: Verdict,
    tests: &'a [Row<'a>],
    failure: Option<CounterexampleJson<'a>>,
}

#[derive(Clone, Serialize)]
struct Row<'a> {
    name: &'a str,
    verdict: Verdict,
    time_ms: u64,
    memory_kib: u64,
}

pub(crate) fn run<P: Problem>(args: &Judge) -> Result<Status> {
    let tests = match &args.tests {
        Some(root) => test_files::load::<P>(root, &args.safety)?,
        None => suites::sample_first::<P>(None),
    };
    let not_built =
        ResultJson { problem: P::NAME, verdict: Verdict::CompileError, tests: &[], failure: None };
    let Some(program) = subject::build::<P>(&args.subject, not_built)? else {
        return Ok(Status::CheckFailed);
    };

    let mut exam = Exam::default();
    exam.keep_going = args.keep_going;
    exam.own_tests = args.tests.is_some();
    let bar = terminal::progress(tests.len() as u64);
    let Examined { runs, failure, .. } = program.run_tests::<P>(exam, &tests, &|progress| {
        if let Progress::Passed(done) = progress {
            bar.set_position(done);
        }
        bar.set_message(subject::activity(progress));
    })?;
    drop(bar);

    let rows: Vec<Row<'_>> =
        tests.iter().zip(&runs).map(|(test, run)| Row::new(test, run)).collect();
    let first_failed = rows.iter().find(|row| !row.passed());
    let verdict = first_failed.map_or(Verdict::Accepted, |row| row.verdict);
    let options =
        args.tests.iter().map(|root| format!("--tests {}", repeat::quoted(root.as_os_str())));
    let repeat = repeat::command::<P>("judge", &args.subject, options.collect());
    let found =
        failure.as_ref().map(|failure| Counterexample::save::<P>(failure, &args.subject, repeat));

    if args.subject.json {
        let failure = found.as_ref().map(Counterexample::json);
        terminal::print_json(&ResultJson { problem: P::NAME, verdict, tests: &rows, failure })?;
    } else {
        let mut text = format!(
            "{}: passed {} of {} ({})\n",
            verdict.headline(PALETTE).en,
            rows.iter().filter(|row| row.passed()).count(),
            counted(tests.len(), "test"),
            subject::conditions(program.language(), program.limits()).en
        );
        text += &if args.all { table(&rows) } else { failed_rows(&rows) };
        if let Some((row, found)) = first_failed.zip(found.as_ref()) {
            text += &format!(
                "\nThe first failure is {}.\n{}",
                escaped(row.name),
                found.describe::<P>()
            );
        }
        terminal::print(&text)?;
    }

    let passed = runs.iter().filter(|run| run.verdict == Verdict::Accepted);
    subject::warn_if_near(passed.max_by_key(|run| run.time), &program);
    if runs.len() < tests.len() {
        let left = counted(tests.len() - runs.len(), "test");
        terminal::warn(format_args!("{left} not run, after time-outs; --keep-going runs them all"));
    }
    found.map_or(Ok(Status::Done), Counterexample::status)
}

impl<'a> Row<'a> {
    fn new(test: &'a Test, run: &Run) -> Self {
        let time_ms = run.time.as_millis() as u64;
        Self { name: &test.name, verdict: run.verdict, time_ms, memory_kib: run.memory_kib }
    }

    fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

fn failed_rows(rows: &[Row<'_>]) -> String {
    let failed: Vec<Row<'_>> = rows.iter().filter(|row| !row.passed()).cloned().collect();
    match failed.len() {
        0 => String::new(),
        1..=MAX_FAILED_ROWS => table(&failed),
        count => {
            let rest = count - MAX_FAILED_ROWS;
            format!(
                "{}and {rest} more; --all shows every test\n",
                table(&failed[..MAX_FAILED_ROWS])
            )
        }
    }
}

fn table(rows: &[Row<'_>]) -> String {
    let mut table = Table::new(&[
        ("Test", Align::Left),
        ("Verdict", Align::Left),
        ("Time", Align::Right),
        ("Memory", Align::Right),
    ]);
    for Row { name, verdict, time_ms, memory_kib } in rows {
        table.push(vec![
            escaped(name),
            verdict.painted(PALETTE),
            format!("{time_ms} ms"),
            format!("{memory_kib} KiB"),
        ]);
    }
    format!("\n{table}")
}
