//! The two readers, and their safety limits.

use gridwright_core::Size;

use crate::cursor::Cursor;
use crate::decode::decode;
use crate::error::Fault;
use crate::warning::Doubts;
use crate::{Error, ErrorKind, Format, Warning, causes, marks};

/// Reads a file leniently, within the default safety limits. For Keys it may hold several puzzles.
///
/// # Errors
///
/// As [`Reader::read`].
pub fn read<P: Format>(input: &[u8]) -> Result<Vec<P>, Error> {
    Ok(Reader::lenient().read(input)?.cases)
}

/// How to read: strictly or leniently, and within which safety limits.
///
/// # Examples
///
/// ```
/// use gridwright_core::Lights;
/// use gridwright_parse::Reader;
///
/// let parsed = Reader::lenient().read::<Lights>(b"Sample Input\n2 1 1 1 2 2")?;
/// assert_eq!((parsed.cases.len(), parsed.title_lines), (1, vec![1]));
/// assert!(Reader::lenient().max_cells(100).read::<Lights>(b"11 0").is_err());
/// # Ok::<(), gridwright_parse::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub(crate) strict: bool,
    /// Whether clean text may take the shortcuts beside nom. Tests turn it off, and compare.
    pub(crate) fast: bool,
    max_bytes: u64,
    pub(crate) max_cells: u64,
}

/// What a [`Reader`] found in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<P> {
    /// The puzzles. There is at least one.
    pub cases: Vec<P>,
    /// The lines, counted from 1, that were skipped as titles.
    pub title_lines: Vec<usize>,
    /// What was skipped or may be a slip, for a tool to pass on: the first of each kind.
    pub warnings: Vec<Warning>,
}

impl Reader {
    /// The default for [`max_bytes`](Self::max_bytes): 256 MiB.
    pub const DEFAULT_MAX_BYTES: u64 = 256 << 20;
    /// The default for [`max_cells`](Self::max_cells): 16,777,216, as in 4096×4096.
    pub const DEFAULT_MAX_CELLS: u64 = 1 << 24;

    /// Takes any size, any line ends and spacing, UTF-16, commas between numbers, and what people
    /// post around an input: titles, its answer, and the marks of a comment or a code block.
    pub const fn lenient() -> Self {
        Self {
            strict: false,
            fast: true,
            max_bytes: Self::DEFAULT_MAX_BYTES,
            max_cells: Self::DEFAULT_MAX_CELLS,
        }
    }

    /// Takes only legal judge input, down to each space and line end.
    pub const fn strict() -> Self {
        Self { strict: true, ..Self::lenient() }
    }

    /// Refuses input longer than `bytes`.
    #[must_use]
    pub const fn max_bytes(self, bytes: u64) -> Self {
        Self { max_bytes: bytes, ..self }
    }

    /// Refuses a map of more than `cells`, or than [`Size::MAX_CELLS`].
    #[must_use]
    pub fn max_cells(self, cells: u64) -> Self {
        Self { max_cells: cells.min(Size::MAX_CELLS), ..self }
    }

    /// Checks a length against [`max_bytes`](Self::max_bytes), so that a file or a stream can be
    /// refused before it is in memory.
    ///
    /// # Errors
    ///
    /// If `bytes` is past the limit.
    pub fn check_length(&self, bytes: u64) -> Result<(), Error> {
        if bytes <= self.max_bytes {
            return Ok(());
        }
        let message =
            format!("the input is longer than the safety limit of {} bytes", self.max_bytes);
        Err(Fault::new(ErrorKind::TooManyBytes, b"", message).locate(b""))
    }

    /// Reads one file.
    ///
    /// # Errors
    ///
    /// At the first thing that is wrong, could mean two things, or is past a safety limit.
    ///
    /// # Complexity
    ///
    /// O(input) time and memory, whatever the header claims.
    pub fn read<P: Format>(&self, input: &[u8]) -> Result<Parsed<P>, Error> {
        self.check_length(input.len() as u64)?;
        let mut text = input.into();
        if !self.strict {
            text = decode(input);
            marks::erase(&mut text);
        }

        let doubts = Doubts::default();
        let mut cursor = Cursor { rest: &text, reader: self, doubts: &doubts };
        let title_lines = cursor.titles().map_err(|fault| fault.locate(&text))?;
        let header = cursor.rest;
        match P::parse(&mut cursor) {
            Ok(cases) => Ok(Parsed { cases, title_lines, warnings: doubts.locate(&text) }),
            Err(fault) => Err(causes::explain(fault, header).locate(&text)),
        }
    }
}
