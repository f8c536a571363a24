//! From the arguments to a row for each student.
//!
//! A class is a folder whose entries belong to different students, so no file there is ever a part
//! of another's program. An entry is one student's if a platform's name says so, or if it is a
//! folder whose code makes one program. Any other folder is a section: a class of its own.

mod belongings;
mod limits;
mod outline;
mod platform;
mod programs;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use belongings::Belongings;
use gridwright_judge::{Language, Phrase};
use outline::{is_header, source_name};
use platform::Label;
pub(super) use platform::Student;
use programs::{Program, Programs, Unit};
use regex_lite::Regex;
use tree::{Collector, Content, Node, is_zip};

/// A teacher keeps such files beside a class, so they are not taken for a student's.
const TEACHERS_EXTENSIONS: [&str; 4] = ["ans", "csv", "in", "out"];
/// File systems take 255 bytes, and a feedback file's name adds a few.
const MAX_STEM_BYTES: usize = 230;

/// One row of the results.
pub(super) struct Submission {
    /// The path of its main file, from the class if that is the only argument.
    pub(super) name: String,
    /// Where its feedback goes in `--out`, with no extension. No other has the same, in any case.
    pub(super) stem: String,
    pub(super) student: Option<Student>,
    pub(super) is_resubmitted: bool,
    pub(super) work: Work,
}

pub(super) enum Work {
    /// The first is the main one.
    Sources(Vec<SourceFile>),
    Executable(PathBuf),
    /// Why there is nothing to grade.
    Missing(Phrase<String>),
}

pub(super) struct SourceFile {
    /// Its path in the program's own folder.
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Roster {
    pub(super) submissions: Vec<Submission>,
    /// The files that are in no row.
    pub(super) passed_over: Vec<String>,
    stems: BTreeSet<String>,
}

impl Roster {
    /// `outputs` are the paths that the command writes to, which are no part of the class.
    pub(super) fn new(arguments: &[PathBuf], outputs: &[&PathBuf]) -> Result<Self> {
        let mut collector =
            Collector::new(outputs.iter().flat_map(|it| it.canonicalize()).collect());
        let mut seen = BTreeSet::new();
        let mut nodes = Vec::new();
        for path in arguments {
            if seen.insert(std::path::absolute(path).unwrap_or_else(|_| path.clone())) {
                let node = collector.argument(path, arguments.len() == 1);
                nodes.push(node.with_context(|| format!("cannot grade {}", path.display()))?);
            }
        }

        let mut roster = Self::default();
        let mut labels = platform::labels(&nodes);
        // A zip that the teacher names may be a whole class, whatever it is called.
        for (node, label) in nodes.iter().zip(&mut labels) {
            label.take_if(|_| is_zip(&node.name));
        }
        roster.add_labelled(&nodes, &labels, "");
        for (node, _) in nodes.iter().zip(&labels).filter(|(_, label)| label.is_none()) {
            match &node.content {
                Content::Folder(inner) if arguments.len() == 1 => {
                    roster.add_argument(node, inner, "");
                }
                Content::Folder(inner) => roster.add_argument(node, inner, &node.name),
                _ => roster.add_file(node, ""),
            }
        }
        ensure!(
            !roster.submissions.is_empty(),
            "there is no source file ({}) to grade",
            Language::usual_extensions()
        );
        Ok(roster)
    }

    /// A folder or a zip that the teacher named. It is a class, unless it is plainly one project.
    fn add_argument(&mut self, argument: &Node, mut nodes: &[Node], shown: &str) {
        let mut shown = shown.to_owned();
        // Zipping a folder puts that folder in the zip.
        while let [only @ Node { content: Content::Folder(inner), .. }] = nodes
            && is_zip(&argument.name)
            && !has_labels(nodes)
        {
            shown = joined(&shown, &only.name);
            nodes = inner;
        }

        let belongings = Belongings::of(nodes, &shown);
        let programs = Programs::of(&belongings.units);
        let rows_before = self.submissions.len();
        if !has_labels(nodes) && programs.are_one_project() {
            self.add_student(None, &shown, &belongings, programs);
        } else {
            self.add_class(nodes, &shown);
        }
        if self.submissions.len() == rows_before && !shown.is_empty() {
            self.add_row(shown.clone(), None, Work::Missing(belongings.why_no_program(&shown)));
        }
    }

    fn add_class(&mut self, nodes: &[Node], shown: &str) {
        let labels = platform::labels(nodes);
        self.add_labelled(nodes, &labels, shown);
        for (node, _) in nodes.iter().zip(&labels).filter(|(_, label)| label.is_none()) {
            match &node.content {
                Content::Folder(inner) => self.add_folder(inner, &joined(shown, &node.name)),
                _ if is_accessory(node, nodes) => self.passed_over.push(joined(shown, &node.name)),
                _ => self.add_file(node, shown),
            }
        }
    }

    /// A folder inside a class: one student's, or a section.
    fn add_folder(&mut self, nodes: &[Node], shown: &str) {
        let belongings = Belongings::of(nodes, shown);
        let programs = Programs::of(&belongings.units);
        let is_one_students = programs.programs.is_empty() || programs.are_one_students();
        if is_one_students && !has_labels_below(nodes) && !are_students_folders(nodes) {
            self.add_student(None, shown, &belongings, programs);
        } else {
            self.add_class(nodes, shown);
        }
    }

