//! Testing a program: the sample, then the search for a failure or for the slowest input.
//!
//! The engine is a future that the page polls. Each poll ends in a run for the page to make, or in
//! the report. So the module imports nothing, and not even a clock.

mod crash;
mod host;
mod report;
mod rules;

use std::cell::RefCell;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use gridwright_check::Problem;
use gridwright_check::host::{Exam, Hunt, Hunted, Measure, Progress, Search};
use gridwright_gen::recipes;
use serde::{Deserialize, Serialize};

use self::host::{Mailbox, Order, PageHost, Stage, lock};
use self::report::Report;
pub(crate) use self::rules::Observation;
use self::rules::Runtime;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Settings {
    goal: Goal,
    runtime: Runtime,
    /// How many times as long as native code the browser takes. It is at least 1.
    slowness: f64,
    seed: u32,
    /// How long the search goes on, on the wall.
    search_millis: u64,
}

impl Settings {
    /// How long the search goes on, by the engine's slowed clock.
    fn duration(self) -> Duration {
        Duration::from_millis(self.search_millis).div_f64(self.slowness)
    }
}

/// The input that a trial looks for.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Goal {
    Failure,
    Slowest,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Turn {
    Run(Order),
    Done(Box<Report>),
}

struct Trial {
    engine: Pin<Box<dyn Future<Output = Report>>>,
    mailbox: Arc<Mutex<Mailbox>>,
}

thread_local! {
    static TRIAL: RefCell<Option<Trial>> = const { RefCell::new(None) };
}

/// Starts a trial, in the place of any other.
pub(crate) fn start<P: Problem>(settings: Settings) -> Turn {
    let mailbox = Arc::default();
    let engine = Box::pin(try_program::<P>(settings, Arc::clone(&mailbox)));
    advance(Trial { engine, mailbox })
}

/// Goes on with what came of the run that was asked for.
pub(crate) fn resume(observation: Observation) -> Turn {
    let trial = TRIAL.take().expect("a run was asked for");
    lock(&trial.mailbox).observation = Some(observation);
    advance(trial)
}

fn advance(mut trial: Trial) -> Turn {
    match trial.engine.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(report) => Turn::Done(Box::new(report)),
        Poll::Pending => {
            let order = lock(&trial.mailbox).order.take().expect("it waits only for a run");
            TRIAL.set(Some(trial));
            Turn::Run(order)
        }
    }
}

async fn try_program<P: Problem>(settings: Settings, mailbox: Arc<Mutex<Mailbox>>) -> Report {
    let suite_end = Search::suite_end::<P>();
    let progress = |progress: Progress| {
        let mut mailbox = lock(&mailbox);
        mailbox.stage = match (progress, mailbox.stage) {
            (Progress::Passed(_), Stage::Sample) => Stage::Sample,
            (Progress::Passed(done), Stage::Hunt { .. }) => Stage::Hunt { done },
            (Progress::Passed(done), _) if done < suite_end => Stage::Suite { done, of: suite_end },
            (Progress::Passed(done), _) => Stage::Search { done },
            (Progress::Measuring, _) => Stage::Timing,
            (Progress::Shrinking(bytes), _) => Stage::Shrinking { bytes },
            _ => Stage::Diagnosing,
        };
    };
    let host = &mut PageHost::new::<P>(settings, Arc::clone(&mailbox));

    let sample = [recipes::<P>()[0].make()];
    let Ok(examined) = Exam::default().run::<P, _>(host, &sample, &progress).await;
    if examined.failure.is_some() {
        return Report::new::<P>(host, 1, examined.failure);
    }

    // Either search has the sample too, and counts it.
    host.forget_runs();
    match settings.goal {
        Goal::Failure => {
            lock(&mailbox).stage = Stage::Suite { done: 0, of: suite_end };
            find_failure::<P>(host, &progress).await
        }
        Goal::Slowest => {
            lock(&mailbox).stage = Stage::Hunt { done: 0 };
            find_slowest::<P>(host, &progress).await
        }
    }
}

type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

async fn find_failure<P: Problem>(host: &mut PageHost, progress: OnProgress<'_>) -> Report {
    let mut search = Search::new(host.settings.seed.into());
    search.duration = host.settings.duration();
    search.after_suite = search.duration / 2;
    let Ok(searched) = search.run::<P, _>(host, progress).await;
    Report::new::<P>(host, searched.runs, searched.failure).with_longest_run(host, searched.slowest)
}

async fn find_slowest<P: Problem>(host: &mut PageHost, progress: OnProgress<'_>) -> Report {
    let duration = host.settings.duration();
    let mut hunt = Hunt::<P>::new(host.settings.seed.into(), Measure::Time);
    let Ok(hunted) = hunt.run(host, duration, progress).await;
    match hunted {
        Hunted::Slowest(found) => {
            Report::new::<P>(host, found.runs, None).with_slowest(host, &found)
        }
        Hunted::Failed { runs, failure } => Report::new::<P>(host, runs, Some(*failure)),
        Hunted::NoCount => unreachable!("the measure is time"),
    }
}
