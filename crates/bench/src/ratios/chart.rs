//! The speed-up over the textbook solver, as bars: one panel for each problem.

use gridwright_core::Size;

use super::table::{Row, Table, geometric_mean, rounded};

const PANEL: f64 = 290.0;
/// Within a panel, where the bars start and how long the longest is.
const LABELS: f64 = 104.0;
const LONGEST: f64 = 135.0;
const TOP: f64 = 84.0;
const LINE: f64 = 19.0;
/// The title and the key need the room of this many.
const MIN_PANELS: usize = 3;
const TEXT: &str = "#0369a1";
const CELLS: &str = "#7dd3fc";

pub(super) fn draw(tables: &[Table], size: Size) -> String {
    let most_rows = tables.iter().map(|table| table.rows.len()).max().unwrap_or(0);
    let width = PANEL * tables.len().max(MIN_PANELS) as f64 + 24.0;
    let height = TOP + LINE * most_rows as f64 + 16.0;
    let panels: String =
        (0..).zip(tables).map(|(k, table)| panel(k, table.problem, &table.rows)).collect();
    let title =
        format!("Times as fast as tuned textbook code, on {}×{} maps", size.rows, size.cols);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="12" fill="#0f172a">
<title>{title}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="10" fill="#fff" stroke="#94a3b8"/>
<text x="20" y="30" font-size="16" font-weight="600">{title}</text>
<g transform="translate({} 20)"><path d="M0 0h12v12H0z" fill="{CELLS}"/><text x="17" y="10">from cells</text><path d="M90 0h12v12H90z" fill="{TEXT}"/><text x="107" y="10">from text</text><path d="M180 -1v14" stroke="#e11d48"/><text x="186" y="10">1×</text></g>
{panels}</svg>
"##,
        width - 1.0,
        height - 1.0,
        width - 224.0,
    )
}

/// Each panel has its own scale, so every bar carries its figure.
fn panel(place: u32, name: &str, rows: &[Row]) -> String {
    let ratios = |row: &Row| [row.times.cells_ratio(), row.times.text_ratio()];
    let unit = LONGEST / rows.iter().flat_map(ratios).fold(1.0, f64::max);
    let mut sorted: Vec<&Row> = rows.iter().collect();
    sorted.sort_by(|a, b| ratios(b)[0].total_cmp(&ratios(a)[0]));
    let bars = (0..).zip(sorted).map(|(line, row): (u32, &Row)| {
        let (y, [cells, text]) = (f64::from(line) * LINE, ratios(row));
        format!(
            "<g transform=\"translate(0 {y})\"><text x=\"-6\" y=\"11\" text-anchor=\"end\">{}</text>\
             <path d=\"M0 0h{:.1}v7H0z\" fill=\"{CELLS}\"/><path d=\"M0 7h{:.1}v7H0z\" fill=\"{TEXT}\"/>\
             <text x=\"{:.1}\" y=\"11\" font-size=\"10\">{} / {}</text></g>\n",
            row.family,
            cells * unit,
            text * unit,
            cells.max(text) * unit + 4.0,
            rounded(cells),
            rounded(text),
        )
    });
    let [cells, text] =
        [0, 1].map(|k| rounded(geometric_mean(rows.iter().map(|row| ratios(row)[k]))));
    format!(
        "<g transform=\"translate({} {TOP})\">\n\
         <text x=\"-84\" y=\"-16\"><tspan font-weight=\"600\" font-size=\"14\">{name}</tspan> \
         geometric mean {cells}× / {text}×</text>\n{}\
         <path d=\"M{unit:.1} -3v{}\" stroke=\"#e11d48\"/>\n</g>\n",
        f64::from(place) * PANEL + LABELS,
        String::from_iter(bars),
        rows.len() as f64 * LINE + 1.0,
    )
}
