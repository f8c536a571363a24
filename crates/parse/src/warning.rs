//! What the lenient reader took or skipped, but may be a slip.

use std::cell::RefCell;
use std::fmt::{self, Display};

use crate::token;

/// Something that a tool should tell its user, though the file was read. It displays with no place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    line: usize,
}

/// What may be a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// Lines above the first number were skipped.
    Title,
    /// The label of an answer was skipped, with all that follows it.
    Answer,
    /// A line of Lights is not whole switches, though the total fits.
    UnevenLine,
    /// Two commas have no number between them.
    EmptyField,
    /// A starting key is given twice, as in the word `none`.
    RepeatedKey,
    /// Nothing shows where the rows of a map end, so a swapped header would fit too.
    UnmarkedRows,
}

impl Warning {
    /// What may be a slip.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The first line where it happens, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            WarningKind::Title => "skipped a title line",
            WarningKind::Answer => "skipped what looks like the answer, and all that follows it",
            WarningKind::UnevenLine => {
                "this line is not whole switches of 4 numbers; the numbers were taken in order"
            }
            WarningKind::EmptyField => "skipped an empty field between two commas",
            WarningKind::RepeatedKey => {
                "a starting key is repeated; each letter was taken as a key, and `0` means none"
            }
            WarningKind::UnmarkedRows => {
                "nothing shows where the rows end, so check the order of the width and the height"
            }
        })
    }
}

/// The warnings of one file so far: the first of each kind.
#[derive(Default)]
pub(crate) struct Doubts(RefCell<Vec<Doubt>>);

struct Doubt {
    kind: WarningKind,
    bytes_from_end: usize,
}

impl Doubts {
    /// Notes a doubt about the start of `rest`, which runs to the end of the text.
    pub(crate) fn note(&self, kind: WarningKind, rest: &[u8]) {
        let mut doubts = self.0.borrow_mut();
        if doubts.iter().all(|doubt| doubt.kind != kind) {
            doubts.push(Doubt { kind, bytes_from_end: rest.len() });
        }
    }

    /// The warnings, in the order of their lines in `text`.
    pub(crate) fn locate(&self, text: &[u8]) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for doubt in self.0.borrow().iter() {
            let before = &text[..text.len() - doubt.bytes_from_end];
            warnings.push(Warning { kind: doubt.kind, line: token::count_lines(before) + 1 });
        }
        warnings.sort_by_key(Warning::line);
        warnings
    }
}
