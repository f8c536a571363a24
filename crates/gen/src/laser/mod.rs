//! Laser: its families and its suite.

mod maps;

use gridwright_core::Laser;

use crate::family::Catalogue;
use crate::plan::Scale::{Full, UpTo};
use crate::suite::{Entry, sized};
use crate::{Family, Generate, terrain};

const TERMINAL: u8 = b'C';

impl Generate for Laser {}

impl Catalogue for Laser {
    const SQUARE: bool = false;
    const MIN_CELLS: u64 = 2;

    #[rustfmt::skip]
    const FAMILIES: &'static [Family<Self>] = &[
        Family::random("random", "Any terrain, with the terminals well apart: a good first try", |plan| maps::varied(plan, terrain::any)),
        Family::random("scatter", "Single walls at 8 to 40%: many routes that differ by one mirror", |plan| maps::varied(plan, terrain::scatter)),
        Family::random("caves", "Open chambers and narrow necks: the shortest route is not the straightest", |plan| maps::varied(plan, terrain::caves)),
        Family::random("rooms", "Rooms with gaps in their walls: breaks a search that prunes by cell", |plan| maps::varied(plan, terrain::rooms)),
        Family::random("streets", "Straight lines that cross: breaks rays that stop at each other", |plan| maps::varied(plan, terrain::streets)),
        Family::random("anywhere", "Terminals at any two connected cells, often side by side: breaks the first step", maps::anywhere),
        Family::random("one-line", "A single row or column: breaks swapped sizes and thin-map bounds", maps::one_line),
        Family::random("ties", "Routes that cross at equal cost from different directions: breaks one cost per cell", maps::ties).at_least(2),
        Family::worst("open", "No walls, and terminals in opposite corners: the most ties at once", |plan| maps::far_apart(plan, terrain::open)),
        Family::worst("border", "The only route runs along all four edges: breaks bounds that are off by one", maps::border).at_least(3),
        Family::worst("maze", "One route through a maze: needs every direction, hundreds of times", |plan| maps::far_apart(plan, terrain::maze)),
        Family::worst("braid", "A maze with loops: rival routes meet far from where they parted", |plan| maps::far_apart(plan, terrain::braid)),
        Family::worst("snake", "One corridor to and fro: the longest rays, and a shortcut for a beam that leaves the map", |plan| maps::far_apart(plan, terrain::snake)),
        Family::worst("spiral", "One corridor to the middle: breaks sweeps with a fixed number of rounds", |plan| maps::far_apart(plan, terrain::spiral)),
        Family::worst("most-mirrors", "Stairs that force 6,403 mirrors: breaks a small infinity, counter or stack", |plan| maps::far_apart(plan, terrain::stairs)),
        Family::worst("forks", "A chain of equal forks: a queue that takes ties doubles at each", maps::forks).at_least(3),
        Family::worst("requeue", "Each longer route has fewer mirrors: a plain queue improves a state 70 times", maps::requeue).at_least(3),
        Family::worst("hidden-goal", "An open field, with the terminals behind many turns: breaks rays that queue all they pass", maps::hidden_goal).at_least(3),
    ];

    const SUITE: &'static [Entry] = &[
        Entry::new("side-by-side", "one-line", 0..1, sized(1, 2)),
        Entry::new("one-above-the-other", "one-line", 0..1, sized(2, 1)),
        Entry::new("longest-row", "one-line", 0..1, sized(1, 100)),
        Entry::new("longest-column", "one-line", 0..1, sized(100, 1)),
        Entry::new("smallest-turn", "open", 0..2, sized(2, 2)),
        Entry::new("smallest-tie", "ties", 0..4, sized(2, 3)),
        Entry::new("smallest-tie-upright", "ties", 4..8, sized(3, 2)),
        Entry::new("small-border", "border", 0..4, sized(3, 4)),
        Entry::new("small-anywhere", "anywhere", 0..2, UpTo(8)),
        Entry::new("crossing-rays", "streets", 0..3, sized(17, 23)),
        Entry::new("two-rows", "most-mirrors", 0..1, sized(2, 100)),
        Entry::new("two-columns", "most-mirrors", 3..4, sized(100, 2)),
        Entry::new("wide", "scatter", 1..2, sized(12, 100)),
        Entry::new("tall", "scatter", 2..3, sized(100, 12)),
        Entry::new("row-of-forks", "forks", 0..1, sized(3, 100)),
        Entry::new("ties", "ties", 3..5, Full),
        Entry::new("border", "border", 3..7, Full),
        Entry::new("scatter", "scatter", 3..6, Full),
        Entry::new("streets", "streets", 3..5, Full),
        Entry::new("rooms", "rooms", 0..1, Full),
        Entry::new("caves", "caves", 0..1, Full),
        Entry::new("open", "open", 0..2, Full).rigid(),
        Entry::new("maze", "maze", 3..4, Full),
        Entry::new("braid", "braid", 0..1, Full),
        Entry::new("snake", "snake", 3..5, Full).rigid(),
        Entry::new("spiral", "spiral", 0..1, Full).rigid(),
        Entry::new("most-mirrors", "most-mirrors", 0..2, Full).rigid(),
        Entry::new("forks", "forks", 0..1, Full).rigid().slow(),
        Entry::new("hidden-goal", "hidden-goal", 0..1, Full).rigid().slow(),
        Entry::new("requeue", "requeue", 0..2, Full).rigid().slow(),
    ];
}
