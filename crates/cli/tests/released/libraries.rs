//! Each public item of core, parse and gen, with its exact type and the traits that it had.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

use gridwright_core::{
    Error, Grid, KeySet, Keys, KeysWitness, Laser, LaserWitness, Lights, LightsWitness, Mirror,
    Pos, Puzzle, Scratch, Size, Switch,
};
use gridwright_gen::{Family, Generate, Options, Test, suite};
use gridwright_parse::{Format, Limits, Parsed, Reader, WriteError, read, write, write_answers};

const SIZE: Size = Size { rows: 2, cols: 3 };
const START: Pos = Pos { row: 0, col: 0 };
const END: Pos = Pos { row: 1, col: 2 };

fn is_plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_value<T: Clone + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_hashed<T: Hash>() {}
fn is_copied<T: Copy>() {}
fn is_ordered<T: Ord>() {}
fn is_shown<T: Display>() {}
fn is_error<T: std::error::Error>() {}

/// Code that is generic over a puzzle relies on these bounds.
fn solve_anywhere<P: Puzzle>(puzzle: &P) -> P::Answer {
    let copy: P = puzzle.clone();
    assert_eq!(&copy, puzzle);
    let elsewhere: P::Answer = std::thread::spawn(move || copy.solve()).join().unwrap();
    let mut scratch = Scratch::new();
    puzzle.reserve(&mut scratch);
    assert_eq!(puzzle.solve_with(&mut scratch), elsewhere);
    assert_eq!(Puzzle::size(puzzle), SIZE);
    elsewhere
}

#[test]
fn types_keep_their_traits() {
    macro_rules! each {
        ($($bound:ident: $($name:ty),+;)+) => { $($($bound::<$name>();)+)+ };
    }
    each! {
        is_value: Size, Pos, Grid, KeySet, Keys, Lights, Laser, Switch, Mirror, Error;
        is_value: KeysWitness, LightsWitness, LaserWitness, Limits, Parsed<Keys>, WriteError;
        is_value: gridwright_parse::Error, gridwright_gen::Error, Options, Test;
        is_plain: Scratch, Reader, Family<Keys>;
        is_hashed: Size, Pos, Grid, KeySet, Keys, Lights, Laser, Switch, Mirror;
        is_copied: Size, Pos, KeySet, Switch, Mirror, Reader, Options;
        is_ordered: Pos, Switch;
        is_shown: Size;
        is_error: Error, gridwright_parse::Error, WriteError, gridwright_gen::Error;
    }
    assert_eq!(KeySet::default(), KeySet::EMPTY);
    assert!(format!("{:?}", Scratch::default()).starts_with("Scratch"));
}

#[test]
fn sizes_and_grids_work() {
    const FACTS: (u64, bool, usize, u64) =
        (SIZE.cells(), SIZE.contains(END), SIZE.index(END), Size::MAX_CELLS);
    assert_eq!(FACTS, (6, true, 5, 1 << 28));
    assert_eq!(SIZE.to_string(), "2x3");
    assert_eq!(SIZE.positions().last(), Some(END));
    assert!(SIZE.neighbours(START).eq([Pos { row: 0, col: 1 }, Pos { row: 1, col: 0 }]));

    // The argument's type is known, so `collect` needs no hint.
    let grid = Grid::new(SIZE, "C.*..C".bytes().collect()).unwrap();
    let cells: &[u8] = grid.cells();
    assert_eq!((grid.size(), cells, grid[END]), (SIZE, &b"C.*..C"[..], b'C'));
    assert_eq!((grid.rows().len(), grid.rows().last()), (2, Some(&b"..C"[..])));
    let buffer: Vec<u8> = grid.into_cells();
    let refused: Error = Grid::new(Size { rows: 1, cols: 1 }, buffer).unwrap_err();
    assert!(refused.to_string().contains("1x1"));
}

#[test]
fn keys_work() {
    let new: fn(Grid, KeySet) -> Result<Keys, Error> = Keys::new;
    let held = KeySet::from_letters(b"za").unwrap();
    assert!(held.contains(b'z') && held.letters().eq(*b"az"));
    let keys = new(Grid::new(SIZE, b"A$*b$*".to_vec()).unwrap(), held).unwrap();
    assert_eq!((solve_anywhere(&keys), keys.held()), (2_u32, held));

    let KeysWitness { keys: found, doors, documents, missed, walked, .. } = Keys::witness(&keys);
    let lists: [Vec<Pos>; 5] = [found, doors, documents, missed, walked];
    assert_eq!(lists.map(|list| list.len()), [1, 1, 2, 0, 4]);
    let borrowed: Grid = Keys::grid(&keys).clone();
    assert_eq!(borrowed, keys.into_grid());
}

