//! Why a solution cannot be built or run.

use std::path::PathBuf;

use super::build_error::BuildError;
use super::outcome::{Crash, End, SourceLine};
use super::unfit::Unfit;
use crate::model::{Arguments, Signature};

/// Why puzzlebench cannot run a solution. It is never a verdict.
#[derive(Clone, Debug)]
pub enum SetupError {
    Build(BuildError),
    Project(Box<ProjectError>),
    /// The system has no process groups, so nothing could be contained.
    UnsupportedSystem,
    /// With the system's reason.
    NoScratchFolder(String),
    /// A file in the scratch folder cannot be written, with the system's reason.
    Scratch(String),
    /// With the system's reason.
    NoCurrentFolder(String),
    /// A [`Deadline`](super::Deadline) ended the run.
    Halted,
    EmptyCommand,
    /// `is_here` if the current folder has a file of that name.
    CommandNotFound {
        name: String,
        is_here: bool,
    },
    /// The command failed before it reached the solution.
    CommandDidNotStart {
        prints: String,
        crash: Box<Crash>,
    },
    /// What this machine lacks, and the crash that showed it.
    LackInRun(Box<BuildError>, Box<Crash>),
    /// The options of a project were given for a file that is only a function.
    OnlyAFunction {
        file: String,
    },
    NoFunction {
        file: String,
        signature: Box<Signature>,
    },
    /// Under a judge whose functions may have any name.
    NoneTakes {
        file: String,
        fields: Vec<String>,
    },
    WrongArity {
        file: String,
        function: String,
        parameters: usize,
        signature: Box<Signature>,
    },
    /// The part that the user asked for has no function.
    NoFunctionForPart {
        file: String,
        part: usize,
    },
    /// A case asks for a part that the solution does not answer.
    NoSuchPart {
        file: String,
        part: usize,
    },
    CannotCall {
        file: String,
        function: String,
        why: Box<Unfit>,
        arguments: Arguments,
    },
    /// The harness's response is garbled.
    UnreadableResult {
        function: String,
    },
}

/// Why a program cannot be checked where it sits in its project.
#[derive(Clone, Debug)]
pub enum ProjectError {
    /// It reads this path, which lies outside any copy.
    AbsolutePath(String),
    /// It would write its answer to this path.
    AbsoluteOutput(String),
    /// It reads a path that it makes from the user's home folder.
    PathInHome,
    /// The puzzle has no input to try it on.
    NoProbes,
    /// With the runtime's line that says so, and the command that would install it.
    MissingModule(String, Option<String>),
    /// This line asserts the answer to one input.
    AssertsOneAnswer(SourceLine),
    /// `input_path` is the one that the user gave, and `example` an example file that it may be
    /// reading instead.
    IgnoresInput { input_path: Option<PathBuf>, example: Option<String>, printed: LastOutput },
    /// `parts` counts the puzzle's, and `right` has the answers to the input that it was run on.
    UnclearAnswers { why: Unclear, parts: usize, right: Vec<String>, printed: LastOutput },
    /// It failed on every probe, so there was no output to find its answers in.
    FailedOnProbes,
}

/// Why a program's answers cannot be found in its output.
#[derive(Clone, Debug)]
pub enum Unclear {
    PatternFindsNothing,
    /// With the part that the user asked for, if any.
    NoAnswer(Option<usize>),
    /// This line may or may not hold a wrong answer to this part.
    Line {
        part: usize,
        line: String,
    },
    /// The puzzle's one answer is two, and it gives only one of them.
    OneOfTwo,
}

/// What a run printed last, and how it ended.
#[derive(Clone, Debug)]
pub struct LastOutput {
    /// More than a report shows, if there were more. Blank ones are left out.
    pub lines: Vec<String>,
    pub end: End,
}

impl From<ProjectError> for SetupError {
    fn from(error: ProjectError) -> Self {
        Self::Project(Box::new(error))
    }
}

impl SetupError {
    pub fn scratch(error: std::io::Error) -> Self {
        Self::Scratch(error.to_string())
    }
}

impl From<BuildError> for SetupError {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

#[derive(Clone, Debug)]
pub enum PrepareError {
    /// The compiler's messages, with the user's file names. This is the verdict `compile-error`.
    Compile(String),
    Setup(SetupError),
}

impl<E: Into<SetupError>> From<E> for PrepareError {
    fn from(error: E) -> Self {
        Self::Setup(error.into())
    }
}

impl PrepareError {
    /// Whether it says that this machine lacks a library or a newer toolchain.
    pub fn is_lack(&self) -> bool {
        use BuildError::{MissingLibrary, OldToolchain};
        matches!(self, Self::Setup(SetupError::Build(MissingLibrary { .. } | OldToolchain { .. })))
    }

    /// Whether the compiler refused the source, which may yet build with the files around it.
    pub fn is_refusal(&self) -> bool {
        self.is_lack() || matches!(self, Self::Compile(_))
    }

    /// What to report when a second build, with more of the project, has failed too. It may have
    /// found the library that the first one lacked, or have got far enough to lack one.
    pub fn or_from_project(self, second: Self) -> Self {
        let is_about_the_build =
            matches!(second, Self::Compile(_) | Self::Setup(SetupError::Build(_)));
        if second.is_lack() || (self.is_lack() && is_about_the_build) { second } else { self }
    }

    pub fn edit_log(self, edit: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Compile(log) => Self::Compile(edit(&log)),
            other => other,
        }
    }
}
