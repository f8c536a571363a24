//! How each toolchain is called, with BOJ's flags where they are known. A recipe gives the words
//! that run the program.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use gridwright_check::host::rules::Toolchain;

use super::java::Outline;
use super::tools::JVM_PRINTS_UTF8;
use super::{Alias, Build, stack, stand_ins, words};
use crate::{Error, Phrase, machine};

/// In KiB. On Windows node has 8 MiB, and a larger figure can make every call overflow.
const NODE_STACK: &str = if cfg!(windows) { "--stack-size=7800" } else { "--stack-size=65536" };

/// A JVM would keep a file in /tmp, and have the program's temporary files there too.
const JVM_STAYS_IN_ITS_FOLDER: [&str; 2] = ["-XX:-UsePerfData", "-Djava.io.tmpdir=."];

const ONE_FILE: Phrase = Phrase {
    en: "BOJ takes one file, so for BOJ put all of the program in one",
    ko: "BOJ에는 파일을 하나만 낼 수 있으니 프로그램 전체를 한 파일로 합치세요",
};
const NO_PACKAGE: Phrase = Phrase {
    en: "for BOJ, remove the `package` line",
    ko: "BOJ에 내려면 `package` 줄을 지우세요",
};
const NO_MODULE: Phrase = Phrase {
    en: "it was run as an ES module; for BOJ, use `require` in place of `import`",
    ko: "ES 모듈로 실행했습니다. BOJ에 내려면 `import` 대신 `require`를 쓰세요",
};

