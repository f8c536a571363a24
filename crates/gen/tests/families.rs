//! What holds for every family: legal output, sizes met or refused, and seeds that never change.

use gridwright_core::{Keys, Laser, Lights, Size};
use gridwright_gen::internal::Trials;
use gridwright_gen::{Family, Generate, Options, suite};
use gridwright_parse::{Reader, write, write_answers};

fn assert_legal<P: Generate>(text: &str, what: impl std::fmt::Debug) {
    if let Err(error) = Reader::strict().read::<P>(text.as_bytes()) {
        panic!("{} {what:?}: {error}\n{text:.600}", P::NAME);
    }
}

fn check_sizes<P: Generate>() {
    let sides = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 100, 101, u32::MAX];
    for family in Family::<P>::all() {
        for (rows, cols) in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
            let size = Size { rows, cols };
            for seed in 0..if size.cells() < 100 { 8 } else { 1 } {
                match family.generate(Options::new(seed + u64::from(rows)).size(size)) {
                    Ok(cases) => {
                        assert!(cases.iter().all(|case| case.size() == size), "{family:?} {size}");
                        assert_legal::<P>(&write(&cases).unwrap(), (family, size, seed));
                    }
                    Err(error) => {
                        assert!(error.to_string().contains("to 100x100"), "{error}");
                        assert!(rows != cols || !(5..=100).contains(&rows), "{error}");
                    }
                }
            }
        }
        let size = Size { rows: 257, cols: 257 };
        let cases = family.generate(Options::new(1).size(size).beyond_limits(true)).unwrap();
        assert_eq!(cases[0].size(), size);
    }
}

#[test]
fn every_size_of_keys_is_met_with_legal_input_or_refused() {
    check_sizes::<Keys>();
}

#[test]
fn every_size_of_lights_is_met_with_legal_input_or_refused() {
    check_sizes::<Lights>();
}

#[test]
fn every_size_of_laser_is_met_with_legal_input_or_refused() {
    check_sizes::<Laser>();
}

#[test]
fn every_trial_is_legal() {
    fn check<P: Generate>() {
        let trials = Trials::<P>::new(u64::MAX);
        (0..3000).for_each(|index| assert_legal::<P>(&trials.get(index).input, index));
    }
    check::<Keys>();
    check::<Lights>();
    check::<Laser>();
}

#[test]
fn suites_are_within_their_bounds_and_smallest_first() {
    for suite in [suite::<Keys>(), suite::<Lights>(), suite::<Laser>()] {
        assert!(suite.len() <= 60, "{}", suite.len());
        assert!(
            suite.iter().map(|test| test.input.len() + test.answers.len()).sum::<usize>()
                <= 10 << 20
        );
        assert!(
            suite.is_sorted_by_key(|test| test.input.len())
                && suite.is_sorted_by_key(|test| &test.name)
        );
    }
}

#[test]
fn random_inputs_are_worth_solving() {
    fn check<P: Generate>() {
        let answer =
            |seed| write_answers(&Family::<P>::all()[0].generate(Options::new(seed)).unwrap()[..1]);
        let mut answers: Vec<u32> =
            (0..100).map(|seed| answer(seed).trim().parse().unwrap()).collect();
        answers.sort();
        assert!(answers[15] > 1, "{}: {answers:?}", P::NAME);
        answers.dedup();
        assert!(answers.len() >= 30, "{}: {answers:?}", P::NAME);
    }
    check::<Keys>();
    check::<Lights>();
    check::<Laser>();
}

/// One line for each family: its FNV-1a hash over several seeds and sizes.
fn hashes<P: Generate>() -> String {
    let line = |family: &Family<P>| {
        let sized = |seed, side| {
            Options::new(seed).size(Size { rows: side, cols: side }).beyond_limits(true)
        };
        let defaults = [0, 5, u64::MAX].map(Options::new);
        let all = defaults
            .into_iter()
            .chain((0..8).map(|seed| sized(seed, 5 + seed as u32)))
            .chain([sized(1, 130)]);
        let bytes =
            all.flat_map(|options| write(&family.generate(options).unwrap()).unwrap().into_bytes());
        let hash = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
        format!("{} {} {hash:016x}\n", P::NAME, family.name())
    };
    Family::all().iter().map(line).collect()
}

/// A line of `pinned.txt` never changes. A generator that must change gets a new name.
#[test]
fn seeds_are_forever() {
    let found = hashes::<Keys>() + &hashes::<Lights>() + &hashes::<Laser>();
    assert!(found.lines().eq(include_str!("pinned.txt").lines()), "the hashes are now:\n{found}");
}
