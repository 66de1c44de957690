//! The files of a puzzle folder as texts in memory, read from disk or given.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::puzzle::PuzzleError;
use crate::puzzle::error::Result;
use crate::text::decode;

pub const MANIFEST: &str = "puzzle.toml";
pub const TABLE: &str = "examples.tsv";
/// Where online-judge-tools keeps its cases.
pub const TESTS: &str = "test";

/// Where online-judge-tools and Kattis keep their cases.
pub const CASE_FOLDERS: [&str; 2] = [TESTS, "data"];
/// The extensions of an input's answer.
const ANSWERS: [&str; 2] = ["out", "ans"];

/// Bounds the walk, since a link can lead anywhere.
pub const MAX_DEPTH: usize = 9;
/// A file is held in memory whole, and no puzzle's is this long.
const MOST_BYTES: u64 = 1 << 30;

pub struct Folder {
    /// What messages call it, and where the programs that the manifest names are.
    pub(super) path: PathBuf,
    /// The path of each file from the folder, and its text. Examples are in order.
    pub(super) files: Vec<(PathBuf, String)>,
}

impl Folder {
    pub fn in_memory(
        name: &str,
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.into(), text.into()));
        Self { path: name.into(), files: files.collect() }
    }

    /// Reads the manifest and the examples.
    pub fn read(folder: &Path) -> Result<Self> {
        let read = |path: &Path| {
            Ok((path.strip_prefix(folder).unwrap_or(path).to_owned(), read_file(path)?))
        };
        let mut files = vec![read(&folder.join(MANIFEST))?];
        let mut paths = Vec::from_iter(Some(folder.join(TABLE)).filter(|it| it.exists()));
        for cases in CASE_FOLDERS.map(|name| folder.join(name)).iter().filter(|it| it.is_dir()) {
            for input in inputs_under(cases, MAX_DEPTH)? {
                let answers = ANSWERS.map(|it| input.with_extension(it));
                paths.push(input);
                paths.extend(answers.into_iter().filter(|it| it.exists()));
            }
        }
        files.extend(paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?);
        Ok(Self { path: folder.to_owned(), files })
    }

    pub(super) fn text(&self, path: impl AsRef<Path>) -> Option<&str> {
        self.files.iter().find(|file| file.0 == path.as_ref()).map(|file| file.1.as_str())
    }

    pub(super) fn manifest_path(&self) -> PathBuf {
        self.path.join(MANIFEST)
    }

    pub(super) fn manifest_text(&self) -> Result<&str> {
        self.text(MANIFEST)
            .ok_or_else(|| PuzzleError::unreadable(&self.manifest_path(), ErrorKind::NotFound))
    }
}

/// An input and its output, as online-judge-tools saves them.
pub struct SavedCase {
    /// The name of both files, without the extension.
    pub name: String,
    pub input: String,
    pub output: String,
}

/// Each `test/NAME.in` of this folder that has a `test/NAME.out`.
pub fn saved_cases(folder: &Path) -> Result<Vec<SavedCase>> {
    let tests = folder.join(TESTS);
    let inputs = if tests.is_dir() { inputs_under(&tests, 1)? } else { Vec::new() };
    let pairs = inputs.into_iter().map(|input| (input.with_extension("out"), input));
    let read = |(output, input): (PathBuf, PathBuf)| {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(SavedCase { name, input: read_file(&input)?, output: read_file(&output)? })
    };
    pairs.filter(|(output, input)| output.is_file() && input.is_file()).map(read).collect()
}

/// The `.in` files, in the order of their names, with `2` before `10`.
fn inputs_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let order = |entry: &DirEntry| {
        let stem = entry.path().file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        (words.to_owned(), stem.len(), entry.path().to_owned())
    };
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_input = |path: &Path| name(path).ends_with(".in") && !name(path).starts_with('.');
    // Kattis keeps cases that are wrong on purpose in `invalid_input` and the like.
    let is_wanted = |entry: &DirEntry| {
        let is_skipped = [".", "invalid_"].iter().any(|it| name(entry.path()).starts_with(it));
        if entry.file_type().is_dir() { !is_skipped } else { is_input(entry.path()) }
    };
    let walk = WalkDir::new(folder).follow_links(true).max_depth(depth).sort_by_key(order);
    let mut inputs = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) => inputs.extend((!entry.file_type().is_dir()).then(|| entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // A link that loops, or that leads nowhere, hides no example unless it is one.
                let is_lost = path.is_dir() || is_input(&path);
                if let Some(error) = error.into_io_error().filter(|_| is_lost) {
                    return Err(PuzzleError::unreadable(&path, error));
                }
            }
        }
    }
    Ok(inputs)
}

/// A text whose lines all end in a lone CR gets LF instead.
fn with_line_feeds(text: String) -> String {
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Ok(length) if (length as u64) < MOST_BYTES => Ok(with_line_feeds(decode(&bytes))),
        Ok(_) => Err(PuzzleError::unreadable(path, ErrorKind::FileTooLarge)),
        Err(error) => Err(PuzzleError::unreadable(path, error)),
    }
}
