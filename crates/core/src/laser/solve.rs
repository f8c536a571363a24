//! Fewest mirrors between two terminals, by layers of beams, 256 cells at a time.
//!
//! Layer `k` is every straight run that a beam lights with `k` mirrors and no fewer. A cell that
//! has been crossed along one axis only is a place for a mirror: the next layer lights its run
//! along the other axis.
//!
//! ```text
//! C 0 0 *      A layer first turns at such cells in each of its tiles, and then
//! 0 * 1 2      follows the rays that leave those tiles. Each cell is crossed once per
//! 0 * 1 *      axis, so the search takes O(cells) however many layers there are.
//! ```
//!
//! In a winding corridor a layer is one short run, and a tile is the wrong tool. So now and then
//! a lone beam walks ahead to the corridor's end, and waits there for its layer to come.

use alloc::vec::Vec;
use core::mem;

use super::Laser;
use super::corridor::Scouts;
use crate::backoff::Backoff;
use crate::grid::WALL;
use crate::puzzle::take;
use crate::tile::{Bits, Kernel, Tile, Tiling};

#[derive(Default)]
pub(crate) struct Memory {
    plots: Vec<Plot>,
    layers: Vec<u32>,
    lit: Vec<Lit>,
    scouts: Scouts,
}

/// The open cells of a tile that no beam has crossed along their row, and along their column.
#[derive(Clone, Default)]
struct Plot {
    rows: Bits,
    columns: Bits,
    /// The last layer that lists this tile.
    listed: u32,
}

/// The runs that the turns in one tile have lit.
#[derive(Clone, Default)]
struct Lit {
    rows: Bits,
    columns: Bits,
    tile: u32,
    /// Whether a mirror on them leads anywhere, and whether they reach the tile's edge.
    turns: bool,
    leaves: bool,
}

pub(super) struct Search<'a> {
    laser: &'a Laser,
    tiling: Tiling,
    mirrors: u32,
    plots: &'a mut [Plot],
    /// The tiles with a place for a mirror, in this layer and in the next.
    layer: &'a mut [u32],
    next: &'a mut [u32],
    next_len: usize,
    lit: &'a mut [Lit],
    lit_len: usize,
    scouts: &'a mut Scouts,
    pub(super) scouting: Backoff,
}

impl Plot {
    #[inline(always)]
    fn load<T: Tile>(&self) -> (T, T) {
        (T::load(&self.rows), T::load(&self.columns))
    }
}

/// The cells of `rows` whose run may be longer than the one cell.
#[inline(always)]
fn long_rows<T: Tile>(rows: T) -> T {
    rows & (rows.beside_in_row() | T::load(&Bits::SIDES))
}

