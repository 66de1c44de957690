//! A solution that is built, and the runners that it serves.

use std::cell::RefCell;
use std::rc::Rc;

use super::{
    Case, Description, Mode, OldRunner, Options, Outcome, PrepareError, ProbeSource, SetupError,
    Step, Target,
};
use crate::model::{Conditions, Limits};

/// A solution that is built, and whose way of taking input is known.
pub trait Build {
    fn description(&self) -> &Description;

    /// Runners share nothing that a case can change, so each may run in a thread of its own.
    fn runner(&self) -> Result<Box<dyn Runner>, SetupError>;

    /// The same solution, run in the same way, built under other conditions.
    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError>;
}

/// Runs cases, one at a time. It keeps what it needs of its build, and dropping it ends its processes.
pub trait Runner {
    /// Runs one case on fresh state.
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}

/// Builds the solution and finds out how to run it.
pub fn build(
    target: &Target,
    options: &Options,
    probes: &dyn ProbeSource,
    progress: &mut dyn FnMut(Step),
) -> Result<Box<dyn Build>, PrepareError> {
    let old = super::prepare(target, options, probes, progress)?;
    Ok(Box::new(Adapter(old.description().clone(), Rc::new(RefCell::new(old)), false)))
}

#[derive(Clone)]
struct Adapter(Description, Rc<RefCell<Box<dyn OldRunner>>>, bool);

impl Build for Adapter {
    fn description(&self) -> &Description {
        &self.0
    }

    fn runner(&self) -> Result<Box<dyn Runner>, SetupError> {
        Ok(Box::new(self.clone()))
    }

    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError> {
        Ok(Box::new(Self(self.0.clone(), self.1.clone(), conditions.sanitizers)))
    }
}

impl Runner for Adapter {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        self.1.borrow_mut().run(case, limits, if self.2 { Mode::Sanitized } else { mode })
    }
}
