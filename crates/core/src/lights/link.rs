//! A switch packed into one word.

/// The room that a switch lights, and the number of the next link in its list.
/// The default ends a list. Half-size links keep a barn of the judge's size in the nearest caches.
pub(super) trait Link: Copy + Default + Eq {
    /// The greatest number that either half holds.
    const MAX: usize;

    fn new(room: u32, next: u32) -> Self;
    fn room(self) -> usize;
    fn next(self) -> usize;
}

macro_rules! link {
    ($word:ty, $half:ty) => {
        impl Link for $word {
            const MAX: usize = <$half>::MAX as usize;

            #[inline(always)]
            fn new(room: u32, next: u32) -> Self {
                Self::from(room) | Self::from(next) << <$half>::BITS
            }

            #[inline(always)]
            fn room(self) -> usize {
                self as $half as usize
            }

            #[inline(always)]
            fn next(self) -> usize {
                (self >> <$half>::BITS) as usize
            }
        }
    };
}
link!(u32, u16);
link!(u64, u32);
