//! The order in which a stress test tries its inputs.

use std::marker::PhantomData;

use crate::dice::Dice;
use crate::plan::Scale;
use crate::{Generate, Test, suite};

/// Fresh tiny inputs that come before anything large, so that a slip in logic shows on a tiny map.
const WARM_UP: u64 = 24;
/// An input of up to this many bytes is small enough to read.
pub const SMALL: usize = 200;

/// An endless list of inputs, which depends only on the seed.
///
/// It starts with a few tiny inputs. Then come the suite's tests of speed, which take the longest
/// to fail, and the rest of the suite, smallest first. After that all are fresh, from every family
/// in turn: most are small, and about one in a hundred is of full size.
///
/// # Examples
///
/// ```
/// let trials = gridwright_gen::internal::Trials::<gridwright_core::Lights>::new(1);
/// assert_eq!(trials.get(1000), trials.get(1000));
/// ```
#[derive(Debug)]
pub struct Trials<P> {
    seed: u64,
    suite: Vec<Test>,
    problem: PhantomData<P>,
}

impl<P: Generate> Trials<P> {
    /// Builds the suite, and no fresh input yet.
    pub fn new(seed: u64) -> Self {
        let mut suite = suite::<P>();
        suite.sort_by_key(|test| !test.slow);
        Self { seed, suite, problem: PhantomData }
    }

    /// How many inputs it takes to get through the whole suite.
    pub fn opening(&self) -> u64 {
        WARM_UP + self.suite.len() as u64
    }

    /// The input at `index`.
    pub fn get(&self, index: u64) -> Test {
        if let Some(test) =
            index.checked_sub(WARM_UP).and_then(|k| self.suite.get(usize::try_from(k).ok()?))
        {
            return test.clone();
        }
        // The periods are primes above any count of families, so that each gets every scale.
        let scale = match index {
            ..WARM_UP => Scale::UpTo(3 + index as u32 / 8),
            _ if index.is_multiple_of(101) => Scale::Brief,
            _ if index.is_multiple_of(23) => Scale::UpTo(40),
            _ => Scale::UpTo(Dice::new(index).pick(&[4, 5, 6, 8, 12])),
        };
        self.fresh(index, scale)
    }

    /// A second endless list, of small inputs only: those of the suite, and then fresh ones.
    pub fn small(&self) -> impl Iterator<Item = Test> {
        let fresh =
            (0..).map(|index: u64| self.fresh(!index, Scale::UpTo(Dice::new(index).between(4, 8))));
        self.suite.iter().cloned().chain(fresh).filter(|test| test.input.len() <= SMALL)
    }

    fn fresh(&self, index: u64, scale: Scale) -> Test {
        let (family, cases) = fresh::<P>(Dice::new(self.seed).seed().wrapping_add(index), scale);
        Test::new(family.into(), family, &cases)
    }
}

/// Takes the families in turn, and gives every other turn to the first few, which vary the most.
pub(crate) fn fresh<P: Generate>(number: u64, scale: Scale) -> (&'static str, Vec<P>) {
    let varied = P::FAMILIES.iter().take_while(|family| family.scale == Scale::Any).count();
    let choice = if number.is_multiple_of(2) { P::FAMILIES.len() } else { varied };
    let family = &P::FAMILIES[(number / 2 % choice as u64) as usize];
    (family.name, family.make(Dice::new(number).seed(), scale))
}
