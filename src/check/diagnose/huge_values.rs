//! Tells memory that holds unreduced numbers from a table that is merely large.
//!
//! Such memory follows the numbers' length: among inputs of one size, it rises in step with the
//! digits of the unreduced answer.

use super::arithmetic::bit_length;
use crate::check::findings::{Cause, Diagnosis, HugeValues, Result};
use crate::check::trial::{Flaw, RunConfig, Series, Tester};
use crate::model::Limits;
use crate::spec::Style;

/// How much longer one style's answers must be than another's for the two to be compared.
const CONTRAST: f64 = 1.3;

/// Compares the memory of three inputs of one size.
pub fn by_memory(
    tester: &mut Tester,
    config: RunConfig,
    series: &Series,
    exponent: f64,
) -> Diagnosis {
    let (Some(fixed), Some(last)) = (series.least_memory(), series.runs.last()) else {
        return Ok(None);
    };
    let mut runs = Vec::new();
    for style in [Style::Min, Style::Alternating, Style::Max] {
        let Some(digits) = digits(config, last.size, style)? else { return Ok(None) };
        let trial = tester.probe(config.strict().unverified(), last.size, style, 0)?;
        let Some(memory) = trial.outcome.peak_memory.filter(|_| trial.passed()) else {
            return Ok(None);
        };
        runs.push((digits, memory.saturating_sub(fixed) as f64));
    }
    let (least, most) = (runs[0], runs[runs.len() - 1]);
    let follows = |&(digits, memory): &(f64, f64)| {
        let share = (memory / least.1 - 1.0) / (digits / least.0 - 1.0);
        (0.5..=1.5).contains(&share)
    };
    if most.0 < least.0 * CONTRAST || !runs[1..].iter().all(follows) {
        return Ok(None);
    }
    Ok(Some(Cause::HugeValues(HugeValues::Measured {
        exponent,
        size: last.size,
        short: least,
        long: most,
    })))
}

/// A collector's resident memory is mostly garbage, but the size at which a heap fills is exact.
/// With a quarter of the heap, that size must about halve, and must be later for shorter numbers by
/// just what keeps size × digits the same.
pub fn by_breaking_size(tester: &mut Tester, config: RunConfig, failing: usize) -> Diagnosis {
    let lengths = (digits(config, failing, Style::Min)?, digits(config, failing, Style::Max)?);
    let (Some(short), Some(long)) = lengths else { return Ok(None) };
    if long < short * CONTRAST {
        return Ok(None);
    }
    let allowed = Limits { memory: config.limits().memory / 4, ..config.limits() };
    let cramped = RunConfig { allowed, ..config.strict().unverified() };
    let mut fills = |size: f64, style| -> Result<bool> {
        let trial = tester.probe(cramped, size as usize, style, 0)?;
        Ok(trial.flaw == Some(Flaw::Memory))
    };

    let (mut low, mut high) = (failing as f64 * 0.28, failing as f64 * 0.56);
    if fills(low, Style::Max)? || !fills(high, Style::Max)? {
        return Ok(None);
    }
    while high > low * 1.03 {
        let middle = low.midpoint(high);
        if fills(middle, Style::Max)? { high = middle } else { low = middle }
    }
    let stretch = (long / short).sqrt();
    let (within, beyond) = (high * stretch / 1.08, high * stretch * 1.05);
    if fills(within, Style::Min)? || !fills(beyond, Style::Min)? {
        return Ok(None);
    }
    let (full_at, lasts_past, shorter) = (high as usize, within as usize, 1.0 - short / long);
    Ok(Some(Cause::HugeValues(HugeValues::Filled {
        memory: allowed.memory,
        full_at,
        lasts_past,
        shorter,
    })))
}

fn digits(config: RunConfig, size: usize, style: Style) -> Result<Option<f64>> {
    let unreduced = config.puzzle.hints.unreduced_answer(&config.generate(size, style, 0)?.input);
    Ok(unreduced.map(|it| (bit_length(&it) as f64 * std::f64::consts::LOG10_2).ceil()))
}
