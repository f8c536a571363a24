//! The user's own tests: `NAME.in` files, with their answers where they have any.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridwright_check::host::{OWN_FAMILY, same_words};
use gridwright_gen::{Generate, Test};
use gridwright_parse::Reader;
use walkdir::WalkDir;

use crate::args::Safety;
use crate::files::is_draft;
use crate::{errors, input, terminal};

/// The tests below the folder `root`, or the one that it is.
pub(crate) fn load<P: Generate>(root: &Path, safety: &Safety) -> Result<Vec<Test>> {
    if let Some(folder) = root.parent().filter(|_| root.is_file()) {
        return Ok(vec![load_one::<P>(folder, root, safety)?]);
    }
    let paths = find_inputs(root)?;
    ensure!(!paths.is_empty(), "there are no .in files in {}", root.display());
    paths.iter().map(|path| load_one::<P>(root, path, safety)).collect()
}

fn find_inputs(root: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(root).into_iter().filter_entry(|it| !is_draft(it.file_name())) {
        let entry = entry.map_err(|error| errors::unreadable_folder(&error, root))?;
        if !entry.file_type().is_dir() && entry.path().extension().is_some_and(|it| it == "in") {
            paths.push(entry.into_path());
        }
    }

    // Shorter names first among those that start alike, so that 2.in comes before 10.in.
    paths.sort_by_cached_key(|path| {
        let stem = path.with_extension("").to_string_lossy().into_owned();
        (stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), stem.len(), stem)
    });
    Ok(paths)
}

fn load_one<P: Generate>(root: &Path, path: &Path, safety: &Safety) -> Result<Test> {
    let bytes = input::bytes(path, safety)?;
    let cases = input::parse::<P>(path, &bytes, Reader::lenient(), safety)?;
    let mut test = Test::new(OWN_FAMILY, &cases)?;
    let name = path.strip_prefix(root).context("a test is outside its folder")?.with_extension("");
    test.name = name.to_string_lossy().into_owned();

    // A right program must not be blamed for how the file was saved.
    match Reader::strict().read::<P>(&bytes) {
        Ok(_) => test.input = String::from_utf8(bytes)?,
        Err(fault) => terminal::warn(format_args!(
            "{} is not legal judge input, so the program gets it in the judge's layout: {fault}",
            path.display()
        )),
    }

    let answer_files = ["ans", "out"].map(|extension| path.with_extension(extension));
    if let Some(file) = answer_files.iter().find(|file| file.exists()) {
        let given = answer_text(&input::bytes(file, safety)?);
        if !same_words(&given, &test.answers) {
            let file = file.display();
            terminal::warn(format_args!(
                "{file} is used, but it is not what `gridwright solve` gives"
            ));
        }
        test.answers = given;
    }
    Ok(test)
}

/// Undoes what Windows adds: a byte-order mark, UTF-16 and Ctrl-Z.
fn answer_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&gridwright_parse::decode(bytes)).trim_end().to_owned()
}
