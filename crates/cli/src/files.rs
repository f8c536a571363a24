//! Writing files: whole or not at all, and never over different content without `--force`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail, ensure};
use gridwright_gen::Test;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::interrupt;

/// A file to be written in a folder or a zip.
pub(crate) struct Entry {
    /// Its path from there, with `/` between folders.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Entry {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// A test's input and its answers, as `STEM.in` and `STEM.ans`.
    pub(crate) fn pair(stem: &str, test: Test) -> [Self; 2] {
        [
            Self::new(format!("{stem}.in"), test.input),
            Self::new(format!("{stem}.ans"), test.answers),
        ]
    }
}

/// Whether `out` names a zip file, and not a folder.
pub(crate) fn is_zip(out: &Path) -> bool {
    !out.is_dir() && out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Writes `entries` in the folder or the zip file `out`. If any is in the way, it writes none.
pub(crate) fn write_all(out: &Path, entries: &[Entry], force: bool) -> Result<()> {
    if is_zip(out) {
        let mut zip = Zip::new();
        zip.add(entries)?;
        return zip.save(out, force);
    }
    check_all(out, entries, force)?;
    stop_if_interrupted()?;
    entries.iter().try_for_each(|entry| put(&out.join(&entry.name), entry.text.as_bytes(), force))
}

/// Fails if anything in `folder` is in the way of `entries`.
pub(crate) fn check_all(folder: &Path, entries: &[Entry], force: bool) -> Result<()> {
    for entry in entries {
        let path = folder.join(&entry.name);
        is_wanted(&path, entry.text.as_bytes(), force).with_context(|| cannot_write(&path))?;
    }
    Ok(())
}

/// Writes one file, with its folders.
pub(crate) fn write(path: &Path, content: &[u8], force: bool) -> Result<()> {
    stop_if_interrupted()?;
    put(path, content, force)
}

/// The other files in the folders that hold `entries`.
pub(crate) fn strays(out: &Path, entries: &[Entry]) -> Vec<PathBuf> {
    let written = BTreeSet::from_iter(entries.iter().map(|entry| out.join(&entry.name)));
    let folders = BTreeSet::from_iter(written.iter().filter_map(|path| path.parent()));
    let listed = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let found = BTreeSet::from_iter(listed.map(|entry| entry.path()));
    found.into_iter().filter(|path| path.is_file() && !written.contains(path)).collect()
}

/// Nothing of the clock or the system goes in, so a release always gives the same bytes.
pub(crate) struct Zip(ZipWriter<Cursor<Vec<u8>>>);

impl Zip {
    pub(crate) fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub(crate) fn add(&mut self, entries: &[Entry]) -> Result<()> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::DEFAULT)
            .system(System::Unix)
            .unix_permissions(0o644);
        for entry in entries {
            self.0.start_file(&entry.name, options)?;
            self.0.write_all(entry.text.as_bytes())?;
        }
        Ok(())
    }

    pub(crate) fn save(self, path: &Path, force: bool) -> Result<()> {
        write(path, &self.0.finish()?.into_inner(), force)
    }
}

/// From here on, a signal waits for the files that are being written.
fn stop_if_interrupted() -> Result<()> {
    ensure!(!interrupt::defer().load(Ordering::Relaxed), "interrupted");
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn put(path: &Path, content: &[u8], force: bool) -> Result<()> {
    let attempt =
        || if is_wanted(path, content, force)? { replace(path, content, force) } else { Ok(()) };
    attempt().with_context(|| cannot_write(path))
}

fn is_wanted(path: &Path, content: &[u8], force: bool) -> Result<bool> {
    match fs::metadata(path) {
        Err(_) if path.is_symlink() => bail!("it is a link that leads nowhere"),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => bail!("it exists, and is not an ordinary file"),
        Ok(found) if found.len() == content.len() as u64 && fs::read(path)? == content => Ok(false),
        Ok(_) if force => Ok(true),
        Ok(_) => bail!("it exists with different content; --force overwrites it"),
    }
}

fn replace(path: &Path, content: &[u8], force: bool) -> Result<()> {
    // A link stays a link, and what it points to is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it is not a file's name")?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    let saved = if force { draft.persist(&path) } else { draft.persist_noclobber(&path) };
    Ok(saved.map(drop).map_err(|failure| failure.error)?)
}
