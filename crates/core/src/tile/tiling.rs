//! How a map is cut into tiles.

use super::bits::{COLUMNS, ROWS};
use super::{Cells, SIDE, Tile};
use crate::grid::{GridView, WALL};
use crate::{Pos, Size};

/// Tiles are numbered row by row. Each row of tiles ends with at least one column that is off the
/// map, so the tiles at `index ± 1` can be taken for neighbours even where the numbering wraps.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    size: Size,
    /// The number of tiles in a row.
    pub(crate) stride: usize,
    /// The number of tiles.
    pub(crate) len: usize,
}

impl Tiling {
    #[inline(always)]
    pub(crate) fn new(size: Size) -> Self {
        let stride = size.cols as usize / SIDE + 1;
        Self { size, stride, len: stride * (size.rows as usize).div_ceil(SIDE) }
    }

    /// The `len` for `size`, which need not be that of a valid map.
    #[inline(always)]
    pub(crate) const fn count(size: Size) -> u64 {
        (size.cols as u64 / SIDE as u64 + 1) * (size.rows as u64).div_ceil(SIDE as u64)
    }

    /// The tile that holds `pos`.
    #[inline(always)]
    pub(crate) fn index(self, pos: Pos) -> usize {
        pos.row as usize / SIDE * self.stride + pos.col as usize / SIDE
    }

    /// The top left cell of `tile`.
    #[inline(always)]
    pub(crate) fn origin(self, tile: usize) -> Pos {
        Pos { row: (tile / self.stride * SIDE) as u32, col: (tile % self.stride * SIDE) as u32 }
    }

    /// The top left cell of each tile, in order.
    #[inline(always)]
    pub(crate) fn origins(self) -> impl Iterator<Item = Pos> {
        let mut next = Pos { row: 0, col: 0 };
        core::iter::repeat_with(move || {
            let origin = next;
            next.col += SIDE as u32;
            if next.col > self.size.cols {
                next = Pos { row: next.row + SIDE as u32, col: 0 };
            }
            origin
        })
        .take(self.len)
    }

    /// The cells of the tile at `origin` that are on the map.
    #[inline(always)]
    pub(crate) fn inside<T: Tile>(self, origin: Pos) -> T {
        rows_before::<T>(self.size.rows, origin) & columns_before(self.size.cols, origin)
    }

    /// The cells of the tile at `origin` that are on the map's border, or off the map.
    #[inline(always)]
    pub(crate) fn border<T: Tile>(self, origin: Pos) -> T {
        let Size { rows, cols } = self.size;
        let before_last = rows_before::<T>(rows - 1, origin) & columns_before(cols - 1, origin);
        T::load(&ROWS[SIDE]).without(before_last)
            | rows_before(1, origin)
            | columns_before(1, origin)
    }

    /// The one cell `pos`, in its tile.
    #[inline(always)]
    pub(crate) fn only<T: Tile>(pos: Pos) -> T {
        let row = pos.row as usize % SIDE;
        let col = pos.col as usize % SIDE;
        (T::load(&ROWS[row + 1]) & T::load(&COLUMNS[col + 1]))
            .without(T::load(&ROWS[row]) | T::load(&COLUMNS[col]))
    }

    /// The bytes of the tile at `origin`. Those off the map can be anything.
    #[inline(always)]
    pub(crate) fn cells(grid: GridView<'_>, origin: Pos) -> Cells {
        let stride = grid.stride();
        let rest = &grid.bytes()[grid.offset(origin)..];
        let last = (grid.size().rows - 1 - origin.row).min(SIDE as u32 - 1) as usize * stride;
        let mut cells = [[WALL; SIDE]; SIDE];
        if rest.len() as u64 >= (SIDE as u64 - 1) * stride as u64 + SIDE as u64 {
            for (row, bytes) in cells.iter_mut().enumerate() {
                bytes.copy_from_slice(&rest[row * stride..][..SIDE]);
            }
        } else if rest.len() >= last + SIDE {
            for (row, bytes) in cells.iter_mut().enumerate() {
                bytes.copy_from_slice(&rest[(row * stride).min(last)..][..SIDE]);
            }
        } else {
            cells = last_cells(rest, stride);
        }
        cells
    }
}

/// A tile that runs past the end of the map's buffer.
#[inline(never)]
fn last_cells(mut rest: &[u8], stride: usize) -> Cells {
    let mut cells = [[WALL; SIDE]; SIDE];
    for row in &mut cells {
        match rest.first_chunk() {
            Some(bytes) => *row = *bytes,
            None if rest.is_empty() => break,
            None => row[..rest.len()].copy_from_slice(rest),
        }
        rest = &rest[stride.min(rest.len())..];
    }
    cells
}

#[inline(always)]
fn rows_before<T: Tile>(row: u32, origin: Pos) -> T {
    T::load(&ROWS[SIDE.min(row.saturating_sub(origin.row) as usize)])
}

#[inline(always)]
fn columns_before<T: Tile>(col: u32, origin: Pos) -> T {
    T::load(&COLUMNS[SIDE.min(col.saturating_sub(origin.col) as usize)])
}
