//! What `judge` and `stress` share: building the program, and describing a failed run.

use anyhow::Result;
use gridwright_judge::{Error, Program, Run, Source, Verdict};
use gridwright_parse::Format;

use crate::args::Subject;
use crate::terminal::{self, BAD, BOLD, GOOD, excerpt};
use crate::{Status, interrupt};

/// The program, or else the compiler's message.
pub(crate) fn build<P: Format>(subject: &Subject) -> Result<Result<Program<'static>, String>> {
    let source = subject
        .program
        .clone()
        .map_or_else(|| Source::Command(subject.command.clone()), Source::File);
    match Program::build::<P>(&source, subject.time_limit, subject.memory_limit, interrupt::defer())
    {
        Ok(program) => Ok(Ok(program)),
        Err(Error::Compile(message)) => Ok(Err(message)),
        Err(error) => Err(error.into()),
    }
}

/// Reports a compile error. `json` is the command's result, if that was asked for.
pub(crate) fn compile_error(message: &str, json: Option<serde_json::Value>) -> Result<Status> {
    let lines = excerpt(message, 40);
    match json {
        Some(mut json) => {
            lines.iter().for_each(terminal::note);
            json["compiler_message"] = message.into();
            terminal::print_json(&json)?;
        }
        None => terminal::print(&format!(
            "{}\n\n{}",
            headline(Verdict::CompileError),
            indented(&lines)
        ))?,
    }
    Ok(Status::CheckFailed)
}

pub(crate) fn status(verdict: Verdict) -> Status {
    if verdict == Verdict::Accepted { Status::Done } else { Status::CheckFailed }
}

pub(crate) fn styled(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{verdict}{style:#}")
}

/// `WA (wrong answer)`
pub(crate) fn headline(verdict: Verdict) -> String {
    format!("{} ({})", styled(verdict), verdict.meaning())
}

/// `C++, 1 s, 128 MB`
pub(crate) fn limits(program: &Program<'_>) -> String {
    format!(
        "{}, {} s, {} MB",
        program.language(),
        program.limits().time.as_secs_f64(),
        program.limits().megabytes
    )
}

pub(crate) fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

pub(crate) fn section(title: &str, text: &str, most_lines: usize) -> String {
    let lines =
        if text.trim().is_empty() { vec!["(nothing)".into()] } else { excerpt(text, most_lines) };
    format!("{BOLD}{title}{BOLD:#}\n{}", indented(&lines))
}

/// The index of the first answer that the output lacks.
pub(crate) fn first_wrong_case(answers: &str, run: &Run) -> Option<usize> {
    let mut printed = run.output.split_ascii_whitespace();
    answers.split_ascii_whitespace().position(|answer| printed.next() != Some(answer))
}

/// The expected output beside the actual, and whatever else is known of the run.
pub(crate) fn comparison(answers: &str, run: &Run) -> String {
    let mut text = section("Expected", answers, 8) + &section("Output", &run.output, 8);
    if run.verdict == Verdict::WrongAnswer
        && answers.lines().count() > 2
        && let Some(case) = first_wrong_case(answers, run)
        && let [Some(right), Some(wrong)] =
            [answers, &run.output].map(|text| text.split_ascii_whitespace().nth(case))
    {
        let [right, wrong] = [right, wrong].map(|word| excerpt(word, 1).concat());
        text += &format!(
            "  The first difference is in case {}: expected {right}, found {wrong}.\n",
            case + 1
        );
    }
    if !run.errors.trim().is_empty() {
        text += &section("Standard error", &run.errors, 12);
    }
    match (&run.ending, run.verdict) {
        (Some(ending), _) => text + &section("Ended with", ending, 1),
        (_, Verdict::TimeLimit | Verdict::MemoryLimit) => {
            text + &section(
                "Used",
                &format!("{} ms and {} KiB", run.time.as_millis(), run.memory_kib),
                1,
            )
        }
        _ => text,
    }
}
