//! Positions as a user sees them.

use std::fmt;

use gridwright_core::Pos;
use serde::Serialize;

/// A position that counts from 1.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Place {
    row: u32,
    col: u32,
}

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row + 1, col: pos.col + 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

pub(crate) fn places(positions: Vec<Pos>) -> Vec<Place> {
    positions.into_iter().map(Place::from).collect()
}
