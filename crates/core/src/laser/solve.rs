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

use core::mem;

use bytemuck::{Pod, Zeroable};

use super::corridor::{Scout, Scouts};
use crate::backoff::Backoff;
use crate::geometry::{Axis, Step};
use crate::grid::{GridView, WALL};
use crate::memory::{Arena, Footprint};
use crate::tile::{Bits, Kernel, Tile, Tiling};
use crate::{Pos, Size};

/// Something that is told which cells each layer is the first to light.
///
/// A second crossing is left out: that of a run one cell long waits until its tile is next listed,
/// which can be any number of layers later.
pub(super) trait Recorder {
    /// Scouts pass cells without lighting them, so this keeps them at home.
    const NEEDS_EVERY_CELL: bool;

    fn record<T: Tile>(&mut self, tile: usize, layer: u32, lit: T);
}

impl Recorder for () {
    const NEEDS_EVERY_CELL: bool = false;

    #[inline(always)]
    fn record<T: Tile>(&mut self, _: usize, _: u32, _: T) {}
}

/// The open cells of a tile that no beam has crossed along their row, and along their column.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TileState {
    rows: Bits,
    columns: Bits,
    /// The last layer that lists this tile.
    listed: u32,
    padding: [u32; 7],
}

/// The runs that the turns in one tile have lit.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Lit {
    rows: Bits,
    columns: Bits,
    tile: u32,
    /// 1 if a mirror on them leads anywhere, and else 0.
    turns: u8,
    /// 1 if they reach the tile's edge, and else 0.
    leaves: u8,
    padding: [u8; 26],
}

pub(super) struct Search<'a, R> {
    grid: GridView<'a>,
    /// The start and the goal.
    terminals: [Pos; 2],
    tiling: Tiling,
    mirrors: u32,
    tiles: &'a mut [TileState],
    /// The tiles with a place for a mirror, in this layer and in the next.
    layer: &'a mut [u32],
    next: &'a mut [u32],
    next_len: usize,
    lit: &'a mut [Lit],
    lit_len: usize,
    scouts: Scouts<'a>,
    pub(super) scouting: Backoff,
    recorder: R,
}

/// What [`Search::new`] takes.
#[inline]
pub(super) const fn footprint(size: Size) -> Footprint {
    let tiles = Tiling::count(size);
    Footprint::EMPTY
        .and::<TileState>(tiles)
        .and::<Lit>(tiles + Scouts::MAX as u64)
        .and::<Scout>(Scouts::MAX as u64)
        .and::<u32>(2 * (tiles + 1))
}

impl TileState {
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

impl<'a, R: Recorder> Search<'a, R> {
    #[inline(always)]
    pub(super) fn new<'m: 'a>(
        grid: GridView<'a>,
        terminals: [Pos; 2],
        arena: &mut Arena<'m>,
        recorder: R,
    ) -> Self {
        let tiling = Tiling::new(grid.size());
        Self {
            grid,
            terminals,
            tiling,
            mirrors: 0,
            tiles: arena.take(tiling.len),
            lit: arena.take(tiling.len + Scouts::MAX),
            lit_len: 0,
            scouts: Scouts::new(arena.take(Scouts::MAX)),
            layer: arena.take(tiling.len + 1),
            next: arena.take(tiling.len + 1),
            next_len: 0,
            scouting: Backoff::START,
            recorder,
        }
    }

    /// Lists `tile` for the next layer, if `wanted` and it is not there yet, without a branch.
    #[inline(always)]
    fn list(&mut self, tile: usize, wanted: bool) {
        let state = &mut self.tiles[tile];
        self.next[self.next_len] = tile as u32;
        self.next_len += usize::from(wanted & (state.listed <= self.mirrors));
        state.listed = state.listed.max(self.mirrors + u32::from(wanted));
    }

    /// Lights the runs through the given cells, as far as the edges of their tile.
    #[inline(always)]
    fn light<T: Tile>(&mut self, tile: usize, along_rows: T, along_columns: T) {
        let state = &mut self.tiles[tile];
        let (rows, columns) = state.load::<T>();
        let lit_rows = (along_rows & rows).fill_rows(rows);
        let lit_columns = (along_columns & columns).fill_columns(columns);
        self.recorder.record(tile, self.mirrors, (lit_rows | lit_columns) & rows & columns);
        let rows = rows.without(lit_rows);
        let columns = columns.without(lit_columns);
        state.rows = rows.bits();
        state.columns = columns.bits();

        let lit = &mut self.lit[self.lit_len];
        lit.rows = lit_rows.bits();
        lit.columns = lit_columns.bits();
        lit.tile = tile as u32;
        lit.turns = (lit_rows & long_columns(columns) | lit_columns & long_rows(rows)).any().into();
        lit.leaves =
            (lit_rows & T::load(&Bits::SIDES) | lit_columns & T::load(&Bits::ENDS)).any().into();
        self.lit_len += 1;
    }

