//! The words that people post around an input: titles above it, and its answer below.

use crate::token;

/// Parts of the words that label an answer, in lower case.
const LABELS: [&[u8]; 18] = [
    b"ans",
    b"out",
    b"expect",
    b"result",
    b"correct",
    b"should",
    "답".as_bytes(),
    "출력".as_bytes(),
    "결과".as_bytes(),
    "기대".as_bytes(),
    "예상".as_bytes(),
    "나와야".as_bytes(),
    // The same six in CP949, as Korean Windows saves them.
    b"\xB4\xE4",
    b"\xC3\xE2\xB7\xC2",
    b"\xB0\xE1\xB0\xFA",
    b"\xB1\xE2\xB4\xEB",
    b"\xBF\xB9\xBB\xF3",
    b"\xB3\xAA\xBF\xCD\xBE\xDF",
];

const ARROWS: [&str; 6] = ["->", "=>", "-->", "==>", "→", "⇒"];

/// Whether the line at `rest`, which is above the first number, is not part of the input.
pub(crate) fn is_title(rest: &[u8]) -> bool {
    let line = || token::rest_of_line(rest).map_or(rest, |(_, line)| line);
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match &rest[digits..] {
        [b'#', ..] if digits == 0 => true,
        _ if digits == 0 => has_letter(line()) || is_rule(line()),
        // A numbered title, as in `1) small` or `1번 반례`.
        [b'.' | b')', b' ', ..] => has_letter(line()),
        [0x80..=0xFF, ..] => token::word(rest).is_ok_and(|(_, word)| has_letter(word)),
        _ => false,
    }
}

/// Whether `rest`, which follows a complete input, starts with the label of an answer.
pub(crate) fn is_answer(rest: &[u8]) -> bool {
    let is_blank = |line: &[u8]| token::spaces(line).is_ok_and(|(after, _)| after.is_empty());
    let mut lines = rest.split(|&byte| token::is_line_end(byte)).map(<[u8]>::trim_ascii);
    let Some(line) = lines.find(|line| !is_blank(line) && !is_rule(line)) else { return false };
    let Some(number) = rest.iter().position(u8::is_ascii_digit) else { return false };

    // Text that starts with a number may be more of the input, so the label must come first.
    let label = line.split(u8::is_ascii_digit).next().unwrap_or_default().to_ascii_lowercase();
    let names_it = LABELS.iter().any(|word| label.windows(word.len()).any(|part| part == *word));
    let points_at_it = ARROWS.iter().any(|arrow| label.starts_with(arrow.as_bytes()));
    let states_it = has_letter(&label)
        && label.len() < line.len()
        && matches!(rest[..number].trim_ascii_end(), [.., b':' | b'=']);
    names_it || points_at_it || states_it
}

/// In an encoding other than UTF-8, two bytes in a row that are not ASCII are taken for a letter.
fn has_letter(text: &[u8]) -> bool {
    const LATIN_1_NO_BREAK_SPACE: u8 = 0xA0;
    let is_foreign = |byte: &u8| !byte.is_ascii() && *byte != LATIN_1_NO_BREAK_SPACE;

    text.utf8_chunks().any(|part| part.valid().chars().any(char::is_alphabetic))
        || (str::from_utf8(text).is_err()
            && text.windows(2).any(|pair| pair.iter().all(is_foreign)))
}

/// A line such as `-----`.
fn is_rule(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    line.len() >= 2 && line.iter().all(|byte| b"-=_~+".contains(byte))
}
