//! What a judge says of a run.

use std::fmt;

use gridwright_show::Palette;
use serde::{Serialize, Serializer};

use crate::phrase::Phrase;

/// The judge's word on one run. It prints as the usual letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `RE`
    RuntimeError,
    /// `OLE`
    OutputLimit,
    /// `CE`
    CompileError,
    /// `?`: the host cannot tell what a judge would say. Only a browser gives this, and it never
    /// counts against the program.
    Undecided,
}

impl Verdict {
    /// The verdict in full.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Accepted => Phrase { en: "accepted", ko: "맞았습니다" },
            Self::WrongAnswer => Phrase { en: "wrong answer", ko: "틀렸습니다" },
            Self::TimeLimit => Phrase { en: "time limit exceeded", ko: "시간 초과" },
            Self::MemoryLimit => Phrase { en: "memory limit exceeded", ko: "메모리 초과" },
            Self::RuntimeError => Phrase { en: "runtime error", ko: "런타임 에러" },
            Self::OutputLimit => Phrase { en: "output limit exceeded", ko: "출력 초과" },
            Self::CompileError => Phrase { en: "compile error", ko: "컴파일 에러" },
            Self::Undecided => Phrase { en: "undecided", ko: "판정 불가" },
        }
    }

    /// The letters, in the colour of a success or a failure.
    pub fn painted(self, palette: Palette) -> String {
        if self == Self::Accepted { palette.good(self) } else { palette.bad(self) }
    }

    /// Such as `WA (wrong answer)`.
    pub fn headline(self, palette: Palette) -> Phrase<String> {
        self.phrase().map(|words| format!("{} ({words})", self.painted(palette)))
    }

    /// Whether the program was stopped for its time or its memory.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// Whether the program ended normally, so that its output is its answer.
    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer)
    }

    /// Whether two failures are alike. Which limit a runaway meets first is a matter of chance.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || (self.is_runaway() && other.is_runaway())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Undecided => "?",
        })
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
