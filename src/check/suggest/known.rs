//! The cases whose answers are known, which every edit must pass.

use std::sync::{Arc, Mutex};

use crate::check::findings::Result;
use crate::check::trial::{RunConfig, TestCase, Trial};
use crate::check::why::{Explored, is_long};
use crate::sync::lock;

/// An edit may make a spot run so many times as often as the busiest did, and some more. Beyond
/// that it is taken to loop for ever, which would otherwise cost a wait and a new process.
const MORE_VISITS: u64 = 20;
const SPARE_VISITS: u64 = 20_000;
/// So many failing cases go before all others.
const FIRST_FAILING: usize = 4;

pub struct KnownCase {
    pub case: TestCase,
    pub most_visits: Option<u64>,
    /// It is left to a build with the one edit, and to the whole time limit.
    pub is_long: bool,
}

/// The counterexample is the first. The others move forward as they refute edits.
pub struct Known(Mutex<Vec<Arc<KnownCase>>>);

impl Known {
    pub fn new(config: RunConfig, explored: &Explored) -> Self {
        let visits = |trial: &Trial| explored.coverage.as_ref()?.most_visits(trial);
        // A run that crashed, or ran one part, may not have come to the work that a right one does.
        let least = explored.passing.iter().filter_map(visits).min();
        let is_bounded = |trial: &Trial| {
            trial.parts == config.parts && (least.is_some() || trial.crash().is_none())
        };
        let of = |(index, trial): (usize, &Trial)| {
            let most =
                visits(trial).filter(|_| is_bounded(trial)).map(|it| it.max(least.unwrap_or(0)));
            let most_visits = most.map(|it| it.saturating_mul(MORE_VISITS) + SPARE_VISITS);
            let is_long = index > 0 && is_long(trial);
            Arc::new(KnownCase { case: trial.as_answered(), most_visits, is_long })
        };
        let (first, others) = explored.failing.split_at(explored.failing.len().min(FIRST_FAILING));
        let turns = (0..others.len().max(explored.passing.len()))
            .flat_map(|index| explored.passing.get(index).into_iter().chain(others.get(index)));
        Self(Mutex::new(first.iter().chain(turns).enumerate().map(of).collect()))
    }

    /// A failure that an edit's search has found.
    pub fn add(&self, trial: &Trial) {
        let case =
            KnownCase { case: trial.as_answered(), most_visits: None, is_long: is_long(trial) };
        lock(&self.0).insert(1, Arc::new(case));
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
