//! The shell command that repeats a run.

use std::ffi::OsStr;

use gridwright_parse::Format;
use gridwright_show::text::escaped;

use crate::args::Subject;

/// `options` are those that only this command has.
pub(crate) fn command<P: Format>(name: &str, subject: &Subject, options: Vec<String>) -> String {
    let mut words = vec![format!("gridwright {name} {}", P::NAME)];
    words.extend(subject.program.iter().map(|program| quoted(program.as_os_str())));
    words.extend(options);
    words.extend(subject.language.map(|language| format!("--language {}", language.id)));
    words.extend(subject.sanitize.then(|| "--sanitize".into()));
    words.extend(
        subject.limits.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())),
    );
    words.extend(subject.limits.memory_limit.map(|limit| format!("--memory-limit {limit}")));
    words.extend(subject.program.is_none().then(|| "--".into()));
    words.extend(subject.command.iter().map(|word| quoted(word)));
    words.join(" ")
}

/// One word for a shell. What a terminal cannot show becomes an escape that the shell undoes.
pub(crate) fn quoted(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+,-./:=@_".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if escaped(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
