//! Laser: a breadth-first search that casts whole rays.

use gridwright_core::Laser;
use pathfinding::prelude::dijkstra;

use super::{Subject, Words, byte_sum, frame};

#[derive(Default)]
pub struct Memory {
    map: Vec<u8>,
    /// The cells to turn at, in this layer and in the next.
    layers: [Vec<u32>; 2],
}

/// A ray leaves `-` or `|` on the empty cells that it crosses, and `+` once both kinds have.
impl Memory {
    fn search(&mut self, stride: usize, start: usize) -> i64 {
        let (map, [layer, next]) = (self.map.as_mut_slice(), &mut self.layers);
        next.clear();
        map[start] = b'+';
        let mut found = cast(map, start, 1, b'-', next) || cast(map, start, stride, b'|', next);
        let mut mirrors = 0;
        while !found {
            if next.is_empty() {
                return -1;
            }
            std::mem::swap(layer, next);
            next.clear();
            mirrors += 1;
            found = layer.iter().map(|&at| at as usize).any(|at| {
                match std::mem::replace(&mut map[at], b'+') {
                    b'-' => cast(map, at, stride, b'|', next),
                    b'|' => cast(map, at, 1, b'-', next),
                    _ => false,
                }
            });
        }
        mirrors
    }
}

/// Sends a ray both ways from `from`, and returns whether it meets the terminal.
#[inline(always)]
fn cast(map: &mut [u8], from: usize, step: usize, trace: u8, next: &mut Vec<u32>) -> bool {
    for step in [step as isize, -(step as isize)] {
        let mut at = from;
        loop {
            at = at.wrapping_add_signed(step);
            match map[at] {
                b'.' => {
                    map[at] = trace;
                    next.push(at as u32);
                }
                b'*' => break,
                b'C' => return true,
                _ => map[at] = b'+',
            }
        }
    }
    false
}

/// Frames the map, and returns the length of a row and the first terminal's place.
fn framed(laser: &Laser, map: &mut Vec<u8>) -> (usize, usize) {
    let stride = frame(map, b"*", laser.size().cols as usize, laser.grid().rows());
    let [start, _] = laser.terminals();
    (stride, (start.row as usize + 1) * stride + start.col as usize + 1)
}

impl Subject for Laser {
    const TIMED: &'static [&'static str] =
        &["random", "most-mirrors", "scatter", "open", "maze", "spiral"];
    type Memory = Memory;

    fn textbook(&self, memory: &mut Memory) -> i64 {
        let (stride, start) = framed(self, &mut memory.map);
        memory.search(stride, start)
    }

    fn textbook_from_text(mut words: Words<'_>, memory: &mut Memory) -> i64 {
        let (cols, rows) = (words.number(), words.number());
        let stride = frame(&mut memory.map, b"*", cols, words.rows(rows, cols));
        let rows_before = memory.map.chunks(stride).take_while(|row| !row.contains(&b'C')).count();
        let start = (rows_before * stride..).find(|&at| memory.map[at] == b'C');
        memory.search(stride, start.expect("the map has a terminal"))
    }

    /// A state is a cell and the step along one axis. Step 0 is the start, which has none yet.
    fn pathfinding(&self) -> i64 {
        let mut map = Vec::new();
        let (stride, start) = framed(self, &mut map);
        let moves = |&(at, axis): &(usize, usize)| {
            [(at - stride, stride), (at - 1, 1), (at + 1, 1), (at + stride, stride)]
                .into_iter()
                .filter(|&(to, _)| map[to] != b'*')
                .map(move |state| (state, u32::from(axis != 0 && axis != state.1)))
        };
        dijkstra(&(start, 0), moves, |&(at, _)| at != start && map[at] == b'C')
            .map_or(-1, |(_, mirrors)| mirrors.into())
    }

    fn one_pass(&self) -> u32 {
        byte_sum(self.grid().cells())
    }
}
