//! A map that was pasted on one line with a space after every cell, whose rows are not words.

use gridwright_core::Size;

use crate::token;

/// What the gaps between the cells say of the header.
pub(crate) enum Shape {
    /// The rows end where the header says, or the order of its numbers does not matter.
    AsStated,
    /// Wider gaps end the rows of a map with the width and the height swapped.
    Swapped,
    /// Either order fits.
    Unmarked,
}

/// Looks at `map`, the text from the first cell to the last, which has been read as `size`.
pub(crate) fn shape(map: &[u8], size: Size) -> Shape {
    if size.rows == size.cols || size.rows == 1 || size.cols == 1 {
        return Shape::AsStated;
    }
    if rows_end_every(size.cols, map) {
        Shape::AsStated
    } else if rows_end_every(size.rows, map) {
        Shape::Swapped
    } else {
        Shape::Unmarked
    }
}

/// Whether the gap after every `cols` cells is wider than all gaps within the rows.
fn rows_end_every(cols: u32, map: &[u8]) -> bool {
    let mut widest_within = 0;
    let mut narrowest_between = usize::MAX;
    let mut rest = map;
    let mut cells = 0;
    while let Some(after_cell @ [_, ..]) = rest.get(1..) {
        let Ok((next, gap)) = token::blanks(after_cell) else { break };
        let width = if token::count_lines(gap) > 0 { usize::MAX } else { gap.len() };
        cells += 1;
        if cells % cols == 0 {
            narrowest_between = narrowest_between.min(width);
        } else {
            widest_within = widest_within.max(width);
        }
        rest = next;
    }
    narrowest_between > widest_within
}
