//! `export`: a package in the "legacy" problem package format, which Kattis and DOMjudge read.

mod keys;
mod laser;
mod lights;
#[path = "../../../show/src/statement.rs"]
mod statement;

use std::io::{Cursor, Write};

use anyhow::Result;
use gridwright_gen::{Generate, suite};
use gridwright_parse::Format;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::args::Export;
use crate::{Status, files, terminal};

/// What a package needs beyond the problem's format and suite.
pub(crate) trait Package: Format {
    const TITLE: &'static str;
    /// The contest that the problem is from.
    const ORIGIN: &'static str;
    /// Judges tell problems apart by this, so it never changes.
    const UUID: &'static str;
    /// See [`statement`] for the markup.
    const STATEMENT: &'static str;
    /// C++ that follows `package/reader.cpp`.
    const VALIDATOR: &'static str;
    /// A right solution in C++.
    const SOLUTION: &'static str;
    const SPOILED: &'static [Spoiled];
}

/// A solution that fails, as edits to the right one.
pub(crate) struct Spoiled {
    /// The folder that declares its verdict, and its name.
    path: &'static str,
    /// Its opening comment.
    about: &'static str,
    /// Each piece of text occurs once, and is replaced.
    edits: &'static [(&'static str, &'static str)],
}

pub(crate) fn run<P: Generate + Package>(args: &Export) -> Result<Status> {
    let (package, out) = (package::<P>(), &args.out);
    let zipped = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    if zipped {
        files::write_all(&[(out.clone(), zip(&package)?)], args.force)?;
    } else {
        let all = Vec::from_iter(package.iter().map(|(path, text)| (out.join(path), text)));
        files::write_all(&all, args.force)?;
        if let [first, rest @ ..] = &files::strays(all.iter().map(|(path, _)| path.as_path()))[..] {
            terminal::warn(format_args!(
                "{} is not part of this package, but a judge may use it ({} in all)",
                first.display(),
                terminal::counted(1 + rest.len(), "such file"),
            ));
        }
    }
    terminal::note(format_args!("Wrote {} files to {}", package.len(), out.display()));

    let id = if zipped { out.file_stem() } else { out.file_name() }.unwrap_or_default();
    if !id.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        terminal::warn(
            "the package's name becomes the problem's id, and Kattis allows only a-z and 0-9 in it",
        );
    }
    Ok(Status::Done)
}

/// Each file's path and text, in a fixed order.
fn package<P: Generate + Package>() -> Vec<(String, String)> {
    let limits = P::LIMITS;
    let config = format!(
        "name: {}\nuuid: {}\nsource: {}\nlicense: permission\nrights_owner: The Gridwright contributors\nlimits:\n  memory: {}\n",
        P::TITLE,
        P::UUID,
        P::ORIGIN,
        limits.megabytes
    );
    let validator = [include_str!("../../package/reader.cpp"), P::VALIDATOR].join("\n");
    let mut files = vec![
        ("problem.yaml".into(), config),
        ("domjudge-problem.ini".into(), format!("timelimit = {}\n", limits.seconds)),
        ("problem.html".into(), statement::html::<P>()),
        ("problem_statement/problem.en.tex".into(), statement::tex::<P>()),
        ("input_validators/validate.cpp".into(), with_limits::<P>(&validator)),
        ("submissions/accepted/solution.cpp".into(), P::SOLUTION.into()),
    ];
    for spoiled in P::SPOILED {
        let code = P::SOLUTION.split_once("\n#include").map_or(P::SOLUTION, |(_, code)| code);
        let code = spoiled
            .edits
            .iter()
            .fold(code.to_owned(), |code, (old, new)| code.replacen(old, new, 1));
        files.push((
            format!("submissions/{}.cpp", spoiled.path),
            format!("// {}\n#include{code}", spoiled.about),
        ));
    }
    for test in suite::<P>() {
        let stem = if test.family == "sample" {
            "data/sample/1".into()
        } else {
            format!("data/secret/{}", test.name)
        };
        files.extend([(format!("{stem}.in"), test.input), (format!("{stem}.ans"), test.answers)]);
    }
    files
}

/// Fills in `@MIN_SIDE@` and the like, so that the limits are written once.
fn with_limits<P: Format>(text: &str) -> String {
    let limits = P::LIMITS;
    let ranges = [("CASES", limits.cases), ("SIDE", limits.side), ("SWITCHES", limits.switches)];
    ranges.iter().fold(text.to_owned(), |text, (name, range)| {
        text.replace(&format!("@MIN_{name}@"), &range.start().to_string())
            .replace(&format!("@MAX_{name}@"), &range.end().to_string())
    })
}

/// Nothing of the clock or the system goes in, so a release always gives the same bytes.
fn zip(package: &[(String, String)]) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in package {
        zip.start_file(path, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use gridwright_core::{Keys, Laser, Lights};

    use super::*;

    #[test]
    fn every_edit_finds_its_one_place() {
        for (solution, all) in [
            (Keys::SOLUTION, Keys::SPOILED),
            (Lights::SOLUTION, Lights::SPOILED),
            (Laser::SOLUTION, Laser::SPOILED),
        ] {
            for (old, _) in all.iter().flat_map(|spoiled| spoiled.edits) {
                assert_eq!(solution.matches(old).count(), 1, "{old}");
            }
        }
    }
}
