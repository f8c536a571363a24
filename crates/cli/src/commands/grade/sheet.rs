//! The results of a class: as a table, as CSV and as JSON.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use gridwright_check::host::FailureJson;
use gridwright_judge::{Attempt, Grade, Group, Mark, Scheme, Verdict};
use gridwright_show::text::escaped;
use serde::Serialize;

use super::Graded;
use super::roster::{Student, Submission, Work};
use crate::suites::MAX_EXACT_SEED;
use crate::table::{Align, Table};
use crate::terminal::PALETTE;

/// Without it, Excel takes a file to be in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Serialize)]
pub(super) struct SheetJson<'a> {
    problem: &'static str,
    seed: Option<SeedJson>,
    programs: Vec<ProgramJson<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum SeedJson {
    Number(u64),
    /// Many readers would round it as a number.
    Text(String),
}

#[derive(Default, Serialize)]
struct ProgramJson<'a> {
    program: &'a str,
    verdict: Option<Verdict>,
    score: Option<u32>,
    language: Option<&'static str>,
    groups: Vec<GroupJson>,
    tests: Vec<TestJson<'a>>,
    failure: Option<FailureJson<'a>>,
    compiler_message: Option<&'a str>,
    error: Option<&'a str>,
    student: Option<&'a str>,
    id: Option<&'a str>,
    resubmitted: bool,
    files: Vec<&'a str>,
}

#[derive(Serialize)]
struct GroupJson {
    name: &'static str,
    points: u32,
    max_points: u32,
    passed: usize,
    tests: usize,
}

#[derive(Serialize)]
struct TestJson<'a> {
    name: &'a str,
    group: &'static str,
    verdict: Verdict,
    time_ms: u64,
    memory_kib: u64,
}

/// The columns for students and for notes are there only if some row has one.
pub(super) fn table(class: &[Graded<'_>]) -> String {
    let mut columns =
        vec![("program", Align::Left), ("verdict", Align::Left), ("score", Align::Right)];
    columns.extend(Group::ALL.iter().map(|group| (group.name(), Align::Right)));
    columns.extend([("passed", Align::Right), ("language", Align::Left)]);
    let result_columns = columns.len();
    let has_students = class.iter().any(|graded| graded.submission.student.is_some());
    if has_students {
        columns.extend([("student", Align::Left), ("id", Align::Right)]);
    }
    if class.iter().any(|graded| graded.result.is_err() || graded.submission.is_resubmitted) {
        columns.push(("note", Align::Left));
    }

    let mut table = Table::new(&columns);
    for Graded { submission, result } in class {
        let mut row = vec![escaped(&submission.name)];
        match result {
            Ok(grade) => {
                row.extend([grade.verdict.painted(PALETTE), PALETTE.bold(grade.score())]);
                row.extend(grade.marks.iter().map(|mark| mark.points.to_string()));
                row.extend([format!("{}/{}", passed(grade), tests(grade)), grade.language.into()]);
            }
            Err(_) => row.extend(["-".into(), "-".into()]),
        }
        row.resize(result_columns, String::new());
        if has_students {
            row.extend(name_and_id(submission).map(escaped));
        }
        match result {
            Err(reason) => row.push(escaped(&reason.en)),
            Ok(_) => row.extend(submission.is_resubmitted.then(|| "handed in again".into())),
        }
        table.push(row);
    }
    table.to_string()
}

fn name_and_id(submission: &Submission) -> [&str; 2] {
    submission.student.as_ref().map_or([""; 2], |Student { name, id }| [name, id])
}

/// The tests passed are two columns here, as a spreadsheet takes `3/53` for a date.
pub(super) fn csv(class: &[Graded<'_>], scheme: &Scheme) -> Result<Vec<u8>> {
    let mut heading = vec!["program", "verdict", "score"];
    heading.extend(Group::ALL.iter().map(|group| group.name()));
    heading.extend(["passed", "tests", "language"]);
    let result_columns = heading.len();
    heading.extend(["note", "student", "id", "resubmitted"]);

    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(&heading)?;
    for Graded { submission, result } in class {
        let mut row = vec![as_text(&submission.name)];
        if let Ok(grade) = result {
            row.extend([grade.verdict.to_string(), grade.score().to_string()]);
            row.extend(grade.marks.iter().map(|mark| mark.points.to_string()));
            row.extend([passed(grade), tests(grade)].map(|count| count.to_string()));
            row.push(grade.language.into());
        }
        row.resize(result_columns, String::new());
        row.push(match result {
            Ok(grade) => as_text(&note(grade, scheme)),
            Err(reason) => as_text(&reason.en),
        });
        row.extend(name_and_id(submission).map(as_text));
        row.push(if submission.is_resubmitted { "yes" } else { "" }.into());
        writer.write_record(&row)?;
    }
    Ok(writer.into_inner()?)
}

fn as_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("{guard}{}", escaped(text))
}

fn note(grade: &Grade, scheme: &Scheme) -> String {
    let cause = grade.failure.as_ref().and_then(|failure| failure.likely_cause);
    let first_failed = grade.first_failed().and_then(|number| scheme.tests().nth(number));
    match (cause, first_failed) {
        (Some(cause), _) => format!("likely cause: {cause}"),
        (None, Some((test, _))) => format!("first fails on {}", test.name),
        (None, None) => String::new(),
    }
}

pub(super) fn passed(grade: &Grade) -> usize {
    grade.marks.iter().map(|mark| mark.passed).sum()
}

pub(super) fn tests(grade: &Grade) -> usize {
    grade.marks.iter().map(|mark| mark.tests).sum()
}

pub(super) fn not_run(grade: &Grade) -> usize {
    tests(grade) - grade.attempts.len()
}

impl<'a> SheetJson<'a> {
    pub(super) fn new(
        problem: &'static str,
        seed: Option<u64>,
        class: &'a [Graded<'a>],
        scheme: &'a Scheme,
    ) -> Self {
        let programs = class.iter().map(|graded| ProgramJson::new(graded, scheme)).collect();
        let exact = |seed: u64| match seed {
            ..=MAX_EXACT_SEED => SeedJson::Number(seed),
            _ => SeedJson::Text(seed.to_string()),
        };
        Self { problem, seed: seed.map(exact), programs }
    }
}

