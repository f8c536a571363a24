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
use crate::puzzle::take;
use crate::tile::{Kernel, Tile};
use crate::{Pos, Switch};

const LIT: u8 = 1;
const NEAR: u8 = 2;

/// With this many rooms waiting, the branch-free loops win.
const CROWD: usize = 4;

#[derive(Default)]
pub(crate) struct Memory {
    states: Vec<u8>,
    firsts: Vec<u32>,
    links: Vec<Link>,
    rooms: Vec<u32>,
    lists: Vec<u32>,
}

/// A switch: the room that it lights, and the next switch beside it. Switches count from 1.
#[derive(Clone, Copy, Default)]
struct Link {
    room: u32,
    next: u32,
}

pub(super) struct Search<'a> {
    lights: &'a Lights,
    /// Rooms are numbered with a dark row above and below, and a dark column between rows.
    stride: usize,
    states: &'a mut [u8],
    firsts: &'a mut [u32],
    links: &'a mut [Link],
    rooms: &'a mut [u32],
    tail: usize,
    lists: &'a mut [u32],
    lit: u32,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(lights: &'a Lights, memory: &'a mut Memory) -> Self {
        let stride = lights.size.cols as usize + 1;
        let len = (lights.size.rows as usize + 2) * stride;
        let most_entered = (lights.size.cells() as usize).min(lights.switches.len() + 1);
        Self {
            lights,
            stride,
            states: take(&mut memory.states, len),
            firsts: take(&mut memory.firsts, len),
            links: take(&mut memory.links, lights.switches.len() + 1),
            rooms: take(&mut memory.rooms, most_entered + 1),
            tail: 0,
            lists: take(&mut memory.lists, most_entered + 1),
            lit: 0,
        }
    }

    #[inline(always)]
    fn link_switches(&mut self) {
        let stride = self.stride as u32;
        let number = |room: Pos| (room.row + 1) * stride + room.col;
        self.firsts.fill(0);
        let numbered = self.links[1..].iter_mut().zip(1..);
        for (&Switch { from, to }, (link, id)) in self.lights.switches.iter().zip(numbered) {
            let next = core::mem::replace(&mut self.firsts[number(from) as usize], id);
            *link = Link { room: number(to), next };
        }
    }

    /// Marks `room` as lit or as near, and queues it if that was the mark it lacked.
    #[inline(always)]
    fn mark<const CROWDED: bool>(&mut self, room: usize, mark: u8) {
        let state = self.states[room];
        self.states[room] = state | mark;
        self.lit += u32::from(mark & !state & LIT);
        let ready = state == (LIT | NEAR) - mark;
        if CROWDED || ready {
            self.rooms[self.tail] = room as u32;
            self.tail += usize::from(ready);
        }
    }

    /// Enters `room`, and returns its first switch.
    #[inline(always)]
    fn enter<const CROWDED: bool>(&mut self, room: usize) -> u32 {
        for next in [room - self.stride, room - 1, room + 1, room + self.stride] {
            self.mark::<CROWDED>(next, NEAR);
        }
        self.firsts[room]
    }

    /// Presses `switch`, and returns the next in its room.
    #[inline(always)]
    fn press<const CROWDED: bool>(&mut self, switch: u32) -> u32 {
        let Link { room, next } = self.links[switch as usize];
        self.mark::<CROWDED>(room as usize, LIT);
        next
    }
}

impl Kernel for Search<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<T: Tile>(mut self) -> u32 {
        self.link_switches();
        self.states.fill(0);
        self.mark::<false>(self.stride, NEAR);
        self.mark::<false>(self.stride, LIT);

        let (all, mut head) = (self.lights.size.cells() as u32, 0);
        while head < self.tail && self.lit < all {
            if self.tail - head < CROWD {
                let mut switch = self.enter::<false>(self.rooms[head] as usize);
                head += 1;
                while switch != 0 {
                    switch = self.press::<false>(switch);
                }
                continue;
            }
            let mut open = 0;
            while head < self.tail {
                let first = self.enter::<true>(self.rooms[head] as usize);
                head += 1;
                self.lists[open] = first;
                open += usize::from(first != 0);
            }
            while open > 0 {
                for k in 0..core::mem::take(&mut open) {
                    let next = self.press::<true>(self.lists[k]);
                    self.lists[open] = next;
                    open += usize::from(next != 0);
                }
            }
        }
        self.lit
    }
}
