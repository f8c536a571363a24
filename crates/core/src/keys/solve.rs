//! Documents within reach, by flooding 256 cells at a time.
//!
//! A visit to a tile floods it from the cells that are *touched*: on the border, or beside a cell
//! already reached. Where the flood meets the tile's edge it touches the next tile, which joins a
//! queue. Locked doors stop the flood but stay touched, so when the queue runs dry, the tiles
//! with a touched door try the keys found since their last visit.
//!
//! A flood fills whole columns and whole rows in turn. On stairs that gains one cell a turn, so now
//! and then it also tries the diagonals, and goes on trying for as long as that pays.
//!
//! Every turn of a flood reaches a new cell, and there are at most 26 new keys to try. So the
//! search takes O(cells) on any map.

use alloc::vec::Vec;

use super::{DOCUMENT, KeySet, Keys};
use crate::Grid;
use crate::backoff::Backoff;
use crate::grid::WALL;
use crate::puzzle::take;
use crate::tile::{Bits, Cells, Kernel, Tile, Tiling};

/// A climb pays if it gains this many cells for each that a step would.
const FLIGHT: u32 = 4;

#[derive(Default)]
pub(crate) struct Memory {
    plots: Vec<Plot>,
    queue: Vec<u32>,
    with_doors: Vec<u32>,
    texts: Vec<Cells>,
}

/// What the search knows about one tile.
#[derive(Clone, Default)]
struct Plot {
    /// Cells that can be walked on, and are not yet reached.
    open: Bits,
    touched: Bits,
    documents: Bits,
    /// The doors and the keys whose letters are not in `tried`.
    doors: Bits,
    keys: Bits,
    /// The keys that were held at the last visit. All bits are set if the tile has no letters.
    tried: u32,
    queued: bool,
}

