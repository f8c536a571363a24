//! One map in the editor: what to draw of it, and its edits.
//!
//! A cell is known by its index, counted row after row from 0.

mod keys;
mod laser;
mod lights;
pub(crate) mod walk;

use gridwright_check::Problem;
use gridwright_core::{Grid, Pos, Size};
use serde::{Deserialize, Serialize};

/// The longest side that the editor takes: twice the judge's.
pub(crate) const MAX_SIDE: u32 = 200;

const FLOOR: u8 = b'.';

/// A problem whose maps can be drawn and edited.
pub(crate) trait Drawn: Problem {
    fn scene(&self) -> Scene;

    /// It is `None` if the puzzle does not allow `edit`.
    fn edit(self, edit: Edit) -> Option<Self>;

    /// The cells that the walker stands on, or that the beam crosses, one after another.
    fn route(&self) -> impl Iterator<Item = Pos> + Clone + 'static;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    /// Cells that cannot take the glyph are left as they are.
    Paint {
        cells: Vec<u32>,
        glyph: char,
    },
    MoveTerminal {
        from: u32,
        to: u32,
    },
    Hold {
        letters: String,
    },
    AddSwitch {
        from: u32,
        to: u32,
    },
    RemoveSwitch {
        index: usize,
    },
    Resize {
        rows: u32,
        cols: u32,
    },
    Clear {},
}

/// A map and its solution.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scene {
    rows: u32,
    cols: u32,
    answer: i64,
    /// The glyph of each cell. A barn has none.
    cells: String,
    /// The starting keys.
    held: String,
    /// The room that each switch is in, and then the room that it lights.
    switches: Vec<usize>,
    /// The cells that some beam gets to. A walker's are the trail.
    reach: Vec<usize>,
    /// The cells of the walk or the beam, in order.
    trail: Vec<usize>,
    steps: Vec<Step>,
    /// The doors that the walker gets to, but never has the key of.
    shut: Vec<usize>,
}

/// A key taken, a door opened, a document reached, a mirror met or a switch pressed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    /// Its place in the trail.
    after: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    mirror: Option<char>,
    /// The room that a switch lights.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lights: Option<usize>,
}

impl Scene {
    /// The parts that every problem has.
    fn new<P: Problem>(puzzle: &P, trail: &[Pos]) -> Self {
        let size = puzzle.size();
        Self {
            rows: size.rows,
            cols: size.cols,
            answer: P::printed(puzzle.solve()),
            trail: trail.iter().map(|&pos| size.index(pos)).collect(),
            ..Self::default()
        }
    }

    /// For each cell of the trail, its place there.
    fn places(&self) -> Vec<usize> {
        let mut places = vec![0; (self.rows * self.cols) as usize];
        for (place, &cell) in self.trail.iter().enumerate() {
            places[cell] = place;
        }
        places
    }
}

pub(crate) fn from_text<P: Problem>(map: &str) -> P {
    gridwright_parse::read(map.as_bytes()).expect("a map was written here").remove(0)
}

pub(crate) fn to_text<P: Problem>(puzzle: &P) -> String {
    gridwright_parse::write(std::slice::from_ref(puzzle)).expect("a map fits its format")
}

/// The map after `edit`, or as it was if that is not allowed.
pub(crate) fn edited<P: Drawn>(map: &str, edit: Edit) -> String {
    if let Edit::Resize { rows, cols } = edit
        && rows.max(cols) > MAX_SIDE
    {
        return map.into();
    }
    from_text::<P>(map).edit(edit).map_or_else(|| map.into(), |puzzle| to_text(&puzzle))
}

fn position(size: Size, cell: u32) -> Pos {
    Pos::new(cell / size.cols, cell % size.cols)
}

fn glyphs(grid: &Grid) -> String {
    grid.cells().iter().map(|&cell| char::from(cell)).collect()
}

/// The cells of `grid`, cut to `size` or filled out with floor.
fn resized(grid: &Grid, size: Size) -> Vec<u8> {
    size.positions().map(|pos| grid.get(pos).unwrap_or(FLOOR)).collect()
}
