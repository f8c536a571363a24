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

use super::{calls, tree, wire};
use crate::Limits;
use crate::os::{Ending, Outcome};

/// How often a running program is measured. It can take only some tens of MiB in this time.
const TICK: Duration = Duration::from_millis(5);
const MOST_PROCESSES: usize = 100;
/// How much is kept of each end of standard error.
const ERRORS_KEPT: usize = 8 << 10;
/// Runtimes want a large stack even under a small memory limit. What they touch of it still counts.
const LEAST_STACK: u64 = 128 << 20;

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
        let (limits, most_output) = wire::receive_request(&mut requests, &mut input)?;
        input.rewind()?;
        let reply = Watch::start(words, input, limits, most_output)
            .and_then(|watch| watch.finish(requests.get_ref().as_fd()));
        wire::send_reply(&mut replies, &reply)?;
    }
}

/// A program that is running. Dropping this kills all that is left of it.
struct Watch {
    pid: u32,
    /// Readable once the program has ended. Old kernels have none, and are asked at each tick.
    ended: Option<OwnedFd>,
    /// Standard output and standard error, until they close.
    pipes: [Option<File>; 2],
    kept: [Vec<u8>; 2],
    errors_cut: bool,
    limits: Limits,
    most_output: u64,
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
        limits: Limits,
        most_output: u64,
    ) -> io::Result<Self> {
        let (program, arguments) =
            words.split_first().ok_or_else(|| io::Error::other("the command is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let maximum = process::getrlimit(Resource::Stack).maximum;
        let stack = (limits.megabytes << 20).max(LEAST_STACK).min(maximum.unwrap_or(u64::MAX));
        calls::confine(&mut command, Rlimit { current: Some(stack), maximum });

        let started = Instant::now();
        #[allow(clippy::zombie_processes, reason = "`reap` waits for it, to learn what it used")]
        let mut child = command
            .spawn()
            .map_err(|error| io::Error::other(format!("`{}`: {error}", program.display())))?;
        Ok(Self {
            pid: child.id(),
            ended: process::pidfd_open(Pid::from_child(&child), PidfdFlags::empty()).ok(),
            pipes: [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)]
                .map(|pipe| pipe.map(File::from)),
            kept: Default::default(),
            errors_cut: false,
            limits,
            most_output,
            started,
            ending: None,
            reaped_cpu: Duration::ZERO,
            sampled_cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory_kib: 0,
        })
    }

    /// Anything at all on `judge`, which is silent during a run, means that it has gone.
    fn finish(mut self, judge: BorrowedFd<'_>) -> io::Result<Outcome> {
        let mut measured = self.started;
        let ending = loop {
            if self.wait(judge, TICK.saturating_sub(measured.elapsed()))? {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            self.reap();
            if self.ending.is_none() && measured.elapsed() >= TICK {
                self.measure(std::mem::replace(&mut measured, Instant::now()).elapsed());
            }
            if let Some(ending) = self.ending {
                break ending;
            }
        };
        let elapsed = self.started.elapsed();
        self.kill_all();
        // No writer is left, so these reads end.
        while self.pipes.iter().any(Option::is_some) {
            (0..2).try_for_each(|which| self.read(which))?;
        }
        let [output, mut errors] = std::mem::take(&mut self.kept);
        if self.errors_cut {
            mark_cut(&mut errors);
        }
        let ending = if output.len() as u64 > self.most_output { Ending::Flooded } else { ending };
        Ok(Outcome {
            ending,
            time: self.time(),
            elapsed,
            memory_kib: self.memory_kib,
            output,
            errors,
        })
    }

    fn time(&self) -> Duration {
        self.reaped_cpu.max(self.sampled_cpu) + self.asleep
    }

    /// Waits for anything to happen, and takes what output there is. Returns whether `judge` woke it.
    fn wait(&mut self, judge: BorrowedFd<'_>, longest: Duration) -> io::Result<bool> {
        let [output, errors] = self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd));
        let all = [output, errors, self.ended.as_ref().map(OwnedFd::as_fd), Some(judge)];
        let mut fds = all.map(|fd| PollFd::from_borrowed_fd(fd.unwrap_or(judge), PollFlags::IN));
        match poll(&mut fds, Some(&Timespec { tv_sec: 0, tv_nsec: longest.subsec_nanos().into() }))
        {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready = fds.map(|fd| !fd.revents().is_empty());
        (0..2).filter(|&which| ready[which]).try_for_each(|which| self.read(which))?;
        Ok(ready[3])
    }

    fn read(&mut self, which: usize) -> io::Result<()> {
        let (Some(pipe), kept) = (&mut self.pipes[which], &mut self.kept[which]) else {
            return Ok(());
        };
        let mut buffer = [0; 1 << 14];
        match pipe.read(&mut buffer)? {
            0 => self.pipes[which] = None,
            len => kept.extend_from_slice(&buffer[..len]),
        }
        if which == 0 && kept.len() as u64 > self.most_output {
            (self.ending, self.pipes[0]) = (Some(Ending::Flooded), None);
        } else if which == 1 && kept.len() > 2 * ERRORS_KEPT {
            kept.drain(ERRORS_KEPT..kept.len() - ERRORS_KEPT);
            self.errors_cut = true;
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
        let sample = tree::sample();
        self.sampled_cpu = self.reaped_cpu + sample.cpu;
        self.memory_kib = self.memory_kib.max(sample.memory_kib);
        if !sample.awake {
            // A long gap means that the warden was kept waiting, and says little of the program.
            self.asleep += since_last.min(2 * TICK);
        }
        if self.time() > self.limits.time || self.memory_kib > self.limits.megabytes * 1024 {
            self.ending = Some(Ending::OverLimit);
        } else if sample.processes > MOST_PROCESSES {
            self.ending = Some(Ending::Swarmed);
        }
    }

    fn kill_all(&mut self) {
        while self.reap() {
            for pid in tree::descendants().into_iter().filter_map(|pid| Pid::from_raw(pid as i32)) {
                // Killing a whole group at once leaves it no time to fork. Any may be gone already.
                let _ = process::getpgid(Some(pid))
                    .and_then(|group| process::kill_process_group(group, Signal::KILL));
            }
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

/// Puts a line with an ellipsis in place of the two lines that the cut has joined.
fn mark_cut(errors: &mut Vec<u8>) {
    let (head, tail) = errors.split_at(ERRORS_KEPT);
    let start = head.iter().rposition(|&byte| byte == b'\n').map_or(head.len(), |end| end + 1);
    let end = head.len() + tail.iter().position(|&byte| byte == b'\n').unwrap_or(0);
    errors.splice(start..end, "…".bytes());
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.kill_all();
    }
}
