//! A place in the input, and the steps that all three formats take from there.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gridwright_core::Size;
use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::{digit1, u32 as decimal};

use crate::Reader;
use crate::error::Fault;
use crate::token;

/// The text that is still to be read, and how to read it. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub(crate) rest: &'a [u8],
    pub(crate) reader: Reader,
}

/// What the strict reader wants before a number.
#[derive(Clone, Copy)]
pub(crate) enum Gap {
    Nothing,
    Space,
    Line,
}

impl<'a> Cursor<'a> {
    /// Runs `parser`, and moves on if it matches.
    pub(crate) fn eat<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        mut parser: P,
    ) -> Option<P::Output> {
        let (rest, output) = parser.parse(self.rest).ok()?;
        self.rest = rest;
        Some(output)
    }

    pub(crate) fn expected(&self, what: impl Display) -> Fault<'a> {
        Fault::expected(self.rest, what)
    }

    /// For a puzzle, which starts here, that core will not build.
    pub(crate) fn refused(&self, error: &gridwright_core::Error) -> Fault<'a> {
        Fault::new(self.rest, error.to_string())
    }

    /// Skips to the first number, and returns the lines that held titles.
    pub(crate) fn titles(&mut self) -> Result<Vec<usize>, Fault<'a>> {
        let (mut lines, mut line) = (Vec::new(), 1);
        if !self.reader.strict {
            loop {
                line += self.eat(token::blanks).map_or(0, token::count_lines);
                let Some(_) = self.eat(token::title) else { break };
                lines.push(line);
            }
        }
        match (self.rest, lines.is_empty()) {
            ([], true) => Err(Fault::new(b"", "expected a number, but the input is empty".into())),
            ([], false) => Err(self
                .expected("a number")
                .hint("every line starts with a letter or `#`, and was skipped as a title")),
            _ => Ok(lines),
        }
    }

    pub(crate) fn gap(&mut self, gap: Gap) -> Result<(), Fault<'a>> {
        let (text, name) = match gap {
            Gap::Nothing => return Ok(()),
            _ if !self.reader.strict => {
                self.eat(token::separators);
                return Ok(());
            }
            Gap::Space => (" ", "one space"),
            Gap::Line => ("\n", "the end of the line (LF)"),
        };
        self.eat(tag(text)).map(drop).ok_or_else(|| self.expected(name))
    }

    /// Reads a number, which the strict reader wants within `legal`, and says where it stood.
    pub(crate) fn number(
        &mut self,
        gap: Gap,
        what: impl Display,
        legal: &RangeInclusive<u32>,
    ) -> Result<(u32, Self), Fault<'a>> {
        self.gap(gap)?;
        let at = *self;
        let digits = if self.reader.strict { self.eat(digit1) } else { self.eat(token::digits) };
        let digits = digits.ok_or_else(|| at.expected(&what))?;
        let Ok((_, value)) = decimal::<_, ()>(digits) else {
            return Err(at.expected(&what).hint("this number is too large"));
        };
        if self.reader.strict && digits.len() > 1 && digits[0] == b'0' {
            return Err(at.expected(format_args!("{what} with no leading zero")));
        }
        if self.reader.strict && !legal.contains(&value) {
            let (least, most) = (legal.start(), legal.end());
            return Err(at.expected(format_args!("{what}, from {least} to {most}")));
        }
        Ok((value, at))
    }

    /// Reads a number that cannot be 0 even for the lenient reader.
    pub(crate) fn positive(
        &mut self,
        gap: Gap,
        what: impl Display,
        legal: &RangeInclusive<u32>,
    ) -> Result<u32, Fault<'a>> {
        match self.number(gap, &what, legal)? {
            (0, at) => Err(at.expected(format_args!("{what}, at least 1"))),
            (value, _) => Ok(value),
        }
    }

    /// Refuses a header, which starts here, that is past the safety limit.
    pub(crate) fn check_cells(&self, size: Size) -> Result<(), Fault<'a>> {
        let (cells, limit) = (size.cells(), self.reader.max_cells);
        if cells <= limit {
            return Ok(());
        }
        let message = format!("this map has {cells} cells, past the safety limit of {limit}");
        let hint = format!("--max-cells raises the limit, as far as {}", Size::MAX_CELLS);
        Err(Fault::new(self.rest, message).hint(hint))
    }

    /// Reads the end of the input. `surplus` says what any further text would mean.
    pub(crate) fn end(&mut self, surplus: impl Display) -> Result<(), Fault<'a>> {
        self.gap(Gap::Line)?;
        match self.rest {
            [] => Ok(()),
            [b'\n', ..] => Err(self.expected("the end of the input")),
            _ => Err(self.expected("the end of the input").hint(surplus)),
        }
    }
}
