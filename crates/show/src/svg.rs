//! A picture as SVG. It brings its own background, so it reads the same on a light or a dark page.
//!
//! The only text from the input is cells and key letters, none of which means anything in XML.

use std::collections::BTreeMap;

use gridwright_core::{Pos, Size, Switch};

use crate::Picture;
use crate::look::Kind;
use crate::picture::{Cell, Numbering};

const BEAM: &str = "#e11d48";
const PAPER: &str = "#ffffff";
const INK: &str = "#0f172a";
const RULE: &str = "#94a3b8";
const GLYPH_FONT: &str = r#"font-size="13" font-weight="700" text-anchor="middle""#;

const MARGIN: u32 = 24;
const TITLE_HEIGHT: u32 = 36;
const LEGEND_LINE: u32 = 26;
/// A cell is this many units on a side within the map, whatever its size on the page.
const CELL: u32 = 20;
/// Below this many pixels to a cell, small numbers and rules only add noise.
const MIN_DETAILED_PIXELS: u32 = 20;

/// A place in the map's units.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

struct Legend {
    svg: String,
    height: u32,
}

impl Picture {
    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let pixels = pixels_per_cell(self.size);
        let detailed = pixels >= MIN_DETAILED_PIXELS;
        let numbering = self.numbering.as_ref().filter(|it| detailed && !it.order.is_empty());
        let title = &self.title;

        // The layers of the map, from the bottom.
        let mut map = fills(self);
        if detailed {
            map += &rules(self.size);
        }
        map += &beam(&self.beam);
        map += &arrows(&self.arrows);
        map += &glyphs(self, numbering);

        // The title, the map and the legend, one above the other.
        let width = self.size.cols * pixels;
        let height = self.size.rows * pixels;
        let inner_width = width.max(360).max(title.len() as u32 * 10);
        let legend = legend(self, inner_width, numbering);
        let top = MARGIN + TITLE_HEIGHT;
        let left = MARGIN + (inner_width - width) / 2;
        let page_width = inner_width + 2 * MARGIN;
        let page_height = top + height + legend.height + MARGIN + 12;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{page_width}" height="{page_height}" viewBox="0 0 {page_width} {page_height}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif">
<title>{title}</title>
<rect x=".5" y=".5" width="{frame_width}" height="{frame_height}" rx="10" fill="{PAPER}" stroke="{RULE}"/>
<text x="{MARGIN}" y="{title_y}" font-size="17" font-weight="600" fill="{INK}">{title}</text>
<g transform="translate({left} {top}) scale({scale})">
{map}</g>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="none" stroke="{RULE}"/>
<g transform="translate({MARGIN} {legend_y})" font-size="13" fill="{INK}">
{legend}</g>
</svg>
"#,
            frame_width = page_width - 1,
            frame_height = page_height - 1,
            title_y = MARGIN + 16,
            scale = f64::from(pixels) / f64::from(CELL),
            legend_y = top + height + 18,
            legend = legend.svg,
        )
    }
}

/// About 900 pixels for the longer side. Up to twice the judge's size, letters stay readable.
fn pixels_per_cell(size: Size) -> u32 {
    let side = size.rows.max(size.cols);
    let min = if side > 200 { 1 } else { 11 };
    (900 / side).clamp(min, 56)
}

impl Point {
    fn middle_of(pos: Pos) -> Self {
        let along = |line: u32| (f64::from(line) + 0.5) * f64::from(CELL);
        Self { x: along(pos.col), y: along(pos.row) }
    }

