//! The kinds of cell in a picture, and how each is drawn.

use anstyle::{AnsiColor, Style};

/// What a cell is in a solution. A legend lists kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    FloorWalked,
    FloorMissed,
    DocumentReached,
    DocumentMissed,
    KeyReached,
    KeyMissed,
    DoorOpened,
    DoorShut,
    Terminal,
    Beam,
    Mirror,
    Wall,
    Empty,
    Start,
    RoomWalked,
    RoomOutOfReach,
    RoomDark,
}

pub(crate) struct Look {
    /// The words in the legend, unless it needs none.
    pub(crate) meaning: Option<&'static str>,
    /// The glyph in the legend.
    pub(crate) sample: u8,
    /// In a terminal this follows the glyph, or takes its place if there is no room.
    pub(crate) mark: Option<char>,
    pub(crate) style: Style,
    /// The colours in an SVG. With no ink, the glyph is not drawn there.
    pub(crate) fill: &'static str,
    pub(crate) ink: Option<&'static str>,
}

const UNREACHED: &str = "#cbd5e1";
const UNLIT: &str = "#f8fafc";
const LIT: &str = "#ffe4e6";

impl Kind {
    #[rustfmt::skip]
    pub(crate) fn look(self) -> Look {
        use AnsiColor::{Cyan, Green, Magenta, Red, Yellow};
        match self {
            Self::FloorWalked => Look::new("walked", b'.', "#f0fdf4").colour(Green),
            Self::FloorMissed => Look::new("out of reach", b'~', UNREACHED),
            Self::DocumentReached => Look::new("document reached", b'$', "#bbf7d0").bold(Green).ink("#14532d"),
            Self::DocumentMissed => Look::new("document missed", b'?', UNREACHED).bold(Red).ink("#be123c"),
            Self::KeyReached => Look::new("key reached", b'a', "#fde047").bold(Yellow).ink("#713f12"),
            Self::KeyMissed => Look::new("key missed", b'a', UNREACHED).mark('!').ink("#475569"),
            Self::DoorOpened => Look::new("door opened", b'A', "#bae6fd").bold(Cyan).ink("#0c4a6e"),
            Self::DoorShut => Look::new("door shut", b'A', "#9f1239").mark('#').colour(Magenta).ink("#fff1f2"),
            Self::Terminal => Look::new("terminal", b'C', UNLIT).bold(Red).ink("#ffffff"),
            Self::Beam => Look::new("beam", b'-', LIT).colour(Red),
            Self::Mirror => Look::new("mirror", b'/', LIT).bold(Cyan).ink("#0369a1"),
            Self::Wall => Look::new("wall", b'*', "#475569"),
            Self::Empty => Look { meaning: None, ..Look::new("", b'.', UNLIT) },
            Self::Start => Look::new("start", b'S', "#86efac").bold(Green).ink("#14532d"),
            Self::RoomWalked => Look::new("lit and walked", b'o', "#fde68a").bold(Yellow),
            Self::RoomOutOfReach => Look::new("lit, but out of reach", b'+', "#7dd3fc").bold(Cyan),
            Self::RoomDark => Look::new("dark", b'.', "#64748b"),
        }
    }
}

impl Look {
    /// Dim in a terminal, and a bare square in an SVG.
    fn new(meaning: &'static str, sample: u8, fill: &'static str) -> Self {
        let style = Style::new().dimmed();
        Self { meaning: Some(meaning), sample, mark: None, style, fill, ink: None }
    }

    fn colour(self, colour: AnsiColor) -> Self {
        Self { style: colour.on_default(), ..self }
    }

    fn bold(self, colour: AnsiColor) -> Self {
        Self { style: colour.on_default().bold(), ..self }
    }

    fn mark(self, mark: char) -> Self {
        Self { mark: Some(mark), ..self }
    }

    fn ink(self, ink: &'static str) -> Self {
        Self { ink: Some(ink), ..self }
    }
}