    /// A file that is all that one student handed in.
    fn add_file(&mut self, node: &Node, folder: &str) {
        let shown = joined(folder, &node.name);
        if let Content::Executable(path) = &node.content {
            self.add_row(shown, None, Work::Executable(path.clone()));
            return;
        }
        let belongings = Belongings::of(std::slice::from_ref(node), folder);
        self.add_student(None, &shown, &belongings, Programs::of(&belongings.units));
    }

    /// Those of `nodes` that have a label, student by student.
    fn add_labelled(&mut self, nodes: &[Node], labels: &[Option<Label>], folder: &str) {
        let labelled = nodes.iter().zip(labels).filter_map(|(node, it)| Some((node, it.as_ref()?)));
        let mut waiting = Vec::from_iter(labelled);
        while let Some(&(first, Label { student, .. })) = waiting.first() {
            let theirs = Vec::from_iter(waiting.extract_if(.., |(_, it)| it.student == *student));
            let mut belongings = Belongings::default();
            for &(node, label) in &theirs {
                let shown = joined(folder, &node.name);
                let replaces =
                    |it: &Label| it.original == label.original && it.earlier > label.earlier;
                if theirs.iter().any(|(_, other)| replaces(other)) {
                    self.passed_over.push(shown);
                } else {
                    belongings.add(node, &label.original, shown, label.earlier > 0);
                }
            }
            let programs = Programs::of(&belongings.units);
            self.add_student(Some(student), &joined(folder, &first.name), &belongings, programs);
        }
    }

    /// A row for each of `programs`, or else one that is called `shown` and says why there is none.
    fn add_student(
        &mut self,
        student: Option<&Student>,
        shown: &str,
        belongings: &Belongings<'_>,
        Programs { programs, unused }: Programs<'_>,
    ) {
        if programs.is_empty() {
            self.add_row(shown.into(), student, Work::Missing(belongings.why_no_program(shown)));
            return;
        }
        for program in &programs {
            let row = self.add_row(program.entry.shown.clone(), student, sources(program));
            row.is_resubmitted = program.units().any(|unit| unit.is_resubmitted);
        }
        self.passed_over.extend(unused.into_iter().map(|unit| unit.shown));
        self.passed_over.extend(belongings.others.iter().map(|other| other.shown.clone()));
    }

    fn add_row(&mut self, name: String, student: Option<&Student>, work: Work) -> &mut Submission {
        let wanted = stem(&name);
        let mut stem = wanted.clone();
        for number in 2.. {
            if self.stems.insert(stem.to_lowercase()) {
                break;
            }
            stem = format!("{wanted}-{number}");
        }
        let student = student.cloned();
        self.submissions.push(Submission { name, stem, student, is_resubmitted: false, work });
        self.submissions.last_mut().expect("one was just added")
    }
}

fn sources(program: &Program<'_>) -> Work {
    let file =
        |unit: &Unit<'_>| SourceFile { path: unit.path.clone(), bytes: unit.code.bytes.clone() };
    Work::Sources(program.units().map(file).collect())
}

fn has_labels(nodes: &[Node]) -> bool {
    platform::labels(nodes).iter().any(Option::is_some)
}

fn has_labels_below(nodes: &[Node]) -> bool {
    let has_any =
        |node: &Node| matches!(&node.content, Content::Folder(it) if has_labels_below(it));
    has_labels(nodes) || nodes.iter().any(has_any)
}

/// Whether `nodes` are like the folders of several students, of whom at most one has any code.
fn are_students_folders(nodes: &[Node]) -> bool {
    let is_folder = |node: &&Node| matches!(node.content, Content::Folder(_));
    let with_code = Vec::from_iter(nodes.iter().filter(|node| node.has_code()));
    nodes.iter().filter(is_folder).count() > 1
        && with_code.len() <= 1
        && with_code.iter().all(|node| is_folder(node) && node.name != "src")
}

/// Whether `node` is the teacher's, or goes with another of `siblings`, as `kim.pdf` with `kim.py`.
fn is_accessory(node: &Node, siblings: &[Node]) -> bool {
    let is_aside = |node: &Node| match node.content {
        Content::Document => true,
        Content::Code(_) => source_name(&node.name).is_some_and(is_header),
        _ => false,
    };
    let path = Path::new(&node.name);
    let shares_stem = |other: &Node| Path::new(&other.name).file_stem() == path.file_stem();
    let is_teachers = node.name.to_lowercase().starts_with("readme")
        || TEACHERS_EXTENSIONS.iter().any(|it| path.extension() == Some(it.as_ref()));
    is_aside(node) && (is_teachers || siblings.iter().any(|it| !is_aside(it) && shares_stem(it)))
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{}/{name}", folder.trim_end_matches('/')) }
}

/// `path` without what could lead out of a folder, such as `..` or a root.
fn inside(path: &str) -> String {
    let names = Path::new(path).components().filter_map(|component| match component {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    Vec::from_iter(names).join("/")
}

/// Where the feedback on the row `name` goes, unless another row's goes there.
pub(super) fn stem(name: &str) -> String {
    let shortened = |part: &str| {
        let mut part = part.to_owned();
        while part.len() > MAX_STEM_BYTES {
            part.pop();
        }
        part
    };
    Vec::from_iter(inside(name).split('/').map(shortened)).join("/")
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
