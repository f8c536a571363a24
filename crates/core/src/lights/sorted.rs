//! The switches sorted by their rooms (CSR), for barns that outgrow the caches.
//!
//! There, each step along a list would wait for memory. Sorting takes a second pass, but its reads
//! do not wait for each other, and it puts the switches of neighbouring rooms side by side.

use super::flood::{Extent, Flood, Wiring};
use crate::memory::{Arena, Footprint};
use crate::{Pos, Switch};

/// The rooms that are entered together.
const BATCH: usize = 64;

pub(super) struct Sorted<'a> {
    /// Room `k` has the switches `starts[k]..starts[k + 1]`.
    starts: &'a mut [u32],
    /// The room that each switch lights.
    targets: &'a mut [u32],
}

impl Sorted<'_> {
    /// What [`Wiring::new`] takes.
    pub(super) const fn footprint(extent: Extent) -> Footprint {
        Footprint::EMPTY.and::<u32>(extent.rooms).and::<u32>(extent.switches.saturating_add(4))
    }
}

impl<'a> Wiring<'a> for Sorted<'a> {
    #[inline(always)]
    fn new(extent: Extent, arena: &mut Arena<'a>) -> Self {
        Self {
            starts: arena.take(extent.rooms as usize),
            targets: arena.take(extent.switches as usize + 4),
        }
    }

    #[inline(always)]
    fn connect(&mut self, switches: &[Switch], number: impl Fn(Pos) -> u32) {
        self.starts.fill(0);
        for switch in switches {
            self.starts[number(switch.from) as usize] += 1;
        }
        let mut sum = 0;
        for end in &mut *self.starts {
            sum += *end;
            *end = sum;
        }
        // In two loops, so that no read queues behind a write whose address is still on its way.
        for batch in switches.chunks(BATCH) {
            let mut places = [0; BATCH];
            for (place, switch) in places.iter_mut().zip(batch) {
                let start = &mut self.starts[number(switch.from) as usize];
                *start -= 1;
                *place = *start;
            }
            for (&place, switch) in places.iter().zip(batch) {
                self.targets[place as usize] = number(switch.to);
            }
        }
    }

    #[inline(always)]
    fn targets(&self, room: usize) -> impl Iterator<Item = usize> {
        let switches = self.starts[room] as usize..self.starts[room + 1] as usize;
        self.targets[switches].iter().map(|&target| target as usize)
    }

    /// Enters a batch of rooms, and then presses their switches, four at a time.
    #[inline(always)]
    fn explore_crowd(&mut self, flood: &mut Flood<'_>) {
        let mut spans = [(0, 0); BATCH];
        let spans = &mut spans[..flood.waiting().min(BATCH)];
        for span in &mut *spans {
            let room = flood.enter::<true>();
            *span = (self.starts[room], self.starts[room + 1]);
        }
        for &(start, end) in &*spans {
            let mut start = start as usize;
            let end = end as usize;
            loop {
                let four = &self.targets[start..][..4];
                let wanted = |k: usize| usize::from(start + k < end).wrapping_neg();
                flood.light(core::array::from_fn(|k| four[k] as usize & wanted(k)));
                start += 4;
                if start >= end {
                    break;
                }
            }
        }
    }
}
