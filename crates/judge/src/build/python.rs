//! Getting Python ready to run: a copy of the source, and of the modules of its own that it imports.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::source::SourceFile;
use super::{Build, words};
use crate::{Error, Phrase, replica};

const COMPILE: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

const IS_INSTALLED: &str = "import importlib.util, sys
print(importlib.util.find_spec(sys.argv[1]) is not None)";

const IMPORT: &str = r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(?<from>[^\s.]+)\S*[ \t]+import|import[ \t]+(?<list>[^\n;#]+))";

/// A comment in the first two lines that tells Python the file's encoding, if that is not Unicode.
const OTHER_ENCODING: &str = r"\A(?:.*\n)?[ \t]*#.*coding[:=][ \t]*[^uU\s]";

impl Build<'_> {
    pub(super) fn python(&mut self) -> Result<Vec<OsString>, Error> {
        let sources = self.sources;
        // Under its own name, a lone `queue.py` would stand in for the module that it imports.
        let name =
            if sources.others.is_empty() { "__main__.py".as_ref() } else { &*sources.entry.name };
        let script = self.copy_python(&sources.entry, name)?;
        for file in &sources.others {
            self.copy_python(file, &file.name)?;
        }
        self.command(words![&self.tools.compiler, "-I", "-X", "utf8", "-c", COMPILE, &script])?;
        if let Some(folder) = &sources.neighbours {
            self.copy_imported_neighbours(folder)?;
        }
        Ok(words![&self.tools.compiler, "-W", "ignore", script])
    }

    fn copy_python(&mut self, file: &SourceFile, name: &Path) -> Result<PathBuf, Error> {
        let declared = Regex::new(OTHER_ENCODING).expect("the pattern is valid");
        if file.is_utf8() || declared.is_match(&file.text) {
            return self.copy(file, name, &file.bytes);
        }
        let path = file.path.display();
        self.notes.push(Phrase {
            en: format!("for Python to read {path}, save it as UTF-8"),
            ko: format!("Python이 읽을 수 있도록 {path} 파일을 UTF-8로 저장하세요"),
        });
        self.copy(file, name, file.text.as_bytes())
    }

    /// As on BOJ, no file in `folder` takes the place of a module that Python has.
    fn copy_imported_neighbours(&mut self, folder: &Path) -> Result<(), Error> {
        let mut wanted = imported(&self.sources.entry.text);
        let mut seen = BTreeSet::new();
        while let Some(module) = wanted.pop() {
            let names = files_of(&module, folder);
            if names.is_empty() || !seen.insert(module.clone()) || self.is_installed(&module)? {
                continue;
            }
            for name in names {
                let file = SourceFile::read(self.sources.entry.path.with_file_name(&name), name)?;
                self.copy_python(&file, &file.name)?;
                wanted.extend(imported(&file.text));
            }
            self.notes.push(Phrase {
                en: format!("BOJ takes one file, so copy the module `{module}` into it"),
                ko: format!(
                    "BOJ에는 파일을 하나만 낼 수 있으니 `{module}` 모듈을 그 안에 옮겨 넣으세요"
                ),
            });
        }
        Ok(())
    }

    fn is_installed(&self, module: &str) -> Result<bool, Error> {
        let answer =
            self.command(words![&self.tools.compiler, "-I", "-c", IS_INSTALLED, module])?;
        Ok(answer.trim() == "True")
    }
}

/// The top-level modules that `source` imports.
fn imported(source: &str) -> Vec<String> {
    let is_in_name = |c: char| c == '_' || c.is_alphanumeric();
    let mut modules = Vec::new();
    for found in Regex::new(IMPORT).expect("the pattern is valid").captures_iter(source) {
        let list = found.name("from").or(found.name("list")).map_or("", |it| it.as_str());
        let names = list.split(',').filter_map(|item| item.trim().split(|c| !is_in_name(c)).next());
        modules.extend(names.filter(|name| !name.is_empty()).map(String::from));
    }
    modules
}

/// The files of the module or the package `module` in `folder`, relative to that.
fn files_of(module: &str, folder: &Path) -> Vec<PathBuf> {
    let mut paths = replica::tree(&folder.join(module));
    paths.push(folder.join(format!("{module}.py")));
    paths.retain(|path| path.extension().is_some_and(|it| it == "py") && path.is_file());
    paths.iter().flat_map(|path| path.strip_prefix(folder)).map(PathBuf::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_import_gives_its_top_level_module() {
        let source = "import a, b.c as d\r\nfrom e.f import g\nif x: import 풀이; import h # i, j\n\
                      from . import k\n# import l\nimportant = 1";
        assert_eq!(imported(source), ["a", "b", "e", "풀이", "h"]);
    }
}
