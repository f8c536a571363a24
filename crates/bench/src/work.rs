//! The work that is timed.
//!
//! The regression gate compiles this file against other commits too, so it uses only the published
//! API of the core, parse and gen crates, and nothing else from this one.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;

use gridwright_core::{Keys, Laser, Lights, Puzzle, Scratch, Size};
use gridwright_gen::{Family, Generate, Options};
use gridwright_parse::read;

/// Does the next map of a rotation, and panics if the result is wrong.
pub type Step<'a> = Box<dyn FnMut() + 'a>;

/// One part of Gridwright's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// From cells or switches to the answer, with the constructor's checks.
    Solve,
    /// From text to a puzzle.
    Read,
    /// From text to the answer.
    Answer,
    /// From a seed to puzzles.
    Generate,
}

impl Stage {
    /// Every stage.
    pub const ALL: [Self; 4] = [Self::Solve, Self::Read, Self::Answer, Self::Generate];

    /// Its name in a benchmark's name.
    pub fn name(self) -> &'static str {
        ["solve", "read", "answer", "generate"][self as usize]
    }
}

/// A puzzle that can go through its constructor again, in its own buffer.
pub trait Rebuild: Generate {
    fn rebuilt(self) -> Option<Self>;
}

impl Rebuild for Keys {
    fn rebuilt(self) -> Option<Self> {
        let held = self.held();
        Self::new(self.into_grid(), held).ok()
    }
}

impl Rebuild for Lights {
    fn rebuilt(self) -> Option<Self> {
        // At older commits, only the trait has `size`.
        Self::new(Puzzle::size(&self), self.into_switches()).ok()
    }
}

impl Rebuild for Laser {
    fn rebuilt(self) -> Option<Self> {
        Self::new(self.into_grid()).ok()
    }
}

/// Maps of one family and size, from seed 0 on.
pub struct Maps<P> {
    pub(crate) family: String,
    pub(crate) puzzles: Vec<P>,
    /// An input file for each puzzle.
    pub(crate) texts: Vec<String>,
    pub(crate) answers: Vec<i64>,
}

/// The puzzles of `family`, file after file, without end.
pub(crate) fn generated<P: Generate>(family: &str, size: Size) -> impl Iterator<Item = P> + use<P> {
    let family = Family::<P>::named(family).expect("the family exists");
    (0..).flat_map(move |seed: u64| {
        let options = Options::new(seed).size(size).beyond_limits(true);
        family.generate(options).expect("the family has maps of this size")
    })
}

impl<P: Rebuild> Maps<P> {
    pub(crate) fn new(family: &str) -> Self {
        Self { family: family.into(), puzzles: Vec::new(), texts: Vec::new(), answers: Vec::new() }
    }

    /// The mean length of an input file.
    pub fn bytes(&self) -> u64 {
        (self.texts.iter().map(String::len).sum::<usize>() / self.texts.len()) as u64
    }

    /// Gridwright's work on these maps.
    pub fn step(&self, stage: Stage) -> Step<'_> {
        let (mut scratch, size) = (Scratch::new(), self.puzzles[0].size());
        let parse = |k: usize| read::<P>(black_box(self.texts[k].as_bytes())).expect("it is legal");
        match stage {
            Stage::Solve => {
                let mut puzzles = VecDeque::from(self.puzzles.clone());
                self.checked(move |_| {
                    let puzzle = puzzles.pop_front().and_then(P::rebuilt).expect("it is valid");
                    let answer = puzzle.solve_with(&mut scratch);
                    puzzles.push_back(puzzle);
                    P::printed(answer)
                })
            }
            Stage::Answer => {
                self.checked(move |k| P::printed(parse(k)[0].solve_with(&mut scratch)))
            }
            // Comparing whole puzzles can take longer than making them, so that is done beforehand.
            Stage::Read => {
                assert!((0..self.texts.len()).flat_map(parse).eq(self.puzzles.iter().cloned()));
                let mut turns = (0..self.texts.len()).cycle();
                Box::new(move || assert_eq!(parse(turns.next().unwrap_or(0))[0].size(), size))
            }
            Stage::Generate => {
                let mut puzzles = generated::<P>(&self.family, size);
                assert!(self.puzzles.iter().all(|known| puzzles.next().as_ref() == Some(known)));
                Box::new(move || assert_eq!(puzzles.next().map(|next| next.size()), Some(size)))
            }
        }
    }

    /// Asks for the answer of each map in turn, by its index.
    pub(crate) fn checked<'a>(&'a self, mut answer: impl FnMut(usize) -> i64 + 'a) -> Step<'a> {
        let mut k = 0;
        Box::new(move || {
            assert_eq!(answer(k), self.answers[k], "{} {} map {k}", P::NAME, self.family);
            k = if k + 1 == self.answers.len() { 0 } else { k + 1 };
        })
    }
}

/// The mean seconds of `count` steps.
pub(crate) fn time(step: &mut Step<'_>, count: usize) -> f64 {
    let started = Instant::now();
    (0..count).for_each(|_| step());
    started.elapsed().as_secs_f64() / count as f64
}
