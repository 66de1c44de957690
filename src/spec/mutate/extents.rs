//! How large each field of an input is, and the same input with one of them smaller.

use super::columns::{self, Holds};
use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::scope::Id;
use crate::spec::shrink::{Dial, outline};

/// A length, or the magnitude of a field's integers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    /// Such as `n`, `len(words)` or `a[i]`.
    pub name: String,
    pub amount: u64,
    schema: Id,
    /// Its number among the runs, if it is a length or a count.
    run: Option<usize>,
}

impl Spec {
    /// The extents of an input, lengths first. Those of the items of a list are left out.
    pub fn extents(&self, input: &[Value]) -> Vec<Extent> {
        let Some(outline) = outline(self, &mut input.to_vec()) else { return Vec::new() };
        let mut extents = Vec::new();
        for column in columns::of(self) {
            let schema = column.schema;
            let mut runs = outline.runs.iter().enumerate().filter(|it| it.1.schema == schema);
            let values = outline.dials.iter().filter(|it| it.kind.schema == schema);
            let (run, amount) = match (runs.next(), runs.next()) {
                (Some((number, run)), None) => (Some(number), Some(run.len)),
                (None, _) if column.holds == Holds::Numbers && !column.is_float => {
                    (None, values.map(|it| it.value.unsigned_abs()).max())
                }
                _ => continue,
            };
            let is_number = column.holds == Holds::Numbers;
            let name = if is_number { column.name } else { format!("len({})", column.name) };
            extents.extend(amount.map(|amount| Extent { name, amount, schema, run }));
        }
        extents.sort_by_key(|extent| extent.run.is_none());
        extents
    }

    /// The input with the length of this schema so many times smaller, as far as it may be.
    pub(super) fn shortened(&self, input: &[Value], schema: Id, factor: u64) -> Option<Vec<Value>> {
        let runs = outline(self, &mut input.to_vec())?.runs;
        let (run, own) = runs.iter().enumerate().find(|it| it.1.schema == schema)?;
        let at = (own.len / factor).max(own.least).max(1);
        columns::mended(self, columns::cut(self, input, run, at, own.len.checked_sub(at)?))
    }

    /// The input of this `extent` with it brought down to `amount`, if that is valid. The integers
    /// of a list are scaled, so that they stay in their order.
    pub fn lowered(&self, input: &[Value], extent: &Extent, amount: u64) -> Option<Vec<Value>> {
        let width = extent.amount.checked_sub(amount)?;
        let scale = |_, dial: &Dial| match dial.schema == extent.schema {
            true => {
                (i128::from(dial.value) * i128::from(amount) / i128::from(extent.amount.max(1)))
                    as i64
            }
            false => dial.value,
        };
        let edited = match extent.run {
            Some(run) => columns::cut(self, input, run, amount, width),
            None => columns::turned(self, input, scale),
        };
        let lowered = columns::mended(self, edited)?;
        let is_lower = |it: &Extent| it.schema == extent.schema && it.amount <= amount;
        let keeps_lengths = extent.is_length() || self.lengths(&lowered) == self.lengths(input);
        (keeps_lengths && self.extents(&lowered).iter().any(is_lower)).then_some(lowered)
    }
}

impl Extent {
    pub fn is_length(&self) -> bool {
        self.run.is_some()
    }
}
