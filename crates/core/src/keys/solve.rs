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

use core::marker::PhantomData;

use bytemuck::{Pod, Zeroable};

use super::{DOCUMENT, KeySet};
use crate::backoff::Backoff;
use crate::grid::{GridView, WALL};
use crate::memory::{Arena, Footprint};
use crate::tile::{self, Bits, Cells, Kernel, Tile, Tiling};
use crate::{Pos, Reach, Scratch, Size};

/// A climb pays if it gains this many cells for each that a step would.
const MIN_CLIMB_GAIN: u32 = 4;

/// What a flood is for.
pub(super) trait Goal {
    /// Whether letters are keys and doors. If not, they are floor.
    const HAS_LOCKS: bool = true;
    /// Whether all cells but walls are wanted, and not just documents.
    const WANTS_ALL: bool = true;
}

pub(super) struct Documents;
pub(super) struct Everything;
struct OpenArea;

impl Goal for Documents {
    const WANTS_ALL: bool = false;
}

impl Goal for Everything {}

impl Goal for OpenArea {
    const HAS_LOCKS: bool = false;
}

/// What the search knows about one tile.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TileState {
    /// Cells that can be walked on, and are not yet reached.
    open: Bits,
    touched: Bits,
    /// The cells that the goal asks about. If those are all, in the end only the reached ones.
    pub(crate) wanted: Bits,
    /// The doors and the keys whose letters are not in `tried`.
    doors: Bits,
    keys: Bits,
    /// The keys that were held at the last visit. All bits are set if the tile has no letters.
    tried: u32,
    /// 1 while the tile is in the queue, and else 0.
    queued: u32,
    padding: [u32; 6],
}

/// What a flood found.
pub(super) struct Flooded<'m> {
    /// How many documents were reached, if they were wanted.
    pub(super) count: u32,
    pub(super) tiles: &'m [TileState],
}

pub(super) struct Search<'g, 'm, G> {
    grid: GridView<'g>,
    tiling: Tiling,
    held: KeySet,
    /// With none, the walker starts outside.
    start: Option<Pos>,
    /// One for each tile, and a last one of solid wall that stands for everything off the map.
    tiles: &'m mut [TileState],
    /// A ring, whose length is a power of two.
    queue: &'m mut [u32],
    head: usize,
    tail: usize,
    with_doors: &'m mut [u32],
    /// The bytes of the tiles that have letters.
    tile_bytes: &'m mut [Cells],
    pub(super) climbs: Backoff,
    goal: PhantomData<G>,
}

/// What [`Search::new`] takes.
#[inline]
pub(crate) const fn footprint(size: Size) -> Footprint {
    let tiles = Tiling::count(size);
    Footprint::EMPTY
        .and::<TileState>(tiles + 1)
        .and::<Cells>(tiles)
        .and::<u32>((tiles + 1).next_power_of_two())
        .and::<u32>(tiles)
}

/// The cells that no wall parts from `start`.
pub(crate) fn open_area<'s>(grid: GridView<'_>, start: Pos, scratch: &'s mut Scratch) -> Reach<'s> {
    let arena = scratch.arena(footprint(grid.size()));
    let tiles = tile::run(Search::<OpenArea>::new(grid, KeySet::EMPTY, Some(start), arena)).tiles;
    Reach { size: grid.size(), tiles }
}

impl<'g, 'm, G: Goal> Search<'g, 'm, G> {
    #[inline(always)]
    pub(super) fn new(
        grid: GridView<'g>,
        held: KeySet,
        start: Option<Pos>,
        mut arena: Arena<'m>,
    ) -> Self {
        let tiling = Tiling::new(grid.size());
        Self {
            grid,
            tiling,
            held,
            start,
            tiles: arena.take(tiling.len + 1),
            tile_bytes: arena.take(tiling.len),
            queue: arena.take((tiling.len + 1).next_power_of_two()),
            head: 0,
            tail: 0,
            with_doors: arena.take(tiling.len),
            climbs: Backoff::START,
            goal: PhantomData,
        }
    }

