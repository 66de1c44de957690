//! Makes a failure small, and makes sure of it.

mod degenerate;
mod ordinary;
mod reduce;

pub use ordinary::sole_reference_notes;
pub use reduce::{confirmed_by, reduce};

use super::findings::{Activity, Note, Result, Stage, Tally};
use super::plan;
use super::trial::{Failure, Flaw, Reference, RunConfig, TestCase, Tester, Trial, if_generated};
use crate::run::Mode;

/// The share of the time in which every smaller input is tried.
const ALL_SMALLER: f64 = 0.25;

/// Shrinks the failure and confirms it in a fresh process. There is none if it does not repeat there.
/// `tally` is that of the search that found it. The configuration returned runs its part alone.
pub fn shrink<'c>(
    tester: &mut Tester,
    config: RunConfig<'c>,
    tally: &Tally,
    mut failure: Failure,
) -> Result<Option<(RunConfig<'c>, Failure)>> {
    let mut only_part = None;
    if !failure.trial.hit_limit() {
        failure.trial = earliest_failing_part(tester, config.finishing(), failure.trial)?;
        only_part = failure.trial.failing_part();
    }
    let config = RunConfig { only_part, ..config };
    let is_sure = failure.trial.mode == Mode::FreshProcess && !tester.answers().has_any();
    if !failure.trial.hit_limit() && !is_sure {
        tester.log().tell(Activity::Confirming);
        match tester.run(config.strict().finishing(), &failure.trial.case)? {
            fresh if !fresh.passed() => failure.trial = fresh,
            fresh if config.mode == Mode::Warm || fresh.is_disputed => return Ok(None),
            _ => tester.log().note(Note::Intermittent),
        }
    }
    tester.log().announce(failure.trial.as_failing());
    let (config, first) = (RunConfig { excuses_references: true, ..config }, failure.trial.clone());
    if first.case.name.is_some() && first.case.is_kept_whole(config.puzzle) {
        return Ok(Some((config, failure)));
    }
    failure.first = Some(Box::new(first.clone()));
    tester.answers().references().for_each(Reference::end_search);
    if !failure.is_simplest && !failure.trial.hit_limit() {
        let smaller = reduce(tester, config, &failure.trial)?;
        failure.trial = reduce::confirmed(tester, config, &smaller)?.unwrap_or(failure.trial);
    }
    tester.if_time_allows(config, Stage::Shrinking, |tester| {
        failure.is_minimal = if_generated(try_all_smaller(tester, config, tally, &mut failure))?;
        ordinary::add_second(tester, config, first, &mut failure)
    })?;
    tester.log().announce(failure.trial.as_failing());
    Ok((!is_let_in_wrongly(tester, config, &failure.trial)?).then_some((config, failure)))
}

/// Whether a validator accepted the input only in its kept runtime, which it has lost by now.
fn is_let_in_wrongly(tester: &Tester, config: RunConfig, trial: &Trial) -> Result<bool> {
    let (puzzle, grace) = (config.puzzle, config.finishing().budget);
    let fallbacks = tester.fallbacks(puzzle).len();
    if !puzzle.programs.is_empty() {
        let asked = grace.enforce(|| Ok(puzzle.format.sure_violation(&trial.case.input)?));
        grace.unless_halted(asked)?;
    }
    Ok(tester.fallbacks(puzzle).len() > fallbacks)
}

/// A crash in a later part may hide a wrong earlier one.
fn earliest_failing_part(tester: &mut Tester, config: RunConfig, trial: Trial) -> Result<Trial> {
    let Some(part) = trial.crash().and(trial.failing_part()) else { return Ok(trial) };
    let parts = &config.parts[..config.parts.partition_point(|&earlier| earlier < part)];
    if parts.is_empty() {
        return Ok(trial);
    }
    let earlier = tester.run(RunConfig { parts, ..config }, &trial.case)?;
    Ok(if matches!(earlier.flaw, Some(Flaw::Wrong { .. })) { earlier } else { trial })
}

/// Whether every input of a smaller size passes, trying those that the search did not, if they are
/// few. One that fails in the same way takes the failure's place.
fn try_all_smaller(
    tester: &mut Tester,
    config: RunConfig,
    tally: &Tally,
    failure: &mut Failure,
) -> Result<bool> {
    let sizes = &config.puzzle.cases.sizes;
    let is_wrong = matches!(failure.trial.flaw, Some(Flaw::Wrong { .. }));
    // With one size only, being of the smallest size would say nothing.
    if config.pinned_size.is_some() || sizes.start() == sizes.end() {
        return Ok(failure.is_simplest);
    }
    let through = tally
        .exhaustive_through
        .filter(|_| if is_wrong { tally.unverified } else { tally.disputed } + tally.dropped == 0);
    let untried = through.map_or(*sizes.start(), |size| size + 1)..failure.trial.size;
    if untried.is_empty() || failure.trial.hit_limit() {
        return Ok(untried.is_empty());
    }

    let mut inputs = Vec::new();
    let most = plan::extra_runs(tester.cost(config));
    for size in untried.clone() {
        match config.puzzle.cases.generator()?.enumerate(size, most.saturating_sub(inputs.len()))? {
            Some(more) if untried.len() <= most => inputs.extend(more),
            _ => return Ok(false),
        }
    }
    tester.log().tell(Activity::TryingAllSmaller);
    let share = config.budget.bounded_share(ALL_SMALLER);
    for input in inputs {
        let trial = tester.run(config, &TestCase::new(input))?;
        if !trial.passed() {
            let fresh = tester.run(config.strict(), &trial.case)?;
            let fails_alike = fresh.flaw == failure.trial.flaw;
            if fails_alike {
                failure.trial = fresh;
            }
            return Ok(fails_alike);
        }
        if share.is_over() || trial.is_disputed || (is_wrong && !trial.is_verified()) {
            return Ok(false);
        }
    }
    Ok(true)
}
