//! Writing files: whole or not at all, and never over different content without `--force`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail, ensure};

use crate::interrupt;

/// Writes each file, with its folders. If any is in the way, it writes none.
pub(crate) fn write_all(files: &[(PathBuf, impl AsRef<[u8]>)], force: bool) -> Result<()> {
    let failed = |path: &Path| format!("cannot write {}", path.display());
    let mut wanted = Vec::new();
    for (path, content) in files {
        if is_wanted(path, content.as_ref(), force).with_context(|| failed(path))? {
            wanted.push((path, content.as_ref()));
        }
    }
    let stop = interrupt::defer();
    ensure!(!stop.load(Ordering::Relaxed), "interrupted");
    wanted
        .into_iter()
        .try_for_each(|(path, content)| replace(path, content, force).with_context(|| failed(path)))
}

/// The paths and contents of a test's two files.
pub(crate) fn pair<T>(folder: &Path, name: &str, input: T, answers: T) -> [(PathBuf, T); 2] {
    [(folder.join(format!("{name}.in")), input), (folder.join(format!("{name}.ans")), answers)]
}

/// The other files in the folders that hold `written`.
pub(crate) fn strays<'a>(written: impl Iterator<Item = &'a Path>) -> Vec<PathBuf> {
    let written = BTreeSet::from_iter(written);
    let folders = BTreeSet::from_iter(written.iter().filter_map(|path| path.parent()));
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let found = BTreeSet::from_iter(entries.map(|entry| entry.path()));
    found.into_iter().filter(|path| path.is_file() && !written.contains(path.as_path())).collect()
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
