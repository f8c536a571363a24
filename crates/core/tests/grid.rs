//! Grids: as text, as windows, and the shapes that are refused.

use std::hash::{BuildHasher, RandomState};

use gridwright_core::{ErrorKind, Grid, Pos, Size};

const SIZE: Size = Size { rows: 2, cols: 3 };

#[test]
fn text_makes_a_round_trip() {
    for text in ["C", "C.*", "a\nB\n$", "C.*\n..C", " . \n   "] {
        assert_eq!(text.parse::<Grid>().unwrap().to_string(), text);
    }
}

#[test]
fn line_endings_and_empty_lines_around_the_rows_are_ignored() {
    let expected = Grid::new(SIZE, b"C.*..C".to_vec());
    for text in ["C.*\n..C\n", "\n\nC.*\n..C\n\n", "\r\nC.*\r\n..C\r\n"] {
        assert_eq!(text.parse(), expected);
    }
}

#[test]
fn an_unprintable_byte_is_shown_as_one_character() {
    assert_eq!(Grid::from_rows([b"\n.\xFF"]).unwrap().to_string(), "\u{FFFD}.\u{FFFD}");
}

#[test]
fn a_ragged_row_is_refused_where_it_parts_from_the_first() {
    for (text, row, col) in [("...\n..", 1, 2), ("...\n...\n.....", 2, 3), ("..\n\n..", 1, 0)] {
        let error = text.parse::<Grid>().unwrap_err();
        assert_eq!((error.kind(), error.position()), (ErrorKind::Shape, Some(Pos::new(row, col))));
    }
}

#[test]
fn a_size_with_no_cells_or_too_many_is_refused() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0), (1 << 14, (1 << 14) + 1), (u32::MAX, u32::MAX)] {
        let size = Size { rows, cols };
        assert_eq!(Grid::new(size, vec![]).unwrap_err().kind(), ErrorKind::Size);
        assert_eq!(Grid::view(size, b"...", 3).unwrap_err().kind(), ErrorKind::Size);
    }
    assert_eq!("\n".parse::<Grid>().unwrap_err().kind(), ErrorKind::Size);
    assert_eq!(Grid::from_rows([""]).unwrap_err().kind(), ErrorKind::Size);
}

#[test]
fn bytes_that_do_not_make_the_rectangle_are_refused() {
    for len in [5, 7] {
        assert_eq!(Grid::new(SIZE, vec![b'.'; len]).unwrap_err().kind(), ErrorKind::Shape);
    }
    for stride in [0, 2, 5, usize::MAX] {
        let error = Grid::view(SIZE, b"C.*\n..C", stride).unwrap_err();
        assert_eq!((error.kind(), error.position()), (ErrorKind::Shape, None));
    }
}

#[test]
fn the_bytes_between_rows_are_no_part_of_a_view() {
    let packed = Grid::view(SIZE, b"C.*..C", 3).unwrap();
    let padded = Grid::view(SIZE, b"C.*\xFF\n..C??", 5).unwrap();
    let hasher = RandomState::new();
    assert_eq!(padded, packed);
    assert_eq!(hasher.hash_one(padded), hasher.hash_one(packed));
    assert_eq!(Grid::from_rows(padded.rows()), "C.*\n..C".parse());
    assert_eq!(padded.get(Pos::new(1, 2)), Some(b'C'));
    assert_eq!(padded.get(Pos::new(0, 3)), None);
    assert_eq!(padded.get(Pos::new(2, 0)), None);
}
