//! Files that appear in a folder all together, or not at all.
//!
//! A new folder is filled under another name, and then renamed. In one that exists, each file is a
//! [`Draft`] until the last has been written.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::draft::{self, Draft, make_parents, nearest_folder};
use super::{Entry, cannot_write};

pub(super) struct Folder<'a> {
    path: &'a Path,
    force: bool,
    /// It holds the files of a folder that does not exist yet.
    stand_in: Option<TempDir>,
    drafts: Vec<Draft>,
}

impl<'a> Folder<'a> {
    pub(super) fn new(path: &'a Path, force: bool) -> Result<Self> {
        let stand_in = || -> Result<TempDir> {
            let absolute = std::path::absolute(path)?;
            let above = nearest_folder(&absolute)?;
            Ok(tempfile::Builder::new().prefix(draft::PREFIX).tempdir_in(above)?)
        };
        let is_new = path.symlink_metadata().is_err();
        let stand_in = is_new.then(stand_in).transpose().with_context(|| cannot_write(path))?;
        Ok(Self { path, force, stand_in, drafts: Vec::new() })
    }

    pub(super) fn add(&mut self, entry: &Entry) -> Result<()> {
        let name = Path::new(&entry.name);
        self.put(name, entry.text.as_bytes()).with_context(|| self.nothing_written(name))
    }

    pub(super) fn commit(mut self) -> Result<()> {
        if let Some(stand_in) = self.stand_in.take() {
            let path = std::path::absolute(self.path)?;
            make_parents(&path).with_context(|| cannot_write(self.path))?;
            match fs::rename(stand_in.path(), &path) {
                Ok(()) => drop(stand_in.keep()),
                // Another run has made the folder meanwhile.
                Err(_) if path.is_dir() => self.take_over(stand_in.path())?,
                Err(error) => return Err(error).with_context(|| cannot_write(self.path)),
            }
        }
        let incomplete = || format!("only some of the files are in {}", self.path.display());
        self.drafts.into_iter().try_for_each(Draft::commit).with_context(incomplete)
    }

    fn put(&mut self, name: &Path, content: &[u8]) -> Result<()> {
        if let Some(stand_in) = &self.stand_in {
            let path = stand_in.path().join(name);
            make_parents(&path)?;
            fs::write(path, content)?;
        } else {
            self.drafts.extend(Draft::new(&self.path.join(name), content, self.force)?);
        }
        Ok(())
    }

    /// Makes drafts of the files below `stand_in`.
    fn take_over(&mut self, stand_in: &Path) -> Result<()> {
        for entry in WalkDir::new(stand_in) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(stand_in)?;
                self.put(name, &fs::read(&path)?).with_context(|| self.nothing_written(name))?;
            }
        }
        Ok(())
    }

    fn nothing_written(&self, name: &Path) -> String {
        format!("{}, so no file is written there", cannot_write(&self.path.join(name)))
    }
}
