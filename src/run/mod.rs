//! Builds a user's solution as it was written and runs it under limits.
//!
//! A puzzle says what it expects as data, an [`Interface`], and lends inputs with known answers
//! through an [`Oracle`]. From those, [`prepare`] finds out how the solution takes its input and
//! gives its answers, and returns a [`Runner`]. Nothing here knows any one puzzle.

mod cache;
mod choose;
mod code;
mod command;
mod crash;
mod entry;
mod form;
mod function;
mod harness;
mod language;
mod launch;
mod outcome;
mod process;
mod program;
mod project;
mod request;
mod source;
#[cfg(all(test, unix))]
mod tests;
pub mod timing;
mod tool;
mod wire;
mod workspace;

pub use outcome::{Crash, CrashKind, End, Outcome, Reply, Returned, SourceLine};
pub use request::{
    Arguments, Case, Interface, Limits, Mode, Options, Oracle, Parameter, Probe, Target,
};
pub use tool::{Ending, Tool};

use std::path::PathBuf;

/// A solution that is ready to run cases, one at a time. Dropping it ends its processes and
/// removes its scratch folder.
pub trait Runner {
    fn description(&self) -> &Description;

    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, Unable>;
}

/// What [`prepare`] found out about a solution.
#[derive(Clone, Debug, Default)]
pub struct Description {
    /// Such as `Python`; none for a command.
    pub language: Option<&'static str>,
    pub style: Style,
    /// The parts that it answers, counted from 1, in order. Never empty.
    pub parts: Vec<usize>,
    pub cost: Cost,
    /// Whether [`Mode::Sanitized`] differs from [`Mode::FreshProcess`].
    pub has_sanitizer: bool,
    /// What was found or decided, a sentence each, for the report.
    pub notes: Vec<String>,
    /// The user's own input, where the program reads one that lies in its project.
    pub own_input: Option<OwnInput>,
    /// An input that the program answered rightly, if it failed on the oracle's usual probes. It
    /// differs from those in its size, its line ends or its final newline.
    pub works_on: Option<String>,
}

/// How a solution takes its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// It is called with arguments and returns its answer.
    #[default]
    Function,
    /// A program on standard input and output.
    Stdin,
    /// A program that reads a file, or gets its input from its project in some other way.
    Project,
}

/// What one small case costs. It follows from the language and the style, not from a clock, so a
/// number of cases chosen by it is the same on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// A call, or the start of a native program: up to about 2 ms.
    #[default]
    Call,
    /// The start of an interpreter, or of an unknown command: about 30 ms.
    Interpreter,
    /// The start of a Java virtual machine: about 150 ms.
    VirtualMachine,
    /// A build: a second or more.
    Rebuild,
}

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub path: PathBuf,
    pub text: String,
}

/// Why puzzlebench cannot run a solution. It is never a verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Unable {
    /// May span lines, and may quote the solution's output with its control characters.
    pub cause: String,
    pub help: String,
}

impl Unable {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: help.into() }
    }

    fn scratch(error: std::io::Error) -> Self {
        let cause = format!("cannot write a scratch file: {error}");
        Self::new(cause, "free some disk space, or set TMPDIR to a folder that you can write to")
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum PrepareError {
    /// The compiler's messages, with the user's file names. This is the verdict `compile-error`.
    #[error("{0}")]
    Compile(String),
    #[error(transparent)]
    Unable(#[from] Unable),
}

impl PrepareError {
    fn edit_log(self, edit: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Compile(log) => Self::Compile(edit(&log)),
            unable => unable,
        }
    }
}

/// Builds the solution and finds out how to run it. `progress` hears what takes the time.
pub fn prepare(
    target: &Target,
    options: &Options,
    oracle: &dyn Oracle,
    progress: &mut dyn FnMut(&str),
) -> Result<Box<dyn Runner>, PrepareError> {
    let source = match target {
        Target::Source(path) => Some(source::Source::open(path)?),
        Target::Command(_) => None,
    };
    let source = source.as_ref();
    choose::runner(&mut choose::Request { target, source, options, oracle, progress })
}
