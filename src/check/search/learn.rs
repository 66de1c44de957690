//! Mutates the inputs that showed something new.
//!
//! It works in rounds. A round's inputs follow from the pool as it was when the round began, and
//! their results enter the pool in order, so the search is the same for any number of workers. It is
//! bounded by counted work for the same reason.

use std::collections::{BTreeSet, HashSet, VecDeque};

use rand::RngExt;

use super::features::{self, Feature, Group, answers, numbers};
use super::job::{Job, Kind};
use super::pool::{Entry, Parents, Pool};
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{RunConfig, Seen, Sighting, TestCase, Trial, bulk, fingerprint, widest};
use crate::spec::{Clues, Rng, Spec};

const ROUND: usize = 48;

/// The longest that an edit makes a list, for each child in turn. Most faults show on short ones.
const REACHES: [usize; 10] = [12, 12, 40, 12, 130, 12, 40, 300, 40, 1100];
/// No child has more values than this, or than its parent.
const MOST_VALUES: usize = 5_000;

/// Counted nanoseconds: what a case may take on average, and what makes one too costly to keep.
const AVERAGE_WORK: u64 = 2_000_000;
const COSTLY: u64 = 30_000_000;

/// The usual builds get so many of the cases on which the traced ones gave no result.
const MOST_DOUBTS: usize = 12;

pub struct Learner<'c> {
    spec: &'c Spec,
    pool: Pool,
    numbers: Vec<i64>,
    words: Vec<String>,
    tried: HashSet<u64>,
    share: Budget,
    /// How many more cases it may run, and how many more children it may draw for them.
    cases: usize,
    draws: std::ops::Range<usize>,
    /// The work that is left, in all and for the children of the costliest input.
    work: u64,
    pushing: u64,
    /// The size and the widest number of each input that was too costly.
    costly: Vec<(usize, u32)>,
    doubts: usize,
    /// Cases for the usual builds.
    waiting: VecDeque<Job>,
}

impl<'c> Learner<'c> {
    /// It runs up to so many `cases` that have not been `tried`, until its `share` of the time ends.
    pub fn new(
        survey: &Survey,
        spec: &'c Spec,
        config: RunConfig,
        (cases, share): (usize, Budget),
        tried: HashSet<u64>,
    ) -> Self {
        let constants = survey.constants(config);
        let work = AVERAGE_WORK * cases as u64;
        Self {
            spec,
            pool: Pool::default(),
            numbers: constants.numbers.into_iter().filter(|&it| it > 1).collect(),
            words: constants.words.into_iter().collect(),
            tried,
            share,
            cases,
            draws: 0..3 * cases,
            work,
            pushing: work / 4,
            costly: Vec::new(),
            doubts: 0,
            waiting: VecDeque::new(),
        }
    }

    /// Starts the pool with cases that have passed.
    pub fn sow(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        seeds: &[TestCase],
    ) -> Result<()> {
        let (mut next, share) = (0, self.share.share(0.25));
        while next < seeds.len() && !share.is_over() && self.work > 3 * self.pushing {
            let round = next..seeds.len().min(next + ROUND);
            let seen =
                survey.round(config, share, round, |index| Ok(Some(seeds[index].clone())))?;
            next += seen.len().max(1);
            for (case, sighting) in seen.into_iter().flatten() {
                match sighting {
                    Sighting::Passed(seen) => _ = self.keep(config, &seen, Some(Group::Seed)),
                    _ => self.note_cost(config, &case, COSTLY * 10),
                }
            }
        }
        Ok(())
    }

    /// Whether the time ended before the cases or the work did.
    pub fn is_cut_short(&self) -> bool {
        self.cases > 0 && self.work > 0 && !self.draws.is_empty()
    }

    /// Goes on up to the next case that does not pass on the usual builds.
    pub fn next_suspect(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
    ) -> Result<Option<Trial>> {
        loop {
            while let Some(job) = self.waiting.pop_front() {
                if let Some(trial) = survey.settle(config, &job)? {
                    return Ok(Some(trial));
                }
            }
            if !self.is_cut_short() || self.share.is_over() {
                return Ok(None);
            }
            let round = self.draws.start..self.draws.start + ROUND.min(self.cases);
            self.draws.start = round.end.min(self.draws.end);
            let parents = self.pool.parents(|group| {
                (group != Group::Work || self.pushing > 0)
                    && (group == Group::Seed || !crate::off("feedback"))
            });
            let first = round.start;
            let seen = survey
                .round(config, self.share, round, |index| self.child(config, &parents, index))?;
            for (index, seen) in (first..).zip(seen) {
                let Some((case, sighting)) =
                    seen.filter(|it| self.tried.insert(fingerprint(&it.0.input)))
                else {
                    continue;
                };
                let is_pushed = parents
                    .pick(&mut Self::rng(config, index))
                    .is_some_and(|it| it.0 == Group::Work);
                self.take(survey, config, case, sighting, is_pushed);
            }
        }
    }

