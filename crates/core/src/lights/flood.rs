//! Rooms lit, by a flood.
//!
//! The walker can enter a room once it is both *lit* and *near* a room she has entered. Whichever
//! of the two comes second puts the room in the queue, so each room is entered at most once and
//! each switch pressed at most once: O(rooms + switches).
//!
//! When many rooms wait, entering them and pressing their switches are separate loops, with no
//! branch that depends on the barn. When few do there is nothing to overlap, and plain branches,
//! which let the processor run ahead, are faster.

use super::Barn;
use super::reach::LightsReach;
use crate::memory::{Arena, Footprint};
use crate::tile::{Kernel, Level, Tile};
use crate::{Pos, Size, Switch};

pub(super) const LIT: u8 = 1;
pub(super) const NEAR: u8 = 2;

/// With this many rooms waiting, the branch-free loops win.
const CROWD: usize = 2;

/// A way to find the switches of a room.
pub(super) trait Wiring<'a> {
    /// Takes the memory that it needs.
    fn new(extent: Extent, arena: &mut Arena<'a>) -> Self;

    /// Files each switch under its room, and must be called first. `number` gives the number of a room.
    fn connect(&mut self, switches: &[Switch], number: impl Fn(Pos) -> u32);

    /// The rooms that the switches of `room` light.
    fn targets(&self, room: usize) -> impl Iterator<Item = usize>;

    /// Enters some of the waiting rooms, and presses all their switches.
    fn explore_crowd(&mut self, flood: &mut Flood<'_>);
}

/// The two numbers that decide how much memory a barn takes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// Rooms are numbered with a dark row above and below, and a dark column between rows.
    pub(super) rooms: u64,
    pub(super) switches: u64,
}

impl Extent {
    #[inline(always)]
    pub(super) const fn new(size: Size, switches: usize) -> Self {
        Self {
            rooms: (size.rows as u64 + 2).saturating_mul(size.cols as u64 + 1),
            switches: switches as u64,
        }
    }

    /// No more rooms than this have a switch, or are lit by one.
    #[inline(always)]
    pub(super) const fn wired_rooms(self) -> u64 {
        if self.rooms < self.switches { self.rooms } else { self.switches }
    }

    /// `wiring`, and what the flood itself takes.
    #[inline(always)]
    pub(super) const fn with_flood(self, wiring: Footprint) -> Footprint {
        wiring.and::<u32>(self.wired_rooms().saturating_add(2)).and::<u8>(self.rooms)
    }
}

#[inline(always)]
pub(super) fn room_number(size: Size, room: Pos) -> usize {
    (room.row as usize + 1) * (size.cols as usize + 1) + room.col as usize
}

pub(super) struct Flood<'a> {
    stride: usize,
    states: &'a mut [u8],
    rooms: &'a mut [u32],
    head: usize,
    tail: usize,
}

impl Flood<'_> {
    #[inline(always)]
    pub(super) fn waiting(&self) -> usize {
        self.tail - self.head
    }

    /// Marks `rooms` as lit or as near, queues those for which that was the mark they lacked, and
    /// returns how many it was new to.
    #[inline(always)]
    fn mark<const CROWDED: bool, const N: usize>(&mut self, rooms: [usize; N], mark: u8) -> usize {
        let mut before = [0; N];
        for (before, room) in before.iter_mut().zip(rooms) {
            *before = self.states[room];
            self.states[room] |= mark;
        }
        for (before, room) in before.into_iter().zip(rooms) {
            let ready = before == (LIT | NEAR) - mark;
            if CROWDED || ready {
                self.rooms[self.tail] = room as u32;
                self.tail += usize::from(ready);
            }
        }
        before.iter().filter(|&&state| state & mark == 0).count()
    }

    /// Lighting room 0 does nothing, so it can fill a group up.
    #[inline(always)]
    pub(super) fn light(&mut self, rooms: [usize; 4]) {
        self.mark::<true, 4>(rooms, LIT);
    }

    /// Enters the next room, and returns it.
    #[inline(always)]
    pub(super) fn enter<const CROWDED: bool>(&mut self) -> usize {
        let room = self.rooms[self.head] as usize;
        self.head += 1;
        self.mark::<CROWDED, 4>([room - self.stride, room - 1, room + 1, room + self.stride], NEAR);
        room
    }
}

pub(super) struct Search<'b, 'a, W> {
    barn: Barn<'b>,
    flood: Flood<'a>,
    wiring: W,
}

impl<'b, 'a, W: Wiring<'a>> Search<'b, 'a, W> {
    #[inline(always)]
    pub(super) fn new(barn: Barn<'b>, mut arena: Arena<'a>) -> Self {
        let extent = Extent::new(barn.size, barn.switches.len());
        let wiring = W::new(extent, &mut arena);
        let flood = Flood {
            stride: barn.size.cols as usize + 1,
            rooms: arena.take(extent.wired_rooms() as usize + 2),
            states: arena.take(extent.rooms as usize),
            head: 0,
            tail: 0,
        };
        Self { barn, flood, wiring }
    }
}

impl<'a, W: Wiring<'a>> Kernel for Search<'_, 'a, W> {
    type Output = LightsReach<'a>;

    // With AVX-512 the compiler gathers and scatters, which is slower than plain loads and stores.
    const BEST: Level = Level::Vector256;

    #[inline(always)]
    fn run<T: Tile>(self) -> Self::Output {
        // Local copies can live in registers.
        let barn = self.barn;
        let mut flood = Flood { ..self.flood };
        let mut wiring = self.wiring;
        let stride = flood.stride as u64;
        // One multiplication takes both fields as they lie in memory, and gives row × stride + col.
        wiring.connect(barn.switches, |room: Pos| {
            let fields = u64::from(room.col) << 32 | u64::from(room.row);
            ((fields.wrapping_mul(stride << 32 | 1) >> 32) + stride) as u32
        });
        flood.states.fill(0);
        flood.states[0] = LIT | NEAR;
        flood.mark::<false, 1>([flood.stride], NEAR);

        // Stop early if the whole barn is known to be lit.
        let rooms = barn.size.cells() as usize;
        let mut lit_at_least = flood.mark::<false, 1>([flood.stride], LIT);
        while flood.waiting() > 0 && lit_at_least < rooms {
            if flood.waiting() < CROWD {
                for target in wiring.targets(flood.enter::<false>()) {
                    lit_at_least += flood.mark::<false, 1>([target], LIT);
                }
            } else {
                wiring.explore_crowd(&mut flood);
            }
        }
        let lit = flood.states[1..].iter().map(|&state| u32::from(state & LIT)).sum();
        LightsReach { size: barn.size, lit, states: flood.states }
    }
}
