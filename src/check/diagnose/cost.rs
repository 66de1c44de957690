//! Causes of a broken time or memory limit, from how the cost grew on the way there.

use super::huge_values;
use crate::check::findings::{Cause, CostKind, Diagnosis};
use crate::check::growth::{Growth, Law};
use crate::check::trial::{Axis, Failure, Flaw, RunConfig, Tester};

/// The least exponent that is clearly worse than linear or n log n.
const SUPERLINEAR: f64 = 1.5;

pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let trial = &failure.trial;
    let is_time = trial.flaw == Some(Flaw::Time);
    let Some(series) = failure.series.as_ref().filter(|_| trial.hit_limit()) else {
        return Ok(None);
    };
    // A law explains the failure only if it leads there.
    let limits = config.limits();
    let size = series.broken_at;
    let reaches = |growth: &Growth, limit: f64| growth.predict(size) > limit / 4.0;
    let time = series.time().filter(|it| !is_time || reaches(it, limits.time.as_secs_f64()));
    let memory = series.memory().filter(|it| is_time || reaches(it, limits.memory as f64));

    if let Axis::Value(_, extent) = &series.axis {
        let (growth, measure) =
            if is_time { (time, CostKind::Time) } else { (memory, CostKind::Memory) };
        return Ok(growth.map(|growth| Cause::FollowsValue {
            field: extent.name.clone(),
            measure,
            growth,
        }));
    }
    for (growth, measure) in [(time, CostKind::Time), (memory, CostKind::Memory)] {
        if let Some(growth @ Growth { law: Law::Exponential { factor }, .. }) = growth {
            return Ok(Some(Cause::ExponentialTime { measure, factor, growth }));
        }
    }
    let polynomial = match time {
        Some(growth @ Growth { law: Law::Polynomial { exponent }, .. })
            if is_time && exponent >= SUPERLINEAR =>
        {
            Some(Cause::PolynomialTime { exponent, growth })
        }
        _ => None,
    };
    let mut huge = match memory.map(|growth| growth.law) {
        Some(Law::Polynomial { exponent }) if exponent >= SUPERLINEAR => {
            huge_values::by_memory(tester, config, series, exponent)?
        }
        _ => None,
    };
    if huge.is_none() && !is_time {
        huge = huge_values::by_breaking_size(tester, config, trial.size)?;
    }
    Ok(huge.or(polynomial))
}
