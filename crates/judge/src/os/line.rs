//! The judge's end of the line to a warden.

use std::io::{self, BufReader};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::wire::{self, Reply, Request};
use super::{Bounds, Launch, Report, WARDEN_FLAG, spawn_thread, start_error, system};
use crate::Error;

/// How often a wait for a run looks at whether it has been cancelled.
const CANCEL_POLL: Duration = Duration::from_millis(20);

/// The same for every program and compiler. Java needs UTF-8 for a Korean class name, and a leak is
/// no fault in a program that is about to end.
const ENVIRONMENT: [(&str, &str); 5] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:quarantine_size_mb=32:detect_stack_use_after_return=0:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// On macOS, a pipe that is being made can leak into a process that another thread starts. Its
/// warden would then never see its input close.
static ONE_START_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Debug)]
pub(crate) struct Warden {
    process: Child,
    /// The mutex only makes this `Sync`, and is never contended.
    replies: Mutex<Receiver<Reply>>,
}

impl Warden {
    pub(crate) fn start(launch: &Launch) -> Result<Self, Error> {
        let mut command = system::warden_command()?;
        command.arg(WARDEN_FLAG).args(&launch.words).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.envs(system::TEMPORARY_VARIABLES.map(|name| (name, &launch.temporary)));
        command.envs(ENVIRONMENT);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        let mut process = {
            let _turn = ONE_START_AT_A_TIME.lock();
            command.spawn().map_err(start_error)?
        };

        let mut pipe = BufReader::new(process.stdout.take().expect("the output is piped"));
        let (sender, replies) = mpsc::channel();
        let warden = Self { process, replies: Mutex::new(replies) };
        spawn_thread(move || {
            while let Ok(reply) = wire::receive(&mut pipe) {
                let _ = sender.send(reply);
            }
        })?;
        Ok(warden)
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
        let request = Request { bounds, input_len: input.len() as u64 };
        let requests = self.process.stdin.as_mut().expect("the input is piped");
        match wire::send(requests, &request, input) {
            // A warden that has gone may have left its reason.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            other => other?,
        }

        let replies = self.replies.get_mut().expect("it is never locked");
        loop {
            match replies.recv_timeout(CANCEL_POLL) {
                Ok(reply) => return Ok(reply.map_err(io::Error::other)?),
                Err(_) if cancelled() => return Err(Error::Stopped),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other("the process that watches it was killed").into());
                }
            }
        }
    }
}

impl Drop for Warden {
    /// Closing its input tells the warden to kill what it runs.
    fn drop(&mut self) {
        self.process.stdin = None;
        let _ = self.process.wait();
    }
}
