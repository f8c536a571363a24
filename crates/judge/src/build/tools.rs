//! Where a language's tools really are.
//!
//! What is on the PATH is often a version manager's wrapper. That is slow, chooses by the current
//! folder, and needs files that a confined build cannot read. So each tool is asked, once, and with
//! none of the program in sight.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use gridwright_check::host::rules::{Language, Toolchain};

use super::words;
use crate::{Error, Phrase};

/// It goes to standard input, as the `python.bat` of pyenv-win mangles an argument.
const WHERE_IS_PYTHON: &str = "import sys
print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";

/// A JVM on Windows would print in the system's code page. Each release has its own property.
pub(super) const JVM_PRINTS_UTF8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

#[derive(Clone, Debug, Default)]
pub(super) struct Tools {
    /// The compiler, or the interpreter.
    pub(super) compiler: PathBuf,
    /// For Java and Kotlin, where the JVM is installed.
    pub(super) java_home: PathBuf,
    /// For C and C++, the macros that the compiler defines, which say what it is.
    pub(super) macros: String,
    /// What the tools must be able to read.
    pub(super) homes: Vec<PathBuf>,
}

/// What a tool printed.
pub(super) struct Answer {
    pub(super) output: String,
    pub(super) errors: String,
}

/// Runs a command on an input, unconfined and in the current folder.
type Ask<'a> = &'a dyn Fn(Vec<OsString>, &str) -> Result<Answer, Error>;

impl Tools {
    pub(super) fn of(language: &Language, is_confined: bool, ask: Ask<'_>) -> Result<Self, Error> {
        static KNOWN: Mutex<BTreeMap<(&str, bool), Tools>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (language.tools[0], is_confined);
        if let Some(tools) = known.get(&key) {
            return Ok(tools.clone());
        }
        let tools = Self::locate(language, is_confined, ask)
            .map_err(|error| blame_tool(language, error))?;
        known.insert(key, tools.clone());
        Ok(tools)
    }

    fn locate(language: &Language, is_confined: bool, ask: Ask<'_>) -> Result<Self, Error> {
        let found = find(language.tools, language)?;
        let mut tools = Self { compiler: found.clone(), ..Self::default() };
        let path_from = |words| Ok::<_, Error>(PathBuf::from(ask(words, "")?.output.trim_end()));
        match language.toolchain {
            Toolchain::Gnu { .. } => {
                tools.macros = ask(words![&found, "-dM", "-E", "-x", "c", "-"], "")?.output;
            }
            // Unless they are confined, these two run in the current folder, and need not be asked.
            Toolchain::Rust if is_confined => {
                tools.compiler = path_from(words![&found, "--print", "sysroot"])?.join("bin/rustc");
                let linker = which::which("cc").ok();
                tools.homes.extend(linker.as_deref().and_then(prefix));
            }
            Toolchain::Go if is_confined => {
                tools.compiler = path_from(words![&found, "env", "GOROOT"])?.join("bin/go");
            }
            Toolchain::Python => {
                // Windows would print a path, which may hold a Korean name, in its code page.
                let answer = ask(words![&found, "-I", "-X", "utf8", "-"], WHERE_IS_PYTHON)?;
                let mut paths = answer.output.lines().map(PathBuf::from);
                tools.compiler = paths.next().unwrap_or(found);
                tools.homes.extend(paths);
            }
            Toolchain::Java | Toolchain::Kotlin => {
                tools.java_home = java_home(language, ask)?;
                tools.homes.push(tools.java_home.clone());
                if language.toolchain == Toolchain::Java {
                    tools.compiler =
                        which::which(tools.java_home.join("bin/javac")).unwrap_or(found);
                }
            }
            Toolchain::Node => {
                tools.compiler = path_from(words![&found, "-p", "process.execPath"])?;
            }
            Toolchain::Rust | Toolchain::Go | Toolchain::None => {}
        }
        tools.homes.extend(prefix(&tools.compiler));
        tools.homes.push(tools.compiler.clone());
        Ok(tools)
    }
}

/// For a failure in which the program had no part, such as that of a version manager with no version.
pub(super) fn blame_tool(language: &Language, error: Error) -> Error {
    let Error::Compile(message) = error else { return error };
    io::Error::other(format!("{} does not work: {}", language.tools[0], message.en.trim())).into()
}

/// The first of `names` that is on the PATH.
fn find(names: &[&'static str], language: &Language) -> Result<PathBuf, Error> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    let missing = Error::MissingTool { tool: names[0], language: language.name };
    Ok(std::path::absolute(found.ok_or(missing)?)?)
}

/// Such as `/opt/gcc` for a link to `/opt/gcc/bin/gcc`.
fn prefix(tool: &Path) -> Option<PathBuf> {
    let real = tool.canonicalize().ok()?;
    let folder = real.parent()?;
    Some(if folder.ends_with("bin") { folder.parent()? } else { folder }.into())
}

/// That of `javac`, if there is one. The `java` on the PATH may be older, or only a stub.
fn java_home(language: &Language, ask: Ask<'_>) -> Result<PathBuf, Error> {
    let (tool, to_jvm) = match find(&["javac"], language) {
        Ok(javac) => (javac, "-J"),
        Err(_) => (find(&["java"], language)?, ""),
    };
    let flags = JVM_PRINTS_UTF8.iter().chain(&["-XshowSettings:properties", "-version"]);
    let mut command = words![tool];
    command.extend(flags.map(|flag| format!("{to_jvm}{flag}").into()));
    let settings = ask(command, "")?.errors;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let silent = Phrase {
        en: "its JVM does not say where it is",
        ko: "JVM의 위치를 알 수 없습니다",
    };
    Ok(home.ok_or_else(|| Error::Compile(silent.map(Into::into)))?.into())
}