impl Build<'_> {
    pub(super) fn follow_recipe(&mut self) -> Result<Vec<OsString>, Error> {
        if !self.sources.others.is_empty() {
            self.notes.push(ONE_FILE.map(Into::into));
        }
        if self.settings.confinement.is_some() {
            // Where the C compiler is really ccache, its cache is out of reach.
            self.set("CCACHE_DISABLE", "1");
        }
        match self.language.toolchain {
            Toolchain::Gnu { dialect, standards } => self.gnu(dialect, standards),
            Toolchain::Rust => self.rust(),
            Toolchain::Go => self.go(),
            Toolchain::Python => self.python(),
            Toolchain::Java => self.java(),
            Toolchain::Kotlin => self.kotlin(),
            Toolchain::Node => self.node(),
            Toolchain::None => unreachable!("only a source file is built"),
        }
    }

    pub(super) fn version_flag(&self) -> &'static str {
        match self.language.toolchain {
            Toolchain::Go => "version",
            Toolchain::Java | Toolchain::Kotlin => "-version",
            _ => "--version",
        }
    }

    pub(super) fn binary_name(&self) -> PathBuf {
        Path::new("Main").with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn binary(&self) -> PathBuf {
        self.folder.join(self.binary_name())
    }

    /// The end of each recipe that makes an executable.
    pub(super) fn native(&self) -> Result<Vec<OsString>, Error> {
        machine::check_executable(&self.folder)?;
        // A confined linker cannot set a file's mode.
        #[cfg(unix)]
        fs::set_permissions(self.binary(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        // Go grows its stacks itself.
        if cfg!(windows) && self.language.toolchain != Toolchain::Go {
            stack::set_on_windows(&self.binary(), self.limits)?;
        }
        Ok(words![self.binary()])
    }

    fn rust(&mut self) -> Result<Vec<OsString>, Error> {
        let entry = &self.sources.entry;
        // Modules beside it are found only from the original, which must then be plain UTF-8.
        let source = if self.sources.neighbours.is_some()
            && fs::read(&entry.path)?.ends_with(entry.text.as_bytes())
        {
            // With `./` in front, no name can be taken for an option.
            let copy = Path::new(".").join(&entry.path);
            self.aliases.0.push(Alias { copy: copy.clone(), original: entry.path.clone() });
            copy
        } else {
            self.copy_entry("main.rs")?
        };
        let mut command = words![&self.tools.compiler, "-O", "--edition=2021", "--crate-name=main"];
        command.extend(words!["-o", self.binary(), source]);
        if cfg!(target_os = "macos") {
            command.push(format!("-Clink-arg={}", stack::macos_flag(self.limits)).into());
        }
        self.command(command)?;
        self.native()
    }

    /// Go goes by a file's name too, as in `_test.go`, so it gets a copy.
    fn go(&mut self) -> Result<Vec<OsString>, Error> {
        if let (Some(confinement), Some(access)) =
            (self.settings.confinement, &mut self.launch.access)
        {
            access.writable.push(confinement.go_cache().into());
            self.set("GOCACHE", confinement.go_cache());
            // C within Go could include what other builds have left in the cache.
            self.set("CGO_ENABLED", "0");
        }
        // The compiler would shorten the copy's path, so this directive gives it the user's.
        let entry = &self.sources.entry;
        let path = std::path::absolute(&entry.path)?.to_string_lossy().replace('\n', " ");
        let text = format!("//line {path}:1:1\n{}", entry.text);
        let source = self.copy(entry, "main.go", text.as_bytes())?;
        let go = &self.tools.compiler;
        self.command(words![go, "build", "-buildmode=exe", "-o", self.binary(), source])?;
        self.native()
    }

    fn java(&mut self) -> Result<Vec<OsString>, Error> {
        let mut command = self.jvm_compiler();
        command.extend(words!["-encoding", "UTF-8", "-cp", &self.folder, "-d", &self.folder]);
        let sources = self.sources;
        let is_java =
            |name: &Path| name.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"));
        let others = sources.others.iter().filter(|file| is_java(&file.name));
        for (number, file) in [&sources.entry].into_iter().chain(others).enumerate() {
            // Each has a folder of its own, as two may need the same name.
            let name = Path::new(&number.to_string()).join(Outline::of(&file.text).file_name());
            command.push(self.copy(file, name, file.text.as_bytes())?.into());
        }
        self.command(command)?;

        let outline = Outline::of(&sources.entry.text);
        let main_class = outline.main_class().map_err(|reason| {
            Error::Compile(
                reason.map(|reason| format!("{}: {reason}", sources.entry.path.display())),
            )
        })?;
        self.notes.extend(outline.changes_for_boj(sources.entry.is_utf8()));
        Ok([self.jvm(), words!["-cp", &self.folder, main_class]].concat())
    }

    fn kotlin(&mut self) -> Result<Vec<OsString>, Error> {
        let source = self.copy_entry("Main.kt")?;
        let jar = self.folder.join("Main.jar");
        self.set("JAVA_HOME", self.tools.java_home.clone());
        // On Windows it is a batch file, which splits an argument at `=`.
        let compiler =
            if cfg!(windows) { words![&self.tools.compiler] } else { self.jvm_compiler() };
        self.command(
            [compiler, words!["-nowarn", "-include-runtime", "-d", &jar, source]].concat(),
        )?;

        if self.sources.entry.text.lines().any(|line| line.starts_with("package ")) {
            self.notes.push(NO_PACKAGE.map(Into::into));
        }
        Ok([self.jvm(), words!["-jar", jar]].concat())
    }

    /// A compiler that runs on the JVM, with the flags that it passes on to that.
    fn jvm_compiler(&self) -> Vec<OsString> {
        let flags = JVM_PRINTS_UTF8.iter().chain(&JVM_STAYS_IN_ITS_FOLDER);
        let mut command = words![&self.tools.compiler];
        command.extend(flags.map(|flag| format!("-J{flag}").into()));
        command
    }

    /// A heap that starts small and knows its limit keeps garbage from counting as memory used. Its
    /// young part is kept small, as one array must fit in the rest.
    fn jvm(&self) -> Vec<OsString> {
        let heap = self.limits.megabytes.max(16);
        let mut command = words![
            self.tools.java_home.join("bin").join("java"),
            "-Xss512m",
            "-Xms8m",
            format!("-Xmx{heap}m"),
            format!("-XX:MaxNewSize={}m", (heap / 10).max(4)),
            "-XX:+UseSerialGC",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ];
        command.extend(JVM_PRINTS_UTF8.iter().chain(&JVM_STAYS_IN_ITS_FOLDER).map(OsString::from));
        command
    }

    /// A source is CommonJS, as on BOJ, unless it parses only as a module.
    fn node(&mut self) -> Result<Vec<OsString>, Error> {
        let as_script = match self.node_as("Main.cjs") {
            Err(Error::Compile(message)) => message,
            other => return other,
        };
        match self.node_as("Main.mjs") {
            Ok(words) => {
                self.notes.push(NO_MODULE.map(Into::into));
                Ok(words)
            }
            // A module's stricter rules could name a line that is right in a script.
            Err(Error::Compile(_)) if !has_module_syntax(&self.sources.entry.text) => {
                Err(Error::Compile(as_script))
            }
            other => other,
        }
    }

    fn node_as(&mut self, name: &str) -> Result<Vec<OsString>, Error> {
        let script = self.copy_entry(name)?;
        self.command(words![&self.tools.compiler, "--check", &script])?;
        let mut words = words![&self.tools.compiler, NODE_STACK];
        if !cfg!(target_os = "linux") {
            let prelude = self.write("prelude.cjs", stand_ins::NODE_PRELUDE.as_bytes())?;
            words.extend(words!["--require", prelude]);
        }
        words.push(script.into());
        Ok(words)
    }
}

fn has_module_syntax(source: &str) -> bool {
    let mut first_words = source.lines().filter_map(|line| line.split_whitespace().next());
    first_words.any(|word| word == "import" || word == "export")
}
