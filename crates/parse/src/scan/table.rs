//! The shuffles of the vector scanners.
//!
//! Which of twelve bytes are digits says where the numbers that end in the last eight lie. That
//! pattern indexes a table of shuffles, which put each number's digits in a 32-bit lane of its own.
//! Two multiply-adds then convert all the lanes at once.

use super::BLANKS;

const PATTERNS: usize = 1 << 12;

#[repr(C, align(64))]
struct Table {
    shuffles: [[u8; 16]; PATTERNS],
    /// The bytes that the numbers take, as `u32`s.
    advances: [[u8; 4]; PATTERNS],
}

/// Only about a hundred patterns occur in a real file, so little of this is ever in the cache.
static TABLE: Table = {
    let mut table = Table { shuffles: [[0x80; 16]; PATTERNS], advances: [[0; 4]; PATTERNS] };
    let mut pattern = 0;
    while pattern < PATTERNS {
        let mut at = 0;
        let mut run = 0;
        let mut count = 0;
        while at < 12 && run < 5 {
            if pattern >> at & 1 == 1 {
                run += 1;
            } else if run > 0 && at >= 4 {
                while run > 0 {
                    // The pattern starts at byte 4 of the sixteen that are shuffled.
                    table.shuffles[pattern][4 * count + 4 - run] = (4 + at - run) as u8;
                    run -= 1;
                }
                count += 1;
            } else {
                run = 0;
            }
            at += 1;
        }
        if run == 5 {
            table.shuffles[pattern] = [0x80; 16];
            count = 1;
        }
        table.advances[pattern] = ((count * size_of::<u32>()) as u32).to_ne_bytes();
        pattern += 1;
    }
    table
};

/// Each blank, at the index of its low four bits, which all differ. No other byte finds itself.
pub(super) const BLANK_BY_NIBBLE: [u8; 16] = {
    let mut table = [0; 16];
    let mut k = 0;
    while k < BLANKS.len() {
        table[BLANKS[k] as usize % 16] = BLANKS[k];
        k += 1;
    }
    table
};

/// The pattern of the twelve bytes that end with eight of a block.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// Its index, times [`Self::SCALE`].
    scaled: usize,
}

impl Pattern {
    /// An x86 address can multiply an index by 8, but not by the 16 of a shuffle.
    const SCALE: usize = if cfg!(target_arch = "x86_64") { 2 } else { 1 };

    /// Those of a block, from a bit for each of its digits, and likewise for the block before.
    #[inline(always)]
    pub(super) fn of_block(digits: u64, before: u64) -> [Self; 8] {
        let back = 4 + Self::SCALE.ilog2() as usize;
        std::array::from_fn(|k| {
            let bits = if k == 0 {
                digits << back | before >> (64 - back)
            } else {
                digits >> (8 * k - back)
            };
            Self { scaled: bits as usize & ((PATTERNS - 1) * Self::SCALE) }
        })
    }

    /// It takes the sixteen bytes that end with the pattern's.
    #[inline(always)]
    pub(super) fn shuffle(self) -> &'static [u8; 16] {
        self.entry(&TABLE.shuffles)
    }

    /// The bytes that its numbers take as `u32`s, which is at most 16.
    #[inline(always)]
    pub(super) fn advance(self) -> u32 {
        u32::from_ne_bytes(*self.entry(&TABLE.advances))
    }

    #[inline(always)]
    fn entry<const N: usize>(self, table: &[[u8; N]; PATTERNS]) -> &[u8; N] {
        &table.as_flattened()[N / Self::SCALE * self.scaled..].as_chunks().0[0]
    }
}
