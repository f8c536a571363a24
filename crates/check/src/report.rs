//! A failure as text, in either language, and as data in English.

use gridwright_gen::Test;
use gridwright_show::text::excerpt_in;
use gridwright_show::{Lang, Palette};
use serde::Serialize;

use crate::failure::Failure;
use crate::problem::{Problem, cases_of};
use crate::running::{Run, first_difference};

/// An input within these bounds is shown whole, beside a drawing.
const MAX_DRAWN_SIDE: u32 = 16;
const MAX_DRAWN_LINES: usize = 24;
const MAX_DRAWN_CASES: usize = 3;

/// The fields of a [`Failure`] that go into JSON.
#[derive(Debug, Serialize)]
pub struct FailureJson<'a> {
    family: &'a str,
    input: &'a str,
    expected: &'a str,
    output: &'a str,
    likely_cause: Option<&'a str>,
    cause_id: Option<&'a str>,
    advice: Option<&'a str>,
    evidence: Vec<&'a str>,
    costly_input: Option<&'a str>,
    nondeterministic: bool,
}

impl Failure {
    /// The failure as data.
    pub fn json(&self) -> FailureJson<'_> {
        FailureJson {
            family: self.test.family,
            input: &self.test.input,
            expected: &self.test.answers,
            output: &self.run.output,
            likely_cause: self.likely_cause,
            cause_id: self.cause.map(|cause| cause.id),
            advice: self.advice().map(|advice| advice.en),
            evidence: self.evidence.iter().map(|sentence| sentence.en.as_str()).collect(),
            costly_input: self.costly_test.as_ref().map(|test| test.input.as_str()),
            nondeterministic: self.other_run.is_some(),
        }
    }

    /// The input, a picture, both answers and what is known of the cause. `P` is the problem that
    /// was searched. The program's own text is escaped.
    pub fn describe<P: Problem>(&self, palette: Palette) -> String {
        self.describe_in::<P>(Lang::English, palette)
    }

    /// What [`describe`](Self::describe) gives, in `lang`.
    pub fn describe_in<P: Problem>(&self, lang: Lang, palette: Palette) -> String {
        let Self { test, run, .. } = self;
        let style = Style { lang, palette };
        let sentences = self.sentences(lang);

        let mut text = sentences.origin + "\n\n";
        match &self.costly_test {
            Some(costly) => {
                let bytes = costly.input.len();
                let title = lang.pick(
                    format!("A smaller input that shows the cost ({bytes} bytes)"),
                    format!("느려지는 것이 보이는 더 작은 입력 ({bytes}바이트)"),
                );
                text += &style.usage(run);
                text += &style.section(&title, &costly.input, 8);
            }
            None => {
                text += &style.input::<P>(test, run);
                text += &style.describe_run(&test.answers, run);
            }
        }
        if let Some(other) = &self.other_run {
            let title =
                lang.pick("Another run on the same input", "같은 입력으로 다시 실행한 결과");
            text += &style.section(&format!("{title}: {}", other.verdict), &other.output, 8);
        }

        text += &format!("\n{}\n", palette.bold(lang.pick("Evidence", "근거")));
        text += &indented(sentences.evidence.iter().map(|sentence| format!("- {sentence}")));
        if let Some(cause) = self.cause {
            let label = palette.bold(lang.pick("Likely cause:", "유력한 원인:"));
            text += &format!("\n{label} {}. [{}]\n", cause.text.get(lang), cause.id);
        }
        if let Some(advice) = sentences.advice {
            text += &format!("{} {advice}.\n", palette.bold(lang.pick("Look at:", "살펴볼 곳:")));
        }
        text
    }
}

impl Run {
    /// The first case whose answer the output lacks, counted from 0.
    pub fn first_wrong_case(&self, answers: &str) -> Option<usize> {
        first_difference(answers, &self.output).map(|difference| difference.case)
    }
}

/// The language and the colours in which the parts of a report are written.
#[derive(Clone, Copy)]
struct Style {
    lang: Lang,
    palette: Palette,
}

impl Style {
    /// The input, and if it is small, a drawing of the first case that the program gets wrong.
    fn input<P: Problem>(self, test: &Test, run: &Run) -> String {
        let Self { lang, palette } = self;
        // A Korean syllable takes two columns.
        let (title, title_width) = lang.pick(("Input", 5), ("입력", 4));
        let cases = cases_of::<P>(test);
        let wrong = run.first_wrong_case(&test.answers).unwrap_or(0).min(cases.len() - 1);
        let size = cases[wrong].size();
        let is_small = size.rows.max(size.cols) <= MAX_DRAWN_SIDE
            && test.input.lines().count() <= MAX_DRAWN_LINES
            && cases.len() <= MAX_DRAWN_CASES;
        if !is_small {
            return self.section(title, &test.input, 12);
        }

        let left = excerpt_in(&test.input, MAX_DRAWN_LINES, lang);
        let right = cases[wrong].picture_in(lang).map_lines(palette);
        let width = left.iter().map(String::len).fold(title_width, usize::max) + 4;
        let row = |k: usize| {
            let [left, right] =
                [&left, &right].map(|lines| lines.get(k).map_or("", String::as_str));
            format!("{left:width$}{right}")
        };

        let number = wrong + 1;
        let caption = match cases.len() {
            1 => lang.pick("A right solution", "올바른 풀이").into(),
            _ => lang.pick(
                format!("A right solution of case {number}"),
                format!("{number}번째 케이스의 올바른 풀이"),
            ),
        };
        let gap = " ".repeat(width - title_width);
        let heading = palette.bold(format_args!("{title}{gap}{caption}"));
        format!("{heading}\n{}", indented((0..left.len().max(right.len())).map(row)))
    }

    /// The expected output beside the actual, and whatever else is known of the run.
    fn describe_run(self, answers: &str, run: &Run) -> String {
        let lang = self.lang;
        let mut text = self.section(lang.pick("Expected", "정답"), answers, 8);
        text += &self.section(lang.pick("Output", "내 출력"), &run.output, 8);
        if let Some(sentence) = run.first_difference(answers) {
            text += &format!("  {}\n", sentence.get(lang));
        }

        if !run.errors.trim().is_empty() {
            text += &self.section(lang.pick("Standard error", "표준 에러"), &run.errors, 12);
        }
        if let Some(ending) = run.ending_in(lang) {
            text += &self.section(lang.pick("Ended with", "종료 상태"), ending, 8);
        } else if run.verdict.is_runaway() {
            text += &self.usage(run);
        }
        text
    }

    fn usage(self, run: &Run) -> String {
        let (millis, kib) = (run.time.as_millis(), run.memory_kib);
        let (title, usage) = self.lang.pick(
            ("Stopped at", format!("{millis} ms and {kib} KiB")),
            ("중단될 때까지 쓴 시간과 메모리", format!("{millis} ms, {kib} KiB")),
        );
        self.section(title, &usage, 1)
    }

    /// A heading, and under it at most `max_lines` of a user's `text`, escaped.
    fn section(self, title: &str, text: &str, max_lines: usize) -> String {
        let Self { lang, palette } = self;
        let text = if text.trim().is_empty() { lang.pick("(nothing)", "(없음)") } else { text };
        format!("{}\n{}", palette.bold(title), indented(excerpt_in(text, max_lines, lang)))
    }
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}
