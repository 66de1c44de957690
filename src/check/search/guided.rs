//! The part of the search that goes by what the earlier cases showed: mutated inputs, lengths at the
//! edges, and the costliest shapes at the maximum size.

use std::collections::HashSet;
use std::sync::Arc;

use super::branches::Branches;
use super::job::{Draw, Job, Kind};
use super::learn::Learner;
use super::lengths;
use super::queue::Queue;
use super::seeds::Seed;
use super::shapes::Shapes;
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::{Activity, Note, Result, Stage};
use crate::check::trial::{
    Failure, RunConfig, Scout, Sighting, Tester, Trial, bulk, fingerprint, if_generated,
};
use crate::model::Cost;
use crate::puzzle::Input;
use crate::spec::{Spec, Style};

/// With fewer cases than this in all, a traced build would take longer than they do.
const FEWEST_TRACED: usize = 200;
/// So many examples are enlarged.
const MOST_EXAMPLES: usize = 4;
/// The mutations' share of the time, and half of it where no large shapes are to follow.
const MUTATING: f64 = 0.4;
/// Counted nanoseconds for running earlier cases again, to see what they reach.
const REPLAY_WORK: u64 = 300_000_000;

type Found = Result<Option<Failure>>;

struct Steps<'s, 'a, 'c> {
    survey: Survey<'s, 'a>,
    config: &'s mut RunConfig<'c>,
    share: Budget,
    /// Small inputs to enlarge: examples, and those with the largest answer and the most work.
    models: Vec<Arc<Input>>,
}

/// Runs about so many `cases` that have not been `tried`, in this `share` of the time.
pub fn search(
    tester: &mut Tester,
    queue: &mut Queue,
    config: &mut RunConfig,
    (cases, share): (usize, Budget),
    tried: HashSet<u64>,
) -> Found {
    let is_worth_tracing = queue.planned >= FEWEST_TRACED || config.options.cases.is_none();
    let is_worth_tracing =
        is_worth_tracing && tester.cost(*config) != Cost::Rebuild && !share.is_over();
    tester.log().tell(Activity::Tracing);
    let small = queue.seeds.small().filter(|_| is_worth_tracing);
    let (scout, first) = Scout::new(tester, config.glancing(), small)?;
    if small.is_some() && scout.sites().is_empty() && !tester.build_in_use().sites().0.is_empty() {
        tester.log().note(Note::Untraced);
    }
    let (seeds, rest) = queue.seeds.split((cases / 16).max(12));
    let models = config
        .puzzle
        .cases
        .examples
        .iter()
        .take(MOST_EXAMPLES)
        .map(|it| Arc::new(it.input.clone()))
        .collect();
    let mut branches = Branches::default();
    branches.record(&first);
    let survey = Survey { tester, queue, scout: &scout, branches: &mut branches, tried };
    let mut steps = Steps { survey, config, share, models };

    let mut untraced = [seeds.clone(), rest.clone()].concat();
    if let Some(spec) = steps.config.puzzle.cases.description().filter(|_| cases > 0) {
        let has_lengths = !spec.is_size_a_value();
        let others = if has_lengths { (cases / 10).min(300) } else { 0 };
        if let Some(failure) = steps.mutate(spec, &seeds, cases - others)? {
            return Ok(Some(failure));
        } else if has_lengths && let Some(failure) = steps.large(spec, others)? {
            return Ok(Some(failure));
        }
        untraced = rest;
    }
    steps.replay(&untraced, cases)?;
    queue.passed.unreached = branches.unreached(scout.sites());
    Ok(None)
}

