//! `export`.

use anyhow::Result;

use crate::args::{Export, PackageFormat};
use crate::package::{self, Package};
use crate::status::Status;
use crate::{files, terminal};

pub(crate) fn run<P: Package>(args: &Export) -> Result<Status> {
    let out = &args.out;
    let entries = match args.format {
        PackageFormat::Kattis => package::kattis::<P>(args.seed, args.lang),
        PackageFormat::Numbered => package::numbered::<P>(args.seed),
    };
    files::write_all(out, &entries, args.force)?;
    files::warn_of_strays(out, &entries, "package");
    terminal::note(format_args!("Wrote {} files to {}", entries.len(), out.display()));

    let id = if files::is_zip(out) { out.file_stem() } else { out.file_name() };
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let is_valid_id = id.unwrap_or_default().as_encoded_bytes().iter().all(is_allowed);
    if args.format == PackageFormat::Kattis && !is_valid_id {
        terminal::warn(
            "the package's name becomes the problem's id, and Kattis allows only a-z and 0-9 in it",
        );
    }
    Ok(Status::Done)
}
