//! Rooms lit, by a flood with two queues.
//!
//! The walker can enter a room once it is both *lit* and *near* a room she has entered. Whichever
//! of the two comes second puts the room in the queue, so each room is entered at most once and
//! each switch pressed at most once: O(rooms + switches).
//!
//! The switches of a room form a linked list. Rather than walk each list to its end, whose length
//! the processor cannot guess, a second queue holds the next switch of every open list. Both
//! queues then run without a branch that depends on the barn. When they are nearly empty there is
//! nothing to overlap, and plain branches, which let the processor run ahead, are faster.

use alloc::vec::Vec;

use super::Lights;
use super::link::Link;
use crate::puzzle::take;
use crate::tile::{self, Kernel, Tile};
use crate::{Pos, Switch};

const LIT: u8 = 1;
const NEAR: u8 = 2;

/// With this many rooms waiting, the branch-free loops win.
const CROWD: usize = 2;

#[derive(Default)]
pub(crate) struct Memory {
    narrow: Buffers<u32>,
    wide: Buffers<u64>,
}

#[derive(Default)]
struct Buffers<L> {
    states: Vec<u8>,
    firsts: Vec<L>,
    links: Vec<L>,
    rooms: Vec<u32>,
    lists: Vec<L>,
}

impl Memory {
    pub(super) fn reserve(&mut self, lights: &Lights) {
        Search::new(lights, &mut self.narrow);
        if !is_small(lights) {
            Search::new(lights, &mut self.wide);
        }
    }

    /// The answers of the portable path, with each size of link.
    #[cfg(test)]
    pub(super) fn solve_portably(&mut self, lights: &Lights) -> [u32; 2] {
        let narrow = Search::new(lights, &mut self.narrow).run::<tile::Portable>();
        [narrow, Search::new(lights, &mut self.wide).run::<tile::Portable>()]
    }

    pub(super) fn solve(&mut self, lights: &Lights) -> u32 {
        if is_small(lights) {
            tile::run(Search::new(lights, &mut self.narrow))
        } else {
            tile::run(Search::new(lights, &mut self.wide))
        }
    }
}

/// Rooms are numbered with a dark row above and below, and a dark column between rows.
fn numbered_rooms(lights: &Lights) -> usize {
    (lights.size.rows as usize + 2) * (lights.size.cols as usize + 1)
}

fn is_small(lights: &Lights) -> bool {
    numbered_rooms(lights).max(lights.switches.len()) <= <u32 as Link>::MAX
}

struct Search<'a, L> {
    lights: &'a Lights,
    stride: usize,
    states: &'a mut [u8],
    /// The first link of each room's list.
    firsts: &'a mut [L],
    links: &'a mut [L],
    rooms: &'a mut [u32],
    head: usize,
    tail: usize,
    /// The next link of each list that is being read.
    lists: &'a mut [L],
}

impl<'a, L: Link> Search<'a, L> {
    #[inline]
    fn new(lights: &'a Lights, buffers: &'a mut Buffers<L>) -> Self {
        let (rooms, switches) =
            (numbered_rooms(lights).min(L::MAX), lights.switches.len().min(L::MAX));
        Self {
            lights,
            stride: lights.size.cols as usize + 1,
            states: take(&mut buffers.states, rooms),
            firsts: take(&mut buffers.firsts, rooms),
            links: take(&mut buffers.links, switches + 1),
            rooms: take(&mut buffers.rooms, rooms.min(switches) + 2),
            head: 0,
            tail: 0,
            lists: take(&mut buffers.lists, rooms.min(switches) + 4),
        }
    }

    /// Puts each switch at the front of its room's list.
    #[inline(always)]
    fn link_switches(&mut self) {
        let stride = self.stride as u64;
        // One multiplication takes both fields as they lie in memory, and gives row × stride + col.
        let number = |room: Pos| {
            let fields = u64::from(room.col) << 32 | u64::from(room.row);
            ((fields.wrapping_mul(stride << 32 | 1) >> 32) + stride) as u32
        };
        self.firsts.fill(L::default());
        self.links[0] = L::default();
        let mut id = 0;
        let mut insert = |(from, to): (u32, u32)| {
            id += 1;
            core::mem::replace(&mut self.firsts[from as usize], L::new(to, id))
        };
        let numbers = |switch: &Switch| (number(switch.from), number(switch.to));
        // Four at a time, so that the loads do not queue behind stores whose addresses are unknown.
        let (groups, rest) = self.links[1..].as_chunks_mut::<4>();
        let (switches, last) = self.lights.switches.as_chunks::<4>();
        for (links, [a, b, c, d]) in groups.iter_mut().zip(switches) {
            let [a, b, c, d] = [numbers(a), numbers(b), numbers(c), numbers(d)];
            *links = [insert(a), insert(b), insert(c), insert(d)];
        }
        for (link, switch) in rest.iter_mut().zip(last) {
            *link = insert(numbers(switch));
        }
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

    /// Enters the next room, and returns its first switch.
    #[inline(always)]
    fn enter<const CROWDED: bool>(&mut self) -> L {
        let room = self.rooms[self.head] as usize;
        self.head += 1;
        let first = self.firsts[room];
        self.mark::<CROWDED, 4>([room - self.stride, room - 1, room + 1, room + self.stride], NEAR);
        first
    }

    /// Enters one room and presses its switches. Returns how many rooms that lit.
    #[inline(always)]
    fn explore_one(&mut self) -> usize {
        let (mut switch, mut lit) = (self.enter::<false>(), 0);
        while switch != L::default() {
            lit += self.mark::<false, 1>([switch.room()], LIT);
            switch = self.links[switch.next()];
        }
        lit
    }

    /// Takes turns to enter all waiting rooms and to press one switch from each open list.
    #[inline(always)]
    fn explore_crowd(&mut self) {
        let mut open = 0;
        loop {
            while self.head < self.tail {
                let first = self.enter::<true>();
                self.lists[open] = first;
                open += usize::from(first != L::default());
            }
            self.lists[open..][..4].fill(L::default());
            for k in 0..core::mem::take(&mut open).div_ceil(4) {
                let switches: [L; 4] = self.lists.as_chunks().0[k];
                let mut nexts = switches;
                for next in &mut nexts {
                    *next = self.links[next.next()];
                }
                self.mark::<true, 4>(switches.map(L::room), LIT);
                for next in nexts {
                    self.lists[open] = next;
                    open += usize::from(next != L::default());
                }
            }
            if open == 0 {
                return;
            }
        }
    }
}

impl<L: Link> Kernel for Search<'_, L> {
    type Output = u32;

    #[inline(always)]
    fn run<T: Tile>(self) -> u32 {
        // A local copy can live in registers.
        let mut search = Search { ..self };
        search.link_switches();
        search.states.fill(0);
        // Room 0 is outside the barn. The end of a list marks it, which must do nothing.
        search.states[0] = LIT | NEAR;
        search.mark::<false, 1>([search.stride], NEAR);

        // Stop early if the whole barn is known to be lit.
        let mut lit_at_least = search.mark::<false, 1>([search.stride], LIT);
        while search.head < search.tail && lit_at_least < search.lights.size.cells() as usize {
            if search.tail - search.head < CROWD {
                lit_at_least += search.explore_one();
            } else {
                search.explore_crowd();
            }
        }
        search.states[1..].iter().map(|&state| u32::from(state & LIT)).sum()
    }
}
