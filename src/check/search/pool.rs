//! Keeps one input for each feature, and picks those to mutate.
//!
//! A feature that few runs have had is picked more often. Its input is now and then replaced by a
//! later one that has it too, so that the search wanders among the inputs with a rare answer.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;

use super::features::{Feature, Group, Unequal, numbers};
use crate::check::trial::{TestCase, bulk};
use crate::puzzle::Input;
use crate::spec::Rng;

/// Each group's share of the parents.
const SHARES: [(Group, u32); 6] = [
    (Group::Seed, 4),
    (Group::Answer, 5),
    (Group::Branch, 7),
    (Group::Path, 2),
    (Group::Record, 3),
    (Group::Work, 1),
];

/// An input that has passed, and what its run suggests for the next.
pub struct Entry {
    pub input: Arc<Input>,
    /// How many values it holds.
    pub bulk: usize,
    pub unequal: Vec<Unequal>,
    pub answers: Vec<i64>,
}

impl Entry {
    pub fn new(case: &TestCase, answers: &[String], unequal: Vec<Unequal>) -> Self {
        let answers = numbers(answers).take(8).map(|it| it as i64).collect();
        Self { input: case.input.clone(), bulk: bulk(&case.input), unequal, answers }
    }
}

struct Place {
    entry: Arc<Entry>,
    score: f64,
    hits: u32,
    /// The least bulk of an input with this feature.
    least: usize,
}

#[derive(Default)]
pub struct Pool {
    places: BTreeMap<(Group, u64), Place>,
}

/// The pool at one moment: each group's entries, with the running total of their weights.
pub struct Parents(Vec<(Group, u32, Weighed)>);

type Weighed = Vec<(f64, Arc<Entry>)>;

impl Pool {
    pub fn offer(&mut self, entry: Entry, features: &[Feature]) {
        let entry = Arc::new(entry);
        for &Feature { group, key, score } in features {
            let new = || Place { entry: entry.clone(), score, hits: 0, least: entry.bulk };
            let place = self.places.entry((group, key)).or_insert_with(new);
            place.hits += 1;
            place.least = place.least.min(entry.bulk);
            let is_turn = place.hits.is_multiple_of(2) && entry.bulk <= 8 + 3 * place.least;
            if score > place.score || (score == place.score && is_turn) {
                (place.entry, place.score) = (entry.clone(), score);
            }
        }
    }

    pub fn hits(&self, feature: Feature) -> u32 {
        self.places.get(&(feature.group, feature.key)).map_or(0, |place| place.hits)
    }

    pub fn holder(&self, feature: Feature) -> Option<Arc<Input>> {
        Some(self.places.get(&(feature.group, feature.key))?.entry.input.clone())
    }

    /// Those of the groups that are `wanted`.
    pub fn parents(&self, wanted: impl Fn(Group) -> bool) -> Parents {
        let of = |(group, share): (Group, u32)| {
            let mut total = 0.0;
            let weighed = self.places.range((group, 0)..=(group, u64::MAX)).map(|(_, place)| {
                let rarity =
                    if group == Group::Record { 1.0 } else { 1.0 / f64::from(place.hits + 2) };
                // A long input costs more, and one edit changes less of it.
                total += rarity / (place.entry.bulk as f64 + 30.0);
                (total, place.entry.clone())
            });
            (group, share, Vec::from_iter(weighed))
        };
        let groups = SHARES.into_iter().filter(|it| wanted(it.0)).map(of);
        Parents(groups.filter(|it| !it.2.is_empty()).collect())
    }
}

impl Parents {
    pub fn pick(&self, rng: &mut Rng) -> Option<(Group, &Entry)> {
        let mut draw = rng.random_range(0..self.0.iter().map(|it| it.1).sum::<u32>().max(1));
        let is_drawn =
            |it: &&(Group, u32, _)| draw.checked_sub(it.1).map(|left| draw = left).is_none();
        let (group, _, entries) = self.0.iter().find(is_drawn)?;
        let point = rng.random::<f64>() * entries.last()?.0;
        Some((*group, &entries.get(entries.partition_point(|it| it.0 < point))?.1))
    }
}
