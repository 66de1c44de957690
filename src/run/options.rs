//! What a caller hands in: the solution, and what the puzzle and the user expect of it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::Recording;
use crate::model::{Conditions, Limits, Signature};

#[derive(Clone, Debug)]
pub enum Target {
    Source(PathBuf),
    /// A program and its arguments, in which `{input}` stands for the case's file.
    Command(Vec<OsString>),
}

impl Target {
    /// Empty for a source file.
    pub(super) fn words(&self) -> &[OsString] {
        if let Self::Command(words) = self { words } else { &[] }
    }
}

/// Everything that [`build`](super::build) needs besides the solution.
#[derive(Clone, Debug)]
pub struct Options {
    pub signature: Signature,
    pub limits: Limits,
    /// For a run that only shows how the solution takes its input. One that hangs must not cost the
    /// whole time limit at each.
    pub trial_time: Duration,
    pub conditions: Conditions,
    /// The one part wanted. A solution that lacks it is refused.
    pub part: Option<usize>,
    /// The folder of the solution's project.
    pub root: Option<PathBuf>,
    /// Where the program reads its input.
    pub input_path: Option<PathBuf>,
    /// Where the answers sit in a program's output.
    pub answer_pattern: Option<regex::Regex>,
    /// The user's own input: its path and its text, with the line ends that it has there.
    pub own_input: Option<OwnInput>,
    /// For a caller that may build the same program again.
    pub recording: Option<Recording>,
}

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub path: PathBuf,
    pub text: String,
}

impl Options {
    pub(super) fn trial_limits(&self) -> Limits {
        Limits { time: self.limits.time.min(self.trial_time), ..self.limits }
    }

    pub fn new(signature: Signature, limits: Limits) -> Self {
        Self {
            signature,
            limits,
            trial_time: Duration::from_secs(2),
            conditions: Conditions::default(),
            part: None,
            root: None,
            input_path: None,
            answer_pattern: None,
            own_input: None,
            recording: None,
        }
    }
}
