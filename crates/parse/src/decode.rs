//! From a file's bytes to UTF-8, as editors and shells on Windows save them.

use std::borrow::Cow;

use crate::Error;
use crate::error::Fault;

const CTRL_Z: u8 = 0x1A;

/// Drops a byte-order mark and a trailing Ctrl-Z, and converts UTF-16.
pub(crate) fn decode(input: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    let mut text = match input {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return Err(unreadable("UTF-32")),
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes)?),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes)?),
        [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => {
            return Err(unreadable("UTF-16 with no byte-order mark"));
        }
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => Cow::Borrowed(rest),
    };
    if let [body @ .., CTRL_Z] = text.trim_ascii_end() {
        let len = body.len();
        text.to_mut().truncate(len);
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, Error> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    let broken = |text: &str| {
        let fault = Fault::new(b"", "expected UTF-16 text, found half of a character".into());
        fault.locate(text.as_bytes())
    };
    for letter in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(letter.map_err(|_| broken(&text))?);
    }
    if odd.is_empty() { Ok(text.into_bytes()) } else { Err(broken(&text)) }
}

fn unreadable(encoding: &str) -> Error {
    let message = format!("expected text in UTF-8, found what looks like {encoding}");
    Fault::new(b"", message).hint("save the file as UTF-8").locate(b"")
}
