//! A problem as the user names it, and the step from there to code that is generic over its puzzle.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use gridwright_parse::{Format, Reader};
use gridwright_show::{Lang, statement};

#[derive(Clone, Copy)]
pub(crate) enum Problem {
    Keys,
    Lights,
    Laser,
}

/// Evaluates `$body` with the type `$puzzle` set to that of `$problem`.
macro_rules! with_puzzle {
    ($problem:expr, $puzzle:ident => $body:expr) => {
        match $problem {
            $crate::problem::Problem::Keys => {
                type $puzzle = gridwright_core::Keys;
                $body
            }
            $crate::problem::Problem::Lights => {
                type $puzzle = gridwright_core::Lights;
                $body
            }
            $crate::problem::Problem::Laser => {
                type $puzzle = gridwright_core::Laser;
                $body
            }
        }
    };
}
pub(crate) use with_puzzle;

/// A problem goes by its name, in English or Korean, or by its BOJ number.
impl ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Keys, Self::Lights, Self::Laser]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        with_puzzle!(self, P => {
            let aliases = [P::NUMBER.to_string(), statement::title::<P>(Lang::Korean).into()];
            Some(PossibleValue::new(P::NAME).aliases(aliases))
        })
    }
}

/// The name of a problem other than `This` for which `input` is legal.
pub(crate) fn other_problem_of<This: Format>(input: &[u8]) -> Option<&'static str> {
    Problem::value_variants().iter().find_map(|problem| {
        with_puzzle!(problem, P => {
            (P::NAME != This::NAME && Reader::strict().read::<P>(input).is_ok()).then_some(P::NAME)
        })
    })
}
