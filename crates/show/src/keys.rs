//! The keys picked up, the doors opened, and the documents reached and missed.

use gridwright_core::{Keys, Pos};
use serde::Serialize;

use crate::look::Kind;
use crate::picture::{Cell, Numbering};
use crate::place::{Place, places};
use crate::statement::Translation;
use crate::text::counted;
use crate::{Picture, Show};

#[derive(Serialize)]
struct Solution {
    answer: usize,
    keys: Vec<Lettered>,
    doors: Vec<Lettered>,
    documents: Vec<Place>,
    missed: Vec<Place>,
}

#[derive(Serialize)]
struct Lettered {
    #[serde(flatten)]
    place: Place,
    letter: char,
}

impl Show for Keys {
    const TITLE: &'static str = "Keys";
    const ORIGIN: &'static str = "the preliminaries of BAPC 2013 (problem K)";
    const STATEMENT: &'static str = include_str!("../statements/keys.en.md");
    const KOREAN: Translation = Translation {
        title: "열쇠",
        origin: "BAPC 2013 예선(K번)",
        statement: include_str!("../statements/keys.ko.md"),
    };

    fn picture(&self) -> Picture {
        let witness = self.witness();
        let grid = self.grid();
        let reached = witness.documents.len();
        let all = counted(reached + witness.missed.len(), "document");
        let title = format!("{reached} of {all} reached");

        let mut picture = Picture::new(title, self.size(), |pos| missed_cell(grid[pos]));
        for &pos in &witness.walked {
            picture.set(pos, reached_cell(grid[pos]));
        }

        let held: Vec<char> = self.held().letters().map(char::from).collect();
        if !held.is_empty() {
            picture.note = Some(format!("Keys at the start: {}", String::from_iter(&held)));
        }
        let place = |pos: &Pos| Place::from(*pos).to_string();
        let lettered = |pos: &Pos| format!("{} {}", char::from(grid[*pos]), place(pos));
        picture.add_list("Keys held at the start", &held, char::to_string);
        picture.add_list("Keys picked up, in order, at (row, column)", &witness.keys, lettered);
        picture.add_list("Doors opened", &witness.doors, lettered);
        picture.add_list("Documents reached", &witness.documents, place);
        picture.add_list("Documents missed", &witness.missed, place);

        let caption = "Numbers give the order in which keys are found.";
        picture.numbering = Some(Numbering { order: witness.keys, caption });
        picture
    }

    fn solution(&self) -> impl Serialize {
        let witness = self.witness();
        let lettered = |pos: Pos| Lettered { place: pos.into(), letter: self.grid()[pos].into() };
        Solution {
            answer: witness.documents.len(),
            keys: witness.keys.into_iter().map(lettered).collect(),
            doors: witness.doors.into_iter().map(lettered).collect(),
            documents: places(witness.documents),
            missed: places(witness.missed),
        }
    }
}

fn missed_cell(glyph: u8) -> Cell {
    match glyph {
        b'.' => Kind::FloorMissed.into(),
        b'$' => Kind::DocumentMissed.into(),
        b'a'..=b'z' => Cell { kind: Kind::KeyMissed, glyph },
        b'A'..=b'Z' => Cell { kind: Kind::DoorShut, glyph },
        _ => Kind::Wall.into(),
    }
}

fn reached_cell(glyph: u8) -> Cell {
    let kind = match glyph {
        b'$' => Kind::DocumentReached,
        b'a'..=b'z' => Kind::KeyReached,
        b'A'..=b'Z' => Kind::DoorOpened,
        _ => Kind::FloorWalked,
    };
    Cell { kind, glyph }
}
