//! Telling a fault of the machine from one of the program.
//!
//! A message that sounds like a shortage is only a reason to look. The shortage must then be found.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::thread;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::{Error, os};

/// No build fits in less than this, and one that complains of space may need much more.
const MIN_FREE_BYTES: u64 = 1 << 20;
const AMPLE_FREE_BYTES: u64 = 64 << 20;
/// A JVM takes about 20 threads, and several may run at once.
const MIN_SPARE_THREADS: usize = 64;

const NO_SPACE: &str = "space left on device";
const OVER_QUOTA: &str = "isk quota exceeded";

/// What compilers, shells and runtimes print when they cannot start a process or a thread.
const NO_THREADS: [&str; 9] = [
    "emporarily unavailable",
    "annot fork",
    "can't start new thread",
    "native thread",
    "pthread_create",
    "uv_thread_create",
    "new OS thread",
    "spawn thread",
    "Cannot create",
];

/// A temporary folder, which goes when this does.
#[derive(Debug)]
pub(crate) struct Folder(pub(crate) TempDir);

impl Drop for Folder {
    /// Windows deletes nothing that is in use, as by a virus scanner or a process that is still
    /// dying. So this waits for those, for up to a second.
    fn drop(&mut self) {
        let tries = if cfg!(windows) { 20 } else { 0 };
        for _ in 0..tries {
            if std::fs::remove_dir_all(self.0.path()).is_ok() {
                break;
            }
            thread::sleep(Duration::from_millis(50));
        }
    }
}

pub(crate) fn temporary_folder(folder: &Path, error: &io::Error) -> Error {
    let message = format!(
        "the temporary folder {} cannot be used: {error}; {} chooses another",
        folder.display(),
        os::TEMPORARY_VARIABLES[0]
    );
    io::Error::new(error.kind(), message).into()
}

/// Fails if the machine is why a build failed with `message`.
pub(crate) fn check_build(message: &str, folder: &Path) -> Result<(), Error> {
    let complains = message.contains(NO_SPACE);
    let needed = if complains { AMPLE_FREE_BYTES } else { MIN_FREE_BYTES };
    // Where the space cannot be measured, the complaint is believed.
    if os::free_bytes(folder).map_or(complains, |free| free < needed)
        || message.contains(OVER_QUOTA)
    {
        let full = io::Error::new(io::ErrorKind::StorageFull, "it is full");
        return Err(temporary_folder(folder.parent().unwrap_or(folder), &full));
    }
    check_threads(message)
}

/// Fails if a program that was built in `folder` cannot be run from there.
pub(crate) fn check_executable(folder: &Path) -> Result<(), Error> {
    if os::forbids_executing(folder) {
        let noexec = io::Error::new(io::ErrorKind::PermissionDenied, "it is mounted noexec");
        return Err(temporary_folder(folder.parent().unwrap_or(folder), &noexec));
    }
    Ok(())
}

/// Fails if `message` complains of starting a process or a thread, and the machine has few to spare.
pub(crate) fn check_threads(message: &str) -> Result<(), Error> {
    if NO_THREADS.iter().any(|sign| message.contains(sign)) && !has_spare_threads() {
        return Err(io::Error::other(
            "this machine's limit on processes is too low (see `ulimit -u`)",
        )
        .into());
    }
    Ok(())
}

fn has_spare_threads() -> bool {
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        let wait = || drop(gate.read());
        (0..MIN_SPARE_THREADS).all(|_| thread::Builder::new().spawn_scoped(scope, wait).is_ok())
    })
}

/// An executable of the user's, which they may build again while it is being judged.
#[derive(Debug)]
pub(crate) struct Watched {
    path: PathBuf,
    stamp: Option<Stamp>,
}

#[derive(Debug, PartialEq)]
struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
}

impl Watched {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { stamp: stamp(&path), path }
    }

    pub(crate) fn check_unchanged(&self) -> Result<(), Error> {
        if stamp(&self.path) == self.stamp {
            return Ok(());
        }
        let message =
            format!("{} was replaced or removed while it was being judged", self.path.display());
        Err(io::Error::other(message).into())
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let of = |metadata: Metadata| Stamp { len: metadata.len(), modified: metadata.modified().ok() };
    path.metadata().ok().map(of)
}
