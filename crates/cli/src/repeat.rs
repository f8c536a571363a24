//! The shell command that repeats a stress test.

use std::ffi::OsStr;

use gridwright_parse::Format;
use gridwright_show::text::escaped;

use crate::args::Stress;

pub(crate) fn command<P: Format>(args: &Stress, seed: u64) -> String {
    let subject = &args.subject;
    let mut words = vec![format!("gridwright stress {}", P::NAME)];
    words.extend(subject.program.iter().map(|program| quoted(program.as_os_str())));
    words.push(format!("--seed {seed}"));
    words.extend(args.duration.map(|duration| format!("--for {}", duration.as_secs_f64())));
    words.extend(subject.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    words.extend(subject.memory_limit.map(|limit| format!("--memory-limit {limit}")));
    words.extend(subject.program.is_none().then(|| "--".into()));
    words.extend(subject.command.iter().map(|word| quoted(word)));
    words.join(" ")
}

/// One word for a shell. What a terminal cannot show becomes an escape that the shell undoes.
fn quoted(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+,-./:=@_".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if escaped(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
