//! Linux: the judge's end of the line to a warden.

#[allow(unsafe_code)]
mod calls;
mod streams;
mod tree;
mod watch;
mod wire;

use std::io::{self, BufReader};
use std::os::unix::process::CommandExt;

use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use procfs::{Current, Meminfo};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{StatVfsMountFlags, statvfs};
use rustix::io::Errno;
use rustix::process::{Resource, getrlimit};
pub use watch::warden;

use super::{Bounds, Launch, Report, WARDEN_FLAG};
use crate::Error;

/// How often a wait for a run looks at whether it has been cancelled.
const CANCEL_POLL: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

/// The same for every program and compiler. Java needs UTF-8 for a Korean class name, and a leak is
/// no fault in a program that is about to end.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:quarantine_size_mb=32:detect_stack_use_after_return=0:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

#[derive(Debug)]
pub(crate) struct Warden {
    process: Child,
    replies: BufReader<ChildStdout>,
}

pub(crate) fn check_supported() -> Result<(), Error> {
    match std::fs::metadata("/proc/self/stat") {
        Ok(_) => Ok(()),
        Err(error) => {
            Err(io::Error::other(format!("/proc is needed to measure it: {error}")).into())
        }
    }
}

pub(crate) fn available_megabytes() -> Option<u64> {
    Some(Meminfo::current().ok()?.mem_available? >> 20)
}

pub(crate) fn free_bytes(folder: &Path) -> Option<u64> {
    // A file system with no size, or no count of files, reports zeros.
    let system = statvfs(folder).ok().filter(|system| system.f_blocks > 0)?;
    let is_out_of_files = system.f_files > 0 && system.f_favail < 4;
    Some(if is_out_of_files { 0 } else { system.f_bavail.saturating_mul(system.f_frsize) })
}

pub(crate) fn forbids_executing(folder: &Path) -> bool {
    statvfs(folder).is_ok_and(|system| system.f_flag.contains(StatVfsMountFlags::NOEXEC))
}

pub(crate) fn max_stack_bytes() -> Option<u64> {
    getrlimit(Resource::Stack).maximum
}

/// Says what an error in starting a process means, where the system's own words do not.
fn start_error(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::WouldBlock => {
            io::Error::other("this machine's limit on processes has been reached (see `ulimit -u`)")
        }
        _ => error,
    }
}

impl Warden {
    pub(crate) fn start(launch: &Launch) -> Result<Self, Error> {
        // This is the running binary, even if its file has been replaced since.
        let mut command = Command::new("/proc/self/exe");
        command.arg0("gridwright");
        command.arg(WARDEN_FLAG).args(&launch.words).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env("TMPDIR", &launch.temporary).envs(ENVIRONMENT);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        // In a group of its own, it is spared whatever the terminal sends to the judge.
        let mut process = command.process_group(0).spawn().map_err(start_error)?;
        let replies = BufReader::new(process.stdout.take().expect("the output is piped"));
        Ok(Self { process, replies })
    }

    pub(crate) fn run(
        &mut self,
        input: &[u8],
        bounds: Bounds,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Report, Error> {
        if cancelled() {
            return Err(Error::Stopped);
        }
        let request = wire::Request { bounds, input_len: input.len() as u64 };
        let vanished = |_| io::Error::other("the process that watches it was killed");
        let requests = self.process.stdin.as_mut().expect("the input is piped");
        wire::send(requests, &request, input).map_err(vanished)?;

        loop {
            let mut replies = [PollFd::new(self.replies.get_ref(), PollFlags::IN)];
            match poll(&mut replies, Some(&CANCEL_POLL)) {
                Ok(1..) => break,
                _ if cancelled() => return Err(Error::Stopped),
                Ok(0) | Err(Errno::INTR) => {}
                Err(error) => return Err(io::Error::from(error).into()),
            }
        }
        let reply: wire::Reply = wire::receive(&mut self.replies).map_err(vanished)?;
        Ok(reply.map_err(io::Error::other)?)
    }
}

impl Drop for Warden {
    /// Closing its input tells the warden to kill what it runs. A reply that is on its way is read,
    /// so that the warden cannot block on it.
    fn drop(&mut self) {
        self.process.stdin = None;
        let _ = io::copy(&mut self.replies, &mut io::sink());
        let _ = self.process.wait();
    }
}
