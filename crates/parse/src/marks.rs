//! The marks of the place that an input was copied from: a code block, a comment or a quotation.
//!
//! They are overwritten with spaces, so lines and columns stay as the user sees them.

use std::borrow::Cow;

use crate::token;

const OPENING: [&[u8]; 5] = [b"```", b"~~~", b"\"\"\"", b"'''", b"/*"];
const CLOSING: [&[u8]; 5] = [b"```", b"~~~", b"\"\"\"", b"'''", b"*/"];
const COMMENTS: [&[u8]; 6] = [b"//", b"#", b">", b"--", b";", b"%"];

/// Erases fences, and a comment mark that stands before every line.
pub(crate) fn erase(text: &mut Cow<'_, [u8]>) {
    let starts_with_number = text.first().is_some_and(u8::is_ascii_digit);
    let body = text.trim_ascii_end();
    if starts_with_number && !CLOSING.iter().any(|fence| body.ends_with(fence)) {
        return;
    }

    // Either kind of mark may enclose the other.
    let text = text.to_mut();
    lines(text).for_each(erase_fences);
    erase_comments(text);
    lines(text).for_each(erase_fences);
}

/// The lines that are not blank, without their indentation.
fn lines(text: &mut [u8]) -> impl Iterator<Item = &mut [u8]> {
    let lines = text.split_mut(|&byte| token::is_line_end(byte)).map(|line| {
        let indent = token::spaces(line).map_or(0, |(_, spaces)| spaces.len());
        &mut line[indent..]
    });
    lines.filter(|line| !line.is_empty())
}

fn erase_fences(line: &mut [u8]) {
    if let Some(fence) = OPENING.iter().find(|fence| line.starts_with(fence)) {
        let marks = line.iter().take_while(|byte| fence.contains(byte)).count();
        let names_language = line.get(marks).is_some_and(u8::is_ascii_alphabetic);
        let tag = line[marks..].iter().take_while(|byte| names_language && byte.is_ascii_graphic());
        let len = marks + tag.count();
        line[..len].fill(b' ');
    }

    let end = line.trim_ascii_end().len();
    if let Some(fence) = CLOSING.iter().find(|fence| line[..end].ends_with(fence)) {
        line[end - fence.len()..end].fill(b' ');
    }
}

fn erase_comments(text: &mut [u8]) {
    let on_every_line = |mark: &&[u8]| lines(text).all(|line| line.starts_with(mark));
    let Some(mark) = COMMENTS.into_iter().find(on_every_line) else { return };
    for line in lines(text) {
        let len = line.iter().take_while(|byte| mark.contains(byte)).count();
        line[..len].fill(b' ');
    }
}