    fn take(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        case: TestCase,
        sighting: Sighting,
        is_pushed: bool,
    ) {
        let (job, before) = (Job::new(config, case, Kind::Mutated), self.work);
        let is_for_usual = match &sighting {
            // Only the usual build has the undefined behaviour that the judge's has.
            Sighting::Passed(seen) => {
                self.keep(config, seen, None)
                    && !seen.trial.outcome.trace.is_empty()
                    && !crate::off("rerun")
            }
            Sighting::Doubt(trial) if !trial.hit_limit() => {
                self.work = self.work.saturating_sub(COSTLY);
                true
            }
            Sighting::ReferenceFails => {
                self.doubts += 1;
                self.work = self.work.saturating_sub(4 * AVERAGE_WORK);
                self.doubts <= MOST_DOUBTS
            }
            Sighting::Doubt(_) | Sighting::ReferenceIsSlow => {
                self.doubts += 1;
                self.note_cost(
                    config,
                    &job.case,
                    config.allowed.time.as_nanos().min(500_000_000) as u64,
                );
                self.doubts <= MOST_DOUBTS && matches!(sighting, Sighting::Doubt(_))
            }
        };
        self.pushing = self.pushing.saturating_sub(if is_pushed { before - self.work } else { 0 });
        match sighting {
            _ if is_for_usual => self.waiting.push_back(job),
            Sighting::Passed(seen) => survey.count(config, &job, &seen),
            _ => return,
        }
        self.cases = self.cases.saturating_sub(1);
    }

    fn rng(config: RunConfig, index: usize) -> Rng {
        config.rng(usize::MAX >> 24, index)
    }

    fn child(
        &self,
        config: RunConfig,
        parents: &Parents,
        index: usize,
    ) -> Result<Option<TestCase>> {
        let rng = &mut Self::rng(config, index);
        let (Some((group, parent)), Some((_, other))) = (parents.pick(rng), parents.pick(rng))
        else {
            return Ok(None);
        };
        let own = self.spec.size(&parent.input);
        let longest =
            if self.spec.is_size_a_value() { 0 } else { own + rng.random_range(0..=own.min(4)) };
        let clues = Clues {
            numbers: &self.numbers,
            words: &self.words,
            unequal: &parent.unequal,
            answers: &parent.answers,
            other: &other.input,
            reach: REACHES[index % REACHES.len()].max(longest),
        };
        let Some(input) = self.spec.mutate(&parent.input, &clues, rng) else { return Ok(None) };
        let (size, width) = (self.spec.size(&input), widest(&input));
        let is_like_costly =
            self.costly.iter().filter(|it| it.0 <= size && it.1 <= width).nth(1).is_some();
        let is_wanted = bulk(&input) <= MOST_VALUES.max(parent.bulk)
            && (group == Group::Work || !is_like_costly)
            && !self.tried.contains(&fingerprint(&input))
            && config.puzzle.format.violation(&input)?.is_none();
        Ok(is_wanted.then(|| TestCase::new(input)))
    }

    fn note_cost(&mut self, config: RunConfig, case: &TestCase, work: u64) {
        self.work = self.work.saturating_sub(work);
        if work > 3 * COSTLY {
            self.costly.push((config.size_of(case), widest(&case.input)));
        }
    }

    /// Offers the run to the pool, and says whether it showed something new.
    fn keep(&mut self, config: RunConfig, seen: &Seen, group: Option<Group>) -> bool {
        let (input, work) = (&seen.trial.case.input, seen.work[0].saturating_add(seen.work[1]));
        self.note_cost(config, &seen.trial.case, work);
        let answers = answers(&seen.trial);
        let mut features = Vec::new();
        if seen.work[0] > 0 && !crate::off("push") {
            features.push(Feature { score: seen.work[0] as f64, ..Feature::new(Group::Work, ()) });
        }
        if work < COSTLY {
            features.extend(features::of_answers(&answers, &config.puzzle.format.lengths(input)));
            features.extend(features::of_traces(seen));
            // An example is worth more than a draw: its author chose it for its answer.
            let (copies, key) =
                (if seen.trial.case.name.is_some() { 12 } else { 1 }, fingerprint(input));
            features.extend(
                group
                    .into_iter()
                    .flat_map(|group| (0..copies).map(move |it| Feature::new(group, (key, it)))),
            );
        }
        let entry = Entry {
            input: input.clone(),
            bulk: bulk(input),
            unequal: self.unequal(seen),
            answers: numbers(&answers).take(8).map(|it| it as i64).collect(),
        };
        self.pool.offer(entry, &features)
    }

    /// The operands to make equal. Those of a loop's own counter nearly always differ by one, and are
    /// equal in every run, so a comparison that has seldom come out equal gets more turns.
    fn unequal(&self, seen: &Seen) -> Vec<(i64, i64)> {
        let mut pairs = BTreeSet::new();
        for (side, trace) in features::traces(seen).into_iter().enumerate() {
            for (site, counts) in trace.iter().enumerate() {
                let Some(pair) = counts.closest else { continue };
                let equal = |bucket: u32| {
                    self.pool.hits(Feature::new(Group::Branch, (side, site, 1_usize, bucket)))
                };
                let turns = match (1..4).map(equal).sum::<u32>() {
                    0..10 => 6,
                    _ if pair.0.abs_diff(pair.1) > 1 => 3,
                    _ => 1,
                };
                pairs.extend((0..turns).map(|turn| (pair, turn)));
            }
        }
        pairs.into_iter().map(|it| it.0).collect()
    }
}
