//! Models of the mistakes that people make.
//!
//! Each problem has one plain solver that can be told to go wrong. What a wrong search answers often
//! depends on its order, so a model has variants: orders of directions, kinds of queue, and so on.

use gridwright_parse::Format;

/// A known mistake.
pub struct Mistake<P> {
    /// What to tell the author of a program that behaves like this.
    pub(crate) cause: &'static str,
    /// What to tell them if a related mistake, which has the same words here, fits as well.
    pub(crate) broadly: &'static str,
    /// Whether it runs out of time, memory or stack, and does not give wrong answers.
    pub(crate) costly: bool,
    pub(crate) variants: u32,
    /// Whether real programs have more orders than the variants do. Then only an input on which
    /// the variants agree says anything about a program.
    pub(crate) loose: bool,
    /// The answers of one variant, or `None` if it ran out of something.
    pub(crate) model: Model<P>,
}

type Model<P> = fn(cases: &[P], variant: u32) -> Option<Vec<i64>>;

/// A model's answers where a real program might print anything, the right answers too.
pub(crate) const UNDEFINED: Vec<i64> = Vec::new();

impl<P> Mistake<P> {
    pub(crate) const fn wrong(cause: &'static str, variants: u32, model: Model<P>) -> Self {
        Self { cause, broadly: cause, costly: false, variants, loose: false, model }
    }

    pub(crate) const fn costly(cause: &'static str, variants: u32, model: Model<P>) -> Self {
        Self { costly: true, ..Self::wrong(cause, variants, model) }
    }

    pub(crate) const fn broadly(self, broadly: &'static str) -> Self {
        Self { broadly, ..self }
    }

    pub(crate) const fn loose(self) -> Self {
        Self { loose: true, ..self }
    }
}

/// The steps that a model may still take.
pub(crate) struct Budget(u64);

impl Budget {
    /// About the cells that Python visits in the judge's time, and ten times what a right search needs.
    pub(crate) fn new<P: Format>() -> Self {
        Self(10_000_000 * u64::from(P::LIMITS.seconds))
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.checked_sub(steps as u64)?;
        Some(())
    }
}

/// The 24 orders of the four directions, each as (down, right). `number` wraps round.
pub(crate) fn directions(mut number: u32) -> [(i32, i32); 4] {
    let mut steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    for first in 0..3 {
        let choices = 4 - first as u32;
        steps.swap(first, first + (number % choices) as usize);
        number /= choices;
    }
    steps
}
