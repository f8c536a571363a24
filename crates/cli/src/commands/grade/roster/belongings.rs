//! The files below some folders, as one flat list of code and one of all else.

use gridwright_judge::Phrase;

use super::outline::source_name;
use super::programs::Unit;
use super::tree::{Content, Node};
use super::{inside, joined};

/// The files of one student, or of a folder that may be one student's.
#[derive(Default)]
pub(super) struct Belongings<'a> {
    pub(super) units: Vec<Unit<'a>>,
    pub(super) others: Vec<Other<'a>>,
}

/// A file that is not code.
pub(super) struct Other<'a> {
    pub(super) shown: String,
    node: &'a Node,
}

impl<'a> Belongings<'a> {
    /// All the files at or below `nodes`, which are in the folder that is called `folder`.
    pub(super) fn of(nodes: &'a [Node], folder: &str) -> Self {
        let mut belongings = Self::default();
        for node in nodes {
            belongings.add(node, node.file_name(), joined(folder, &node.name), false);
        }
        belongings
    }

    /// `path` is where `node` is among the student's files.
    pub(super) fn add(&mut self, node: &'a Node, path: &str, shown: String, is_resubmitted: bool) {
        match (&node.content, source_name(path)) {
            (Content::Folder(nodes), _) => {
                for inner in nodes {
                    let [path, shown] = [path, &shown].map(|folder| joined(folder, &inner.name));
                    self.add(inner, &path, shown, is_resubmitted);
                }
            }
            (Content::Code(code), Some(path)) => {
                self.units.push(Unit { path: inside(path), shown, code, is_resubmitted });
            }
            _ => self.others.push(Other { shown, node }),
        }
    }

    /// The reason for the row that is called `row`.
    pub(super) fn why_no_program(&self, row: &str) -> Phrase<String> {
        for Other { shown, node } in &self.others {
            match &node.content {
                Content::Unusable(reason) if shown == row => return reason.clone(),
                Content::Unusable(reason) => {
                    return reason.clone().map(|reason| format!("{}: {reason}", node.file_name()));
                }
                _ => {}
            }
        }
        let headers = self.units.iter().map(|unit| unit.path.as_str());
        let names = Vec::from_iter(self.others.iter().map(|it| it.node.file_name()).chain(headers));
        match names[..] {
            [] => Phrase {
                en: "nothing was handed in".into(),
                ko: "제출한 파일이 없습니다".into(),
            },
            [only] => Phrase {
                en: format!("there is no program, only {only}"),
                ko: format!("프로그램은 없고 {only} 파일만 있습니다"),
            },
            [first, ref others @ ..] => Phrase {
                en: format!("there is no program, only {first} and {} more", others.len()),
                ko: format!("프로그램은 없고 {first} 외 {}개 파일만 있습니다", others.len()),
            },
        }
    }
}
