//! `grade`.

mod feedback;
mod roster;
mod sheet;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use gridwright_check::Problem;
use gridwright_judge::{Error, Grade, Grading, Scheme, Stage, Verdict};
use gridwright_show::text::{counted, escaped};
use roster::{Roster, Submission};
use sheet::SheetJson;

use crate::status::Status;
use crate::{args, errors, files, interrupt, terminal};

struct Graded<'a> {
    submission: &'a Submission,
    /// An error is no fault of the program, so it has no score.
    result: Result<Grade, Error>,
}

pub(crate) fn run<P: Problem>(args: &args::Grade) -> Result<Status> {
    let roster = Roster::new(args)?;
    check_destinations(args, &roster.submissions)?;
    let scheme = Scheme::new::<P>(args.seed);
    let class = grade_all::<P>(args, &roster.submissions, &scheme)?;

    let mut status = class.iter().map(report).max().unwrap_or(Status::Done);
    let saved = [
        args.csv.as_ref().map(|path| save_csv(&class, &scheme, path, args.force)),
        args.out.as_ref().map(|out| save_feedback::<P>(&class, &scheme, out, args.force)),
    ];
    // The results are printed even if a file could not be written.
    for error in saved.into_iter().flatten().filter_map(Result::err) {
        errors::print(&error);
        status = Status::NotDone;
    }

    if args.json {
        terminal::print_json(&SheetJson::new(P::NAME, args.seed, &class, &scheme))?;
    } else {
        terminal::print(&sheet::table(&class))?;
    }
    Ok(if roster.is_incomplete { Status::NotDone } else { status })
}

fn check_destinations(args: &args::Grade, submissions: &[Submission]) -> Result<()> {
    if let Some(path) = &args.csv {
        files::check_free(path, args.force)?;
    }
    let Some(out) = &args.out else { return Ok(()) };
    ensure!(args.csv.as_ref() != Some(out), "--csv and --out cannot be the same");
    if files::is_zip(out) {
        return files::check_free(out, args.force);
    }
    for Submission { stem, .. } in submissions {
        for extension in feedback::EXTENSIONS {
            files::check_free(&out.join(format!("{stem}.{extension}")), args.force)?;
        }
    }
    Ok(())
}

fn grade_all<'a, P: Problem>(
    args: &args::Grade,
    submissions: &'a [Submission],
    scheme: &Scheme,
) -> Result<Vec<Graded<'a>>> {
    let mut grading = Grading::default();
    grading.settings.time = args.limits.time_limit;
    grading.settings.megabytes = args.limits.memory_limit;
    grading.pypy = args.pypy;
    grading.jobs = args.jobs;
    grading.keep_going = args.keep_going;
    grading.explain = args.out.is_some();

    let bar = terminal::progress(0);
    let progress = |stage: Stage, done: usize, count: usize| {
        bar.set_length(count as u64);
        bar.set_position(done as u64);
        bar.set_message(match stage {
            Stage::Building => format!("1/3: built {done} of {count} programs"),
            Stage::Running => format!("2/3: made {done} of {count} runs"),
            Stage::Concluding => {
                format!("3/3: looking at the failures of {}", escaped(&submissions[done].name))
            }
            _ => String::new(),
        });
    };
    let paths = Vec::from_iter(submissions.iter().map(|submission| submission.path.clone()));
    let results = grading.run::<P>(scheme, &paths, interrupt::defer(), &progress)?;
    let graded = |(submission, result)| Graded { submission, result };
    Ok(submissions.iter().zip(results).map(graded).collect())
}

/// Says what the table cannot.
fn report(Graded { submission, result }: &Graded<'_>) -> Status {
    let name = &submission.name;
    let grade = match result {
        Ok(grade) => grade,
        Err(error) => {
            errors::print(&anyhow!("{name} is not graded: {error}"));
            return Status::NotDone;
        }
    };

    let left = sheet::not_run(grade);
    if left > 0 && grade.verdict != Verdict::CompileError {
        let left = counted(left, "test");
        terminal::warn(format_args!(
            "{name}: {left} not run, after time-outs; --keep-going runs them all"
        ));
    }
    // A note may say that this machine has less stack than the judge.
    if grade.verdict == Verdict::RuntimeError {
        grade.notes.iter().for_each(|note| terminal::warn(format_args!("{name}: {note}")));
    }
    if grade.attempts.iter().any(|attempt| attempt.is_near) {
        terminal::warn(format_args!("{name}: near the time limit, so another run may score less"));
    }
    if grade.verdict == Verdict::Accepted { Status::Done } else { Status::CheckFailed }
}

fn save_csv(class: &[Graded<'_>], scheme: &Scheme, path: &Path, force: bool) -> Result<()> {
    files::write(path, &sheet::csv(class, scheme)?, force)?;
    terminal::note(format_args!("Wrote {}", path.display()));
    Ok(())
}

fn save_feedback<P: Problem>(
    class: &[Graded<'_>],
    scheme: &Scheme,
    out: &Path,
    force: bool,
) -> Result<()> {
    let entries = class.iter().flat_map(|graded| feedback::entries::<P>(graded, scheme));
    files::write_all(out, &Vec::from_iter(entries), force)?;
    let programs = counted(class.len(), "program");
    terminal::note(format_args!("Wrote feedback on {programs} to {}", out.display()));
    Ok(())
}
