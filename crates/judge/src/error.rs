//! Why a program could not be judged.

use std::io;
use std::path::{Path, PathBuf};

use crate::Phrase;

/// Something stopped the judging before there was a verdict on any test.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program did not compile. This holds the compiler's message, and any words of ours.
    #[error("the program did not compile")]
    Compile(Phrase<String>),
    /// A compiler or an interpreter is missing.
    #[error("`{tool}` is needed for {language}, but it is not on the PATH")]
    MissingTool {
        /// The command.
        tool: &'static str,
        /// What it is for.
        language: &'static str,
    },
    /// The program's file cannot be used.
    #[error("cannot use {}: {reason}", path.display())]
    Program {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The caller asked to stop.
    #[error("interrupted")]
    Stopped,
    /// Processes cannot be measured on this system.
    #[error("running programs is supported only on Linux, Windows and macOS")]
    Unsupported,
    /// This system cannot keep programs from the user's files. This holds the reason.
    #[error("programs cannot be confined here: {0}")]
    CannotConfine(String),
    /// The system refused something.
    #[error("cannot run the program: {0}")]
    System(io::Error),
}

impl Error {
    pub(crate) fn unusable(path: &Path, reason: impl ToString) -> Self {
        Self::Program { path: path.into(), reason: reason.to_string() }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
