//! Finds the size at which a slow or hungry solution breaks its limit.
//!
//! Every run that breaks the time limit takes all of it, so bisecting would take minutes. Instead,
//! short runs measure the growth, and the one long run is at the size that the growth predicts.

use std::time::Duration;

use super::fields;
use crate::check::budget::Budget;
use crate::check::findings::{Activity, FieldGrowth, Result, Usage};
use crate::check::growth::{Growth, Law};
use crate::check::trial::{
    Axis, Failure, Flaw, Recipe, RunConfig, Series, TestCase, Tester, Trial, if_generated,
};
use crate::check::{plan, shrink};
use crate::model::Cost;
use crate::run::Mode;
use crate::spec::{Extent, Style};

/// How far past a limit a prediction must be to be worth the long run.
const MARGIN: f64 = 1.2;

/// The share of the time for measuring. A cost that does not follow the size would take it all.
const MEASURING: f64 = 1.0 / 3.0;

/// A case that is slow only near the maximum size first gets so many times its allowed time. A right
/// solution often needs no more, and is spared the measuring.
const PATIENCE: u32 = 3;

/// A loop up to a smaller number is never what takes the time.
const LEAST_COSTLY_VALUE: u64 = 1_000;

/// A run that takes so much longer than a start is well above the noise.
const CLEAR_TIME: Duration = Duration::from_millis(80);

/// What became of a case that was set aside as slow.
pub enum Slow {
    /// It was within the limits after all.
    Passes(Box<Trial>),
    Fails(Box<Failure>),
}

/// Follows up a case that ran out of its allowed time, or out of memory. It `is_smallest` if every
/// input of a smaller size has passed.
pub fn follow_up(
    tester: &mut Tester,
    config: RunConfig,
    suspect: Trial,
    is_smallest: bool,
) -> Result<Slow> {
    let sizes = &config.puzzle.cases.sizes;
    let longer = config.allowed.time * PATIENCE;
    if suspect.flaw == Some(Flaw::Time)
        && suspect.size > sizes.end() / 2
        && longer < config.limits().time
    {
        let trial = tester.run(config.strict().with_time(longer), &suspect.case)?;
        if trial.passed() {
            return Ok(Slow::Passes(Box::new(trial)));
        }
    }
    let can_vary = config.pinned_size.is_none()
        && tester.cost(config) != Cost::Rebuild
        && suspect.size > *sizes.start();
    if can_vary && let Some(recipe) = if_generated(costly_recipe(tester, config, &suspect))? {
        let found =
            Climb::new(tester, config, Axis::Size(recipe), plan::ladder(sizes)).failure()?;
        if let Some(failure) = found {
            return Ok(Slow::Fails(Box::new(failure)));
        }
    }
    if tester.cost(config) != Cost::Rebuild
        && let Some((extent, quick)) = costly_value(tester, config, &suspect)?
    {
        let rungs = plan::ladder(&(quick as usize..=extent.amount as usize));
        let axis = Axis::Value(suspect.case.input.clone(), extent);
        if let Some(failure) = Climb::new(tester, config, axis, rungs).failure()? {
            return Ok(Slow::Fails(Box::new(failure)));
        }
    }
    // No growth explains it, so it is shrunk like any failure and given the whole limit.
    let is_worth_shrinking = !is_smallest && config.allowed.time < config.limits().time;
    let smaller =
        if is_worth_shrinking { shrink::reduce(tester, config, &suspect)?.pop() } else { None };
    let mut last = suspect.clone();
    for candidate in smaller.iter().chain([&suspect]) {
        tester.log().tell(Activity::Waiting { size: candidate.size });
        last = tester.run(config.strict().finishing(), &candidate.case)?;
        if !last.passed() {
            return Ok(Slow::Fails(Box::new(Failure::new(last))));
        }
    }
    Ok(Slow::Passes(Box::new(last)))
}

