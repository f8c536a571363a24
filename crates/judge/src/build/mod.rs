//! From source files to the command that runs them.

mod gnu;
mod java;
mod python;
mod recipes;
pub(crate) mod source;
mod stack;
mod stand_ins;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use gridwright_check::host::rules::{Language, Toolchain};
use source::{SourceFile, Sources};
use tools::{Answer, Tools};

use crate::os::{self, Access, Bounds, Ending, Launch, Warden};
use crate::{Error, Limits, Phrase, Settings, environment, machine};

const BUILD_BOUNDS: Bounds = Bounds {
    limits: Limits::new(Duration::from_secs(120), 4096),
    max_output: 1 << 20,
    max_written: 512 << 20,
    is_first_run: true,
};

/// A command's words, from strings and paths alike.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
use words;

/// What to build, and where.
pub(crate) struct Plan<'a> {
    pub(crate) language: &'static Language,
    pub(crate) sources: &'a Sources,
    /// The program's temporary folder, as an absolute path.
    pub(crate) temporary: &'a Path,
    pub(crate) limits: Limits,
    pub(crate) settings: Settings<'a>,
    pub(crate) stop: &'a AtomicBool,
}

/// A build that is under way.
struct Build<'a> {
    language: &'static Language,
    sources: &'a Sources,
    /// Where the copies of the sources go, and what is built of them.
    folder: PathBuf,
    limits: Limits,
    settings: Settings<'a>,
    stop: &'a AtomicBool,
    tools: Tools,
    /// How each step is started, but for its words.
    launch: Launch,
    aliases: Aliases,
    notes: Vec<Phrase<String>>,
}

/// What a build leaves for the runs.
#[derive(Debug)]
pub(crate) struct Built {
    pub(crate) words: Vec<OsString>,
    /// Holds all of the program's files.
    pub(crate) folder: PathBuf,
    /// If it is confined, what a run may use.
    pub(crate) access: Option<Access>,
    /// What the user would have to do for BOJ to take the program.
    pub(crate) notes: Vec<Phrase<String>>,
    pub(crate) aliases: Aliases,
}

/// The copies of the sources, whose names must not show in messages.
#[derive(Debug, Default)]
pub(crate) struct Aliases(Vec<Alias>);

#[derive(Debug)]
struct Alias {
    copy: PathBuf,
    original: PathBuf,
}

impl Aliases {
    /// `text` with the user's files in place of the copies.
    pub(crate) fn restore(&self, text: String) -> String {
        // A JVM's stack trace has only the file's name.
        let in_trace =
            |path: &Path| format!("({}:", path.file_name().unwrap_or_default().display());
        self.0.iter().fold(text, |text, Alias { copy, original }| {
            text.replace(&*copy.to_string_lossy(), &original.to_string_lossy())
                .replace(&in_trace(copy), &in_trace(original))
        })
    }
}

impl Plan<'_> {
    pub(crate) fn build(self) -> Result<Built, Error> {
        let Self { language, sources, temporary, limits, settings, stop } = self;
        let folder = temporary.join("program");
        fs::create_dir(&folder).map_err(|error| machine::temporary_folder(temporary, &error))?;

        let trusted = Launch {
            environment: environment::of_tool(),
            temporary: temporary.into(),
            folder: Some(".".into()),
            ..Launch::default()
        };
        let ask = |words, input: &str| run(&Launch { words, ..trusted.clone() }, input, stop);
        let tools = Tools::of(language, settings.confinement.is_some(), &ask)?;
        let mut access = settings.confinement.map(|confinement| confinement.access(&tools.homes));

        let mut launch = Launch { access: access.clone(), ..trusted };
        if let Some(access) = &mut launch.access {
            access.writable.push(folder.clone().into());
        }
        // These two were not asked where they are, and their version managers go by the folder.
        if access.is_some() || !matches!(language.toolchain, Toolchain::Rust | Toolchain::Go) {
            launch.folder = Some(folder.clone().into());
        }

        let (aliases, notes) = Default::default();
        let mut build = Build {
            language,
            sources,
            folder,
            limits,
            settings,
            stop,
            tools,
            launch,
            aliases,
            notes,
        };
        let words = build.follow_recipe().map_err(|error| build.explain(error))?;
        let Build { folder, notes, aliases, .. } = build;
        if let Some(access) = &mut access {
            access.readable.push(folder.clone().into());
        }
        Ok(Built { words, folder, access, notes, aliases })
    }
}

