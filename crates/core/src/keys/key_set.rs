//! A set of the 26 keys.

use core::fmt::{self, Write};

use crate::error::{Error, Fault};

/// A set of keys, each a letter from `a` to `z`.
///
/// # Examples
///
/// ```
/// use gridwright_core::KeySet;
///
/// let held = KeySet::from_letters(b"zaz")?;
/// assert!(held.contains(b'z'));
/// assert!(held.letters().eq(*b"az"));
/// # Ok::<(), gridwright_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KeySet(
    /// Bit `letter % 32`, which is the same for a key and its doors.
    pub(super) u32,
);

impl KeySet {
    /// No keys.
    pub const EMPTY: Self = Self(0);

    /// The set of `letters`, which may repeat.
    ///
    /// # Errors
    ///
    /// If a byte is not a lower-case ASCII letter.
    #[inline]
    pub fn from_letters(letters: &[u8]) -> Result<Self, Error> {
        letters.iter().try_fold(Self::EMPTY, |set, &letter| match letter {
            b'a'..=b'z' => Ok(set.with(letter)),
            _ => Err(Error(Fault::Key(letter))),
        })
    }

    /// Whether `letter` is a lower-case letter in the set.
    pub fn contains(self, letter: u8) -> bool {
        letter.is_ascii_lowercase() && self.with(letter) == self
    }

    /// The letters, in alphabetical order.
    pub fn letters(self) -> impl Iterator<Item = u8> {
        (b'a'..=b'z').filter(move |&letter| self.contains(letter))
    }

    #[inline(always)]
    pub(super) fn with(self, letter: u8) -> Self {
        Self(self.0 | 1 << (letter % 32))
    }
}

impl fmt::Debug for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("KeySet(")?;
        self.letters().try_for_each(|letter| f.write_char(letter.into()))?;
        f.write_str(")")
    }
}