/// A recipe that is as costly as the suspect. Extremes come first: they grow most evenly.
fn costly_recipe(
    tester: &mut Tester,
    config: RunConfig,
    suspect: &Trial,
) -> Result<Option<Recipe>> {
    let TestCase { style: own, recipe, .. } = &suspect.case;
    if let Some(recipe) = recipe {
        return Ok(Some(Recipe::clone(recipe)));
    }
    for style in [Style::Max, own.unwrap_or(Style::Random)] {
        if *own == Some(style) {
            return Ok(Some(Recipe::of(style)));
        }
        let trial = tester.probe(config.unverified(), suspect.size, style, 0)?;
        if trial.hit_limit() || trial.outcome.time > config.allowed.time / 4 {
            return Ok(Some(Recipe::of(style)));
        }
    }
    Ok(None)
}

/// A field whose magnitude makes the suspect costly, and an amount of it that does not.
fn costly_value(
    tester: &mut Tester,
    config: RunConfig,
    suspect: &Trial,
) -> Result<Option<(Extent, u64)>> {
    let (input, quickly) = (&suspect.case.input, config.hurried().unverified());
    let mut extents = fields::extents(config, input);
    extents.retain(|it| !it.is_length() && it.amount >= LEAST_COSTLY_VALUE);
    for extent in extents {
        let amount = extent.amount.isqrt().min(LEAST_COSTLY_VALUE);
        let Some(case) = fields::lowered(config, input, &extent, amount)? else { continue };
        let trial = tester.run(quickly, &case)?;
        if trial.passed() && trial.outcome.time < quickly.allowed.time / 2 {
            return Ok(Some((extent, amount)));
        }
    }
    Ok(None)
}

struct Climb<'s, 'a> {
    tester: &'s mut Tester<'a>,
    config: RunConfig<'s>,
    share: Budget,
    rungs: Vec<usize>,
    series: Series,
}

impl<'s, 'a> Climb<'s, 'a> {
    fn new(
        tester: &'s mut Tester<'a>,
        config: RunConfig<'s>,
        axis: Axis,
        rungs: Vec<usize>,
    ) -> Self {
        let series = Series { axis, runs: Vec::new(), broken_at: 0, by_field: Vec::new() };
        Self { tester, config, share: config.budget.bounded_share(MEASURING), rungs, series }
    }

    fn failure(mut self) -> Result<Option<Failure>> {
        let Some(trial) = self.run()? else { return Ok(None) };
        if trial.flaw == Some(Flaw::Time) {
            let by_field = self.by_field();
            self.series.by_field = self.config.budget.unless_halted(by_field)?.unwrap_or_default();
        }
        let series = trial.hit_limit().then_some(self.series);
        Ok(Some(Failure { series, ..Failure::new(trial) }))
    }

    /// Times one run of the series again, with each field smaller in turn.
    fn by_field(&mut self) -> Result<Vec<FieldGrowth>> {
        let (runs, config) = (&self.series.runs, self.config.strict().unverified());
        let Some(fixed) = runs.iter().map(|run| run.time).min() else { return Ok(Vec::new()) };
        let is_clear = |run: &&Usage| run.time > fixed * 2 + CLEAR_TIME;
        let (Some(run), Axis::Size(recipe)) = (runs.iter().find(is_clear), &self.series.axis)
        else {
            return Ok(Vec::new());
        };
        fields::growth(config, &config.follow(run.size, recipe)?, &mut |case| {
            let trial = self.tester.run(config, case)?;
            let beyond = trial.outcome.time.saturating_sub(fixed).max(CLEAR_TIME / 32);
            Ok(trial.passed().then_some(beyond.as_secs_f64()))
        })
    }

    /// Returns the failure at the breaking size. There is none if the maximum size is within the
    /// limits, or if the cost follows no law.
    fn run(&mut self) -> Result<Option<Trial>> {
        if let Some(trial) = self.measure()? {
            return self.narrow(trial).map(Some);
        }
        while let Some(size) = self.predicted_break() {
            self.tester.log().tell(Activity::TryingLimits { size });
            let trial = self.attempt(size, self.config.limits().time)?;
            if !trial.passed() {
                return self.narrow(trial).map(Some);
            }
            let is_last = self.rungs.last() == Some(&size);
            let is_short = self.series.runs.last().is_none_or(|run| run.size < size / 2);
            if is_last || trial.is_dropped || is_short || self.share.is_over() {
                break;
            }
        }
        Ok(None)
    }

