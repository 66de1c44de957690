//! Mutates the inputs that showed something new.
//!
//! It works in rounds. A round's inputs follow from the pool as it was when the round began, and
//! their results enter the pool in order, so the search is the same for any number of workers. It is
//! bounded by counted work for the same reason.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use rand::RngExt;

use super::costly::Costly;
use super::features::{self, Feature, Group, Unequal, answers};
use super::job::{Job, Kind};
use super::pool::{Entry, Parents, Pool};
use super::seeds::Seed;
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{RunConfig, Seen, Sighting, TestCase, Trial, bulk, fingerprint};
use crate::puzzle::Input;
use crate::spec::{Clues, PEAKS, Rng, Spec};

const ROUND: usize = 48;
/// Some children are invalid, or have been tried.
const DRAWS_A_CASE: usize = 3;
/// Among so many first children, one in four aims at a comparison, and one in twelve after them.
const FIRST_CHILDREN: usize = 1_000;

/// The longest that an edit makes a list, for each child in turn. Most faults show on short ones.
const REACHES: [usize; 16] = [12, 16, 40, 12, 130, 12, 40, 24, 40, 16, 300, 12, 40, 70, 24, 1100];
/// No child has more values than this, or than its parent.
pub const MOST_VALUES: usize = 3_000;

/// Counted nanoseconds: what a case may take on average, and what makes one too costly to keep.
const AVERAGE_WORK: u64 = 2_000_000;
const COSTLY: u64 = 30_000_000;
const TIMED_OUT: u64 = 500_000_000;
/// Of the children that are likely to be costly, one in so many is run.
const HEAVY_ONE_IN: u32 = 4;
/// An untraced case that runs out of time counts as so many.
const SLOW_COUNTS_AS: usize = 50;

/// So many inputs that the reference fails on go to the usual builds, which drop them or blame it.
const MOST_REFUSED: usize = 12;

pub struct Learner<'c> {
    spec: &'c Spec,
    pool: Pool,
    numbers: Vec<i64>,
    words: Vec<String>,
    share: Budget,
    /// The length up to which every input has been tried.
    all_tried: Option<usize>,
    /// How many more cases it may run, and how many more children it may draw for them.
    cases: usize,
    draws: std::ops::Range<usize>,
    /// The work that is left, in all and for the children of the costliest input.
    work: u64,
    pushing: u64,
    /// How many more costly cases may run untraced.
    untraced: usize,
    /// Inputs like these run untraced, and those like these not at all.
    heavy: Costly,
    slow: Costly,
    refused: usize,
    /// Cases for the usual builds.
    waiting: VecDeque<Job>,
}

impl<'c> Learner<'c> {
    /// It runs up to so many `cases`, until its `share` of the time ends.
    pub fn new(
        survey: &Survey,
        spec: &'c Spec,
        config: RunConfig,
        (cases, share): (usize, Budget),
    ) -> Self {
        let constants = survey.constants(config);
        let work = AVERAGE_WORK * cases as u64;
        Self {
            spec,
            pool: Pool::default(),
            numbers: constants.numbers.into_iter().filter(|&it| it > 1).collect(),
            words: constants.words.into_iter().collect(),
            share,
            all_tried: survey.queue.tally.exhaustive_through.filter(|_| !spec.is_size_a_value()),
            cases,
            draws: 0..DRAWS_A_CASE * cases,
            work,
            pushing: work / 4,
            untraced: cases / 6 + 1,
            heavy: Costly::default(),
            slow: Costly::default(),
            refused: 0,
            waiting: VecDeque::new(),
        }
    }

    /// Starts the pool with cases that have passed. They run again only for their traces.
    pub fn sow(&mut self, survey: &mut Survey, config: RunConfig, seeds: &[Seed]) -> Result<()> {
        let (mut next, share) = (0, self.share.share(0.25));
        while next < seeds.len()
            && survey.scout.is_tracing()
            && !share.is_over()
            && self.work > 3 * self.pushing
        {
            let round = next..seeds.len().min(next + ROUND);
            let light = |index: usize| {
                Ok(Some(seeds[index].case.clone()).filter(|it| !self.heavy.has_like(config, it)))
            };
            let seen = survey.round(config, share, round, light)?;
            next += seen.len().max(1);
            for (case, sighting) in seen.into_iter().flatten() {
                match sighting {
                    Sighting::Passed(seen) => self.keep(config, &seen, true),
                    _ => self.note_cost(config, &case, TIMED_OUT),
                }
            }
        }
        for Seed { case, answers, .. } in seeds {
            let features = Self::features(config, case, answers, true);
            if features.last().is_some_and(|own| self.pool.hits(*own) == 0) {
                self.pool.offer(Entry::new(case, answers, Vec::new()), &features);
            }
        }
        Ok(())
    }

