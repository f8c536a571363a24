//! Gridwright beside its rivals on every family, as Markdown tables and a chart.

mod chart;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use gridwright_core::{Keys, Laser, Lights};
use gridwright_gen::Family;

use crate::maps::{FULL, GROWTH};
use crate::work::time;
use crate::{Rival, Set, Stage, Step, Subject};

/// Each contender gets this many passes over the maps, in turns, and its best counts.
const PASSES: usize = 7;

/// Prints how Gridwright compares with other solvers, on every family.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench ratios --")]
struct Args {
    /// Draw the chart in this file, given from the workspace's root
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// Make one pass and skip the growth, only to see that everything runs
    #[arg(long)]
    test: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// The figures of one family. A ratio is the rival's time over Gridwright's.
struct Row {
    family: &'static str,
    cells: Race,
    text: Race,
    /// How much the time for each cell grows with the map.
    growth: f64,
}

struct Race {
    micros: f64,
    /// In the order of [`Rival::of`], which has the textbook solver first.
    ratios: Vec<f64>,
}

/// Runs with this process's arguments.
///
/// # Errors
///
/// If the chart cannot be written.
pub fn run() -> Result<ExitCode> {
    let args = Args::parse();
    let all = [problem::<Keys>, problem::<Lights>, problem::<Laser>].map(|table| table(args.test));
    if let Some(path) = args.chart {
        let full = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(&path);
        std::fs::write(full, chart::draw(&all))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn problem<P: Subject>(test: bool) -> (&'static str, Vec<Row>) {
    println!(
        "| {} | Cells, µs | Textbook | `pathfinding` | Floor | Text, µs | Textbook | Floor | Growth |",
        P::NAME
    );
    println!("|---|{}", "--:|".repeat(8));
    let row = |family: &Family<P>| {
        let row = measure::<P>(family.name(), test);
        println!("| {} |{}", row.family, line(row.figures()));
        row
    };
    let rows: Vec<Row> = Family::<P>::all().iter().map(row).collect();
    let column = |k: usize| geometric_mean(rows.iter().map(|row| row.figures()[k]));
    println!("| **geometric mean** |{}\n", line(std::array::from_fn(column)));
    (P::NAME, rows)
}

fn measure<P: Subject>(family: &'static str, test: bool) -> Row {
    let maps_of = |side: u32| Set { family, side, stages: &[] }.maps::<P>();
    let maps = maps_of(FULL);
    let race = |stage: Stage| {
        let rivals = Rival::of(stage).iter().map(|rival| rival.step(stage, &maps));
        let steps = [maps.step(stage)].into_iter().chain(rivals);
        let times =
            best(steps.map(|step| (step, maps.puzzles.len())), if test { 1 } else { PASSES });
        Race {
            micros: 1e6 * times[0],
            ratios: times[1..].iter().map(|time| time / times[0]).collect(),
        }
    };
    let growth = || {
        let both = GROWTH.map(maps_of);
        let times = best(both.iter().map(|maps| (maps.step(Stage::Solve), maps.puzzles.len())), 5);
        times[1] / times[0] / f64::from(GROWTH[1] / GROWTH[0]).powi(2)
    };
    let (cells, text) = (race(Stage::Solve), race(Stage::Answer));
    Row { family, cells, text, growth: if test { f64::NAN } else { growth() } }
}

/// The best mean seconds of each contender, which comes with its number of maps.
fn best<'a>(contenders: impl Iterator<Item = (Step<'a>, usize)>, passes: usize) -> Vec<f64> {
    let mut contenders: Vec<(Step<'a>, usize)> = contenders.collect();
    let mut times = vec![f64::MAX; contenders.len()];
    for _ in 0..passes {
        for ((step, maps), best) in contenders.iter_mut().zip(&mut times) {
            *best = best.min(time(step, *maps));
        }
    }
    times
}

impl Row {
    fn figures(&self) -> [f64; 8] {
        let (cells, text) = (&self.cells.ratios, &self.text.ratios);
        let (from_cells, from_text) = (self.cells.micros, self.text.micros);
        [from_cells, cells[0], cells[1], cells[2], from_text, text[0], text[1], self.growth]
    }
}

fn line(figures: [f64; 8]) -> String {
    let units = ["", "×", "×", "×", "", "×", "×", "×"];
    let shown = |(figure, unit): (f64, &str)| format!(" {}{unit} |", rounded(figure));
    figures.into_iter().zip(units).map(shown).collect()
}

/// About two digits, which is as many as repeat from run to run.
fn rounded(figure: f64) -> String {
    let decimals = [9.95, 0.995, 0.0995].iter().filter(|&&bound| figure < bound).count();
    format!("{figure:.decimals$}")
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}
