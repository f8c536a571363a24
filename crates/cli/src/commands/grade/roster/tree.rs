//! What was handed in, read into memory as folders and files. A zip is a folder like any other.
//!
//! Only source code is kept. No link is followed, and nothing is unpacked to a disk, so no name in
//! a zip can lead anywhere.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use gridwright_judge::Phrase;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::limits::{
    Allowance, Exceeded, MAX_FOLDER_DEPTH, MAX_SOURCE_MIB, MAX_ZIP_DEPTH, MAX_ZIP_MIB,
};
use super::outline::{Outline, source_name};
use crate::commands::grade::feedback;
use crate::files;

/// What editors, build tools and archivers leave, besides the names that start with a dot.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "Thumbs.db",
    "venv",
];
/// A virtual environment of Python, whatever its name, has this file beside these folders.
const VENV_MARK: &str = "pyvenv.cfg";
const VENV_FOLDERS: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];

const LINK: Phrase = Phrase {
    en: "it is a link, which could lead to someone else's work",
    ko: "다른 사람의 제출물을 가리킬 수도 있는 링크입니다",
};
const NOT_A_FILE: Phrase =
    Phrase { en: "it is not an ordinary file", ko: "일반 파일이 아닙니다" };

pub(super) struct Node {
    /// For an argument of the command, this is its whole path.
    pub(super) name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// In the order of their names.
    Folder(Vec<Node>),
    Code(Code),
    /// Any other file, such as a PDF.
    Document,
    /// Any other file that is an argument of the command, and so may be run as it is.
    Executable(PathBuf),
    /// Why it was not read.
    Unusable(Phrase<String>),
}

/// A source file or a header.
pub(super) struct Code {
    pub(super) bytes: Vec<u8>,
    pub(super) outline: Outline,
}

/// Reads one class.
pub(super) struct Collector {
    allowance: Allowance,
    /// Where this run writes, as canonical paths.
    outputs: Vec<PathBuf>,
}

impl Node {
    /// Its name without any folders.
    pub(super) fn file_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).find(|it| !it.is_empty()).unwrap_or_default()
    }

    pub(super) fn has_code(&self) -> bool {
        match &self.content {
            Content::Folder(nodes) => nodes.iter().any(Self::has_code),
            content => matches!(content, Content::Code(_)),
        }
    }
}

impl Collector {
    pub(super) fn new(outputs: Vec<PathBuf>) -> Self {
        Self { allowance: Allowance::for_class(), outputs }
    }

    /// An argument of the command. One of several may come from a pattern such as `*/main.py`, so
    /// only one that `is_alone` may be a link.
    pub(super) fn argument(&mut self, path: &Path, is_alone: bool) -> Result<Node, Exceeded> {
        let name = readable(path.as_os_str());
        let content = if path.is_symlink() && !is_alone {
            Content::Unusable(LINK.map(Into::into))
        } else if files::is_zip(path) {
            match File::open(path) {
                Ok(file) => unpack(file, &mut self.allowance)?,
                Err(error) => unreadable(error),
            }
        } else {
            match self.read(path, &name, 0)? {
                None | Some(Content::Document) => Content::Executable(path.into()),
                Some(content) => content,
            }
        };
        Ok(Node { name, content })
    }

    /// `None` for Gridwright's own feedback.
    fn read(&mut self, path: &Path, name: &str, depth: usize) -> Result<Option<Content>, Exceeded> {
        let content = match fs::metadata(path) {
            Err(error) => unreadable(error),
            Ok(found) if found.is_file() => {
                return read_file(name, found.len(), || File::open(path), &mut self.allowance);
            }
            Ok(found) if !found.is_dir() => Content::Unusable(NOT_A_FILE.map(Into::into)),
            Ok(_) if depth == MAX_FOLDER_DEPTH => too_deep(),
            Ok(_) => match fs::read_dir(path).and_then(Iterator::collect) {
                Ok(entries) => self.read_folder(entries, depth)?,
                Err(error) => unreadable(error),
            },
        };
        Ok(Some(content))
    }

