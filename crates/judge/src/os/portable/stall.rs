//! Telling sleep from a wait for a core, where the system does not say which it is.
//!
//! A program that waits for a core soon gets one. So a *stall*, a long stretch in which it gains
//! almost no processor time, is taken for sleep, and shorter ones are not counted at all.

use std::time::Duration;

/// Gaining this much ends a stall. It is more than one tick of the clock of Windows.
const MIN_PROGRESS: Duration = Duration::from_millis(20);
const MIN_STALL: Duration = Duration::from_millis(500);
/// A virus scanner can hold up a new executable for seconds.
const MIN_FIRST_STALL: Duration = Duration::from_secs(3);
/// A longer gap means that the warden was kept waiting, and says little of the program.
const MAX_GAP: Duration = Duration::from_millis(50);

pub(super) struct Stall {
    min_length: Duration,
    /// The processor time at which this stall began.
    cpu: Duration,
    length: Duration,
    reported: Duration,
}

impl Stall {
    pub(super) fn new(is_first_run: bool) -> Self {
        Self {
            min_length: if is_first_run { MIN_FIRST_STALL } else { MIN_STALL },
            cpu: Duration::ZERO,
            length: Duration::ZERO,
            reported: Duration::ZERO,
        }
    }

    /// The time asleep that has not been reported yet, given the processor time so far.
    pub(super) fn asleep(&mut self, cpu: Duration, since_last: Duration) -> Duration {
        if cpu >= self.cpu + MIN_PROGRESS {
            *self = Self { cpu, length: Duration::ZERO, reported: Duration::ZERO, ..*self };
            return Duration::ZERO;
        }
        self.length += since_last.min(MAX_GAP);
        if self.length < self.min_length {
            return Duration::ZERO;
        }
        let unreported = self.length - self.reported;
        self.reported = self.length;
        unreported
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds asleep of a program that has `percent` of a core for `millis`.
    fn asleep(is_first_run: bool, percent: u64, millis: u64) -> u128 {
        let mut stall = Stall::new(is_first_run);
        let cpu_at = |now: u64| Duration::from_millis(now * percent / 100);
        let tick = |now: u64| stall.asleep(cpu_at(now), Duration::from_millis(10));
        (10..=millis).step_by(10).map(tick).sum::<Duration>().as_millis()
    }

    #[test]
    fn a_long_stall_counts_in_full_and_a_short_one_not_at_all() {
        assert_eq!([490, 500, 2000].map(|millis| asleep(false, 0, millis)), [0, 500, 2000]);
        assert_eq!([2990, 3000].map(|millis| asleep(true, 0, millis)), [0, 3000]);
    }

    #[test]
    fn a_small_share_of_a_core_is_not_sleep_but_waking_now_and_then_is() {
        assert_eq!(asleep(false, 5, 60_000), 0);
        assert!(asleep(false, 1, 60_000) > 59_000);
    }

    #[test]
    fn a_laptop_that_was_shut_is_not_the_programs_sleep() {
        assert_eq!(
            Stall::new(false).asleep(Duration::ZERO, Duration::from_secs(60)),
            Duration::ZERO
        );
    }
}
