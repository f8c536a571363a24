//! The curated suite: a few dozen inputs that between them break every known mistake.

use std::ops::Range;

use gridwright_core::Size;
use gridwright_parse::{read, write, write_answers};

use crate::plan::Scale;
use crate::{Family, Generate};

/// An input file and its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// Says what the input tests, and is safe as a file name.
    pub name: String,
    /// The family that it comes from, or `sample`.
    pub family: &'static str,
    /// A legal input file.
    pub input: String,
    /// The output that the judge expects.
    pub answers: String,
    /// Whether it is meant to break slow programs, and so is best timed with nothing beside it.
    pub slow: bool,
}

impl Test {
    pub(crate) fn new<P: Generate>(name: String, family: &'static str, cases: &[P]) -> Self {
        let input = write(cases).expect("a family's puzzles fit their format");
        Self { name, family, input, answers: write_answers(cases), slow: false }
    }
}

/// Tests of one family, one for each seed.
pub struct Entry {
    name: &'static str,
    family: &'static str,
    seeds: Range<u64>,
    scale: Scale,
    slow: bool,
}

impl Entry {
    pub(crate) const fn new(
        name: &'static str,
        family: &'static str,
        seeds: Range<u64>,
        scale: Scale,
    ) -> Self {
        Self { name, family, seeds, scale, slow: false }
    }

    pub(crate) const fn slow(self) -> Self {
        Self { slow: true, ..self }
    }

    pub(crate) fn tests<P: Generate>(&self) -> impl Iterator<Item = Test> {
        let family = Family::<P>::named(self.family).expect("an entry names a real family");
        let several = self.seeds.end - self.seeds.start > 1;
        self.seeds.clone().zip('a'..).map(move |(seed, letter)| {
            let name = if several { format!("{}-{letter}", self.name) } else { self.name.into() };
            Test { slow: self.slow, ..Test::new(name, family.name, &family.make(seed, self.scale)) }
        })
    }
}

pub(crate) const fn sized(rows: u32, cols: u32) -> Scale {
    Scale::Exactly(Size { rows, cols })
}

/// The problem's suite, smallest first, and numbered in that order. One test is the sample.
///
/// A release always gives the same suite, but a later one may improve it.
///
/// # Examples
///
/// ```
/// let suite = gridwright_gen::suite::<gridwright_core::Laser>();
/// assert_eq!((suite[0].input.as_str(), suite[0].answers.as_str()), ("2 1\nCC\n", "0\n"));
/// ```
pub fn suite<P: Generate>() -> Vec<Test> {
    let sample = read::<P>(P::SAMPLE.as_bytes()).expect("the sample is legal");
    let mut tests =
        vec![Test { input: P::SAMPLE.into(), ..Test::new("sample".into(), "sample", &sample) }];
    for test in P::SUITE.iter().flat_map(Entry::tests::<P>) {
        if tests.iter().all(|old| old.input != test.input) {
            tests.push(test);
        }
    }
    tests.sort_by_key(|test| test.input.len());
    for (test, number) in tests.iter_mut().zip(1..) {
        test.name = format!("{number:02}-{}", test.name);
    }
    tests
}
