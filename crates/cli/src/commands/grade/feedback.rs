//! What one student is told. It never has the seed, a secret test, or anything of another student.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridwright_check::Problem;
use gridwright_judge::{Grade, Phrase, Scheme, Verdict};
use gridwright_parse::problems::ProblemId;
use gridwright_parse::with_puzzle;
use gridwright_show::text::{counted, escaped, excerpt_in};
use gridwright_show::{Lang, Palette, statement};
use walkdir::WalkDir;

use super::roster::{self, Submission};
use super::{Graded, sheet};
use crate::files::{Earlier, Entry};
use crate::subject;
use crate::table::{Align, Table};

/// The extensions of the files that a submission can get.
pub(super) const EXTENSIONS: [&str; 3] = ["txt", "in", "ans"];
/// How the second line of a text starts. With the first line, it shows a file to be feedback.
const SCORED: Phrase = Phrase { en: "Score: ", ko: "점수: " };
const NOT_GRADED: Phrase =
    Phrase { en: "It was not graded: ", ko: "채점하지 못했습니다: " };
/// Enough for the first line and the start of the second.
const HEADING_BYTES: u64 = 16 << 10;

/// The row that `text` is feedback on, if it is feedback in either language.
pub(super) fn owner(text: &[u8]) -> Option<&str> {
    let mut lines = text.split(|&byte| byte == b'\n');
    let (title, name) = str::from_utf8(lines.next()?).ok()?.split_once(": ")?;
    let second = lines.next()?;
    let is_feedback_in = |lang: Lang| {
        let has_title =
            |problem: &ProblemId| with_puzzle!(problem, P => statement::title::<P>(lang) == title);
        let has_start = |start: &Phrase| second.starts_with(start.get(lang).as_bytes());
        ProblemId::ALL.iter().any(has_title) && [SCORED, NOT_GRADED].iter().any(has_start)
    };
    (is_feedback_in(Lang::English) || is_feedback_in(Lang::Korean)).then_some(name)
}

/// The feedback that the folder `out` has. A copy that was moved or renamed is the user's own.
pub(super) fn earlier(out: &Path) -> Earlier {
    let mut earlier = Earlier::default();
    for entry in WalkDir::new(out).min_depth(1).into_iter().flatten() {
        let path = entry.path();
        if entry.file_type().is_file() && is_feedback_in_place(out, path) == Some(true) {
            let files = EXTENSIONS.map(|extension| path.with_extension(extension));
            earlier.files.extend(files.into_iter().filter(|file| file.is_file()));
        }
    }
    earlier
}

fn is_feedback_in_place(out: &Path, path: &Path) -> Option<bool> {
    let names = Vec::from_iter(path.strip_prefix(out).ok()?.iter().map(|it| it.to_string_lossy()));
    let stem = escaped(names.join("/").strip_suffix(".txt")?);
    let mut heading = Vec::new();
    File::open(path).ok()?.take(HEADING_BYTES).read_to_end(&mut heading).ok()?;
    let wanted = roster::stem(owner(&heading)?);

    // A second row that wants the same place gets a number.
    let is_numbered =
        |(start, number): (&str, &str)| start == wanted && number.parse::<u32>().is_ok();
    Some(stem == wanted || stem.rsplit_once('-').is_some_and(is_numbered))
}

/// A text in `lang`, and for a failure the input with its answers.
pub(super) fn entries<P: Problem>(graded: &Graded<'_>, scheme: &Scheme, lang: Lang) -> Vec<Entry> {
    let Submission { name, stem, .. } = graded.submission;
    let mut entries = Vec::new();
    let mut text = format!("{}: {}\n", statement::title::<P>(lang), escaped(name));
    match &graded.result {
        Ok(grade) => {
            text += &summary(grade, lang);
            for note in &grade.notes {
                let note = escaped(&note.clone().get(lang));
                text += &format!("\n{}: {note}.\n", lang.pick("Note", "참고"));
            }
            text += &details::<P>(grade, scheme, stem, lang);
            if let Some(failure) = &grade.failure {
                entries.extend(Entry::pair(stem, failure.test.clone()));
            }
        }
        Err(reason) => {
            text += &format!("{}{}\n", NOT_GRADED.get(lang), escaped(&reason.clone().get(lang)));
        }
    }
    // A table's heading is styled for a terminal.
    let plain = anstream::adapter::strip_str(&text).to_string();
    entries.push(Entry::new(format!("{stem}.txt"), plain));
    entries
}

