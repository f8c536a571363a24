//! A picture as SVG. It brings its own background, so it reads the same on a light or a dark page.
//!
//! The only text from the input is cells and key letters, none of which means anything in XML.

mod layers;

use gridwright_core::{Pos, Size, Switch};
use layers::{CELL, Point};
use unicode_width::UnicodeWidthStr;

use crate::Picture;
use crate::look::Kind;
use crate::picture::Numbering;

const BEAM: &str = "#e11d48";
const PAPER: &str = "#ffffff";
const INK: &str = "#0f172a";
const FAINT_INK: &str = "#475569";
const RULE: &str = "#94a3b8";
const GLYPH_FONT: &str = r#"font-size="13" font-weight="700" text-anchor="middle""#;

// The page's measures, in pixels.
const MARGIN: u32 = 24;
const MIN_WIDTH: u32 = 400;
const TITLE_HEIGHT: u32 = 34;
const AXIS_HEIGHT: u32 = 20;
const LEGEND_LINE: u32 = 30;
const LEGEND_GAP: u32 = 44;
const CAPTION_LINE: u32 = 22;
/// Enough for a letter of the legend in any usual font. A Korean one takes two.
const LETTER_WIDTH: u32 = 7;

/// Below this many pixels to a cell, small numbers, arrows and rules only add noise.
const MIN_DETAILED_PIXELS: u32 = 20;
/// Below this many, no letter can be read.
const MIN_LETTERED_PIXELS: u32 = 4;
/// More arrows than this are a tangle. Every room of a 12×12 barn still gets its own.
const MAX_ARROWS: usize = 150;

/// A picture, and how much of it there is room for.
struct Drawing<'a> {
    picture: &'a Picture,
    /// The side of a cell on the page.
    pixels: u32,
    numbering: Option<&'a Numbering>,
    arrows: &'a [Switch],
}

/// A part of the page.
struct Block {
    svg: String,
    height: u32,
}

impl Picture {
    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        Drawing::new(self).page()
    }
}

impl<'a> Drawing<'a> {
    fn new(picture: &'a Picture) -> Self {
        let pixels = pixels_per_cell(picture.size);
        let detailed = pixels >= MIN_DETAILED_PIXELS;
        let numbering = picture.numbering.as_ref().filter(|it| detailed && !it.order.is_empty());
        let arrows = if detailed { picture.arrows.len().min(MAX_ARROWS) } else { 0 };
        Self { picture, pixels, numbering, arrows: &picture.arrows[..arrows] }
    }

