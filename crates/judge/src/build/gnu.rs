//! Building C and C++, with GCC or clang.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use gridwright_check::host::rules::{Language, gnu};
use regex_lite::Regex;

use super::source::SourceFile;
use super::{Build, stack, words};
use crate::{Error, Phrase};

/// Some systems ship none of these. Every linker names the missing one, in any language.
const STATIC_LIBRARIES: [&str; 3] = [" -lc", " -lm", " -lstdc++"];

const SANITIZE: [&str; 6] = [
    "-O1",
    "-g",
    "-fno-omit-frame-pointer",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

const INCLUDE: &str = r#"(?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?(?<name>[^"\n]+)""#;

/// What is the same in every attempt at a build.
struct Job {
    /// The files to compile, each on its own.
    units: Vec<PathBuf>,
    /// The flags that name the dialect and the folders of headers, and that suit this compiler.
    flags: Vec<OsString>,
}

impl Build<'_> {
    pub(super) fn gnu(
        &mut self,
        dialect: &str,
        standards: &[&str],
    ) -> Result<Vec<OsString>, Error> {
        let job = self.gnu_job(dialect)?;
        let usual_failure = match self.gnu_as(&job, standards[0]) {
            Err(Error::Compile(message)) => message,
            other => return other.and_then(|()| self.native()),
        };

        for standard in &standards[1..] {
            match self.gnu_as(&job, standard) {
                Err(Error::Compile(_)) => continue,
                other => other?,
            }
            let [usual, needed] = [standards[0], standard].map(|name| name.replace("gnu", "C"));
            self.notes.push(Phrase {
                en: format!("it does not compile as {usual}, so it was built as {needed}; choose that on BOJ"),
                ko: format!("{usual} 표준으로는 컴파일되지 않아 {needed} 표준으로 컴파일했습니다. BOJ에서도 이 표준을 고르세요"),
            });
            return self.native();
        }
        Err(Error::Compile(usual_failure))
    }

    fn gnu_job(&mut self, dialect: &str) -> Result<Job, Error> {
        let sources = self.sources;
        let mut units = Vec::new();
        let mut header_folders = BTreeSet::from_iter(sources.neighbours.clone());
        if sources.others.is_empty() {
            units.push(self.copy(&sources.entry, "Main.source", &sources.entry.bytes)?);
        } else {
            let included = included_names(sources.all());
            for file in sources.all() {
                let copy = self.copy(file, Path::new("source").join(&file.name), &file.bytes)?;
                header_folders.extend(copy.parent().map(PathBuf::from));
                if units.is_empty() || is_unit(&file.name, &included) {
                    units.push(copy);
                }
            }
        }

        let mut flags = words!["-x", dialect];
        flags.extend(gnu::DEFINES.map(OsString::from));
        flags.extend(lenience(&self.tools.macros, dialect).into_iter().map(OsString::from));
        flags.extend(header_folders.into_iter().flat_map(|folder| words!["-iquote", folder]));
        if !cfg!(target_os = "linux") {
            let headers = gnu::including(gnu::COMMON_HEADERS) + &gnu::including(gnu::RARE_HEADERS);
            self.write("include/bits/stdc++.h", headers.as_bytes())?;
            // Headers after `-idirafter` are used only if the compiler has none of that name.
            flags.extend(words!["-idirafter", "include"]);
        }
        Ok(Job { units, flags })
    }

    fn gnu_as(&self, job: &Job, standard: &str) -> Result<(), Error> {
        if !self.settings.sanitize {
            return self.compile_and_link(job, standard, &[gnu::OPTIMIZE]);
        }
        match self.compile_and_link(job, standard, &SANITIZE) {
            Err(Error::Compile(message)) if self.compile_and_link(job, standard, &[]).is_ok() => {
                let reason = format!("the sanitizers do not work here: {}", message.en.trim());
                Err(io::Error::other(reason).into())
            }
            other => other,
        }
    }

    /// The assembler and the linker get only short names within the folder, as those of some
    /// MinGWs cannot open a path that is not ASCII, such as a Korean user's temporary folder.
    fn compile_and_link(&self, job: &Job, standard: &str, mode: &[&str]) -> Result<(), Error> {
        let mut compiler = words![&self.tools.compiler];
        compiler.extend(mode.iter().map(OsString::from));
        let mut link = [compiler.clone(), words!["-o", self.binary_name()]].concat();
        for (number, unit) in job.units.iter().enumerate() {
            let object = format!("{number}.o");
            let own = words![format!("-std={standard}"), "-pipe", "-c", "-o", &object, unit];
            self.command([&compiler[..], &job.flags, &own].concat())?;
            link.push(object.into());
        }

        // macOS has no static C library.
        if cfg!(target_os = "macos") {
            link.push(stack::macos_flag(self.limits).into());
            return self.command(link).map(drop);
        }
        if cfg!(unix) {
            link.push("-lm".into());
        }
        if self.settings.sanitize {
            // An old sanitizer crashes if the program is put at a random address that it wants.
            link.extend(cfg!(target_os = "linux").then(|| "-no-pie".into()));
            return self.command(link).map(drop);
        }
        match self.command([link.clone(), words!["-static"]].concat()) {
            Err(Error::Compile(message))
                if STATIC_LIBRARIES.iter().any(|it| message.en.contains(it)) =>
            {
                self.command(link).map(drop)
            }
            other => other.map(drop),
        }
    }
}

