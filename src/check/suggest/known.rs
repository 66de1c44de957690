//! The cases whose answers are known, which every edit must pass.

use std::sync::{Arc, Mutex};

use crate::check::findings::Result;
use crate::check::trial::{RunConfig, TestCase, Trial};
use crate::check::why::Explored;
use crate::puzzle::Example;
use crate::sync::lock;

/// An edit may make a spot run so many times as often as the busiest did, and some more. Beyond
/// that it is taken to loop for ever, which would otherwise cost a wait and a new process.
const MORE_VISITS: u64 = 20;
const SPARE_VISITS: u64 = 20_000;

pub struct KnownCase {
    pub case: TestCase,
    pub most_visits: Option<u64>,
}

/// The counterexample is the first. The others move forward as they refute edits.
pub struct Known(Mutex<Vec<Arc<KnownCase>>>);

impl Known {
    pub fn new(config: RunConfig, explored: &Explored) -> Self {
        let of = |trial: &Trial| {
            let visits = explored.coverage.as_ref().and_then(|it| it.most_visits(trial));
            let most_visits = visits.map(|it| it.saturating_mul(MORE_VISITS) + SPARE_VISITS);
            Arc::new(KnownCase { case: trial.as_answered(), most_visits })
        };
        let is_fit = |it: &&Example| !it.is_off_layout && config.pinned_size.is_none();
        let examples = config.puzzle.cases.examples.iter().filter(is_fit);
        let examples = examples.map(|it| TestCase::example(it, config.line_ends));
        let examples = examples.map(|case| Arc::new(KnownCase { case, most_visits: None }));
        let (first, others) = explored.failing.split_at(explored.failing.len().min(4));
        let turns = (0..others.len().max(explored.passing.len()))
            .flat_map(|index| explored.passing.get(index).into_iter().chain(others.get(index)));
        let mut all = Vec::from_iter(first.iter().map(of).chain(turns.map(of)));
        all.splice(all.len().min(16)..all.len().min(16), examples);
        Self(Mutex::new(all))
    }

    /// A failure that an edit's search has found.
    pub fn add(&self, trial: &Trial) {
        lock(&self.0)
            .insert(1, Arc::new(KnownCase { case: trial.as_answered(), most_visits: None }));
    }

    /// Whether each case `passes`, as far as the first that does not.
    pub fn all(&self, mut passes: impl FnMut(usize, &KnownCase) -> Result<bool>) -> Result<bool> {
        let cases = lock(&self.0).clone();
        for (index, case) in cases.iter().enumerate() {
            if !passes(index, case)? {
                let mut all = lock(&self.0);
                let place = all.iter().position(|it| Arc::ptr_eq(it, case)).unwrap_or(0);
                // A case with no bound on its visits is dear to run a looping edit on.
                if place > 1 && case.most_visits.is_some() {
                    all[1..=place].rotate_right(1);
                }
                return Ok(false);
            }
        }
        Ok(true)
    }
}
