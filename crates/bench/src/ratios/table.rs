//! One problem's figures, as the lines of a Markdown table.

use super::measure::Times;

pub(super) struct Table {
    pub(super) problem: &'static str,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) family: &'static str,
    pub(super) times: Times,
}

/// The last, the growth, may be left out.
const COLUMNS: [Column; 8] = [
    Column { title: "Cells, µs", kind: Kind::Micros },
    Column { title: "Textbook", kind: Kind::Ratio },
    Column { title: "`pathfinding`", kind: Kind::Ratio },
    Column { title: "Floor", kind: Kind::Ratio },
    Column { title: "Text, µs", kind: Kind::Micros },
    Column { title: "Textbook", kind: Kind::Ratio },
    Column { title: "Floor", kind: Kind::Ratio },
    Column { title: "Growth", kind: Kind::Growth },
];

struct Column {
    title: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Micros,
    /// A rival's time over Gridwright's, where less is worse.
    Ratio,
    Growth,
}

impl Column {
    fn show(&self, figure: f64) -> String {
        let unit = if self.kind == Kind::Micros { "" } else { "×" };
        rounded(figure) + unit
    }
}

impl Table {
    /// The two lines above the rows.
    pub(super) fn head(&self, with_growth: bool) -> String {
        let columns = &COLUMNS[..COLUMNS.len() - usize::from(!with_growth)];
        let titles = line(self.problem, columns.iter().map(|column| column.title.into()));
        format!("{titles}\n|---|{}", "--:|".repeat(columns.len()))
    }

    /// The two lines below the rows, of which there is at least one.
    pub(super) fn foot(&self) -> String {
        let figures: Vec<Vec<f64>> = self.rows.iter().map(Row::figures).collect();
        let mut means = Vec::new();
        let mut worsts = Vec::new();
        for (k, column) in COLUMNS[..figures[0].len()].iter().enumerate() {
            let values = figures.iter().map(|row| row[k]);
            means.push(column.show(geometric_mean(values.clone())));

            let named = values.zip(&self.rows);
            let worst = match column.kind {
                Kind::Ratio => named.min_by(|a, b| a.0.total_cmp(&b.0)),
                Kind::Micros | Kind::Growth => named.max_by(|a, b| a.0.total_cmp(&b.0)),
            };
            worsts
                .extend(worst.map(|(value, row)| format!("{} {}", column.show(value), row.family)));
        }
        format!("{}\n{}", line("**geometric mean**", means), line("**worst family**", worsts))
    }
}

impl Row {
    pub(super) fn line(&self) -> String {
        let shown = COLUMNS.iter().zip(self.figures()).map(|(column, figure)| column.show(figure));
        line(self.family, shown)
    }

    /// In the order of [`COLUMNS`].
    fn figures(&self) -> Vec<f64> {
        let mut figures = Vec::new();
        for race in [&self.times.cells[..], &self.times.text[..]] {
            let ours = race[0];
            figures.push(1e6 * ours);
            figures.extend(race[1..].iter().map(|rival| rival / ours));
        }
        figures.extend(self.times.growth);
        figures
    }
}

fn line(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    format!("| {name} | {} |", Vec::from_iter(cells).join(" | "))
}

/// About two digits, which is as many as repeat from run to run.
pub(super) fn rounded(figure: f64) -> String {
    let decimals = [9.95, 0.995, 0.0995].iter().filter(|&&bound| figure < bound).count();
    format!("{figure:.decimals$}")
}

pub(super) fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_is_the_longest_time_the_least_ratio_and_the_most_growth() {
        let row = |family, numbers: [f64; 8]| Row {
            family,
            times: Times::from_numbers(&numbers).unwrap(),
        };
        let rows = vec![
            row("open", [1e-6, 2e-6, 9e-6, 1e-6, 2e-6, 16e-6, 1e-6, 4.0]),
            row("maze", [4e-6, 32e-6, 16e-6, 1e-6, 8e-6, 16e-6, 1.6e-6, 1.0]),
        ];
        assert_eq!(
            Table { problem: "laser", rows }.foot(),
            "| **geometric mean** | 2.0 | 4.0× | 6.0× | 0.50× | 4.0 | 4.0× | 0.32× | 2.0× |\n\
             | **worst family** | 4.0 maze | 2.0× open | 4.0× maze | 0.25× maze | 8.0 maze | 2.0× maze | 0.20× maze | 4.0× open |"
        );
    }
}
