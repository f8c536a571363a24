//! The keys picked up, the doors opened, and the documents reached and missed.

use anstyle::{AnsiColor, Style};
use gridwright_core::{Keys, Pos, Puzzle};
use serde_json::{Value, json};

use super::picture::{Look, Picture, WALL};
use super::{Explain, labelled_json, place, places_json};
use crate::terminal::counted;

const REACHED: &str = "#f0fdf4";
const BEYOND: &str = "#cbd5e1";

// Places in the legend. Each kind of cell but the last is there as reached, and then as missed.
const FLOOR: u8 = 0;
const DOCUMENT: u8 = 2;
const KEY: u8 = 4;
const DOOR: u8 = 6;
const SOLID: u8 = 8;
const MISSED: u8 = 1;

#[rustfmt::skip]
static LEGEND: [Look; 9] = [
    Look { meaning: "walked", sample: ".", style: AnsiColor::Green.on_default(), fill: REACHED, ink: None },
    Look { meaning: "out of reach", sample: "~", style: Style::new().dimmed(), fill: BEYOND, ink: None },
    Look { meaning: "document reached", sample: "$", style: AnsiColor::Green.on_default().bold(), fill: "#bbf7d0", ink: Some("#14532d") },
    Look { meaning: "document missed", sample: "?", style: AnsiColor::Red.on_default().bold(), fill: BEYOND, ink: Some("#be123c") },
    Look { meaning: "key reached", sample: "a", style: AnsiColor::Yellow.on_default().bold(), fill: "#fde047", ink: Some("#713f12") },
    Look { meaning: "key missed", sample: "a!", style: Style::new().dimmed(), fill: BEYOND, ink: Some("#475569") },
    Look { meaning: "door opened", sample: "A", style: AnsiColor::Cyan.on_default().bold(), fill: "#bae6fd", ink: Some("#0c4a6e") },
    Look { meaning: "door shut", sample: "A#", style: AnsiColor::Magenta.on_default(), fill: "#9f1239", ink: Some("#fff1f2") },
    WALL,
];

impl Explain for Keys {
    fn picture(&self) -> Picture {
        let (witness, grid) = (self.witness(), self.grid());
        let (reached, missed) = (witness.documents.len(), witness.missed.len());
        let title = format!("{reached} of {} reached", counted(reached + missed, "document"));
        let mut picture = Picture::new(title, self.size(), &LEGEND, |pos| match grid[pos] {
            b'.' => (FLOOR + MISSED, b'~'),
            b'$' => (DOCUMENT + MISSED, b'?'),
            key @ b'a'..=b'z' => (KEY + MISSED, key),
            door @ b'A'..=b'Z' => (DOOR + MISSED, door),
            wall => (SOLID, wall),
        });
        for &pos in &witness.walked {
            let cell = picture.cell(pos);
            *cell = (cell.0 - MISSED, grid[pos]);
        }

        let lettered = |pos: &Pos| format!("{} {}", char::from(grid[*pos]), place(*pos));
        let held: Vec<String> =
            self.held().letters().map(|letter| char::from(letter).into()).collect();
        picture.note = (!held.is_empty()).then(|| format!("Keys at the start: {}", held.concat()));
        picture.list("Keys held at the start", held.into_iter());
        picture
            .list("Keys picked up, in order, at (row, column)", witness.keys.iter().map(lettered));
        picture.list("Doors opened", witness.doors.iter().map(lettered));
        picture.list("Documents reached", witness.documents.iter().copied().map(place));
        picture.list("Documents missed", witness.missed.iter().copied().map(place));
        picture.numbered = witness.keys;
        picture.numbering = "Numbers give the order in which keys are found.";
        picture
    }

    fn json(&self) -> Value {
        let witness = self.witness();
        let lettered = |all: &[Pos]| -> Value {
            all.iter().map(|&pos| labelled_json(pos, "letter", self.grid()[pos].into())).collect()
        };
        json!({
            "answer": witness.documents.len(),
            "keys": lettered(&witness.keys),
            "doors": lettered(&witness.doors),
            "documents": places_json(&witness.documents),
            "missed": places_json(&witness.missed),
        })
    }
}
