//! Naming the known mistake that a program behaves like.

use gridwright_parse::read;

use crate::dice::Dice;
use crate::mistake::{Mistake, UNDEFINED};
use crate::plan::Scale;
use crate::suite::Entry;
use crate::trials::fresh;
use crate::{Generate, Test};

/// How many probes a suspect must match where it is wrong, and where it is right.
const TELLING: usize = 12;
const CONTROLS: usize = 24;
/// Fewer telling probes than this, and there is no hint.
const ENOUGH: usize = 3;
/// How many small inputs are looked through for probes.
const POOL: u64 = 4000;

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observed {
    /// It ended normally, and printed this.
    Printed(String),
    /// It crashed, or ran out of time or memory.
    Died,
}

/// One variant of one mistake.
type Suspect<P> = (&'static Mistake<P>, u32);

/// The known mistake that explains what a program did on `failed`, if one does and no other.
///
/// `run` is asked to run the program on a few dozen probes: inputs on which the suspected mistake
/// shows, and inputs on which it does not. The program must match the mistake's model on every one.
/// If `run` returns `None`, as when its budget is spent, there is no hint.
pub fn likely_cause<P: Generate>(
    failed: &Test,
    observed: &Observed,
    mut run: impl FnMut(&Test) -> Option<Observed>,
) -> Option<&'static str> {
    let cases = read::<P>(failed.input.as_bytes()).ok()?;
    let costly = *observed == Observed::Died;
    let mistakes = P::MISTAKES.iter().filter(|mistake| mistake.costly == costly);
    let mut suspects: Vec<Suspect<P>> =
        mistakes.flat_map(|mistake| (0..mistake.variants).map(move |v| (mistake, v))).collect();
    // Whether a costly mistake dies on `failed` depends on the language, so that is no evidence.
    let telling = if costly {
        probe_costly(&mut suspects, &mut run)?
    } else {
        suspects.retain(|&(mistake, variant)| {
            agrees((mistake.model)(&cases, variant), observed, failed)
        });
        probe_small(&mut suspects, &mut run)?
    };
    let shared = |words: fn(&Mistake<P>) -> &'static str| {
        let first = words(suspects.first()?.0);
        suspects.iter().all(|(mistake, _)| words(mistake) == first).then_some(first)
    };
    let cause = shared(|mistake| mistake.cause).or_else(|| shared(|mistake| mistake.broadly));
    cause.filter(|_| telling >= ENOUGH)
}

/// A model that finds no route answers -1, where a real program prints its infinity, or anything.
fn agrees(predicted: Option<Vec<i64>>, observed: &Observed, test: &Test) -> bool {
    match (predicted, observed) {
        (None, Observed::Died) => true,
        (Some(answers), _) if answers == UNDEFINED => true,
        (Some(answers), Observed::Printed(text)) if answers == [-1] => {
            numbers(text) != numbers(&test.answers)
        }
        (Some(answers), Observed::Printed(text)) => numbers(text) == Some(answers),
        _ => false,
    }
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Keeps the suspects that match on small inputs, and returns how many of those they get wrong.
fn probe_small<P: Generate>(
    suspects: &mut Vec<Suspect<P>>,
    run: &mut impl FnMut(&Test) -> Option<Observed>,
) -> Option<usize> {
    let (mut telling, mut controls) = (0, 0);
    for number in 0..POOL {
        let cause = suspects.first()?.0.cause;
        let settled = suspects.iter().all(|(mistake, _)| mistake.cause == cause);
        if settled && telling >= TELLING && controls >= CONTROLS {
            break;
        }
        let side = Dice::new(!number).pick(&[3, 4, 5, 6, 8, 10, 14]);
        let (family, cases) = fresh::<P>(number, Scale::UpTo(side));
        let test = Test::new(family.into(), family, &cases);
        let predicted: Vec<Option<Vec<i64>>> =
            suspects.iter().map(|&(mistake, v)| (mistake.model)(&cases, v)).collect();
        let splits = |who: fn(&Mistake<P>, &Mistake<P>) -> bool| {
            let mut pairs = suspects.windows(2).zip(predicted.windows(2));
            pairs.any(|(pair, answers)| who(pair[0].0, pair[1].0) && answers[0] != answers[1])
        };
        let depends_on_order = splits(|a, b| a.loose && a.cause == b.cause);
        if predicted.contains(&Some(UNDEFINED)) {
            continue;
        }
        if depends_on_order && (number < POOL / 2 || (settled && telling >= ENOUGH)) {
            continue;
        }
        let wrong = !predicted.contains(&numbers(&test.answers));
        let enough = if wrong { telling >= TELLING } else { controls >= CONTROLS };
        if enough && !splits(|_, _| true) {
            continue;
        }
        let observed = run(&test)?;
        let mut predicted = predicted.into_iter();
        suspects.retain(|_| agrees(predicted.next().flatten(), &observed, &test));
        *(if wrong { &mut telling } else { &mut controls }) += 1;
    }
    Some(telling)
}

/// Keeps the suspects that die on exactly the same probes, and returns on how many they do.
fn probe_costly<P: Generate>(
    suspects: &mut Vec<Suspect<P>>,
    run: &mut impl FnMut(&Test) -> Option<Observed>,
) -> Option<usize> {
    let (mut died, mut survived) = (0, 0);
    for test in P::PROBES.iter().flat_map(Entry::tests::<P>) {
        let (cases, observed) = (read::<P>(test.input.as_bytes()).ok()?, run(&test)?);
        suspects.retain(|&(mistake, variant)| {
            agrees((mistake.model)(&cases, variant), &observed, &test)
        });
        *(if observed == Observed::Died { &mut died } else { &mut survived }) += 1;
        // The easy probes come first. Dying on those too is what any crash would do.
        if suspects.is_empty() || (died > 0 && survived < ENOUGH) {
            return None;
        }
    }
    Some(died)
}
