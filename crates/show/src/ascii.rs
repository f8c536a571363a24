//! A picture as text. The glyphs alone tell the cells apart, and colour only helps.
//!
//! They are all ASCII, as Korean terminals draw box characters at twice the width. A column's
//! number reads downwards, and a map that is too wide is cut into strips:
//!
//! ```text
//!            1
//!   1234567890
//! 1 C---\*....
//!
//!   1
//!   12
//! 1 ..
//! ```

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::picture::{Cell, List};
use crate::{Palette, Picture};

/// A wider map gets one column for each cell, and not two.
const MAX_ROOMY_COLS: usize = 50;
/// Legends and lists are wrapped at this many columns, or sooner in a narrow terminal.
const LINE_WIDTH: usize = 64;
const GAP: &str = "   ";
const INDENT: &str = "  ";

/// How a map is laid out in the columns that there are.
#[derive(Clone, Copy)]
struct Layout<'a> {
    picture: &'a Picture,
    palette: Palette,
    /// The columns before a row's first cell, which hold its number.
    margin: usize,
    /// Whether a cell has two columns.
    is_roomy: bool,
    /// The cells across one strip.
    strip_cols: usize,
}

/// A piece of a wrapped line. Its escape codes take no room, so it knows its width.
struct Item {
    text: String,
    width: usize,
}

impl Picture {
    /// The map with its row and column numbers, a blank line, and the legend.
    pub fn map_lines(&self, palette: Palette) -> Vec<String> {
        self.map_within(palette, usize::MAX).collect()
    }

    /// The map, and then the steps of the solution, for a terminal of `width` columns. Each row is
    /// made when it is asked for.
    pub fn lines(&self, palette: Palette, width: usize) -> impl Iterator<Item = String> {
        let steps = self.lists.iter().flat_map(move |list| self.list_lines(list, width));
        self.map_within(palette, width).chain(steps)
    }

    fn map_within(&self, palette: Palette, width: usize) -> impl Iterator<Item = String> {
        let layout = Layout::new(self, palette, width);
        let cols = self.size.cols as usize;
        let strip = move |first: usize| layout.strip(first..cols.min(first + layout.strip_cols));
        (0..cols).step_by(layout.strip_cols).flat_map(strip).chain(layout.legend(width))
    }

    /// A blank line, a heading and the items.
    fn list_lines(&self, list: &List, width: usize) -> Vec<String> {
        let List { heading, first_items, left_out } = list;
        let mut texts = first_items.clone();
        if *left_out > 0 {
            texts.push(self.lang.pick(format!("and {left_out} more"), format!("외 {left_out}개")));
        }
        let items = texts.into_iter().map(|text| Item { width: text.width(), text });

        let mut lines = vec![String::new(), format!("{heading}:")];
        let body = wrapped(items, width.saturating_sub(INDENT.len()));
        lines.extend(body.iter().map(|line| format!("{INDENT}{line}")));
        lines
    }
}

impl<'a> Layout<'a> {
    fn new(picture: &'a Picture, palette: Palette, width: usize) -> Self {
        let cols = picture.size.cols as usize;
        // The tens of a strip's first column stand out into the margin too.
        let margin = picture.size.rows.max(picture.size.cols / 1000).to_string().len() + 1;
        let room = width.saturating_sub(margin);
        let strip_cols = if cols <= room { cols } else { (room / 10 * 10).max(10) };
        let is_roomy = cols <= MAX_ROOMY_COLS && 2 * cols <= room;
        Self { picture, palette, margin, is_roomy, strip_cols }
    }

