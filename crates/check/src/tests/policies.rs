//! Budgets, confirming, flaky programs and time-outs.

use std::time::Duration;

use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::suite;
use gridwright_parse::Reader;
use gridwright_show::Palette;

use super::scripted::{Call, LIMITS, Scripted, crash, prints};
use crate::Problem;
use crate::host::{Ending, Exam, Outcome, Search, Verdict};
use crate::problem::cases_of;
use crate::shrink::Shrinker;
use crate::trials::Trials;

fn taking(millis: u64, outcome: Outcome) -> Outcome {
    Outcome { time: Duration::from_millis(millis), ..outcome }
}

fn wrong_above_one(call: &Call<'_>) -> Outcome {
    call.right_unless(call.answer() > 1, prints(-7))
}

#[test]
fn every_trial_is_legal() {
    fn check<P: Problem>() {
        let trials = Trials::<P>::new(u64::MAX);
        for test in (0..3000).map(|number| trials.get(number)).chain(trials.small().take(99)) {
            assert_eq!(Reader::strict().read::<P>(test.input.as_bytes()).err(), None);
        }
    }
    check::<Keys>();
    check::<Lights>();
    check::<Laser>();
}

#[test]
fn a_search_ends_at_its_time_or_its_count_but_owes_the_suite_and_one_input() {
    let suite_end = Trials::<Laser>::new(1).suite_end();
    let runs = |search: Search| {
        let mut host = Scripted::new(|call| taking(10, call.right()));
        let searched = host.search::<Laser>(search).unwrap();
        assert!(searched.failure.is_none() && searched.runs == host.calls as u64);
        searched.runs
    };
    let instant = Search { duration: Duration::ZERO, ..Search::new(1) };
    assert_eq!(runs(Search::new(1)), 1000);
    assert_eq!(runs(Search { max_fresh: 5, ..Search::new(1) }), suite_end + 5);
    assert_eq!(runs(instant), suite_end);
    assert_eq!(runs(Search { whole_suite: false, ..instant }), 1);
}

#[test]
fn the_counterexample_does_not_depend_on_the_workers_or_their_order() {
    let found = [1, 2, 7, 64].map(|workers| {
        let mut host = Scripted::new(|call| call.right_unless(call.answer() % 5 == 2, prints(-7)));
        host.workers = workers;
        let searched = host.search::<Laser>(Search::new(3)).unwrap();
        (searched.runs, searched.failure.unwrap().describe::<Laser>(Palette::Plain))
    });
    assert!(found.iter().all(|each| *each == found[0]), "{found:#?}");
}

#[test]
fn tests_of_speed_run_alone_and_a_time_out_beside_other_runs_is_not_believed() {
    let mut host = Scripted::new(|call| {
        assert!(call.alone || !call.test.slow);
        call.right_unless(!call.alone && call.test.input.len() > 400, call.time_out())
    });
    host.workers = 4;
    let searched = host.search::<Laser>(Search { max_fresh: 0, ..Search::new(1) }).unwrap();
    assert!(searched.failure.is_none() && searched.runs == Trials::<Laser>::new(1).suite_end());
}

#[test]
fn a_time_out_gets_a_second_chance_only_on_a_busy_machine() {
    for (waited, verdict) in [(5, Verdict::Accepted), (1, Verdict::TimeLimit)] {
        let mut host = Scripted::new(|call| {
            let elapsed = Duration::from_secs(waited);
            call.right_unless(call.number == 0, Outcome { elapsed, ..call.time_out() })
        });
        let largest = [suite::<Laser>().pop().unwrap()];
        let runs =
            pollster::block_on(Exam::default().run::<Laser, _>(&mut host, &largest, &|_| ()))
                .unwrap()
                .runs;
        assert_eq!(runs[0].verdict, verdict);
    }
}

#[test]
fn an_exam_is_left_after_many_time_outs_unless_told_to_keep_going() {
    let tests = suite::<Laser>();
    for (keep_going, count) in [(false, 3), (true, tests.len())] {
        let mut host = Scripted::new(|call| call.time_out());
        let exam = Exam { keep_going, ..Exam::default() };
        let examined = pollster::block_on(exam.run::<Laser, _>(&mut host, &tests, &|_| ()));
        assert_eq!(examined.unwrap().runs.len(), count);
    }
}

#[test]
fn a_spent_budget_gives_the_best_so_far() {
    let lengths = [1, 500, 5000].map(|run_cost| {
        let mut host = Scripted::new(|call| call.right_unless(call.answer() > 40, prints(-7)));
        host.run_cost = run_cost;
        let failure = host.failure::<Laser>();
        assert_eq!(failure.run.verdict, Verdict::WrongAnswer);
        (failure.test.input.len(), failure.first_bytes)
    });
    assert!(lengths[0].0 < lengths[1].0 && lengths[2].0 == lengths[2].1, "{lengths:?}");
}

#[test]
fn a_program_far_slower_than_its_language_is_not_waited_for() {
    let mut host =
        Scripted::new(|call| taking(900, call.right_unless(call.answer() > 40, prints(-7))));
    assert_eq!(host.failure::<Laser>().run.verdict, Verdict::WrongAnswer);
    assert!(host.clock < Duration::from_secs(120), "{:?}", host.clock);
}

