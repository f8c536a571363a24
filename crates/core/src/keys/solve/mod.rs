//! Documents within reach, by flooding 256 cells at a time.
//!
//! A visit to a tile floods it from the cells that are *touched*: on the border, or beside a cell
//! already reached. Where the flood meets the tile's edge it touches the next tile, which joins a
//! queue. Locked doors stop the flood but stay touched, so when the queue runs dry, the tiles
//! with a touched door try the keys found since their last visit. Bytes are read only where the
//! visits get to, so a plan that is mostly out of reach costs little.
//!
//! In a maze, a visit takes many rounds for a few cells. So when few tiles wait and the way winds,
//! the search by [runs](crate::runs) goes ahead, and touches the corners that it gets to. Then
//! each of their tiles needs one short visit.
//!
//! Every round of a flood reaches a new cell, and there are at most 26 new keys to try. So the
//! search takes O(cells) on any map.

use core::marker::PhantomData;
use core::mem;

use bytemuck::{Pod, Zeroable};

use super::KeySet;
use super::contents::{Contents, Tried};
use super::flood::Flood;
use super::goal::{Goal, OpenArea};
use crate::backoff::Backoff;
use crate::geometry::Step;
use crate::grid::GridView;
use crate::memory::{Arena, Footprint};
use crate::runs::Runs;
use crate::tile::{self, Bits, Kernel, SIDE, Tile, Tiling};
use crate::{Pos, Reach, Scratch, Size};

/// The search by runs is tried if no more tiles than this wait, and the next has no more ways in.
const NARROW: usize = 4;
/// It has paid if it followed this many runs.
const MIN_RUNS: usize = 64;
/// The winding before it is first tried. It doubles with each try that does not pay.
const PATIENCE: u32 = 10;

/// What the neighbours of a tile need to know of it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Front {
    /// Cells that can be walked on, and are not yet reached. Until the tile is surveyed, all are.
    open: Bits,
    /// If the goal wants all cells, in the end these are the ones that were reached.
    pub(crate) touched: Bits,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Status {
    tried: Tried,
    /// 1 while the tile is in the queue, and else 0.
    queued: u32,
}

/// What a flood found.
pub(super) struct Flooded<'m> {
    /// How many documents were reached, if they were wanted.
    pub(super) count: u32,
    pub(super) tiles: &'m [Front],
}

pub(super) struct Search<'g, 'm, G> {
    grid: GridView<'g>,
    tiling: Tiling,
    held: KeySet,
    /// With none, the walker starts outside.
    start: Option<Pos>,
    /// One for each tile, between two rows of solid wall.
    fronts: &'m mut [Front],
    statuses: &'m mut [Status],
    contents: &'m mut [Contents],
    /// A ring, whose length is a power of two.
    queue: &'m mut [u32],
    head: usize,
    tail: usize,
    /// The surveyed tiles that may still have a locked door.
    with_doors: &'m mut [u32],
    with_doors_len: usize,
    pub(super) flood: Flood,
    /// How much winding it takes for runs to be tried.
    pub(super) patience: u32,
    /// For the search by runs, which most plans never start.
    spare: Arena<'m>,
    goal: PhantomData<G>,
}

/// What [`Search::new`] takes.
#[inline]
pub(crate) const fn footprint(size: Size) -> Footprint {
    let tiles = Tiling::count(size);
    let own = Footprint::EMPTY
        .and::<Front>(tiles + 2 * Tiling::count(Size { rows: 1, ..size }))
        .and::<Contents>(tiles)
        .and::<Status>(tiles)
        .and::<u32>((tiles + 1).next_power_of_two())
        .and::<u32>(tiles);
    if is_roomy(size) { own.plus(Runs::footprint(size)) } else { own }
}

