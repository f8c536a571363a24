//! The strategies, as proptest drives them.

use gridwright_check::Problem;
use gridwright_check::strategy::puzzles;
use gridwright_core::{Keys, Laser, Lights};
use gridwright_parse::{Reader, write};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

/// The puzzle that proptest ends at, from each of several seeds.
fn shrunk<P: Problem>(holds: impl Fn(&P) -> bool) -> impl Iterator<Item = P> {
    (0..20).map(move |seed| {
        let config = Config {
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&puzzles::<P>(), |puzzle| {
            let text = write(std::slice::from_ref(&puzzle)).unwrap();
            Reader::strict().read::<P>(text.as_bytes()).unwrap();
            if holds(&puzzle) { Ok(()) } else { Err(TestCaseError::fail("it does not hold")) }
        });
        match result {
            Err(TestError::Fail(why, puzzle)) if why.message() == "it does not hold" => puzzle,
            other => panic!("{other:?}"),
        }
    })
}

#[test]
fn each_strategy_shrinks_to_a_few_cells() {
    for keys in shrunk(|keys: &Keys| keys.solve() < 2) {
        assert!(keys.size().cells() <= 9 && keys.solve() == 2, "{keys:?}");
    }
    for barn in shrunk(|barn: &Lights| barn.solve() < 4) {
        assert!(barn.size().cells() <= 9 && barn.switches().len() == 3, "{barn:?}");
    }
    for map in shrunk(|map: &Laser| map.solve() < Some(2)) {
        assert!(map.size().cells() <= 12 && map.solve() >= Some(2), "{map:?}");
    }
}
