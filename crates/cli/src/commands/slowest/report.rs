//! The slowest input, as text and as JSON.

use gridwright_check::host::{Cost, Growth, Slowest};
use gridwright_judge::{Failure, Limits, Program, Verdict};
use gridwright_show::Picture;
use gridwright_show::text::{counted, escaped};
use serde::Serialize;

use crate::counterexample::{Counterexample, CounterexampleJson};
use crate::subject;
use crate::table::{Align, Table};
use crate::terminal::PALETTE;

/// A time of fewer milliseconds than this is mostly the program's start, and says little of growth.
const MIN_TELLING_MILLIS: u128 = 5;

pub(super) struct Saved {
    pub(super) file: String,
    pub(super) picture_file: String,
}

#[derive(Serialize)]
pub(super) struct ResultJson<'a> {
    pub(super) problem: &'static str,
    pub(super) verdict: Verdict,
    pub(super) seed: u64,
    pub(super) runs: u64,
    #[serde(flatten)]
    pub(super) found: FoundJson<'a>,
}

#[derive(Default, Serialize)]
pub(super) struct FoundJson<'a> {
    input: Option<&'a str>,
    file: Option<&'a str>,
    picture_file: Option<&'a str>,
    time_ms: Option<u128>,
    count: Option<u64>,
    stopped: bool,
    suite_test: Option<&'a str>,
    suite_time_ms: Option<u128>,
    suite_count: Option<u64>,
    time_limit_ms: Option<u128>,
    growth: Vec<GrowthJson>,
    failure: Option<CounterexampleJson<'a>>,
}

#[derive(Serialize)]
struct GrowthJson {
    side: u32,
    cases: u32,
    time_ms: u128,
    count: Option<u64>,
    stopped: bool,
}

impl<'a> ResultJson<'a> {
    pub(super) fn new(problem: &'static str, verdict: Verdict, seed: u64) -> Self {
        Self { problem, verdict, seed, runs: 0, found: FoundJson::default() }
    }

    pub(super) fn with_slowest(
        self,
        slowest: &'a Slowest,
        limits: Limits,
        saved: Option<&'a Saved>,
    ) -> Self {
        let Slowest { runs, verdict, worst, suite_worst, growth } = slowest;
        let row = |Growth { side, cases, input }: &Growth| GrowthJson {
            side: *side,
            cases: *cases,
            time_ms: input.cost.time.as_millis(),
            count: input.cost.count,
            stopped: input.cost.was_stopped,
        };
        let found = FoundJson {
            input: Some(&worst.test.input),
            file: saved.map(|saved| saved.file.as_str()),
            picture_file: saved.map(|saved| saved.picture_file.as_str()),
            time_ms: Some(worst.cost.time.as_millis()),
            count: worst.cost.count,
            stopped: worst.cost.was_stopped,
            suite_test: Some(&suite_worst.test.name),
            suite_time_ms: Some(suite_worst.cost.time.as_millis()),
            suite_count: suite_worst.cost.count,
            time_limit_ms: Some(limits.time.as_millis()),
            growth: growth.iter().map(row).collect(),
            failure: None,
        };
        Self { verdict: *verdict, runs: *runs, found, ..self }
    }

    pub(super) fn with_failure(self, failure: &'a Failure, saved: &'a Counterexample<'_>) -> Self {
        let found = FoundJson {
            input: Some(&failure.test.input),
            file: saved.file(),
            time_ms: Some(failure.run.time.as_millis()),
            failure: Some(saved.json()),
            ..FoundJson::default()
        };
        Self { verdict: failure.run.verdict, found, ..self }
    }
}

/// `small` is the search's best idea, at a size that can be read.
pub(super) fn text(
    slowest: &Slowest,
    seed: u64,
    program: &Program<'_>,
    small: Option<Picture>,
    saved: Option<&Saved>,
) -> String {
    let limits = program.limits();
    let mut text = format!(
        "{} on the slowest input of {}, with seed {seed} ({})\n\n{}",
        slowest.verdict.headline(PALETTE).en,
        counted(slowest.runs as usize, "run"),
        subject::conditions(program.language(), limits).en,
        comparison(slowest, limits),
    );
    if slowest.worst.test == slowest.suite_worst.test {
        text += "The search found nothing slower than the suite's worst test.\n";
    }
    if let Some(small) = small {
        text += &format!("\n{}\n", PALETTE.bold("The search's best, in small"));
        text.extend(small.map_lines(PALETTE).iter().map(|line| format!("{line}\n")));
        text += &format!("\n{}", growth(&slowest.growth));
    }
    if let Some(Saved { file, picture_file }) = saved {
        text += &format!("\n{}  {}\n", PALETTE.bold("Saved"), escaped(file));
        text += &format!("{}  {}\n", PALETTE.bold("Drawn"), escaped(picture_file));
    }
    text
}

fn comparison(slowest: &Slowest, limits: Limits) -> Table {
    let Slowest { worst, suite_worst, .. } = slowest;
    let mut table = cost_table("Input", worst.cost.count.or(suite_worst.cost.count).is_some());
    table.push(cost_row("The slowest found".into(), worst.cost));
    table.push(cost_row(format!("The suite's worst, {}", suite_worst.test.name), suite_worst.cost));
    table.push(vec!["The limit".into(), format!("{} ms", limits.time.as_millis())]);
    table
}

fn growth(sizes: &[Growth]) -> String {
    let mut table = cost_table("Size", sizes.iter().any(|size| size.input.cost.count.is_some()));
    for Growth { side, cases, input } in sizes {
        let label = format!("{} of {side}x{side}", counted(*cases as usize, "case"));
        table.push(cost_row(label, input.cost));
    }

    let [.., half, whole] = sizes else { return table.to_string() };
    let [half, whole] = [half, whole].map(|size| size.input.cost);
    let factor = match half.count.zip(whole.count) {
        Some((half @ 1.., whole)) => whole as f64 / half as f64,
        None if !whole.was_stopped && half.time.as_millis() >= MIN_TELLING_MILLIS => {
            whole.time.div_duration_f64(half.time)
        }
        _ => return table.to_string(),
    };
    format!("{table}Four times the cells cost it {factor:.1} times as much.\n")
}

fn cost_table(heading: &str, has_counts: bool) -> Table {
    let mut columns = vec![(heading, Align::Left), ("Time", Align::Right)];
    columns.extend(has_counts.then_some(("Count", Align::Right)));
    Table::new(&columns)
}

fn cost_row(label: String, cost: Cost) -> Vec<String> {
    let stopped = if cost.was_stopped { "stopped at " } else { "" };
    let mut row = vec![label, format!("{stopped}{} ms", cost.time.as_millis())];
    row.extend(cost.count.map(|count| count.to_string()));
    row
}
