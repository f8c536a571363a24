//! Everything that is written for a person: results, messages, and the user's text made safe.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use clap::error::{ContextKind, ErrorKind};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use crate::Status;
use crate::input::Malformed;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a result. Its colours are dropped unless this is a terminal that wants them.
pub(crate) fn print(text: &str) -> Result<()> {
    send(anstream::stdout().lock(), text.as_bytes())
}

/// Prints a result that has no colours, without looking through it for any.
pub(crate) fn print_plain(bytes: &[u8]) -> Result<()> {
    send(io::stdout().lock(), bytes)
}

pub(crate) fn print_json(value: &serde_json::Value) -> Result<()> {
    // JSON lets some controls through as they are, and a terminal would act on them.
    let safe = |c: char| match c {
        '\u{7F}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.into(),
    };
    let text = format!("{value}\n");
    let plain = text.bytes().all(|byte| byte < 0x7F);
    print_plain(if plain { text } else { text.chars().map(safe).collect() }.as_bytes())
}

fn send(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// If standard error is gone, there is nobody to tell.
fn tell(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn note(text: impl Display) {
    tell(escaped(&text.to_string()));
}

pub(crate) fn warn(text: impl Display) {
    tell(format_args!("{CAUTION}warning:{CAUTION:#} {}", escaped(&text.to_string())));
}

pub(crate) fn error(error: &anyhow::Error) {
    tell(format_args!("{BAD}error:{BAD:#} {}", escaped(&format!("{error:#}"))));
    let Some(Malformed { fault, meant_for, .. }) = error.downcast_ref() else { return };
    let ((before, after), line) = (fault.excerpt(), fault.line().to_string());
    if !(before.is_empty() && after.is_empty()) {
        let [margin, indent] = [line.len(), before.width()].map(|width| " ".repeat(width));
        tell(format_args!("  {line} | {before}{after}\n  {margin} | {indent}{BAD}^{BAD:#}"));
    }
    match (meant_for, fault.hint()) {
        (Some(problem), _) => hint(format_args!("this is an input of another problem: {problem}")),
        (None, Some(text)) => hint(text),
        (None, None) => {}
    }
}

fn hint(text: impl Display) {
    tell(format_args!("{BOLD}hint:{BOLD:#} {text}"));
}

/// Prints help, or a mistake in the arguments, which may quote them.
pub(crate) fn usage(error: &clap::Error) -> Status {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    if error.use_stderr() && words.any(|word| escaped(&word) != word) {
        error.to_string().lines().for_each(note);
    } else {
        let _ = error.print();
    }
    let culprit = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let runs_a_program =
        std::env::args_os().nth(1).is_some_and(|it| it == "judge" || it == "stress");
    match error.kind() {
        ErrorKind::InvalidValue if culprit == "<PROBLEM>" => {
            hint("the problem comes first, as in `gridwright stress laser main.py`");
        }
        ErrorKind::UnknownArgument if runs_a_program && !culprit.starts_with('-') => {
            hint(
                "give one source file, or a whole command after `--`; `judge` takes inputs with --tests",
            );
        }
        _ => {}
    }
    if error.use_stderr() { Status::NotDone } else { Status::Done }
}

/// One line of text that a terminal will only display.
pub(crate) fn escaped(text: &str) -> String {
    let shown = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

/// At most `most` lines of `text`, from both its ends, each shortened and escaped.
pub(crate) fn excerpt(text: &str, most: usize) -> Vec<String> {
    const WIDEST: usize = 160;
    let shown = |line: &&str| match line.char_indices().nth(WIDEST) {
        Some((cut, _)) => escaped(&line[..cut].replace('\t', "    ")) + "…",
        None => escaped(&line.replace('\t', "    ")),
    };
    let lines: Vec<&str> = text.lines().collect();
    if lines.len() <= most {
        return lines.iter().map(shown).collect();
    }
    let (head, tail) = (&lines[..most - most / 4], &lines[lines.len() - most / 4..]);
    let gap = format!("… {} left out", counted(lines.len() - most, "line"));
    head.iter().map(shown).chain([gap]).chain(tail.iter().map(shown)).collect()
}

/// `1 door`, `2 doors`, `3 switches`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    let ending = if thing.ends_with("ch") { "es" } else { "s" };
    format!("{count} {thing}{}", if count == 1 { "" } else { ending })
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub(crate) fn progress(len: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:30}] {wide_msg}").expect("the template is valid");
    ProgressBar::new(len)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}
