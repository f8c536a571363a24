//! What one student is told. It never has the seed, nor anything of another student.

use gridwright_check::Problem;
use gridwright_judge::{Grade, Scheme, Verdict};
use gridwright_show::Palette;
use gridwright_show::text::{counted, escaped, excerpt};

use super::roster::Submission;
use super::{Graded, sheet};
use crate::files::Entry;
use crate::subject;
use crate::table::{Align, Table};

/// The extensions of the files that a submission can get.
pub(super) const EXTENSIONS: [&str; 3] = ["txt", "in", "ans"];

/// A text, and for a failure the input with its answers.
pub(super) fn entries<P: Problem>(graded: &Graded<'_>, scheme: &Scheme) -> Vec<Entry> {
    let Submission { name, stem, .. } = graded.submission;
    let mut entries = Vec::new();
    let mut text = format!("{}: {}\n", P::TITLE, escaped(name));
    match &graded.result {
        Ok(grade) => {
            text += &summary(grade);
            text.extend(grade.notes.iter().map(|note| format!("\nNote: {}.\n", escaped(note))));
            text += &details::<P>(grade, scheme, stem);
            if let Some(failure) = &grade.failure {
                entries.extend(Entry::pair(stem, failure.test.clone()));
            }
        }
        Err(error) => text += &format!("It was not graded: {}\n", escaped(&error.to_string())),
    }
    // A table's heading is styled for a terminal.
    let plain = anstream::adapter::strip_str(&text).to_string();
    entries.push(Entry::new(format!("{stem}.txt"), plain));
    entries
}

fn summary(grade: &Grade) -> String {
    let headline = grade.verdict.headline(Palette::Plain);
    let score = format!("Score: {} of 100\n", grade.score());
    let Some(limits) = grade.limits else { return format!("{score}{headline}\n") };

    let mut table =
        Table::new(&[("group", Align::Left), ("points", Align::Right), ("passed", Align::Right)]);
    for mark in &grade.marks {
        table.push(vec![
            mark.group.name().into(),
            format!("{} of {}", mark.points, mark.group.points()),
            format!("{} of {}", mark.passed, mark.tests),
        ]);
    }
    format!(
        "{score}{headline}: passed {} of {} ({})\n\n{table}",
        sheet::passed(grade),
        counted(sheet::tests(grade), "test"),
        subject::conditions(grade.language, limits)
    )
}

fn details<P: Problem>(grade: &Grade, scheme: &Scheme, stem: &str) -> String {
    if let Some(message) = &grade.compiler_message {
        return format!("\n  {}\n", excerpt(message, 40).join("\n  "));
    }
    let Some((first, _)) = grade.first_failed().and_then(|number| scheme.tests().nth(number))
    else {
        return String::new();
    };

    let mut text = format!("\nThe first failure is {}.\n", first.name);
    match &grade.failure {
        Some(failure) => {
            let file = escaped(stem.rsplit('/').next().unwrap_or(stem));
            text += &failure.describe::<P>(Palette::Plain);
            text += &format!("\nThe input is in {file}.in, and its answers are in {file}.ans.\n");
        }
        None => text += "It could not be made to fail there again.\n",
    }

    let mut table = Table::new(&[
        ("failed test", Align::Left),
        ("group", Align::Left),
        ("verdict", Align::Left),
    ]);
    for ((test, group), attempt) in scheme.tests().zip(&grade.attempts) {
        if attempt.verdict != Verdict::Accepted {
            table.push(vec![test.name.clone(), group.name().into(), attempt.verdict.to_string()]);
        }
    }
    text += &format!("\n{table}");

    let left = sheet::not_run(grade);
    if left > 0 {
        text += &format!("{} not run, after so many time-outs\n", counted(left, "test"));
    }
    text
}
