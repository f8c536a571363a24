//! All that depends on the operating system: starting, measuring and stopping processes.
//!
//! Programs are started by a *warden*, a second copy of this binary that does nothing else. It is
//! small, so a program's peak memory does not include the judge's. And it kills the program and its
//! children when its input closes, even if the judge was killed.
//!
//! | Module | Job |
//! |---|---|
//! | `line`, `wire` | The judge's end of the line to a warden, and the messages on it |
//! | `watch`, `printed` | The policy of every warden: when to stop a run, and what to keep of it |
//! | `run_folder` | The folder that each run has to itself |
//! | `linux` | The warden on Linux, which sees every thread, adopts every orphan, and can confine |
//! | `portable` | The warden elsewhere, on a process group or a job object |
//! | `unix`, `windows` | Facts about the machine, and system calls |

mod line;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(not(target_os = "linux"), feature = "_portable-host"))]
mod portable;
mod printed;
mod run_folder;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;
mod wire;

use std::convert::Infallible;
use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;
use std::{fmt, io, thread};

use gridwright_check::host::{self, Outcome};
pub(crate) use line::{Warden, hold_starts};
#[cfg(target_os = "linux")]
use linux as native;
pub(crate) use native::{available_megabytes, check_supported, kills_for_memory};
#[cfg(not(target_os = "linux"))]
use portable as native;
pub(crate) use run_folder::long_ago;
use serde::{Deserialize, Serialize};
pub(crate) use system::{
    OUT_OF_STACK, TEMPORARY_VARIABLES, forbids_executing, free_bytes, make_removable,
    max_stack_bytes,
};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::{Limits, Phrase};

/// The first argument of a process that is to be a [`warden`].
pub const WARDEN_FLAG: &str = "--internal-warden";

/// Serves the judge that started this process, until that closes its input.
pub fn warden() -> ExitCode {
    let Err(error) = serve();
    if error.kind() == io::ErrorKind::UnexpectedEof {
        return ExitCode::SUCCESS;
    }
    let _ = wire::reply(Err(error));
    ExitCode::from(2)
}

fn serve() -> io::Result<Infallible> {
    let launch = wire::receive(&mut io::stdin())?;
    #[cfg(feature = "_portable-host")]
    if is_portable_host() {
        return portable::serve(launch);
    }
    native::serve(launch)
}

#[cfg(any(target_os = "linux", feature = "_portable-host"))]
fn is_portable_host() -> bool {
    cfg!(feature = "_portable-host") && std::env::var_os("GRIDWRIGHT_PORTABLE_HOST").is_some()
}

/// Fails with the reason if a warden here could not hold a run to an [`Access`].
pub(crate) fn check_confinement() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if !is_portable_host() {
        return linux::check_confinement();
    }
    Err(cannot_confine())
}

fn cannot_confine() -> io::Error {
    io::Error::other("that needs Landlock and seccomp, which only Linux has")
}

fn spawn_thread(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop).map_err(start_error)
}

/// Says what an error in starting a process or a thread means, where the system's words do not.
fn start_error(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::WouldBlock => {
            io::Error::other("this machine's limit on processes has been reached (see `ulimit -u`)")
        }
        _ => error,
    }
}

/// How to start a program. Its paths are `OsString`s, as a `PathBuf` is sent only if it is UTF-8.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub(crate) words: Vec<OsString>,
    /// All of its variables, but for those that name the temporary folder.
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// Where each run gets a folder of its own, which is also its temporary folder.
    pub(crate) temporary: OsString,
    /// Where it runs, if not in its own folder.
    pub(crate) folder: Option<OsString>,
    pub(crate) files: NamedFiles,
    /// If it is confined, all that it may use besides its own folder.
    pub(crate) access: Option<Access>,
}

/// Files in a run's folder that stand in for its standard input and output.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct NamedFiles {
    /// Each is a copy of the input.
    pub(crate) inputs: Vec<String>,
    /// If the run writes anything to this, that is its output.
    pub(crate) output: Option<String>,
}

/// Files, and folders with all that is below them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Access {
    pub(crate) readable: Vec<OsString>,
    pub(crate) writable: Vec<OsString>,
}

/// Where the warden stops a run.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub(crate) limits: Limits,
    pub(crate) max_output: u64,
    /// The bytes that its files must stay under.
    pub(crate) max_written: u64,
    /// Whether the program has yet to finish a run, so that the system may stop to vet it.
    pub(crate) is_first_run: bool,
}

/// What the warden saw of a run. The fields are as in [`Outcome`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    pub(crate) elapsed: Duration,
    pub(crate) memory_kib: u64,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// False only if it surely did not read its input: by descriptor, by name or by mapping it.
    pub(crate) read_input: bool,
    /// The room that was left for its folder when it ended, where that can be measured.
    pub(crate) free_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    /// The number of a signal, or on Windows the code of an exception.
    Crashed(i32),
    /// The warden stopped it, as it did in the cases below.
    TimeOrMemoryLimit,
    OutputLimit,
    WriteLimit,
    ProcessLimit,
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        let mut outcome = Self::default();
        outcome.ending = match report.ending {
            Ending::Exited(0) => host::Ending::Normal,
            Ending::OutputLimit | Ending::WriteLimit => host::Ending::Flooded,
            other => host::Ending::Described(other.phrase()),
        };
        outcome.time = report.time;
        outcome.elapsed = report.elapsed;
        outcome.memory_kib = report.memory_kib;
        outcome.output = report.output;
        outcome.errors = report.errors;
        outcome
    }
}

impl Ending {
    pub(crate) fn phrase(self) -> Phrase<String> {
        let stopped = match self {
            Self::Exited(code) => return host::Ending::exit_code(code),
            Self::Crashed(code) => return system::describe_crash(code),
            Self::TimeOrMemoryLimit => Phrase {
                en: "stopped for taking too much time or memory",
                ko: "시간이나 메모리를 너무 많이 써서 중단됨",
            },
            Self::OutputLimit => Phrase {
                en: "stopped for printing too much",
                ko: "출력이 너무 많아서 중단됨",
            },
            Self::WriteLimit => Phrase {
                en: "stopped for writing too much to files",
                ko: "파일에 너무 많이 써서 중단됨",
            },
            Self::ProcessLimit => Phrase {
                en: "stopped for starting too many processes",
                ko: "프로세스를 너무 많이 만들어서 중단됨",
            },
        };
        stopped.map(Into::into)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().en)
    }
}
