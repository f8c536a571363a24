//! A solution, as something to draw.

use anstyle::Style;
use gridwright_core::{Pos, Size, Switch};

/// How one kind of cell is drawn.
#[derive(PartialEq)]
pub(super) struct Look {
    /// For the legend. It is empty for cells that need no explaining.
    pub(super) meaning: &'static str,
    /// The glyph in the legend, and any mark. In a terminal, the mark follows each glyph, or takes
    /// its place if there is no room.
    pub(super) sample: &'static str,
    pub(super) style: Style,
    /// The colours in an SVG. With no ink, the glyph is not drawn there.
    pub(super) fill: &'static str,
    pub(super) ink: Option<&'static str>,
}

pub(super) const WALL: Look =
    Look { meaning: "wall", sample: "*", style: Style::new().dimmed(), fill: "#475569", ink: None };

pub(crate) struct Picture {
    pub(super) title: String,
    pub(super) size: Size,
    pub(super) legend: &'static [Look],
    /// For each cell, its index in `legend` and its glyph.
    pub(super) cells: Vec<(u8, u8)>,
    /// Cells that get their place in this order as a small number.
    pub(super) numbered: Vec<Pos>,
    /// What those numbers mean, and anything else that the map does not show.
    pub(super) numbering: &'static str,
    pub(super) note: Option<String>,
    pub(super) beam: Vec<Pos>,
    pub(super) arrows: Vec<Switch>,
    /// Headings, each with its first few items and the number of them all.
    pub(super) steps: Vec<(&'static str, Vec<String>, usize)>,
}

impl Picture {
    /// How many items of a list are shown. The JSON has them all.
    const MOST_STEPS: usize = 30;

    pub(super) fn new(
        title: String,
        size: Size,
        legend: &'static [Look],
        cell: impl FnMut(Pos) -> (u8, u8),
    ) -> Self {
        let cells = size.positions().map(cell).collect();
        Self {
            title,
            size,
            legend,
            cells,
            numbered: Vec::new(),
            numbering: "",
            note: None,
            beam: Vec::new(),
            arrows: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub(super) fn cell(&mut self, pos: Pos) -> &mut (u8, u8) {
        &mut self.cells[self.size.index(pos)]
    }

    pub(super) fn list(
        &mut self,
        heading: &'static str,
        items: impl ExactSizeIterator<Item = String>,
    ) {
        if let count @ 1.. = items.len() {
            self.steps.push((heading, items.take(Self::MOST_STEPS).collect(), count));
        }
    }

    /// The looks that some cell has, with their indices.
    pub(super) fn looks(&self) -> impl Iterator<Item = (u8, &'static Look)> {
        (0..).zip(self.legend).filter(|(index, _)| self.cells.iter().any(|(look, _)| look == index))
    }
}
