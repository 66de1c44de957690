//! Runs that could refute a cause: others that fail, and passing ones that are much like the failure.

use std::collections::HashSet;

use crate::check::findings::Result;
use crate::check::plan;
use crate::check::trial::{
    Failure, Flaw, RunConfig, TestCase, Tester, Trial, fingerprint, if_generated,
};
use crate::model::{Cost, Value};
use crate::spec::{Decision, Style};

/// The most bytes of input that are held as candidates for a neighbour.
const VOLUME: usize = 4 << 20;

#[derive(Default)]
pub struct Contrast {
    /// Other runs that give a wrong answer or crash.
    pub failing: Vec<Trial>,
    /// Passing runs on the counterexample, made simpler by one step.
    pub neighbours: Vec<Trial>,
    /// Passing runs on generated inputs of about its size.
    pub others: Vec<Trial>,
}

impl Contrast {
    pub fn of(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Result<Self> {
        let (failing, mut contrast) = (&failure.trial, Self::default());
        let (neighbours, others) =
            if tester.cost(config) <= Cost::Interpreter { (10, 20) } else { (6, 12) };
        let simpler = simpler(config, failing, neighbours)?.into_iter().map(|it| (it, true));
        let generated = if_generated(generated(config, failing.size, others))?;
        let mut seen = HashSet::from([fingerprint(&failing.case.input)]);
        for (case, is_neighbour) in simpler.chain(generated.into_iter().map(|it| (it, false))) {
            if !seen.insert(fingerprint(&case.input)) {
                continue;
            }
            let trial = tester.run(config, &case)?;
            match trial.flaw {
                Some(Flaw::Wrong { .. } | Flaw::Crash { .. }) => contrast.failing.push(trial),
                None if trial.is_disputed => {}
                // An answer that nobody checked may be wrong too.
                None if !trial.is_verified() && failing.crash().is_none() => {}
                None if is_neighbour => contrast.neighbours.push(trial),
                None => contrast.others.push(trial),
                Some(_) => {}
            }
        }
        Ok(contrast)
    }

    pub fn passing(&self) -> impl Iterator<Item = &Trial> {
        self.neighbours.iter().chain(&self.others)
    }
}

/// Up to `count` of the valid inputs that shrinking would try next, evenly spread.
fn simpler(config: RunConfig, trial: &Trial, count: usize) -> Result<Vec<TestCase>> {
    if config.puzzle.cases.bulk(trial.size) > plan::LARGEST_SHRUNK {
        return Ok(Vec::new());
    }
    let (format, most) = (&config.puzzle.format, (VOLUME / trial.text.len().max(1)).clamp(2, 200));
    let mut proposed: Vec<Vec<Value>> = Vec::new();
    format.shrink(trial.case.input.to_vec(), &|| config.budget.is_over(), &mut |candidate| {
        if config.pinned_size.is_none_or(|it| it == format.size(candidate)) {
            proposed.push(candidate.to_vec());
        }
        if proposed.len() < most { Decision::Skip } else { Decision::Stop }
    });
    let step = proposed.len().div_ceil(count).max(1);
    let mut cases = Vec::new();
    // The smallest changes are proposed last.
    for input in proposed.into_iter().rev().step_by(step) {
        if format.violation(&input)?.is_none() {
            cases.push(TestCase::new(input));
        }
    }
    Ok(cases)
}

/// Every other one has small values, so that size and values can be told apart.
fn generated(config: RunConfig, size: usize, count: usize) -> Result<Vec<TestCase>> {
    let case = |index: usize| {
        let style = if index.is_multiple_of(2) { plan::style(index / 2) } else { Style::Small };
        config.generate(size + index / 8, style, index)
    };
    (0..count).map(case).collect()
}
