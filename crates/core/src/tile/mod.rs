//! Sets of cells in a 16×16 tile, one bit each, and the moves that searches make on them.
//!
//! A tile is sixteen 16-bit lanes. A lane is a column, and its low bit is the top row. The even
//! columns come first and then the odd ones, so that a move by 2, 4 or 8 columns stays within each
//! 128-bit half, where vector units shuffle fastest.
//!
//! A search is written once, as a [`Kernel`] over any [`Tile`], and [`run`] picks the processor's
//! best. Everything that a kernel calls is `#[inline(always)]`, which is what compiles it with
//! that processor's instructions.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(gridwright_portable)))]
#[allow(unsafe_code)]
mod avx2;
mod bits;
mod portable;
#[cfg(test)]
mod tests;
mod tiling;

use core::ops::{BitAnd, BitOr};

pub(crate) use bits::Bits;
pub(crate) use portable::Portable;
pub(crate) use tiling::Tiling;

/// The height and width of a tile.
pub(crate) const SIDE: usize = 16;

/// The bytes of a tile, row by row.
pub(crate) type Cells = [[u8; SIDE]; SIDE];

/// Work that can be compiled for each kind of processor.
pub(crate) trait Kernel {
    type Output;

    fn run<T: Tile>(self) -> Self::Output;
}

/// Runs `kernel` with the best instructions that this processor has.
#[inline]
pub(crate) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(gridwright_portable)))]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<Portable>()
}

/// A set of cells, held in registers. Cells that move off the tile are lost.
pub(crate) trait Tile: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(bits: &Bits) -> Self;
    fn bits(self) -> Bits;

    /// The cells that are `byte`.
    fn equal(cells: &Cells, byte: u8) -> Self;
    /// The cells that are greater than `byte`. All bytes are ASCII.
    fn above(cells: &Cells, byte: u8) -> Self;
    /// Those of these cells, which are all letters, that have bit `cell % 32` set in `letters`.
    fn lettered(self, cells: &Cells, letters: u32) -> Self;

    fn without(self, other: Self) -> Self;
    fn meets(self, other: Self) -> bool;
    /// Adds column to column, so that carries run down.
    fn plus(self, other: Self) -> Self;
    /// Moves every cell `N` rows down, or up if `N` is negative.
    fn down<const N: i32>(self) -> Self;
    /// Moves every cell `N` columns right, or left if `N` is negative.
    fn right<const N: i32>(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self.meets(self)
    }

    /// The cells that share a side with these.
    #[inline(always)]
    fn beside(self) -> Self {
        (self.down::<1>() | self.down::<-1>()) | (self.right::<1>() | self.right::<-1>())
    }

    /// Slides these cells, which are all `open`, down as far as `open` goes.
    #[inline(always)]
    fn slide_down(self, open: Self) -> Self {
        self | open.without(open.plus(self))
    }

    /// The same upwards. Each step doubles the distance covered, and narrows `open` to the cells
    /// that end an open stretch of that length.
    #[inline(always)]
    fn slide_up(mut self, mut open: Self) -> Self {
        self = self | self.down::<-1>() & open;
        open = open & open.down::<-1>();
        self = self | self.down::<-2>() & open;
        open = open & open.down::<-2>();
        self = self | self.down::<-4>() & open;
        open = open & open.down::<-4>();
        self | self.down::<-8>() & open
    }

    #[inline(always)]
    fn slide_right(mut self, mut open: Self) -> Self {
        self = self | self.right::<1>() & open;
        open = open & open.right::<1>();
        self = self | self.right::<2>() & open;
        open = open & open.right::<2>();
        self = self | self.right::<4>() & open;
        open = open & open.right::<4>();
        self | self.right::<8>() & open
    }

    #[inline(always)]
    fn slide_left(mut self, mut open: Self) -> Self {
        self = self | self.right::<-1>() & open;
        open = open & open.right::<-1>();
        self = self | self.right::<-2>() & open;
        open = open & open.right::<-2>();
        self = self | self.right::<-4>() & open;
        open = open & open.right::<-4>();
        self | self.right::<-8>() & open
    }

    /// The vertical runs of `open` that hold any of these cells.
    #[inline(always)]
    fn fill_columns(self, open: Self) -> Self {
        self.slide_down(open) | self.slide_up(open)
    }

    /// The horizontal runs of `open` that hold any of these cells.
    #[inline(always)]
    fn fill_rows(self, open: Self) -> Self {
        self.slide_right(open) | self.slide_left(open)
    }
}
