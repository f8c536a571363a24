//! What a flood is for.

use super::DOCUMENT;
use crate::laser::TERMINAL;

pub(super) trait Goal {
    /// Whether letters are keys and doors. If not, they are floor.
    const HAS_LOCKS: bool = true;
    /// Whether all cells but walls are wanted, and not just documents.
    const WANTS_ALL: bool = true;
    /// The cell that is like an empty one to the walker.
    const PASSABLE: u8 = DOCUMENT;
}

pub(super) struct Documents;
pub(super) struct Everything;
/// On a Laser map.
pub(super) struct OpenArea;

impl Goal for Documents {
    const WANTS_ALL: bool = false;
}

impl Goal for Everything {}

impl Goal for OpenArea {
    const HAS_LOCKS: bool = false;
    const PASSABLE: u8 = TERMINAL;
}
