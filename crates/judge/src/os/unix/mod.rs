//! What Linux and macOS share.

#[allow(unsafe_code)]
mod calls;

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

pub(super) use calls::{reap_any, set_apart};
use rustix::fs::statvfs;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::Ending;
use crate::Phrase;

pub(crate) const TEMPORARY_VARIABLES: [&str; 1] = ["TMPDIR"];
/// How a program ends when it runs out of stack, as it may for other reasons.
pub(crate) const OUT_OF_STACK: &str = "segmentation fault (SIGSEGV)";

/// Starts this binary in a group of its own, where it is spared whatever the terminal sends.
pub(super) fn warden_command() -> io::Result<Command> {
    // On Linux this is the running binary, even if its file has been replaced since.
    let binary =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(binary);
    command.arg0("gridwright").process_group(0);
    Ok(command)
}

/// From now on, no child dumps its core.
pub(super) fn silence_crashes() -> io::Result<()> {
    // Linux pipes a dump to a crash reporter at any limit but 1, which is too small for a file too.
    let wanted = u64::from(cfg!(target_os = "linux"));
    let limit = Some(wanted.min(getrlimit(Resource::Core).maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(Resource::Core, Rlimit { current: limit, maximum: limit })?)
}

/// Whether the system ended it for a file that reached the cap.
pub(super) fn wrote_too_much(ending: Ending) -> bool {
    ending == Ending::Crashed(libc::SIGXFSZ)
}

/// Gives back the rights to `folder` and those below it, which a run may have taken away.
pub(crate) fn make_removable(folder: &Path) {
    if folder.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
        let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            make_removable(&entry.path());
        }
    }
}

pub(super) fn describe_crash(signal: i32) -> Phrase<String> {
    let (en, ko) = match signal {
        libc::SIGILL => ("illegal instruction (SIGILL)", "잘못된 명령어 (SIGILL)"),
        libc::SIGABRT => ("aborted (SIGABRT)", "비정상 종료 (SIGABRT)"),
        libc::SIGFPE => (
            "arithmetic error, such as division by zero (SIGFPE)",
            "0으로 나누기 같은 산술 오류 (SIGFPE)",
        ),
        libc::SIGSEGV => (OUT_OF_STACK, "세그멘테이션 오류 (SIGSEGV)"),
        libc::SIGBUS => ("bad memory access (SIGBUS)", "잘못된 메모리 접근 (SIGBUS)"),
        libc::SIGTRAP => (
            "a check that the compiler added has failed (SIGTRAP)",
            "컴파일러가 넣은 검사에 실패함 (SIGTRAP)",
        ),
        _ => {
            return Phrase {
                en: format!("killed by signal {signal}"),
                ko: format!("{signal}번 시그널로 종료됨"),
            };
        }
    };
    Phrase { en, ko }.map(Into::into)
}

pub(crate) fn free_bytes(folder: &Path) -> Option<u64> {
    // A file system with no size, or no count of files, reports zeros.
    let system = statvfs(folder).ok().filter(|system| system.f_blocks > 0)?;
    let is_out_of_files = system.f_files > 0 && system.f_favail < 4;
    Some(if is_out_of_files { 0 } else { system.f_bavail.saturating_mul(system.f_frsize) })
}

#[cfg(target_os = "linux")]
pub(crate) fn forbids_executing(folder: &Path) -> bool {
    let noexec = rustix::fs::StatVfsMountFlags::NOEXEC;
    statvfs(folder).is_ok_and(|system| system.f_flag.contains(noexec))
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn forbids_executing(_: &Path) -> bool {
    false
}

/// The hard limit on the stack, where the user can have set it. That of macOS is always low.
pub(crate) fn max_stack_bytes() -> Option<u64> {
    getrlimit(Resource::Stack).maximum.filter(|_| !cfg!(target_os = "macos"))
}
