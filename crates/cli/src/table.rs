//! Text in columns.

use std::fmt;

pub(crate) use console::Alignment as Align;
use console::{measure_text_width, pad_str};

use crate::terminal::PALETTE;

/// Cells may have colours and wide characters, which would mislead the formatter's own padding.
pub(crate) struct Table {
    alignments: Vec<Align>,
    /// The first is the heading.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(columns: &[(&str, Align)]) -> Self {
        let heading = columns.iter().map(|(name, _)| PALETTE.bold(name)).collect();
        Self { alignments: columns.iter().map(|&(_, align)| align).collect(), rows: vec![heading] }
    }

    /// Its cells must be safe to print. It may leave the last columns empty.
    pub(crate) fn push(&mut self, row: Vec<String>) {
        self.rows.push(row);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| measure_text_width(cell)).max().unwrap_or(0)
        };
        let widths = Vec::from_iter((0..self.alignments.len()).map(width));
        for row in &self.rows {
            let mut cells = Vec::new();
            for ((cell, &width), align) in row.iter().zip(&widths).zip(&self.alignments) {
                cells.push(pad_str(cell, width, *align, None));
            }
            writeln!(f, "{}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }
}
