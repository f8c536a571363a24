//! Whether text has colour.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

/// How text is styled. Colour only helps: plain text says the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// No escape codes.
    Plain,
    /// The escape codes of a terminal.
    Ansi,
}

impl Palette {
    /// For a heading.
    pub fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// For a success.
    pub fn good(self, text: impl Display) -> String {
        self.paint(AnsiColor::Green.on_default().bold(), text)
    }

    /// For a warning.
    pub fn caution(self, text: impl Display) -> String {
        self.paint(AnsiColor::Yellow.on_default().bold(), text)
    }

    /// For a failure.
    pub fn bad(self, text: impl Display) -> String {
        self.paint(AnsiColor::Red.on_default().bold(), text)
    }

    /// For the numbers of rows and columns, in a colour that no cell has.
    pub(crate) fn axis(self, text: impl Display) -> String {
        self.paint(AnsiColor::Blue.on_default(), text)
    }

    pub(crate) fn paint(self, style: Style, text: impl Display) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Ansi => format!("{style}{text}{style:#}"),
        }
    }
}
