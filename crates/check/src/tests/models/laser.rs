//! Known mistakes in Laser, as flaws of the two textbook searches: by steps, and by rays.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter::successors;

use gridwright_core::{Laser, Pos, Size};

use super::{Fuel, Mistake, Prediction, Program, RanOut};
use crate::grids::{FLOOR, Step, WALL, grid_from_fn};

/// The entries of 16 bytes that fit in the judge's memory.
const MAX_QUEUE: usize = 8 << 20;

pub(crate) fn all() -> Vec<Mistake<Laser>> {
    let right = Steps::RIGHT;
    let one_cost = [Queue::Plain, Queue::Deque, Queue::Heap].map(|queue| Steps {
        queue,
        per_cell: true,
        ..right
    });
    let hasty = Steps { stops_at_goal: true, ..right };
    let first_arrival = [
        Steps { revisits: Revisit::Never, per_cell: true, ..hasty },
        Steps { revisits: Revisit::Never, ..hasty },
        hasty,
        Steps { launch: Launch::FacingEachWay, ..hasty },
        Steps { launch: Launch::FacingEachWay, turns_back: false, ..hasty },
    ];
    let launched = |launches: [Launch; 2]| launches.map(|launch| Steps { launch, ..right });
    let first_step = launched([Launch::OneFree, Launch::OneCosts]);
    let one_missing = [Steps { launch: Launch::OneMissing, ..right }];
    let all_cost = [Steps { launch: Launch::AllCost, ..right }];
    let ties_again = [Steps { revisits: Revisit::IfNoDearer, ..right }];
    let rays = |crossed: Crossed| Habits::all().map(move |habits| Rays { habits, crossed });
    vec![
        Mistake::wrong("laser-tie-lost", with_habits(one_cost, 48)),
        Mistake::wrong("laser-tie-lost", rays(Crossed::Stops)),
        Mistake::wrong("laser-first-arrival", with_habits(first_arrival, 48)),
        Mistake::wrong("laser-first-step", with_habits(first_step, 8)),
        Mistake::wrong("laser-first-step", with_habits(one_missing, 8)),
        Mistake::wrong("off-by-constant", with_habits(all_cost, 8)),
        Mistake::wrong(
            "laser-swapped-size",
            [Swapped::CellByCell, Swapped::PaddedWith(WALL), Swapped::PaddedWith(FLOOR)],
        ),
        Mistake::costly("laser-ties-queued-again", with_habits(ties_again, 2)),
        Mistake::costly("laser-open-space", rays(Crossed::QueuedAgain).take(2)),
    ]
}

/// Each of `searches` with each of the first `count` habits.
fn with_habits(
    searches: impl IntoIterator<Item = Steps>,
    count: usize,
) -> impl Iterator<Item = Steps> {
    let varied = move |search: Steps| {
        Habits::all().take(count).map(move |habits| Steps { habits, ..search })
    };
    searches.into_iter().flat_map(varied)
}

/// The choices that a right program may make either way.
#[derive(Clone, Copy)]
struct Habits {
    starts_at_last: bool,
    steps: [Step; 4],
}

impl Habits {
    /// The first two have each terminal, and the first eight each first step too.
    fn all() -> impl Iterator<Item = Self> {
        Step::orders()
            .flat_map(|steps| [false, true].map(|starts_at_last| Self { starts_at_last, steps }))
    }

    fn start_and_goal(self, map: &Laser) -> [Pos; 2] {
        let [first, last] = map.terminals();
        if self.starts_at_last { [last, first] } else { [first, last] }
    }
}

fn advance(map: &Laser, from: Pos, step: Step) -> Option<Pos> {
    step.from(from, map.size()).filter(|&next| map.grid()[next] != WALL)
}

/// A shortest-path search over cells and directions, in which a turn costs 1.
#[derive(Clone, Copy)]
struct Steps {
    habits: Habits,
    queue: Queue,
    /// Whether it keeps one cost for a cell, and not one for each direction.
    per_cell: bool,
    revisits: Revisit,
    launch: Launch,
    turns_back: bool,
    /// Whether it answers as soon as the goal leaves the queue.
    stops_at_goal: bool,
}

#[derive(Clone, Copy)]
enum Queue {
    Plain,
    /// A step that costs nothing goes to the front: 0-1 BFS.
    Deque,
    Heap,
}

#[derive(Clone, Copy)]
enum Revisit {
    Never,
    IfCheaper,
    IfNoDearer,
}

/// What the first step costs. "One" is the first in the program's order.
#[derive(Clone, Copy, PartialEq)]
enum Launch {
    AllFree,
    /// The start is queued four times.
    FacingEachWay,
    AllCost,
    OneFree,
    OneCosts,
    OneMissing,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    mirrors: u32,
    pos: Pos,
    /// An index into the program's order of steps. The start may face no way.
    facing: Option<usize>,
}

impl Program<Laser> for Steps {
    fn predict(&self, cases: &[Laser]) -> Prediction {
        prediction(self.search(&cases[0]))
    }
}

fn prediction(mirrors: Result<Option<u32>, RanOut>) -> Prediction {
    match mirrors {
        Ok(Some(mirrors)) => Prediction::Answers(vec![mirrors.into()]),
        Ok(None) => Prediction::NoRoute,
        Err(RanOut) => Prediction::RunsOut,
    }
}

