//! The order in which a search tries its inputs.

use std::ops::Range;

use gridwright_core::Size;
use gridwright_gen::{Family, Generate, Options, Recipe, Test, recipes};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Fresh tiny inputs that come before anything large, so that a slip in logic shows on a tiny map.
const WARM_UP: u64 = 24;
/// An input of up to this many bytes is small enough to read.
pub(crate) const SMALL_BYTES: usize = 200;

/// An endless list of inputs, which depends only on the seed. Each is made when it is asked for.
///
/// It starts with a few tiny inputs. Then come the suite's tests of speed, which take the longest
/// to fail, and the rest of the suite. After that all are fresh, from every family in turn: most
/// are small, and about one in a hundred is of full size.
pub(crate) struct Trials<P: 'static> {
    seed: u64,
    suite: Vec<Recipe<P>>,
}

/// The puzzles of one file, and where they came from.
pub(crate) struct Fresh<P> {
    pub(crate) family: &'static str,
    pub(crate) cases: Vec<P>,
}

impl<P: Generate> Trials<P> {
    pub(crate) fn new(seed: u64) -> Self {
        let mut suite = recipes::<P>();
        suite.sort_by_key(|recipe| !recipe.is_slow());
        Self { seed, suite }
    }

    /// The numbers of the tests of speed.
    pub(crate) fn slow(&self) -> Range<u64> {
        WARM_UP..WARM_UP + self.suite.partition_point(Recipe::is_slow) as u64
    }

    /// The number of the first input after the suite.
    pub(crate) fn suite_end(&self) -> u64 {
        WARM_UP + self.suite.len() as u64
    }

    pub(crate) fn get(&self, number: u64) -> Test {
        if (WARM_UP..self.suite_end()).contains(&number) {
            return self.suite[(number - WARM_UP) as usize].make();
        }
        let number_in_run = scramble(self.seed).wrapping_add(number);

        // The periods are primes above any count of families, so that each gets every size.
        let fresh = if number < WARM_UP {
            Fresh::<P>::small(number_in_run, 3 + number as u32 / 8)
        } else if number.is_multiple_of(101) {
            Fresh::full_size(number_in_run)
        } else if number.is_multiple_of(23) {
            Fresh::small(number_in_run, 40)
        } else {
            Fresh::small(number_in_run, pick(number, &[4, 5, 6, 8, 12]))
        };
        fresh.test()
    }

    /// A second endless list, of small inputs only: the suite's first, and then fresh ones.
    pub(crate) fn small(&self) -> impl Iterator<Item = Test> {
        let is_small = |test: &Test| test.input.len() <= SMALL_BYTES;
        let curated = self.suite.iter().filter(|recipe| !recipe.is_slow()).map(Recipe::make);
        let fresh = (0..).map(|number: u64| {
            let side = pick(number, &[4, 5, 6, 7, 8]);
            Fresh::<P>::small(scramble(self.seed).wrapping_add(!number), side).test()
        });
        curated.chain(fresh).filter(is_small)
    }
}

impl<P: Generate> Fresh<P> {
    /// No side is longer than `side`, unless the family needs it.
    pub(crate) fn small(number: u64, side: u32) -> Self {
        Self::new(number, |options| options.up_to(side))
    }

    /// The judge's largest size, but few cases.
    pub(crate) fn full_size(number: u64) -> Self {
        let side = *P::LIMITS.side.end();
        let cases = pick(!number, &[1, 2, 3]).min(*P::LIMITS.cases.end());
        Self::new(number, |options| options.size(Size { rows: side, cols: side }).cases(cases))
    }

    /// Takes the families in turn, and gives every other turn to the random ones, which come first.
    fn new(number: u64, sized: impl Fn(Options) -> Options) -> Self {
        let all = Family::<P>::all();
        let random = all.iter().take_while(|family| family.is_random()).count();
        let choices = if number.is_multiple_of(2) { all.len() } else { random };
        let family = &all[(number / 2 % choices as u64) as usize];

        let cases = family.generate(sized(Options::new(scramble(number))));
        Self { family: family.name(), cases: cases.expect("every family has these sizes") }
    }

    pub(crate) fn test(&self) -> Test {
        Test::new(self.family, &self.cases).expect("a family's puzzles fit their format")
    }
}

/// A hash of `number` that is the same on every platform.
fn scramble(number: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(number).next_u64()
}

/// The one of `choices` that `number` hashes to.
pub(crate) fn pick<T: Copy>(number: u64, choices: &[T]) -> T {
    choices[((u128::from(scramble(number)) * choices.len() as u128) >> 64) as usize]
}
