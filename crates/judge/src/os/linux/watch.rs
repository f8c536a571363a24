//! The warden: runs one program again and again, and holds it to its limits.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::Errno;
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal};

use super::streams::Stream;
use super::{calls, start_error, tree, wire};
use crate::Limits;
use crate::os::{Bounds, Ending, Report};

/// How often a running program is measured. It can take only some tens of MiB in this time.
const TICK: Duration = Duration::from_millis(5);
/// A process of another user, or one that is stuck in the kernel, outlasts any signal.
const KILL_PATIENCE: Duration = Duration::from_secs(5);
const MAX_PROCESSES: usize = 100;
/// Runtimes want a large stack even under a small memory limit. What they touch of it still counts.
const MIN_STACK: u64 = 128 << 20;

/// Serves the judge that started this process, until that closes its input.
pub fn warden() -> ExitCode {
    match serve(&std::env::args_os().skip(2).collect::<Vec<_>>()) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => ExitCode::SUCCESS,
        _ => ExitCode::from(2),
    }
}

fn serve(words: &[OsString]) -> io::Result<()> {
    process::set_child_subreaper(Some(process::getpid()))?;
    process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    // If the machine runs out of memory all the same, let it be the program that goes.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    let mut requests = BufReader::new(File::from(io::stdin().as_fd().try_clone_to_owned()?));
    let mut replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    loop {
        // The input is a file, as on the judge: it can be sought, mapped, reopened or left unread.
        let mut input = File::from(memfd_create("input", MemfdFlags::CLOEXEC)?);
        let wire::Request { bounds, input_len } = wire::receive(&mut requests)?;
        if io::copy(&mut requests.by_ref().take(input_len), &mut input)? < input_len {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        input.rewind()?;

        let report = Watch::start(words, input, bounds)
            .and_then(|watch| watch.finish(requests.get_ref().as_fd()));
        let reply: wire::Reply = report.map_err(|error| error.to_string());
        wire::send(&mut replies, &reply, &[])?;
    }
}

/// A program that is running. Dropping this kills all that is left of it.
struct Watch {
    pid: u32,
    /// Readable once the program has ended. Old kernels have none, and are asked at each tick.
    ended: Option<OwnedFd>,
    /// It shares its place in the file with the program's standard input.
    input: File,
    output: Stream,
    errors: Stream,
    limits: Limits,
    started: Instant,
    ending: Option<Ending>,
    reaped_cpu: Duration,
    sampled_cpu: Duration,
    asleep: Duration,
    memory_kib: u64,
}

impl Watch {
    fn start(
        words: &[OsString],
        input: File,
        Bounds { limits, max_output }: Bounds,
    ) -> io::Result<Self> {
        let (program, arguments) =
            words.split_first().ok_or_else(|| io::Error::other("the command is empty"))?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(input.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let maximum = process::getrlimit(Resource::Stack).maximum;
        let stack = (limits.megabytes << 20).max(MIN_STACK).min(maximum.unwrap_or(u64::MAX));
        calls::confine(&mut command, Rlimit { current: Some(stack), maximum });

        let started = Instant::now();
        #[allow(clippy::zombie_processes, reason = "`reap` waits for it, to learn what it used")]
        let mut child = command.spawn().map_err(|error| {
            io::Error::other(format!("`{}`: {}", program.display(), start_error(error)))
        })?;
        Ok(Self {
            pid: child.id(),
            ended: process::pidfd_open(Pid::from_child(&child), PidfdFlags::empty()).ok(),
            input,
            output: Stream::output(child.stdout.take(), max_output),
            errors: Stream::errors(child.stderr.take()),
            limits,
            started,
            ending: None,
            reaped_cpu: Duration::ZERO,
            sampled_cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory_kib: 0,
        })
    }

    fn finish(mut self, judge: BorrowedFd<'_>) -> io::Result<Report> {
        let mut measured = self.started;
        let ending = loop {
            self.wait(judge, TICK.saturating_sub(measured.elapsed()))?;
            self.reap();
            let since_last = measured.elapsed();
            if self.ending.is_none() && since_last >= TICK {
                measured += since_last;
                self.measure(since_last);
            }
            if let Some(ending) = self.ending {
                break ending;
            }
        };
        let elapsed = self.started.elapsed();

        self.kill_all()?;
        let read_input = self.input.stream_position()? > 0;
        let output = self.output.drain()?;
        let errors = self.errors.drain()?;
        let ending = if self.output.overflowed() { Ending::OutputLimit } else { ending };
        Ok(Report {
            ending,
            time: self.time(),
            elapsed,
            memory_kib: self.memory_kib,
            output,
            errors,
            read_input,
        })
    }

    fn time(&self) -> Duration {
        self.reaped_cpu.max(self.sampled_cpu) + self.asleep
    }

    /// Waits for anything to happen, and takes what output there is.
    fn wait(&mut self, judge: BorrowedFd<'_>, longest: Duration) -> io::Result<()> {
        // The judge's descriptor stands in for any that has closed.
        let watched =
            [self.output.fd(), self.errors.fd(), self.ended.as_ref().map(OwnedFd::as_fd), None];
        let mut fds =
            watched.map(|fd| PollFd::from_borrowed_fd(fd.unwrap_or(judge), PollFlags::IN));
        let timeout = Timespec { tv_sec: 0, tv_nsec: longest.subsec_nanos().into() };
        match poll(&mut fds, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }

        // The judge is silent during a run, so anything from it means that it has gone.
        let [has_output, has_errors, _, judge_has_gone] = fds.map(|fd| !fd.revents().is_empty());
        if judge_has_gone {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if has_output {
            self.output.read()?;
        }
        if has_errors {
            self.errors.read()?;
        }
        if self.output.overflowed() {
            self.ending = Some(Ending::OutputLimit);
        }
        Ok(())
    }

    /// Collects the processes that have ended, and returns whether any is left.
    fn reap(&mut self) -> bool {
        loop {
            let reaped = match calls::reap_any() {
                Ok(Some(reaped)) => reaped,
                result => return result.is_ok(),
            };
            self.reaped_cpu += reaped.cpu;
            self.memory_kib = self.memory_kib.max(reaped.memory_kib);
            if reaped.pid == self.pid {
                let signalled = || Ending::Signalled(reaped.status.signal().unwrap_or(0));
                self.ending
                    .get_or_insert(reaped.status.code().map_or_else(signalled, Ending::Exited));
            }
        }
    }

    fn measure(&mut self, since_last: Duration) {
        let sample = tree::sample(self.memory_kib);
        self.sampled_cpu = self.reaped_cpu + sample.cpu;
        self.memory_kib = self.memory_kib.max(sample.memory_kib);
        if !sample.awake {
            // A long gap means that the warden was kept waiting, and says little of the program.
            self.asleep += since_last.min(2 * TICK);
        }
        if self.time() > self.limits.time || self.memory_kib > self.limits.megabytes * 1024 {
            self.ending = Some(Ending::TimeOrMemoryLimit);
        } else if sample.processes > MAX_PROCESSES {
            self.ending = Some(Ending::ProcessLimit);
        }
    }

    fn kill_all(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + KILL_PATIENCE;
        while self.reap() {
            if Instant::now() > deadline {
                return Err(io::Error::other("it left a process that cannot be killed"));
            }
            for pid in tree::descendants().into_iter().filter_map(Pid::from_raw) {
                // Killing a whole group at once leaves it no time to fork. Any may be gone already.
                let _ = process::getpgid(Some(pid))
                    .and_then(|group| process::kill_process_group(group, Signal::KILL));
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        Ok(())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.kill_all();
    }
}
