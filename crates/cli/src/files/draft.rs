//! One file that is written under another name, and gets its own only when it is whole.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

/// How the name of every draft starts. One is left behind only if the process is killed outright.
pub(super) const PREFIX: &str = ".gridwright-draft-";

const IN_THE_WAY: &str = "it exists with different content; --force overwrites it";

/// Dropping it removes it.
pub(super) struct Draft {
    file: TempPath,
    target: PathBuf,
    force: bool,
}

impl Draft {
    /// `None` if `path` has this content already.
    pub(super) fn new(path: &Path, content: &[u8], force: bool) -> Result<Option<Self>> {
        let old = match fs::metadata(path) {
            Err(_) if path.is_symlink() => bail!("it is a link that leads nowhere"),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
            Ok(old) if !old.is_file() => bail!("it exists, and is not an ordinary file"),
            Ok(old) if old.len() == content.len() as u64 && fs::read(path)? == content => {
                return Ok(None);
            }
            Ok(_) if !force => bail!(IN_THE_WAY),
            Ok(old) => Some(old),
        };

        // A link stays a link, and what it points to is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let mut draft = tempfile::Builder::new()
            .prefix(PREFIX)
            .make_in(nearest_folder(&target)?, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(content)?;
        Ok(Some(Self { file: draft.into_temp_path(), target, force }))
    }

    /// Gives the file its name, and makes its folders.
    pub(super) fn commit(self) -> Result<()> {
        let Self { file, target, force } = self;
        make_parents(&target)?;
        let named = if force { file.persist(&target) } else { file.persist_noclobber(&target) };
        match named {
            Ok(()) => Ok(()),
            // Another run may have just written the same.
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {
                if fs::read(&failure.path)? == fs::read(&target)? {
                    Ok(())
                } else {
                    bail!(IN_THE_WAY)
                }
            }
            Err(failure) => Err(failure.error.into()),
        }
    }
}

/// The innermost folder above the absolute `path` that exists. A draft there is on the right disk.
pub(super) fn nearest_folder(path: &Path) -> Result<&Path> {
    path.ancestors().skip(1).find(|folder| folder.exists()).context("it is in no folder")
}

pub(super) fn make_parents(path: &Path) -> Result<()> {
    Ok(fs::create_dir_all(path.parent().context("it is in no folder")?)?)
}
