//! What a family is told to build: how large, how many, and which way round.

use gridwright_core::Size;

use crate::Generate;
use crate::canvas::Canvas;
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Exactly(Size),
    /// The judge's largest size.
    Full,
    /// Any legal size, with the extremes favoured.
    Any,
    /// No side longer than this, unless the design needs it, and few cases.
    UpTo(u32),
    /// The judge's largest size, but few cases.
    Brief,
}

pub(crate) struct Plan {
    pub(crate) dice: Dice,
    pub(crate) scale: Scale,
    /// Which of the eight rotations and reflections the next map gets. It starts at the seed, so
    /// eight seeds in a row give a square map them all.
    pub(crate) way: u64,
    least: u32,
    most: u32,
    least_cells: u64,
}

impl Plan {
    pub(crate) fn new<P: Generate>(seed: u64, scale: Scale, least: u32) -> Self {
        let most = *P::LIMITS.side.end();
        Self {
            dice: Dice::new(seed),
            scale,
            way: seed % 8,
            least,
            most,
            least_cells: P::LEAST_CELLS,
        }
    }

    /// The size of the next map.
    pub(crate) fn size(&mut self) -> Size {
        let (dice, least, most) = (&mut self.dice, self.least, self.most);
        let mut side = || match self.scale {
            Scale::UpTo(bound) => dice.between(least, bound),
            Scale::Any => match dice.below(8) {
                0 | 1 => most,
                2 | 3 => dice.between(least.max(4), 12),
                _ => dice.between(12, most),
            },
            _ => most,
        };
        match self.scale {
            Scale::Exactly(size) => size,
            _ => match (Size { rows: side(), cols: side() }) {
                size if size.cells() < self.least_cells => Size { cols: 2, ..size },
                size => size,
            },
        }
    }

    /// How many cases to make, of the `wanted` number. Huge maps come in pairs at most.
    pub(crate) fn cases(&mut self, wanted: u32) -> u32 {
        match self.scale {
            Scale::UpTo(_) | Scale::Brief => self.dice.between(1, wanted.min(3)),
            Scale::Exactly(size) => wanted.min((1_000_000 / size.cells() as u32).max(2)),
            Scale::Full | Scale::Any => wanted,
        }
    }

    /// Has `draw` make a map that is `size` once it is turned the next way round. Designs run
    /// along the rows, so the size that `draw` gets is never taller than it is wide.
    pub(crate) fn turned(
        &mut self,
        size: Size,
        draw: impl FnOnce(Size, &mut Dice) -> Canvas,
    ) -> Canvas {
        let way = self.way;
        self.way += 1;
        let transpose = size.rows > size.cols || (size.rows == size.cols && way & 4 != 0);
        let drawn = if transpose { Size { rows: size.cols, cols: size.rows } } else { size };
        let canvas = draw(drawn, &mut self.dice).flipped(way & 1 != 0, way & 2 != 0);
        if transpose { canvas.transposed() } else { canvas }
    }
}
