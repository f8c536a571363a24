//! Standard output and standard error: results, messages and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use gridwright_show::Palette;
use gridwright_show::text::escaped;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Text is always styled. The styles are dropped on the way out, unless a terminal wants them.
pub(crate) const PALETTE: Palette = Palette::Ansi;

const LINES_AT_ONCE: usize = 64;

/// Whether anyone still reads standard output. It is no error if not, as after `head`.
#[derive(PartialEq)]
pub(crate) enum Pipe {
    Open,
    Closed,
}

/// Prints a result.
pub(crate) fn print(text: &str) -> Result<Pipe> {
    send(anstream::stdout().lock(), |out| out.write_all(text.as_bytes()))
}

/// Prints a result of any length, as its lines are made.
pub(crate) fn print_lines(mut lines: impl Iterator<Item = String>) -> Result<Pipe> {
    let mut batch = String::new();
    loop {
        batch.clear();
        lines.by_ref().take(LINES_AT_ONCE).for_each(|line| batch.extend([&line, "\n"]));
        if batch.is_empty() {
            return Ok(Pipe::Open);
        }
        if print(&batch)? == Pipe::Closed {
            return Ok(Pipe::Closed);
        }
    }
}

/// The columns of the terminal that results go to. A file or a pipe has no end of them.
pub(crate) fn width() -> usize {
    console::Term::stdout().size_checked().map_or(usize::MAX, |(_, columns)| columns.into())
}

/// Prints a result that has no colours, without looking through it for any.
pub(crate) fn print_plain(bytes: &[u8]) -> Result<Pipe> {
    send(io::stdout().lock(), |out| out.write_all(bytes))
}

/// Prints `value` as one line.
pub(crate) fn print_json(value: &impl Serialize) -> Result<Pipe> {
    send(BufWriter::new(io::stdout().lock()), |out| {
        value.serialize(&mut Serializer::with_formatter(&mut *out, InertJson))?;
        out.write_all(b"\n")
    })
}

fn send<W: Write>(mut out: W, write: impl FnOnce(&mut W) -> io::Result<()>) -> Result<Pipe> {
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Pipe::Closed),
        result => result.map(|()| Pipe::Open).context("cannot write to standard output"),
    }
}

/// JSON lets some controls through as they are, and a terminal would act on them.
struct InertJson;

impl Formatter for InertJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let is_control = |c: char| matches!(c, '\u{7F}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let mut written = 0;
        for (at, control) in text.char_indices().filter(|&(_, c)| is_control(c)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// Writes a line that is already safe to standard error. If that is gone, there is nobody to tell.
pub(crate) fn tell(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn note(text: impl Display) {
    tell(escaped(&text.to_string()));
}

pub(crate) fn warn(text: impl Display) {
    tell(format_args!("{} {}", PALETTE.caution("warning:"), escaped(&text.to_string())));
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub(crate) fn progress(len: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:30}] {wide_msg}").expect("the template is valid");
    ProgressBar::new(len)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}
