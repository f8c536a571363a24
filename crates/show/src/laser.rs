//! The mirrors and the beam.

use anstyle::{AnsiColor, Style};
use gridwright_core::{Laser, Puzzle};
use gridwright_parse::Format;
use serde_json::{Value, json};

use super::picture::{Look, Picture, WALL};
use super::{Explain, labelled_json, place, places_json};
use crate::terminal::counted;

const FLOOR: &str = "#f8fafc";
const TERMINAL: u8 = 0;
const BEAM: u8 = 1;
const MIRROR: u8 = 2;
const BLOCKED: u8 = 3;
const EMPTY: u8 = 4;

#[rustfmt::skip]
static LEGEND: [Look; 5] = [
    Look { meaning: "terminal", sample: "C", style: AnsiColor::Red.on_default().bold(), fill: FLOOR, ink: Some("#ffffff") },
    Look { meaning: "beam", sample: "-", style: AnsiColor::Red.on_default(), fill: "#ffe4e6", ink: None },
    Look { meaning: "mirror", sample: "/", style: AnsiColor::Cyan.on_default().bold(), fill: "#ffe4e6", ink: Some("#0369a1") },
    WALL,
    Look { meaning: "", sample: ".", style: Style::new().dimmed(), fill: FLOOR, ink: None },
];

impl Explain for Laser {
    fn picture(&self) -> Picture {
        let witness = self.witness();
        let title = match &witness {
            Some(witness) => counted(witness.mirrors.len(), "mirror"),
            None => "The terminals cannot be connected (-1)".into(),
        };
        let mut picture = Picture::new(title, self.size(), &LEGEND, |pos| match self.grid()[pos] {
            cell @ b'C' => (TERMINAL, cell),
            cell @ b'*' => (BLOCKED, cell),
            cell => (EMPTY, cell),
        });
        let Some(witness) = witness else { return picture };
        // A best beam never crosses itself: one mirror at the crossing would save the loop's three.
        for step in witness.beam[1..].windows(2) {
            *picture.cell(step[0]) = (BEAM, if step[0].row == step[1].row { b'-' } else { b'|' });
        }
        for mirror in &witness.mirrors {
            *picture.cell(mirror.at) = (MIRROR, mirror.kind as u8);
        }
        let mirrors =
            witness.mirrors.iter().map(|mirror| format!("{} {}", mirror.kind, place(mirror.at)));
        picture.list("Mirrors from the first terminal, at (row, column)", mirrors);
        picture.beam = witness.beam;
        picture
    }

    fn json(&self) -> Value {
        let (mirrors, beam) =
            self.witness().map(|witness| (witness.mirrors, witness.beam)).unwrap_or_default();
        let mirrors: Value =
            mirrors.iter().map(|mirror| labelled_json(mirror.at, "kind", mirror.kind)).collect();
        json!({"answer": Self::printed(self.solve()), "mirrors": mirrors, "beam": places_json(&beam)})
    }

    fn unsolvable(&self) -> Option<&'static str> {
        self.solve().is_none().then_some("the terminals cannot be connected, so the answer is -1")
    }
}
