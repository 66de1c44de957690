//! A solution that is built, and the runners that it serves.

use super::{Case, Description, Mode, Outcome, PrepareError, SetupError};
use crate::model::{Conditions, Limits};

/// A solution that is built, and whose way of taking input is known.
pub trait Build: Send + Sync {
    fn description(&self) -> &Description;

    /// Runners never see each other's cases, so each may run in a thread of its own. Making one
    /// compiles nothing.
    fn runner(&self) -> Result<Box<dyn Runner>, SetupError>;

    /// The same solution, run in the same way, built under other conditions.
    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError>;
}

/// Runs cases, one at a time. It keeps what it needs of its build, and dropping it ends its processes.
pub trait Runner: Send {
    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}
