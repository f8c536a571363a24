//! The list of problems, and the step from a name to code that is generic over its puzzle.

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::Generate;
use gridwright_parse::{Format, Reader};

use crate::export::Package;
use crate::show::Explain;
use crate::{Status, args, export, generate, judge, show, solve, stress};

const PROBLEMS: [Problem; 3] =
    [Problem::of::<Keys>(), Problem::of::<Lights>(), Problem::of::<Laser>()];

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    name: &'static str,
    number: u32,
    is_legal: fn(&[u8]) -> bool,
    pub(crate) run: fn(Job<'_>) -> Result<Status>,
}

/// A command that works on one problem.
pub(crate) enum Job<'a> {
    Solve(&'a args::Files),
    Validate(&'a args::Files),
    Show(&'a args::Show),
    Gen(&'a args::Gen),
    Judge(&'a args::Judge),
    Stress(&'a args::Stress),
    Export(&'a args::Export),
}

impl Problem {
    const fn of<P: Generate + Explain + Package>() -> Self {
        let run = |job: Job<'_>| match job {
            Job::Solve(args) => solve::solve::<P>(args),
            Job::Validate(args) => solve::validate::<P>(args),
            Job::Show(args) => show::run::<P>(args),
            Job::Gen(args) => generate::run::<P>(args),
            Job::Judge(args) => judge::run::<P>(args),
            Job::Stress(args) => stress::run::<P>(args),
            Job::Export(args) => export::run::<P>(args),
        };
        let is_legal = |input: &[u8]| Reader::strict().read::<P>(input).is_ok();
        Self { name: P::NAME, number: P::NUMBER, is_legal, run }
    }

    /// The name of a problem other than `P` for which `input` is legal.
    pub(crate) fn other_for<P: Format>(input: &[u8]) -> Option<&'static str> {
        let mut others = PROBLEMS.iter().filter(|problem| problem.name != P::NAME);
        others.find(|problem| (problem.is_legal)(input)).map(|problem| problem.name)
    }

    /// Takes a name or a BOJ number.
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        let values = PROBLEMS
            .map(|problem| PossibleValue::new(problem.name).alias(problem.number.to_string()));
        PossibleValuesParser::new(values).try_map(|word| {
            let named = |problem: &Self| problem.name == word || problem.number.to_string() == word;
            PROBLEMS.into_iter().find(named).ok_or("there is no such problem")
        })
    }
}
