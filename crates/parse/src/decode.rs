//! From a file's bytes to text, as editors and shells on Windows save it.

use std::borrow::Cow;

const CTRL_Z: u8 = 0x1A;

/// The text of a saved file, in UTF-8, with no byte-order mark and no final Ctrl-Z.
///
/// Only a file with a byte-order mark is converted. The formats are ASCII, so any other is read
/// where it lies.
pub fn decode(file: &[u8]) -> Cow<'_, [u8]> {
    let mut text = match encoding_rs::Encoding::for_bom(file) {
        Some(_) => Cow::Owned(encoding_rs::UTF_8.decode(file).0.into_owned().into_bytes()),
        None => Cow::Borrowed(file),
    };
    if let [body @ .., CTRL_Z] = text.trim_ascii_end() {
        let len = body.len();
        text.to_mut().truncate(len);
    }
    text
}
