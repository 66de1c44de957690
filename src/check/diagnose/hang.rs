//! Tells a loop that never ends from one that is slow.
//!
//! No run can prove that a loop is endless. A hang is named only where the input gives a slow loop
//! nothing to work on, and a much longer run does not end either.

use std::time::Duration;

use super::reading::widest_number;
use super::stack;
use crate::check::findings::{Activity, Cause, Diagnosis, Note, Result};
use crate::check::trial::{Failure, Flaw, RunConfig, Tester, Trial};
use crate::spec::Style;

/// An input is tiny up to this size, if its numbers need no more than so many bits.
const TINY_SIZE: usize = 12;
const TINY_BITS: usize = 8;

/// With no faster input to compare with, a larger one may just have many orders or subsets to try.
const TRIVIAL_SIZE: usize = 4;

pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let (trial, limit) = (&failure.trial, config.limits().time);
    let is_tiny = trial.size <= TINY_SIZE
        && widest_number(&trial.text).is_none_or(|(_, bits)| bits <= TINY_BITS);
    if trial.flaw != Some(Flaw::Time) || failure.series.is_some() || !is_tiny {
        return Ok(None);
    }
    let Some(is_always) = is_sudden(tester, config, failure)? else { return Ok(None) };
    let waited = (limit * 5).clamp(Duration::from_secs(3), Duration::from_secs(20)).max(limit * 2);
    tester.log().tell(Activity::Waiting { size: trial.size });
    let longer = tester.run(config.strict().unverified().with_time(waited), &trial.case)?;
    match longer.flaw {
        // A loop that prints or stores without end is stopped by another limit.
        Some(Flaw::Time | Flaw::Memory | Flaw::Output) => {
            Ok(Some(Cause::Hang { waited, size: trial.size, is_always }))
        }
        // A large stack takes long to fill.
        Some(Flaw::StackOverflow) => Ok(stack::overflowed(&longer, None)),
        _ => {
            tester.log().note(Note::EndsLater(longer.outcome.time));
            Ok(None)
        }
    }
}

/// `Some(true)` if even the plainest input of the smallest size breaks the limit, and `Some(false)`
/// if this is the first input to do so and those before it are instant.
fn is_sudden(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Result<Option<bool>> {
    let (size, smallest) = (failure.trial.size, *config.puzzle.cases.sizes.start());
    let plainest = config.generate(smallest, Style::Min, 0)?;
    if failure.trial.case.input == plainest.input
        || (size == smallest && tester.run(config, &plainest)?.hit_limit())
    {
        return Ok((size <= TRIVIAL_SIZE).then_some(true));
    } else if !failure.is_simplest {
        return Ok(None);
    }
    let before = tester.probe(config, size - usize::from(size > smallest), Style::Max, 0)?;
    let has_passed = |trial: &Trial| trial.passed() && !trial.is_dropped;
    let before = if has_passed(&before) { before } else { tester.run(config, &plainest)? };
    Ok((has_passed(&before) && before.outcome.time <= config.limits().time / 50).then_some(false))
}