#[test]
fn lights_work() {
    let switch = Switch { from: START, to: END };
    let lights = Lights::new(SIZE, [switch].into_iter().collect()).unwrap();
    assert_eq!((solve_anywhere(&lights), lights.switches()), (2_u32, &[switch][..]));

    let LightsWitness { switches, walked, out_of_reach, .. } = Lights::witness(&lights);
    assert_eq!((switches, walked, out_of_reach), (vec![switch], vec![START], vec![END]));
    let buffer: Vec<Switch> = lights.into_switches();
    assert!(Lights::new(Size { rows: 1, cols: 1 }, buffer).is_err());
}

#[test]
fn laser_works() {
    let laser: Laser = Grid::new(SIZE, b"C.*..C".to_vec()).and_then(Laser::new).unwrap();
    assert_eq!((solve_anywhere(&laser), laser.terminals()), (Some(1_u32), [START, END]));

    let witness: Option<LaserWitness> = Laser::witness(&laser);
    let LaserWitness { mirrors, beam, .. } = witness.unwrap();
    let (mirrors, beam): (Vec<Mirror>, Vec<Pos>) = (mirrors, beam);
    assert_eq!((mirrors[0].at, mirrors[0].kind, beam.len()), (Pos { row: 1, col: 0 }, '\\', 4));
    let borrowed: Grid = Laser::grid(&laser).clone();
    assert_eq!(borrowed, laser.into_grid());
}

fn sample_answers<P: Format>() -> (&'static str, u32, String) {
    let cases: Vec<P> = read::<P>(P::SAMPLE.as_bytes()).unwrap();
    let written: Result<String, WriteError> = write::<P>(&cases);
    assert_eq!(read(written.unwrap().as_bytes()).as_ref(), Ok(&cases));
    let first: i64 = P::printed(cases[0].solve());
    assert!(write_answers::<P>(&cases).starts_with(&first.to_string()));
    (P::NAME, P::NUMBER, write_answers(&cases))
}

#[test]
fn formats_work() {
    assert_eq!(sample_answers::<Keys>(), ("keys", 9328, "3\n1\n0\n".into()));
    assert_eq!(sample_answers::<Lights>(), ("lights", 11967, "5\n".into()));
    assert_eq!(sample_answers::<Laser>(), ("laser", 6087, "3\n".into()));
    assert_eq!(Laser::printed(None), -1);
    assert!(write::<Keys>(&[]).is_err());

    let Limits { cases, side, switches, seconds, megabytes, .. } = Lights::LIMITS;
    let ranges: [RangeInclusive<u32>; 3] = [cases, side, switches];
    assert_eq!((ranges, seconds, megabytes), ([1..=1, 2..=100, 1..=20_000], 2_u32, 512_u32));
}

#[test]
fn readers_work() {
    const SHORT: Reader = Reader::lenient().max_bytes(20);
    const STRICT: Reader = Reader::strict();
    assert_eq!([Reader::DEFAULT_MAX_BYTES, Reader::DEFAULT_MAX_CELLS], [256_u64 << 20, 1 << 24]);
    assert!(SHORT.check_length(20_u64).is_ok() && SHORT.check_length(21).is_err());
    assert!(SHORT.max_cells(3_u64).read::<Lights>(b"2 0").is_err());

    let Parsed { cases, title_lines, .. } = SHORT.read::<Laser>(b"Input\r\n2,1\r\nCc").unwrap();
    assert_eq!((cases.len(), title_lines), (1, vec![1_usize]));

    let error: gridwright_parse::Error = STRICT.read::<Lights>(b"2 1\n1 0 1 1\n").unwrap_err();
    assert_eq!(
        (error.line(), error.column(), error.excerpt()),
        (2_usize, 3_usize, ("1 ", "0 1 1"))
    );
    let (message, hint): (&str, Option<&str>) = (error.message(), error.hint());
    assert!(message.contains("`0`") && hint.is_some());
}

fn generates<P: Generate>() {
    let all: &'static [Family<P>] = Family::all();
    let (name, about): (&'static str, &'static str) = (all[0].name(), all[0].about());
    assert!(name == "random" && !about.is_empty());
    let refused: gridwright_gen::Error = Family::<P>::named("nonesuch").unwrap_err();
    assert!(refused.to_string().contains("random"));

    let tests: Vec<Test> = suite::<P>();
    let sample = tests.into_iter().find(|test| test.family == "sample").unwrap();
    let Test { name, input, answers, slow, .. } = sample;
    let texts: [String; 2] = [name, answers];
    assert!(texts[0].ends_with("sample") && input == P::SAMPLE && !slow);
}

#[test]
fn generators_work() {
    generates::<Keys>();
    generates::<Lights>();
    generates::<Laser>();

    const OPTIONS: Options =
        Options::new(1_u64).size(Size { rows: 3, cols: 9 }).beyond_limits(true);
    let family: &'static Family<Laser> = Family::named("forks").unwrap();
    let cases: Vec<Laser> = family.generate(OPTIONS).unwrap();
    assert_eq!(write(&cases).unwrap(), "9 3\n**...****\nC..*....C\n**...****\n");
}
