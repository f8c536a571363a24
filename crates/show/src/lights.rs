//! The switches pressed, and the rooms walked, lit but out of reach, and dark.

use anstyle::{AnsiColor, Style};
use gridwright_core::{Lights, Puzzle, Switch};
use serde_json::{Value, json};

use super::picture::{Look, Picture};
use super::{Explain, place, place_json, places_json};
use crate::terminal::counted;

/// More switches than this are a tangle as arrows.
const MOST_ARROWS: usize = 40;

const START: u8 = 0;
const WALKED: u8 = 1;
const OUT_OF_REACH: u8 = 2;
const DARK: u8 = 3;

#[rustfmt::skip]
static LEGEND: [Look; 4] = [
    Look { meaning: "start", sample: "S", style: AnsiColor::Green.on_default().bold(), fill: "#86efac", ink: Some("#14532d") },
    Look { meaning: "lit and walked", sample: "o", style: AnsiColor::Yellow.on_default().bold(), fill: "#fde68a", ink: None },
    Look { meaning: "lit, but out of reach", sample: "+", style: AnsiColor::Cyan.on_default().bold(), fill: "#7dd3fc", ink: None },
    Look { meaning: "dark", sample: ".", style: Style::new().dimmed(), fill: "#64748b", ink: None },
];

impl Explain for Lights {
    fn picture(&self) -> Picture {
        let witness = self.witness();
        let title = format!(
            "{} of {} lit",
            witness.switches.len() + 1,
            counted(self.size().cells() as usize, "room")
        );
        let cell = |look: u8| (look, LEGEND[usize::from(look)].sample.as_bytes()[0]);
        let mut picture = Picture::new(title, self.size(), &LEGEND, |_| cell(DARK));
        for (rooms, look) in [
            (&witness.walked[..], WALKED),
            (&witness.walked[..1], START),
            (&witness.out_of_reach, OUT_OF_REACH),
        ] {
            rooms.iter().for_each(|&room| *picture.cell(room) = cell(look));
        }
        let pressed = witness
            .switches
            .iter()
            .map(|switch| format!("{} lights {}", place(switch.from), place(switch.to)));
        picture.list("Switches pressed, in order", pressed);
        picture.numbered = witness.switches.iter().map(|switch| switch.to).collect();
        picture.numbering = "Numbers give the order in which rooms are lit.";
        if witness.switches.len() <= MOST_ARROWS {
            picture.arrows = witness.switches;
        }
        picture
    }

    fn json(&self) -> Value {
        let witness = self.witness();
        let switch =
            |switch: &Switch| json!({"from": place_json(switch.from), "to": place_json(switch.to)});
        json!({
            "answer": witness.switches.len() + 1,
            "switches": witness.switches.iter().map(switch).collect::<Value>(),
            "walked": places_json(&witness.walked),
            "out_of_reach": places_json(&witness.out_of_reach),
        })
    }
}
