//! Lets several workers run cases on one build.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::model::Limits;
use crate::run::{Build, Case, Mode, Outcome, Runner, SetupError};
use crate::sync::lock;

/// The idle runners of one build, by their workers' numbers. Sharing them would save processes, but
/// the system's scheduler then piles them onto one core.
#[derive(Default)]
pub struct Runners(Mutex<HashMap<usize, Box<dyn Runner>>>);

impl Runners {
    pub fn run(
        &self,
        worker: usize,
        build: &dyn Build,
        case: &Case,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome, SetupError> {
        let own = lock(&self.0).remove(&worker);
        let mut runner = own.map_or_else(|| build.runner(), Ok)?;
        let outcome = runner.run(case, limits, mode);
        lock(&self.0).insert(worker, runner);
        outcome
    }
}