    /// Allows so many more `cases`, in another `share` of the time.
    pub fn extend(&mut self, cases: usize, share: Budget) {
        (self.cases, self.share) = (cases, share);
        self.draws.end = self.draws.start + DRAWS_A_CASE * cases;
    }

    /// The inputs with the largest answer and the most work.
    pub fn champions(&self) -> impl Iterator<Item = Arc<Input>> {
        [features::densest(&[], 0), Feature::new(Group::Work, ())]
            .into_iter()
            .filter_map(|it| self.pool.holder(it))
    }

    /// Whether the time ended before the cases or the work did.
    pub fn is_cut_short(&self) -> bool {
        self.cases > 0 && self.untraced > 0 && !self.draws.is_empty()
    }

    /// Goes on up to the next case that does not pass on the usual builds.
    pub fn next_suspect(&mut self, survey: &mut Survey, usual: RunConfig) -> Result<Option<Trial>> {
        let config = survey.glancing(usual);
        loop {
            while let Some(job) = self.waiting.pop_front() {
                if let Some(trial) = survey.settle(usual, &job)? {
                    return Ok(Some(trial));
                }
            }
            if !self.is_cut_short() || self.share.is_over() {
                return Ok(None);
            }
            let round = self.draws.start..self.draws.start + ROUND.min(self.cases);
            self.draws.start = round.end.min(self.draws.end);
            let parents = self.pool.parents(|group| group != Group::Work || self.pushing > 0);
            let (first, is_tracing) = (round.start, survey.scout.is_tracing());
            let draw = |index, tried: &HashSet<u64>| {
                Ok(self
                    .child(config, &parents, index)?
                    .filter(|it| !tried.contains(&fingerprint(&it.input))))
            };
            let is_traced = |case: &TestCase| self.work > 0 && !self.heavy.has_like(config, case);
            let seen = survey.round_tracing(config, self.share, round, draw, is_traced)?;
            let traced = Vec::from_iter(
                seen.iter().map(|it| it.as_ref().is_some_and(|it| is_traced(&it.0))),
            );
            for ((index, seen), is_traced) in (first..).zip(seen).zip(traced) {
                let Some((case, sighting)) =
                    seen.filter(|it| survey.tried.insert(fingerprint(&it.0.input)))
                else {
                    continue;
                };
                let (before, parent) =
                    (self.work, self.parent(&parents, &mut Self::rng(config, index)));
                self.untraced = self.untraced.saturating_sub(usize::from(is_tracing && !is_traced));
                self.take(survey, config, (case, sighting), is_tracing && is_traced);
                if parent.is_some_and(|it| it.0 == Group::Work) {
                    self.pushing = self.pushing.saturating_sub(before - self.work);
                }
            }
        }
    }

    fn take(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        (case, sighting): (TestCase, Sighting),
        was_traced: bool,
    ) {
        let job = Job::new(config, case, Kind::Mutated);
        let is_for_usual = match sighting {
            Sighting::Passed(seen) => {
                self.keep(config, &seen, false);
                survey.count(config, &job, &seen);
                self.cases = self.cases.saturating_sub(1);
                false
            }
            Sighting::Doubt(trial) if !trial.hit_limit() => {
                self.work = self.work.saturating_sub(COSTLY);
                true
            }
            Sighting::ReferenceFails => {
                self.refused += 1;
                self.untraced = self.untraced.saturating_sub(1);
                self.refused <= MOST_REFUSED
            }
            Sighting::Doubt(_) | Sighting::ReferenceIsSlow => {
                if was_traced {
                    self.note_cost(config, &job.case, TIMED_OUT);
                } else {
                    self.slow.add(config, &job.case);
                    self.untraced = self.untraced.saturating_sub(SLOW_COUNTS_AS);
                }
                matches!(sighting, Sighting::Doubt(_))
            }
        };
        if is_for_usual {
            self.cases = self.cases.saturating_sub(1);
            self.waiting.push_back(job);
        }
    }

