//! Linux: the judge's end of the line to a warden.

#[allow(unsafe_code)]
mod calls;
mod streams;
mod tree;
mod watch;
mod wire;

use std::io::{self, BufReader};
use std::os::unix::process::CommandExt;

use std::process::{Child, ChildStdout, Command, Stdio};

use procfs::{Current, Meminfo};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
pub use watch::warden;

use super::{Bounds, Launch, Report, WARDEN_FLAG};
use crate::Error;

/// How often a wait for a run looks at whether it has been cancelled.
const CANCEL_POLL: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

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

impl Warden {
    pub(crate) fn start(launch: &Launch) -> Result<Self, Error> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN_FLAG).args(&launch.words).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env("TMPDIR", &launch.temporary).env("PYTHONDONTWRITEBYTECODE", "1");
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        // In a group of its own, it is spared whatever the terminal sends to the judge.
        let mut process = command.process_group(0).spawn()?;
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
                _ if cancelled() => return Err(Error::Stopped),
                Ok(0) | Err(Errno::INTR) => {}
                Ok(_) => break,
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
