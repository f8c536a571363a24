//! Documents within reach, by flooding 256 cells at a time.
//!
//! A visit to a tile floods it from the cells that are *touched*: on the border, or beside a cell
//! already reached. Where the flood meets the tile's edge it touches the next tile, which joins a
//! queue. Locked doors stop the flood but stay touched, so when the queue runs dry, the tiles
//! with a touched door try the keys found since their last visit.
//!
//! A round of a flood fills whole rows and columns. On stairs that gains one cell, so a flood that
//! needs many rounds also tries the diagonals, for as long as that pays.
//!
//! Every round of a flood reaches a new cell, and there are at most 26 new keys to try. So the
//! search takes O(cells) on any map.

use alloc::vec::Vec;

use super::{DOCUMENT, KeySet, Keys};
use crate::backoff::Backoff;
use crate::grid::WALL;
use crate::puzzle::take;
use crate::tile::{Bits, Kernel, Tile, Tiling};
use crate::{Grid, Pos};

#[derive(Default)]
pub(crate) struct Memory {
    plots: Vec<Plot>,
    queue: Vec<u32>,
    with_doors: Vec<u32>,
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
    origin: (u32, u32),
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
            let keys = if letters.any() { T::above(&cells, b'Z') & inside } else { letters };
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
                origin: (origin.row, origin.col),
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
        let origin = Pos { row: plot.origin.0, col: plot.origin.1 };
        plot.queued = false;
        let mut open = T::load(&plot.open);
        if self.held.0 & !plot.tried != 0 {
            let (doors, keys) = (T::load(&plot.doors), T::load(&plot.keys));
            let held = (doors | keys).lettered(&Tiling::cells(self.grid, origin), self.held.0);
            open = open | doors & held;
            plot.doors = doors.without(held).bits();
            plot.keys = keys.without(held).bits();
            plot.tried = if (doors | keys).without(held).any() { self.held.0 } else { u32::MAX };
        }

        let touched = T::load(&plot.touched);
        let mut reached = touched & open;
        let beside = loop {
            reached = reached.fill_rows(open) | reached.fill_columns(open);
            let beside = reached.beside();
            if !beside.meets(open.without(reached)) {
                break beside;
            }
            if self.climbs.is_due() {
                reached = reached.climb(open);
                self.climbs.record(reached.without(beside | beside.beside()).any());
            }
        };
        plot.open = open.without(reached).bits();
        plot.touched = (touched | beside).bits();

        let found = reached & T::load(&plot.keys);
        if found.any() {
            let (cells, size) = (self.grid.cells(), self.grid.size());
            found.bits().for_each(|row, col| {
                self.held =
                    self.held.with(cells[size.index(origin.moved((row as i32, col as i32)))]);
            });
        }

        self.touch(tile.wrapping_sub(self.tiling.stride), reached.down(15));
        self.touch(tile + self.tiling.stride, reached.down(-15));
        self.touch(tile.wrapping_sub(1), reached.right(15));
        self.touch(tile + 1, reached.right(-15));
    }
}

impl Kernel for Search<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<T: Tile>(mut self) -> u32 {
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
