//! Finds the size at which a slow or hungry solution breaks its limit.
//!
//! Every run that breaks the time limit takes all of it, so bisecting would take minutes. Instead,
//! short runs measure the growth, and the one long run is at the size that the growth predicts.

use std::time::Duration;

use crate::check::budget::Budget;
use crate::check::findings::{Activity, Result};
use crate::check::growth::{Growth, Law};
use crate::check::trial::{Failure, Flaw, RunConfig, Series, Tester, Trial, if_generated};
use crate::check::{plan, shrink};
use crate::model::Cost;
use crate::run::Mode;
use crate::spec::Style;

/// How far past a limit a prediction must be to be worth the long run.
const MARGIN: f64 = 1.2;

/// The share of the time for measuring. A cost that does not follow the size would take it all.
const MEASURING: f64 = 1.0 / 3.0;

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
    let can_vary = config.pinned_size.is_none()
        && tester.cost(config) != Cost::Rebuild
        && suspect.size > *sizes.start();
    if can_vary && let Some(style) = if_generated(costly_style(tester, config, &suspect))? {
        let series = Series { style, runs: Vec::new() };
        let share = config.budget.bounded_share(MEASURING);
        let mut climb = Climb { tester, config, share, rungs: plan::ladder(sizes), series };
        if let Some(trial) = climb.run()? {
            let series = trial.hit_limit().then_some(climb.series);
            return Ok(Slow::Fails(Box::new(Failure { series, ..Failure::new(trial) })));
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

/// A style that is as costly as the suspect. Extremes come first: they grow most evenly.
fn costly_style(tester: &mut Tester, config: RunConfig, suspect: &Trial) -> Result<Option<Style>> {
    for style in [Style::Max, suspect.case.style.unwrap_or(Style::Random)] {
        if suspect.case.style == Some(style) {
            return Ok(Some(style));
        }
        let trial = tester.probe(config.unverified(), suspect.size, style, 0)?;
        if trial.hit_limit() || trial.outcome.time > config.allowed.time / 4 {
            return Ok(Some(style));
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

impl Climb<'_, '_> {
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
            if is_last || trial.is_dropped || trial.size < size / 2 || self.share.is_over() {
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
        let trial = self.tester.probe(config, size, self.series.style, 0)?;
        if trial.passed() && !trial.is_dropped {
            self.series.runs.push(trial.usage());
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
        let mut between = self.untried(failing.size);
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
