//! Builds a user's solution as it was written and runs it under limits.
//!
//! A puzzle says what it expects as data, a `Signature`, and supplies inputs with known answers
//! through a [`ProbeSource`]. From those, [`build`] finds out how the solution takes its input and
//! gives its answers, and returns a [`Build`]. Nothing here knows any one puzzle.

mod build_error;
mod cache;
mod candidates;
mod case;
mod code;
mod command;
mod crash;
mod description;
mod detect;
mod distinct;
mod entry;
mod error;
mod executable;
mod function;
mod harness;
mod instance;
mod kept;
mod language;
mod launch;
mod names;
mod options;
mod outcome;
mod process;
mod program;
mod project;
mod request;
mod result;
mod runner;
mod stdin;
#[cfg(all(test, unix))]
mod tests;
pub mod timing;
mod tool;
mod trace;
mod tree;
mod unfit;
mod wire;
mod workspace;

pub use build_error::{BuildError, Install, Needs};
pub use cache::idle::IdleWorker;
pub use cache::{Key, Shelf};
pub use case::{Case, Choice, Mode, Probe, ProbeSource};
pub use code::{Edit, EditKind, Editor, Facts, Site, SiteKind};
pub use description::{Delivery, Description, InputChannel, InputMethod, Note, Step};
pub use detect::build;
pub use error::{LastOutput, PrepareError, ProjectError, SetupError, Unclear};
pub use kept::{Fallback, Keeping};
pub use language::{language_names, source_extensions};
pub use options::{Options, OwnInput, Target};
pub use outcome::{
    Crash, CrashKind, CrashReason, End, Exit, Outcome, Overflow, SourceLine, Trace, TraceLine,
};
pub use process::{Deadline, catching_interrupt, die_if_interrupted, is_interrupted};
pub use project::{Recording, are_drawn_alike, is_blank, is_picture, is_stroke, names_a_part};
pub use runner::{Build, Runner};
pub use tool::{Argument, Resource, Tool, ToolFailure, ToolRun};
pub use unfit::{ParameterType, Rejected, Unfit};