#[test]
fn an_error_at_any_point_is_handed_back_and_ends_the_runs() {
    let mut whole = Scripted::new(wrong_above_one);
    whole.failure::<Laser>();
    for broken in 0..whole.calls {
        let mut host = Scripted::fallible(|call| {
            if call.number == broken { Err("no disk") } else { Ok(wrong_above_one(call)) }
        });
        assert_eq!(host.search::<Laser>(Search::new(5)).err(), Some("no disk"));
        assert_eq!(host.calls, broken + 1);
    }
}

#[test]
fn a_move_that_gains_nothing_does_not_use_up_the_budget() {
    // Few switches can be dropped until all have been moved to the start.
    let large = suite::<Lights>().into_iter().rfind(|test| test.family == "wide-front").unwrap();
    let mut shrinker = Shrinker::<Lights>::new(cases_of(&large));
    let mut switches = usize::MAX;
    for _ in 0..400 {
        let cases = shrinker.propose().unwrap();
        if cases[0].solve() > 256 {
            switches = cases[0].switches().len();
            shrinker.accept(cases);
        }
    }
    assert!(switches < 400, "{switches}");
}

#[test]
fn the_family_and_the_size_in_a_report_are_of_one_input() {
    let mut failed = Vec::new();
    let failure = Scripted::new(|call| {
        // Of the small inputs, only the sample gives 3, and it comes after the tests of speed.
        let fails = call.answer() >= 3 && (!failed.is_empty() || call.test.slow);
        if fails {
            failed.push((call.test.family, call.test.input.len()));
        }
        call.right_unless(fails, prints(-7))
    })
    .failure::<Laser>();
    assert_eq!((failed[0].0, failure.first_bytes), ("forks", 10_108));
    let report = failure.describe::<Laser>(Palette::Plain);
    assert!(report.starts_with("Family sample, shrunk from 68 to "), "{report}");
}

#[test]
fn a_program_that_fails_now_and_then_is_shown_twice_and_gets_no_cause() {
    let mut host = Scripted::new(|call| call.right_unless(call.number % 4 == 3, prints(-7)));
    let failure = host.failure::<Laser>();
    assert_eq!(failure.other_run.as_ref().unwrap().verdict, Verdict::Accepted);
    assert_eq!((failure.test.input.len(), failure.likely_cause), (failure.first_bytes, None));
    assert!(failure.describe::<Laser>(Palette::Plain).contains("differently from run to run"));
}

#[test]
fn a_program_that_is_always_wrong_in_a_new_way_is_still_shrunk() {
    let failure = Scripted::new(|call| prints(call.number + 1000)).failure::<Laser>();
    assert_eq!(failure.other_run.unwrap().verdict, Verdict::WrongAnswer);
    assert_eq!(failure.test.input.matches(['.', '*']).count(), 0);
}

#[test]
fn a_hang_is_shrunk_under_tight_limits_and_confirmed_under_the_real_ones() {
    let mut full_waits = 0;
    let failure = Scripted::new(|call| {
        full_waits += usize::from(call.answer() > 2 && call.limits.time == LIMITS.time);
        call.right_unless(call.answer() > 2, call.time_out())
    })
    .failure::<Laser>();
    assert_eq!(failure.run.verdict, Verdict::TimeLimit);
    assert!(failure.test.input.len() < failure.first_bytes.min(32), "{failure:?}");
    assert!(failure.run.time > LIMITS.time && full_waits == 2, "{full_waits}");
}

#[test]
fn a_program_that_only_starts_slowly_is_not_blamed_for_a_small_input() {
    let mut host = Scripted::new(|call| {
        let too_slow =
            call.test.input.len() > 5000 || call.limits.time < Duration::from_millis(500);
        call.right_unless(too_slow, call.time_out())
    });
    assert!(host.failure::<Laser>().test.input.len() > 5000);
}

#[test]
fn a_crash_does_not_shrink_into_another_verdict() {
    let mut host = Scripted::new(|call| match call.answer() {
        _ if call.number == 0 => crash("boom"),
        0 => prints(-7),
        _ => crash("boom"),
    });
    let search =
        (0..).map(Search::new).find(|it| Trials::<Laser>::new(it.seed).get(0).answers != "0\n");
    let failure = host.search::<Laser>(search.unwrap()).unwrap().failure.unwrap();
    assert_eq!((failure.run.verdict, &*failure.test.answers), (Verdict::RuntimeError, "1\n"));
}

fn undecided() -> Outcome {
    Outcome { ending: Ending::Undecided, ..taking(5000, prints("")) }
}

#[test]
fn an_undecided_run_is_no_failure_and_hides_none() {
    let is_large = |call: &Call<'_>| call.test.input.len() > 1000;
    let mut right = Scripted::new(|call| call.right_unless(is_large(call), undecided()));
    let searched = right.search::<Laser>(Search { max_fresh: 0, ..Search::new(1) }).unwrap();
    assert!(searched.failure.is_none() && searched.runs == Search::suite_end::<Laser>());
    assert_eq!(searched.slowest.unwrap().verdict, Verdict::Accepted);

    let mut wrong = Scripted::new(|call| match call.number {
        ..100 => Outcome { time: Duration::ZERO, ..undecided() },
        _ => wrong_above_one(call),
    });
    assert_eq!(wrong.failure::<Laser>().test.answers, "2\n");
}

#[test]
fn an_undecided_run_is_no_evidence() {
    let mut has_failed = false;
    let mut host = Scripted::new(|_| {
        if std::mem::replace(&mut has_failed, true) { undecided() } else { prints(-7) }
    });
    let failure = host.failure::<Laser>();
    assert!(failure.other_run.is_none() && failure.cause().is_none());
    assert_eq!(failure.evidence.len(), 1);
}
