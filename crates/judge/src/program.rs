//! Getting a user's program ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridwright_check::host::rules::{Bonus, COMMAND, EXECUTABLE, Language, Toolchain};
use gridwright_parse::Format;

use crate::build::source::{self, Sources};
use crate::build::{Aliases, Plan};
use crate::machine::{Folder, Watched};
use crate::os::{self, Launch};
use crate::replica::Replica;
use crate::{Confinement, Error, Limits, Phrase, environment, named_files};

/// What the sanitizers get on top of the usual seconds and megabytes, and what they add to a run.
const SANITIZED_TIME: Bonus = Bonus::new(8, 2);
const SANITIZED_MEMORY: Bonus = Bonus::new(3, 256);
const SANITIZED_RUN_COST: u64 = 12;

/// What the user gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// A source file, known by its extension, or an executable. Unless it is confined, a source may
    /// include or import the files beside it.
    File(PathBuf),
    /// A program whose build and runs see no file but these. Python, Java, C and C++ use `others`.
    Files {
        /// The other paths are relative to this, and stay within it.
        folder: PathBuf,
        /// The file at which the program starts.
        entry: PathBuf,
        /// Its modules, classes and headers.
        others: Vec<PathBuf>,
    },
    /// A command, to be run in the current folder with no shell.
    Command(Vec<OsString>),
}

impl Source {
    /// The file at which the program starts, unless it is a command.
    pub fn entry(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.clone()),
            Self::Files { folder, entry, .. } => Some(folder.join(entry)),
            Self::Command(_) => None,
        }
    }
}

/// How to build and run a program. Start from the default.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Settings<'a> {
    /// A limit that is given is final. Otherwise it is the problem's, with the language's bonus.
    pub time: Option<Duration>,
    /// As for `time`.
    pub megabytes: Option<u64>,
    /// The language of a source file, whatever its extension.
    pub language: Option<&'static Language>,
    /// Whether to build C or C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    /// What holds the compiler and every run. Without it, they can do whatever their user can.
    pub confinement: Option<&'a Confinement>,
}

/// A program that is ready to run. Its files are in a temporary folder, which goes when it does.
#[derive(Debug)]
pub struct Program<'a> {
    pub(crate) launch: Launch,
    pub(crate) language: &'static Language,
    pub(crate) settings: Settings<'a>,
    pub(crate) source: Source,
    pub(crate) stop: &'a AtomicBool,
    /// The folder of its files, if it was built here.
    pub(crate) built: Option<PathBuf>,
    /// Copies of that folder that no run is using.
    pub(crate) spare_replicas: Mutex<Vec<Replica>>,
    pub(crate) aliases: Aliases,
    pub(crate) executable: Option<Watched>,
    /// A file that its source opens, and that no run is given.
    pub(crate) opened_file: Option<String>,
    /// Whether any run of it has finished.
    pub(crate) has_run: AtomicBool,
    /// The count of [`os::kills_for_memory`] before its first run.
    pub(crate) earlier_kills: u64,
    limits: Limits,
    notes: Vec<Phrase<String>>,
    folder: Folder,
}

impl<'a> Program<'a> {
    /// Compiles `source`, if it needs it. Setting `stop` ends this and any later run.
    ///
    /// # Errors
    ///
    /// [`Error::Compile`] for a fault in the program, and others if it cannot be tried.
    pub fn build<P: Format>(
        source: &Source,
        settings: Settings<'a>,
        stop: &'a AtomicBool,
    ) -> Result<Self, Error> {
        Self::build_for(P::NAME, &P::LIMITS, source, settings, stop)
    }

    fn build_for(
        problem: &str,
        problems_limits: &gridwright_parse::Limits,
        source: &Source,
        settings: Settings<'a>,
        stop: &'a AtomicBool,
    ) -> Result<Self, Error> {
        os::check_supported()?;
        let language = language_of(source, settings)?;
        let folder = Folder::new()?;
        let mut program = Self {
            launch: Launch { temporary: folder.path().into(), ..Launch::default() },
            language,
            settings,
            source: source.clone(),
            stop,
            built: None,
            spare_replicas: Mutex::default(),
            aliases: Aliases::default(),
            executable: None,
            opened_file: None,
            has_run: AtomicBool::new(false),
            earlier_kills: os::kills_for_memory(),
            limits: limits(language.limits(problems_limits), settings),
            notes: Vec::new(),
            folder,
        };

        let usaco_name = named_files::usaco_name(problem);
        match source {
            Source::Command(words) => {
                program.launch.folder = Some(".".into());
                program.adopt(words.clone());
            }
            _ if language.toolchain == Toolchain::None => {
                let path = source.entry().expect("it is no command");
                // An executable need not be readable.
                let start = source::read_at_most(&path, source::MAX_BYTES).unwrap_or_default();
                program.launch.files = named_files::wanted_by(&start, usaco_name);
                program.adopt(vec![std::path::absolute(path)?.into()]);
            }
            Source::File(path) => {
                let sees_neighbours = settings.confinement.is_none();
                program.compile(&Sources::of_file(path, sees_neighbours)?, usaco_name)?;
            }
            Source::Files { folder, entry, others } => {
                program.compile(&Sources::of_files(folder, entry, others)?, usaco_name)?;
            }
        }
        program.notes.extend(stack_note(program.limits));
        Ok(program)
    }

