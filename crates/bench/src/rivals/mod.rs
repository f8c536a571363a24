//! What Gridwright is compared with.
//!
//! The textbook solvers are what a strong contestant writes: a flat grid with a margin, a queue in
//! an array, buffers kept from map to map, and a reader that trusts its input.

mod keys;
mod laser;
mod lights;

use std::hint::black_box;

use crate::work::Rebuild;
use crate::{Maps, Stage, Step};

/// A problem that is benchmarked. Answers are as the judge prints them.
pub trait Subject: Rebuild {
    /// The families in `cargo bench`. The first two, a random one and a worst case, are also read,
    /// generated and grown.
    const TIMED: &'static [&'static str];
    /// The textbook solver's buffers.
    type Memory: Default;

    /// The textbook solver.
    fn textbook(&self, memory: &mut Self::Memory) -> i64;
    /// The same from a file of one case, given as its words.
    fn textbook_from_text(words: Words<'_>, memory: &mut Self::Memory) -> i64;
    /// A solver built on the `pathfinding` crate.
    fn pathfinding(&self) -> i64;
    /// Looks at each cell or switch once.
    fn one_pass(&self) -> u32;
}

/// Another way to do a [`Stage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// The tuned textbook solver.
    Textbook,
    /// The `pathfinding` crate.
    Pathfinding,
    /// One pass over the input, which no solver that checks its input can beat.
    Floor,
}

impl Rival {
    /// Those that can do `stage`.
    pub fn of(stage: Stage) -> &'static [Self] {
        match stage {
            Stage::Solve => &[Self::Textbook, Self::Pathfinding, Self::Floor],
            Stage::Answer => &[Self::Textbook, Self::Floor],
            Stage::Read | Stage::Generate => &[],
        }
    }

    /// Its name in a benchmark's name.
    pub fn name(self) -> &'static str {
        ["textbook", "pathfinding", "floor"][self as usize]
    }

    /// Its work on `maps`, for one of the stages that it can do.
    pub fn step<P: Subject>(self, stage: Stage, maps: &Maps<P>) -> Step<'_> {
        let mut memory = P::Memory::default();
        let puzzle = |k: usize| black_box(&maps.puzzles[k]);
        let text = |k: usize| black_box(maps.texts[k].as_bytes());
        match (self, stage) {
            (Self::Textbook, Stage::Solve) => {
                maps.checked(move |k| puzzle(k).textbook(&mut memory))
            }
            (Self::Textbook, _) => {
                maps.checked(move |k| P::textbook_from_text(Words(text(k)), &mut memory))
            }
            (Self::Pathfinding, _) => maps.checked(move |k| puzzle(k).pathfinding()),
            (Self::Floor, Stage::Solve) => repeatable(maps, move |k| puzzle(k).one_pass()),
            (Self::Floor, _) => repeatable(maps, move |k| byte_sum(text(k))),
        }
    }
}

/// A pass has no answer, so it must give the sum that it gave before.
fn repeatable<'a, P>(maps: &Maps<P>, pass: impl Fn(usize) -> u32 + 'a) -> Step<'a> {
    let sums: Vec<u32> = (0..maps.puzzles.len()).map(&pass).collect();
    let mut k = 0;
    Box::new(move || {
        assert_eq!(pass(k), sums[k]);
        k = if k + 1 == sums.len() { 0 } else { k + 1 };
    })
}

fn byte_sum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte)).into()
}

/// The rest of a legal file, in which one byte ends each word.
pub struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    #[inline]
    fn number(&mut self) -> usize {
        let (mut number, mut len) = (0, 0);
        while self.0[len] >= b'0' {
            number = 10 * number + usize::from(self.0[len] - b'0');
            len += 1;
        }
        self.0 = &self.0[len + 1..];
        number
    }

    fn rows(&mut self, rows: usize, cols: usize) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let lines;
        (lines, self.0) = self.0.split_at(rows * (cols + 1));
        lines.chunks_exact(cols + 1).map(move |line| &line[..cols])
    }
}

/// Copies `rows` into `framed`, inside one ring of each of `rings`, outermost first.
/// Returns the length of a framed row.
fn frame<'a>(
    framed: &mut Vec<u8>,
    rings: &[u8],
    cols: usize,
    rows: impl Iterator<Item = &'a [u8]>,
) -> usize {
    let stride = cols + 2 * rings.len();
    let ring_row = |framed: &mut Vec<u8>, depth: usize| {
        framed.extend(&rings[..depth]);
        framed.resize(framed.len() + stride - 2 * depth, rings[depth]);
        framed.extend(rings[..depth].iter().rev());
    };
    framed.clear();
    (0..rings.len()).for_each(|depth| ring_row(framed, depth));
    for row in rows {
        rings.iter().for_each(|&ring| framed.push(ring));
        framed.extend_from_slice(row);
        rings.iter().rev().for_each(|&ring| framed.push(ring));
    }
    (0..rings.len()).rev().for_each(|depth| ring_row(framed, depth));
    stride
}

#[cfg(test)]
mod tests {
    use gridwright_core::{Keys, Laser, Lights};
    use gridwright_gen::Family;

    use super::*;
    use crate::Set;

    #[test]
    fn all_solvers_agree_on_every_family() {
        fn check<P: Subject>() {
            for family in Family::<P>::all() {
                let maps = Set { family: family.name(), side: 250, stages: &[] }.maps::<P>();
                for stage in Stage::ALL {
                    let rivals = Rival::of(stage).iter().map(|rival| rival.step(stage, &maps));
                    rivals.chain([maps.step(stage)]).for_each(|mut step| step());
                }
            }
        }
        check::<Keys>();
        check::<Lights>();
        check::<Laser>();
    }

    #[test]
    #[should_panic = "laser maze map 0"]
    fn a_wrong_answer_stops_a_benchmark() {
        let mut maps = Set { family: "maze", side: 400, stages: &[] }.maps::<Laser>();
        maps.answers[0] += 1;
        maps.step(Stage::Solve)();
    }
}
