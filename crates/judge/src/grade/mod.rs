//! Grading many programs on one suite.
//!
//! All cores build the programs, and then run every program on every test. A time-out there proves
//! nothing, as runs share caches and cores. So a program's time-outs are run again once the machine
//! is quiet, until it is plain that the program is slow.

mod credit;
mod practice;
mod scheme;
mod workers;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use gridwright_check::Problem;
use gridwright_check::host::rules::{PYPY, PYTHON};
use gridwright_check::host::{Exam, Phrase};
use gridwright_gen::Test;
use practice::Practice;
pub use scheme::{Attempt, Group, Mark, Scheme};
use workers::Workers;

use crate::{
    Error, Failure, Language, Limits, Program, Run, Runner, Settings, Source, Verdict, pool,
};

/// The sample and the two smallest tests. A program that times out on all of them gets no others.
const OPENING_TESTS: usize = 3;
/// Once a program has timed out this often with no run beside it, its other time-outs stand.
const MAX_CONFIRMED_TIME_OUTS: usize = 2;
/// What a compiler, or a program in a language with a large bonus, may take.
const JOB_MEGABYTES: u64 = 1500;

/// How to grade. Start from the default.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Grading<'a> {
    /// For every program.
    pub settings: Settings<'a>,
    /// Whether Python is run with PyPy.
    pub pypy: bool,
    /// How many builds or runs at once. By default, one for each core, as far as memory allows.
    pub jobs: Option<NonZeroUsize>,
    /// Whether to go on with a program that times out on the sample and the smallest tests.
    pub keep_going: bool,
    /// Whether to find, shrink and explain a failure of each program that has any.
    pub explain: bool,
}

/// What grading is doing. The stages come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Programs are being built.
    Building,
    /// The first tests are being run, to find the programs that never end.
    Opening,
    /// The other tests are being run side by side.
    Running,
    /// One program at a time has its time-outs run again, and a failure explained.
    Concluding,
}

/// Told of a stage, of how many of its steps are done, and of how many there are.
type OnProgress<'a> = &'a (dyn Fn(Stage, usize, usize) + Sync);

/// What one program came to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Grade {
    /// That of the first test that it failed.
    pub verdict: Verdict,
    /// One for each of [`Group::ALL`].
    pub marks: Vec<Mark>,
    /// One for each test of the scheme, or only for the first few if it timed out on all of those.
    pub attempts: Vec<Attempt>,
    /// The name of its language.
    pub language: &'static str,
    /// What each run could use, if it compiled.
    pub limits: Option<Limits>,
    /// Its [`Program::notes`].
    pub notes: Vec<Phrase<String>>,
    /// Why it did not compile.
    pub compiler_message: Option<Phrase<String>>,
    /// A failure on an input that is no secret, if that was asked for and one was found.
    pub failure: Option<Failure>,
}

/// A program that was built, and what is known of it so far.
struct Candidate<'a> {
    program: Program<'a>,
    /// One for each test. It stays empty if the test was left, or could not be run.
    attempts: Vec<OnceLock<Attempt>>,
    /// Whether it timed out on all the opening tests.
    never_ends: AtomicBool,
}

/// One call of [`Grading::run`], with the steps that depend on the problem.
struct Session<'a, 'b> {
    grading: Grading<'a>,
    scheme: &'b Scheme,
    workers: Workers<'b>,
    build: &'b (dyn Fn(&Source, Settings<'a>) -> Result<Program<'a>, Error> + Sync),
    /// Runs a test, and if the program fails it, shrinks and explains that.
    examine: fn(&Program<'_>, &Test) -> Option<Failure>,
    /// `None` if failures are not to be explained.
    practice: Option<Practice<'b>>,
}

impl Grade {
    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.marks.iter().map(|mark| mark.points).sum()
    }

    /// The number of the first test that it failed, counted from 0.
    pub fn first_failed(&self) -> Option<usize> {
        self.attempts.iter().position(|attempt| !attempt.passed())
    }

    /// Has messages name files as their author knows them, without the folder of `source`.
    fn without_folder(mut self, source: &Source) -> Self {
        let Source::Files { folder, .. } = source else { return self };
        let prefix = folder.join("").display().to_string();
        let errors = self.failure.as_mut().map(|failure| &mut failure.run.errors);
        let messages = self.compiler_message.iter_mut().flat_map(|it| [&mut it.en, &mut it.ko]);
        for text in messages.chain(errors) {
            *text = text.replace(&prefix, "");
        }
        self
    }
}