    /// Takes a command or an executable of the user's, which is run as it is.
    fn adopt(&mut self, words: Vec<OsString>) {
        let executable = words.first().and_then(|name| which::which(name).ok());
        if let Some(confinement) = self.settings.confinement {
            let access = self.launch.access.insert(confinement.access(&[]));
            access.readable.extend(executable.clone().map(OsString::from));
        }
        self.launch.environment = environment::of_tool();
        self.launch.words = words;
        self.executable = executable.map(Watched::new);
    }

    fn compile(&mut self, sources: &Sources, usaco_name: Option<&str>) -> Result<(), Error> {
        let Self { language, limits, settings, stop, .. } = *self;
        let temporary = self.folder.path();
        let built = Plan { language, sources, temporary, limits, settings, stop }.build()?;

        let code = Vec::from_iter(sources.all().flat_map(|file| &file.bytes).copied());
        self.launch.files = named_files::wanted_by(&code, usaco_name);
        self.launch.environment = environment::of_program();
        self.launch.words = built.words;
        self.launch.access = built.access;
        self.opened_file = sources.opened_file(&self.launch.files);
        self.built = Some(built.folder);
        self.aliases = built.aliases;
        self.notes = built.notes;
        if let Some(name) = usaco_name.filter(|name| sources.always_names(name)) {
            self.notes.push(Phrase {
                en: format!(
                    "it was run as at USACO, with {name}.in and {name}.out; \
                     for BOJ, use standard input and output"
                ),
                ko: format!(
                    "USACO에서처럼 {name}.in, {name}.out 파일로 실행했습니다. \
                     BOJ에 내려면 표준 입출력을 쓰세요"
                ),
            });
        }
        Ok(())
    }

    /// The name of its language.
    pub fn language(&self) -> &'static str {
        self.language.name
    }

    /// What each run may use.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Ways in which BOJ would treat it differently, for the user to be told once.
    pub fn notes(&self) -> &[Phrase<String>] {
        &self.notes
    }

    pub(crate) fn run_cost(&self) -> u64 {
        if self.settings.sanitize { SANITIZED_RUN_COST } else { self.language.run_cost }
    }
}

fn language_of(source: &Source, settings: Settings<'_>) -> Result<&'static Language, Error> {
    let Some(path) = &source.entry() else { return Ok(&COMMAND) };
    if !path.metadata().map_err(|error| Error::unusable(path, error))?.is_file() {
        return Err(Error::unusable(path, "it is not a file"));
    }
    let language = match settings.language.or_else(|| Language::of(path)) {
        Some(language) => language,
        None if which::which(Path::new(".").join(path)).is_ok() => &EXECUTABLE,
        None => {
            let known = Language::usual_extensions();
            return Err(Error::unusable(
                path,
                format!("it is neither executable nor a known kind of source ({known})"),
            ));
        }
    };
    if settings.sanitize && !language.has_sanitizers() {
        return Err(Error::unusable(path, "the sanitizers are for a source in C or C++"));
    }
    Ok(language)
}

fn limits(mut usual: Limits, settings: Settings<'_>) -> Limits {
    if settings.sanitize {
        usual.time = Duration::from_secs(SANITIZED_TIME.on(usual.time.as_secs()));
        usual.megabytes = SANITIZED_MEMORY.on(usual.megabytes);
    }
    Limits::new(settings.time.unwrap_or(usual.time), settings.megabytes.unwrap_or(usual.megabytes))
}

fn stack_note(limits: Limits) -> Option<Phrase<String>> {
    let here = os::max_stack_bytes()? >> 20;
    let on_boj = limits.megabytes;
    (here < on_boj).then(|| Phrase {
        en: format!(
            "this machine's hard limit on the stack is {here} MB, and BOJ allows {on_boj}; \
             a deep recursion may crash only here"
        ),
        ko: format!(
            "이 컴퓨터의 스택 한도는 {here} MB이고 BOJ에서는 {on_boj} MB입니다. \
             깊은 재귀가 여기서만 실패할 수 있습니다"
        ),
    })
}