    fn read_folder(
        &mut self,
        entries: Vec<fs::DirEntry>,
        depth: usize,
    ) -> Result<Content, Exceeded> {
        let mut nodes = Vec::new();
        for entry in entries {
            let path = entry.path();
            let name = readable(&entry.file_name());
            let is_output = path.canonicalize().is_ok_and(|it| self.outputs.contains(&it));
            if is_litter(&name) || (is_output && path.is_file() && !path.is_symlink()) {
                continue;
            }
            let content = if path.is_symlink() {
                Some(Content::Unusable(LINK.map(Into::into)))
            } else {
                self.read(&path, &name, depth + 1)?
            };
            let node = content.map(|content| Node { name, content });
            nodes.extend(node.filter(|node| !is_output || node.has_code()));
        }
        tidy(&mut nodes);
        Ok(Content::Folder(nodes))
    }
}

/// A file of a folder or of a zip, which claims to have `size` bytes. `None` for feedback.
fn read_file<R: Read>(
    name: &str,
    size: u64,
    open: impl FnOnce() -> io::Result<R>,
    allowance: &mut Allowance,
) -> Result<Option<Content>, Exceeded> {
    allowance.take_file()?;
    let is_zip = is_zip(name);
    let source_name = source_name(name);
    if !is_zip && source_name.is_none() {
        return Ok(Some(Content::Document));
    }
    let max_mib = if is_zip { MAX_ZIP_MIB } else { MAX_SOURCE_MIB };
    if size > max_mib << 20 {
        return Ok(Some(Content::Unusable(Phrase {
            en: format!("it is larger than {max_mib} MiB"),
            ko: format!("크기가 {max_mib} MiB를 넘습니다"),
        })));
    }

    let mut bytes = Vec::new();
    let result = open().and_then(|file| file.take(size + 1).read_to_end(&mut bytes));
    // A student's own zip is dropped once it is read, so it costs the class nothing.
    if !is_zip || allowance.zip_depth > 0 {
        allowance.take_bytes(bytes.len() as u64)?;
    }
    Ok(Some(match (result, source_name) {
        (Err(error), _) => unreadable(error),
        _ if bytes.len() as u64 > size => unreadable("it is larger than it claims"),
        (_, Some(name)) if feedback::owner(&bytes).is_none() => {
            Content::Code(Code { outline: Outline::of(name, &bytes), bytes })
        }
        (_, Some(_)) => return Ok(None),
        (_, None) => unpack_inner(bytes, allowance)?,
    }))
}

/// A zip that was handed in. One that is too much spoils only itself, and not the class.
fn unpack_inner(bytes: Vec<u8>, allowance: &mut Allowance) -> Result<Content, Exceeded> {
    if allowance.zip_depth == MAX_ZIP_DEPTH {
        return Ok(Content::Unusable(Phrase {
            en: format!("zips are nested more than {MAX_ZIP_DEPTH} deep"),
            ko: format!("압축 파일이 {MAX_ZIP_DEPTH}겹보다 깊게 들어 있습니다"),
        }));
    }
    if allowance.zip_depth > 0 {
        allowance.zip_depth += 1;
        let content = unpack(Cursor::new(bytes), allowance);
        allowance.zip_depth -= 1;
        return content;
    }
    let mut own = Allowance::for_student_zip();
    match unpack(Cursor::new(bytes), &mut own) {
        Ok(content) => allowance.take_all_of(&own).map(|()| content),
        Err(exceeded) => Ok(Content::Unusable(exceeded.phrase())),
    }
}

