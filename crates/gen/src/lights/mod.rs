//! Lights: its families and its suite.

mod barns;

use gridwright_core::{Lights, Pos};

use crate::canvas::at;
use crate::family::Catalogue;

use crate::plan::Scale::{Any, Full, UpTo};
use crate::suite::{Entry, sized};
use crate::{Family, Generate, terrain};

const START: Pos = at(0, 0);

impl Generate for Lights {}

impl Catalogue for Lights {
    const SQUARE: bool = true;
    const MIN_CELLS: u64 = 1;


    #[rustfmt::skip]
    const FAMILIES: &'static [Family<Self>] = &[
        Family::random("random", "A lit area that grows from the start, and stray switches: a good first try", barns::random),
        Family::random("noise", "Uniformly random switches: the walker is often stuck at once", barns::noise),
        Family::random("repeats", "Repeated lines, self-switches, and switches for (1, 1): breaks counting by switch", barns::repeats),
        Family::random("out-of-reach", "Lit rooms that cannot be reached, full of traps: breaks lit taken for reachable", barns::out_of_reach),
        Family::worst("one-by-one", "All 10,000 rooms, each lit from the one before: breaks deep recursion", barns::one_by_one),
        Family::worst("far-apart", "All rooms one at a time, each far from the last: breaks restarts and never going back", barns::far_apart),
        Family::worst("one-panel", "All 20,000 switches in one room: breaks a short list for each room", barns::one_panel),
        Family::worst("crowded", "20,000 switches at any size, nearly all alike: breaks a queue that takes repeats", barns::crowded),
        Family::worst("first-line", "The first line decides the answer: breaks a list that loses its head", |plan| barns::decisive_line(plan, barns::Line::First)),
        Family::worst("last-line", "The last of 20,000 lines decides the answer: breaks reading one too few", |plan| barns::decisive_line(plan, barns::Line::Last)),
        Family::worst("late-bridge", "Half the barn is lit, but joined only at the end: breaks a search that does not resume", barns::late_bridge),
        Family::worst("wide-front", "Over 5,800 rooms open up at once: breaks a short queue", barns::wide_front),
        Family::worst("border", "The only path runs round the edge: breaks bounds that are off by one", barns::border),
        Family::worst("maze", "A lit maze whose dark walls hold traps: needs every direction, and no other", |plan| barns::labyrinth(plan, terrain::maze)),
        Family::worst("spiral", "One lit path to the middle: breaks sweeps with a fixed number of rounds", |plan| barns::labyrinth(plan, terrain::spiral)),
        Family::worst("waiting-rooms", "4,900 lit rooms wait while 5,000 are lit one at a time: breaks a list that is scanned at each step", barns::waiting_rooms),
    ];

    const SUITE: &'static [Entry] = &[
        Entry::new("smallest", "noise", 0..5, sized(2, 2)),
        Entry::new("smallest-all-lit", "one-by-one", 3..5, sized(2, 2)),
        Entry::new("small-repeats", "repeats", 0..3, sized(3, 3)),
        Entry::new("small-out-of-reach", "out-of-reach", 0..4, sized(4, 4)),
        Entry::new("small-far-apart", "far-apart", 0..1, sized(4, 4)),
        Entry::new("small-border", "border", 3..5, sized(4, 4)),
        Entry::new("small-late-bridge", "late-bridge", 0..1, sized(5, 5)),
        Entry::new("small-random", "random", 0..4, UpTo(9)),
        Entry::new("two-digit-rooms", "maze", 0..1, sized(13, 13)),
        Entry::new("random", "random", 4..8, Any),
        Entry::new("full-random", "random", 8..10, Full),
        Entry::new("noise", "noise", 0..2, Full),
        Entry::new("repeats", "repeats", 0..1, Full),
        Entry::new("out-of-reach", "out-of-reach", 0..8, Full),
        Entry::new("wide-front", "wide-front", 0..1, Full),
        Entry::new("smallest-crowded", "crowded", 0..1, sized(2, 2)),
        Entry::new("crowded", "crowded", 1..3, Full),
        Entry::new("first-line", "first-line", 0..1, Full),
        Entry::new("last-line", "last-line", 0..1, Full),
        Entry::new("late-bridge", "late-bridge", 3..5, Full),
        Entry::new("border", "border", 3..5, Full),
        Entry::new("maze", "maze", 3..5, Full),
        Entry::new("spiral", "spiral", 0..1, Full),
        Entry::new("far-apart", "far-apart", 3..5, Full).slow(),
        Entry::new("one-by-one", "one-by-one", 3..5, Full).slow(),
        Entry::new("one-panel", "one-panel", 0..1, Full).slow(),
        Entry::new("waiting-rooms", "waiting-rooms", 0..1, Full).slow(),
    ];

    fn weight(&self) -> u64 {
        self.size().cells() + self.switches().len() as u64
    }
}
