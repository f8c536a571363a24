//! Causes that lie outside any one format, and explain a fault better than its own message.

use crate::error::{ErrorKind, Fault};
use crate::token;

/// `fault`, or what led to it. `header` is the text from the first number on.
#[cold]
pub(crate) fn explain<'a>(fault: Fault<'a>, header: &'a [u8]) -> Fault<'a> {
    let line = token::rest_of_line(header).map_or(header, |(_, line)| line);
    if line.contains(&0) {
        let message = "expected text, found NUL bytes, as in UTF-32 or in UTF-16 with no mark";
        return Fault::new(ErrorKind::Encoding, header, message.into())
            .hint("save the file as UTF-8");
    }
    match grouped_number(line) {
        Some(at) => Fault::expected(&header[at..], "a number with no thousands separator")
            .hint("a comma parts two numbers, so write the digits together"),
        None => fault,
    }
}

/// Where a header of two words, such as `100 1,000`, has a number with commas in it.
fn grouped_number(line: &[u8]) -> Option<usize> {
    let (rest, first) = token::word(line).ok()?;
    let (start, _) = token::spaces(rest).ok()?;
    let (rest, second) = token::word(start).ok()?;
    let (rest, _) = token::spaces(rest).ok()?;
    if !(rest.is_empty() && is_number(first) && is_number(second)) {
        return None;
    }
    if first.contains(&b',') {
        return Some(0);
    }
    second.contains(&b',').then_some(line.len() - start.len())
}

/// Digits, with or without a comma before every third from the end.
fn is_number(word: &[u8]) -> bool {
    let mut groups = word.split(|&byte| byte == b',');
    word.iter().all(|&byte| byte.is_ascii_digit() || byte == b',')
        && groups.next().is_some_and(|group| !group.is_empty())
        && groups.all(|group| group.len() == 3)
}
