//! Why a constructor refused its input.

use core::fmt;

use crate::{Pos, Size};

/// The input does not describe a valid puzzle. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Size(Size),
    CellCount { size: Size, found: usize },
    Cell { at: Pos, found: u8, allowed: &'static str },
    Terminals(usize),
    Key(u8),
    Room { switch: usize, room: Pos, size: Size },
    SwitchCount(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Size(size) => {
                write!(f, "a map must have 1 to {} cells, but this one is {size}", Size::MAX_CELLS)
            }
            Fault::CellCount { size, found } => {
                write!(f, "a {size} grid has {} cells, but {found} were given", size.cells())
            }
            Fault::Cell { at: Pos { row, col }, found, allowed } => write!(
                f,
                "the cell at row {row}, column {col} (from 0) is `{}`, which is not one of {allowed}",
                found.escape_ascii()
            ),
            Fault::Terminals(found) => {
                write!(f, "a map must have exactly two terminals `C`, but this one has {found}")
            }
            Fault::Key(found) => {
                write!(f, "a key is a letter from `a` to `z`, not `{}`", found.escape_ascii())
            }
            Fault::Room { switch, room: Pos { row, col }, size } => write!(
                f,
                "switch {switch} names row {row}, column {col} (all from 0), outside the {size} barn"
            ),
            Fault::SwitchCount(found) => {
                write!(f, "a barn must have fewer than {} switches, not {found}", u32::MAX)
            }
        }
    }
}

impl core::error::Error for Error {}