impl Steps<'_, '_, '_> {
    fn judge(&mut self, trial: Trial) -> Found {
        self.survey.queue.judge(self.survey.tester, self.config, trial)
    }

    fn settle(&mut self, config: RunConfig, job: &Job) -> Found {
        self.survey.settle(config, job)?.map_or(Ok(None), |trial| self.judge(trial))
    }

    fn mutate(&mut self, spec: &Spec, seeds: &[Seed], cases: usize) -> Found {
        if crate::off("mutate") {
            return Ok(None);
        }
        // A longer time for a slow case is for the verdict on it, and not for a glance at others.
        let (config, share) = (
            self.config.glancing(),
            self.share.share(if spec.is_size_a_value() { 2.0 * MUTATING } else { MUTATING }),
        );
        let mut learner = Learner::new(&self.survey, spec, config, (cases, share));
        learner.sow(&mut self.survey, config, seeds)?;
        while let Some(trial) = learner.next_suspect(&mut self.survey, *self.config)? {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        self.models.extend(learner.champions());
        if learner.is_cut_short() {
            self.survey.tester.log().note(Note::CutShort(config.budget.cutoff(), Stage::Mutating));
        }
        Ok(None)
    }

    fn large(&mut self, spec: &Spec, cases: usize) -> Found {
        let (config, share) = (self.config.glancing(), self.share.share(0.8));
        let mut shapes = Shapes::new(
            &self.survey,
            (spec, &self.models),
            *self.config,
            cases * 2 / 3,
            share.share(0.4),
        )?;
        let chosen = shapes.choose(&mut self.survey, config)?;
        while let Some(trial) = shapes.next_suspect() {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        for (recipe, is_case) in
            chosen.iter().take(cases.div_ceil(4)).take_while(|_| !share.is_over())
        {
            let job = shapes.job(*self.config, recipe)?;
            let Some(job) = job.filter(|it| self.survey.tried.insert(fingerprint(&it.case.input)))
            else {
                continue;
            };
            let found = match is_case {
                true => self.settle(*self.config, &job)?,
                false => {
                    let trial =
                        self.survey.tester.run(job.config(self.config.unverified()), &job.case)?;
                    self.judge(trial)?
                }
            };
            if found.is_some() {
                return Ok(found);
            }
        }

        let constants = self.survey.constants(config);
        let most = shapes.largest_cheap_size();
        let draws =
            lengths::draws(config, &constants, if crate::off("lengths") { 0 } else { cases / 3 });
        let mut draws =
            draws.into_iter().filter(|it| it.size <= most).take_while(|_| !share.is_over());
        let mut tried = std::mem::take(&mut self.survey.tried);
        let mut source = || {
            let job = |draw: Draw| Ok(Job::new(config, draw.generate(config)?, Kind::Extreme));
            let mut jobs = draws.by_ref().map(job);
            jobs.find(|it: &Result<Job>| {
                it.as_ref().map_or(true, |it| tried.insert(fingerprint(&it.case.input)))
            })
            .transpose()
        };
        while let Some(trial) =
            self.survey.queue.next_suspect(self.survey.tester, *self.config, &mut source)?
        {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        if !share.is_over() {
            self.survey.queue.passed.by_field = shapes.growth(&mut self.survey, config)?;
        }
        if share.is_over() || shapes.is_cut_short() {
            self.survey.tester.log().note(Note::CutShort(config.budget.cutoff(), Stage::Shaping));
        }
        Ok(None)
    }

    /// Traces earlier cases for as long as a branch is unreached, so that few of those listed were
    /// reached untraced. Large ones come first, since mutations stay small.
    fn replay(&mut self, earlier: &[Seed], cases: usize) -> Result<()> {
        let (config, scout) = (self.config.glancing().unverified(), self.survey.scout);
        let is_open = |branches: &Branches| {
            branches.unreached(scout.sites()).is_some_and(|it| !it.branches.is_empty())
        };
        if !is_open(self.survey.branches) {
            return Ok(());
        }
        let source = &config.puzzle.cases;
        let size = if source.is_size_a_value {
            usize::MAX
        } else {
            (REPLAY_WORK / 100 / scout.pace().max(1)) as usize
        };
        let flat =
            if_generated(config.generate(100, Style::Random, 0).map(|it| bulk(&it.input)))? < 1_600;
        let size = if flat { size } else { size.isqrt() };
        let draw = |style| if_generated(config.generate(size, style, 0).map(Some));
        let large =
            [Style::Max, Style::Random].into_iter().map(draw).collect::<Result<Vec<_>>>()?;
        let most = if cases == 0 && self.survey.tester.cost(config) == Cost::Call {
            earlier.len()
        } else {
            (cases / 12).max(20)
        };
        let stride = earlier.len().div_ceil(most.max(1)).max(1);
        let all = Vec::from_iter(
            large.iter().flatten().chain(earlier.iter().step_by(stride).map(|it| &it.case)),
        );
        let (mut next, mut work) = (0, 0);
        while next < all.len()
            && work < REPLAY_WORK
            && is_open(self.survey.branches)
            && !self.share.is_over()
        {
            let round = next..all.len().min(next + 32);
            let seen = self
                .survey
                .round(config, self.share, round, |index| Ok(Some(all[index].clone())))?;
            next += seen.len().max(1);
            for (_, sighting) in seen.into_iter().flatten() {
                work += if let Sighting::Passed(seen) = sighting {
                    seen.work[0]
                } else {
                    REPLAY_WORK / 3
                };
            }
        }
        Ok(())
    }
}
