//! Keys: a flood from outside, in which a locked door waits on a list for its letter.

use gridwright_core::Keys;
use pathfinding::prelude::bfs_reach;

use super::{Subject, Words, byte_sum, frame};

/// Wall, and inside it floor to walk round the plan on.
const RINGS: &[u8] = b"*.";

#[derive(Default)]
pub struct Memory {
    plan: Vec<u8>,
    queue: Vec<u32>,
    waiting: [Vec<u32>; 32],
}

fn bit(letter: u8) -> u32 {
    1 << (letter % 32)
}

impl Memory {
    fn flood(&mut self, stride: usize, held: impl Iterator<Item = u8>) -> i64 {
        let mut held = held.map(bit).fold(0, |all, key| all | key);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.queue.resize(self.plan.len(), 0);
        let (plan, queue) = (self.plan.as_mut_slice(), self.queue.as_mut_slice());
        (queue[0], plan[stride + 1]) = (stride as u32 + 1, b'*');
        let (mut done, mut len, mut documents) = (0, 1, 0);
        while done < len {
            let here = queue[done] as usize;
            done += 1;
            for there in [here - stride, here - 1, here + 1, here + stride] {
                let cell = plan[there];
                match cell {
                    b'*' => continue,
                    b'.' => {}
                    b'$' => documents += 1,
                    b'a'.. => {
                        held |= bit(cell);
                        while let Some(door) = self.waiting[usize::from(cell % 32)].pop() {
                            (queue[len], len) = (door, len + 1);
                        }
                    }
                    _ if held & bit(cell) == 0 => {
                        self.waiting[usize::from(cell % 32)].push(there as u32);
                        plan[there] = b'*';
                        continue;
                    }
                    _ => {}
                }
                (plan[there], queue[len], len) = (b'*', there as u32, len + 1);
            }
        }
        documents
    }
}

impl Subject for Keys {
    const TIMED: &'static [&'static str] =
        &["random", "corridor", "rooms", "maze", "key-chain", "waiting-doors"];
    type Memory = Memory;

    fn textbook(&self, memory: &mut Memory) -> i64 {
        let stride = frame(&mut memory.plan, RINGS, self.size().cols as usize, self.grid().rows());
        memory.flood(stride, self.held().letters())
    }

    fn textbook_from_text(mut words: Words<'_>, memory: &mut Memory) -> i64 {
        let (_cases, rows, cols) = (words.number(), words.number(), words.number());
        let stride = frame(&mut memory.plan, RINGS, cols, words.rows(rows, cols));
        memory.flood(stride, words.0.iter().copied().filter(u8::is_ascii_lowercase))
    }

    fn pathfinding(&self) -> i64 {
        let mut plan = Vec::new();
        let stride = frame(&mut plan, RINGS, self.size().cols as usize, self.grid().rows());
        let mut held = self.held().letters().map(bit).fold(0, |all, key| all | key);
        let mut waiting: [Vec<usize>; 32] = Default::default();
        let reached = bfs_reach(stride + 1, |&here: &usize| {
            let mut released = Vec::new();
            if plan[here].is_ascii_lowercase() {
                held |= bit(plan[here]);
                released = std::mem::take(&mut waiting[usize::from(plan[here] % 32)]);
            }
            let beside = [here - stride, here - 1, here + 1, here + stride].map(|there| {
                let locked = plan[there].is_ascii_uppercase() && held & bit(plan[there]) == 0;
                if locked {
                    waiting[usize::from(plan[there] % 32)].push(there);
                }
                (!locked && plan[there] != b'*').then_some(there)
            });
            beside.into_iter().flatten().chain(released)
        });
        reached.filter(|&here| plan[here] == b'$').count() as i64
    }

    fn one_pass(&self) -> u32 {
        byte_sum(self.grid().cells())
    }
}