    /// Climbs while runs are short, and returns any failure but running out of the allowed time.
    fn measure(&mut self) -> Result<Option<Trial>> {
        let mut index = 0;
        while let Some(&size) = self.rungs.get(index).filter(|_| !self.share.is_over()) {
            self.tester.log().tell(Activity::MeasuringGrowth { size });
            let allowed = self.config.allowed.time;
            let trial = self.attempt(size, allowed)?;
            match trial.flaw {
                Some(Flaw::Time) => break,
                Some(_) => return Ok(Some(trial)),
                None if trial.outcome.time > allowed / 3 && self.series.time().is_some() => break,
                None => index += if self.series.is_flat() { 2 } else { 1 },
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, size: usize, time: Duration) -> Result<Trial> {
        let config = RunConfig { mode: Mode::FreshProcess, ..self.config.with_time(time) };
        let (case, size) = match &self.series.axis {
            Axis::Size(recipe) => (config.follow(size, recipe)?, None),
            Axis::Value(input, extent) => {
                match fields::lowered(config, input, extent, size as u64)? {
                    Some(case) => (case, Some(size)),
                    None => (TestCase::new(input.to_vec()), Some(extent.amount as usize)),
                }
            }
        };
        let trial = self.tester.run(config, &case)?;
        let size = size.unwrap_or(trial.size);
        if !trial.passed() {
            self.series.broken_at = size;
        } else if !trial.is_dropped {
            self.series.runs.push(Usage { size, ..trial.usage() });
        }
        Ok(trial)
    }

    /// The first size not yet passed at which a limit should break, or else the maximum size.
    fn predicted_break(&self) -> Option<usize> {
        let limits = self.config.limits();
        let laws = [
            (self.series.time(), limits.time.as_secs_f64()),
            (self.series.memory(), limits.memory as f64),
        ];
        laws.iter().find_map(|(growth, _)| *growth)?;
        let breaks = |size: &usize| {
            laws.iter().any(|(law, limit)| law.is_some_and(|it| it.predict(*size) > limit * MARGIN))
        };
        let mut ahead = self.untried(usize::MAX);
        // An exponential cost can rise a thousandfold between two rungs.
        let is_steep = |it: &Growth| matches!(it.law, Law::Exponential { .. });
        if laws.iter().any(|(law, _)| law.as_ref().is_some_and(is_steep)) {
            let passed = self.series.runs.last()?.size;
            ahead.extend((passed + 1..*ahead.last()?).take(100));
            ahead.sort_unstable();
        }
        ahead.iter().copied().find(breaks).or(ahead.last().copied())
    }

    /// The rungs above every passing run and below `size`.
    fn untried(&self, size: usize) -> Vec<usize> {
        let passed = self.series.runs.last().map(|run| run.size);
        self.rungs.iter().copied().filter(|&rung| Some(rung) > passed && rung < size).collect()
    }

    /// Memory runs out quickly, so there the breaking size can be bisected.
    fn narrow(&mut self, mut failing: Trial) -> Result<Trial> {
        let limit = self.config.limits().time;
        let mut between = self.untried(self.series.broken_at);
        while failing.flaw == Some(Flaw::Memory) && failing.outcome.time < limit / 3 {
            let Some(&size) = between.get(between.len() / 2) else { break };
            let attempt = self.attempt(size, limit);
            let Some(trial) = self.config.budget.unless_halted(attempt)? else { break };
            between.retain(|&rung| if trial.passed() { rung > size } else { rung < size });
            if !trial.passed() {
                failing = trial;
            }
        }
        Ok(failing)
    }
}
