//! Getting a user's program ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use gridwright_parse::Format;
use tempfile::TempDir;

use crate::language::{Language, NATIVE};
use crate::os::{self, Bounds, Ending, Launch, Warden};
use crate::{Error, Limits};

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(60), 4096);
/// Some systems ship none of these. Every linker names the missing one, in any language.
const STATIC_LIBRARIES: [&str; 3] = [" -lc", " -lm", " -lstdc++"];

/// What the user gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// A source file, known by its extension, or an executable.
    File(PathBuf),
    /// A command, to be run in the current folder with no shell.
    Command(Vec<OsString>),
}

/// A program that is ready to run. Its files are in a temporary folder, which goes when it does.
#[derive(Debug)]
pub struct Program<'a> {
    pub(crate) launch: Launch,
    pub(crate) run_cost: u64,
    pub(crate) stop: &'a AtomicBool,
    language: &'static str,
    limits: Limits,
    _folder: TempDir,
}

impl<'a> Program<'a> {
    /// Compiles `source`, if it needs it. A limit that is given is final. Otherwise it is the
    /// problem's, with the language's bonus. Setting `stop` ends this and any later run.
    ///
    /// # Errors
    ///
    /// [`Error::Compile`] for a fault in the program, and others if it cannot be tried.
    pub fn build<P: Format>(
        source: &Source,
        time: Option<Duration>,
        megabytes: Option<u64>,
        stop: &'a AtomicBool,
    ) -> Result<Self, Error> {
        os::check_supported()?;
        let folder = tempfile::Builder::new().prefix("gridwright-").tempdir()?;
        let language = match source {
            Source::File(path) => language_of(path)?,
            // Nothing is known of it, so it gets no bonus, and budgets that suit an interpreter.
            Source::Command(_) => &Language { name: "a command", cost: 15, ..NATIVE },
        };
        let bonus = |base: u32, (factor, more): (u32, u32)| u64::from(base * factor + more);
        let limits = Limits::new(
            time.unwrap_or(Duration::from_secs(bonus(P::LIMITS.seconds, language.time_bonus))),
            megabytes.unwrap_or(bonus(P::LIMITS.megabytes, language.memory_bonus)),
        );
        let temporary = std::path::absolute(folder.path())?;
        let launch = match source {
            Source::Command(words) => Launch { words: words.clone(), folder: None, temporary },
            Source::File(path) => {
                let build = Build { language, source: path, folder: &temporary, limits, stop };
                Launch { words: build.run()?, folder: Some(temporary.clone()), temporary }
            }
        };
        Ok(Self {
            launch,
            run_cost: language.cost,
            stop,
            language: language.name,
            limits,
            _folder: folder,
        })
    }

    /// The name of its language.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// What each run may use.
    pub fn limits(&self) -> Limits {
        self.limits
    }
}

fn language_of(path: &Path) -> Result<&'static Language, Error> {
    let unusable = |reason: String| Error::Program { path: path.into(), reason };
    if !fs::metadata(path).map_err(|error| unusable(error.to_string()))?.is_file() {
        return Err(unusable("it is not a file".into()));
    }
    match Language::of(path) {
        Some(language) => {
            fs::File::open(path).map(|_| language).map_err(|error| unusable(error.to_string()))
        }
        None if which::which(Path::new(".").join(path)).is_ok() => Ok(&NATIVE),
        None => Err(unusable(format!(
            "it is neither executable nor a known kind of source ({})",
            Language::known()
        ))),
    }
}

struct Build<'a> {
    language: &'static Language,
    source: &'a Path,
    folder: &'a Path,
    limits: Limits,
    stop: &'a AtomicBool,
}

impl Build<'_> {
    /// Returns the command that runs what was built.
    fn run(&self) -> Result<Vec<OsString>, Error> {
        let language = self.language;
        if language.build.is_empty() {
            return Ok(vec![std::path::absolute(self.source)?.into()]);
        }
        if !language.copy.is_empty() {
            fs::write(self.folder.join(language.copy), fs::read(self.source)?)?;
        }
        let lacks_library =
            |message: &str| STATIC_LIBRARIES.iter().any(|name| message.contains(name));
        let printed = match self.compile(language.build) {
            Err(Error::Compile(message)) if lacks_library(&message) => self.compile(
                &Vec::from_iter(language.build.iter().copied().filter(|&word| word != "-static")),
            ),
            result => result,
        };
        // A toolchain manager with no toolchain fails just as a compile error does.
        if matches!(printed, Err(Error::Compile(_)))
            && let Err(Error::Compile(message)) = self.compile(&["{tool}", language.version])
        {
            let tool = language.tools[0];
            return Err(io::Error::other(format!("{tool} does not work: {message}")).into());
        }
        self.expand(language.run, printed?.trim_end())
    }

    fn compile(&self, command: &[&'static str]) -> Result<String, Error> {
        // Toolchain managers choose a version by the current folder, so builds run there.
        let launch = Launch {
            words: self.expand(command, "")?,
            folder: None,
            temporary: self.folder.into(),
        };
        let bounds = Bounds { limits: BUILD_LIMITS, max_output: 1 << 20 };
        let report =
            Warden::start(&launch)?.run(b"", bounds, &|| self.stop.load(Ordering::Relaxed))?;
        match report.ending {
            Ending::Exited(0) => Ok(report.output),
            Ending::Exited(_) => Err(Error::Compile(report.output + &report.errors)),
            ending => Err(Error::Compile(format!("the compiler did not finish: {ending}"))),
        }
    }

    fn expand(&self, command: &[&'static str], printed: &str) -> Result<Vec<OsString>, Error> {
        let word = |(place, &word): (usize, &&'static str)| {
            Ok(match word {
                "{tool}" => self.find(self.language.tools)?.into(),
                // With `./` in front, no name can be taken for an option.
                "{source}" => Path::new(".").join(self.source).into(),
                "{copy}" => self.folder.join(self.language.copy).into(),
                "{binary}" => self.folder.join("Main").into(),
                "{folder}" => self.folder.into(),
                "{printed}" => printed.into(),
                _ if place == 0 => self.find(&[word])?.into(),
                _ => word.replace("{megabytes}", &self.limits.megabytes.max(8).to_string()).into(),
            })
        };
        command.iter().enumerate().map(word).collect()
    }

    fn find(&self, tools: &[&'static str]) -> Result<PathBuf, Error> {
        let found = tools.iter().find_map(|tool| which::which(tool).ok());
        let missing = Error::MissingTool { tool: tools[0], language: self.language.name };
        Ok(std::path::absolute(found.ok_or(missing)?)?)
    }
}