impl Steps {
    const RIGHT: Self = Self {
        habits: Habits { starts_at_last: false, steps: Step::ALL },
        queue: Queue::Plain,
        per_cell: false,
        revisits: Revisit::IfCheaper,
        launch: Launch::AllFree,
        turns_back: true,
        stops_at_goal: false,
    };

    /// What it costs to take step number `way` when `facing`, if the program takes it at all.
    fn price(self, facing: Option<usize>, way: usize) -> Option<u32> {
        let steps = self.habits.steps;
        let turns = match (facing, self.launch) {
            (Some(facing), _) if !self.turns_back && steps[facing] == steps[way].opposite() => {
                return None;
            }
            (Some(facing), _) => facing != way,
            (None, Launch::OneMissing) if way == 0 => return None,
            (None, Launch::AllCost) => true,
            (None, Launch::OneFree) => way != 0,
            (None, Launch::OneCosts) => way == 0,
            (None, _) => false,
        };
        Some(turns.into())
    }

    fn search(self, map: &Laser) -> Result<Option<u32>, RanOut> {
        let [start, goal] = self.habits.start_and_goal(map);
        let size = map.size();
        let slot = |way: usize| if self.per_cell { 0 } else { way };
        let mut costs: Vec<[Option<u32>; 4]> = vec![[None; 4]; size.cells() as usize];
        costs[size.index(start)] = [Some(0); 4];

        let at_start = |facing: Option<usize>| State { mirrors: 0, pos: start, facing };
        let mut queue: VecDeque<State> = match self.launch {
            Launch::FacingEachWay => (0..4).map(Some).map(at_start).collect(),
            _ => VecDeque::from([at_start(None)]),
        };
        let mut heap = BinaryHeap::new();
        let mut fuel = Fuel::new::<Laser>();

        while let Some(state) = queue.pop_front().or_else(|| heap.pop().map(|Reverse(it)| it)) {
            fuel.burn(1)?;
            if queue.len() > MAX_QUEUE {
                return Err(RanOut);
            }
            if self.stops_at_goal && state.pos == goal {
                return Ok(Some(state.mirrors));
            }
            for (way, step) in self.habits.steps.into_iter().enumerate() {
                let Some(pos) = advance(map, state.pos, step) else { continue };
                let Some(price) = self.price(state.facing, way) else { continue };
                let next = State { mirrors: state.mirrors + price, pos, facing: Some(way) };

                let known = &mut costs[size.index(pos)][slot(way)];
                let is_taken = known.is_none_or(|known| match self.revisits {
                    Revisit::Never => false,
                    Revisit::IfCheaper => next.mirrors < known,
                    Revisit::IfNoDearer => next.mirrors <= known,
                });
                if is_taken {
                    *known = Some(next.mirrors);
                    match self.queue {
                        Queue::Heap => heap.push(Reverse(next)),
                        Queue::Deque if price == 0 => queue.push_front(next),
                        _ => queue.push_back(next),
                    }
                }
            }
        }
        Ok(costs[size.index(goal)].into_iter().flatten().min())
    }
}

/// A breadth-first search that casts a ray each way from every cell that it reaches.
struct Rays {
    habits: Habits,
    crossed: Crossed,
}

/// What a ray does at a cell that another has crossed. It should just pass on.
#[derive(Clone, Copy, PartialEq)]
enum Crossed {
    Stops,
    QueuedAgain,
}

impl Program<Laser> for Rays {
    fn predict(&self, cases: &[Laser]) -> Prediction {
        prediction(self.search(&cases[0]))
    }
}

impl Rays {
    fn search(&self, map: &Laser) -> Result<Option<u32>, RanOut> {
        let [start, goal] = self.habits.start_and_goal(map);
        let size = map.size();
        let mut fuel = Fuel::new::<Laser>();
        let mut queue = VecDeque::from([(start, 0)]);
        let mut seen = vec![false; size.cells() as usize];
        seen[size.index(start)] = true;

        while let Some((from, mirrors)) = queue.pop_front() {
            for step in self.habits.steps {
                for pos in successors(advance(map, from, step), |&pos| advance(map, pos, step)) {
                    fuel.burn(1)?;
                    if pos == goal {
                        return Ok(Some(mirrors));
                    }
                    if seen[size.index(pos)] && self.crossed == Crossed::Stops {
                        break;
                    }
                    seen[size.index(pos)] = true;
                    queue.push_back((pos, mirrors + 1));
                }
            }
        }
        Ok(None)
    }
}

/// How a program that takes the width for the height reads the map.
enum Swapped {
    CellByCell,
    /// It reads rows, and takes what is missing from them for this cell.
    PaddedWith(u8),
}

impl Program<Laser> for Swapped {
    fn predict(&self, cases: &[Laser]) -> Prediction {
        let grid = cases[0].grid();
        let size = Size { rows: grid.size().cols, cols: grid.size().rows };
        let misread = grid_from_fn(size, |pos| match *self {
            Self::CellByCell => grid.cells()[size.index(pos)],
            Self::PaddedWith(_) if grid.size().contains(pos) => grid[pos],
            Self::PaddedWith(cell) => cell,
        });
        // It may have lost a terminal.
        Laser::new(misread).map_or(Prediction::Undefined, |map| Steps::RIGHT.predict(&[map]))
    }
}
