//! A solution that is built, and the runners that it serves.

use std::path::PathBuf;

use super::code::{Editor, Site};
use super::{Case, Description, InputMethod, Keeping, Mode, Outcome, PrepareError, SetupError};
use crate::model::{Conditions, Constants, Cost, Limits};

/// A solution that is built, and whose way of taking input is known.
pub trait Build: Send + Sync {
    fn description(&self) -> &Description;

    /// Runners never see each other's cases, so each may run in a thread of its own. Making one
    /// compiles nothing.
    fn runner(&self) -> Result<Box<dyn Runner>, SetupError>;

    /// What has become of a program's runtime, so far.
    fn keeping(&self) -> Keeping {
        Keeping::Never
    }

    /// Whether a warm run shares its process with others.
    fn stays_warm(&self) -> bool {
        self.description().method == InputMethod::Function || self.keeping() == Keeping::Kept
    }

    /// What a small case costs.
    fn cost(&self, mode: Mode) -> Cost {
        let is_kept = mode != Mode::FreshProcess && self.keeping() == Keeping::Kept;
        if is_kept { Cost::Call } else { self.description().cost }
    }

    /// The user's files that it was built from, or that it may read.
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The numbers and words in its main source.
    fn constants(&self) -> Constants {
        Constants::default()
    }

    /// What its traced build counts at, and the nanoseconds that a count takes. With no site, it has
    /// no such build.
    fn sites(&self) -> (Vec<Site>, u64) {
        (Vec::new(), 0)
    }

    /// The text of its main source. A command has none.
    fn source_text(&self) -> Option<&str> {
        None
    }

    /// What makes small edits to that, in a language that has them.
    fn editor(&self) -> Option<Editor> {
        None
    }

    /// The same solution, run in the same way, built under other conditions.
    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError>;
}

/// Runs cases, one at a time. It keeps what it needs of its build, and dropping it ends its processes.
pub trait Runner: Send {
    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}
