//! The human languages that Gridwright writes.

use serde::{Deserialize, Serialize};

/// The language of a statement, a picture or a report. As data it is `"en"` or `"ko"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lang {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Korean.
    #[serde(rename = "ko")]
    Korean,
}

impl Lang {
    /// The code of ISO 639-1, as in a file's name or HTML's `lang`.
    pub fn code(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// Whichever of the two is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}
