//! `grade`.

mod feedback;
mod roster;
mod sheet;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridwright_check::Problem;
use gridwright_judge::{
    Confinement, Error, Grade, Grading, Phrase, Scheme, Source, Stage, Verdict,
};
use gridwright_show::text::{counted, escaped};
use roster::{Roster, SourceFile, Submission, Work};
use sheet::SheetJson;

use crate::status::Status;
use crate::{args, errors, files, interrupt, suites, terminal};

/// How many of the files that are passed over get named.
const MAX_NAMED: usize = 10;

struct Graded<'a> {
    submission: &'a Submission,
    /// Or why it has no score.
    result: Result<Grade, Phrase<String>>,
}

pub(crate) fn run<P: Problem>(args: &args::Grade) -> Result<Status> {
    let outputs = Vec::from_iter([&args.csv, &args.out].into_iter().flatten());
    let confinement = confinement(args, &outputs)?;
    let roster = Roster::new(&args.programs, &outputs)?;
    check_destinations(args, &roster.submissions)?;
    let mut own_tests = suites::own::<P>(&args.suite)?;
    own_tests.iter_mut().for_each(|test| test.name.insert_str(0, "own-"));
    warn_of_passed_over(&roster.passed_over);

    let seed = suites::seed(&args.suite);
    let scheme = Scheme::new::<P>(seed, own_tests);
    let class = grade_all::<P>(args, confinement.as_ref(), &roster.submissions, &scheme)?;

    let mut status = class.iter().map(report).max().unwrap_or(Status::Done);
    let saved = [
        args.csv.as_ref().map(|path| save_csv(&class, &scheme, path, args.force)),
        args.out.as_ref().map(|out| save_feedback::<P>(&class, &scheme, out, args)),
    ];
    // The results are printed even if a file could not be written.
    for error in saved.into_iter().flatten().filter_map(Result::err) {
        errors::print(&error);
        status = Status::NotDone;
    }

    if args.json {
        terminal::print_json(&SheetJson::new(P::NAME, seed, &class, &scheme))?;
    } else {
        terminal::print(&sheet::table(&class))?;
    }
    Ok(status)
}

/// `None` if the programs are trusted.
fn confinement(args: &args::Grade, outputs: &[&PathBuf]) -> Result<Option<Confinement>> {
    if args.trust {
        return Ok(None);
    }
    let hidden = args.programs.iter().chain(&args.suite.tests).chain(outputs.iter().copied());
    let refusal = |error| {
        anyhow!("{error}; --trust grades them all the same, and each can then do whatever you can")
    };
    Confinement::new(&Vec::from_iter(hidden.cloned())).map(Some).map_err(refusal)
}

fn check_destinations(args: &args::Grade, submissions: &[Submission]) -> Result<()> {
    let handed_in = Vec::from_iter(args.programs.iter().flat_map(|path| path.canonicalize()));
    for path in [&args.csv, &args.out].into_iter().flatten().filter(|path| path.is_file()) {
        let is_handed_in = path.canonicalize().is_ok_and(|it| handed_in.contains(&it));
        ensure!(!is_handed_in, "cannot write {}: it is what is being graded", path.display());
    }
    if let Some(path) = &args.csv {
        files::check_free(path, args.force)?;
    }
    let Some(out) = &args.out else { return Ok(()) };
    ensure!(args.csv.as_ref() != Some(out), "--csv and --out cannot be the same");
    if files::is_zip(out) {
        return files::check_free(out, args.force);
    }

    let earlier = feedback::earlier(out).files;
    ensure!(
        earlier.is_empty() || args.force,
        "cannot write {}: it has earlier feedback; --force replaces all of that",
        out.display()
    );
    for Submission { stem, .. } in submissions {
        for extension in feedback::EXTENSIONS {
            let path = out.join(format!("{stem}.{extension}"));
            ensure!(
                !path.is_file() || earlier.contains(&path),
                "cannot write {}: it is not feedback, so even --force leaves it; choose another folder",
                path.display()
            );
            files::check_free(&path, args.force)?;
        }
    }
    Ok(())
}

fn warn_of_passed_over(names: &[String]) {
    if !names.is_empty() {
        let some = names[..names.len().min(MAX_NAMED)].join(", ");
        let more = if names.len() > MAX_NAMED { ", …" } else { "" };
        let files = counted(names.len(), "file");
        terminal::warn(format_args!("passed over {files} that no program uses: {some}{more}"));
    }
}

