//! The scanner in AVX2, which shuffles two patterns at a time.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use gridwright_core::vector::HasAvx2;

use super::table::{BLANK_BY_NIBBLE, Pattern};
use super::{BEHIND, Block, Lines, Scanner, blocks};

/// The same table, with the top bit set on the blanks that end a line.
const MARKED_BLANKS: [u8; 16] = {
    let mut table = BLANK_BY_NIBBLE;
    table[b'\n' as usize] |= 0x80;
    table[b'\r' as usize] |= 0x80;
    table
};

// SAFETY: `scan` stores four lanes at `written` before it counts at most four of them.
unsafe impl Scanner for HasAvx2 {
    // Out of line, the loop has the registers to keep its constants.
    #[inline(never)]
    fn scan(
        self,
        text: &[u8],
        numbers: &mut [MaybeUninit<u32>],
        lines: &mut Lines,
    ) -> Option<usize> {
        // SAFETY: `self` is proof of the features that `scan` enables.
        unsafe { scan(text, numbers, lines) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn scan(text: &[u8], numbers: &mut [MaybeUninit<u32>], lines: &mut Lines) -> Option<usize> {
    assert!(text.len() >= BEHIND && (text.len() - BEHIND) / 2 + 4 <= numbers.len());
    let blanks = halves(&MARKED_BLANKS, &MARKED_BLANKS);
    // Any byte from `0` up is taken for a digit, and any other for a blank. These tell if not.
    let mut greatest_digit = _mm256_setzero_si256();
    let mut unlike_blanks = _mm256_setzero_si256();
    let mut written = 0_u32;
    let mut before = lines.digits_before();

    for Block { index, bytes, earlier } in blocks(text) {
        let mut digits = 0;
        for half in 0..2 {
            let bytes = load(&bytes[32 * half..]);
            let is_digit = _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(b'0' as i8 - 1));
            let blank = _mm256_shuffle_epi8(blanks, bytes);
            let unlike = _mm256_subs_epu8(_mm256_xor_si256(blank, bytes), is_digit);
            unlike_blanks = _mm256_or_si256(unlike_blanks, unlike);
            greatest_digit = _mm256_max_epu8(greatest_digit, values(bytes));

            let half_digits = _mm256_movemask_epi8(is_digit) as u32;
            lines.note_half(index, half, half_digits, _mm256_movemask_epi8(blank) as u32);
            digits |= u64::from(half_digits) << (32 * half);
        }

        let patterns = Pattern::of_block(digits, before);
        before = digits;
        for (half, &[a, b, c, d]) in patterns.as_chunks().0.iter().enumerate() {
            let even = convert(load(&earlier[32 * half..]), halves(a.shuffle(), c.shuffle()));
            let odd = convert(load(&bytes[32 * half..]), halves(b.shuffle(), d.shuffle()));
            let lanes = [
                _mm256_castsi256_si128(even),
                _mm256_castsi256_si128(odd),
                _mm256_extracti128_si256::<1>(even),
                _mm256_extracti128_si256::<1>(odd),
            ];
            for (lanes, pattern) in lanes.into_iter().zip([a, b, c, d]) {
                // SAFETY: eight bytes yield at most 4 numbers, so the assertion leaves room for 4
                // more.
                unsafe {
                    let end = numbers.as_mut_ptr().byte_add(written as usize);
                    _mm_storeu_si128(end.cast(), lanes);
                }
                written += pattern.advance();
            }
        }
    }

    let past_nine = _mm256_subs_epu8(greatest_digit, _mm256_set1_epi8(9));
    let not_blank = _mm256_and_si256(unlike_blanks, _mm256_set1_epi8(0x7F));
    let faults = _mm256_or_si256(past_nine, not_blank);
    (_mm256_testz_si256(faults, faults) == 1).then_some(written as usize / size_of::<u32>())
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

/// The value of each digit, and 0 for a blank.
#[inline]
#[target_feature(enable = "avx2")]
fn values(bytes: __m256i) -> __m256i {
    _mm256_subs_epu8(bytes, _mm256_set1_epi8(b'0' as i8))
}

#[inline]
#[target_feature(enable = "avx2")]
fn convert(text: __m256i, shuffle: __m256i) -> __m256i {
    let digits = _mm256_shuffle_epi8(values(text), shuffle);
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    let numbers = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    _mm256_sub_epi32(numbers, _mm256_set1_epi32(1))
}
