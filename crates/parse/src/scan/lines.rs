//! The check that every line holds whole groups of four numbers.
//!
//! At each line end, the count of numbers so far must be a multiple of four. A count for each pair
//! of bytes is enough: two numbers cannot end in one pair, and no line ends before a number in it.
//! The counts are prefix sums, which one multiplication makes for a word of small fields (SWAR).
//!
//! The check runs after each batch, in loops over 16-bit words that the compiler turns into vector
//! code. That is as fast as using `pdep` on each block, which only some x86 processors do quickly.

use super::{BATCH, BLOCK};

/// The bytes of text that one word stands for.
const PIECE: usize = 16;
const PIECES: usize = BATCH / PIECE;
const HALVES: usize = 2 * BATCH / BLOCK;

/// The low bit of each pair of bits.
const PAIRS: u16 = 0x5555;

/// What a scanner notes about a batch.
pub(super) struct Lines {
    /// For each half of a block, a bit for each digit. They start with the half before the batch.
    digits: [[u8; 4]; 1 + HALVES],
    /// Likewise for each CR or LF, from the start of the batch.
    line_ends: [[u8; 4]; HALVES],
}

impl Lines {
    /// Before the first batch.
    pub(super) const START: Self =
        Self { digits: [[0; 4]; 1 + HALVES], line_ends: [[0; 4]; HALVES] };

    /// A bit for each digit of the block before the batch, or at least of its second half.
    #[inline(always)]
    pub(super) fn digits_before(&self) -> u64 {
        u64::from(u32::from_le_bytes(self.digits[0])) << 32
    }

    /// Notes the first or the second half of `block`.
    #[inline(always)]
    pub(super) fn note_half(&mut self, block: usize, half: usize, digits: u32, line_ends: u32) {
        self.digits[1 + 2 * block + half] = digits.to_le_bytes();
        self.line_ends[2 * block + half] = line_ends.to_le_bytes();
    }

    #[inline(always)]
    pub(super) fn note(&mut self, block: usize, digits: u64, line_ends: u64) {
        self.note_half(block, 0, digits as u32, line_ends as u32);
        self.note_half(block, 1, (digits >> 32) as u32, (line_ends >> 32) as u32);
    }

    /// Whether no line ends within a group of four, in a batch of `blocks` that follows `earlier`
    /// numbers. The next batch can then be noted.
    #[inline(always)]
    pub(super) fn finish(&mut self, blocks: usize, earlier: usize) -> bool {
        let pieces = blocks * (BLOCK / PIECE);
        let digits = &self.digits.as_flattened().as_chunks().0[1..2 + pieces];
        let line_ends = &self.line_ends.as_flattened().as_chunks().0[..pieces];

        let mut within = [0; PIECES];
        let mut counts = [0; PIECES];
        for piece in 0..pieces {
            let before = u16::from_le_bytes(digits[piece]);
            let digits = u16::from_le_bytes(digits[piece + 1]);
            within[piece] = remainders((digits << 1 | before >> 15) & !digits);
            counts[piece] = (within[piece] >> 14) as u8;
        }
        sum_those_before(&mut counts[..pieces.next_multiple_of(8)], earlier);

        let mut faults = 0;
        for piece in 0..pieces {
            let to_fill_the_group = u16::from(counts[piece]).wrapping_neg() % 4;
            let at_line_ends = by_pair(u16::from_le_bytes(line_ends[piece])) * 0b11;
            faults |= (within[piece] ^ (to_fill_the_group * PAIRS)) & at_line_ends;
        }
        self.digits[0] = self.digits[2 * blocks];
        faults == 0
    }
}

/// 1 in each pair of bits that has either set.
#[inline(always)]
fn by_pair(bits: u16) -> u16 {
    (bits | bits >> 1) & PAIRS
}

/// In each pair of bits, the remainder by 4 of how many of `ends` are in it or below it.
#[inline(always)]
fn remainders(ends: u16) -> u16 {
    const NIBBLES: u16 = 0x1111;
    const LOW_PAIRS: u16 = 0x3333;

    // The sums are made in nibbles, where they reach 8 at most, and so never carry.
    let ends = by_pair(ends);
    let in_high_pair = ends >> 2 & NIBBLES;
    let after_high_pair = ((ends & NIBBLES) + in_high_pair).wrapping_mul(NIBBLES);
    let after_low_pair = after_high_pair - in_high_pair;
    after_low_pair & LOW_PAIRS | (after_high_pair & LOW_PAIRS) << 2
}

/// Replaces each count with `earlier` plus those before it, as far as remainders by 4 go.
#[inline(always)]
fn sum_those_before(counts: &mut [u8], mut earlier: usize) {
    const BYTES: u64 = 0x0101_0101_0101_0101;

    for eight in counts.as_chunks_mut().0 {
        let sums = u64::from_le_bytes(*eight).wrapping_mul(BYTES);
        *eight = (sums << 8).wrapping_add(earlier as u64 % 4 * BYTES).to_le_bytes();
        earlier += (sums >> 56) as usize;
    }
}
