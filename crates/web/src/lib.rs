//! The binding between Gridwright's crates and its page.
//!
//! The page sends a `Request` as JSON and gets a `Reply` back. A test writes these types to
//! `page/engine/protocol.ts`. A map travels as the text of an input with one case, so the only
//! state here is the trial of a program, and the walk that is being played.

mod catalogue;
mod exports;
mod input;
mod map;
#[cfg(test)]
mod tests;
mod trial;
#[cfg(test)]
mod typescript;

use gridwright_core::Size;
use gridwright_parse::problems::ProblemId;
use gridwright_parse::with_puzzle;
use gridwright_show::Lang;
use serde::{Deserialize, Serialize};

use crate::map::{Drawn, Edit};
use crate::trial::{Observation, Settings};

#[derive(Deserialize)]
struct Request {
    problem: String,
    call: Call,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Call {
    Describe {
        #[cfg_attr(test, ts(type = "Lang"))]
        lang: Lang,
    },
    Suite {},
    Generate {
        family: String,
        seed: String,
        rows: u32,
        cols: u32,
    },
    Read {
        text: String,
    },
    Write {
        maps: Vec<String>,
    },
    Scene {
        map: String,
    },
    Edit {
        map: String,
        edit: Edit,
    },
    Svg {
        map: String,
        #[cfg_attr(test, ts(type = "Lang"))]
        lang: Lang,
    },
    StartWalk {
        map: String,
    },
    Walk {
        step: u64,
    },
    Start(Settings),
    Resume(Observation),
}

/// The answer to the [`Call`] of the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Reply {
    Describe(catalogue::Description),
    Suite(Vec<catalogue::SuiteTest>),
    Generate(catalogue::Generated),
    Read(input::Reading),
    Write(input::Written),
    Scene(map::Scene),
    Edit(String),
    Svg(String),
    StartWalk(map::walk::Moment),
    Walk(map::walk::Moment),
    Start(trial::Turn),
    Resume(trial::Turn),
}

/// Answers one request.
///
/// # Panics
///
/// If `request` is not what `protocol.ts` describes, which is a fault of the page.
fn respond(request: &[u8]) -> String {
    let Request { problem, call } = serde_json::from_slice(request).expect("the page is typed");
    let problem = ProblemId::named(&problem).expect("the page offers only real problems");
    let reply = with_puzzle!(problem, P => reply::<P>(call));
    serde_json::to_string(&reply).expect("a reply has only strings for keys")
}

fn reply<P: Drawn>(call: Call) -> Reply {
    match call {
        Call::Describe { lang } => Reply::Describe(catalogue::describe::<P>(lang)),
        Call::Suite {} => Reply::Suite(catalogue::suite::<P>()),
        Call::Generate { family, seed, rows, cols } => {
            Reply::Generate(catalogue::generate::<P>(&family, &seed, Size { rows, cols }))
        }
        Call::Read { text } => Reply::Read(input::read::<P>(&text)),
        Call::Write { maps } => Reply::Write(input::write::<P>(&maps)),
        Call::Scene { map } => Reply::Scene(map::from_text::<P>(&map).scene()),
        Call::Edit { map, edit } => Reply::Edit(map::edited::<P>(&map, edit)),
        Call::Svg { map, lang } => Reply::Svg(map::from_text::<P>(&map).picture_in(lang).svg()),
        Call::StartWalk { map } => Reply::StartWalk(map::walk::start(&map::from_text::<P>(&map))),
        Call::Walk { step } => Reply::Walk(map::walk::moment(step)),
        Call::Start(settings) => Reply::Start(trial::start::<P>(settings)),
        Call::Resume(observation) => Reply::Resume(trial::resume(observation)),
    }
}

/// Something in each language, so that the page can switch without asking again.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Both<T> {
    en: T,
    ko: T,
}

impl<T> Both<T> {
    fn new(make: impl Fn(Lang) -> T) -> Self {
        Self { en: make(Lang::English), ko: make(Lang::Korean) }
    }
}