    /// The title, the map and the legend, one above the other.
    fn page(&self) -> String {
        let Picture { title, size, lang, .. } = self.picture;
        let width = size.cols * self.pixels;
        let height = size.rows * self.pixels;
        let axis_width = text_width(&size.rows.to_string()) + 8;

        let captions = self.captions();
        let caption_width = captions.iter().map(|it| text_width(it)).fold(MIN_WIDTH, u32::max);
        let inner_width = caption_width.max(axis_width + width).max(text_width(title) * 3 / 2);
        let legend = self.legend(inner_width, &captions);

        let top = MARGIN + TITLE_HEIGHT + AXIS_HEIGHT;
        let left = MARGIN + axis_width + (inner_width - axis_width - width) / 2;
        let legend_y = top + height + MARGIN;
        let page_width = inner_width + 2 * MARGIN;
        let page_height = legend_y + legend.height + MARGIN / 2;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{page_width}" height="{page_height}" viewBox="0 0 {page_width} {page_height}" role="img" xml:lang="{lang}" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif">
<title>{title}</title>
<rect x=".5" y=".5" width="{frame_width}" height="{frame_height}" rx="10" fill="{PAPER}" stroke="{RULE}"/>
<text x="{MARGIN}" y="{title_y}" font-size="17" font-weight="600" fill="{INK}">{title}</text>
<g transform="translate({left} {top})" font-size="11" fill="{FAINT_INK}">
{axes}</g>
<g transform="translate({left} {top}) scale({scale})">
{map}</g>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="none" stroke="{RULE}"/>
<g transform="translate({MARGIN} {legend_y})" font-size="13" fill="{INK}">
{legend}</g>
</svg>
"#,
            lang = lang.code(),
            frame_width = page_width - 1,
            frame_height = page_height - 1,
            title_y = MARGIN + 16,
            axes = self.axes(),
            scale = f64::from(self.pixels) / f64::from(CELL),
            map = self.map(),
            legend = legend.svg,
        )
    }

    /// The layers, from the bottom.
    fn map(&self) -> String {
        let mut svg = layers::fills(self.picture);
        if self.pixels >= MIN_DETAILED_PIXELS {
            svg += &layers::rules(self.picture.size);
        }
        svg += &layers::beam(&self.picture.beam);
        svg += &layers::arrows(self.arrows);
        if self.pixels >= MIN_LETTERED_PIXELS {
            svg += &layers::glyphs(self.picture);
        }
        if let Some(numbering) = self.numbering {
            svg += &layers::numbers(&numbering.order);
        }
        svg
    }

    /// The numbers of the rows and columns: all, or round ones if there is no room for all.
    fn axes(&self) -> String {
        let Size { rows, cols } = self.picture.size;
        let needed = text_width(&rows.max(cols).to_string()) + 6;
        let step = [1, 5, 10, 50].into_iter().find(|step| step * self.pixels >= needed);
        let step = step.unwrap_or(100);
        let labelled = |count: u32| (1..=count).filter(move |&line| line == 1 || line % step == 0);
        let middle = |line: u32| line * self.pixels - self.pixels / 2;

        let mut svg = String::from("<g text-anchor=\"middle\">");
        for col in labelled(cols) {
            svg += &format!("<text x=\"{}\" y=\"-7\">{col}</text>", middle(col));
        }
        svg += "</g>\n<g text-anchor=\"end\">";
        for row in labelled(rows) {
            svg += &format!("<text x=\"-7\" y=\"{}\">{row}</text>", middle(row) + 4);
        }
        svg + "</g>\n"
    }

    fn captions(&self) -> Vec<String> {
        let lang = self.picture.lang;
        let mut captions = Vec::from_iter(self.picture.note.clone());
        captions.extend(self.numbering.map(|numbering| numbering.caption.into()));

        let drawn = self.arrows.len();
        let all = self.picture.arrows.len();
        if drawn > 0 {
            let english = "An arrow leads from a switch to the room that it lights.";
            captions.push(lang.pick(english, "화살표는 스위치가 켜는 방을 가리킵니다.").into());
        }
        if (1..all).contains(&drawn) {
            captions.push(lang.pick(
                format!("Only the first {drawn} of {all} arrows are drawn."),
                format!("화살표는 {all}개 중 처음 {drawn}개만 그렸습니다."),
            ));
        }
        captions
    }

    /// The kinds of cell, in columns of one width, and the captions under them.
    fn legend(&self, width: u32, captions: &[String]) -> Block {
        let entries = self.picture.legend();
        let longest = entries.iter().map(|(_, meaning)| text_width(meaning)).fold(0, u32::max);
        let column_width = CELL + 8 + longest + LEGEND_GAP;
        let columns = ((width + LEGEND_GAP) / column_width).max(1);

        let mut svg = String::new();
        for (number, &(kind, meaning)) in (0..).zip(&entries) {
            let x = number % columns * column_width;
            let y = number / columns * LEGEND_LINE;
            svg += &format!(
                "<g transform=\"translate({x} {y})\">{}<text x=\"28\" y=\"15\">{meaning}</text></g>\n",
                swatch(kind)
            );
        }

        let mut height = (entries.len() as u32).div_ceil(columns) * LEGEND_LINE;
        for caption in captions {
            svg += &format!("<text y=\"{}\" fill=\"{FAINT_INK}\">{caption}</text>\n", height + 15);
            height += CAPTION_LINE;
        }
        Block { svg, height }
    }
}

/// About 900 pixels for the longer side. Up to twice the judge's size, letters stay readable.
fn pixels_per_cell(size: Size) -> u32 {
    let side = size.rows.max(size.cols);
    let min = if side > 200 { 1 } else { 11 };
    (900 / side).clamp(min, 56)
}

fn text_width(text: &str) -> u32 {
    text.width() as u32 * LETTER_WIDTH
}

/// One cell, as the legend shows it.
fn swatch(kind: Kind) -> String {
    let sample = match kind {
        Kind::Beam => format!("<path d=\"M0 10h20\" stroke=\"{BEAM}\" stroke-width=\"3\"/>"),
        _ => layers::glyph(kind.into(), Point::middle_of(Pos::new(0, 0))),
    };
    format!(
        "<rect width=\"20\" height=\"20\" rx=\"3\" fill=\"{}\" stroke=\"{RULE}\" stroke-width=\".6\"/>\
         <g {GLYPH_FONT}>{sample}</g>",
        kind.look().fill
    )
}
