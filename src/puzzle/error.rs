//! Why a puzzle cannot be used, and why an input is invalid.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::names::CaseName;
use super::protocol::Protocol;
use crate::run::{PrepareError, Resource, SetupError, ToolFailure};
use crate::text::{Diagnostic, Words};

pub type Result<T, E = PuzzleError> = std::result::Result<T, E>;

/// Why a puzzle cannot be used. It is never the solution's fault.
#[derive(Clone, Debug)]
pub enum PuzzleError {
    /// No built-in puzzle or folder has this name.
    Unknown(String),
    /// A file of the puzzle's cannot be read.
    Unreadable { path: PathBuf, error: Arc<io::Error> },
    /// A parser's error, at a place in this file.
    InFile { path: PathBuf, diagnostic: Diagnostic },
    /// An input was to be generated, and the puzzle cannot make any.
    NoGenerator,
    /// `gen` was asked for a size outside the range.
    NoSuchSize { size: usize, sizes: RangeInclusive<usize> },
    /// Two fractions differ as rounding would make them, and the puzzle gives no tolerance.
    NeedsTolerance { expected: String, actual: String },
    /// One of its own programs is at fault.
    Program { role: Role, path: PathBuf, fault: Box<ProgramFault> },
    /// One of its programs cannot be run here.
    Setup(Box<SetupError>),
}

impl PuzzleError {
    pub fn in_file(path: impl Into<PathBuf>, diagnostic: Diagnostic) -> Self {
        Self::InFile { path: path.into(), diagnostic }
    }

    pub fn unreadable(path: &Path, error: impl Into<io::Error>) -> Self {
        Self::Unreadable { path: path.into(), error: Arc::new(error.into()) }
    }
}

impl From<SetupError> for PuzzleError {
    fn from(error: SetupError) -> Self {
        Self::Setup(Box::new(error))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Validator,
    Generator,
    Checker,
}

/// What went wrong in one of the puzzle's own programs.
#[derive(Clone, Debug)]
pub enum ProgramFault {
    Unbuilt(PrepareError),
    RunsOutOf(Resource),
    RefusesExample {
        example: CaseName,
        why: ToolFailure,
    },
    /// It accepts the example's file, but not the same values as the description prints them.
    RefusesLayout {
        example: CaseName,
        why: ToolFailure,
    },
    RefusesEverything,
    FailsToGenerate {
        seed: u32,
        size: usize,
        why: ToolFailure,
    },
    GeneratesInvalid {
        seed: u32,
        size: usize,
        violation: Violation,
    },
    /// `has_answer_files` if the folder has `.ans` files that need not be right outputs.
    RefusesExpected {
        input: String,
        why: ToolFailure,
        has_answer_files: bool,
    },
    /// It keeps to the protocol `spoken`. It `said` this when it was called as `declared`.
    OtherProtocol {
        declared: Protocol,
        spoken: Protocol,
        said: Option<ToolFailure>,
    },
    /// By testlib's status 3.
    BlamesJury {
        input: String,
        expected: String,
        actual: String,
        why: ToolFailure,
    },
    /// It gives an answer more `points` than the `full` ones of the expected answer.
    ScoresAboveExpected {
        input: String,
        points: f64,
        full: f64,
    },
    /// It neither accepts nor rejects the answer `actual`.
    FailsToCheck {
        input: String,
        actual: String,
        status: Option<i32>,
        why: ToolFailure,
    },
}

/// Why an input is invalid.
#[derive(Clone, Debug)]
pub enum Violation {
    /// What the format's reader says, as it does for `solve`.
    Format(Words),
    Validator(ToolFailure),
}
