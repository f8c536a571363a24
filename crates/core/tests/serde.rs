//! The shapes that users store, and the checks made as they are read.

use std::fmt::Debug;

use gridwright_core::{Error, Grid, KeySet, Keys, Laser, Lights, Pos, Size, Switch};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_str, to_string};

const SIZE: Size = Size { rows: 2, cols: 3 };
const SWITCH: Switch = Switch { from: Pos::new(0, 0), to: Pos::new(1, 2) };

#[track_caller]
fn is_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(to_string(&value).unwrap(), json);
    assert_eq!(from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn is_refused<T: DeserializeOwned + Debug>(json: &str, reason: &str) {
    let error = from_str::<T>(json).unwrap_err();
    assert!(error.to_string().contains(reason), "{error}");
}

#[test]
fn parts_keep_their_shapes() -> Result<(), Error> {
    is_stored_as(SIZE, r#"{"rows":2,"cols":3}"#);
    is_stored_as(SWITCH, r#"{"from":{"row":0,"col":0},"to":{"row":1,"col":2}}"#);
    is_stored_as(KeySet::EMPTY, r#""""#);
    is_stored_as(KeySet::from_letters(b"zaz")?, r#""az""#);
    is_stored_as(Grid::from_rows(["ab", "cd"])?, r#"["ab","cd"]"#);
    Ok(())
}

#[test]
fn puzzles_keep_their_shapes() -> Result<(), Error> {
    is_stored_as(
        Keys::new("A$*\n*$*".parse()?, "a".parse()?)?,
        r#"{"grid":["A$*","*$*"],"held":"a"}"#,
    );
    is_stored_as(Laser::new("C.*\n..C".parse()?)?, r#"{"grid":["C.*","..C"]}"#);
    is_stored_as(
        Lights::new(SIZE, vec![SWITCH])?,
        concat!(
            r#"{"size":{"rows":2,"cols":3},"#,
            r#""switches":[{"from":{"row":0,"col":0},"to":{"row":1,"col":2}}]}"#
        ),
    );
    Ok(())
}

#[test]
fn a_grid_of_every_byte_comes_back() -> Result<(), Error> {
    let grid = Grid::new(Size { rows: 16, cols: 16 }, (0..=u8::MAX).collect())?;
    assert_eq!(from_str::<Grid>(&to_string(&grid).unwrap()).unwrap(), grid);
    Ok(())
}

#[test]
fn a_view_comes_back_as_its_copy() -> Result<(), Error> {
    let view = Grid::view(SIZE, b"C.*##..C##", 5)?;
    let copy = Grid::from_rows(view.rows())?;

    let json = to_string(&Keys::new(view, KeySet::ALL)?).unwrap();
    is_stored_as(Keys::new(copy.clone(), KeySet::ALL)?, &json);

    let json = to_string(&Laser::new(view)?).unwrap();
    is_stored_as(Laser::new(copy)?, &json);

    let json = to_string(&Lights::view(SIZE, &[SWITCH])?).unwrap();
    is_stored_as(Lights::new(SIZE, vec![SWITCH])?, &json);
    Ok(())
}

#[test]
fn a_grid_must_be_a_rectangle_of_bytes() {
    is_refused::<Grid>("[]", "must have 1 to");
    is_refused::<Grid>(r#"[""]"#, "must have 1 to");
    is_refused::<Grid>(r#"["..","."]"#, "row 1 (from 0) has 1 cells");
    is_refused::<Grid>(r#"["벽"]"#, "one byte");
}

#[test]
fn what_a_constructor_refuses_cannot_be_read() {
    is_refused::<Keys>(r#"{"grid":[".?"],"held":""}"#, "row 0, column 1");
    is_refused::<Keys>(r#"{"grid":[".."],"held":"A"}"#, "a key is a letter");
    is_refused::<Keys>(r#"{"grid":[".."]}"#, "missing field `held`");

    is_refused::<Laser>(r#"{"grid":["C$C"]}"#, "row 0, column 1");
    is_refused::<Laser>(r#"{"grid":["C.."]}"#, "two terminals");
    is_refused::<Laser>(r#"{"grid":["CCC"]}"#, "two terminals");

    let barn = |rows: u32, cols: u32| {
        serde_json::json!({ "size": Size { rows, cols }, "switches": [SWITCH] }).to_string()
    };
    is_refused::<Lights>(&barn(2, 2), "outside");
    is_refused::<Lights>(&barn(0, 3), "must have 1 to");
    is_refused::<Lights>(&barn(u32::MAX, u32::MAX), "must have 1 to");
}
