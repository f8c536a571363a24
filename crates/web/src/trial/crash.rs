//! How a C or C++ program crashed, in words that do not depend on the browser.

use gridwright_check::host::Phrase;
use serde::Deserialize;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Crash {
    Abort,
    BadAddress,
    Division,
    NullPointer {
        line: u32,
    },
    /// The function at this line ended with no `return`, though it has a result.
    NoReturn {
        line: u32,
    },
    /// Nothing caught an exception of this type.
    Exception(String),
    /// Any other trap, in the browser's own words.
    Trap(String),
}

impl Crash {
    pub(super) fn phrase(self) -> Phrase<String> {
        let fixed = |en: &str, ko: &str| Phrase { en: en.into(), ko: ko.into() };
        match self {
            Self::Abort => fixed("abort", "강제 종료(abort)"),
            Self::BadAddress => {
                fixed("an access to memory that is not there", "잘못된 메모리 접근")
            }
            Self::Division => fixed("a division by zero", "0으로 나누기"),
            Self::NullPointer { line } => Phrase {
                en: format!("a null pointer, at line {line}"),
                ko: format!("{line}번째 줄에서 널 포인터 사용"),
            },
            Self::NoReturn { line } => Phrase {
                en: format!("no value from the function at line {line}"),
                ko: format!("{line}번째 줄의 함수가 값을 반환하지 않음"),
            },
            Self::Exception(name) => Phrase {
                en: format!("uncaught exception {name}"),
                ko: format!("처리하지 않은 예외 {name}"),
            },
            Self::Trap(message) => Phrase::verbatim(message),
        }
    }
}
