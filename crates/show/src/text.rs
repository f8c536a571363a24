//! A picture in a terminal. The glyphs alone tell the cells apart, and colour only helps.
//!
//! They are all ASCII, as Korean terminals draw box characters at twice the width.

use super::picture::{Look, Picture};

/// A wider map gets one column for each cell, and not two.
const ROOMY: u32 = 50;
const LINE: usize = 64;

/// The map, a blank line, and the legend.
pub(crate) fn lines(picture: &Picture) -> Vec<String> {
    let roomy = picture.size.cols <= ROOMY;
    let drawn = |look: &Look, glyph: u8| {
        let (style, glyph) = (look.style, char::from(glyph));
        match (roomy, &look.sample[1..]) {
            (true, "") => format!("{style}{glyph}{style:#} "),
            (true, mark) => format!("{style}{glyph}{mark}{style:#}"),
            (false, "") => format!("{style}{glyph}{style:#}"),
            (false, mark) => format!("{style}{mark}{style:#}"),
        }
    };
    let row = |cells: &[(u8, u8)]| {
        let glyphs: String = cells
            .iter()
            .map(|&(look, glyph)| drawn(&picture.legend[usize::from(look)], glyph))
            .collect();
        glyphs.trim_end().to_owned()
    };
    let entry = |(_, look): (u8, &Look)| {
        let sample = if roomy { look.sample } else { &look.sample[look.sample.len() - 1..] };
        (
            format!("{0}{sample}{0:#} {1}", look.style, look.meaning),
            sample.len() + 1 + look.meaning.len(),
        )
    };
    let legend =
        wrapped(picture.looks().filter(|(_, look)| !look.meaning.is_empty()).map(entry), "   ");
    picture
        .cells
        .chunks(picture.size.cols as usize)
        .map(row)
        .chain([String::new()])
        .chain(legend)
        .collect()
}

/// The lists of a picture, each after a blank line.
pub(super) fn steps(picture: &Picture) -> Vec<String> {
    let list = |(heading, items, count): &(&str, Vec<String>, usize)| {
        let rest = (*count > items.len())
            .then(|| format!("and {} more (--json has them all)", count - items.len()));
        let lines = wrapped(
            items.iter().cloned().chain(rest).map(|item| (item.clone(), item.len())),
            "   ",
        );
        [String::new(), format!("{heading}:")]
            .into_iter()
            .chain(lines.into_iter().map(|line| format!("  {line}")))
    };
    picture.steps.iter().flat_map(list).collect()
}

/// Each item comes with its width.
fn wrapped(items: impl Iterator<Item = (String, usize)>, gap: &str) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), 0);
    for (item, width) in items {
        used += gap.len() + width;
        match lines.last_mut() {
            Some(line) if used <= LINE => *line += &(gap.to_owned() + &item),
            _ => {
                lines.push(item);
                used = width;
            }
        }
    }
    lines
}
