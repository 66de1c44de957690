//! How one build serves many runners.
//!
//! Detection leaves a built solution in a scratch folder, often with a warm process. The first
//! runner takes that instance over, so a check with one runner copies nothing. Each further runner
//! gets a duplicate, made between two cases. A program that works only in the folder where it was
//! built has no duplicates: its runners take turns, a case at a time.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::kept::Record;
use super::workspace::Workspace;
use super::{Build, Case, Description, Keeping, Mode, Outcome, PrepareError, Runner, SetupError};
use crate::model::{Conditions, Limits};
use crate::sync::lock;

/// A built solution in one scratch folder, with whatever a case changes.
pub trait Instance: Runner {
    fn description(&self) -> &Description;

    fn workspace(&self) -> &Workspace;

    /// For a program that may keep its runtime.
    fn record(&self) -> Option<Arc<Record>> {
        None
    }

    /// The same solution in a copy of the scratch folder, with no process yet.
    fn duplicate(&self) -> Result<Box<dyn Instance>, SetupError>;

    /// Builds the solution again, for this folder.
    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError>;

    /// Whether a duplicate works without being recompiled, while this one runs too.
    fn is_movable(&self) -> bool {
        true
    }

    fn end_processes(&mut self) {}
}

type Shared = Arc<Mutex<Box<dyn Instance>>>;

pub fn into_build(instance: Box<dyn Instance>) -> Box<dyn Build> {
    let (description, record) = (instance.description().clone(), instance.record());
    Box::new(InstanceBuild { description, record, original: Arc::new(Mutex::new(instance)) })
}

struct InstanceBuild {
    description: Description,
    record: Option<Arc<Record>>,
    original: Shared,
}

impl Build for InstanceBuild {
    fn description(&self) -> &Description {
        &self.description
    }

    fn runner(&self) -> Result<Box<dyn Runner>, SetupError> {
        let original = lock(&self.original);
        let is_taken = Arc::strong_count(&self.original) > 1;
        Ok(match is_taken && original.is_movable() {
            true => original.duplicate()?,
            false => Box::new(OriginalRunner(Arc::clone(&self.original))),
        })
    }

    fn keeping(&self) -> Keeping {
        self.record.as_deref().map_or(Keeping::Never, Record::keeping)
    }

    fn files(&self) -> Vec<PathBuf> {
        lock(&self.original).workspace().originals()
    }

    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError> {
        let mut duplicate = lock(&self.original).duplicate()?;
        duplicate.recompile(conditions)?;
        Ok(into_build(duplicate))
    }
}

struct OriginalRunner(Shared);

impl Runner for OriginalRunner {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        lock(&self.0).run(case, limits, mode)
    }
}

impl Drop for OriginalRunner {
    fn drop(&mut self) {
        lock(&self.0).end_processes();
    }
}
