//! Fast, allocation-free solvers for three grid searches.
//!
//! | Puzzle | Question | Answer |
//! |---|---|---|
//! | [`Keys`] | How many documents can a walker reach, opening doors with keys found on the way? | `u32` |
//! | [`Lights`] | How many rooms can a walker light, entering only lit ones? | `u32` |
//! | [`Laser`] | How few mirrors bring a beam from one terminal to the other? | `Option<u32>` |
//!
//! The crate is `no_std` and needs only `alloc`. It takes any size from 1×1 to
//! [`Size::MAX_CELLS`], at a cost in proportion to the cells, and never recurses. It uses AVX2 or
//! AVX-512 where it finds them at run time, and portable code elsewhere. To read the judge's text
//! formats, add `gridwright-parse`.
//!
//! # Solving a puzzle
//!
//! A constructor checks its input. After that, solving cannot fail.
//!
//! ```
//! use gridwright_core::{Grid, KeySet, Keys, Laser, Lights, Pos, Puzzle, Size, Switch};
//!
//! let size = Size { rows: 2, cols: 3 };
//!
//! // A grid is one byte for each cell, row after row:  C . *
//! //                                                   . . C
//! let laser = Laser::new(Grid::new(size, b"C.*..C".to_vec())?)?;
//! assert_eq!(laser.solve(), Some(1));
//!
//! let keys = Keys::new(Grid::new(size, b"A$**$*".to_vec())?, KeySet::from_letters(b"a")?)?;
//! assert_eq!(keys.solve(), 2);
//!
//! // Positions count from 0.
//! let switch = Switch { from: Pos { row: 0, col: 0 }, to: Pos { row: 1, col: 2 } };
//! assert_eq!(Lights::new(size, vec![switch])?.solve(), 2);
//! # Ok::<(), gridwright_core::Error>(())
//! ```
//!
//! # Solving many without allocating
//!
//! Keep one [`Scratch`], and take the buffer back from each puzzle to build the next. Constructors
//! never allocate, and after [`Puzzle::reserve`] neither does [`Puzzle::solve_with`].
//!
//! ```
//! use gridwright_core::{Grid, Laser, Puzzle, Scratch, Size};
//!
//! let size = Size { rows: 3, cols: 3 };
//! let mut laser = Laser::new(Grid::new(size, b"C.......C".to_vec())?)?;
//! let mut scratch = Scratch::new();
//! laser.reserve(&mut scratch);
//!
//! for (wall, mirrors) in [(2, Some(1)), (6, Some(2)), (4, None)] {
//!     let mut cells = laser.into_grid().into_cells();
//!     cells[wall] = b'*';
//!     laser = Laser::new(Grid::new(size, cells)?)?;
//!     assert_eq!(laser.solve_with(&mut scratch), mirrors);
//! }
//! # Ok::<(), gridwright_core::Error>(())
//! ```
//!
//! # Why an answer is right
//!
//! [`Keys::witness`], [`Lights::witness`] and [`Laser::witness`] give a solution that can be
//! replayed step by step. They are separate searches, which allocate.

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod backoff;
mod error;
mod grid;
mod keys;
mod laser;
mod lights;
mod puzzle;
#[cfg(test)]
mod testing;
mod tile;

pub use error::Error;
pub use grid::{Grid, Pos, Size};
pub use keys::{KeySet, Keys, KeysWitness};
pub use laser::{Laser, LaserWitness, Mirror};
pub use lights::{Lights, LightsWitness, Switch};
pub use puzzle::{Puzzle, Scratch};
