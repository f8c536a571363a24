//! `solve` and `validate`.

use std::path::Path;

use anyhow::Result;
use gridwright_parse::{Format, Reader, write_answers};
use gridwright_show::text::escaped;

use crate::args::Files;
use crate::input::{self, Malformed};
use crate::status::Status;
use crate::{errors, terminal};

pub(crate) fn solve<P: Format>(args: &Files) -> Result<Status> {
    each_file::<P>(args, Reader::lenient(), Status::NotDone, |_, cases| write_answers(cases))
}

pub(crate) fn validate<P: Format>(args: &Files) -> Result<Status> {
    each_file::<P>(args, Reader::strict(), Status::CheckFailed, |path, _| {
        format!("{}: legal\n", escaped(&input::name(path)))
    })
}

/// A bad file is reported, and the others are still done. The worst status counts.
fn each_file<P: Format>(
    args: &Files,
    reader: Reader,
    if_malformed: Status,
    result: impl Fn(&Path, &[P]) -> String,
) -> Result<Status> {
    let mut status = Status::Done;
    for path in &args.files {
        match input::load::<P>(path, reader, &args.safety) {
            Ok(cases) => {
                terminal::print_plain(result(path, &cases).as_bytes())?;
            }
            Err(error) => {
                errors::print(&error);
                status = status.max(if error.is::<Malformed>() {
                    if_malformed
                } else {
                    Status::NotDone
                });
            }
        }
    }
    Ok(status)
}
