//! Builds a user's solution as it was written and runs it under limits.
//!
//! A puzzle says what it expects as data, an [`Signature`], and lends inputs with known answers
//! through an [`ProbeSource`]. From those, [`prepare`] finds out how the solution takes its input and
//! gives its answers, and returns a [`OldRunner`]. Nothing here knows any one puzzle.

mod build_error;
mod cache;
mod choose;
mod code;
mod command;
mod crash;
mod entry;
mod error;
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
mod runner;
mod source;
#[cfg(all(test, unix))]
mod tests;
pub mod timing;
mod tool;
mod wire;
mod workspace;

pub use crate::model::{
    Arguments, Conditions, Cost, Limits, Parameter, Reply, Returned, Signature,
};
pub use build_error::BuildError;
pub use error::{PrepareError, SetupError};
pub use outcome::{Crash, CrashKind, End, Outcome, Overflow, SourceLine};
pub use request::{Case, Mode, Options, Probe, ProbeSource, Target};
pub use runner::{Build, Runner, build};
pub use tool::{Ending, Resource, Tool};

use std::path::PathBuf;

pub type Note = String;
pub type Step = String;
pub type ToolFailure = String;

/// A solution that is ready to run cases, one at a time. Dropping it ends its processes and
/// removes its scratch folder.
pub trait OldRunner {
    fn description(&self) -> &Description;

    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}

/// What [`prepare`] found out about a solution.
#[derive(Clone, Debug, Default)]
pub struct Description {
    /// Such as `Python`; none for a command.
    pub language: Option<&'static str>,
    pub style: InputMethod,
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
pub enum InputMethod {
    /// It is called with arguments and returns its answer.
    #[default]
    Function,
    /// A program on standard input and output.
    Stdin,
    /// A program that reads a file, or gets its input from its project in some other way.
    Project,
}

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub path: PathBuf,
    pub text: String,
}

/// Builds the solution and finds out how to run it. `progress` hears what takes the time.
pub fn prepare(
    target: &Target,
    options: &Options,
    oracle: &dyn ProbeSource,
    progress: &mut dyn FnMut(&str),
) -> Result<Box<dyn OldRunner>, PrepareError> {
    let source = match target {
        Target::Source(path) => Some(source::Source::open(path)?),
        Target::Command(_) => None,
    };
    let source = source.as_ref();
    choose::runner(&mut choose::Request { target, source, options, oracle, progress })
}