fn unpack(file: impl Read + Seek, allowance: &mut Allowance) -> Result<Content, Exceeded> {
    let mut zip = match ZipArchive::new(file) {
        // The library shows only one of them, so the other would vanish.
        Ok(zip) if zip.has_duplicate_names() => return Ok(unreadable("two files have one name")),
        Ok(zip) => zip,
        Err(error) => return Ok(unreadable(error)),
    };
    let mut root = Vec::new();
    for index in 0..zip.len() {
        let described = zip.by_index_data(index).and_then(|entry| {
            Ok((entry.mangled_name()?, entry.size(), entry.is_dir(), entry.is_symlink()))
        });
        let (path, size, is_folder, is_link) = match described {
            Ok(described) => described,
            Err(error) => return Ok(unreadable(error)),
        };

        let mut names = Vec::from_iter(path.iter().map(readable));
        let litter = names.iter().position(|name| is_litter(name));
        let end = litter.unwrap_or(names.len());
        let is_too_deep = end > MAX_FOLDER_DEPTH;
        names.truncate(end.min(MAX_FOLDER_DEPTH));
        // The folders above litter stay, as a student may have handed in nothing else.
        if (is_folder || litter.is_some()) && !is_too_deep {
            descend(&mut root, names, allowance)?;
            continue;
        }

        let Some(name) = names.pop() else { continue };
        let content = if is_too_deep || is_link {
            allowance.take_file()?;
            Some(if is_link { Content::Unusable(LINK.map(Into::into)) } else { too_deep() })
        } else {
            read_file(&name, size, || Ok(zip.by_index(index)?), allowance)?
        };
        descend(&mut root, names, allowance)?.extend(content.map(|content| Node { name, content }));
    }
    tidy(&mut root);
    Ok(Content::Folder(root))
}

/// The folder at the path `names` below `nodes`, which is made if it is new.
fn descend<'a>(
    mut nodes: &'a mut Vec<Node>,
    names: Vec<String>,
    allowance: &mut Allowance,
) -> Result<&'a mut Vec<Node>, Exceeded> {
    for name in names {
        let is_it = |node: &Node| node.name == name && matches!(node.content, Content::Folder(_));
        let index = nodes.iter().rposition(is_it).unwrap_or(nodes.len());
        if index == nodes.len() {
            allowance.take_file()?;
            nodes.push(Node { name, content: Content::Folder(Vec::new()) });
        }
        let Content::Folder(inner) = &mut nodes[index].content else {
            unreachable!("a folder was found or made")
        };
        nodes = inner;
    }
    Ok(nodes)
}

/// Sorts `nodes` and all below them, and drops virtual environments.
fn tidy(nodes: &mut Vec<Node>) {
    if nodes.iter().any(|node| node.name == VENV_MARK) {
        nodes.retain(|node| !VENV_FOLDERS.contains(&&*node.name.to_lowercase()));
    }
    nodes.sort_by(|a, b| a.name.cmp(&b.name));
    for node in nodes {
        if let Content::Folder(inner) = &mut node.content {
            tidy(inner);
        }
    }
}

pub(super) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

/// The Korean leaves out the `cause`, which the system or the zip library gives only in English.
fn unreadable(cause: impl std::fmt::Display) -> Content {
    Content::Unusable(Phrase {
        en: format!("it cannot be read: {cause}"),
        ko: "파일이 손상되었거나 열리지 않습니다".into(),
    })
}

fn too_deep() -> Content {
    Content::Unusable(Phrase {
        en: format!("folders are nested more than {MAX_FOLDER_DEPTH} deep"),
        ko: format!("폴더가 {MAX_FOLDER_DEPTH}단계보다 깊습니다"),
    })
}

/// Names from macOS have each syllable in pieces, which Excel shows as they are. Some tools that
/// save solutions write an unusual space. A name that is not UTF-8 is spelled in bytes.
fn readable(name: &OsStr) -> String {
    let plain_space = |c: char| if c.is_whitespace() { ' ' } else { c };
    match name.to_str() {
        Some(text) => text.nfc().map(plain_space).collect(),
        None => name.as_encoded_bytes().escape_ascii().to_string().replace("\\x", "%"),
    }
}
