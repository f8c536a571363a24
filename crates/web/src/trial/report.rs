//! What a trial came to, for the page to lay out.

use std::collections::BTreeMap;

use gridwright_check::Problem;
use gridwright_check::host::{Costed, Failure, Host, Run, Sentences, Slowest, Verdict};
use gridwright_core::Size;
use gridwright_show::text::excerpt_in;
use serde::Serialize;

use super::host::PageHost;
use super::rules::Obstacle;
use crate::Both;

/// How much of an input or an output is shown.
const MAX_LINES: usize = 24;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    /// The inputs that were tried, up to and including a failure.
    runs: u64,
    undecided: BTreeMap<Obstacle, u64>,
    /// The judge's limits for this language.
    seconds: f64,
    megabytes: u64,
    /// Whether a run that passed took most of its time.
    is_near_limit: bool,
    failure: Option<Found>,
    /// What the search for the slowest input found, unless it met a failure.
    slowest: Option<SlowestFound>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SlowestFound {
    #[cfg_attr(test, ts(as = "String"))]
    verdict: Verdict,
    input: String,
    timing: Timing,
    /// That of the suite's slowest test.
    suite_timing: Timing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Timing {
    millis: u128,
    /// Whether the run was stopped, so that it needs more.
    was_stopped: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Found {
    sentences: Both<Sentences>,
    cause_id: Option<&'static str>,
    input: Input,
    /// For a time-out, a smaller input that shows the cost.
    costly_input: Option<Input>,
    expected: Both<String>,
    run: Shown,
    other_run: Option<Shown>,
    /// The first case that the program gets wrong, counted from 0.
    case: usize,
    /// The longer side of that case.
    side: u32,
    /// SVG, of that case.
    picture: Both<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Input {
    whole: String,
    excerpt: Both<String>,
}

/// A run, with the program's text shortened and escaped.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Shown {
    #[cfg_attr(test, ts(as = "String"))]
    verdict: Verdict,
    output: Both<String>,
    errors: Both<String>,
    ending: Both<Option<String>>,
}

impl Report {
    pub(super) fn new<P: Problem>(host: &PageHost, runs: u64, failure: Option<Failure>) -> Self {
        Self {
            runs,
            undecided: host.undecided.clone(),
            seconds: host.limits().time.as_secs_f64(),
            megabytes: host.limits().megabytes,
            is_near_limit: false,
            failure: failure.as_ref().map(Found::new::<P>),
            slowest: None,
        }
    }

    /// `longest` is the slowest of the runs that passed.
    pub(super) fn with_longest_run(self, host: &PageHost, longest: Option<Run>) -> Self {
        Self { is_near_limit: longest.is_some_and(|run| run.is_near(host.limits())), ..self }
    }

    pub(super) fn with_slowest(self, host: &PageHost, slowest: &Slowest) -> Self {
        let Slowest { verdict, worst, suite_worst, .. } = slowest;
        let time_margin = host.settings.runtime.time_margin();
        let is_within_margin = worst.cost.time <= host.limits().time.mul_f64(time_margin);
        let is_doubtful = match verdict {
            Verdict::TimeLimit => is_within_margin && !worst.cost.was_stopped,
            // A run that the browser cut short may have been slower.
            Verdict::Accepted => !self.undecided.is_empty(),
            _ => false,
        };
        let found = SlowestFound {
            verdict: if is_doubtful { Verdict::Undecided } else { *verdict },
            input: worst.test.input.clone(),
            timing: Timing::of(worst),
            suite_timing: Timing::of(suite_worst),
        };
        Self { slowest: Some(found), ..self }
    }
}

impl Timing {
    fn of(input: &Costed) -> Self {
        Self { millis: input.cost.time.as_millis(), was_stopped: input.cost.was_stopped }
    }
}

impl Found {
    fn new<P: Problem>(failure: &Failure) -> Self {
        let Failure { test, run, .. } = failure;
        let cases: Vec<P> = gridwright_parse::read(test.input.as_bytes()).expect("it is legal");
        let case = run.first_wrong_case(&test.answers).unwrap_or(0);
        let Size { rows, cols } = cases[case].size();
        Self {
            side: rows.max(cols),
            sentences: Both::new(|lang| failure.sentences(lang)),
            cause_id: failure.cause().map(|cause| cause.id),
            input: Input::new(&test.input),
            costly_input: failure.costly_test().map(|test| Input::new(&test.input)),
            expected: shortened(&test.answers),
            run: Shown::new(run),
            other_run: failure.other_run.as_ref().map(Shown::new),
            case,
            picture: Both::new(|lang| cases[case].picture_in(lang).svg()),
        }
    }
}

impl Input {
    fn new(text: &str) -> Self {
        Self { whole: text.into(), excerpt: shortened(text) }
    }
}

impl Shown {
    fn new(run: &Run) -> Self {
        Self {
            verdict: run.verdict,
            output: shortened(&run.output),
            errors: shortened(&run.errors),
            ending: Both::new(|lang| run.ending_in(lang).map(String::from)),
        }
    }
}

fn shortened(text: &str) -> Both<String> {
    Both::new(|lang| excerpt_in(text, MAX_LINES, lang).join("\n"))
}
