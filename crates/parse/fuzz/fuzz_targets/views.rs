//! A view with any stride agrees with its copy, whatever lies between its rows.
//!
//! The input is a header and a pattern. The pattern is repeated to fill the buffer, so that a short
//! input can make a map of many tiles.

#![no_main]

use gridwright_core::{Grid, KeySet, Keys, Laser, Lights, Pos, Scratch, Size, Switch};

const MAX_SIDE: u32 = 70;
const KEYS_CELLS: &[u8] = b"......****$$aAbBcCzZ";
const LASER_CELLS: &[u8] = b"..*";

struct Case<'a> {
    size: Size,
    stride: usize,
    /// How far the memory for `solve_in` starts into its allocation.
    misalignment: usize,
    /// The terminals. The first is also where a walker starts.
    marks: [Pos; 2],
    pattern: &'a [u8],
}

impl<'a> Case<'a> {
    fn new(input: &'a [u8]) -> Option<Self> {
        let (&[rows, cols, gap, misalignment], rest) = input.split_first_chunk()?;
        let (&[row, col, other_row, other_col], pattern) = rest.split_first_chunk()?;
        let side = |byte: u8| u32::from(byte) % MAX_SIDE + 1;
        let size = Size { rows: side(rows), cols: side(cols) };
        (!pattern.is_empty()).then_some(Self {
            size,
            stride: size.cols as usize + usize::from(gap),
            misalignment: misalignment.into(),
            marks: [wrapped(size, row, col), wrapped(size, other_row, other_col)],
            pattern,
        })
    }

    fn offset(&self, pos: Pos) -> usize {
        pos.row as usize * self.stride + pos.col as usize
    }

    fn noise(&self, len: usize) -> Vec<u8> {
        let mut bytes = self.pattern.repeat(len.div_ceil(self.pattern.len()));
        bytes.truncate(len);
        // A read past the end must leave the allocation, for the sanitizer to see it.
        bytes.shrink_to_fit();
        bytes
    }

    /// Rows of `cells`, with raw bytes between them. A pattern's 255 stays, as an unknown cell.
    fn buffer(&self, cells: &[u8]) -> Vec<u8> {
        let last = Pos::new(self.size.rows - 1, self.size.cols - 1);
        let mut bytes = self.noise(self.offset(last) + 1);
        for pos in self.size.positions() {
            let byte = &mut bytes[self.offset(pos)];
            if *byte != u8::MAX {
                *byte = cells[usize::from(*byte) % cells.len()];
            }
        }
        bytes
    }

    fn view_and_copy<'b>(&self, bytes: &'b [u8]) -> (Grid<&'b [u8]>, Grid) {
        let cells = self.size.positions().map(|pos| bytes[self.offset(pos)]).collect();
        let view = Grid::view(self.size, bytes, self.stride).expect("the buffer holds the window");
        (view, Grid::new(self.size, cells).expect("there is a cell for each position"))
    }

    fn in_memory<T>(&self, len: usize, solve: impl FnOnce(&mut [u8]) -> T) -> T {
        solve(&mut self.noise(self.misalignment + len)[self.misalignment..])
    }
}

fn wrapped(size: Size, row: u8, col: u8) -> Pos {
    Pos::new(u32::from(row) % size.rows, u32::from(col) % size.cols)
}

fn keys(case: &Case<'_>, scratch: &mut Scratch) {
    let bytes = case.buffer(KEYS_CELLS);
    let (view, copy) = case.view_and_copy(&bytes);
    let held = KeySet::from_letters(b"z").expect("it is a key");
    let view = Keys::new(view, held);
    let copy = Keys::new(copy, held);
    assert_eq!(view.as_ref().err(), copy.as_ref().err());
    let (Ok(view), Ok(copy)) = (view, copy) else { return };

    let answer = copy.solve();
    assert_eq!(view.solve_with(scratch), answer);
    let len = Keys::memory_for(case.size);
    assert_eq!(case.in_memory(len, |memory| view.solve_in(memory)), Ok(answer));
    assert!(view.reach(scratch).positions().eq(copy.reach(&mut Scratch::new()).positions()));

    let start = case.marks[0];
    assert_eq!(view.solve_from(start, scratch), copy.solve_from(start, &mut Scratch::new()));
}

fn laser(case: &Case<'_>, scratch: &mut Scratch) {
    let mut bytes = case.buffer(LASER_CELLS);
    for terminal in case.marks {
        bytes[case.offset(terminal)] = b'C';
    }
    let (view, copy) = case.view_and_copy(&bytes);
    let view = Laser::new(view);
    let copy = Laser::new(copy);
    assert_eq!(view.as_ref().err(), copy.as_ref().err());
    let (Ok(view), Ok(copy)) = (view, copy) else { return };

    let answer = copy.solve();
    assert_eq!(view.solve_with(scratch), answer);
    let len = Laser::memory_for(case.size);
    assert_eq!(case.in_memory(len, |memory| view.solve_in(memory)), Ok(answer));

    let reach = view.reach(scratch);
    assert!(reach.positions().eq(copy.reach(&mut Scratch::new()).positions()));
    assert_eq!(reach.contains(copy.terminals()[1]), answer.is_some());
}

fn lights(case: &Case<'_>, scratch: &mut Scratch) {
    let size = case.size;
    let switch = |&[row, col, to_row, to_col]: &[u8; 4]| Switch {
        from: wrapped(size, row, col),
        to: wrapped(size, to_row, to_col),
    };
    let switches = Vec::from_iter(case.pattern.as_chunks().0.iter().map(switch));
    let view = Lights::view(size, &switches).expect("every room is in the barn");
    let copy = Lights::new(size, switches.clone()).expect("every room is in the barn");

    let answer = copy.solve();
    assert_eq!(view.solve_with(scratch), answer);
    let len = Lights::memory_for(size, switches.len());
    assert_eq!(case.in_memory(len, |memory| view.solve_in(memory)), Ok(answer));

    let reach = view.reach(scratch);
    assert!(reach.positions().eq(copy.reach(&mut Scratch::new()).positions()));
    assert_eq!(size.positions().filter(|&room| reach.is_lit(room)).count(), answer as usize);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some(case) = Case::new(input) {
        let mut scratch = Scratch::new();
        keys(&case, &mut scratch);
        laser(&case, &mut scratch);
        lights(&case, &mut scratch);
    }
});