    /// Sorts the cells into sets, queues the entrances, and returns how many tiles have doors.
    #[inline(always)]
    fn survey<T: Tile>(&mut self) -> usize {
        let nothing = T::load(&Bits::EMPTY);
        let mut with_doors = 0;
        for (tile, origin) in self.tiling.origins().enumerate() {
            let cells = Tiling::cells(self.grid, origin);
            let inside: T = self.tiling.inside(origin);
            let letters = if G::HAS_LOCKS { T::above(&cells, b'A' - 1) & inside } else { nothing };
            let mut keys = letters;
            if G::HAS_LOCKS && letters.any() {
                keys = T::above(&cells, b'Z') & inside;
                self.tile_bytes[tile] = cells;
            }

            let doors = letters.without(keys);
            let unwalled = inside.without(T::equal(&cells, WALL));
            let open = unwalled.without(doors);
            let wanted = if G::WANTS_ALL { unwalled } else { T::equal(&cells, DOCUMENT) & inside };
            let touched: T =
                if self.start.is_none() { self.tiling.border(origin) } else { nothing };
            let state = &mut self.tiles[tile];
            state.open = open.bits();
            state.touched = touched.bits();
            state.wanted = wanted.bits();
            state.doors = doors.bits();
            state.keys = keys.bits();
            state.tried = if letters.any() { 0 } else { u32::MAX };
            state.queued = 0;

            if touched.meets(open) {
                self.push(tile);
            }
            if doors.any() {
                self.with_doors[with_doors] = tile as u32;
                with_doors += 1;
            }
        }
        self.tiles[self.tiling.len] = TileState::zeroed();
        if let Some(start) = self.start {
            self.touch::<T>(self.tiling.index(start), Tiling::only(start));
        }
        with_doors
    }

    #[inline(always)]
    fn push(&mut self, tile: usize) {
        self.queue[self.tail & (self.queue.len() - 1)] = tile as u32;
        self.tail += 1 - core::mem::replace(&mut self.tiles[tile].queued, 1) as usize;
    }

    #[inline(always)]
    fn touch<T: Tile>(&mut self, tile: usize, cells: T) {
        let tile = tile.min(self.tiles.len() - 1);
        let state = &mut self.tiles[tile];
        state.touched = (T::load(&state.touched) | cells).bits();
        if cells.meets(T::load(&state.open)) {
            self.push(tile);
        }
    }

    #[inline(always)]
    fn visit<T: Tile>(&mut self, tile: usize) {
        let state = &mut self.tiles[tile];
        state.queued = 0;
        let mut open = T::load(&state.open);
        if G::HAS_LOCKS && self.held.0 & !state.tried != 0 {
            let doors = T::load(&state.doors);
            let keys = T::load(&state.keys);
            let held = (doors | keys).lettered(&self.tile_bytes[tile], self.held.0);
            open = open | doors & held;
            state.doors = doors.without(held).bits();
            state.keys = keys.without(held).bits();
            state.tried = if (doors | keys).without(held).any() { self.held.0 } else { u32::MAX };
        }

        let touched = T::load(&state.touched);
        let reached = flood(touched & open, open, &mut self.climbs);
        state.open = open.without(reached).bits();
        state.touched = (touched | reached.beside_in_row() | reached.beside_in_column()).bits();

        let found = reached & T::load(&state.keys);
        if G::HAS_LOCKS && found.any() {
            let cells = &self.tile_bytes[tile];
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
                let state = &self.tiles[tile];
                let waiting = T::load(&state.touched).meets(T::load(&state.doors));
                if waiting & (self.held.0 & !state.tried != 0) {
                    self.push(tile);
                }
            }
            if self.head == self.tail {
                break;
            }
        }
        let mut count = 0;
        for state in &mut *self.tiles {
            let reached = T::load(&state.wanted).without(T::load(&state.open));
            if G::WANTS_ALL {
                state.wanted = reached.without(T::load(&state.doors)).bits();
            } else {
                count += reached.bits().count();
            }
        }
        count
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
            climbs.record(climbed.bits().count() >= MIN_CLIMB_GAIN * front.bits().count());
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

impl<'m, G: Goal> Kernel for Search<'_, 'm, G> {
    type Output = Flooded<'m>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Flooded<'m> {
        // A local copy can live in registers.
        let mut search = Self { ..self };
        Flooded { count: search.solve::<T>(), tiles: search.tiles }
    }
}
