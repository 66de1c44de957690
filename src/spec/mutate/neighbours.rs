//! The valid inputs that are one small step from another.

use std::collections::BTreeSet;

use super::columns::{self, Holds};
use super::{Clues, Mutator, walk};
use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::generate::{Dice, Rng};
use crate::spec::shrink::{Dial, outline};

/// Of a long list, only so many items at each end are changed.
const EACH_END: usize = 24;

enum Step {
    Turn { dial: usize, to: i64 },
    Cut { run: usize, at: u64 },
}

impl Spec {
    /// Inputs with one value changed or one item less, from the `most` likeliest such steps.
    pub fn neighbours(&self, input: &[Value], most: usize, rng: &mut Rng) -> Vec<Vec<Value>> {
        let (columns, dials) = (&columns::of(self), columns::dials(self, input));
        let reach = 2 + if self.is_size_a_value() { 0 } else { self.size(input) };
        let clues = &Clues { reach, ..Clues::default() };
        let runs = outline(self, &mut input.to_vec()).map(|it| it.runs).unwrap_or_default();
        let ends =
            |count: usize| (0..count).filter(move |at| *at < EACH_END || at + EACH_END >= count);
        let column = |dial: &Dial| columns.iter().find(|it| it.schema == dial.schema);

        // Shrinking has left each value that does not matter at its simplest.
        let unshrunk = (0..dials.len()).filter(|&at| dials[at].value != dials[at].steps.simplest());
        let chosen = BTreeSet::from_iter(ends(dials.len()).chain(unshrunk.take(EACH_END)));
        let mut steps = Vec::new();
        for (index, dial) in chosen.into_iter().map(|at| (at, &dials[at])) {
            let is_single =
                column(dial).is_some_and(|it| it.is_single && it.holds == Holds::Numbers);
            let by = |count: i64| dial.value.saturating_add(dial.steps.step.saturating_mul(count));
            let is_plain = !is_single && dial.value == dial.steps.simplest();
            let near = [by(1), by(-1)].map(|to| (usize::from(is_plain), to));
            let far = [by(2), by(-2), dial.steps.simplest(), dial.steps.hi].map(|to| (3, to));
            let allowed = near.into_iter().chain(far).filter(|it| dial.steps.contains(it.1));
            steps.extend(allowed.map(|(rank, to)| (rank, Step::Turn { dial: index, to })));
        }
        for run in ends(runs.len()) {
            let len = runs[run].len as usize;
            let places = (0..len.min(EACH_END)).map(|back| (back, (len - 1 - back) as u64));
            steps.extend(places.map(|(back, at)| (2 * back.min(1), Step::Cut { run, at })));
        }
        steps.sort_by_key(|it| it.0);

        let mut mutator = Mutator { spec: self, columns, clues, dice: Dice::new(rng) };
        let take = |(_, step)| {
            mutator.mend(match step {
                Step::Turn { dial, to } => {
                    columns::turned(self, input, |at, own| if at == dial { to } else { own.value })
                }
                Step::Cut { run, at } => columns::cut(self, input, run, at, 1),
            })
        };
        steps.into_iter().take(most).filter_map(take).filter(|it| it != input).collect()
    }

    /// The input with only the first `count` items of the list in this field. That may be too few.
    pub fn first_items(&self, input: &[Value], field: usize, count: usize) -> Option<Vec<Value>> {
        let (list, mut input) = (self.record.members.get(field)?.schema.id(), input.to_vec());
        walk::each(self, &mut input, &mut |schema, value, _| {
            if let Some(mut items) = walk::items(value).filter(|_| schema.id() == list) {
                items.truncate(count);
                walk::set_items(value, items);
            }
        });
        Some(input)
    }
}
