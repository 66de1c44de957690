//! The languages: how each is built and called, and how its runtime reports a failure.
//!
//! Each has a folder, with its harness as a source file of that language. A harness speaks the
//! protocol of [`wire`](super::wire), and gives every call fresh state or says that it cannot.

mod c;
mod go;
mod javascript;
mod jvm;
mod python;
mod rust;

use std::path::{Path, PathBuf};

pub use c::{C, CPP};
pub use go::GO;
pub use javascript::JAVASCRIPT;
pub use jvm::{JAVA, KOTLIN};
pub use python::PYTHON;
pub use rust::RUST;

use super::code::{Function, Syntax};
use super::crash::Report;
use super::entry::Entry;
use super::launch::Launch;
use super::source::Source;
use super::wire::Encoding;
use super::workspace::Workspace;
use super::{Conditions, Cost, PrepareError, SetupError};

pub static ALL: [&Language; 8] = [&PYTHON, &JAVASCRIPT, &JAVA, &KOTLIN, &CPP, &C, &GO, &RUST];

type Built<T> = Result<T, PrepareError>;
type Wanted<'a> = &'a dyn Fn(&str) -> bool;

pub struct Language {
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// What it costs to start a program.
    pub program_cost: Cost,
    pub has_sanitizer: bool,
    /// The functions with a wanted name that a harness could call.
    pub functions: fn(&Source, Wanted) -> Vec<Function>,
    /// Whether a function can be called with so many of a puzzle's arguments.
    pub takes: fn(&Function, usize) -> bool,
    /// Builds the whole program.
    pub program: fn(&Unit) -> Built<Launch>,
    /// Builds a harness around the entries.
    pub harness: fn(&Unit, &[Entry]) -> Built<Harness>,
    /// Reads this runtime's account of a failure, if the text holds one.
    pub report: fn(&str) -> Option<Report>,
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
        ALL.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// The sources that are built together.
pub struct Unit<'a> {
    pub workspace: &'a Workspace,
    pub main: &'a Source,
    pub siblings: &'a [Source],
    pub conditions: &'a Conditions,
}

impl<'a> Unit<'a> {
    pub fn alone(workspace: &'a Workspace, main: &'a Source, conditions: &'a Conditions) -> Self {
        Self { workspace, main, siblings: &[], conditions }
    }

    /// The copy of the main source's folder, where compilers run.
    fn folder(&self) -> PathBuf {
        self.workspace.copy_of(self.main.folder())
    }

    fn place_siblings(&self) -> Result<Vec<PathBuf>, SetupError> {
        let place = |source: &Source| self.workspace.place(source, None, &source.code.text);
        self.siblings.iter().map(place).collect()
    }

    /// A copy's path from [`Self::folder`], so that no scratch path gets into a cached build.
    fn relative(&self, copy: &Path) -> PathBuf {
        let folder = self.folder();
        let mut up = PathBuf::from(".");
        for ancestor in folder.ancestors() {
            if let Ok(down) = copy.strip_prefix(ancestor) {
                return up.join(down);
            }
            up.push("..");
        }
        copy.to_owned()
    }
}

/// A built harness.
#[derive(Clone)]
pub struct Harness {
    pub launch: Launch,
    pub encoding: Encoding,
    /// Whether a second call in the same process sees fresh state.
    pub is_reusable: bool,
    /// Whether its last argument says how much to read of a returned array.
    pub needs_shape: bool,
}

impl Harness {
    fn new(launch: Launch, encoding: Encoding) -> Self {
        Self { launch, encoding, is_reusable: true, needs_shape: false }
    }
}

/// The first build that the compiler accepts, else the first refusal. Solutions do not say which
/// version of their language they were written for.
fn in_any_dialect<T>(dialects: &[&str], build: impl Fn(&str) -> Built<T>) -> Built<T> {
    let mut results = dialects.iter().map(|dialect| build(dialect));
    match results.next() {
        Some(Err(first)) => results.find(Result::is_ok).unwrap_or(Err(first)),
        first => first.unwrap_or_else(|| build("")),
    }
}
