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

/// One word for this system's shell.
pub(crate) fn quoted(word: &OsStr) -> String {
    if cfg!(windows) { for_windows(&word.to_string_lossy()) } else { for_posix(word) }
}

/// What a terminal cannot show becomes an escape that the shell undoes.
fn for_posix(word: &OsStr) -> String {
    match word.to_str() {
        Some(text) if is_made_of(text, "+,-./:=@_") => text.into(),
        Some(text) if escaped(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// The first two forms suit both cmd and PowerShell. Only PowerShell can quote any word.
fn for_windows(text: &str) -> String {
    if is_made_of(text, r"-./:\_") {
        return text.into();
    }
    if is_made_of(text, r" #&'()+,-./:;=@[\]_~") && !text.ends_with('\\') {
        return format!("\"{text}\"");
    }
    let inert = |c: char| match c {
        _ if c.is_alphanumeric() || r" -./:\_".contains(c) => c.to_string(),
        _ => String::from_iter(
            c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("$([char]{unit})")),
        ),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(inert)))
}

/// Whether `text` is not empty, and has only letters, digits and `signs`.
fn is_made_of(text: &str, signs: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_one_word_in_which_no_shell_expands_anything() {
        assert_eq!(for_windows(r"C:\김하나\main.py"), r"C:\김하나\main.py");
        assert_eq!(for_windows(r"My Code\a (1).py"), r#""My Code\a (1).py""#);
        assert_eq!(for_windows("$a%\x1b"), r#""$([char]36)a$([char]37)$([char]27)""#);
        assert_eq!(for_windows(""), r#""""#);
    }
}
