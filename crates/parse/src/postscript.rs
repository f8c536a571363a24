//! The text after a complete input, where people post its answer.
//!
//! No label is looked for. The text is skipped whatever it says, unless it could be more data. What
//! could be a row or a switch is for each format to say, with the help of this module.
//!
//! So after a map of Laser, `ans: 2` is skipped. One more row is an error, as the header may be wrong.

use std::fmt::Display;

use crate::error::Fault;
use crate::numbers::Numbers;
use crate::{ErrorKind, marks, token};

/// The hint for a header after the one puzzle that a file can hold.
pub(crate) const SECOND_EXAMPLE: &str = "this looks like a second example; give each its own file";

#[derive(Clone, Copy)]
pub(crate) struct Postscript<'a> {
    /// From its first word to the end of the file.
    pub(crate) text: &'a [u8],
    /// Whether it starts on the input's last line.
    pub(crate) shares_line: bool,
}

impl<'a> Postscript<'a> {
    /// Its lines that are not blank, without their marks: data is data even in a comment.
    pub(crate) fn lines(self) -> impl Iterator<Item = &'a [u8]> {
        token::lines(self.text).map(marks::strip).filter(|line| !line.is_empty())
    }

    /// The first line that starts with several numbers, as a header or a switch does, unless there
    /// are just as many as the input has `answers`.
    pub(crate) fn line_of_numbers(self, answers: usize) -> Option<Numbers<'a>> {
        let mut lines = self.lines().filter_map(Numbers::starting);
        lines.find(|numbers| numbers.count > 1 && numbers.count != answers)
    }
}

/// Refuses the text that was `found`, if any was, as more data than the header says.
pub(crate) fn refuse(found: Option<&[u8]>, hint: impl Display) -> Result<(), Fault<'_>> {
    let Some(at) = found else { return Ok(()) };
    Err(Fault::expected(at, "the end of the input").kind(ErrorKind::Count).hint(hint))
}