/// The names, without their folders, of the files that any of `files` includes.
fn included_names<'a>(files: impl Iterator<Item = &'a SourceFile>) -> BTreeSet<OsString> {
    let include = Regex::new(INCLUDE).expect("the pattern is valid");
    let mut names = BTreeSet::new();
    for file in files {
        names.extend(include.captures_iter(&file.code()).map(|found| found["name"].into()));
    }
    names
}

/// A source that another includes is compiled as part of that one.
fn is_unit(name: &Path, included: &BTreeSet<OsString>) -> bool {
    Language::of(name).is_some_and(Language::has_sanitizers)
        && !name.file_name().is_some_and(|name| included.contains(name))
}

/// The flags that make the compiler with these predefined `macros` accept what BOJ's GCC does.
fn lenience(macros: &str, dialect: &str) -> Vec<&'static str> {
    let value = |name: &str| {
        macros.split_whitespace().skip_while(|&word| word != name).nth(1)?.parse::<u32>().ok()
    };
    if value("__clang__").is_some() {
        return [&["-Wno-unknown-warning-option"][..], &gnu::CLANG_LENIENCE].concat();
    }
    match value("__GNUC__") {
        // An implicit declaration, among other old habits, became an error.
        Some(14..) if dialect == "c" => vec!["-fpermissive"],
        // Its `<filesystem>` does not compile, and `<bits/stdc++.h>` includes that. This is its guard.
        Some(8) if value("__MINGW32__").is_some() => vec!["-D_GLIBCXX_FILESYSTEM"],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compiler_gets_only_the_lenience_that_it_needs() {
        let gcc = |version: u32| format!("#define __GNUC_MINOR__ 1\n#define __GNUC__ {version}\n");
        assert_eq!(lenience(&gcc(14), "c"), ["-fpermissive"]);
        assert!(lenience(&gcc(14), "c++").is_empty() && lenience(&gcc(13), "c").is_empty());

        let mingw = |version| gcc(version) + "#define __MINGW32__ 1\n";
        assert_eq!(lenience(&mingw(8), "c++"), ["-D_GLIBCXX_FILESYSTEM"]);
        assert!(lenience(&mingw(9), "c++").is_empty() && lenience(&gcc(8), "c++").is_empty());

        let clang = gcc(4) + "#define __clang__ 1\n";
        assert!(lenience(&clang, "c++").contains(&"-Wno-c++11-narrowing"));
    }
}
