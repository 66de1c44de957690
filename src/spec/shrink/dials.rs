//! The dials of an input, in twelve bytes each where their numbers fit in 32 bits.

use crate::model::Ints;
use crate::spec::scope::Id;
use crate::spec::steps::{Steps, rank};

/// A scalar of the input, seen as an integer in a range.
#[derive(Clone, Copy)]
pub struct Dial {
    pub value: i64,
    pub steps: Steps,
    pub schema: Id,
    /// How many lists and strings have begun before it, so the items of one have the same.
    pub sequence: usize,
    /// Turning it changes the build of the input, so passes over many dials leave it alone.
    pub is_structural: bool,
}

/// What the passes need to know of a dial in order to plan an edit.
#[derive(Clone, Copy)]
pub struct Setting {
    pub value: i64,
    pub simplest: i64,
    pub kind: DialKind,
}

/// What all the dials of one schema have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DialKind {
    pub schema: Id,
    pub step: i64,
    pub is_structural: bool,
}

#[derive(Default)]
pub struct Dials {
    values: Ints,
    simplest: Ints,
    /// For each dial, its place in `kinds`.
    kind: Vec<u32>,
    kinds: Vec<DialKind>,
}

impl Dials {
    #[inline]
    pub fn push(&mut self, dial: Dial) {
        let Dial { value, steps, schema, is_structural, .. } = dial;
        let kind = DialKind { schema, step: steps.step, is_structural };
        let place = self.kinds.iter().rposition(|known| *known == kind).unwrap_or_else(|| {
            self.kinds.push(kind);
            self.kinds.len() - 1
        });
        self.values.push(value);
        self.simplest.push(steps.simplest());
        self.kind.push(place as u32);
    }

    pub fn len(&self) -> usize {
        self.kind.len()
    }

    pub fn get(&self, index: usize) -> Option<Setting> {
        let kind = self.kinds[*self.kind.get(index)? as usize];
        let [value, simplest] = [&self.values, &self.simplest].map(|it| it.view().at(index));
        Some(Setting { value, simplest, kind })
    }

    pub fn iter(&self) -> impl Iterator<Item = Setting> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    pub fn schemas(&self) -> impl Iterator<Item = Id> {
        self.kinds.iter().map(|kind| kind.schema)
    }

    pub fn ranks(&self) -> impl Iterator<Item = u64> {
        self.values.view().iter().map(rank)
    }
}
