//! Lights: a flood that resumes at a newly lit room if the walker has been beside it.

use gridwright_core::{Lights, Pos};
use pathfinding::prelude::bfs_reach;

use super::{Subject, Words};

const LIT: u8 = 1;
const NEAR: u8 = 2;

/// Rooms count from 1, so that there is a dark margin. Switches do too, and 0 ends a list.
#[derive(Default)]
pub struct Memory {
    stride: usize,
    states: Vec<u8>,
    newest: Vec<u32>,
    /// For each switch, the room that it lights and the switch before it in its room.
    switches: Vec<[u32; 2]>,
    queue: Vec<u32>,
}

impl Memory {
    fn load(&mut self, side: usize, switches: impl Iterator<Item = [usize; 4]>) {
        let stride = side + 2;
        self.stride = stride;
        self.states.clear();
        self.states.resize(stride * stride, 0);
        self.states[stride + 1] = LIT | NEAR;
        self.newest.clear();
        self.newest.resize(stride * stride, 0);
        self.switches.resize(1, [0; 2]);
        self.switches.extend(switches.zip(1..).map(|([x, y, a, b], number)| {
            [(a * stride + b) as u32, std::mem::replace(&mut self.newest[x * stride + y], number)]
        }));
    }

    fn load_barn(&mut self, lights: &Lights) {
        let numbers = |from: Pos, to: Pos| [from.row, from.col, to.row, to.col];
        let switches = lights.switches().iter().map(|switch| numbers(switch.from, switch.to));
        self.load(lights.size().rows as usize, switches.map(|four| four.map(|n| n as usize + 1)));
    }

    /// Presses the switches of `room` and looks round. Tells `open` of each room that this opens.
    #[inline(always)]
    fn enter(&mut self, room: usize, mut open: impl FnMut(usize)) {
        let mut mark = |room: usize, mark: u8| {
            if self.states[room] & mark == 0 {
                self.states[room] |= mark;
                if self.states[room] == LIT | NEAR {
                    open(room);
                }
            }
        };
        let mut number = self.newest[room];
        while number != 0 {
            let lit;
            [lit, number] = self.switches[number as usize];
            mark(lit as usize, LIT);
        }
        for beside in [room - self.stride, room - 1, room + 1, room + self.stride] {
            mark(beside, NEAR);
        }
    }

    fn flood(&mut self) -> i64 {
        let (mut queue, mut done) = (std::mem::take(&mut self.queue), 0);
        queue.clear();
        queue.push(self.stride as u32 + 1);
        while let Some(&room) = queue.get(done) {
            self.enter(room as usize, |open| queue.push(open as u32));
            done += 1;
        }
        self.queue = queue;
        self.lit()
    }

    fn lit(&self) -> i64 {
        self.states.iter().map(|&state| u32::from(state & LIT)).sum::<u32>().into()
    }
}

impl Subject for Lights {
    const TIMED: &'static [&'static str] =
        &["random", "far-apart", "noise", "one-by-one", "one-panel"];
    type Memory = Memory;

    fn textbook(&self, memory: &mut Memory) -> i64 {
        memory.load_barn(self);
        memory.flood()
    }

    fn textbook_from_text(mut words: Words<'_>, memory: &mut Memory) -> i64 {
        let (side, count) = (words.number(), words.number());
        let switch = |_| [words.number(), words.number(), words.number(), words.number()];
        memory.load(side, (0..count).map(switch));
        memory.flood()
    }

    fn pathfinding(&self) -> i64 {
        let mut memory = Memory::default();
        memory.load_barn(self);
        let walk = bfs_reach(memory.stride + 1, |&room: &usize| {
            let mut opened = Vec::new();
            memory.enter(room, |open| opened.push(open));
            opened
        });
        walk.for_each(drop);
        memory.lit()
    }

    fn one_pass(&self) -> u32 {
        let fields = |room: Pos| room.row | room.col;
        self.switches().iter().fold(0, |all, switch| all | fields(switch.from) | fields(switch.to))
    }
}
