//! Failing and passing runs on inputs like the counterexample.
//!
//! Most inputs are mutations of failing ones. So those without some trait of the failures are
//! otherwise as like them as can be, which is the hardest test of a claim about that trait.

use std::collections::HashSet;
use std::time::Instant;

use rand::RngExt;

use crate::check::budget::Budget;
use crate::check::plan;
use crate::check::trial::{
    Failure, RunConfig, TestCase, Tester, Trial, bulk, fingerprint, in_order,
};
use crate::model::{Cost, Value};
use crate::puzzle::Input;
use crate::spec::{Clues, Rng};

/// No search draws from the streams of this size.
const STREAM: usize = 1 << 39;
/// How many more values than the counterexample a drawn input may have, beyond a few times as many.
const SPARE_VALUES: usize = 400;
const MOST_EXAMPLES: usize = 12;

pub struct Samples<'a, 't> {
    pub tester: &'a Tester<'t>,
    pub config: RunConfig<'a>,
    /// No run starts after its end.
    pub share: Budget,
    /// The counterexample is the first.
    pub failing: Vec<Trial>,
    pub passing: Vec<Trial>,
    /// How many runs did not fail, and had no known answer.
    pub unsure: usize,
    pub rng: Rng,
    seen: HashSet<u64>,
    started: Instant,
}

impl<'a, 't> Samples<'a, 't> {
    pub fn new(
        tester: &'a Tester<'t>,
        config: RunConfig<'a>,
        share: Budget,
        failure: &Failure,
    ) -> Self {
        let second = failure.second.iter().map(|it| &it.trial);
        let (all, mut seen) = ([&failure.trial].into_iter().chain(second), HashSet::new());
        let all = all
            .chain(failure.first.as_deref())
            .filter(|it| seen.insert(fingerprint(&it.case.input)));
        let failing = Vec::from_iter(all.cloned());
        let (rng, started) = (config.rng(STREAM, 0), Instant::now());
        Self { tester, config, share, failing, passing: Vec::new(), unsure: 0, rng, seen, started }
    }

    pub fn counterexample(&self) -> &Trial {
        &self.failing[0]
    }

    /// How many runs to make, where `most` would be made if they were cheap.
    pub fn affordable(&self, most: usize) -> usize {
        match self.tester.cost(self.config) {
            _ if self.counterexample().hit_limit() => most / 10,
            Cost::Call => most,
            Cost::Interpreter => most / 2,
            Cost::VirtualMachine => most / 3,
            Cost::Rebuild => most / 20,
        }
    }

    /// Whether the input is valid and has not been admitted before.
    pub fn admits(&mut self, input: &[Value]) -> bool {
        let format = &self.config.puzzle.format;
        let violation = || self.config.budget.enforce(|| format.violation(input));
        self.config.pinned_size.is_none_or(|it| it == format.size(input))
            && self.seen.insert(fingerprint(input))
            && matches!(violation(), Ok(None))
    }

    /// A new input: a failing one changed a little, or now and then a random one. It may be invalid.
    pub fn draw(&mut self) -> Option<Input> {
        let (config, size) = (self.config, self.counterexample().size);
        let reach = size.saturating_mul(2).saturating_add(8);
        let most = 4 * bulk(&self.counterexample().case.input) + SPARE_VALUES;
        let parents = Vec::from_iter(self.failing.iter().filter(|it| bulk(&it.case.input) <= most));
        let [parent, other] = [(); 2].map(|()| parents[self.rng.random_range(0..parents.len())]);
        let drawn = match config.puzzle.cases.description() {
            Some(spec) if !self.rng.random_ratio(1, 4) => {
                let reach = 2 * config.puzzle.cases.bulk(size) + 8;
                let clues = Clues { other: &other.case.input, reach, ..Clues::default() };
                spec.mutate(&parent.case.input, &clues, &mut self.rng)
            }
            _ if config.puzzle.cases.is_size_a_value && self.rng.random_ratio(1, 2) => {
                let ladder = plan::ladder(&config.puzzle.cases.sizes);
                let size = *ladder.get(self.rng.random_range(0..ladder.len().max(1)))?;
                self.generate(size)
            }
            _ => {
                let largest =
                    if self.rng.random_ratio(1, 3) { reach.max(plan::EVERY_SIZE) } else { reach };
                let size = self.rng.random_range(size / 2..=largest);
                self.generate(size)
            }
        };
        drawn.filter(|it| bulk(it) <= most)
    }

    pub fn generate(&mut self, size: usize) -> Option<Input> {
        let index = self.rng.random_range(0..1 << 24);
        let generate = || self.config.generate(size, plan::style(index % 40), index);
        Some(self.config.budget.enforce(generate).ok()?.input.to_vec())
    }

    /// Runs the inputs and keeps the results. For each it says whether it failed, if that is sure.
    pub fn run(&mut self, inputs: Vec<Input>) -> Vec<Option<bool>> {
        self.run_cases(inputs.into_iter().map(TestCase::new).collect())
    }

    /// What is said of the failing inputs has to be true of these too.
    pub fn run_examples(&mut self) {
        let config = self.config;
        let examples = config.puzzle.cases.examples.iter().filter(|it| !it.is_off_layout);
        let new = examples.take(self.affordable(MOST_EXAMPLES)).filter(|it| self.admits(&it.input));
        let cases = new.map(|it| TestCase::example(it, config.line_ends)).collect();
        self.run_cases(cases);
    }

    fn run_cases(&mut self, cases: Vec<TestCase>) -> Vec<Option<bool>> {
        let (tester, config, share) = (self.tester, self.config, self.share);
        let (count, mut trials) = (cases.len(), Vec::new());
        let mut cases = cases.into_iter().map(|it| (1, it));
        let work = |worker, case: &TestCase| {
            Some(tester.attempt(RunConfig { worker, ..config }, case).ok()?.trial)
        };
        let take = |_: &TestCase, trial| (trials.push(trial), true).1;
        let source = || cases.next().filter(|_| !share.is_over());
        in_order((config.options.jobs, self.started), source, work, take);
        trials.resize(count, None);
        trials.into_iter().map(|trial| self.keep(trial?)).collect()
    }

    /// A run that had less than the whole time limit has not failed by running out of it.
    fn keep(&mut self, trial: Trial) -> Option<bool> {
        let has_failed = !trial.passed();
        if trial.is_disputed || trial.hit_limit() || (!has_failed && !trial.is_verified()) {
            self.unsure += usize::from(!has_failed && !trial.is_disputed);
            return None;
        }
        if has_failed { &mut self.failing } else { &mut self.passing }.push(trial);
        Some(has_failed)
    }
}
