//! A picture as SVG. It brings its own background, so it reads the same on a light or a dark page.
//!
//! The only text from the input is cells and key letters, none of which means anything in XML.

use gridwright_core::{Pos, Switch};

use super::picture::{Look, Picture};

const BEAM: &str = "#e11d48";
const PAPER: &str = "#ffffff";
const INK: &str = "#0f172a";
const RULE: &str = "#94a3b8";
const MARGIN: u32 = 24;
const TITLE_HEIGHT: u32 = 36;
const LEGEND_LINE: u32 = 26;
/// A cell is this many units on a side within the map, whatever its size on the page.
const CELL: u32 = 20;
/// Below this many pixels to a cell, small numbers and rules only add noise.
const DETAILED: u32 = 20;

pub(super) fn draw(picture: &Picture) -> String {
    let (rows, cols) = (picture.size.rows, picture.size.cols);
    let pixels = (900 / rows.max(cols)).clamp(if rows.max(cols) > 200 { 1 } else { 11 }, 56);
    let (width, height) = (cols * pixels, rows * pixels);
    let inner = width.max(360).max(picture.title.len() as u32 * 10);
    let (legend, legend_height) = legend(picture, inner, pixels >= DETAILED);
    let (top, left) = (MARGIN + TITLE_HEIGHT, MARGIN + (inner - width) / 2);
    let (page_width, page_height) =
        (inner + 2 * MARGIN, top + height + legend_height + MARGIN + 12);
    let (title, scale) = (&picture.title, f64::from(pixels) / f64::from(CELL));
    let map = [
        fills(picture, pixels >= DETAILED),
        beam(picture),
        arrows(picture),
        glyphs(picture, pixels >= DETAILED),
    ]
    .concat();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{page_width}" height="{page_height}" viewBox="0 0 {page_width} {page_height}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif">
<title>{title}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="10" fill="{PAPER}" stroke="{RULE}"/>
<text x="{MARGIN}" y="{}" font-size="17" font-weight="600" fill="{INK}">{title}</text>
<g transform="translate({left} {top}) scale({scale})">
{map}</g>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="none" stroke="{RULE}"/>
<g transform="translate({MARGIN} {})" font-size="13" fill="{INK}">
{legend}</g>
</svg>
"#,
        page_width - 1,
        page_height - 1,
        MARGIN + 16,
        top + height + 18,
    )
}

fn middle(pos: Pos) -> (u64, u64) {
    let along = |line: u32| u64::from(line) * u64::from(CELL) + u64::from(CELL / 2);
    (along(pos.col), along(pos.row))
}

/// One path for each look, with a rectangle for each run of its cells.
fn fills(picture: &Picture, ruled: bool) -> String {
    let (mut paths, cell) = (vec![String::new(); picture.legend.len()], u64::from(CELL));
    for (row, cells) in (0_u64..).zip(picture.cells.chunks(picture.size.cols as usize)) {
        let mut col = 0;
        for run in cells.chunk_by(|a, b| a.0 == b.0) {
            let len = run.len() as u64 * cell;
            paths[usize::from(run[0].0)] += &format!("M{col} {}h{len}v{cell}h-{len}z", row * cell);
            col += len;
        }
    }
    let path = |(index, look): (u8, &Look)| {
        format!(
            "<path fill=\"{}\" shape-rendering=\"crispEdges\" d=\"{}\"/>\n",
            look.fill,
            paths[usize::from(index)]
        )
    };
    let mut svg: String = picture.looks().map(path).collect();
    if ruled {
        let (rows, cols) = (picture.size.rows, picture.size.cols);
        let across = (1..rows).map(|row| format!("M0 {}h{}", row * CELL, cols * CELL));
        let lines: String = across
            .chain((1..cols).map(|col| format!("M{} 0v{}", col * CELL, rows * CELL)))
            .collect();
        svg += &format!(
            "<path stroke=\"{RULE}\" stroke-opacity=\".45\" stroke-width=\".4\" d=\"{lines}\"/>\n"
        );
    }
    svg
}

fn beam(picture: &Picture) -> String {
    if picture.beam.is_empty() {
        return String::new();
    }
    let points: Vec<String> =
        picture.beam.iter().map(|&pos| middle(pos)).map(|(x, y)| format!("{x},{y}")).collect();
    format!(
        "<polyline fill=\"none\" stroke=\"{BEAM}\" stroke-width=\"3\" stroke-linejoin=\"round\" points=\"{}\"/>\n",
        points.join(" ")
    )
}

