//! How BOJ builds and runs each language, from third-party copies of its help pages.

use std::path::Path;

/// In the commands, a word that is a name in braces is replaced, and so is `{megabytes}` in a word.
pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// The first of these on the PATH is `{tool}`.
    pub(crate) tools: &'static [&'static str],
    /// The flag that makes the tool print its version.
    pub(crate) version: &'static str,
    /// The name under which the source is copied, to be `{copy}`. `{source}` is the original.
    pub(crate) copy: &'static str,
    pub(crate) build: &'static [&'static str],
    /// `{printed}` is what the build printed.
    pub(crate) run: &'static [&'static str],
    /// A factor and an addition, for seconds and for megabytes.
    pub(crate) time_bonus: (u32, u32),
    pub(crate) memory_bonus: (u32, u32),
    /// What a small run costs, beside native code. Budgets use this and not the clock, so that a
    /// seed gives the same counterexample on any machine.
    pub(crate) cost: u64,
}

/// Compiles as BOJ's check does. A version manager's wrapper can take longer than the program, so
/// the real interpreter is printed for the runs.
const CHECK_PYTHON: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable)";

pub(crate) const NATIVE: Language = Language {
    name: "an executable",
    extensions: &[],
    tools: &[],
    version: "--version",
    copy: "",
    build: &[],
    run: &["{binary}"],
    time_bonus: (1, 0),
    memory_bonus: (1, 0),
    cost: 1,
};

#[rustfmt::skip]
static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang"],
        build: &["{tool}", "-O2", "-std=gnu11", "-static", "-DONLINE_JUDGE", "-DBOJ", "-o", "{binary}", "-x", "c", "{source}", "-lm"],
        ..NATIVE
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "clang++"],
        build: &["{tool}", "-O2", "-std=gnu++17", "-static", "-DONLINE_JUDGE", "-DBOJ", "-o", "{binary}", "-x", "c++", "{source}", "-lm"],
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        build: &["{tool}", "-O", "--edition=2021", "--crate-name=main", "-o", "{binary}", "{source}"],
        ..NATIVE
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3"],
        copy: "Main.py",
        build: &["{tool}", "-I", "-c", CHECK_PYTHON, "{source}"],
        run: &["{printed}", "-W", "ignore", "{copy}"],
        time_bonus: (3, 2),
        memory_bonus: (2, 32),
        cost: 15,
        ..NATIVE
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        version: "-version",
        copy: "Main.java",
        build: &["{tool}", "-encoding", "UTF-8", "-cp", "{folder}", "-d", "{folder}", "{copy}"],
        // A heap that starts small and knows its limit keeps garbage from counting as memory used.
        run: &[
            "java", "-Xss512m", "-Xms8m", "-Xmx{megabytes}m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "{folder}", "Main",
        ],
        time_bonus: (2, 1),
        memory_bonus: (2, 16),
        cost: 30,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        tools: &["node"],
        copy: "Main.cjs",
        build: &["{tool}", "--check", "{copy}"],
        run: &["{tool}", "--stack-size=65536", "{copy}"],
        time_bonus: (3, 2),
        memory_bonus: (2, 0),
        cost: 25,
        ..NATIVE
    },
];

impl Language {
    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let named = |extension: &str| {
            LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
        };
        named(extension).or_else(|| named(&extension.to_ascii_lowercase()))
    }

    /// The usual extension of each language, for messages.
    pub(crate) fn known() -> String {
        LANGUAGES.each_ref().map(|language| format!(".{}", language.extensions[0])).join(" ")
    }
}