impl<'a> ProgramJson<'a> {
    fn new(graded: &'a Graded<'a>, scheme: &'a Scheme) -> Self {
        let submission = graded.submission;
        let ungraded = Self {
            program: &submission.name,
            student: submission.student.as_ref().map(|student| student.name.as_str()),
            id: submission.student.as_ref().map(|student| student.id.as_str()),
            resubmitted: submission.is_resubmitted,
            files: match &submission.work {
                Work::Sources(files) => files.iter().map(|file| file.path.as_str()).collect(),
                _ => Vec::new(),
            },
            ..Self::default()
        };
        let grade = match &graded.result {
            Ok(grade) => grade,
            Err(reason) => return Self { error: Some(&reason.en), ..ungraded },
        };

        let mut tests = Vec::new();
        for ((test, group), attempt) in scheme.tests().zip(&grade.attempts) {
            let &Attempt { verdict, time, memory_kib, .. } = attempt;
            let time_ms = time.as_millis() as u64;
            tests.push(TestJson {
                name: &test.name,
                group: group.name(),
                verdict,
                time_ms,
                memory_kib,
            });
        }
        Self {
            verdict: Some(grade.verdict),
            score: Some(grade.score()),
            language: Some(grade.language),
            groups: grade.marks.iter().copied().map(GroupJson::from).collect(),
            tests,
            failure: grade.failure.as_ref().map(|failure| failure.json()),
            compiler_message: grade.compiler_message.as_ref().map(|message| message.en.as_str()),
            ..ungraded
        }
    }
}

impl From<Mark> for GroupJson {
    fn from(Mark { group, points, passed, tests, .. }: Mark) -> Self {
        Self { name: group.name(), points, max_points: group.points(), passed, tests }
    }
}
