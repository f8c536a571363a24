//! The mirrors and the beam.

use gridwright_core::{Laser, Mirror};
use serde::Serialize;

use crate::look::Kind;
use crate::picture::Cell;
use crate::place::{Place, places};
use crate::statement::Translation;
use crate::text::counted;
use crate::{Lang, Picture, Show};

#[derive(Serialize)]
struct Solution {
    answer: i64,
    mirrors: Vec<PlacedMirror>,
    beam: Vec<Place>,
}

#[derive(Serialize)]
struct PlacedMirror {
    #[serde(flatten)]
    place: Place,
    kind: char,
}

impl Show for Laser {
    const TITLE: &'static str = "Laser";
    const ORIGIN: &'static str = "the USACO January 2009 contest (lphone)";
    const STATEMENT: &'static str = include_str!("../statements/laser.en.md");
    const KOREAN: Translation = Translation {
        title: "레이저",
        origin: "USACO 2009년 1월 대회(lphone)",
        statement: include_str!("../statements/laser.ko.md"),
    };

    fn picture_in(&self, lang: Lang) -> Picture {
        let bare_map = |title: String| {
            Picture::new(lang, title, self.size(), |pos| match self.grid()[pos] {
                b'C' => Kind::Terminal.into(),
                b'*' => Kind::Wall.into(),
                _ => Kind::Empty.into(),
            })
        };
        let Some(witness) = self.witness() else {
            let title = lang
                .pick("The terminals cannot be connected (-1)", "두 단말기를 이을 수 없음 (-1)");
            return bare_map(title.into());
        };

        let count = witness.mirrors.len();
        let mut picture = bare_map(lang.pick(counted(count, "mirror"), format!("거울 {count}개")));
        // A best beam never crosses itself: one mirror at the crossing would save the loop's three.
        for step in witness.beam[1..].windows(2) {
            let glyph = if step[0].row == step[1].row { b'-' } else { b'|' };
            picture.set(step[0], Cell { kind: Kind::Beam, glyph });
        }
        for mirror in &witness.mirrors {
            picture.set(mirror.at, Cell { kind: Kind::Mirror, glyph: mirror.kind as u8 });
        }

        let heading = lang.pick(
            "Mirrors from the first terminal, at (row, column)",
            "첫 단말기부터 차례로 놓은 거울의 위치 (행, 열)",
        );
        let placed = |mirror: &Mirror| format!("{} {}", mirror.kind, Place::from(mirror.at));
        picture.add_list(heading, &witness.mirrors, placed);
        picture.beam = witness.beam;
        picture
    }

    fn solution(&self) -> impl Serialize {
        let Some(witness) = self.witness() else {
            return Solution { answer: -1, mirrors: Vec::new(), beam: Vec::new() };
        };
        let placed = |mirror: &Mirror| PlacedMirror { place: mirror.at.into(), kind: mirror.kind };
        Solution {
            answer: witness.mirrors.len() as i64,
            mirrors: witness.mirrors.iter().map(placed).collect(),
            beam: places(witness.beam),
        }
    }

    fn unsolvable(&self) -> Option<&'static str> {
        self.solve().is_none().then_some("the terminals cannot be connected, so the answer is -1")
    }
}
