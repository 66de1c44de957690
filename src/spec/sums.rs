//! Moves integers, each within its range, until they have a given sum.

use super::steps::Steps;

fn shortfall(values: &[i64], total: i128) -> i128 {
    total.saturating_sub(values.iter().map(|&value| i128::from(value)).sum())
}

/// Changes as few values as it can, in the order of `turns`, and says whether the sum is met.
pub fn fit(
    values: &mut [i64],
    ranges: &[Steps],
    total: i128,
    turns: impl Iterator<Item = usize>,
) -> bool {
    nudge(values, ranges, total, turns, i128::MAX)
}

/// Moves all values towards one end of their ranges by the same share of the way, which keeps their
/// proportions. Rounding may leave something for [`fit`].
pub fn scale(values: &mut [i64], ranges: &[Steps], total: i128) {
    let missing = shortfall(values, total);
    let way = |value: i64, range: &Steps| {
        i128::from(if missing > 0 { range.hi } else { range.lo }) - i128::from(value)
    };
    let whole: i128 = values.iter().zip(ranges).map(|(&value, range)| way(value, range)).sum();
    let share = if whole == 0 { 0.0 } else { (missing as f64 / whole as f64).min(1.0) };
    for (value, range) in values.iter_mut().zip(ranges) {
        *value = moved(*value, (way(*value, range) as f64 * share) as i128, *range);
    }
    nudge(values, ranges, total, 0..values.len(), 1);
}

/// Moves each value by up to `most` steps.
fn nudge(
    values: &mut [i64],
    ranges: &[Steps],
    total: i128,
    turns: impl Iterator<Item = usize>,
    most: i128,
) -> bool {
    let mut missing = shortfall(values, total);
    for at in turns {
        let (old, most) = (values[at], most.saturating_mul(ranges[at].step.into()));
        values[at] = moved(old, missing.clamp(-most, most), ranges[at]);
        missing = missing.saturating_sub(i128::from(values[at]) - i128::from(old));
    }
    missing == 0
}

fn moved(value: i64, by: i128, range: Steps) -> i64 {
    let by = by - by % i128::from(range.step);
    range.clamp(by.saturating_add(value.into()).clamp(range.lo.into(), range.hi.into()) as i64)
}