fn grade_all<'a, P: Problem>(
    args: &args::Grade,
    confinement: Option<&Confinement>,
    submissions: &'a [Submission],
    scheme: &Scheme,
) -> Result<Vec<Graded<'a>>> {
    let mut grading = Grading::default();
    grading.settings.time = args.limits.time_limit;
    grading.settings.megabytes = args.limits.memory_limit;
    grading.settings.confinement = confinement;
    grading.pypy = args.pypy;
    grading.jobs = args.jobs;
    grading.keep_going = args.keep_going;
    grading.explain = args.out.is_some();

    let stop = interrupt::defer();
    let copies = tempfile::Builder::new().prefix("gridwright-class-").tempdir();
    let copies = copies.context("cannot make a temporary folder")?;
    let mut names = Vec::new();
    let mut sources = Vec::new();
    let mut refusals = Vec::new();
    for (number, submission) in submissions.iter().enumerate() {
        let source = source(&submission.work, copies.path().join(number.to_string()));
        names.extend(source.is_ok().then_some(&submission.name));
        refusals.push(source.map(|source| sources.push(source)).err());
    }

    let bar = terminal::progress(0);
    let progress = |stage: Stage, done: usize, count: usize| {
        bar.set_length(count as u64);
        bar.set_position(done as u64);
        bar.set_message(match stage {
            Stage::Building => format!("1/4: built {done} of {count} programs"),
            Stage::Opening => "2/4: looking for programs that never end".into(),
            Stage::Running => format!("3/4: made {done} of {count} runs"),
            Stage::Concluding => {
                format!("4/4: looking at the failures of {}", escaped(names[done]))
            }
        });
    };
    let mut grades = grading.run::<P>(scheme, &sources, stop, &progress)?.into_iter();
    let graded = |(submission, refusal): (_, Option<Phrase<String>>)| {
        let result = match refusal {
            Some(reason) => Err(reason),
            None => grades.next().expect("each source is graded").map_err(why_not_graded),
        };
        Graded { submission, result }
    };
    Ok(submissions.iter().zip(refusals).map(graded).collect())
}

/// `work` as the judge takes it, with any files in the new `folder`. Or why it cannot be graded.
fn source(work: &Work, folder: PathBuf) -> Result<Source, Phrase<String>> {
    let files = match work {
        Work::Sources(files) => files,
        Work::Executable(path) => return Ok(Source::File(path.clone())),
        Work::Missing(reason) => return Err(reason.clone()),
    };
    for SourceFile { path, bytes } in files {
        let copy = folder.join(path);
        fs::create_dir_all(copy.parent().unwrap_or(&folder))
            .and_then(|()| fs::write(&copy, bytes))
            .map_err(|error| Phrase {
                en: format!("cannot copy {path} to the temporary folder: {error}"),
                ko: format!("{path} 파일을 임시 폴더에 복사할 수 없습니다"),
            })?;
    }
    let mut paths = files.iter().map(|file| PathBuf::from(&file.path));
    let entry = paths.next().expect("a program has a main file");
    Ok(Source::Files { folder, entry, others: paths.collect() })
}

/// The system's own messages are in English, so the Korean leaves them out. The teacher, who has to
/// act on them, gets the English on the terminal.
fn why_not_graded(error: Error) -> Phrase<String> {
    let ko = match &error {
        Error::MissingTool { tool, language } => {
            format!("{language} 채점에 필요한 `{tool}` 명령이 채점한 컴퓨터에 없습니다")
        }
        Error::Program { path, .. } => {
            format!("{} 파일을 프로그램으로 실행할 수 없습니다", path.display())
        }
        _ => "채점한 컴퓨터에서 프로그램을 실행하지 못했습니다".into(),
    };
    Phrase { en: error.to_string(), ko }
}

/// Says what the table cannot.
fn report(Graded { submission, result }: &Graded<'_>) -> Status {
    let name = &submission.name;
    let grade = match result {
        Ok(grade) => grade,
        Err(reason) => {
            errors::print(&anyhow!("{name} is not graded: {}", reason.en));
            return Status::NotDone;
        }
    };

    let left = sheet::not_run(grade);
    if left > 0 && grade.verdict != Verdict::CompileError {
        let left = counted(left, "test");
        terminal::warn(format_args!(
            "{name}: {left} not run, after time-outs on the sample and the smallest tests; --keep-going runs them all"
        ));
    }
    // A note may say that this machine has less stack than the judge.
    if grade.verdict == Verdict::RuntimeError {
        grade.notes.iter().for_each(|note| terminal::warn(format_args!("{name}: {}", note.en)));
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
    args: &args::Grade,
) -> Result<()> {
    let entries = class.iter().flat_map(|graded| feedback::entries::<P>(graded, scheme, args.lang));
    files::replace_all(out, &Vec::from_iter(entries), feedback::earlier(out), args.force)?;
    let programs = counted(class.len(), "program");
    terminal::note(format_args!("Wrote feedback on {programs} to {}", out.display()));
    Ok(())
}
