//! The layers of a map, in units of which a cell has [`CELL`] on a side.

use std::collections::BTreeMap;

use gridwright_core::{Pos, Size, Switch};

use super::{BEAM, GLYPH_FONT, INK, RULE};
use crate::Picture;
use crate::look::Kind;
use crate::picture::Cell;

pub(super) const CELL: u32 = 20;

const ARROW: &str = "#9f1239";
/// More arrows than this are drawn thin, so that the rooms show through.
const MAX_BOLD_ARROWS: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Point {
    x: f64,
    y: f64,
}

/// The runs of one kind of cell, as the strokes of a pen that is one cell wide.
#[derive(Default)]
struct Strokes {
    path: String,
    /// Where the last stroke ended.
    pen: Option<Pos>,
}

impl Point {
    pub(super) fn middle_of(pos: Pos) -> Self {
        let along = |line: u32| (f64::from(line) + 0.5) * f64::from(CELL);
        Self { x: along(pos.col), y: along(pos.row) }
    }

    fn towards(self, other: Self, distance: f64) -> Self {
        let share = distance / (other.x - self.x).hypot(other.y - self.y);
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

impl Strokes {
    fn add(&mut self, start: Pos, len: u32) {
        self.path += &match self.pen {
            Some(pen) if pen.row == start.row => format!("m{} 0h{len}", start.col - pen.col),
            _ => format!("M{} {}.5h{len}", start.col, start.row),
        };
        self.pen = Some(Pos::new(start.row, start.col + len));
    }
}

/// One path for each kind of cell.
pub(super) fn fills(picture: &Picture) -> String {
    let mut kinds: BTreeMap<Kind, Strokes> = BTreeMap::new();
    for (row, cells) in (0..).zip(picture.rows()) {
        let mut col = 0;
        for run in cells.chunk_by(|a, b| a.kind == b.kind) {
            let len = run.len() as u32;
            kinds.entry(run[0].kind).or_default().add(Pos::new(row, col), len);
            col += len;
        }
    }

    let mut svg =
        format!("<g transform=\"scale({CELL})\" fill=\"none\" shape-rendering=\"crispEdges\">\n");
    for (kind, strokes) in kinds {
        svg.extend(["<path stroke=\"", kind.look().fill, "\" d=\"", &strokes.path, "\"/>\n"]);
    }
    svg + "</g>\n"
}

pub(super) fn rules(Size { rows, cols }: Size) -> String {
    let across = (1..rows).map(|row| format!("M0 {}h{}", row * CELL, cols * CELL));
    let down = (1..cols).map(|col| format!("M{} 0v{}", col * CELL, rows * CELL));
    let lines: String = across.chain(down).collect();
    format!("<path stroke=\"{RULE}\" stroke-opacity=\".45\" stroke-width=\".4\" d=\"{lines}\"/>\n")
}

pub(super) fn beam(cells: &[Pos]) -> String {
    let [first, .., last] = cells else { return String::new() };
    let turns = |step: &&[Pos]| step[0].row != step[2].row && step[0].col != step[2].col;
    let corners = cells.windows(3).filter(turns).map(|step| &step[1]);

    let mut points = String::new();
    for &pos in [first].into_iter().chain(corners).chain([last]) {
        let Point { x, y } = Point::middle_of(pos);
        points += &format!("{x},{y} ");
    }
    format!(
        "<polyline fill=\"none\" stroke=\"{BEAM}\" stroke-width=\"3\" stroke-linejoin=\"round\" points=\"{}\"/>\n",
        points.trim_end()
    )
}

pub(super) fn arrows(switches: &[Switch]) -> String {
    if switches.is_empty() {
        return String::new();
    }
    let paths: String = switches.iter().map(arrow).collect();
    let width = if switches.len() <= MAX_BOLD_ARROWS { 0.5 } else { 0.3 };
    format!(
        "<marker id=\"tip\" viewBox=\"0 0 6 6\" refX=\"5\" refY=\"3\" markerUnits=\"userSpaceOnUse\" markerWidth=\"3\" markerHeight=\"3\" orient=\"auto\">\
         <path d=\"M0 0L6 3L0 6z\" fill=\"{ARROW}\"/></marker>\n\
         <g fill=\"none\" stroke=\"{ARROW}\" stroke-width=\"{width}\" opacity=\".8\">\n{paths}</g>\n"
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
    let curve = [from.towards(bend, 5.0), bend, to.towards(bend, 1.0)];
    let [start, bend, end] = curve.map(|Point { x, y }| format!("{x:.1} {y:.1}"));
    format!("<path d=\"M{start}Q{bend} {end}\" marker-end=\"url(#tip)\"/>\n")
}

pub(super) fn glyphs(picture: &Picture) -> String {
    let mut svg = format!("<g {GLYPH_FONT}>\n");
    for (pos, &cell) in picture.size.positions().zip(&picture.cells) {
        svg += &glyph(cell, Point::middle_of(pos));
    }
    svg + "</g>\n"
}

/// A small number in the corner of each cell of `order`.
pub(super) fn numbers(order: &[Pos]) -> String {
    let mut svg = format!("<g font-size=\"5\" font-weight=\"700\" fill=\"{INK}\">\n");
    for (number, &pos) in (1..).zip(order) {
        let Point { x, y } = Point::middle_of(pos);
        svg += &format!("<text x=\"{}\" y=\"{}\">{number}</text>\n", x - 9.0, y - 5.0);
    }
    svg + "</g>\n"
}

/// A mirror is drawn as a line, a terminal as a disc, and the rest as letters.
pub(super) fn glyph(cell: Cell, Point { x, y }: Point) -> String {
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
