//! The models of known mistakes, against the suite, the shrinker and the diagnosis.

use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::{Test, suite};

use super::scripted::{Call, Scripted, prints};
use crate::Problem;
use crate::host::{Outcome, numbers};
use crate::mistake::{Harm, Model, Prediction};
use crate::problem::{Knowledge, cases_of};

fn behave<P: Problem>(model: &Model<P>, call: &Call<'_>) -> Outcome {
    match model(&cases_of(call.test)) {
        Prediction::Answers(answers) => {
            prints(String::from_iter(answers.iter().map(|it| format!("{it}\n"))))
        }
        Prediction::NoRoute => prints(987_654_321),
        Prediction::Undefined => prints(""),
        Prediction::RunsOut => call.time_out(),
    }
}

fn check_suite<P: Problem>() {
    let mut suite: Vec<(Test, Vec<P>)> =
        suite::<P>().into_iter().map(|test| (test.clone(), cases_of(&test))).collect();
    for mistake in P::mistakes() {
        let costly = mistake.harm == Harm::Cost;
        suite.sort_by_key(|(test, _)| (!(costly && test.slow), test.input.len()));
        for (variant, model) in mistake.models.iter().enumerate() {
            let name = format!("variant {variant} of: {}", mistake.cause);
            let fails = |(test, cases): &(Test, Vec<P>)| match model(cases) {
                Prediction::Answers(answers) => {
                    let wrong = Some(answers) != numbers(&test.answers);
                    assert!(!(wrong && costly), "a costly model is right if it ends: {name}");
                    wrong
                }
                Prediction::NoRoute => true,
                Prediction::Undefined => false,
                Prediction::RunsOut => costly,
            };
            assert!(suite.iter().any(fails), "nothing breaks {name}");

            let always_one_more = mistake.cause == "the first step costs a mirror" && variant < 8;
            let mut others = suite.iter().filter(|(test, _)| !test.slow);
            assert!(always_one_more || !others.all(fails), "everything breaks {name}");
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
fn check_search<P: Problem>(bytes: usize) {
    for mistake in P::mistakes().iter().filter(|mistake| mistake.harm == Harm::WrongAnswer) {
        let count = mistake.models.len();
        let causes = [0, count / 2, count - 1].map(|variant| {
            let failure =
                Scripted::new(|call| behave(&mistake.models[variant], call)).failure::<P>();
            let input = &failure.test.input;
            assert!(input.len() <= bytes, "{} ({variant}):\n{input}", mistake.cause);
            failure.likely_cause
        });
        let is_right = |cause: &&str| [mistake.cause, mistake.broadly].contains(cause);
        assert!(
            causes.iter().flatten().all(is_right),
            "{} was taken for {causes:?}",
            mistake.cause
        );
        assert!(causes.iter().any(Option::is_some), "never named: {}", mistake.cause);
    }
}

#[test]
fn keys_mistakes_shrink_to_a_few_cells_and_are_named() {
    check_search::<Keys>(48);
}

#[test]
fn lights_mistakes_shrink_to_a_few_switches_and_are_named() {
    check_search::<Lights>(36);
}

#[test]
fn laser_mistakes_shrink_to_a_few_cells_and_are_named() {
    check_search::<Laser>(24);
}

#[test]
fn the_doubling_queue_is_named_and_a_plain_runaway_gets_no_hint() {
    for mistake in Laser::mistakes().iter().filter(|mistake| mistake.harm == Harm::Cost) {
        let failure = Scripted::new(|call| behave(&mistake.models[0], call)).failure::<Laser>();
        assert_eq!(
            failure.likely_cause,
            mistake.cause.contains("doubles").then_some(mistake.cause)
        );
    }
    for longest in [0, 200, 700, 950, 5000] {
        let runaway =
            |call: &Call<'_>| call.right_unless(call.test.input.len() > longest, call.time_out());
        assert_eq!(Scripted::new(runaway).failure::<Laser>().likely_cause, None, "{longest}");
    }
}
