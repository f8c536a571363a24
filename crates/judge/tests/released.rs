//! Each public item that this crate had in version 0.1.0. This file never changes.
//!
//! It has its own `main`, as a program that uses the crate must be able to act as the warden.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use gridwright_core::Laser;
use gridwright_gen::{Generate, Test};
use gridwright_judge::{
    Error, Failure, Limits, Program, Progress, Run, Runner, Source, Stress, Verdict, WARDEN_FLAG,
    warden,
};

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == WARDEN_FLAG) {
        return warden();
    }
    // Test runners ask for a list of tests first.
    if std::env::args().any(|word| word == "--list") {
        return ExitCode::SUCCESS;
    }
    types_keep_their_traits();
    if cfg!(target_os = "linux") {
        a_program_is_judged();
        a_program_is_stressed::<Laser>();
    }
    ExitCode::SUCCESS
}

fn types_keep_their_traits() {
    fn is_shared<T: std::fmt::Debug + Send + Sync>() {}
    fn is_cloned<T: Clone + std::fmt::Debug + Send + Sync>() {}
    fn is_copied<T: Copy + std::fmt::Debug + Send + Sync>() {}
    fn is_compared<T: Copy + Eq>() {}
    is_shared::<(Error, Program<'_>, Runner<'_>)>();
    is_cloned::<(Source, Run, Failure)>();
    is_copied::<(Limits, Verdict, Progress, Stress)>();
    is_compared::<(Limits, Verdict)>();

    use Verdict::*;
    let all = [Accepted, WrongAnswer, TimeLimit, MemoryLimit, RuntimeError, OutputLimit];
    assert_eq!(all.map(|verdict| verdict.to_string()), ["AC", "WA", "TLE", "MLE", "RE", "OLE"]);
    assert_eq!(
        (CompileError.to_string().as_str(), CompileError.meaning()),
        ("CE", "compile error")
    );

    let errors: [Error; 6] = [
        Error::Compile(String::new()),
        Error::MissingTool { tool: "g++", language: "C++" },
        Error::Program { path: PathBuf::new(), reason: String::new() },
        Error::Stopped,
        Error::Unsupported,
        std::io::Error::other("why").into(),
    ];
    assert!(matches!(errors[5], Error::System(_)));
    assert!(errors.iter().all(|error| !(error as &dyn std::error::Error).to_string().is_empty()));
}

fn prints_nine() -> Source {
    Source::Command(vec!["echo".into(), "9".into()])
}

fn a_program_is_judged() {
    let stop = AtomicBool::new(false);
    let missing = Program::build::<Laser>(&Source::File("missing.c".into()), None, None, &stop);
    assert!(matches!(missing, Err(Error::Program { .. })));

    let given = Duration::from_secs(9);
    let program = Program::build::<Laser>(&prints_nine(), Some(given), Some(99), &stop).unwrap();
    let Limits { time, megabytes, .. } = program.limits();
    let language: &'static str = program.language();
    assert_eq!((time, megabytes, language), (given, 99_u64, "a command"));

    let mut runner = Runner::new(&program).unwrap();
    let Run { verdict, time, memory_kib, output, errors, ending, .. } =
        runner.judge("2 1\nCC\n", "0\n").unwrap();
    let texts: (String, String, Option<String>) = (output, errors, ending);
    assert_eq!((verdict, texts), (Verdict::WrongAnswer, ("9\n".into(), String::new(), None)));
    assert!(time < given && memory_kib > 0_u64);
    stop.store(true, Ordering::SeqCst);
    assert!(matches!(runner.judge("", ""), Err(Error::Stopped)));
}

/// `Generate` is all that a caller has to know of the problem.
fn a_program_is_stressed<P: Generate>() {
    let stop = AtomicBool::new(false);
    let program = Program::build::<P>(&prints_nine(), None, None, &stop).unwrap();
    let mut stress = Stress::new(7);
    assert_eq!((stress.seed, stress.whole_suite), (7_u64, true));
    stress.duration = Duration::from_secs(1);
    stress.jobs = NonZeroUsize::new(2);

    let reports = AtomicU64::new(0);
    let progress = |progress: Progress| {
        if let Progress::Passed(1_u64..) | Progress::Shrinking(1_usize..) | Progress::Diagnosing =
            progress
        {
            reports.fetch_add(1, Ordering::SeqCst);
        }
    };
    let (runs, failure): (u64, Option<Failure>) = stress.run::<P>(&program, &progress).unwrap();
    let Failure { test, run, first_bytes, other_run, likely_cause, .. } = failure.unwrap();
    let (test, run, other_run): (Test, Run, Option<Run>) = (test, run, other_run);
    let _: Option<&'static str> = likely_cause;
    assert_eq!((runs, run.output.as_str(), other_run.is_none()), (1, "9\n", true));
    assert!(test.input.len() <= first_bytes && reports.into_inner() > 0);
}
