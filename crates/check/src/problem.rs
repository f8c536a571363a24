//! What this crate knows about each problem.

use gridwright_gen::{Generate, Test};
use gridwright_parse::Reader;
use gridwright_show::Show;

use crate::mistake::Mistake;
use crate::shrink::Move;

/// A problem whose solvers can be checked: Keys, Lights or Laser. Only this crate implements it.
pub trait Problem: Generate + Show + Knowledge {}

/// The private half of [`Problem`].
#[doc(hidden)]
pub trait Knowledge: Sized + 'static {
    /// The ways to make a puzzle simpler, with those that gain the most first.
    const MOVES: &'static [Move<Self>];

    /// The mistakes that people make.
    fn mistakes() -> Vec<Mistake<Self>>;

    /// Inputs that tell the costly mistakes apart by a wide margin. The easy ones come first.
    fn costly_probes() -> Vec<Vec<Self>> {
        Vec::new()
    }
}

/// The puzzles of `test`, which was written from them or has been read before.
pub(crate) fn cases_of<P: Problem>(test: &Test) -> Vec<P> {
    let unlimited = Reader::lenient().max_bytes(u64::MAX).max_cells(u64::MAX);
    unlimited.read(test.input.as_bytes()).expect("a test can be read").cases
}
