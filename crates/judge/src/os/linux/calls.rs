//! The two system calls that have no safe wrapper.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{
    Resource, Rlimit, Signal, set_parent_process_death_signal, setrlimit, setsid,
};

/// A child that has ended, and what it and the children that it waited for used.
pub(super) struct Reaped {
    pub(super) pid: u32,
    pub(super) status: ExitStatus,
    pub(super) cpu: Duration,
    pub(super) memory_kib: u64,
}

/// Reaps a child that has ended, without waiting. Fails if there is no child at all.
pub(super) fn reap_any() -> io::Result<Option<Reaped>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the types that the call fills in.
    let pid = unsafe { libc::wait4(-1, &mut status, libc::WNOHANG | libc::__WALL, &mut usage) };
    let span = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    match pid {
        ..0 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some(Reaped {
            pid: pid as u32,
            status: ExitStatus::from_raw(status),
            cpu: span(usage.ru_utime) + span(usage.ru_stime),
            memory_kib: usage.ru_maxrss as u64,
        })),
    }
}

/// Gives the child a session of its own and a large stack, and has it die with its parent.
///
/// This also makes it a true fork, whose peak memory starts from the few pages that are copied. A
/// plain spawn would borrow the parent's memory, and count all of it.
pub(super) fn confine(command: &mut Command, stack: Rlimit) {
    let prepare = move || {
        setsid()?;
        setrlimit(Resource::Stack, stack)?;
        Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
    };
    // SAFETY: `prepare` only makes system calls. It takes no lock and does not allocate.
    unsafe { command.pre_exec(prepare) };
}