    fn rng(config: RunConfig, index: usize) -> Rng {
        config.rng(usize::MAX >> 24, index)
    }

    /// Most children of an input among those that have all been tried have been tried too.
    fn parent<'p>(&self, parents: &'p Parents, rng: &mut Rng) -> Option<(Group, &'p Entry)> {
        let is_beyond = |it: &(Group, &Entry)| Some(self.spec.size(&it.1.input)) >= self.all_tried;
        (0..4).filter_map(|_| parents.pick(rng)).find(is_beyond).or_else(|| parents.pick(rng))
    }

    fn child(
        &self,
        config: RunConfig,
        parents: &Parents,
        index: usize,
    ) -> Result<Option<TestCase>> {
        let rng = &mut Self::rng(config, index);
        let (Some((_, parent)), Some((_, other))) = (self.parent(parents, rng), parents.pick(rng))
        else {
            return Ok(None);
        };
        let own = self.spec.size(&parent.input);
        let longest =
            if self.spec.is_size_a_value() { 0 } else { own + rng.random_range(0..=own.min(4)) };
        let is_rare = |it: &&Unequal| self.pool.hits(it.equality) < 4;
        let rare = Vec::from_iter(parent.unequal.iter().filter(is_rare).map(|it| it.operands));
        let aims =
            !rare.is_empty() && rng.random_ratio(1, if index < FIRST_CHILDREN { 4 } else { 12 });
        let unequal =
            if aims { rare } else { parent.unequal.iter().map(|it| it.operands).collect() };
        let clues = Clues {
            aims,
            peak: Some(index).filter(|&it| it < PEAKS),
            numbers: &self.numbers,
            words: &self.words,
            unequal: &unequal,
            answers: &parent.answers,
            other: &other.input,
            reach: REACHES[index % REACHES.len()].max(longest),
        };
        let Some(input) = self.spec.mutate(&parent.input, &clues, rng) else { return Ok(None) };
        let case = TestCase::new(input);
        let is_wanted = bulk(&case.input) <= MOST_VALUES.max(parent.bulk)
            && !self.slow.has_like(config, &case)
            && (!self.heavy.has_like(config, &case)
                || index < PEAKS
                || rng.random_ratio(1, HEAVY_ONE_IN))
            && config.puzzle.format.violation(&case.input)?.is_none();
        Ok(is_wanted.then_some(case))
    }

    fn note_cost(&mut self, config: RunConfig, case: &TestCase, work: u64) {
        self.work = self.work.saturating_sub(work);
        if work > 3 * COSTLY {
            self.heavy.add(config, case);
        }
    }

    fn keep(&mut self, config: RunConfig, seen: &Seen, is_seed: bool) {
        let (case, work) = (&seen.trial.case, seen.work[0].saturating_add(seen.work[1]));
        self.note_cost(config, case, work);
        self.slow.excuse(config, case);
        let (answers, mut features) = (answers(&seen.trial), Vec::new());
        if seen.work[0] > 0 {
            // Any program does more work on more values, which the large inputs have shown.
            let score = seen.work[0] as f64 / (bulk(&case.input) as f64 + 30.0).powf(1.2);
            features.push(Feature { score, ..Feature::new(Group::Work, ()) });
        }
        if work < COSTLY {
            features.extend(Self::features(config, case, &answers, is_seed));
            features.extend(features::of_traces(seen));
        }
        self.pool.offer(Entry::new(case, &answers, features::unequal(seen)), &features);
    }

    /// Those that need no trace. A seed's own comes last.
    fn features(
        config: RunConfig,
        case: &TestCase,
        answers: &[String],
        is_seed: bool,
    ) -> Vec<Feature> {
        let mut features =
            features::of_answers(answers, &config.puzzle.format.lengths(&case.input));
        features.push(features::densest(answers, bulk(&case.input)));
        // An example is worth more than a draw: its author chose it for its answer.
        let copies = usize::from(is_seed) * if case.name.is_some() { 12 } else { 1 };
        features.extend(
            (0..copies).map(|it| Feature::new(Group::Seed, (fingerprint(&case.input), it))),
        );
        features
    }
}
