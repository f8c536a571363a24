//! What `judge` and `stress` share: building the program, and saying what it was held to.

use anyhow::{Result, ensure};
use gridwright_judge::{
    EXECUTABLE, Error, Limits, Phrase, Program, Progress, Run, Settings, Source, Verdict,
};
use gridwright_parse::Format;
use gridwright_show::text::excerpt;
use serde::Serialize;

use crate::args::Subject;
use crate::terminal::{self, PALETTE};
use crate::{files, interrupt};

/// A command's usual result, with one more field.
#[derive(Serialize)]
struct CompileErrorJson<'a, T> {
    #[serde(flatten)]
    result: T,
    compiler_message: &'a str,
}

/// The program, or `None` once it has been reported as not compiling. `result` is the command's
/// JSON for that case.
pub(crate) fn build<P: Format>(
    subject: &Subject,
    result: impl Serialize,
) -> Result<Option<Program<'static>>> {
    ensure!(
        !subject.out.as_deref().is_some_and(files::is_zip),
        "a counterexample is saved in a folder, not in a zip file"
    );
    let source = match &subject.program {
        Some(path) => Source::File(path.clone()),
        None => Source::Command(subject.command.clone()),
    };
    let mut settings = Settings::default();
    settings.time = subject.limits.time_limit;
    settings.megabytes = subject.limits.memory_limit;
    settings.language = subject.language;
    settings.sanitize = subject.sanitize;

    let message = match Program::build::<P>(&source, settings, interrupt::defer()) {
        Ok(program) => {
            program.notes().iter().for_each(|note| terminal::warn(&note.en));
            return Ok(Some(program));
        }
        Err(Error::Compile(message)) => message.en,
        Err(error) => return Err(error.into()),
    };

    let lines = excerpt(&message, 40);
    if subject.json {
        lines.iter().for_each(terminal::note);
        terminal::print_json(&CompileErrorJson { result, compiler_message: &message })?;
    } else {
        let headline = Verdict::CompileError.headline(PALETTE).en;
        terminal::print(&format!("{headline}\n\n  {}\n", lines.join("\n  ")))?;
    }
    Ok(None)
}

/// Such as `C++, 1 s, 128 MB`.
pub(crate) fn conditions(language: &str, limits: Limits) -> Phrase<String> {
    let seconds = limits.time.as_secs_f64();
    let megabytes = limits.megabytes;
    let in_korean = if language == EXECUTABLE.name { "실행 파일" } else { language };
    Phrase {
        en: format!("{language}, {seconds} s, {megabytes} MB"),
        ko: format!("{in_korean}, {seconds}초, {megabytes} MB"),
    }
}

/// Warns if `slowest` passed, but only just.
pub(crate) fn warn_if_near(slowest: Option<&Run>, program: &Program<'_>) {
    let limits = program.limits();
    if let Some(run) = slowest.filter(|run| run.is_near(limits)) {
        terminal::warn(format_args!(
            "its slowest run took {} of {} ms, which is near the limit; the judge's machine may be slower",
            run.time.as_millis(),
            limits.time.as_millis()
        ));
    }
}

/// The text beside a progress bar.
pub(crate) fn activity(progress: Progress) -> String {
    match progress {
        Progress::Passed(inputs) => format!("tried {inputs} inputs"),
        Progress::Shrinking(bytes) => format!("found a failure; shrinking it from {bytes} bytes"),
        Progress::Measuring => "measuring the slowest input".into(),
        _ => "looking for the cause".into(),
    }
}
