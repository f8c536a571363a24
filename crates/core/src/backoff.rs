//! When to try a shortcut that pays on some maps, and is a waste on the rest.

/// Each try that does not pay doubles the pause before the next, and one that does ends it.
pub(crate) struct Backoff {
    pause: u8,
    left: u8,
    longest: u8,
}

impl Backoff {
    /// Most searches on small maps end before the first try.
    pub(crate) const START: Self = Self { pause: 16, left: 16, longest: u8::MAX };
    #[cfg(test)]
    pub(crate) const NONE: Self = Self { pause: 0, left: 0, longest: 0 };

    /// Whether to take this chance to try.
    #[inline(always)]
    pub(crate) fn is_due(&mut self) -> bool {
        let due = self.left == 0;
        self.left = self.left.wrapping_sub(1);
        due
    }

    /// Call it after each try, with whether that try paid.
    #[inline(always)]
    pub(crate) fn record(&mut self, paid: bool) {
        self.pause = if paid { 0 } else { self.pause.saturating_mul(2).max(1).min(self.longest) };
        self.left = self.pause / 2;
    }
}
