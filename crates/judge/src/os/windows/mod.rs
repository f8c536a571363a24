//! Facts about Windows.

#[allow(unsafe_code)]
mod calls;

use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus};

pub(super) use calls::{resume, silence_crashes};

use super::{Bounds, Ending};
use crate::Phrase;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

pub(crate) const TEMPORARY_VARIABLES: [&str; 2] = ["TMP", "TEMP"];
/// How a program ends when it runs out of stack.
pub(crate) const OUT_OF_STACK: &str = "stack overflow (0xC00000FD)";

/// Starts this binary on a hidden console of its own, which Ctrl-C does not reach.
pub(super) fn warden_command() -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.creation_flags(CREATE_NO_WINDOW);
    Ok(command)
}

/// The child waits for [`resume`], so that it is in its job before it can start another.
pub(super) fn set_apart(command: &mut Command, _: Bounds) {
    command.creation_flags(CREATE_SUSPENDED);
}

/// An exception that nothing handles becomes the exit code.
pub(super) fn ending(status: ExitStatus) -> Ending {
    let code = status.code().expect("every process has an exit code");
    match code.cast_unsigned() {
        0xC000_0000..=0xC000_FFFF => Ending::Crashed(code),
        _ => Ending::Exited(code),
    }
}

pub(super) fn describe_crash(exception: i32) -> Phrase<String> {
    let (en, ko) = match exception.cast_unsigned() {
        0xC000_00FD => {
            return Phrase { en: OUT_OF_STACK, ko: "스택 오버플로 (0xC00000FD)" }.map(Into::into);
        }
        0xC000_0005 => ("access violation", "잘못된 메모리 접근"),
        0xC000_001D => ("illegal instruction", "잘못된 명령어"),
        0xC000_0094 => ("division by zero", "0으로 나누기"),
        0xC000_0135 | 0xC000_0139 => (
            "a DLL that it needs is missing, or is of another version",
            "필요한 DLL이 없거나 버전이 다름",
        ),
        0xC000_0374 => ("heap corruption", "힙 손상"),
        0xC000_0409 => ("aborted", "비정상 종료"),
        _ => ("an exception", "예외"),
    };
    Phrase { en, ko }.map(|meaning| format!("{meaning} ({exception:#X})"))
}

/// Windows has no cap on the size of a file.
pub(super) fn wrote_too_much(_: Ending) -> bool {
    false
}

/// Windows deletes nothing that is in use, as by a virus scanner or a process that is still dying.
/// So this waits for those, for up to a second.
pub(crate) fn make_removable(folder: &Path) {
    for _ in 0..20 {
        std::thread::sleep(std::time::Duration::from_millis(50));
        if std::fs::remove_dir_all(folder).is_ok() {
            break;
        }
    }
}

pub(crate) fn free_bytes(_: &Path) -> Option<u64> {
    None
}

pub(crate) fn forbids_executing(_: &Path) -> bool {
    false
}

/// There is no limit to set: an executable states the size of its own stack.
pub(crate) fn max_stack_bytes() -> Option<u64> {
    None
}