/// Runs a tool. If that reports a failure, the error is [`Error::Compile`].
fn run(launch: &Launch, input: &str, stop: &AtomicBool) -> Result<Answer, Error> {
    let stopped = || stop.load(Ordering::Relaxed);
    let earlier_kills = os::kills_for_memory();
    let report = Warden::start(launch)?.run(input.as_bytes(), BUILD_BOUNDS, &stopped)?;
    match report.ending {
        Ending::Exited(0) => Ok(Answer { output: report.output, errors: report.errors }),
        _ if os::kills_for_memory() > earlier_kills => Err(machine::out_of_memory()),
        Ending::Exited(_) => {
            let message = report.output + &report.errors;
            machine::check_build(&message, Path::new(&launch.temporary))?;
            Err(Error::Compile(Phrase::verbatim(message)))
        }
        Ending::Crashed(_) => {
            Err(io::Error::other(format!("the compiler died: {}", report.ending)).into())
        }
        ending => Err(Error::Compile(Phrase {
            en: format!("the compiler did not finish: {ending}"),
            ko: format!("컴파일이 끝나지 않았습니다: {}", ending.phrase().ko),
        })),
    }
}

impl Build<'_> {
    /// Makes a compile error ready for the user, unless the compiler fails without the program too.
    fn explain(&self, error: Error) -> Error {
        let Error::Compile(message) = error else { return error };
        if let Err(error) = self.command(words![&self.tools.compiler, self.version_flag()]) {
            return tools::blame_tool(self.language, error);
        }
        let mut message = message.map(|text| self.aliases.restore(text));
        if let Some(file) = self.sources.all().find(|file| !file.is_utf8()) {
            let path = file.path.display();
            message.en += &format!(
                "\n{path} is not in UTF-8. If a name or a character outside ASCII is at fault, save it as UTF-8.\n"
            );
            message.ko += &format!(
                "\n{path} 파일은 UTF-8이 아닙니다. ASCII가 아닌 이름이나 문자가 원인이라면 UTF-8로 저장하세요.\n"
            );
        }
        Error::Compile(message)
    }

    /// Runs a step of the build, and gives what it printed.
    fn command(&self, words: Vec<OsString>) -> Result<String, Error> {
        Ok(run(&Launch { words, ..self.launch.clone() }, "", self.stop)?.output)
    }

    /// Sets a variable for the steps that follow.
    fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.launch.environment.push((name.into(), value.into()));
    }

    /// Puts `content` in the folder as `name`, and gives its path.
    fn write(&self, name: impl AsRef<Path>, content: &[u8]) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, content))
            .map_err(|error| machine::temporary_folder(&self.folder, &error))?;
        Ok(path)
    }

    /// Writes `content` as a file that messages will call by the path of `file`.
    fn copy(
        &mut self,
        file: &SourceFile,
        name: impl AsRef<Path>,
        content: &[u8],
    ) -> Result<PathBuf, Error> {
        let copy = self.write(name, content)?;
        self.aliases.0.push(Alias { copy: copy.clone(), original: file.path.clone() });
        Ok(copy)
    }

    /// Copies the text of the main file.
    fn copy_entry(&mut self, name: &str) -> Result<PathBuf, Error> {
        let entry = &self.sources.entry;
        self.copy(entry, name, entry.text.as_bytes())
    }
}