/// On a thinner plan, no corridor gets far from the border.
#[inline(always)]
const fn is_roomy(size: Size) -> bool {
    size.rows as usize > 2 * SIDE && size.cols as usize > 2 * SIDE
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
            fronts: arena.take(tiling.len + 2 * tiling.stride),
            contents: arena.take(tiling.len),
            statuses: arena.take(tiling.len),
            queue: arena.take((tiling.len + 1).next_power_of_two()),
            head: 0,
            tail: 0,
            with_doors: arena.take(tiling.len),
            with_doors_len: 0,
            flood: Flood::NEW,
            patience: if is_roomy(grid.size()) { PATIENCE } else { u32::MAX },
            spare: arena,
            goal: PhantomData,
        }
    }

    /// Touches the start, or the whole border.
    #[inline(always)]
    fn enter<T: Tile>(&mut self) {
        let Tiling { stride, len, .. } = self.tiling;
        self.fronts[..stride].fill(Front::zeroed());
        self.fronts[stride..][..len].fill(Front { open: Bits::FULL, touched: Bits::EMPTY });
        self.fronts[stride + len..].fill(Front::zeroed());
        self.statuses.fill(Status::zeroed());
        if let Some(start) = self.start {
            return self.touch::<T>(self.tiling.index(start), Tiling::only(start));
        }

        let Size { rows, cols } = self.grid.size();
        for col in (0..cols).step_by(SIDE) {
            for row in [0, rows - 1] {
                self.touch::<T>(self.tiling.index(Pos { row, col }), Tiling::row(row));
            }
        }
        for row in (0..rows).step_by(SIDE) {
            for col in [0, cols - 1] {
                self.touch::<T>(self.tiling.index(Pos { row, col }), Tiling::column(col));
            }
        }
    }

    /// Surveys the strip that holds `tile`.
    #[inline(always)]
    fn survey<T: Tile>(&mut self, tile: usize) {
        let strip = self.tiling.strip(tile);
        let origins = self.tiling.origins(strip.start);
        for (tile, origin) in strip.zip(origins) {
            let contents = &mut self.contents[tile];
            let tried = &mut self.statuses[tile].tried;
            let open = contents.survey::<T, G>(self.grid, origin, tried);
            if *tried != Tried::NO_LETTERS {
                self.with_doors[self.with_doors_len] = tile as u32;
                self.with_doors_len += usize::from(T::load(&contents.doors).any());
            }
            self.front(tile).open = open.bits();
        }
    }

    /// `tile` may be one row above the map, or below it.
    #[inline(always)]
    fn front(&mut self, tile: usize) -> &mut Front {
        &mut self.fronts[tile.wrapping_add(self.tiling.stride)]
    }

    #[inline(always)]
    fn push(&mut self, tile: usize) {
        self.queue[self.tail & (self.queue.len() - 1)] = tile as u32;
        let was_queued = mem::replace(&mut self.statuses[tile].queued, 1);
        self.tail += 1 - was_queued as usize;
    }

    #[inline(always)]
    fn touch<T: Tile>(&mut self, tile: usize, cells: T) {
        let front = self.front(tile);
        front.touched = (T::load(&front.touched) | cells).bits();
        if cells.meets(T::load(&front.open)) {
            self.push(tile);
        }
    }

    #[inline(always)]
    fn visit<T: Tile>(&mut self, tile: usize) {
        let mut open = T::load(&self.front(tile).open);
        let status = &mut self.statuses[tile];
        status.queued = 0;
        if G::HAS_LOCKS && status.tried.lacks_any(self.held) {
            open = open | self.contents[tile].unlock(self.held, &mut status.tried);
        }
        let has_letters = G::HAS_LOCKS && status.tried != Tried::NO_LETTERS;

        let touched = T::load(&self.front(tile).touched);
        let reached = self.flood.spread(touched & open, open);
        self.front(tile).open = open.without(reached).bits();
        if has_letters {
            let beside = reached.beside_in_row() | reached.beside_in_column();
            self.front(tile).touched = (touched | beside).bits();
            self.held = self.contents[tile].pick_up(reached, self.held);
        }

        self.pass_on(tile, reached, Step::UP);
        self.pass_on(tile, reached, Step::DOWN);
        self.pass_on(tile, reached, Step::LEFT);
        self.pass_on(tile, reached, Step::RIGHT);
    }

    /// Touches the cells that `reached` borders on, in the tile that `step` leads to.
    #[inline(always)]
    fn pass_on<T: Tile>(&mut self, tile: usize, reached: T, step: Step) {
        self.touch(self.tiling.beside(tile, step), reached.crossing(step));
    }

    /// Lets `runs` go ahead from `tile`, if the flood is narrow there. Returns whether that paid.
    #[inline(always)]
    fn send_runs<'r, T: Tile>(&mut self, tile: usize, runs: &mut Option<Runs<'r>>) -> bool
    where
        'g: 'r,
        'm: 'r,
    {
        let front = self.front(tile);
        let ways_in = (T::load(&front.touched) & T::load(&front.open)).bits();
        if self.tail - self.head > NARROW || ways_in.count() as usize > NARROW {
            return false;
        }
        let runs = runs.get_or_insert_with(|| {
            Runs::new(self.grid, G::PASSABLE, None, Backoff::new(8, 0), self.spare.rest())
        });
        if runs.flood(self.tiling.origin(tile), &ways_in) < MIN_RUNS {
            return false;
        }

        runs.for_each_turn(
            #[inline(always)]
            |top, turns| {
                let mut tile = self.tiling.index(top);
                let mut turns = u128::from(turns) << (top.row as usize % SIDE);
                while turns != 0 {
                    self.front(tile).touched.add_to_column(top.col, turns as u16);
                    if self.statuses[tile].queued == 0 {
                        self.push(tile);
                    }
                    turns >>= SIDE;
                    tile += self.tiling.stride;
                }
            },
        );
        true
    }

    /// Queues the tiles that have a touched door, and keys to try on it.
    #[inline(always)]
    fn wake<T: Tile>(&mut self) {
        for k in 0..mem::take(&mut self.with_doors_len) {
            let tile = self.with_doors[k] as usize;
            let doors = T::load(&self.contents[tile].doors);
            let is_waiting = doors.meets(T::load(&self.front(tile).touched));
            if is_waiting & self.statuses[tile].tried.lacks_any(self.held) {
                self.push(tile);
            }
            self.with_doors[self.with_doors_len] = tile as u32;
            self.with_doors_len += usize::from(doors.any());
        }
    }

    #[inline(always)]
    fn explore<T: Tile>(&mut self) {
        let mut runs = None;
        while self.head != self.tail {
            let tile = self.queue[self.head & (self.queue.len() - 1)] as usize;
            self.head += 1;
            if self.statuses[tile].tried == Tried::UNSURVEYED {
                self.survey::<T>(tile);
            }
            if self.flood.winding >= self.patience {
                let paid = self.send_runs::<T>(tile, &mut runs);
                self.flood.winding = 0;
                self.patience = if paid { PATIENCE } else { self.patience.saturating_mul(2) };
            }
            self.visit::<T>(tile);
            if self.head == self.tail {
                self.wake::<T>();
            }
        }
    }

    #[inline(always)]
    fn collect<T: Tile>(self) -> Flooded<'m> {
        let tiles = &mut self.fronts[self.tiling.stride..];
        let mut count = 0;
        for ((front, status), contents) in tiles.iter_mut().zip(self.statuses).zip(self.contents) {
            if status.tried == Tried::UNSURVEYED {
                continue;
            }
            let reached = T::load(&contents.wanted).without(T::load(&front.open));
            if G::WANTS_ALL {
                front.touched = reached.without(T::load(&contents.doors)).bits();
            } else {
                count += reached.bits().count();
            }
        }
        Flooded { count, tiles }
    }
}

impl<'m, G: Goal> Kernel for Search<'_, 'm, G> {
    type Output = Flooded<'m>;

    #[inline(always)]
    fn run<T: Tile>(self) -> Flooded<'m> {
        // A local copy can live in registers, and slices of one length share their bounds checks.
        let len = self.tiling.len;
        let mut search = Self {
            contents: &mut self.contents[..len],
            statuses: &mut self.statuses[..len],
            ..self
        };
        search.enter::<T>();
        search.explore::<T>();
        search.collect::<T>()
    }
}
