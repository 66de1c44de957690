//! Finds which fields of an input a cost follows.

use crate::check::findings::{FieldGrowth, Result};
use crate::check::trial::{RunConfig, TestCase};
use crate::model::Value;
use crate::spec::Extent;

/// Each field in turn is made so many times smaller.
const FACTOR: u64 = 4;
/// A cost that falls by less than this power does not follow the field.
const LEAST_EXPONENT: f64 = 0.5;
const MOST_FIELDS: usize = 6;

pub fn extents(config: RunConfig, input: &[Value]) -> Vec<Extent> {
    let mut all = config.puzzle.cases.description().map(|it| it.extents(input)).unwrap_or_default();
    all.retain(|extent| extent.amount >= 4 * FACTOR);
    all.truncate(MOST_FIELDS);
    all
}

/// The input with one field brought down to `amount`, if that is valid.
pub fn lowered(
    config: RunConfig,
    input: &[Value],
    extent: &Extent,
    amount: u64,
) -> Result<Option<TestCase>> {
    let lowered =
        config.puzzle.cases.description().and_then(|it| it.lowered(input, extent, amount));
    let Some(input) = lowered else { return Ok(None) };
    Ok(config.puzzle.format.violation(&input)?.is_none().then(|| TestCase::new(input)))
}

/// The fields that the `cost` follows. There are none if that is the input's one length, of which the
/// growth with the size says it all.
pub fn growth(
    config: RunConfig,
    case: &TestCase,
    cost: &mut dyn FnMut(&TestCase) -> Result<Option<f64>>,
) -> Result<Vec<FieldGrowth>> {
    let (extents, mut found) = (extents(config, &case.input), Vec::new());
    let Some(whole) = (extents.len() > 1).then(|| cost(case)).transpose()?.flatten() else {
        return Ok(found);
    };
    let lengths =
        Vec::from_iter(extents.iter().filter(|it| it.is_length()).map(|it| it.name.clone()));
    for extent in extents {
        let Some(smaller) = lowered(config, &case.input, &extent, extent.amount / FACTOR)? else {
            continue;
        };
        let Some(part) = cost(&smaller)? else { continue };
        let exponent = (whole / part).log(FACTOR as f64);
        if exponent >= LEAST_EXPONENT && exponent.is_finite() {
            found.push(FieldGrowth { field: extent.name, exponent });
        }
    }
    let is_the_size = found.iter().map(|it| &it.field).eq(&lengths) && lengths.len() == 1;
    Ok(if is_the_size { Vec::new() } else { found })
}