pub(super) struct Search<'a> {
    grid: &'a Grid,
    tiling: Tiling,
    held: KeySet,
    /// One for each tile, and a last one of solid wall that stands for everything off the map.
    plots: &'a mut [Plot],
    /// A ring, whose length is a power of two.
    queue: &'a mut [u32],
    head: usize,
    tail: usize,
    with_doors: &'a mut [u32],
    /// The bytes of the tiles that have letters.
    texts: &'a mut [Cells],
    pub(super) climbs: Backoff,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(keys: &'a Keys, memory: &'a mut Memory) -> Self {
        let tiling = Tiling::new(keys.grid.size());
        Self {
            grid: &keys.grid,
            tiling,
            held: keys.held,
            plots: take(&mut memory.plots, tiling.len + 1),
            queue: take(&mut memory.queue, (tiling.len + 1).next_power_of_two()),
            head: 0,
            tail: 0,
            with_doors: take(&mut memory.with_doors, tiling.len),
            texts: take(&mut memory.texts, tiling.len),
            climbs: Backoff::START,
        }
    }

    /// Sorts the cells into sets, queues the entrances, and returns how many tiles have doors.
    #[inline(always)]
    fn survey<T: Tile>(&mut self) -> usize {
        let mut with_doors = 0;
        for (tile, origin) in self.tiling.origins().enumerate() {
            let cells = Tiling::cells(self.grid, origin);
            let inside: T = self.tiling.inside(origin);
            let letters = T::above(&cells, b'A' - 1) & inside;
            let mut keys = letters;
            if letters.any() {
                keys = T::above(&cells, b'Z') & inside;
                self.texts[tile] = cells;
            }
            let doors = letters.without(keys);
            let open = inside.without(T::equal(&cells, WALL) | doors);
            let touched: T = self.tiling.border(origin);
            self.plots[tile] = Plot {
                open: open.bits(),
                touched: touched.bits(),
                documents: (T::equal(&cells, DOCUMENT) & inside).bits(),
                doors: doors.bits(),
                keys: keys.bits(),
                tried: if letters.any() { 0 } else { u32::MAX },
                queued: false,
            };
            if touched.meets(open) {
                self.push(tile);
            }
            if doors.any() {
                self.with_doors[with_doors] = tile as u32;
                with_doors += 1;
            }
        }
        self.plots[self.tiling.len] = Plot::default();
        with_doors
    }

    #[inline(always)]
    fn push(&mut self, tile: usize) {
        self.queue[self.tail & (self.queue.len() - 1)] = tile as u32;
        self.tail += usize::from(!core::mem::replace(&mut self.plots[tile].queued, true));
    }

    #[inline(always)]
    fn touch<T: Tile>(&mut self, tile: usize, cells: T) {
        let tile = tile.min(self.plots.len() - 1);
        let plot = &mut self.plots[tile];
        plot.touched = (T::load(&plot.touched) | cells).bits();
        if cells.meets(T::load(&plot.open)) {
            self.push(tile);
        }
    }

    #[inline(always)]
    fn visit<T: Tile>(&mut self, tile: usize) {
        let plot = &mut self.plots[tile];
        plot.queued = false;
        let mut open = T::load(&plot.open);
        if self.held.0 & !plot.tried != 0 {
            let (doors, keys) = (T::load(&plot.doors), T::load(&plot.keys));
            let held = (doors | keys).lettered(&self.texts[tile], self.held.0);
            open = open | doors & held;
            plot.doors = doors.without(held).bits();
            plot.keys = keys.without(held).bits();
            plot.tried = if (doors | keys).without(held).any() { self.held.0 } else { u32::MAX };
        }

        let touched = T::load(&plot.touched);
        let reached = flood(touched & open, open, &mut self.climbs);
        plot.open = open.without(reached).bits();
        plot.touched = (touched | reached.beside_in_row() | reached.beside_in_column()).bits();

        let found = reached & T::load(&plot.keys);
        if found.any() {
            let cells = &self.texts[tile];
            found.bits().for_each(|row, col| self.held = self.held.with(cells[row][col]));
        }

        self.touch(tile.wrapping_sub(self.tiling.stride), reached.down(15));
        self.touch(tile + self.tiling.stride, reached.down(-15));
        self.touch(tile.wrapping_sub(1), reached.right(15));
        self.touch(tile + 1, reached.right(-15));
    }

    #[inline(always)]
    fn solve<T: Tile>(&mut self) -> u32 {
        let with_doors = self.survey::<T>();
        loop {
            while self.head != self.tail {
                let tile = self.queue[self.head & (self.queue.len() - 1)];
                self.head += 1;
                self.visit::<T>(tile as usize);
            }
            for k in 0..with_doors {
                let tile = self.with_doors[k] as usize;
                let plot = &self.plots[tile];
                let waiting = T::load(&plot.touched).meets(T::load(&plot.doors));
                if waiting & (self.held.0 & !plot.tried != 0) {
                    self.push(tile);
                }
            }
            if self.head == self.tail {
                break;
            }
        }
        let mut documents = 0;
        for plot in &*self.plots {
            documents += T::load(&plot.documents).without(T::load(&plot.open)).bits().count();
        }
        documents
    }
}

/// The cells of `open` that can be walked to from `reached`.
#[inline(always)]
fn flood<T: Tile>(mut reached: T, open: T, climbs: &mut Backoff) -> T {
    if reached.beside_in_column().meets(open.without(reached)) {
        reached = reached.fill_columns(open);
    }
    while reached.beside_in_row().meets(open.without(reached)) {
        if climbs.is_due() {
            let front = reached.beside_in_row() & open.without(reached);
            let climbed = reached.climb(open).without(reached);
            climbs.record(climbed.bits().count() >= FLIGHT * front.bits().count());
            reached = reached | climbed;
        }
        reached = reached.fill_rows(open);
        if !reached.beside_in_column().meets(open.without(reached)) {
            break;
        }
        reached = reached.fill_columns(open);
    }
    reached
}

impl Kernel for Search<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<T: Tile>(self) -> u32 {
        // A local copy can live in registers.
        Self { ..self }.solve::<T>()
    }
}