impl<'a> Grading<'a> {
    /// For each of `sources`, its grade or why it has none. `scheme` must be one of `P`. `progress`
    /// is told of a stage, of how many of its steps are done, and of how many there are.
    ///
    /// # Errors
    ///
    /// Only if `stop` is set.
    pub fn run<P: Problem>(
        self,
        scheme: &Scheme,
        sources: &[Source],
        stop: &'a AtomicBool,
        progress: OnProgress<'_>,
    ) -> Result<Vec<Result<Grade, Error>>, Error> {
        let megabytes = JOB_MEGABYTES.max(self.settings.megabytes.unwrap_or(0));
        let session = Session {
            grading: self,
            scheme,
            workers: Workers { count: pool::jobs(self.jobs, megabytes), stop, progress },
            build: &|source, settings| Program::build::<P>(source, settings, stop),
            // The grade stands even if it cannot be explained.
            examine: |program, test| {
                let tests = std::slice::from_ref(test);
                program.run_tests::<P>(Exam::default(), tests, &|_| ()).ok()?.failure
            },
            practice: self.explain.then(|| Practice::new::<P>(scheme)),
        };
        session.grade(sources)
    }
}

impl<'a> Session<'a, '_> {
    fn grade(&self, sources: &[Source]) -> Result<Vec<Result<Grade, Error>>, Error> {
        let built = self.build_all(sources)?;
        let mut candidates = Vec::from_iter(built.iter().flatten());

        // The last opening test is run alone, so it also confirms the time-outs before it.
        let last_opening = OPENING_TESTS - 1;
        self.run_side_by_side(Stage::Opening, &candidates, 0..last_opening)?;
        if !self.grading.keep_going {
            candidates.retain(|candidate| !self.never_ends(candidate, last_opening));
        }
        let rest = last_opening..self.scheme.tests().len();
        self.run_side_by_side(Stage::Running, &candidates, rest)?;

        let mut grades = Vec::new();
        for (done, (source, built)) in sources.iter().zip(built).enumerate() {
            (self.workers.progress)(Stage::Concluding, done, sources.len());
            let grade = match built {
                Ok(candidate) => self.conclude(&candidate),
                Err(Error::Compile(message)) => Ok(self.not_compiled(source, message)),
                Err(error) => Err(error),
            };
            grades.push(grade.map(|grade| grade.without_folder(source)));
            self.workers.check_not_stopped()?;
        }
        Ok(grades)
    }

    fn build_all(&self, sources: &[Source]) -> Result<Vec<Result<Candidate<'a>, Error>>, Error> {
        let build = |source: &Source| {
            let settings = Settings { language: self.language(source), ..self.grading.settings };
            Ok(Candidate {
                program: (self.build)(source, settings)?,
                attempts: self.scheme.tests().map(|_| OnceLock::new()).collect(),
                never_ends: AtomicBool::new(false),
            })
        };
        let slots = Vec::from_iter(sources.iter().map(|_| OnceLock::new()));
        self.workers.share(Stage::Building, sources.len(), &|jobs| {
            for number in jobs {
                slots[number].get_or_init(|| build(&sources[number]));
            }
        })?;
        Ok(slots.into_iter().filter_map(OnceLock::into_inner).collect())
    }

    fn language(&self, source: &Source) -> Option<&'static Language> {
        let language = Language::of(&source.entry()?)?;
        Some(if self.grading.pypy && language.id == PYTHON.id { &PYPY } else { language })
    }

    /// Runs each of `candidates` on the tests with these `numbers`. The workers go through the
    /// programs together, so each starts only one warden for a program, and none is left idle.
    fn run_side_by_side(
        &self,
        stage: Stage,
        candidates: &[&Candidate<'_>],
        numbers: Range<usize>,
    ) -> Result<(), Error> {
        self.workers.share(stage, candidates.len() * numbers.len(), &|jobs| {
            let mut runner_of: Option<(usize, Runner<'_>)> = None;
            for job in jobs {
                let index = job / numbers.len();
                let number = numbers.start + job % numbers.len();
                let Candidate { program, attempts, .. } = candidates[index];
                if attempts[number].get().is_some() {
                    continue;
                }
                runner_of.take_if(|(last, _)| *last != index);
                let (_, runner) = runner_of.get_or_insert_with(|| (index, Runner::idle(program)));

                let test = self.scheme.test(number);
                let limits = program.limits();
                if let Ok(outcome) = runner.run(&test.input, &test.answers, limits, &|| false) {
                    let run = Run::new(outcome, limits, &test.answers);
                    attempts[number].get_or_init(|| Attempt::new(&run, test, limits));
                }
            }
        })
    }

    /// Whether `candidate` timed out on each test before `last`, and does so on `last` when alone.
    fn never_ends(&self, candidate: &Candidate<'_>, last: usize) -> bool {
        let Candidate { program, attempts, never_ends } = candidate;
        if !attempts[..last].iter().all(|attempt| attempt.get().is_some_and(Attempt::timed_out)) {
            return false;
        }
        let Ok(attempt) = self.run_alone(&mut Runner::idle(program), program, last) else {
            return false;
        };
        attempts[last].get_or_init(|| attempt);
        never_ends.store(attempt.timed_out(), Ordering::Relaxed);
        attempt.timed_out()
    }

    fn run_alone(
        &self,
        runner: &mut Runner<'_>,
        program: &Program<'_>,
        number: usize,
    ) -> Result<Attempt, Error> {
        let test = self.scheme.test(number);
        Ok(Attempt::new(&runner.judge(&test.input, &test.answers)?, test, program.limits()))
    }

    fn conclude(&self, candidate: &Candidate<'_>) -> Result<Grade, Error> {
        let program = &candidate.program;
        let mut failure = None;
        let attempts = if candidate.never_ends.load(Ordering::Relaxed) {
            candidate.attempts.iter().filter_map(OnceLock::get).copied().collect()
        } else {
            let attempts = self.confirmed_attempts(candidate)?;
            if let Some(practice) = &self.practice {
                failure = practice.find_failure(&attempts, &|test| (self.examine)(program, test));
            }
            attempts
        };

        let first_failed = attempts.iter().find(|attempt| !attempt.passed());
        Ok(Grade {
            verdict: first_failed.map_or(Verdict::Accepted, |attempt| attempt.verdict),
            marks: self.scheme.marks(&attempts),
            attempts,
            language: program.language(),
            limits: Some(program.limits()),
            notes: program.notes().to_vec(),
            compiler_message: None,
            failure,
        })
    }

    /// An attempt for every test. Runs that are missing are made alone, and so are the time-outs,
    /// from the smallest input, as that is the likeliest to pass.
    fn confirmed_attempts(&self, candidate: &Candidate<'_>) -> Result<Vec<Attempt>, Error> {
        let mut runner = Runner::idle(&candidate.program);
        let mut confirmed = 0;
        let mut attempts = Vec::new();
        for (number, first) in candidate.attempts.iter().enumerate() {
            let stands = |it: &&Attempt| !it.timed_out() || confirmed >= MAX_CONFIRMED_TIME_OUTS;
            if let Some(&attempt) = first.get().filter(stands) {
                attempts.push(attempt);
                continue;
            }
            let attempt = self.run_alone(&mut runner, &candidate.program, number)?;
            confirmed += usize::from(attempt.timed_out());
            attempts.push(attempt);
        }
        Ok(attempts)
    }

    fn not_compiled(&self, source: &Source, message: Phrase<String>) -> Grade {
        Grade {
            verdict: Verdict::CompileError,
            marks: self.scheme.marks(&[]),
            attempts: Vec::new(),
            language: self.language(source).map_or("", |language| language.name),
            limits: None,
            notes: Vec::new(),
            compiler_message: Some(message),
            failure: None,
        }
    }
}
