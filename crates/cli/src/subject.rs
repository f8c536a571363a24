//! What `judge` and `stress` share: building the program, and saying what it was held to.

use anyhow::Result;
use gridwright_judge::{Error, Program, Source, Verdict};
use gridwright_parse::Format;
use gridwright_show::text::excerpt;
use serde::Serialize;

use crate::args::Subject;
use crate::interrupt;
use crate::terminal::{self, PALETTE};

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
    let source = match &subject.program {
        Some(path) => Source::File(path.clone()),
        None => Source::Command(subject.command.clone()),
    };
    let stop = interrupt::defer();
    let message = match Program::build::<P>(&source, subject.time_limit, subject.memory_limit, stop)
    {
        Err(Error::Compile(message)) => message,
        other => return Ok(Some(other?)),
    };

    let lines = excerpt(&message, 40);
    if subject.json {
        lines.iter().for_each(terminal::note);
        terminal::print_json(&CompileErrorJson { result, compiler_message: &message })?;
    } else {
        let headline = Verdict::CompileError.headline(PALETTE);
        terminal::print(&format!("{headline}\n\n  {}\n", lines.join("\n  ")))?;
    }
    Ok(None)
}

/// Such as `C++, 1 s, 128 MB`.
pub(crate) fn conditions(program: &Program<'_>) -> String {
    let limits = program.limits();
    format!("{}, {} s, {} MB", program.language(), limits.time.as_secs_f64(), limits.megabytes)
}
