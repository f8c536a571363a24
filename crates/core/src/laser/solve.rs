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

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Laser, corridor};
use crate::Pos;
use crate::grid::WALL;
use crate::puzzle::take;
use crate::tile::{Bits, Kernel, SIDE, Tile, Tiling};

/// Lone beams are looked for once in this many layers.
const WALK_EVERY: u32 = 16;
/// The most beams that may wait at once, which keeps the heap's cost constant.
const MOST_WAITING: usize = 32;

#[derive(Default)]
pub(crate) struct Memory {
    plots: Vec<Plot>,
    layers: Vec<u32>,
    spills: Vec<Spill>,
    waiting: BinaryHeap<Reverse<Beam>>,
}

/// The open cells of a tile that no beam has crossed along their row, and along their column.
#[derive(Clone, Default)]
struct Plot {
    rows: Bits,
    columns: Bits,
    /// The last layer that lists this tile.
    listed: u32,
}

/// Runs that were lit up to the edge of a tile.
#[derive(Clone, Default)]
struct Spill {
    rows: Bits,
    columns: Bits,
    tile: u32,
}

/// A beam that crosses `at` in a later layer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Beam {
    mirrors: u32,
    at: Pos,
    along_row: bool,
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
    spills: &'a mut [Spill],
    spills_len: usize,
    waiting: &'a mut BinaryHeap<Reverse<Beam>>,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(laser: &'a Laser, memory: &'a mut Memory) -> Self {
        let tiling = Tiling::new(laser.grid.size());
        let (layer, next) =
            take(&mut memory.layers, 2 * (tiling.len + 1)).split_at_mut(tiling.len + 1);
        memory.waiting.clear();
        memory.waiting.reserve(MOST_WAITING);
        Self {
            laser,
            tiling,
            mirrors: 0,
            plots: take(&mut memory.plots, tiling.len),
            layer,
            next,
            next_len: 0,
            spills: take(&mut memory.spills, tiling.len + MOST_WAITING + 1),
            spills_len: 0,
            waiting: &mut memory.waiting,
        }
    }

    /// Stores what is left of a tile, and lists it for the next layer if a mirror fits.
    #[inline(always)]
    fn update<T: Tile>(&mut self, tile: usize, rows: T, columns: T) {
        let plot = &mut self.plots[tile];
        (plot.rows, plot.columns) = (rows.bits(), columns.bits());
        let wanted = (rows | columns).without(rows & columns).any();
        self.next[self.next_len] = tile as u32;
        self.next_len += usize::from(wanted & (plot.listed <= self.mirrors));
        plot.listed = plot.listed.max(self.mirrors + u32::from(wanted));
    }

    /// Lights the runs through the given cells, as far as the edges of their tile.
    #[inline(always)]
    fn light<T: Tile>(&mut self, tile: usize, along_rows: T, along_columns: T) {
        let (rows, columns) = self.plots[tile].load::<T>();
        let lit_rows = (along_rows & rows).fill_rows(rows);
        let lit_columns = (along_columns & columns).fill_columns(columns);
        self.update(tile, rows.without(lit_rows), columns.without(lit_columns));
        self.spills[self.spills_len] =
            Spill { rows: lit_rows.bits(), columns: lit_columns.bits(), tile: tile as u32 };
        let sides = lit_rows & T::load(&Bits::SIDES) | lit_columns & T::load(&Bits::ENDS);
        self.spills_len += usize::from(sides.any());
    }

    /// Follows rays from tile to tile in one direction, until all have met a wall.
    #[inline(always)]
    fn cast<T: Tile, const DOWN: i32, const RIGHT: i32>(&mut self, mut tile: usize, mut lit: T) {
        let step = DOWN as isize * self.tiling.stride as isize + RIGHT as isize;
        loop {
            tile = tile.wrapping_add_signed(step);
            let Some(plot) = self.plots.get(tile) else { return };
            let (rows, columns) = plot.load::<T>();
            let entering = match (DOWN, RIGHT) {
                (1, _) => lit.down::<-15>() & columns,
                (-1, _) => lit.down::<15>() & columns,
                (_, 1) => lit.right::<-15>() & rows,
                _ => lit.right::<15>() & rows,
            };
            if !entering.any() {
                return;
            }
            lit = match (DOWN, RIGHT) {
                (1, _) => entering.slide_down(columns),
                (-1, _) => entering.slide_up(columns),
                (_, 1) => entering.slide_right(rows),
                _ => entering.slide_left(rows),
            };
            match DOWN {
                0 => self.update(tile, rows.without(lit), columns),
                _ => self.update(tile, rows, columns.without(lit)),
            }
        }
    }

    /// Sends the beam that would turn at `at` ahead, if it has only one way to go.
    #[inline]
    fn walk_ahead(&mut self, at: Pos) {
        let grid = &self.laser.grid;
        let along_row = self.plots[self.tiling.index(at)].rows.has(at);
        let ways = if along_row { [(0, 1), (0, -1)] } else { [(1, 0), (-1, 0)] };
        let step = match ways.map(|step| grid.is_open(at.moved(step))) {
            [true, false] => ways[0],
            [false, true] => ways[1],
            _ => return,
        };
        let exit = corridor::follow(grid, at, step);
        // Walling up both ends loses nothing: the way back leads only to `at`.
        for end in [at, exit.before] {
            let plot = &mut self.plots[self.tiling.index(end)];
            plot.rows.remove(end);
            plot.columns.remove(end);
        }
        let along_row = exit.at.row == exit.before.row;
        let beam = Beam { mirrors: self.mirrors + exit.turns, at: exit.at, along_row };
        self.waiting.push(Reverse(beam));
    }

    #[inline(always)]
    fn walk_lone_beams<T: Tile>(&mut self, tile: usize) {
        let (rows, columns) = self.plots[tile].load::<T>();
        let turns = (rows | columns).without(rows & columns).bits();
        if turns.count() <= 2 && self.waiting.len() + 2 <= MOST_WAITING {
            let (top, left) = (tile / self.tiling.stride * SIDE, tile % self.tiling.stride * SIDE);
            turns.for_each(|row, col| {
                self.walk_ahead(Pos { row: (top + row) as u32, col: (left + col) as u32 });
            });
        }
    }
}

