//! A solution, as something to draw.

use std::collections::BTreeSet;

use gridwright_core::{Pos, Size, Switch};

use crate::Lang;
use crate::look::Kind;

/// How many items of a list are shown.
const MAX_STEPS: usize = 30;

/// A right solution of one puzzle, from [`Show::picture_in`](crate::Show::picture_in).
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) lang: Lang,
    pub(crate) title: String,
    pub(crate) size: Size,
    pub(crate) cells: Vec<Cell>,
    pub(crate) numbering: Option<Numbering>,
    /// Something that the map does not show.
    pub(crate) note: Option<String>,
    pub(crate) beam: Vec<Pos>,
    /// The switches pressed, in order.
    pub(crate) arrows: Vec<Switch>,
    pub(crate) lists: Vec<List>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) kind: Kind,
    pub(crate) glyph: u8,
}

/// Cells that get their place in an order as a small number.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    pub(crate) order: Vec<Pos>,
    pub(crate) caption: &'static str,
}

/// Steps of the solution, in words.
#[derive(Clone, Debug)]
pub(crate) struct List {
    pub(crate) heading: &'static str,
    pub(crate) first_items: Vec<String>,
    pub(crate) left_out: usize,
}

impl From<Kind> for Cell {
    fn from(kind: Kind) -> Self {
        Self { kind, glyph: kind.look().sample }
    }
}

impl Picture {
    /// The answer, in words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether [`lines`](Self::lines) leaves steps out.
    pub fn is_abridged(&self) -> bool {
        self.lists.iter().any(|list| list.left_out > 0)
    }

    pub(crate) fn new(
        lang: Lang,
        title: String,
        size: Size,
        cell: impl FnMut(Pos) -> Cell,
    ) -> Self {
        Self {
            lang,
            title,
            size,
            cells: size.positions().map(cell).collect(),
            numbering: None,
            note: None,
            beam: Vec::new(),
            arrows: Vec::new(),
            lists: Vec::new(),
        }
    }

    pub(crate) fn set(&mut self, pos: Pos, cell: impl Into<Cell>) {
        self.cells[self.size.index(pos)] = cell.into();
    }

    pub(crate) fn add_list<T>(
        &mut self,
        heading: &'static str,
        items: &[T],
        show: impl Fn(&T) -> String,
    ) {
        if !items.is_empty() {
            let first_items = items.iter().take(MAX_STEPS).map(show).collect();
            let left_out = items.len().saturating_sub(MAX_STEPS);
            self.lists.push(List { heading, first_items, left_out });
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.cols as usize)
    }

    /// The kinds that some cell has, in the legend's order.
    pub(crate) fn kinds(&self) -> BTreeSet<Kind> {
        // `collect` would first copy every cell.
        let mut kinds = BTreeSet::new();
        kinds.extend(self.cells.iter().map(|cell| cell.kind));
        kinds
    }

    /// Those of the kinds that need words, with their words.
    pub(crate) fn legend(&self) -> Vec<(Kind, &'static str)> {
        let entry = |kind: Kind| Some((kind, kind.meaning(self.lang)?));
        self.kinds().into_iter().filter_map(entry).collect()
    }
}
