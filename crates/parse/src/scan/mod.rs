//! The fast path for long lists of small numbers, in lines of whole groups of four.
//!
//! The text is cut into blocks with no regard for where its numbers lie. A block yields the numbers
//! that *end* in it, and looks back a few bytes for their first digits, so no block waits for the
//! numbers of the one before.

#[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
#[allow(unsafe_code)]
mod avx2;
mod portable;

use std::mem::MaybeUninit;

/// The bytes of context before the first block.
const BEHIND: usize = 8;
const BLOCK: usize = 64;
/// The most text that is scanned before the count of numbers is checked.
const BATCH: usize = 32 * BLOCK;

/// The bytes that may stand between two numbers. Commas take the slow path, which checks them.
const BLANKS: [u8; 4] = *b" \t\r\n";

/// # Safety
///
/// When `scan` returns `Some(len)`, it has initialised `numbers[..len]`.
#[allow(unsafe_code)]
unsafe trait Scanner: Copy {
    /// Takes [`BEHIND`] bytes and then whole blocks, and writes the numbers that end in those
    /// blocks, each less one, at the start of `numbers`. That has room for half the bytes and four
    /// more.
    ///
    /// Returns how many it wrote. It gives `None` if a byte is neither a digit nor a blank, or a
    /// line starts within a group of four. A number of more than four digits gives `None`, or at
    /// least one `u32::MAX` as a 0 does.
    fn scan(
        self,
        text: &[u8],
        numbers: &mut [MaybeUninit<u32>],
        lines: &mut Lines,
    ) -> Option<usize>;
}

/// What a block must know of the lines before it.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// Whether a line has ended since the last digit.
    ended: bool,
    /// How many numbers have started, of which only the remainder by four matters.
    numbers: u32,
}

impl Lines {
    /// A bit for the first digit of each line of a block, from bits for its digits and line ends.
    #[inline(always)]
    fn first_digits(&mut self, digits: u64, line_ends: u64) -> u64 {
        // The carry runs from a line end through the blanks, and stops on the next digit.
        let (sum, carry) = (line_ends | u64::from(self.ended)).overflowing_add(!digits);
        self.ended = carry;
        sum & digits
    }
}

/// The numbers in `text`, each less one, if they make exactly `count` groups of four.
/// A 0 wraps round to `u32::MAX`. See [`Scanner::scan`] for what else gives `None`.
#[inline]
pub(crate) fn fours(text: &[u8], count: usize) -> Option<Vec<[u32; 4]>> {
    #[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
    if let Some(scanner) = avx2::Avx2::detect() {
        return fours_with(scanner, text, count);
    }
    fours_with(portable::Portable, text, count)
}

#[allow(unsafe_code)]
fn fours_with(scanner: impl Scanner, text: &[u8], count: usize) -> Option<Vec<[u32; 4]>> {
    let mut groups = Vec::<[u32; 4]>::with_capacity(count + text.len().clamp(BLOCK, BATCH) / 8 + 2);
    let spare = groups.spare_capacity_mut();
    // SAFETY: an array is its items side by side, and none of them is taken to be initialised.
    let numbers: &mut [MaybeUninit<u32>] =
        unsafe { std::slice::from_raw_parts_mut(spare.as_mut_ptr().cast(), 4 * spare.len()) };

    let mut lines = Lines::default();
    let mut len = 0;
    let mut at = 0;
    while at <= text.len() && len <= 4 * count {
        let whole = (text.len() - at).min(BATCH) / BLOCK * BLOCK;
        if at > 0 && whole > 0 {
            len += scanner.scan(&text[at - BEHIND..at + whole], &mut numbers[len..], &mut lines)?;
            at += whole;
        } else {
            // The first and the last block get spaces where the text has no bytes.
            let mut padded = [b' '; BEHIND + BLOCK];
            let piece = &text[at.saturating_sub(BEHIND)..text.len().min(at + BLOCK)];
            padded[BEHIND.saturating_sub(at)..][..piece.len()].copy_from_slice(piece);
            len += scanner.scan(&padded, &mut numbers[len..], &mut lines)?;
            at += BLOCK;
        }
    }
    if len != 4 * count {
        return None;
    }
    // SAFETY: by the contract of `Scanner`, the first `len` numbers are initialised. They are
    // `count` groups.
    unsafe { groups.set_len(count) };
    Some(groups)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What a caller can rely on: the numbers, unless the scan fails or yields a 0.
    fn scanned(scanner: impl Scanner, text: &str) -> Option<Vec<u32>> {
        let count =
            text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count() / 4;
        for wrong in [0, count / 2, count + 1].into_iter().filter(|&wrong| wrong != count) {
            let found = fours_with(scanner, text.as_bytes(), wrong);
            assert!(found.is_none_or(|groups| groups.as_flattened().contains(&u32::MAX)));
        }
        let groups = fours_with(scanner, text.as_bytes(), count)?;
        groups.as_flattened().iter().map(|less_one| less_one.checked_add(1)).collect()
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(600))]

        #[test]
        fn every_scanner_agrees_with_splitting(
            mut text in prop_oneof![
                " ?(([1-9][0-9]{0,3}[ \t]{1,2}){3}[1-9][0-9]{0,3}[ \t\r\n]{1,3}){0,150}",
                "(([1-9] {1,70}){3}[1-9]\n {0,70}){0,20}",
                "(([1-9] ){4}){0,600}",
                "[0-9 \n]{0,12}",
            ],
            noise in proptest::option::of((any::<prop::sample::Index>(), "[0-9]{1,12}|[\r\n]|[\0-\u{ff}]")),
        ) {
            if let Some((at, noise)) = noise {
                text.insert_str(at.index(text.len() + 1), &noise);
            }
            let words = text.split([' ', '\t', '\r', '\n']).filter(|word| !word.is_empty());
            let plain = |word: &str| word.len() <= 4 && word.bytes().all(|byte| byte.is_ascii_digit());
            let expected = words
                .map(|word| word.parse().ok().filter(|&number| plain(word) && number > 0))
                .collect::<Option<Vec<u32>>>()
                .filter(|_| text.split(['\r', '\n']).all(|line| line.split_ascii_whitespace().count() % 4 == 0));

            prop_assert_eq!(&scanned(portable::Portable, &text), &expected);
            #[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
            if let Some(scanner) = avx2::Avx2::detect() {
                prop_assert_eq!(&scanned(scanner, &text), &expected);
            }
        }
    }
}