    /// Follows rays from tile to tile in one direction, until all have met a wall.
    #[inline(always)]
    fn cast<T: Tile>(&mut self, mut tile: usize, mut lit: T, step: Step) {
        let along_rows = step.axis() == Axis::Row;
        let stride = self.tiling.stride as isize;
        loop {
            tile = tile.wrapping_add_signed(step.down as isize * stride + step.right as isize);
            let Some(state) = self.tiles.get_mut(tile) else { return };
            let (rows, columns) = state.load::<T>();
            let entering = lit.moved(step, -15);
            let open = if along_rows { rows } else { columns };
            if !entering.meets(open) {
                return;
            }
            lit = (entering & open).slide(step, open);
            self.recorder.record(tile, self.mirrors, lit & rows & columns);
            let turns = if along_rows {
                state.rows = rows.without(lit).bits();
                long_columns(columns)
            } else {
                state.columns = columns.without(lit).bits();
                long_rows(rows)
            };
            self.list(tile, lit.meets(turns));
        }
    }

    /// Sends the beams that would turn in `tile` ahead, if they are few and have no choice.
    /// Returns whether that paid.
    #[inline(always)]
    fn send_scouts<T: Tile>(&mut self, tile: usize) -> bool {
        let (rows, columns) = self.tiles[tile].load::<T>();
        let turns = (long_rows(rows).without(columns) | long_columns(columns).without(rows)).bits();
        if turns.count() > 2 {
            return false;
        }
        let origin = self.tiling.origin(tile);
        let mut any_paid = false;
        turns.for_each(|row, col| {
            let at = Pos::new(origin.row + row as u32, origin.col + col as u32);
            let axis = if rows.bits().has(at) { Axis::Row } else { Axis::Column };
            let Some(walk) = self.scouts.send(self.grid, at, axis, self.mirrors) else { return };
            // Walling up the corridor loses nothing: the way back leads only to `at`.
            for end in [at, walk.last] {
                let state = &mut self.tiles[self.tiling.index(end)];
                state.rows.remove(end);
                state.columns.remove(end);
            }
            any_paid |= walk.paid();
        });
        any_paid
    }

    #[inline(always)]
    fn solve<T: Tile>(&mut self) -> Option<u32> {
        for (state, origin) in self.tiles.iter_mut().zip(self.tiling.origins()) {
            let walls = T::equal(&Tiling::cells(self.grid, origin), WALL);
            let open = self.tiling.inside::<T>(origin).without(walls).bits();
            state.rows = open;
            state.columns = open;
            state.listed = 0;
        }
        let [start, goal] = self.terminals;
        let goal_tile = self.tiling.index(goal);
        let goal: T = Tiling::only(goal);
        self.light::<T>(self.tiling.index(start), Tiling::only(start), Tiling::only(start));

        loop {
            for k in 0..mem::take(&mut self.lit_len) {
                let Lit { rows, columns, tile, turns, leaves, .. } = self.lit[k];
                let tile = tile as usize;
                let rows = T::load(&rows);
                let columns = T::load(&columns);
                self.list(tile, turns != 0);
                if leaves != 0 {
                    self.cast(tile, rows, Step::RIGHT);
                    self.cast(tile, rows, Step::LEFT);
                    self.cast(tile, columns, Step::DOWN);
                    self.cast(tile, columns, Step::UP);
                }
            }
            let (rows, columns) = self.tiles[goal_tile].load::<T>();
            if !goal.meets(rows & columns) {
                return Some(self.mirrors);
            }

            mem::swap(&mut self.layer, &mut self.next);
            let len = mem::take(&mut self.next_len);
            self.mirrors = if len > 0 { self.mirrors + 1 } else { self.scouts.next_layer()? };
            if !R::NEEDS_EVERY_CELL && len > 0 && self.scouting.is_due() {
                let mut paid = false;
                for k in 0..len {
                    paid |= self.send_scouts::<T>(self.layer[k] as usize);
                }
                self.scouting.record(paid);
            }
            for k in 0..len {
                let tile = self.layer[k] as usize;
                let (rows, columns) = self.tiles[tile].load::<T>();
                self.light(tile, rows.without(columns), columns.without(rows));
            }
            while let Some((at, axis)) = self.scouts.arrival(self.mirrors) {
                let cell = Tiling::only::<T>(at);
                let none = T::load(&Bits::EMPTY);
                let [rows, columns] = if axis == Axis::Row { [cell, none] } else { [none, cell] };
                self.light(self.tiling.index(at), rows, columns);
            }
        }
    }
}

impl<R: Recorder> Kernel for Search<'_, R> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Option<u32> {
        // A local copy can live in registers.
        Self { ..self }.solve::<T>()
    }
}
