//! How much of what was handed in is read.

use std::fmt;

use gridwright_judge::Phrase;

pub(super) const MAX_SOURCE_MIB: u64 = 16;
/// For a zip that is inside the class, and not an argument of the command.
pub(super) const MAX_ZIP_MIB: u64 = 128;
pub(super) const MAX_ZIP_DEPTH: usize = 3;
pub(super) const MAX_FOLDER_DEPTH: usize = 32;

/// What a class, or one zip in it, may hold. Litter does not count, nor do the bytes of documents.
pub(super) struct Allowance {
    max_mib: u64,
    max_files: usize,
    bytes: u64,
    files: usize,
    /// How many zips inside the class enclose the file that is being read.
    pub(super) zip_depth: usize,
}

/// The limit that was passed.
#[derive(Debug)]
pub(super) enum Exceeded {
    Mib(u64),
    Files(usize),
}

impl Allowance {
    pub(super) fn for_class() -> Self {
        Self { max_mib: 1024, max_files: 100_000, bytes: 0, files: 0, zip_depth: 0 }
    }

    pub(super) fn for_student_zip() -> Self {
        Self { max_mib: 32, max_files: 2000, bytes: 0, files: 0, zip_depth: 1 }
    }

    pub(super) fn take_file(&mut self) -> Result<(), Exceeded> {
        self.files += 1;
        self.check()
    }

    pub(super) fn take_bytes(&mut self, bytes: u64) -> Result<(), Exceeded> {
        self.bytes += bytes;
        self.check()
    }

    /// Takes all that was taken from `inner`.
    pub(super) fn take_all_of(&mut self, inner: &Self) -> Result<(), Exceeded> {
        self.files += inner.files;
        self.take_bytes(inner.bytes)
    }

    fn check(&self) -> Result<(), Exceeded> {
        if self.files > self.max_files {
            Err(Exceeded::Files(self.max_files))
        } else if self.bytes > self.max_mib << 20 {
            Err(Exceeded::Mib(self.max_mib))
        } else {
            Ok(())
        }
    }
}

impl Exceeded {
    pub(super) fn phrase(&self) -> Phrase<String> {
        match self {
            Self::Mib(max) => Phrase {
                en: format!("it holds more than {max} MiB of source code"),
                ko: format!("들어 있는 소스 코드가 {max} MiB를 넘습니다"),
            },
            Self::Files(max) => Phrase {
                en: format!("it holds more than {max} files"),
                ko: format!("들어 있는 파일이 {max}개를 넘습니다"),
            },
        }
    }
}

impl fmt::Display for Exceeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().en)
    }
}

impl std::error::Error for Exceeded {}
