//! `export`.

use anyhow::Result;
use gridwright_show::text::counted;

use crate::args::Export;
use crate::package::{self, Package};
use crate::status::Status;
use crate::{files, terminal};

pub(crate) fn run<P: Package>(args: &Export) -> Result<Status> {
    let out = &args.out;
    let entries = package::entries::<P>();
    files::write_all(out, &entries, args.force)?;

    let strays = files::strays(out, &entries);
    if let Some(first) = strays.first() {
        terminal::warn(format_args!(
            "{} is not part of this package, but a judge may use it ({} in all)",
            first.display(),
            counted(strays.len(), "such file"),
        ));
    }
    terminal::note(format_args!("Wrote {} files to {}", entries.len(), out.display()));

    let id = if files::is_zip(out) { out.file_stem() } else { out.file_name() };
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if !id.unwrap_or_default().as_encoded_bytes().iter().all(is_allowed) {
        terminal::warn(
            "the package's name becomes the problem's id, and Kattis allows only a-z and 0-9 in it",
        );
    }
    Ok(Status::Done)
}
