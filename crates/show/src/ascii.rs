//! A picture as text. The glyphs alone tell the cells apart, and colour only helps.
//!
//! They are all ASCII, as Korean terminals draw box characters at twice the width.

use crate::picture::{Cell, List};
use crate::{Palette, Picture};

/// A wider map gets one column for each cell, and not two.
const MAX_ROOMY_COLS: u32 = 50;
/// Legends and lists are wrapped at this many columns.
const LINE_WIDTH: usize = 64;
const GAP: &str = "   ";

/// A piece of a wrapped line. Its escape codes take no room, so it knows its width.
struct Item {
    text: String,
    width: usize,
}

impl Picture {
    /// The map, a blank line, and the legend.
    pub fn map_lines(&self, palette: Palette) -> Vec<String> {
        let mut lines: Vec<String> = self.rows().map(|row| self.row_line(row, palette)).collect();
        lines.push(String::new());

        let entries = self.kinds().into_iter().filter_map(|kind| {
            let look = kind.look();
            let meaning = look.meaning?;
            let symbol = self.symbol(kind.into());
            let text = format!("{} {meaning}", palette.paint(look.style, &symbol));
            Some(Item { text, width: symbol.len() + 1 + meaning.len() })
        });
        lines.extend(wrapped(entries));
        lines
    }

    /// The steps of the solution, as lists that each follow a blank line.
    pub fn step_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for List { heading, first_items, left_out } in &self.lists {
            let mut texts = first_items.clone();
            if *left_out > 0 {
                texts.push(format!("and {left_out} more"));
            }
            let items = texts.into_iter().map(|text| Item { width: text.len(), text });

            lines.extend([String::new(), format!("{heading}:")]);
            lines.extend(wrapped(items).iter().map(|line| format!("  {line}")));
        }
        lines
    }

    fn is_roomy(&self) -> bool {
        self.size.cols <= MAX_ROOMY_COLS
    }

    fn symbol(&self, cell: Cell) -> String {
        let glyph = char::from(cell.glyph);
        match cell.kind.look().mark {
            None => glyph.into(),
            Some(mark) if self.is_roomy() => format!("{glyph}{mark}"),
            Some(mark) => mark.into(),
        }
    }

    fn row_line(&self, row: &[Cell], palette: Palette) -> String {
        let mut line = String::new();
        for &cell in row {
            let symbol = self.symbol(cell);
            line += &palette.paint(cell.kind.look().style, &symbol);
            if self.is_roomy() && symbol.len() == 1 {
                line.push(' ');
            }
        }
        line.trim_end().into()
    }
}

fn wrapped(items: impl Iterator<Item = Item>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut width = 0;
    for item in items {
        width += GAP.len() + item.width;
        match lines.last_mut() {
            Some(line) if width <= LINE_WIDTH => line.extend([GAP, &item.text]),
            _ => {
                lines.push(item.text);
                width = item.width;
            }
        }
    }
    lines
}
