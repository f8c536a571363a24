//! `solve` and `validate`. Both work case by case, and hold no more than one puzzle at a time.
//! With the input and its answers, a file of many cases takes less than twice its size in memory.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use gridwright_core::Scratch;
use gridwright_parse::{Format, Reader};
use gridwright_show::text::escaped;

use crate::args::{Files, Safety};
use crate::input::{self, Malformed};
use crate::status::Status;
use crate::terminal::Pipe;
use crate::{errors, terminal};

const ANSWERS_AT_ONCE: usize = 4096;

pub(crate) fn solve<P: Format>(args: &Files) -> Result<Status> {
    let mut scratch = Scratch::new();
    let mut status = Status::Done;
    for path in &args.files {
        // The answers wait for the end of the file, as a fault there can change them all.
        let solve = |case: P| case.solve_with(&mut scratch);
        match input::load(path, &args.safety, solve) {
            Ok(answers) => print_answers::<P>(&answers)?,
            Err(error) => status = status.max(report(&error, Status::NotDone)),
        }
    }
    Ok(status)
}

pub(crate) fn validate<P: Format>(args: &Files) -> Result<Status> {
    let mut status = Status::Done;
    for path in &args.files {
        match read_strictly::<P>(path, &args.safety) {
            Ok(()) => {
                let line = format!("{}: legal\n", escaped(&input::name(path)));
                terminal::print_plain(line.as_bytes())?;
            }
            Err(error) => status = status.max(report(&error, Status::CheckFailed)),
        }
    }
    Ok(status)
}

fn read_strictly<P: Format>(path: &Path, safety: &Safety) -> Result<()> {
    let bytes = input::bytes(path, safety)?;
    input::parse(&input::name(path), &bytes, Reader::strict(), safety, drop::<P>)?;
    Ok(())
}

fn print_answers<P: Format>(answers: &[P::Answer]) -> Result<()> {
    for batch in answers.chunks(ANSWERS_AT_ONCE) {
        let mut text = Vec::new();
        for &answer in batch {
            writeln!(text, "{}", P::printed(answer))?;
        }
        if terminal::print_plain(&text)? == Pipe::Closed {
            break;
        }
    }
    Ok(())
}

/// Prints the error of one file, so that the others can still be done, and returns its status.
fn report(error: &anyhow::Error, if_malformed: Status) -> Status {
    errors::print(error);
    if error.is::<Malformed>() { if_malformed } else { Status::NotDone }
}