#[inline(always)]
fn long_columns<T: Tile>(columns: T) -> T {
    columns & (columns.beside_in_column() | T::load(&Bits::ENDS))
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(laser: &'a Laser, memory: &'a mut Memory) -> Self {
        let tiling = Tiling::new(laser.grid.size());
        let layers = take(&mut memory.layers, 2 * (tiling.len + 1));
        let (layer, next) = layers.split_at_mut(tiling.len + 1);
        memory.scouts.reset();
        Self {
            laser,
            tiling,
            mirrors: 0,
            plots: take(&mut memory.plots, tiling.len),
            layer,
            next,
            next_len: 0,
            lit: take(&mut memory.lit, tiling.len + Scouts::MOST),
            lit_len: 0,
            scouts: &mut memory.scouts,
            scouting: Backoff::START,
        }
    }

    /// Lists `tile` for the next layer, if `wanted` and it is not there yet, without a branch.
    #[inline(always)]
    fn list(&mut self, tile: usize, wanted: bool) {
        let plot = &mut self.plots[tile];
        self.next[self.next_len] = tile as u32;
        self.next_len += usize::from(wanted & (plot.listed <= self.mirrors));
        plot.listed = plot.listed.max(self.mirrors + u32::from(wanted));
    }

    /// Lights the runs through the given cells, as far as the edges of their tile.
    #[inline(always)]
    fn light<T: Tile>(&mut self, tile: usize, along_rows: T, along_columns: T) {
        let plot = &mut self.plots[tile];
        let (rows, columns) = plot.load::<T>();
        let lit_rows = (along_rows & rows).fill_rows(rows);
        let lit_columns = (along_columns & columns).fill_columns(columns);
        let (rows, columns) = (rows.without(lit_rows), columns.without(lit_columns));
        (plot.rows, plot.columns) = (rows.bits(), columns.bits());
        self.lit[self.lit_len] = Lit {
            rows: lit_rows.bits(),
            columns: lit_columns.bits(),
            tile: tile as u32,
            turns: (lit_rows & long_columns(columns) | lit_columns & long_rows(rows)).any(),
            leaves: (lit_rows & T::load(&Bits::SIDES) | lit_columns & T::load(&Bits::ENDS)).any(),
        };
        self.lit_len += 1;
    }

    /// Follows rays from tile to tile in one direction, until all have met a wall.
    #[inline(always)]
    fn cast<T: Tile>(&mut self, mut tile: usize, mut lit: T, step: (i32, i32)) {
        let (along_rows, stride) = (step.0 == 0, self.tiling.stride as isize);
        loop {
            tile = tile.wrapping_add_signed(step.0 as isize * stride + step.1 as isize);
            let Some(plot) = self.plots.get_mut(tile) else { return };
            let (rows, columns) = plot.load::<T>();
            let (entering, open) = (lit.moved(step, -15), if along_rows { rows } else { columns });
            if !entering.meets(open) {
                return;
            }
            lit = (entering & open).slide(step, open);
            *(if along_rows { &mut plot.rows } else { &mut plot.columns }) =
                open.without(lit).bits();
            let turns = if along_rows { long_columns(columns) } else { long_rows(rows) };
            self.list(tile, lit.meets(turns));
        }
    }

    /// Sends the beams that would turn in `tile` ahead, if they are few and have no choice.
    /// Returns whether that paid.
    #[inline(always)]
    fn send_scouts<T: Tile>(&mut self, tile: usize) -> bool {
        let (rows, columns) = self.plots[tile].load::<T>();
        let turns = (long_rows(rows).without(columns) | long_columns(columns).without(rows)).bits();
        if turns.count() > 2 {
            return false;
        }
        let (origin, mut any_paid) = (self.tiling.origin(tile), false);
        turns.for_each(|row, col| {
            let at = origin.moved((row as i32, col as i32));
            let sent = self.scouts.send(&self.laser.grid, at, rows.bits().has(at), self.mirrors);
            let Some((last, paid)) = sent else { return };
            // Walling up the corridor loses nothing: the way back leads only to `at`.
            for end in [at, last] {
                let plot = &mut self.plots[self.tiling.index(end)];
                plot.rows.remove(end);
                plot.columns.remove(end);
            }
            any_paid |= paid;
        });
        any_paid
    }

    #[inline(always)]
    fn solve<T: Tile>(&mut self) -> Option<u32> {
        for (plot, origin) in self.plots.iter_mut().zip(self.tiling.origins()) {
            let walls = T::equal(&Tiling::cells(&self.laser.grid, origin), WALL);
            let open = self.tiling.inside::<T>(origin).without(walls).bits();
            *plot = Plot { rows: open, columns: open, listed: 0 };
        }
        let [start, goal] = self.laser.terminals;
        let (goal_tile, goal): (usize, T) = (self.tiling.index(goal), Tiling::only(goal));
        self.light::<T>(self.tiling.index(start), Tiling::only(start), Tiling::only(start));

        loop {
            for k in 0..mem::take(&mut self.lit_len) {
                let Lit { rows, columns, tile, turns, leaves } = self.lit[k];
                let (tile, rows, columns) = (tile as usize, T::load(&rows), T::load(&columns));
                self.list(tile, turns);
                if leaves {
                    self.cast(tile, rows, (0, 1));
                    self.cast(tile, rows, (0, -1));
                    self.cast(tile, columns, (1, 0));
                    self.cast(tile, columns, (-1, 0));
                }
            }
            let (rows, columns) = self.plots[goal_tile].load::<T>();
            if !goal.meets(rows & columns) {
                return Some(self.mirrors);
            }

            mem::swap(&mut self.layer, &mut self.next);
            let len = mem::take(&mut self.next_len);
            self.mirrors = if len > 0 { self.mirrors + 1 } else { self.scouts.next_layer()? };
            if len > 0 && self.scouting.is_due() {
                let mut paid = false;
                for k in 0..len {
                    paid |= self.send_scouts::<T>(self.layer[k] as usize);
                }
                self.scouting.record(paid);
            }
            for k in 0..len {
                let tile = self.layer[k] as usize;
                let (rows, columns) = self.plots[tile].load::<T>();
                self.light(tile, rows.without(columns), columns.without(rows));
            }
            while let Some((at, along_row)) = self.scouts.arrival(self.mirrors) {
                let (cell, none) = (Tiling::only::<T>(at), T::load(&Bits::EMPTY));
                let (rows, columns) = if along_row { (cell, none) } else { (none, cell) };
                self.light(self.tiling.index(at), rows, columns);
            }
        }
    }
}

impl Kernel for Search<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Option<u32> {
        // A local copy can live in registers.
        Self { ..self }.solve::<T>()
    }
}
