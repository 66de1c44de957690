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
mod description;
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
mod unfit;
mod wire;
mod workspace;

pub use crate::model::{
    Arguments, Conditions, Cost, Limits, Parameter, Reply, Returned, Signature,
};
pub use build_error::BuildError;
pub use description::{Delivery, Description, InputChannel, InputMethod, Note, Step};
pub use error::{LastOutput, PrepareError, ProjectError, SetupError, Unclear};
pub use outcome::{
    Crash, CrashKind, CrashReason, End, Exit, Outcome, Overflow, SourceLine, TraceLine,
};
pub use request::{Case, Mode, Options, OwnInput, Probe, ProbeSource, Target};
pub use runner::{Build, Runner, build};
pub use tool::{Ending, Resource, Tool, ToolFailure};
pub use unfit::{ParameterType, Rejected, Unfit};

/// A solution that is ready to run cases, one at a time. Dropping it ends its processes and
/// removes its scratch folder.
pub trait OldRunner {
    fn description(&self) -> &Description;

    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}

/// Builds the solution and finds out how to run it. `progress` hears what takes the time.
pub fn prepare(
    target: &Target,
    options: &Options,
    oracle: &dyn ProbeSource,
    progress: &mut dyn FnMut(Step),
) -> Result<Box<dyn OldRunner>, PrepareError> {
    let source = match target {
        Target::Source(path) => Some(source::Source::open(path)?),
        Target::Command(_) => None,
    };
    let source = source.as_ref();
    choose::runner(&mut choose::Request { target, source, options, oracle, progress })
}
