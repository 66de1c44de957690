//! Doubts a broken time limit that a faster machine might keep.

use crate::check::findings::{Activity, Note, Result};
use crate::check::trial::{Axis, Failure, Flaw, RunConfig, Series, Tester, Trial};
use crate::model::Variant;

/// How many times faster than this one a judge's machine may well be.
const FASTER: u32 = 2;

/// A note if the solution breaks a judge's limit, but not by far, even at the largest size.
pub fn near_time_limit(
    tester: &mut Tester,
    config: RunConfig,
    failure: &Failure,
) -> Result<Option<Note>> {
    let is_a_judges_limit =
        config.puzzle.conditions().judge.is_some() && config.options.time_limit.is_none();
    if failure.trial.flaw != Some(Flaw::Time) || !is_a_judges_limit {
        return Ok(None);
    }
    let (largest, allowed) = (*config.puzzle.cases.sizes.end(), config.limits().time * FASTER);
    let is_largest = failure.trial.size >= largest - largest / 10;
    let case = match failure.series.as_ref().map(|series| &series.axis) {
        // A larger value would cost more.
        Some(Axis::Value(..)) => return Ok(None),
        _ if is_largest => failure.trial.case.clone(),
        Some(Axis::Size(recipe)) => config.follow(largest, recipe)?,
        None => return Ok(None),
    };
    // A prediction is rough, so only one that is far off spares the run.
    let growth = failure.series.as_ref().and_then(Series::time);
    let may_end =
        is_largest || growth.is_none_or(|it| it.predict(largest) < 2.0 * allowed.as_secs_f64());

    tester.log().tell(Activity::Waiting { size: config.size_of(&case) });
    let longer = config.strict().unverified().with_time(allowed);
    let mut ended = None;
    if tester.log().notes().contains(&Note::FailsOnJitToo) {
        ended = tester.run_under(Variant::Jit, longer, &case)?.filter(Trial::passed);
    }
    if ended.is_none() && may_end {
        ended = Some(tester.run(longer, &case)?).filter(Trial::passed);
    }
    Ok(ended.map(|trial| Note::NearTimeLimit { size: trial.size, time: trial.outcome.time }))
}