    fn towards(self, other: Self, distance: f64) -> Self {
        let share = distance / (other.x - self.x).hypot(other.y - self.y);
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// One path for each kind of cell, with a rectangle for each run of them.
fn fills(picture: &Picture) -> String {
    let side = u64::from(CELL);
    let mut paths: BTreeMap<Kind, String> = BTreeMap::new();
    for (row, cells) in (0..).zip(picture.rows()) {
        let y = row * side;
        let mut x = 0;
        for run in cells.chunk_by(|a, b| a.kind == b.kind) {
            let width = run.len() as u64 * side;
            *paths.entry(run[0].kind).or_default() += &format!("M{x} {y}h{width}v{side}h-{width}z");
            x += width;
        }
    }
    let element = |(kind, path): (Kind, String)| {
        let fill = kind.look().fill;
        format!("<path fill=\"{fill}\" shape-rendering=\"crispEdges\" d=\"{path}\"/>\n")
    };
    paths.into_iter().map(element).collect()
}

fn rules(Size { rows, cols }: Size) -> String {
    let across = (1..rows).map(|row| format!("M0 {}h{}", row * CELL, cols * CELL));
    let down = (1..cols).map(|col| format!("M{} 0v{}", col * CELL, rows * CELL));
    let lines: String = across.chain(down).collect();
    format!("<path stroke=\"{RULE}\" stroke-opacity=\".45\" stroke-width=\".4\" d=\"{lines}\"/>\n")
}

fn beam(cells: &[Pos]) -> String {
    if cells.is_empty() {
        return String::new();
    }
    let middles = cells.iter().map(|&pos| Point::middle_of(pos));
    let points = Vec::from_iter(middles.map(|Point { x, y }| format!("{x},{y}"))).join(" ");
    format!(
        "<polyline fill=\"none\" stroke=\"{BEAM}\" stroke-width=\"3\" stroke-linejoin=\"round\" points=\"{points}\"/>\n"
    )
}

fn arrows(switches: &[Switch]) -> String {
    if switches.is_empty() {
        return String::new();
    }
    let paths: String = switches.iter().map(arrow).collect();
    format!(
        "<marker id=\"tip\" viewBox=\"0 0 6 6\" refX=\"5\" refY=\"3\" markerWidth=\"5\" markerHeight=\"5\" orient=\"auto\">\
         <path d=\"M0 0L6 3L0 6z\" fill=\"{INK}\"/></marker>\n\
         <g fill=\"none\" stroke=\"{INK}\" stroke-width=\".6\" opacity=\".75\">\n{paths}</g>\n"
    )
}

/// An arrow bends to its right, so that those along one line stay apart.
fn arrow(switch: &Switch) -> String {
    let from = Point::middle_of(switch.from);
    let to = Point::middle_of(switch.to);
    let bend = Point {
        x: (from.x + to.x) / 2.0 - (to.y - from.y) / 5.0,
        y: (from.y + to.y) / 2.0 + (to.x - from.x) / 5.0,
    };
    let curve = [from.towards(bend, 5.0), bend, to.towards(bend, 5.0)];
    let [start, bend, end] = curve.map(|Point { x, y }| format!("{x:.1} {y:.1}"));
    format!("<path d=\"M{start}Q{bend} {end}\" marker-end=\"url(#tip)\"/>\n")
}

fn glyphs(picture: &Picture, numbering: Option<&Numbering>) -> String {
    let mut svg = format!("<g {GLYPH_FONT}>\n");
    for (pos, &cell) in picture.size.positions().zip(&picture.cells) {
        svg += &glyph(cell, Point::middle_of(pos));
    }
    for (number, &pos) in (1..).zip(numbering.iter().flat_map(|it| &it.order)) {
        let Point { x, y } = Point::middle_of(pos);
        svg += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"5.5\" text-anchor=\"start\" fill=\"{INK}\">{number}</text>\n",
            x - 9.0,
            y - 4.0
        );
    }
    svg + "</g>\n"
}

/// A mirror is drawn as a line, a terminal as a disc, and the rest as letters.
fn glyph(cell: Cell, Point { x, y }: Point) -> String {
    let Some(ink) = cell.kind.look().ink else { return String::new() };
    let letter = char::from(cell.glyph);
    let text = || format!("<text x=\"{x}\" y=\"{}\" fill=\"{ink}\">{letter}</text>\n", y + 4.5);
    match cell.kind {
        Kind::Mirror => {
            let fall = if letter == '/' { -14.0 } else { 14.0 };
            format!(
                "<path d=\"M{} {}l14 {fall}\" stroke=\"{ink}\" stroke-width=\"2.6\" stroke-linecap=\"round\"/>\n",
                x - 7.0,
                y - fall / 2.0
            )
        }
        Kind::Terminal => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"8.5\" fill=\"{BEAM}\"/>{}", text())
        }
        _ => text(),
    }
}

fn legend(picture: &Picture, width: u32, numbering: Option<&Numbering>) -> Legend {
    let mut svg = String::new();
    let mut x = 0;
    let mut y = 0;
    for kind in picture.kinds() {
        let look = kind.look();
        let Some(meaning) = look.meaning else { continue };
        let entry_width = CELL + 22 + meaning.len() as u32 * 7;
        if x > 0 && x + entry_width > width + 16 {
            x = 0;
            y += LEGEND_LINE;
        }
        let sample = match kind {
            Kind::Beam => format!("<path d=\"M0 10h20\" stroke=\"{BEAM}\" stroke-width=\"3\"/>"),
            _ => glyph(kind.into(), Point { x: 10.0, y: 10.0 }),
        };
        svg += &format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"20\" height=\"20\" rx=\"3\" fill=\"{}\" stroke=\"{RULE}\" \
             stroke-width=\".6\"/><g {GLYPH_FONT}>{sample}</g><text x=\"26\" y=\"15\">{meaning}</text></g>\n",
            look.fill
        );
        x += entry_width;
    }

    let caption = numbering.map(|numbering| numbering.caption);
    for note in picture.note.as_deref().into_iter().chain(caption) {
        y += LEGEND_LINE;
        svg += &format!("<text y=\"{}\">{note}</text>\n", y + 15);
    }
    Legend { svg, height: y + LEGEND_LINE }
}