impl Plot {
    #[inline(always)]
    fn load<T: Tile>(&self) -> (T, T) {
        (T::load(&self.rows), T::load(&self.columns))
    }
}

impl Kernel for Search<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<T: Tile>(mut self) -> Option<u32> {
        for (plot, origin) in self.plots.iter_mut().zip(self.tiling.origins()) {
            let walls = T::equal(&Tiling::cells(&self.laser.grid, origin), WALL);
            let open = self.tiling.inside::<T>(origin).without(walls).bits();
            *plot = Plot { rows: open, columns: open, listed: 0 };
        }
        let [start, goal] = self.laser.terminals;
        let (goal_tile, goal): (usize, T) = (self.tiling.index(goal), Tiling::only(goal));
        self.light::<T>(self.tiling.index(start), Tiling::only(start), Tiling::only(start));

        loop {
            for k in 0..core::mem::take(&mut self.spills_len) {
                let Spill { rows, columns, tile } = &self.spills[k];
                let (tile, rows, columns) = (*tile as usize, T::load(rows), T::load(columns));
                self.cast::<T, 0, 1>(tile, rows);
                self.cast::<T, 0, -1>(tile, rows);
                self.cast::<T, 1, 0>(tile, columns);
                self.cast::<T, -1, 0>(tile, columns);
            }
            let (rows, columns) = self.plots[goal_tile].load::<T>();
            if !goal.meets(rows & columns) {
                return Some(self.mirrors);
            }

            core::mem::swap(&mut self.layer, &mut self.next);
            let len = core::mem::take(&mut self.next_len);
            self.mirrors = if len > 0 { self.mirrors + 1 } else { self.waiting.peek()?.0.mirrors };
            if self.mirrors % WALK_EVERY == 0 {
                for k in 0..len {
                    self.walk_lone_beams::<T>(self.layer[k] as usize);
                }
            }
            for k in 0..len {
                let tile = self.layer[k] as usize;
                let (rows, columns) = self.plots[tile].load::<T>();
                self.light(tile, rows.without(columns), columns.without(rows));
            }
            while let Some(&Reverse(Beam { mirrors, at, along_row })) = self.waiting.peek()
                && mirrors == self.mirrors
            {
                self.waiting.pop();
                let (cell, none) = (Tiling::only::<T>(at), T::load(&Bits::EMPTY));
                let (rows, columns) = if along_row { (cell, none) } else { (none, cell) };
                self.light(self.tiling.index(at), rows, columns);
            }
        }
    }
}