    /// The columns `cols` of every row, under their numbers and above a blank line.
    fn strip(self, cols: Range<usize>) -> impl Iterator<Item = String> + 'a {
        let ruler = self.ruler(cols.clone());
        let row = move |(number, cells): (u32, &[Cell])| self.row(number, &cells[cols.clone()]);
        ruler.into_iter().chain((1..).zip(self.picture.rows()).map(row)).chain([String::new()])
    }

    /// The last digit of each column's number, and above it the other digits where they are new.
    fn ruler(self, cols: Range<usize>) -> Vec<String> {
        let cell_width = if self.is_roomy { 2 } else { 1 };
        let mut tens = String::new();
        let mut units = String::new();
        for (index, number) in (cols.start + 1..=cols.end).enumerate() {
            let end = self.margin + index * cell_width + 1;
            if number >= 10 && (index == 0 || number % 10 == 0) {
                tens += &format!("{:>1$}", number / 10, end - tens.len());
            }
            units += &format!("{:>1$}", number % 10, end - units.len());
        }
        let lines = [tens, units].into_iter().filter(|line| !line.is_empty());
        lines.map(|line| self.palette.axis(line)).collect()
    }

    fn row(self, number: u32, cells: &[Cell]) -> String {
        let mut line = self.palette.axis(format_args!("{number:>0$}", self.margin - 1)) + " ";
        let mut runs = cells.chunk_by(|a, b| a.kind == b.kind).peekable();
        while let Some(run) = runs.next() {
            let mut symbols = String::new();
            for &cell in run {
                self.push_symbol(cell, &mut symbols);
            }
            let symbols = if runs.peek().is_some() { &symbols } else { symbols.trim_end() };
            line += &self.palette.paint(run[0].kind.look().style, symbols);
        }
        line
    }

    /// Fills the cell's one or two columns.
    fn push_symbol(self, cell: Cell, text: &mut String) {
        let glyph = char::from(cell.glyph);
        let mark = cell.kind.look().mark;
        if self.is_roomy {
            text.extend([glyph, mark.unwrap_or(' ')]);
        } else {
            text.push(mark.unwrap_or(glyph));
        }
    }

    fn legend(self, width: usize) -> Vec<String> {
        let items = self.picture.legend().into_iter().map(|(kind, meaning)| {
            let mut symbol = String::new();
            self.push_symbol(kind.into(), &mut symbol);
            let symbol = symbol.trim_end();
            let text = format!("{} {meaning}", self.palette.paint(kind.look().style, symbol));
            Item { text, width: symbol.len() + 1 + meaning.width() }
        });
        wrapped(items, width)
    }
}

fn wrapped(items: impl Iterator<Item = Item>, max_width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut width = 0;
    for item in items {
        width += GAP.len() + item.width;
        match lines.last_mut() {
            Some(line) if width <= max_width.min(LINE_WIDTH) => line.extend([GAP, &item.text]),
            _ => {
                lines.push(item.text);
                width = item.width;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use gridwright_core::{Keys, Laser, Lights};
    use gridwright_parse::read;

    use super::*;
    use crate::{Lang, Show};

    fn lines<P: Show>(input: &str, lang: Lang, width: usize) -> Vec<String> {
        let picture = read::<P>(input.as_bytes()).unwrap()[0].picture_in(lang);
        picture.lines(Palette::Plain, width).collect()
    }

    #[test]
    fn a_map_that_is_too_wide_is_squeezed_and_then_cut_into_numbered_strips() {
        let lines = |width| lines::<Laser>("12 1 C........C*.", Lang::English, width);
        assert_eq!(lines(26)[1..3], ["  1 2 3 4 5 6 7 8 9 0 1 2", "1 C - - - - - - - - C * ."]);
        assert_eq!(lines(25)[..3], ["           1", "  123456789012", "1 C--------C*."]);
        assert_eq!(
            lines(13)[..7],
            ["           1", "  1234567890", "1 C--------C", "", "  1", "  12", "1 *."]
        );
    }

    #[test]
    fn a_korean_picture_has_no_english_and_keeps_to_the_width() {
        fn check<P: Show>() {
            let picture = read::<P>(P::SAMPLE.as_bytes()).unwrap()[0].picture_in(Lang::Korean);
            let svg = picture.svg();
            let svg_text = svg.split('>').map(|part| part.split('<').next().unwrap().to_owned());
            for line in lines::<P>(P::SAMPLE, Lang::Korean, 50) {
                assert!(line.width() <= 50, "{line}");
            }
            for text in picture.lines(Palette::Plain, 50).chain(svg_text) {
                let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
                assert!(words.all(|word| word.len() < 3), "{text}");
            }
        }
        check::<Keys>();
        check::<Lights>();
        check::<Laser>();
    }
}
