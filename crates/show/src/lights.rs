//! The switches pressed, and the rooms walked, lit but out of reach, and dark.

use gridwright_core::{Lights, Switch};
use serde::Serialize;

use crate::look::Kind;
use crate::picture::Numbering;
use crate::place::{Place, places};
use crate::statement::Translation;
use crate::text::counted;
use crate::{Picture, Show};

/// More switches than this are a tangle as arrows.
const MAX_ARROWS: usize = 40;

#[derive(Serialize)]
struct Solution {
    answer: usize,
    switches: Vec<PlacedSwitch>,
    walked: Vec<Place>,
    out_of_reach: Vec<Place>,
}

#[derive(Serialize)]
struct PlacedSwitch {
    from: Place,
    to: Place,
}

impl Show for Lights {
    const TITLE: &'static str = "Lights";
    const ORIGIN: &'static str = "the USACO December 2015 Silver contest (lightson)";
    const STATEMENT: &'static str = include_str!("../statements/lights.en.md");
    const KOREAN: Translation = Translation {
        title: "불켜기",
        origin: "USACO 2015년 12월 실버 대회(lightson)",
        statement: include_str!("../statements/lights.ko.md"),
    };

    fn picture(&self) -> Picture {
        let witness = self.witness();
        let lit = witness.switches.len() + 1;
        let title = format!("{lit} of {} lit", counted(self.size().cells() as usize, "room"));

        let mut picture = Picture::new(title, self.size(), |_| Kind::RoomDark.into());
        for &room in &witness.walked {
            picture.set(room, Kind::RoomWalked);
        }
        for &room in &witness.out_of_reach {
            picture.set(room, Kind::RoomOutOfReach);
        }
        picture.set(witness.walked[0], Kind::Start);

        let pressed = |switch: &Switch| {
            format!("{} lights {}", Place::from(switch.from), Place::from(switch.to))
        };
        picture.add_list("Switches pressed, in order", &witness.switches, pressed);
        picture.numbering = Some(Numbering {
            order: witness.switches.iter().map(|switch| switch.to).collect(),
            caption: "Numbers give the order in which rooms are lit.",
        });
        if witness.switches.len() <= MAX_ARROWS {
            picture.arrows = witness.switches;
        }
        picture
    }

    fn solution(&self) -> impl Serialize {
        let witness = self.witness();
        let placed =
            |switch: Switch| PlacedSwitch { from: switch.from.into(), to: switch.to.into() };
        Solution {
            answer: witness.switches.len() + 1,
            switches: witness.switches.into_iter().map(placed).collect(),
            walked: places(witness.walked),
            out_of_reach: places(witness.out_of_reach),
        }
    }
}
