//! The Keys format: `T`, then for each case `h w`, the rows, and the starting keys or `0`.

use gridwright_core::{KeySet, Keys, Size};
use nom::bytes::complete::{tag, take_while};

use crate::cursor::{Cursor, Gap};
use crate::error::Fault;
use crate::format::{Syntax, print_numbers};
use crate::rows::{self, Cells};
use crate::{ErrorKind, Format, Limits, WarningKind, WriteError, token};

impl Format for Keys {
    const NAME: &'static str = "keys";
    const NUMBER: u32 = 9328;
    const LIMITS: Limits =
        Limits { cases: 1..=100, side: 2..=100, switches: 0..=0, seconds: 1, megabytes: 256 };
    const SAMPLE: &'static str = include_str!("../samples/keys.in");

    fn printed(documents: u32) -> i64 {
        documents.into()
    }
}

impl Cells for Keys {
    const ALLOWED: &'static str = "`.`, `*`, `$`, `A`-`Z` or `a`-`z`";
    const SWAPPED: &'static str =
        "the rows fit if the header is read as `w h`, but the height comes first";

    fn is_cell(byte: u8) -> bool {
        ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte == b'.') | (byte == b'*') | (byte == b'$')
    }
}

impl Syntax for Keys {
    fn parse<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<Self>, Fault<'a>> {
        if !cursor.reader.strict && starts_with_size(*cursor) {
            let only = case(cursor, 1)?;
            cursor.end("a file with several cases must start with their number, T")?;
            return Ok(vec![only]);
        }
        let count = cursor.positive(Gap::Nothing, "the number of cases, T", &Self::LIMITS.cases)?;
        let mut cases = Vec::new();
        for number in 1..=count {
            cursor.gap(Gap::Line)?;
            if cursor.rest.is_empty() {
                let fault = cursor.expected(format_args!("case {number} of {count}"));
                return Err(fault.kind(ErrorKind::Count).hint("there are fewer cases than T says"));
            }
            cases.push(case(cursor, number)?);
        }
        cursor.end(format_args!("T is {count}, so this is an extra case or other stray text"))?;
        Ok(cases)
    }

    fn print(cases: &[Self], text: &mut String) -> Result<(), WriteError> {
        let count = u32::try_from(cases.len())
            .map_err(|_| WriteError::new(ErrorKind::Count, "there are too many cases"))?;
        print_numbers([count], text);
        for case in cases {
            print_numbers([case.size().rows, case.size().cols], text);
            rows::print(case.grid(), text);
            text.extend(case.held().letters().map(char::from));
            text.push_str(if case.held() == KeySet::EMPTY { "0\n" } else { "\n" });
        }
        Ok(())
    }
}

/// Whether the file starts with two numbers on one line and no third, and so has no `T`.
fn starts_with_size(mut ahead: Cursor<'_>) -> bool {
    if ahead.reader.fast && matches!(token::plain_number(ahead.rest), Some((_, [b'\n', ..]))) {
        return false;
    }
    let pair = ahead.eat((token::digits, token::separators, token::digits, token::separators));
    pair.is_some_and(|(_, gap, ..)| token::count_lines(gap) == 0)
        && ahead.eat(token::digits).is_none()
}

fn case<'a>(cursor: &mut Cursor<'a>, number: u32) -> Result<Keys, Fault<'a>> {
    let header = *cursor;
    let side = &Keys::LIMITS.side;
    let rows = cursor.positive(Gap::Nothing, format_args!("the height of case {number}"), side)?;
    let cols = cursor.positive(Gap::Space, format_args!("the width of case {number}"), side)?;
    header.check_cells(Size { rows, cols })?;
    let keys = rows::read(cursor, Size { rows, cols }, |grid| Keys::new(grid, KeySet::EMPTY))?;
    let mut keys = keys.map_err(|error| header.refused(&error))?;
    keys.set_held(starting_keys(cursor, cols)?);
    Ok(keys)
}

/// Explains the word that stands at `at`, in place of the starting keys.
fn not_keys(at: Cursor<'_>, cols: u32) -> Fault<'_> {
    let fault = at.expected("the starting keys (`a`-`z`), or `0` for none");
    let Ok((_, word)) = token::word(at.rest) else { return fault };
    if word.iter().all(u8::is_ascii_alphabetic) {
        return fault.hint("keys are lower-case, and upper-case letters are doors");
    }
    if word.iter().all(|&byte| Keys::is_cell(byte)) && [1, cols as usize].contains(&word.len()) {
        let hint = "this looks like an extra row: the map has more rows than its header says";
        return fault.kind(ErrorKind::Count).hint(hint);
    }
    fault
}

fn starting_keys<'a>(cursor: &mut Cursor<'a>, cols: u32) -> Result<KeySet, Fault<'a>> {
    let strict = cursor.reader.strict;
    if strict {
        cursor.gap(Gap::Line)?;
    } else {
        cursor.eat(token::blanks);
    }
    if cursor.eat((tag("0"), token::at_word_end)).is_some() {
        return Ok(KeySet::EMPTY);
    }
    let mut letters = Vec::new();
    loop {
        let at = *cursor;
        let word =
            cursor.eat((take_while(|byte: u8| byte.is_ascii_lowercase()), token::at_word_end));
        let Some((word @ [_, ..], _)) = word else {
            return Err(not_keys(at, cols));
        };
        if strict && let Some(again) = (0..word.len()).find(|&k| word[..k].contains(&word[k])) {
            return Err(Fault::expected_char(&at.rest[again..], "distinct starting keys")
                .hint("this key is repeated"));
        }
        letters.extend_from_slice(word);
        // Keys may be spaced out as cells may. A longer word beside them could be stray text.
        let mut ahead = *cursor;
        ahead.eat(token::spaces);
        let is_letter = matches!(token::word(ahead.rest), Ok((_, [b'a'..=b'z' | b'A'..=b'Z'])));
        if strict || word.len() > 1 || !is_letter {
            let keys = KeySet::from_letters(&letters).map_err(|error| at.refused(&error))?;
            if keys.len() < letters.len() {
                at.doubt(WarningKind::RepeatedKey);
            }
            return Ok(keys);
        }
        *cursor = ahead;
    }
}
