//! `stress`.

use std::time::Instant;

use anyhow::Result;
use gridwright_check::Problem;
use gridwright_check::host::{Search, Searched};
use gridwright_judge::{Objection, Program, Progress, Stressed, Verdict};
use gridwright_show::text::counted;
use serde::Serialize;

use crate::args::{Stress, fresh_seed};
use crate::counterexample::{Counterexample, CounterexampleJson};
use crate::status::Status;
use crate::terminal::{self, PALETTE};
use crate::{repeat, subject};

#[derive(Serialize)]
struct ResultJson<'a> {
    problem: &'static str,
    verdict: Verdict,
    seed: u64,
    runs: u64,
    /// Whether the time ran out before the end of the suite.
    cut_short: bool,
    failure: Option<CounterexampleJson<'a>>,
    sanitizer: Option<ObjectionJson<'a>>,
}

#[derive(Serialize)]
struct ObjectionJson<'a> {
    message: &'a str,
    place: Option<&'a str>,
    input: &'a str,
}

pub(crate) fn run<P: Problem>(args: &Stress) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let not_built = || ResultJson {
        problem: P::NAME,
        verdict: Verdict::CompileError,
        seed,
        runs: 0,
        cut_short: false,
        failure: None,
        sanitizer: None,
    };
    let Some(program) = subject::build::<P>(&args.subject, not_built())? else {
        return Ok(Status::CheckFailed);
    };

    let Stressed { searched, objection, .. } = search::<P>(args, seed, &program)?;
    let Searched { runs, failure, slowest, .. } = searched;
    let verdict = failure.as_ref().map_or(Verdict::Accepted, |failure| failure.run.verdict);
    let left = Search::suite_end::<P>().saturating_sub(runs);
    let cut_short = failure.is_none() && left > 0;
    let found = failure.as_ref().map(|failure| {
        let mut options = vec![format!("--seed {seed}")];
        options.extend(args.duration.map(|duration| format!("--for {}", duration.as_secs_f64())));
        let repeat = repeat::command::<P>("stress", &args.subject, options);
        Counterexample::save::<P>(failure, &args.subject, repeat)
    });

    if args.subject.json {
        let failure = found.as_ref().map(Counterexample::json);
        let sanitizer = objection.as_ref().map(ObjectionJson::new);
        terminal::print_json(&ResultJson {
            verdict,
            runs,
            cut_short,
            failure,
            sanitizer,
            ..not_built()
        })?;
    } else {
        let headline = verdict.headline(PALETTE).en;
        let conditions = subject::conditions(program.language(), program.limits()).en;
        let inputs = counted(runs as usize, "input");
        let mut text = match &found {
            Some(found) => {
                format!("{headline} on input {runs} ({conditions})\n{}", found.describe::<P>())
            }
            None => format!("{headline}: passed {inputs} with seed {seed} ({conditions})\n"),
        };
        if cut_short {
            let left = counted(left as usize, "input");
            text += &format!(
                "The suite was cut short, with {left} to go. Without --for, all of it is run.\n"
            );
        }
        if let Some(objection) = &objection {
            text += &describe(objection, found.is_some());
        }
        terminal::print(&text)?;
    }

    if found.is_none() {
        subject::warn_if_near(slowest.as_ref(), &program);
    }
    found.map_or(Ok(Status::Done), Counterexample::status)
}

impl<'a> ObjectionJson<'a> {
    fn new(objection: &'a Objection) -> Self {
        let place = objection.place.as_deref();
        Self { message: &objection.message.en, place, input: &objection.test.input }
    }
}

/// If the program `has_failed`, the objection is to its counterexample, and else to a test of the suite.
fn describe(objection: &Objection, has_failed: bool) -> String {
    let heading = PALETTE.bold("Apart from the verdict");
    let place = objection.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
    let stop = format!("a build with the sanitizers stops{place}: {}.", objection.message.en);
    let (input, advice) = if has_failed {
        ("that input".into(), "That is a fault, but it was not shown to cause this failure.")
    } else {
        let input = format!("the suite's test `{}`", objection.test.name);
        (
            input,
            "The judge's build may get away with that, or may not. --sanitize shrinks the input.",
        )
    };
    format!("\n{heading}\n  On {input}, {stop}\n  {advice}\n")
}

fn search<P: Problem>(args: &Stress, seed: u64, program: &Program<'_>) -> Result<Stressed> {
    let mut settings = Search::new(seed);
    if let Some(duration) = args.duration {
        settings.duration = duration;
        settings.whole_suite = false;
    }

    let bar = terminal::progress(settings.duration.as_millis() as u64);
    let started = Instant::now();
    let progress = |progress: Progress| {
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(subject::activity(progress));
    };
    Ok(program.stress::<P>(settings, args.jobs, &progress)?)
}
