//! The models of known mistakes, against the suite, the shrinker and the diagnosis.

use gridwright_core::{Keys, Laser, Lights};
use gridwright_parse::read;

use crate::internal::{Observed, Trials, likely_cause, shrink};
use crate::mistake::Mistake;
use crate::{Generate, Test, suite};

fn observe<P: Generate>(mistake: &Mistake<P>, variant: u32, test: &Test) -> Observed {
    let answers = (mistake.model)(&read::<P>(test.input.as_bytes()).unwrap(), variant);
    answers.map_or(Observed::Died, |answers| {
        Observed::Printed(answers.iter().map(|answer| format!("{answer}\n")).collect())
    })
}

fn fails<P: Generate>(mistake: &Mistake<P>, variant: u32, test: &Test) -> bool {
    match observe(mistake, variant, test) {
        Observed::Printed(answers) if mistake.costly => {
            assert_eq!(
                answers, test.answers,
                "a costly model is right if it ends: {}",
                mistake.cause
            );
            false
        }
        Observed::Printed(answers) => answers != test.answers,
        Observed::Died => mistake.costly,
    }
}

fn check_suite<P: Generate>() {
    let mut suite = suite::<P>();
    for mistake in P::MISTAKES {
        suite.sort_by_key(|test| (!(mistake.costly && test.slow), test.input.len()));
        for variant in 0..mistake.variants {
            let failed = |test: &Test| fails(mistake, variant, test);
            assert!(
                suite.iter().any(failed),
                "nothing breaks variant {variant} of: {}",
                mistake.cause
            );
            let mut others = suite.iter().filter(|test| !test.slow);
            let costs_one = mistake.cause == "the first step costs a mirror" && variant < 8;
            assert!(
                costs_one || !others.all(failed),
                "everything breaks variant {variant} of: {}",
                mistake.cause
            );
        }
    }
}

#[test]
fn the_keys_suite_breaks_every_variant_of_every_mistake() {
    check_suite::<Keys>();
}

#[test]
fn the_lights_suite_breaks_every_variant_of_every_mistake() {
    check_suite::<Lights>();
}

#[test]
fn the_laser_suite_breaks_every_variant_of_every_mistake() {
    check_suite::<Laser>();
}

/// Each wrong-answer mistake is found, shrunk to at most `bytes`, and named or left unnamed.
fn check_stress<P: Generate>(bytes: usize) {
    let trials = Trials::<P>::new(5);
    for mistake in P::MISTAKES.iter().filter(|mistake| !mistake.costly) {
        let mut named = 0;
        let variants = [0, mistake.variants / 2, mistake.variants - 1];
        for variant in variants {
            let failing = (0..5000)
                .map(|k| trials.get(k))
                .find(|test| fails(mistake, variant, test))
                .unwrap();
            let small = shrink::<P>(failing, |test| Some(fails(mistake, variant, test)));
            assert!(fails(mistake, variant, &small));
            assert!(small.input.len() <= bytes, "{} ({variant}):\n{}", mistake.cause, small.input);

            let run = |test: &Test| Some(observe(mistake, variant, test));
            let cause = likely_cause::<P>(&small, &observe(mistake, variant, &small), run);
            assert!(
                cause.is_none_or(|cause| [mistake.cause, mistake.broadly].contains(&cause)),
                "{} was taken for {cause:?}",
                mistake.cause
            );
            named += usize::from(cause.is_some());
        }
        assert!(named > 0, "never named: {}", mistake.cause);
    }
}

#[test]
fn keys_mistakes_shrink_to_a_few_cells_and_are_named() {
    check_stress::<Keys>(48);
}

#[test]
fn lights_mistakes_shrink_to_a_few_switches_and_are_named() {
    check_stress::<Lights>(36);
}

#[test]
fn laser_mistakes_shrink_to_a_few_cells_and_are_named() {
    check_stress::<Laser>(24);
}

#[test]
fn the_doubling_queue_is_named_and_a_plain_crash_gets_no_hint() {
    use crate::family::Catalogue;
    let failed = suite::<Laser>().pop().unwrap();
    for mistake in Laser::MISTAKES.iter().filter(|mistake| mistake.costly) {
        let cause =
            likely_cause::<Laser>(&failed, &Observed::Died, |test| Some(observe(mistake, 0, test)));
        assert_eq!(cause, Some(mistake.cause).filter(|cause| cause.contains("doubles")));
    }
    for longest in [0, 200, 700, 950, 5000] {
        let run = |test: &Test| {
            Some(if test.input.len() > longest {
                Observed::Died
            } else {
                Observed::Printed(test.answers.clone())
            })
        };
        assert_eq!(likely_cause::<Laser>(&failed, &Observed::Died, run), None, "{longest}");
    }
}

#[test]
fn shrinking_stops_when_its_budget_is_spent() {
    let (large, mut runs) = (suite::<Lights>().pop().unwrap(), 0);
    let best = shrink::<Lights>(large.clone(), |_| {
        runs += 1;
        (runs < 4).then_some(runs == 2)
    });
    assert_eq!(runs, 4);
    assert!(best.input.len() < large.input.len());
}

#[test]
fn a_move_that_gains_nothing_does_not_use_up_the_budget() {
    // Few switches can be dropped until all have been moved to the start.
    let (large, mut runs) =
        (suite::<Lights>().into_iter().rfind(|it| it.family == "wide-front"), 0);
    let best = shrink::<Lights>(large.unwrap(), |test| {
        runs += 1;
        (runs < 400).then(|| test.answers.trim().parse::<u32>().unwrap() > 256)
    });
    assert!(best.input.lines().count() < 400, "{}", best.input.lines().count());
}