/// Arrows bend to their right, so that those along one line stay apart.
fn arrows(picture: &Picture) -> String {
    let arrow = |&Switch { from, to }: &Switch| {
        let [(x0, y0), (x1, y1)] = [from, to].map(middle).map(|(x, y)| (x as f64, y as f64));
        let bend = ((x0 + x1) / 2.0 - (y1 - y0) / 5.0, (y0 + y1) / 2.0 + (x1 - x0) / 5.0);
        let short_of = |x: f64, y: f64| {
            let share = 5.0 / (bend.0 - x).hypot(bend.1 - y);
            format!("{:.1} {:.1}", x + (bend.0 - x) * share, y + (bend.1 - y) * share)
        };
        format!(
            "<path d=\"M{}Q{:.1} {:.1} {}\" marker-end=\"url(#tip)\"/>\n",
            short_of(x0, y0),
            bend.0,
            bend.1,
            short_of(x1, y1)
        )
    };
    if picture.arrows.is_empty() {
        return String::new();
    }
    format!(
        "<marker id=\"tip\" viewBox=\"0 0 6 6\" refX=\"5\" refY=\"3\" markerWidth=\"5\" markerHeight=\"5\" orient=\"auto\">\
         <path d=\"M0 0L6 3L0 6z\" fill=\"{INK}\"/></marker>\n\
         <g fill=\"none\" stroke=\"{INK}\" stroke-width=\".6\" opacity=\".75\">\n{}</g>\n",
        String::from_iter(picture.arrows.iter().map(arrow))
    )
}

/// Mirrors are drawn as lines, a terminal as a disc, and the rest as letters.
fn glyph(glyph: u8, look: &Look, (x, y): (u64, u64)) -> String {
    let Some(ink) = look.ink else { return String::new() };
    let line = |start: u64, rise: i32| {
        format!(
            "<path d=\"M{} {start}l14 {rise}\" stroke=\"{ink}\" stroke-width=\"2.6\" stroke-linecap=\"round\"/>\n",
            x - 7
        )
    };
    let disc = if ink == PAPER {
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"8.5\" fill=\"{BEAM}\"/>")
    } else {
        String::new()
    };
    match glyph {
        b'/' => line(y + 7, -14),
        b'\\' => line(y - 7, 14),
        _ => format!(
            "{disc}<text x=\"{x}\" y=\"{}.5\" fill=\"{ink}\">{}</text>\n",
            y + 4,
            char::from(glyph)
        ),
    }
}

const GLYPH_FONT: &str = r#"font-size="13" font-weight="700" text-anchor="middle""#;

fn glyphs(picture: &Picture, numbered: bool) -> String {
    let cells = picture.size.positions().zip(&picture.cells);
    let mut svg: String = cells
        .map(|(pos, &(look, cell))| glyph(cell, &picture.legend[usize::from(look)], middle(pos)))
        .collect();
    for (number, &pos) in (1..).zip(&picture.numbered).filter(|_| numbered) {
        let (x, y) = middle(pos);
        svg += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"5.5\" text-anchor=\"start\" fill=\"{INK}\">{number}</text>\n",
            x - 9,
            y - 4
        );
    }
    format!("<g {GLYPH_FONT}>\n{svg}</g>\n")
}

/// Returns the legend and its height.
fn legend(picture: &Picture, width: u32, numbered: bool) -> (String, u32) {
    let (mut svg, mut x, mut y) = (String::new(), 0, 0);
    for (_, look) in picture.looks().filter(|(_, look)| !look.meaning.is_empty()) {
        let len = CELL + 22 + look.meaning.len() as u32 * 7;
        if x > 0 && x + len > width + 16 {
            (x, y) = (0, y + LEGEND_LINE);
        }
        let sample = match look.sample.as_bytes()[0] {
            b'-' => format!("<path d=\"M0 10h20\" stroke=\"{BEAM}\" stroke-width=\"3\"/>"),
            sample => glyph(sample, look, (10, 10)),
        };
        svg += &format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"20\" height=\"20\" rx=\"3\" fill=\"{}\" stroke=\"{RULE}\" \
             stroke-width=\".6\"/><g {GLYPH_FONT}>{sample}</g><text x=\"26\" y=\"15\">{}</text></g>\n",
            look.fill, look.meaning
        );
        x += len;
    }
    let order = (numbered && !picture.numbered.is_empty()).then_some(picture.numbering);
    for note in picture.note.as_deref().into_iter().chain(order) {
        y += LEGEND_LINE;
        svg += &format!("<text y=\"{}\">{note}</text>\n", y + 15);
    }
    (svg, y + LEGEND_LINE)
}
