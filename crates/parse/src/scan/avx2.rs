//! The scanner in AVX2.
//!
//! Which of twelve bytes are digits says where the numbers that end in the last eight lie. That
//! pattern indexes a table of shuffles, which put each number's digits in a 32-bit lane of its own.
//! Two multiply-adds then convert all the lanes at once.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::{BEHIND, Scanner};
use crate::token::SEPARATORS;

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
        let (mut at, mut run, mut count) = (0, 0, 0);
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
            (table.shuffles[pattern], count) = ([0x80; 16], 1);
        }
        table.counts[pattern] = count as u8;
        pattern += 1;
    }
    table
};

/// Each separator, at the index of its low four bits, which all differ.
static BY_NIBBLE: [u8; 16] = {
    let (mut table, mut k) = ([0x80; 16], 0);
    while k < SEPARATORS.len() {
        table[SEPARATORS[k] as usize % 16] = SEPARATORS[k];
        k += 1;
    }
    table
};

pub(super) fn scanner() -> Option<Scanner> {
    if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2")) {
        return None;
    }
    // SAFETY: the features that `scan` enables were just detected.
    Some(|text, numbers| unsafe { scan(text, numbers) })
}

#[target_feature(enable = "avx2,bmi2")]
fn scan(text: &[u8], numbers: &mut [MaybeUninit<u32>]) -> Option<usize> {
    assert!(text.len() >= BEHIND && (text.len() - BEHIND) / 2 + 4 <= numbers.len());
    let separators = halves(&BY_NIBBLE, &BY_NIBBLE);
    let (mut plain, mut len) = (_mm256_set1_epi8(-1), 0);
    let mut behind = text[BEHIND - 4..BEHIND]
        .iter()
        .rfold(0, |bits, byte| bits << 1 | u64::from(byte.is_ascii_digit()));

    for window in text.windows(BEHIND + 32).step_by(32) {
        // SAFETY: the window has 40 bytes, and the loads read bytes 0..32 and 8..40.
        let (early, late) = unsafe {
            (
                _mm256_loadu_si256(window.as_ptr().cast()),
                _mm256_loadu_si256(window[BEHIND..].as_ptr().cast()),
            )
        };
        let shifted = _mm256_add_epi8(late, _mm256_set1_epi8(i8::MAX - b'9' as i8));
        let is_digit = _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8(i8::MAX - 10));
        let is_separator = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(separators, late), late);
        plain = _mm256_and_si256(plain, _mm256_or_si256(is_digit, is_separator));

        let digits = u64::from(_mm256_movemask_epi8(is_digit) as u32) << 4 | behind;
        behind = digits >> 32;
        let patterns = [0, 8, 16, 24].map(|at| (digits >> at) as usize % PATTERNS);
        let [a, b, c, d] = patterns.map(|pattern| &TABLE.shuffles[pattern]);
        let (even, odd) = (convert(early, halves(a, c)), convert(late, halves(b, d)));
        let lanes = [
            _mm256_castsi256_si128(even),
            _mm256_castsi256_si128(odd),
            _mm256_extracti128_si256::<1>(even),
            _mm256_extracti128_si256::<1>(odd),
        ];
        for (lanes, pattern) in lanes.into_iter().zip(patterns) {
            // SAFETY: eight bytes add at most 4 to `len`, so the assertion leaves room for 4 more.
            unsafe { _mm_storeu_si128(numbers.as_mut_ptr().add(len).cast(), lanes) };
            len += usize::from(TABLE.counts[pattern]);
        }
    }
    (_mm256_movemask_epi8(plain) == -1).then_some(len)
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
