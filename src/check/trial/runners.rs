//! Lets several threads run cases on one build.

use std::sync::Mutex;

use crate::model::Limits;
use crate::run::{Build, Case, Mode, Outcome, Runner, SetupError};
use crate::sync::lock;

/// The idle runners of one build. Another is made only when all are busy.
#[derive(Default)]
pub struct Runners(Mutex<Vec<Box<dyn Runner>>>);

impl Runners {
    pub fn run(
        &self,
        build: &dyn Build,
        case: &Case,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome, SetupError> {
        let idle = lock(&self.0).pop();
        let mut runner = idle.map_or_else(|| build.runner(), Ok)?;
        let outcome = runner.run(case, limits, mode);
        lock(&self.0).push(runner);
        outcome
    }
}
