//! Evidence and causes for programs that no model covers: slips, thresholds, costs and oddities.

use std::collections::BTreeSet;
use std::time::Duration;

use gridwright_core::{Keys, Laser, Lights};
use gridwright_show::Palette;

use super::korean::assert_translated;
use super::scripted::{Call, Scripted, crash, prints};
use crate::Problem;
use crate::cause::Cause;
use crate::explain::staged;
use crate::grids::{FLOOR, on_border};
use crate::host::{Failure, Outcome, Verdict};
use crate::problem::{cases_of, is_legal, probe};

fn failure<P: Problem>(script: impl FnMut(&Call<'_>) -> Outcome) -> Failure {
    let failure = Scripted::new(script).failure::<P>();
    assert!(!failure.evidence.is_empty(), "{failure:?}");
    failure.evidence.iter().for_each(assert_translated);
    failure
}

/// Of a program that answers each case with `answer`.
fn wrong<P: Problem>(answer: impl Fn(&P) -> i64) -> Failure {
    failure::<P>(|call| {
        prints(String::from_iter(cases_of(call.test).iter().map(|it| format!("{}\n", answer(it)))))
    })
}

/// Of a right program that takes `micros` on each case.
fn slow<P: Problem>(micros: impl Fn(&P) -> f64) -> Failure {
    failure::<P>(|call| {
        let seconds = cases_of(call.test).iter().map(&micros).sum::<f64>() / 1e6;
        let time = Duration::from_secs_f64(seconds.min(1e6));
        call.right_unless(time > call.limits.time, call.time_out())
            .taking(time.min(call.time_out().time))
    })
}

impl Outcome {
    fn taking(self, time: Duration) -> Self {
        Self { time, ..self }
    }
}

fn id(failure: &Failure) -> Option<&str> {
    failure.cause().map(|cause| cause.id)
}

#[track_caller]
fn assert_says(failure: &Failure, words: &str) {
    assert!(failure.evidence.iter().any(|it| it.en.contains(words)), "{:#?}", failure.evidence);
}

fn count(plan: &Keys, is_counted: impl Fn(&u8) -> bool) -> f64 {
    plan.grid().cells().iter().filter(|cell| is_counted(cell)).count() as f64
}

#[test]
fn each_slip_is_named() {
    let prompt = failure::<Laser>(|call| {
        prints(format!(
            "size: {}",
            if call.test.input.is_empty() { "" } else { &call.test.answers }
        ))
    });
    assert_eq!(id(&prompt), Some("prompt"));
    let debug =
        failure::<Laser>(|call| prints(format!("{}{}", call.test.input, call.test.answers)));
    assert_eq!(id(&debug), Some("extra-output"));
    let silent = failure::<Keys>(|_| prints(""));
    assert_eq!(id(&silent), Some("no-output"));
    let deaf = failure::<Keys>(|_| Outcome { input_unread: true, ..prints("3\n1\n0") });
    assert_eq!(id(&deaf), Some("input-never-read"));
    let dead_at_once = failure::<Keys>(|_| Outcome { input_unread: true, ..crash("ImportError") });
    assert_eq!(id(&dead_at_once), None);
    let sometimes_silent =
        failure::<Laser>(|call| call.right_unless(call.answer() == 2, prints("")));
    assert_eq!(id(&sometimes_silent), None);
    let joined = failure::<Keys>(|call| prints(call.test.answers.replace('\n', "")));
    assert_eq!(id(&joined), Some("joined-answers"));
    let missing = failure::<Keys>(|_| crash("FileNotFoundError: 'input.txt'"));
    assert_eq!(id(&missing), Some("reads-file"));

    let swapped = failure::<Laser>(|call| {
        let size = cases_of::<Laser>(call.test)[0].size();
        call.right_unless(size.cols > size.rows, crash("EOFError"))
    });
    assert_eq!(id(&swapped), Some("laser-swapped-size"));
    for (mirrors, cause) in [(0, "endless-recursion"), (300, "deep-recursion")] {
        let in_a_thread = Outcome { errors: "RecursionError".into(), ..prints("") };
        let failure = failure::<Laser>(|call| {
            call.right_unless(call.answer() > mirrors, in_a_thread.clone())
        });
        assert_eq!((failure.run.verdict, id(&failure)), (Verdict::WrongAnswer, Some(cause)));
    }
}

#[test]
fn evidence_says_what_the_failures_share_what_cures_one_and_how_they_err() {
    let no_border_keys = wrong(|plan: &Keys| {
        let cell = |pos| match plan.grid()[pos] {
            b'a'..=b'z' if on_border(plan.size(), pos) => FLOOR,
            cell => cell,
        };
        Keys::new(crate::grids::grid_from_fn(plan.size(), cell), plan.held())
            .unwrap()
            .solve()
            .into()
    });
    assert_says(
        &no_border_keys,
        "where a key on the border opens a door, and on none of the other",
    );
    assert_says(&no_border_keys, "held from the start");
    assert_says(&no_border_keys, "answers is too low");

    let walked = wrong(|barn: &Lights| barn.witness().walked.len() as i64);
    assert_says(&walked, "always the number of rooms walked");
    assert!(
        walked.describe::<Lights>(Palette::Plain).contains("[lights-counts-walked]\nLook at: ")
    );
}

#[test]
fn of_two_known_faults_the_one_that_the_input_shows_is_named() {
    let walked_with_first_switches = |barn: &Lights| {
        let mut rooms = BTreeSet::new();
        let first = barn.switches().iter().copied().filter(|switch| rooms.insert(switch.from));
        Lights::new(barn.size(), first.collect()).unwrap().witness().walked.len() as i64
    };
    let two_faults = wrong(walked_with_first_switches);
    let has_panel = cases_of::<Lights>(&two_faults.test)[0].switches().len() > 1;
    let shown = if has_panel { "lights-one-switch" } else { "lights-counts-walked" };
    assert_eq!(id(&two_faults), Some(shown));
    assert_says(&two_faults, "a second mistake too");
}

#[test]
fn a_threshold_is_found_and_a_long_route_is_not_taken_for_one() {
    let narrow =
        wrong(|plan: &Keys| if plan.size().cols == 100 { -7 } else { plan.solve().into() });
    assert_eq!(id(&narrow), Some("small-array"));
    assert_says(&narrow, "right at width 99");
    assert_eq!(id(&wrong(|map: &Laser| (map.solve().unwrap() % 256).into())), None);
}

#[test]
fn programs_that_are_wrong_in_no_known_way_get_evidence_and_no_cause() {
    fn check<P: Problem>() {
        let oddities: [fn(i64) -> i64; 7] = [
            |_| 0,
            |_| 1,
            |_| 9,
            |answer| answer.min(2),
            |answer| 2 * answer,
            |answer| if answer == 2 { 3 } else { answer },
            |answer| if answer == 4 { 3 } else { answer },
        ];
        for (number, oddity) in oddities.into_iter().enumerate() {
            let failure = wrong(|case: &P| oddity(P::printed(case.solve())));
            assert_eq!(id(&failure), None, "{} {number}", P::NAME);
        }
    }
    check::<Keys>();
    check::<Lights>();
    check::<Laser>();
}

#[test]
fn a_program_that_needs_most_of_its_memory_keeps_its_cause() {
    let failure = failure::<Lights>(|call| {
        let walked = cases_of::<Lights>(call.test)[0].witness().walked.len();
        Outcome { memory_kib: 100 << 10, ..prints(walked) }.taking(Duration::from_millis(15))
    });
    assert_eq!(id(&failure), Some("lights-counts-walked"));
}

#[test]
fn a_time_out_says_what_it_broke_on_how_it_grows_and_how_far_over_it_is() {
    let per_key = slow(|plan: &Keys| {
        plan.size().cells() as f64 * (1 + plan.witness().keys.len()) as f64 / 5.0
    });
    assert_eq!(id(&per_key), Some("keys-search-per-key"));
    assert_says(&per_key, "family `full-of-keys`");
    assert_says(&per_key, "on 1 of its 100 cases");
    assert_says(&per_key, "roughly 5 times the limit");
    assert_eq!(cases_of::<Keys>(per_key.costly_test().unwrap()).len(), 1);
}

#[test]
fn each_cost_of_keys_is_told_from_the_others() {
    let cells = |plan: &Keys| plan.size().cells() as f64;
    let keys = |plan: &Keys| count(plan, u8::is_ascii_lowercase);
    let causes = [
        slow(|plan| cells(plan) * (1.0 + keys(plan)) / 100.0),
        slow(|plan| cells(plan) / 9.0 + keys(plan) * count(plan, u8::is_ascii_uppercase) / 100.0),
        slow(|plan| cells(plan) / 9.0 + count(plan, |&cell| cell == b'$').powi(2) / 100.0),
        slow(|plan: &Keys| 2.0 * cells(plan)),
    ];
    let expected =
        ["keys-search-per-key-cell", "keys-doors-rescanned", "keys-documents-rescanned", "none"];
    assert_eq!(causes.each_ref().map(|failure| id(failure).unwrap_or("none")), expected);
}

#[test]
fn a_doubling_queue_gets_one_row_of_forks() {
    let failure = slow(|map: &Laser| {
        let is_open = |pos: &_| map.grid()[*pos] != b'*';
        let is_pillar =
            |pos: &_| !is_open(pos) && map.size().neighbours(*pos).filter(is_open).count() == 4;
        let forks = map.size().positions().filter(is_pillar).count();
        if is_mostly_beam(map) { 2_f64.powi(forks as i32) } else { 0.0 }
    });
    assert_eq!((id(&failure), failure.test.input.len()), (Some("laser-ties-queued-again"), 309));

    /// Pillars in a corridor are forks, and those in a field are not.
    fn is_mostly_beam(map: &Laser) -> bool {
        2 * map.witness().unwrap().beam.len()
            > map.grid().cells().iter().filter(|&&it| it == b'.').count()
    }
}

#[test]
fn a_runaway_that_only_minds_the_length_gets_no_cause() {
    for longest in [200, 700, 950, 5000] {
        let failure = failure::<Laser>(|call| {
            call.right_unless(call.test.input.len() > longest, call.time_out())
        });
        assert_eq!(id(&failure), None, "{longest}");
    }
}

fn causes_of<P: Problem>() -> Vec<&'static Cause> {
    for test in P::SCENES.iter().flat_map(|scene| staged::<P>(scene)) {
        assert!(is_legal::<P>(&test.input), "{}", test.input);
    }
    for cost in P::COSTS {
        for &scale in cost.scales {
            let pair = (cost.pair)(scale);
            let quick = cost.also_quick.iter().map(|make| make(scale));
            for cases in quick.chain([pair.with, pair.without, (cost.also_slow)(scale)]) {
                assert!(is_legal::<P>(&probe(&cases).input), "{} at {scale}", cost.cause.id);
            }
        }
    }
    P::SUSPECTS.iter().map(|it| &it.cause).chain(P::COSTS.iter().map(|it| &it.cause)).collect()
}

#[test]
fn every_probe_is_legal_and_every_cause_is_in_the_manual() {
    let mut causes = [
        crate::cause::GENERAL.to_vec(),
        causes_of::<Keys>(),
        causes_of::<Lights>(),
        causes_of::<Laser>(),
    ]
    .concat();
    causes.dedup();
    assert_eq!(BTreeSet::from_iter(causes.iter().map(|it| it.id)).len(), causes.len());

    let row = |Cause { id, text, .. }: &Cause| format!("| `{id}` | {} |\n", text.en);
    let table: String = causes.into_iter().map(row).collect();
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/causes.md"));
    assert!(page.unwrap_or_default().ends_with(&table), "the table is now:\n{table}");
}