/// The score, the verdict and the points of each group.
fn summary(grade: &Grade, lang: Lang) -> String {
    let score = format!("{}{}", SCORED.get(lang), share(grade.score(), 100, lang));
    let headline = grade.verdict.headline(Palette::Plain).get(lang);
    let Some(limits) = grade.limits else { return format!("{score}\n{headline}\n") };

    let (passed, tests) = (sheet::passed(grade), sheet::tests(grade));
    let tally = lang.pick(
        format!("passed {passed} of {}", counted(tests, "test")),
        format!("테스트 {tests}개 중 {passed}개 통과"),
    );
    let mut table = Table::new(&[
        (lang.pick("group", "그룹"), Align::Left),
        (lang.pick("points", "점수"), Align::Right),
        (lang.pick("passed", "통과"), Align::Right),
    ]);
    for mark in &grade.marks {
        table.push(vec![
            mark.group.phrase().get(lang).into(),
            share(mark.points, mark.group.points(), lang),
            share(mark.passed, mark.tests, lang),
        ]);
    }
    let conditions = subject::conditions(grade.language, limits).get(lang);
    format!("{score}\n{headline}: {tally} ({conditions})\n\n{table}")
}

/// The compiler's message, or else the first failure and a list of all the failed tests.
fn details<P: Problem>(grade: &Grade, scheme: &Scheme, stem: &str, lang: Lang) -> String {
    if let Some(message) = &grade.compiler_message {
        return format!("\n  {}\n", excerpt_in(&message.clone().get(lang), 40, lang).join("\n  "));
    }
    let Some((first, _)) = grade.first_failed().and_then(|number| scheme.tests().nth(number))
    else {
        return String::new();
    };

    let name = escaped(&first.name);
    let mut text = lang.pick(
        format!("\nThe first failure is {name}.\n"),
        format!("\n처음 실패한 테스트는 {name}입니다.\n"),
    );
    let left = sheet::not_run(grade);
    match &grade.failure {
        Some(failure) => {
            if failure.first_test().input != first.input {
                text += lang.pick(
                    "This report is on another input, which is no secret.\n",
                    "아래는 그 테스트 대신, 공개해도 되는 다른 입력으로 실행한 결과입니다.\n",
                );
            }
            let file = escaped(stem.rsplit('/').next().unwrap_or(stem));
            text += &failure.describe_in::<P>(lang, Palette::Plain);
            text += &lang.pick(
                format!("\nThe input is in {file}.in, and its answers are in {file}.ans.\n"),
                format!("\n입력은 {file}.in 파일에, 정답은 {file}.ans 파일에 있습니다.\n"),
            );
        }
        None if left > 0 => {
            text += lang.pick(
                "It runs out of time even on the sample and the smallest maps, so it may never end.\n",
                "예제와 가장 작은 입력에서도 시간을 초과합니다. 끝나지 않는 프로그램일 수 있습니다.\n",
            );
        }
        None if scheme.is_secret(first) => {
            let family = first.family;
            text += &lang.pick(
                format!("That test is secret. It is of the family `{family}`.\n"),
                format!("이 테스트는 비공개이며, `{family}` 유형입니다.\n"),
            );
        }
        None => {
            text += lang.pick(
                "It could not be made to fail there again.\n",
                "같은 테스트로 다시 실행했을 때는 실패하지 않았습니다.\n",
            );
        }
    }

    text += &format!("\n{}", failed_tests(grade, scheme, lang));
    if left > 0 {
        text += &lang.pick(
            format!("{} not run, after these time-outs\n", counted(left, "test")),
            format!("위의 시간 초과 때문에 나머지 테스트 {left}개는 실행하지 않았습니다.\n"),
        );
    }
    text
}

fn failed_tests(grade: &Grade, scheme: &Scheme, lang: Lang) -> Table {
    let mut table = Table::new(&[
        (lang.pick("failed test", "실패한 테스트"), Align::Left),
        (lang.pick("group", "그룹"), Align::Left),
        (lang.pick("verdict", "결과"), Align::Left),
    ]);
    for ((test, group), attempt) in scheme.tests().zip(&grade.attempts) {
        if attempt.verdict != Verdict::Accepted {
            let group = group.phrase().get(lang).into();
            table.push(vec![escaped(&test.name), group, attempt.verdict.to_string()]);
        }
    }
    table
}

/// Such as `24 of 30`.
fn share<T: Display>(part: T, whole: T, lang: Lang) -> String {
    format!("{part} {} {whole}", lang.pick("of", "/"))
}
