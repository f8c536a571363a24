//! What the address and undefined-behaviour sanitizers find in a program in C or C++.

use std::sync::LazyLock;
use std::time::Duration;

use gridwright_check::Problem;
use gridwright_check::host::{Cause, Phrase};
use gridwright_gen::{Recipe, Test, recipes};
use gridwright_parse::Format;
use gridwright_show::text::escaped;
use regex_lite::Regex;

use super::optional::unless_broken;
use crate::{Error, Failure, Program, Run, Runner, Settings, Verdict};

/// The first thing that a sanitizer, or a check in the C++ library, objects to.
static OBJECTION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"runtime error: ([^\n]{1,120})|Assertion '([^\n]{1,80})' failed|AddressSanitizer: ([A-Za-z-]+)";
    Regex::new(pattern).expect("the pattern is valid")
});

const OUT_OF_BOUNDS: [&str; 5] =
    ["out of bounds", "buffer-overflow", "buffer-underflow", "insufficient space", "size()"];

/// A file of one full-size case is shorter than this. More cases would take long and show no more.
const MAX_INPUT_BYTES: usize = 300_000;
/// The rest of the suite is left when the sanitized runs have taken this long.
const SUITE_TIME: Duration = Duration::from_secs(3);
/// On how many other inputs that fail, and that pass, an objection is tested as the failure's cause.
const FAILING_INPUTS: usize = 3;
const PASSING_INPUTS: usize = 12;

/// What stopped a sanitized run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Objection {
    /// The sanitizer's words, escaped.
    pub message: Phrase<String>,
    /// The file and the line, as in `main.cpp:12`, escaped.
    pub place: Option<String>,
    /// The input of that run.
    pub test: Test,
}

/// Runs a sanitized build on the suite, up to the first objection.
pub(crate) fn try_suite<P: Problem>(program: &Program<'_>) -> Result<Option<Objection>, Error> {
    let Some(sanitized) = build::<P>(program)? else { return Ok(None) };
    first_objection(&sanitized, &mut recipes::<P>().iter().map(Recipe::make))
}

fn first_objection(
    sanitized: &Program<'_>,
    tests: &mut dyn Iterator<Item = Test>,
) -> Result<Option<Objection>, Error> {
    let mut runner = Runner::idle(sanitized);
    let mut spent = Duration::ZERO;
    for test in tests.filter(|test| test.input.len() <= MAX_INPUT_BYTES) {
        let Some(run) = unless_broken(runner.judge(&test.input, &test.answers))? else { break };
        let objection = Objection::of(sanitized, &test, &run);
        spent += run.time;
        if objection.is_some() || spent > SUITE_TIME {
            return Ok(objection);
        }
    }
    Ok(None)
}

/// Adds an objection on the input of `failure` to its evidence, or returns it if it may be harmless.
pub(super) fn try_failure<P: Format>(
    program: &Program<'_>,
    failure: &mut Failure,
) -> Result<Option<Objection>, Error> {
    if program.settings.sanitize {
        // The objection is the failure.
        if let Some(objection) = Objection::of(program, &failure.test, &failure.run) {
            objection.explain(failure);
        }
        return Ok(None);
    }
    let Some(sanitized) = build::<P>(program)? else { return Ok(None) };
    Ok(unless_broken(weigh(&sanitized, failure))?.flatten())
}

/// An objection explains a failure if it comes with the other failures too, and with no success.
fn weigh(sanitized: &Program<'_>, failure: &mut Failure) -> Result<Option<Objection>, Error> {
    let mut runner = Runner::idle(sanitized);
    let mut objection_to = |test: &Test| {
        runner.judge(&test.input, &test.answers).map(|run| Objection::of(sanitized, test, &run))
    };
    let Some(objection) = objection_to(&failure.test)? else { return Ok(None) };

    // The last to be tried are the most like the counterexample.
    let failing =
        Vec::from_iter(failure.others_with(failure.run.verdict).rev().take(FAILING_INPUTS));
    let passing = Vec::from_iter(failure.others_with(Verdict::Accepted).rev().take(PASSING_INPUTS));
    // A program that always fails offers no contrast, and then only a bad access points to memory.
    let is_bad_access = failure.run.ending.as_deref().is_some_and(is_memory_fault);
    if failing.is_empty() || (passing.is_empty() && !is_bad_access) {
        return Ok(Some(objection));
    }
    for test in failing {
        if objection_to(test)?.is_none() {
            return Ok(Some(objection));
        }
    }
    for test in passing {
        if objection_to(test)?.is_some_and(|other| other.place == objection.place) {
            return Ok(Some(objection));
        }
    }
    objection.explain(failure);
    Ok(None)
}

/// Whether the system ended a run for touching memory that it does not have.
fn is_memory_fault(ending: &str) -> bool {
    ["SIGSEGV", "SIGBUS", "access violation"].iter().any(|sign| ending.contains(sign))
}

/// The program built with the sanitizers, unless it has them or its compiler lacks them.
fn build<'a, P: Format>(program: &Program<'a>) -> Result<Option<Program<'a>>, Error> {
    if program.settings.sanitize || !program.language.has_sanitizers() {
        return Ok(None);
    }
    let settings = Settings { sanitize: true, time: None, megabytes: None, ..program.settings };
    unless_broken(Program::build::<P>(&program.source, settings, program.stop))
}

impl Objection {
    fn of(program: &Program<'_>, test: &Test, run: &Run) -> Option<Self> {
        let found = OBJECTION.captures(&run.errors)?;
        let words = found.iter().skip(1).flatten().next()?.as_str();
        // An address differs from run to run.
        let address = Regex::new("0x[0-9a-f]+").expect("the pattern is valid");
        let words = escaped(&address.replace_all(words, "…"));
        let message = if found.get(2).is_some() {
            Phrase {
                en: format!("`{words}` does not hold"),
                ko: format!("`{words}` 조건이 거짓입니다"),
            }
        } else {
            Phrase::verbatim(words)
        };
        Some(Self { message, place: place_in(program, &run.errors), test: test.clone() })
    }

    fn explain(self, failure: &mut Failure) {
        let Phrase { en, ko } = self.message;
        let place = self
            .place
            .map(|place| Phrase { en: format!(" at {place}"), ko: format!(" {place}에서") });
        let place = place.unwrap_or_default();
        failure.add_evidence(Phrase {
            en: format!("With the sanitizers, it stops{}: {en}.", place.en),
            ko: format!("새니타이저를 켜면{} 멈춥니다: {ko}.", place.ko),
        });

        let crashes_elsewhere = failure.others_with(Verdict::RuntimeError).next().is_some();
        if failure.run.verdict == Verdict::RuntimeError
            && crashes_elsewhere
            && failure.cause().is_none()
            && OUT_OF_BOUNDS.iter().any(|sign| en.contains(sign))
        {
            failure.blame(&Cause::OUT_OF_BOUNDS);
        }
    }
}

/// The first line of the program's source that `report` mentions.
fn place_in(program: &Program<'_>, report: &str) -> Option<String> {
    let path = program.source.entry()?;
    let name = path.file_name()?.to_string_lossy();
    let mention = Regex::new(&format!(r"{}:\d+", regex_lite::escape(&name))).ok()?;
    Some(escaped(mention.find(report)?.as_str()))
}
