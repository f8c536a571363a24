//! The command line.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};
use gridwright_core::Size;
use gridwright_judge::Language;
use gridwright_parse::Reader;
use gridwright_show::Lang;

use crate::problem::Problem;

/// Solves, generates and stress-tests three grid searches of the Baekjoon Online Judge:
/// keys (9328, 열쇠), lights (11967, 불켜기) and laser (6087, 레이저).
#[derive(Parser)]
#[command(
    name = "gridwright",
    version,
    after_help = "Examples:
  gridwright statement laser           Print the problem
  gridwright solve laser map.in        Print the answer
  gridwright stress laser main.py      Find a tiny input that breaks main.py
  gridwright show keys plan.in         Draw why the answer is right
  gridwright grade keys class          Score a class, from a folder or a zip
  gridwright export lights --out lights.zip

Exit codes:
  0  Done, and whatever was checked is right
  1  The check failed: the file is not legal, or the program is wrong
  2  The job could not be done"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

// Building every command's flags would take longer than solving a small map, so that is deferred.
// A doc comment on a struct of flags would then replace its command's summary: use plain comments.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print a problem's statement, with its formats and its sample
    #[command(after_help = "Examples:
  gridwright statement laser
  gridwright statement 불켜기 --lang ko > lights.md")]
    Statement(Statement),

    /// Print the answers, exactly as the judge expects them
    #[command(after_help = "Examples:
  gridwright solve keys plan.in
  echo '3 2 C.* ..C' | gridwright solve 6087")]
    Solve(Files),

    /// Check that files are legal judge input, down to each space
    #[command(after_help = "Examples:
  gridwright validate lights tests/*.in")]
    Validate(Files),

    /// Draw why an answer is right
    #[command(after_help = "Examples:
  gridwright show laser map.in
  gridwright show keys plans.in --case 2 --svg plan.svg")]
    Show(Show),

    /// Generate random and worst-case inputs
    #[command(after_help = "Examples:
  gridwright gen laser --list
  gridwright gen laser maze --seed 1 --size 9x31
  gridwright gen laser --answer 10..20
  gridwright gen keys rooms --needed-keys 3 --answer 5..8 --json | gridwright show keys
  gridwright gen keys --count 20 --cases 3 --out keys-tests
  gridwright gen keys --count 1000 --json | my-tool
  gridwright gen lights --suite --out lights-tests
  gridwright gen lights --suite --seed 738204915562 --out secret-tests")]
    Gen(Gen),

    /// Run a program on the curated suite, or on your own tests
    #[command(after_help = "Examples:
  gridwright judge keys main.cpp
  gridwright judge keys Main.java --tests tests
  gridwright judge keys main.py --language pypy
  gridwright judge keys --time-limit 5 -- ruby main.rb

The program is not confined, as it is by `grade`: it can do whatever you can.")]
    Judge(Judge),

    /// Find a small input on which a program fails
    #[command(after_help = "Examples:
  gridwright stress laser main.py
  gridwright stress lights main.cpp --sanitize --for 60 --out found

The program is not confined, as it is by `grade`: it can do whatever you can.")]
    Stress(Stress),

    /// Search for the input on which a program is slowest
    #[command(after_help = "Examples:
  gridwright slowest keys main.cpp
  gridwright slowest lights main.py --for 120 --out worst
  gridwright slowest laser counting.cpp --counter

Ctrl-C ends the search, and keeps the best so far.
This is not a sandbox: the program can do whatever you can.")]
    Slowest(Slowest),

    /// Score many programs, from 0 to 100
    #[command(after_help = "Examples:
  gridwright grade laser class
  gridwright grade laser submissions.zip --csv scores.csv --out feedback
  gridwright grade 레이저 class --out feedback --lang ko
  gridwright grade laser class --seed 738204915562 --tests my-tests

The points are 5 for the sample, 30 for small maps, 25 for edge cases, 25 for full size and 15 for
speed. The tests are secret: their seed is drawn and reported, so keep it for appeals.

Compilers and programs are confined: they cannot read the other programs or the seed, change your
files or use the network. That needs Linux. Elsewhere, grade runs only with --trust.")]
    Grade(Grade),

    /// Write a problem for a real judge: DOMjudge, Kattis, DMOJ, QingdaoU and others
    #[command(after_help = "Examples:
  gridwright export laser --out laser
  gridwright export laser --out laser.zip --lang ko
  gridwright export laser --out tests.zip --format numbered --seed 738204915562

The tests are secret: their seed is drawn and reported, and is not in the package.")]
    Export(Export),

    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(gridwright completions bash)
  gridwright completions fish > ~/.config/fish/completions/gridwright.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Safety limits")]
pub(crate) struct Safety {
    /// Refuse input longer than this
    #[arg(long, value_name = "BYTES", default_value_t = Reader::DEFAULT_MAX_BYTES)]
    pub(crate) max_bytes: u64,
    /// Refuse a map with more cells than this
    #[arg(long, value_name = "CELLS", default_value_t = Reader::DEFAULT_MAX_CELLS)]
    pub(crate) max_cells: u64,
}

#[derive(Args)]
pub(crate) struct Statement {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    /// The language
    #[arg(long, value_parser = lang(), default_value = "en")]
    pub(crate) lang: Lang,
}

#[derive(Args)]
pub(crate) struct Files {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    /// Input files; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) safety: Safety,
}

#[derive(Args)]
pub(crate) struct Show {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    /// The input file; `-` is standard input
    #[arg(default_value = "-")]
    pub(crate) file: PathBuf,
    /// Show only this case, counted from 1
    #[arg(long, value_name = "N")]
    pub(crate) case: Option<usize>,
    /// Draw a picture in this file; `-` is standard output
    #[arg(long, value_name = "OUT")]
    pub(crate) svg: Option<PathBuf>,
    /// Print the solution as JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// The language of the title, the legend and the steps
    #[arg(long, value_parser = lang(), default_value = "en")]
    pub(crate) lang: Lang,
    /// Draw a map even if it is too large to look at
    #[arg(long)]
    pub(crate) huge: bool,
    /// Overwrite a file that has different content
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) safety: Safety,
}

/// The arguments of `gen` that choose inputs, as the list and the suite do not.
const GENERATING: [&str; 7] =
    ["family", "size", "answer", "needed_keys", "cases", "beyond_limits", "count"];

#[derive(Args)]
#[command(group = ArgGroup::new("destination").args(["out", "json"]))]
pub(crate) struct Gen {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    /// The kind of input; see --list
    #[arg(default_value = "random")]
    pub(crate) family: String,
    /// The same seed gives the same bytes in every release [default: picked and reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// The size of every map [default: the largest for a worst case, and else by the seed]
    #[arg(long, value_name = "N|ROWSxCOLS", value_parser = size)]
    pub(crate) size: Option<Size>,
    /// Keep only maps with such an answer; both ends are included, and either may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = range)]
    pub(crate) answer: Option<RangeInclusive<u32>>,
    /// Build keys levels with this many kinds of key, every one needed, and with --answer built in
    #[arg(long, value_name = "N")]
    pub(crate) needed_keys: Option<u32>,
    /// The number of cases in each input, for keys [default: by the family and the seed]
    #[arg(long, value_name = "N")]
    pub(crate) cases: Option<u32>,
    /// Allow sizes, and numbers of cases, that the judge does not
    #[arg(long)]
    pub(crate) beyond_limits: bool,
    /// Refuse to make an input longer than this, as `solve` refuses to read one
    #[arg(long, value_name = "BYTES", default_value_t = Reader::DEFAULT_MAX_BYTES)]
    pub(crate) max_bytes: u64,
    /// Make this many inputs, with seeds that count up
    #[arg(long, value_name = "N", requires = "destination")]
    pub(crate) count: Option<NonZeroU32>,
    /// Write NAME.in and NAME.ans pairs in this folder or zip file
    #[arg(long, value_name = "DIR|FILE.zip", value_parser = destination())]
    pub(crate) out: Option<PathBuf>,
    /// Write the curated suite, or with --seed a secret one
    #[arg(long, requires = "out", conflicts_with_all = GENERATING, conflicts_with = "json")]
    pub(crate) suite: bool,
    /// List the families
    #[arg(long, conflicts_with_all = GENERATING, conflicts_with_all = ["seed", "out", "suite"])]
    pub(crate) list: bool,
    /// Print each input as a line of JSON, with its answers; or the list as JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Overwrite files that have different content, and with --suite replace an earlier suite
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(Args)]
pub(crate) struct RunLimits {
    /// The time limit, with no language bonus on top [default: BOJ's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The memory limit, with no language bonus on top [default: BOJ's]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub(crate) memory_limit: Option<u64>,
}

// The program under test.
#[derive(Args)]
pub(crate) struct Subject {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    #[arg(help = format!("A source file ({}) or an executable", Language::usual_extensions()))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(crate) program: Option<PathBuf>,
    /// Or a whole command, which is run without a shell
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
    /// The source's language [default: by its extension]
    #[arg(long, value_name = "ID", value_parser = language(), conflicts_with = "command")]
    pub(crate) language: Option<&'static Language>,
    /// Build C or C++ with the sanitizers, and give it limits to suit
    #[arg(long, conflicts_with = "command")]
    pub(crate) sanitize: bool,
    #[command(flatten)]
    pub(crate) limits: RunLimits,
    /// Save the input that is found in this folder [default: a new temporary one]
    #[arg(long, value_name = "DIR", value_parser = destination())]
    pub(crate) out: Option<PathBuf>,
    /// Overwrite files that have different content
    #[arg(long)]
    pub(crate) force: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Judge {
    #[command(flatten)]
    pub(crate) subject: Subject,
    /// Use the NAME.in files below this folder, or one such file, with NAME.ans or NAME.out where there is one
    #[arg(long, value_name = "DIR")]
    pub(crate) tests: Option<PathBuf>,
    /// Run every test, however long the time-outs take
    #[arg(long)]
    pub(crate) keep_going: bool,
    /// Print a row for every test, and not just for the first few that fail
    #[arg(long)]
    pub(crate) all: bool,
    #[command(flatten)]
    pub(crate) safety: Safety,
}

#[derive(Args)]
pub(crate) struct Stress {
    #[command(flatten)]
    pub(crate) subject: Subject,
    /// The same seed gives the same counterexample [default: picked and reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// How long to search [default: 10, or until the suite is done]
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) duration: Option<Duration>,
    /// How many runs at once [default: all cores, as far as memory allows]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub(crate) jobs: Option<NonZeroUsize>,
}

// The tests that a class gets.
#[derive(Args)]
pub(crate) struct ClassTests {
    /// Use the secret suite of this seed [default: drawn and reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Use the public suite, which any student can generate
    #[arg(long, conflicts_with = "seed")]
    pub(crate) public: bool,
    /// Add the NAME.in files below this folder, or one such file, with Gridwright's answers
    #[arg(long, value_name = "DIR")]
    pub(crate) tests: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Slowest {
    #[command(flatten)]
    pub(crate) subject: Subject,
    /// Decides the designs that are tried [default: picked and reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// How long to search
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds, default_value = "45")]
    pub(crate) duration: Duration,
    /// Take the last number on the program's standard error as its cost, and not its time
    #[arg(long)]
    pub(crate) counter: bool,
    /// How many runs at once [default: all cores, as far as memory allows]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub(crate) jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(crate) struct Grade {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    #[arg(help = format!("Programs, or folders or zips with source files ({}) at any depth", Language::usual_extensions()))]
    #[arg(value_name = "PATH", required = true)]
    pub(crate) programs: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) suite: ClassTests,
    /// Do not confine the programs, so that each can do whatever you can
    #[arg(long)]
    pub(crate) trust: bool,
    /// Write the table in this file, for a spreadsheet
    #[arg(long, value_name = "OUT", value_parser = destination())]
    pub(crate) csv: Option<PathBuf>,
    /// Write each program's feedback in this folder or zip file
    #[arg(long, value_name = "DIR|FILE.zip", value_parser = destination())]
    pub(crate) out: Option<PathBuf>,
    /// The language of the feedback
    #[arg(long, value_parser = lang(), default_value = "en", requires = "out")]
    pub(crate) lang: Lang,
    /// Run Python with PyPy
    #[arg(long)]
    pub(crate) pypy: bool,
    #[command(flatten)]
    pub(crate) limits: RunLimits,
    /// Run every test, even for a program that times out on the sample and the smallest tests
    #[arg(long)]
    pub(crate) keep_going: bool,
    /// How many runs at once [default: all cores, as far as memory allows]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub(crate) jobs: Option<NonZeroUsize>,
    /// Overwrite the file of --csv, and replace earlier feedback in --out
    #[arg(long)]
    pub(crate) force: bool,
    /// Print the results as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Export {
    /// The problem, by name or BOJ number
    pub(crate) problem: Problem,
    /// The package's folder, or its zip file
    #[arg(long, value_name = "DIR|FILE.zip", value_parser = destination())]
    pub(crate) out: PathBuf,
    /// The layout of the files
    #[arg(long, default_value = "kattis")]
    pub(crate) format: PackageFormat,
    #[command(flatten)]
    pub(crate) suite: ClassTests,
    /// The time limit of a Kattis package [default: BOJ's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The language of problem.html, which DOMjudge shows
    #[arg(long, value_parser = lang(), default_value = "en")]
    pub(crate) lang: Lang,
    /// Replace an earlier package, and overwrite files that have different content
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum PackageFormat {
    /// A whole package, for Kattis, DOMjudge and Hydro
    Kattis,
    /// Only 1.in, 1.out and so on, for DMOJ, QingdaoU and online-judge-tools
    Numbered,
}

fn size(text: &str) -> Result<Size, &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) => Ok(Size { rows, cols }),
        _ => Err("expected a size such as 100 or 30x80, up to 4096x4096"),
    }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (min, max) =
        text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
    let end = |text: &str, default: u32| if text.is_empty() { Ok(default) } else { text.parse() };
    match (end(min, 0), end(max, u32::MAX)) {
        (Ok(min), Ok(max)) if !text.is_empty() => Ok(min..=max),
        _ => Err("expected a range such as 3..10, 3.. or ..10, or one number"),
    }
}

/// A place for files. Elsewhere `-` means a standard stream, so it must not become a folder.
fn destination() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.to_str() {
        Some("-") => Err("files cannot go to standard output; for a folder called `-`, write ./-"),
        _ => Ok(path),
    })
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let values = Language::all().iter().map(|language| PossibleValue::new(language.id));
    PossibleValuesParser::new(values).try_map(|id| {
        Language::all().iter().find(|language| language.id == id).ok_or("there is no such language")
    })
}

fn lang() -> impl TypedValueParser<Value = Lang> {
    let codes = PossibleValuesParser::new([Lang::English.code(), Lang::Korean.code()]);
    codes.map(|code| if code == Lang::Korean.code() { Lang::Korean } else { Lang::English })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 10000000")
}

fn jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|jobs: &NonZeroUsize| jobs.get() <= 256)
        .ok_or("expected a number from 1 to 256")
}

/// A seed that is short enough to type again.
pub(crate) fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000_000
}
