//! Families of inputs, and how to ask one for puzzles.

use std::fmt;

use gridwright_core::Size;
use gridwright_parse::{Format, Reader};

use crate::mistake::Mistake;
use crate::plan::{Plan, Scale};
use crate::shrink::Move;
use crate::suite::Entry;

/// A problem that has generators. Only this crate implements it.
pub trait Generate: Format + Catalogue {}

/// The private half of [`Generate`]: all that this crate knows about one problem.
#[doc(hidden)]
pub trait Catalogue: Sized + 'static {
    /// The first is the default.
    const FAMILIES: &'static [Family<Self>];
    const SUITE: &'static [Entry];
    /// Inputs that tell the costly mistakes apart by a wide margin, in any language.
    const PROBES: &'static [Entry] = &[];
    const MISTAKES: &'static [Mistake<Self>];
    const MOVES: &'static [Move<Self>];
    /// Whether the format has one number for both sides.
    const SQUARE: bool;
    /// The fewest cells that a puzzle can have.
    const LEAST_CELLS: u64;
}

/// A generator of one kind of input, named for what it is or what it breaks.
pub struct Family<P> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// The shortest side that its design fits in, if the judge allows shorter.
    pub(crate) least_side: u32,
    /// Its size when none is asked for.
    pub(crate) scale: Scale,
    pub(crate) build: fn(&mut Plan) -> Vec<P>,
}

/// What to ask of a [`Family`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    seed: u64,
    size: Option<Size>,
    beyond_limits: bool,
}

impl Options {
    /// The family's own size: the judge's largest for a worst case, and any for a random one.
    pub const fn new(seed: u64) -> Self {
        Self { seed, size: None, beyond_limits: false }
    }

    /// Every map is exactly `size`. A worst case keeps as much of its design as fits.
    #[must_use]
    pub const fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Allows sizes past the judge's limits, up to [`Reader::DEFAULT_MAX_CELLS`].
    #[must_use]
    pub const fn beyond_limits(self, beyond_limits: bool) -> Self {
        Self { beyond_limits, ..self }
    }
}

/// There is no such family, or it has no map of that size. The message says what would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl<P> fmt::Debug for Family<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Family").field(&self.name).finish()
    }
}

impl<P> Family<P> {
    /// A family whose size varies with the seed.
    pub(crate) const fn random(
        name: &'static str,
        about: &'static str,
        build: fn(&mut Plan) -> Vec<P>,
    ) -> Self {
        Self { name, about, least_side: 1, scale: Scale::Any, build }
    }

    /// A family that is as large as the judge allows.
    pub(crate) const fn worst(
        name: &'static str,
        about: &'static str,
        build: fn(&mut Plan) -> Vec<P>,
    ) -> Self {
        Self { scale: Scale::Full, ..Self::random(name, about, build) }
    }

    pub(crate) const fn at_least(self, least_side: u32) -> Self {
        Self { least_side, ..self }
    }
}

impl<P: Generate> Family<P> {
    /// Every family of this problem. The first, `random`, is a good default.
    pub fn all() -> &'static [Self] {
        P::FAMILIES
    }

    /// The family called `name`.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        P::FAMILIES.iter().find(|family| family.name == name).ok_or_else(|| {
            let names: Vec<&str> = P::FAMILIES.iter().map(Self::name).collect();
            Error(format!(
                "{} has no family {name:?}; its families are {}",
                P::NAME,
                names.join(", ")
            ))
        })
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on what it is, and what it breaks.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The puzzles of one input file. Within the judge's limits, it is a legal one.
    ///
    /// # Errors
    ///
    /// If the family has no map of the size asked for.
    ///
    /// # Complexity
    ///
    /// O(output) time and memory.
    pub fn generate(&self, options: Options) -> Result<Vec<P>, Error> {
        let scale = match options.size {
            Some(size) => self.check(size, options.beyond_limits).map(|()| Scale::Exactly(size))?,
            None => self.scale,
        };
        Ok(self.make(options.seed, scale))
    }

    pub(crate) fn make(&self, seed: u64, scale: Scale) -> Vec<P> {
        (self.build)(&mut Plan::new::<P>(seed, scale, self.least()))
    }

    fn least(&self) -> u32 {
        self.least_side.max(*P::LIMITS.side.start())
    }

    fn check(&self, size: Size, beyond_limits: bool) -> Result<(), Error> {
        let (least, most) = (self.least(), *P::LIMITS.side.end());
        let fits = size.rows.min(size.cols) >= least
            && (beyond_limits || size.rows.max(size.cols) <= most)
            && (P::LEAST_CELLS..=Reader::DEFAULT_MAX_CELLS).contains(&size.cells())
            && (size.rows == size.cols || !P::SQUARE);
        if fits {
            return Ok(());
        }
        let shape = if P::SQUARE { "square sizes" } else { "sizes" };
        let cells = if u64::from(least).pow(2) < P::LEAST_CELLS { " (but not 1x1)" } else { "" };
        Err(Error(format!(
            "{} {} has no map of size {size}; it takes {shape} from {least}x{least} to {most}x{most}{cells}, \
             and with --beyond-limits up to {} cells, as in 4096x4096",
            P::NAME,
            self.name,
            Reader::DEFAULT_MAX_CELLS,
        )))
    }
}
