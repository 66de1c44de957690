//! Runs the scout for the steps that learn, counts its passes as cases, and keeps what its traces
//! have reached.

use std::collections::HashSet;
use std::ops::Range;

use super::branches::Branches;
use super::job::Job;
use super::queue::Queue;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{RunConfig, Scout, Seen, Sighting, TestCase, Tester, Trial, in_order};
use crate::model::Constants;

pub struct Survey<'s, 'a> {
    pub tester: &'s mut Tester<'a>,
    pub queue: &'s mut Queue,
    pub scout: &'s Scout,
    pub branches: &'s mut Branches,
    /// The fingerprints of the cases so far.
    pub tried: HashSet<u64>,
}

/// None for an index that has no case.
type Sighted = Option<(TestCase, Sighting)>;

impl Survey<'_, '_> {
    pub fn glancing<'c>(&self, config: RunConfig<'c>) -> RunConfig<'c> {
        config.glancing(self.queue.passed.quickest())
    }

    /// Those of the statement, the solution and the references.
    pub fn constants(&self, config: RunConfig) -> Constants {
        let mut all = config.puzzle.hints.constants.clone();
        all.numbers.extend(config.puzzle.hints.modulus.and_then(|it| i64::try_from(it).ok()));
        all.extend(self.tester.build_in_use().constants());
        self.tester.answers().references().for_each(|it| all.extend(it.build.constants()));
        all
    }

    /// Scouts the case that `draw` gives for each index, several at once, until the `share` ends or
    /// one does not pass. That one is the last of the results, which are in order.
    pub fn round(
        &mut self,
        config: RunConfig,
        share: Budget,
        indices: Range<usize>,
        draw: impl Fn(usize) -> Result<Option<TestCase>> + Sync,
    ) -> Result<Vec<Sighted>> {
        self.round_tracing(config, share, indices, |index, _| draw(index), |_| true)
    }

    /// The same, with the usual builds for some cases, and a `draw` that sees which have been tried.
    pub fn round_tracing(
        &mut self,
        config: RunConfig,
        share: Budget,
        mut indices: Range<usize>,
        draw: impl Fn(usize, &HashSet<u64>) -> Result<Option<TestCase>> + Sync,
        is_traced: impl Fn(&TestCase) -> bool + Sync,
    ) -> Result<Vec<Sighted>> {
        let (plain, tried) = (&self.scout.untraced(), &self.tried);
        let (tester, scout, mut results) = (&*self.tester, self.scout, Vec::new());
        let work = |worker, &index: &usize| {
            let Some(case) = config.budget.enforce(|| draw(index, tried))? else { return Ok(None) };
            let scout = if is_traced(&case) { scout } else { plain };
            let sighting = scout.run(tester, RunConfig { worker, ..config }, &case)?;
            Ok(Some((case, sighting)))
        };
        let take = |_: &usize, result: Result<Sighted>| {
            let goes_on = matches!(
                result,
                Ok(None | Some((_, Sighting::Passed(_) | Sighting::ReferenceFails)))
            );
            results.push(result);
            goes_on
        };
        let source = || indices.next().filter(|_| !share.is_over()).map(|index| (1, index));
        in_order((config.options.jobs, self.queue.started), source, work, take);
        let results = results.into_iter().collect::<Result<Vec<_>>>()?;
        for (_, sighting) in results.iter().flatten() {
            match sighting {
                Sighting::Passed(seen) => self.branches.record(&seen.trial.outcome.trace),
                Sighting::Doubt(trial) => self.branches.record(&trial.outcome.trace),
                Sighting::ReferenceFails | Sighting::ReferenceIsSlow => {}
            }
        }
        Ok(results)
    }

    pub fn one(&mut self, config: RunConfig, case: &TestCase) -> Result<Option<Sighting>> {
        let mut seen = self.round(config, config.budget, 0..1, |_| Ok(Some(case.clone())))?;
        Ok(seen.pop().flatten().map(|it| it.1))
    }

    pub fn count(&mut self, config: RunConfig, job: &Job, seen: &Seen) {
        self.queue.count_scouted(self.tester, config, job, &seen.trial);
    }

    /// Runs the job on the usual builds, and returns its trial unless it passes.
    pub fn settle(&mut self, config: RunConfig, job: &Job) -> Result<Option<Trial>> {
        Ok(Some(self.queue.run(self.tester, config, job)?).filter(|trial| !trial.passed()))
    }
}
