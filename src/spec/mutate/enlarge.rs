//! Makes a large input look like a small one, whose answer is often rarer than a drawn one's.

use std::cell::Cell;

use super::columns::{self, Holds};
use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::shrink::Dial;

/// How the items of a short list fill a long one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Enlargement {
    /// `abc` becomes `aabbcc`. A lone value stays as it was drawn.
    Stretch,
    /// `abc` becomes `abcabc`.
    Tile,
}

impl Spec {
    /// An input with the lengths of the `drawn` one and the values of the `model`, if that is valid.
    pub fn enlarge(
        &self,
        drawn: &[Value],
        model: &[Value],
        how: Enlargement,
    ) -> Option<Vec<Value>> {
        let (old, new) = (columns::dials(self, model), columns::dials(self, drawn));
        let mut all = columns::of(self);
        all.retain(|it| {
            it.holds != Holds::Vertices
                && !(it.is_single && it.holds == Holds::Numbers && how == Enlargement::Stretch)
        });
        let sources = Vec::from_iter(all.iter().map(|column| {
            let is_own = |dial: &&Dial| dial.schema == column.schema && !dial.is_structural;
            let values = Vec::from_iter(old.iter().filter(is_own).map(|dial| dial.value));
            (column.schema, values, new.iter().filter(is_own).count(), Cell::new(0))
        }));
        let turned = columns::turned(self, drawn, |_, dial| {
            let source = sources
                .iter()
                .find(|it| it.0 == dial.schema && !it.1.is_empty() && !dial.is_structural);
            let Some((_, values, count, next)) = source else { return dial.value };
            let place = next.replace(next.get() + 1);
            let at =
                if how == Enlargement::Tile { place } else { place * values.len() / count.max(&1) };
            values[at % values.len()]
        });
        columns::mended(self, turned)
    }
}
