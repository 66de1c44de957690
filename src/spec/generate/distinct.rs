//! Draws different integers: the start of a shuffled range, in little more memory than that start.

use super::Generator;
use super::draw::Spread;
use crate::model::Ints;
use crate::spec::repeats::{QuickMap, Suspects};
use crate::spec::steps::Steps;

impl Generator<'_> {
    /// `len` different steps, of which there must be enough, in random order.
    pub(super) fn distinct_ints(&mut self, steps: Steps, len: usize) -> Ints {
        let (last, needed) = (steps.last(), (len as u64).saturating_sub(1));
        // The style narrows the choice to a run of steps.
        let (from, span) = match self.spread {
            Spread::End(false) => (0, needed),
            Spread::End(true) => (last - needed, needed),
            Spread::Fixed(_) => (self.dice.up_to(last - needed), needed),
            Spread::Near(width) => {
                let span = needed.saturating_add(width).min(last);
                (steps.index_of(steps.simplest()).saturating_sub(span / 2).min(last - span), span)
            }
            _ => (0, last),
        };
        let step = |index: u64| steps.at(from + index);
        let mut start: Ints = (0..len as u64).map(step).collect();
        if span / 4 < len as u64 {
            self.swap_with_earlier(&mut start, span, step);
        } else {
            self.swap_with_later(&mut start, span, step);
        }
        start
    }

    /// Swaps each of the steps `0..=span` with one up to it. What leaves `start` never comes back.
    fn swap_with_earlier(&mut self, start: &mut Ints, span: u64, step: impl Fn(u64) -> i64) {
        let len = start.len() as u64;
        for index in 1..=span {
            let other = self.dice.up_to(index);
            if other < len {
                let moved = start.replace(other as usize, step(index));
                if index < len {
                    start.replace(index as usize, moved);
                }
            }
        }
    }

    /// Swaps each item of `start` with one from it on. What is put past `start` matters only if its
    /// place is drawn again, which a look ahead at the draws tells.
    fn swap_with_later(&mut self, start: &mut Ints, span: u64, step: impl Fn(u64) -> i64) {
        let len = start.len() as u64;
        let mut ahead = self.dice.ahead();
        let places = (0..len).map(|index| index + ahead(span - index));
        let (drawn_again, mut moved) = (Suspects::among(places, start.len()), QuickMap::default());
        for index in 0..len {
            let other = index + self.dice.up_to(span - index);
            let here = start.view().at(index as usize);
            let there = if other < len {
                start.replace(other as usize, here)
            } else {
                drawn_again
                    .has(other)
                    .then(|| moved.insert(other, here))
                    .flatten()
                    .unwrap_or(step(other))
            };
            start.replace(index as usize, there);
        }
    }
}
