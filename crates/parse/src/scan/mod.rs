//! The fast path for long lists of small numbers.
//!
//! The text is cut into blocks with no regard for where its numbers lie. A block yields the numbers
//! that *end* in it, and looks back a few bytes for their first digits, so no block waits for the
//! one before.

#[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
#[allow(unsafe_code)]
mod avx2;
mod portable;

/// The bytes of context before the first block.
const BEHIND: usize = 8;
const BLOCK: usize = 64;
/// The most text in one batch, which keeps its numbers in the nearest cache.
const BATCH: usize = 32 * BLOCK;

/// Room for a batch, the numbers left over from the last, and a vector store past the end.
type Numbers = [u32; BATCH / 2 + 8];

/// Takes [`BEHIND`] bytes and then whole blocks, and appends to `numbers[..len]` the numbers that
/// end in those blocks. Returns the new length, or `None` if a byte is neither a digit nor a
/// separator. A number of more than four digits gives `None` or at least one 0.
type Scanner = fn(text: &[u8], numbers: &mut Numbers, len: usize) -> Option<usize>;

/// Hands the numbers in `text` to `take`, in groups of four, until it returns `None`.
///
/// Returns `None` if some are left over, or as a [`Scanner`] does.
#[inline]
pub(crate) fn fours(text: &[u8], take: impl FnMut(&[[u32; 4]]) -> Option<()>) -> Option<()> {
    #[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
    if let Some(scanner) = avx2::scanner() {
        return fours_with(scanner, text, take);
    }
    fours_with(portable::scan, text, take)
}

fn fours_with(
    scanner: Scanner,
    text: &[u8],
    mut take: impl FnMut(&[[u32; 4]]) -> Option<()>,
) -> Option<()> {
    let (mut numbers, mut len, mut at) = ([0; _], 0, 0);
    while at <= text.len() {
        let whole = (text.len() - at).min(BATCH) / BLOCK * BLOCK;
        len = if at > 0 && whole > 0 {
            scanner(&text[at - BEHIND..at + whole], &mut numbers, len)?
        } else {
            // The first and the last block get spaces where the text has no bytes.
            let mut padded = [b' '; BEHIND + BLOCK];
            let piece = &text[at.saturating_sub(BEHIND)..text.len().min(at + BLOCK)];
            padded[BEHIND.saturating_sub(at)..][..piece.len()].copy_from_slice(piece);
            scanner(&padded, &mut numbers, len)?
        };
        at += if at > 0 { whole.max(BLOCK) } else { BLOCK };
        take(numbers[..len].as_chunks().0)?;
        numbers.copy_within(len / 4 * 4..len, 0);
        len %= 4;
    }
    (len == 0).then_some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What a caller can rely on: the numbers, unless the scan fails or yields a 0.
    fn scanned(scanner: Scanner, text: &str) -> Option<Vec<u32>> {
        let mut all = Vec::new();
        fours_with(scanner, text.as_bytes(), |batch| {
            all.extend(batch.as_flattened());
            Some(())
        })?;
        (!all.contains(&0)).then_some(all)
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(600))]

        #[test]
        fn every_scanner_agrees_with_splitting(
            mut text in prop_oneof![
                "[ ,]?(([1-9][0-9]{0,3}[ \t\r\n,]{1,2}){4}){0,150}",
                "(([1-9] ){4}){0,600}",
                "[0-9 \n]{0,12}",
            ],
            noise in proptest::option::of((any::<prop::sample::Index>(), "[0-9]{1,12}|[\0-\u{ff}]")),
        ) {
            if let Some((at, noise)) = noise {
                text.insert_str(at.index(text.len() + 1), &noise);
            }
            let words = text.split([' ', '\t', '\r', '\n', ',']).filter(|word| !word.is_empty());
            let plain = |word: &str| word.len() <= 4 && word.bytes().all(|byte| byte.is_ascii_digit());
            let expected = words
                .map(|word| word.parse().ok().filter(|&number| plain(word) && number > 0))
                .collect::<Option<Vec<u32>>>()
                .filter(|numbers| numbers.len() % 4 == 0);

            prop_assert_eq!(&scanned(portable::scan, &text), &expected);
            #[cfg(all(target_arch = "x86_64", not(gridwright_portable)))]
            if let Some(scanner) = avx2::scanner() {
                prop_assert_eq!(&scanned(scanner, &text), &expected);
            }
        }
    }
}
