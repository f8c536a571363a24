//! The scanner in AVX2.
//!
//! Which of twelve bytes are digits says where the numbers that end in the last eight lie. That
//! pattern indexes a table of shuffles, which put each number's digits in a 32-bit lane of its own.
//! Two multiply-adds then convert all the lanes at once.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::{BEHIND, BLANKS, BLOCK, Lines, Scanner};

const PATTERNS: usize = 1 << 12;

#[repr(C, align(64))]
struct Table {
    shuffles: [[u8; 16]; PATTERNS],
    counts: [u8; PATTERNS],
}

/// Only about a hundred patterns occur in a real file, so little of this is ever in the cache.
static TABLE: Table = {
    let mut table = Table { shuffles: [[0x80; 16]; PATTERNS], counts: [0; PATTERNS] };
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
        table.counts[pattern] = count as u8;
        pattern += 1;
    }
    table
};

/// Each blank, at the index of its low four bits, which all differ.
static BY_NIBBLE: [u8; 16] = {
    let mut table = [0x80; 16];
    let mut k = 0;
    while k < BLANKS.len() {
        table[BLANKS[k] as usize % 16] = BLANKS[k];
        k += 1;
    }
    table
};

/// Proof that the processor has what [`scan`] needs.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

// SAFETY: `scan` stores four lanes at `len` before it counts at most four of them.
unsafe impl Scanner for Avx2 {
    fn scan(
        self,
        text: &[u8],
        numbers: &mut [MaybeUninit<u32>],
        lines: &mut Lines,
    ) -> Option<usize> {
        // SAFETY: `self` exists only if the features that `scan` enables were detected.
        unsafe { scan(text, numbers, lines) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn scan(text: &[u8], numbers: &mut [MaybeUninit<u32>], lines: &mut Lines) -> Option<usize> {
    const EVERY_FOURTH: u64 = 0x1111_1111_1111_1111;

    assert!(text.len() >= BEHIND && (text.len() - BEHIND) / 2 + 4 <= numbers.len());
    let blanks = halves(&BY_NIBBLE, &BY_NIBBLE);
    let mut plain = _mm256_set1_epi8(-1);
    let mut so_far = *lines;
    // A bit for the index of each number that starts a line, rotated by any multiple of four.
    let mut line_starters = 0;
    let mut end = numbers.as_mut_ptr();
    // A bit for each digit among the four bytes before the block.
    let mut behind = text[BEHIND - 4..BEHIND]
        .iter()
        .rfold(0, |bits, byte| bits << 1 | u64::from(byte.is_ascii_digit()));

    for window in text.windows(BEHIND + BLOCK).step_by(BLOCK) {
        let mut digits = 0;
        let mut line_ends = 0;
        for half in [0, 32] {
            let bytes = load(&window[BEHIND + half..]);
            let shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8(i8::MAX - b'9' as i8));
            let is_digit = _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8(i8::MAX - 10));
            let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
            plain = _mm256_and_si256(plain, _mm256_or_si256(is_digit, is_blank));
            digits |= u64::from(_mm256_movemask_epi8(is_digit) as u32) << half;

            // Of the plain bytes, only line ends have ten or more in their low four bits.
            let low_bits = _mm256_and_si256(bytes, _mm256_set1_epi8(0x0F));
            let is_line_end = _mm256_cmpgt_epi8(low_bits, _mm256_set1_epi8(9));
            line_ends |= u64::from(_mm256_movemask_epi8(is_line_end) as u32) << half;
        }

        let with_behind = digits << 4 | behind;
        let starts = digits & !(digits << 1 | behind >> 3);
        behind = digits >> 60;
        let firsts = so_far.first_digits(digits, line_ends);
        line_starters |= _pext_u64(firsts, starts).rotate_left(so_far.numbers);
        so_far.numbers = so_far.numbers.wrapping_add(starts.count_ones());

        for (half, bits) in [(0, with_behind), (32, digits >> 28)] {
            let patterns = [0, 8, 16, 24].map(|at| (bits >> at) as usize % PATTERNS);
            let [a, b, c, d] = patterns.map(|pattern| &TABLE.shuffles[pattern]);
            let even = convert(load(&window[half..]), halves(a, c));
            let odd = convert(load(&window[BEHIND + half..]), halves(b, d));
            let lanes = [
                _mm256_castsi256_si128(even),
                _mm256_castsi256_si128(odd),
                _mm256_extracti128_si256::<1>(even),
                _mm256_extracti128_si256::<1>(odd),
            ];
            for (lanes, pattern) in lanes.into_iter().zip(patterns) {
                // SAFETY: eight bytes move `end` by at most 4, so the assertion leaves room for 4
                // more.
                unsafe {
                    _mm_storeu_si128(end.cast(), lanes);
                    end = end.add(usize::from(TABLE.counts[pattern]));
                }
            }
        }
    }

    *lines = so_far;
    let len = (end.addr() - numbers.as_ptr().addr()) / size_of::<u32>();
    (_mm256_movemask_epi8(plain) == -1 && line_starters & !EVERY_FOURTH == 0).then_some(len)
}

/// The first 32 of `bytes`.
#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice has the 32 bytes that are read.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn halves(low: &[u8; 16], high: &[u8; 16]) -> __m256i {
    // SAFETY: each load reads exactly one 16-byte array.
    unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn convert(text: __m256i, shuffle: __m256i) -> __m256i {
    let digits = _mm256_shuffle_epi8(_mm256_and_si256(text, _mm256_set1_epi8(0x0F)), shuffle);
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    let numbers = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    _mm256_sub_epi32(numbers, _mm256_set1_epi32(1))
}
