//! Remembers the small cases that have passed, and chooses those to start the pool with.

use std::collections::HashSet;

use super::features;
use crate::check::trial::{RunConfig, TestCase, Trial, bulk, fingerprint, widest};

const MOST_VALUES: usize = 3_000;
const LONGEST_ANSWER: usize = 2_000;
const MOST_CASES: usize = 5_000;

#[derive(Default)]
pub struct Seeds {
    seeds: Vec<Seed>,
}

#[derive(Clone)]
pub struct Seed {
    pub case: TestCase,
    pub answers: Vec<String>,
    is_given: bool,
}

impl Seeds {
    pub fn record(&mut self, config: RunConfig, trial: &Trial, is_given: bool) {
        let is_small = config.puzzle.cases.bulk(trial.size) <= MOST_VALUES
            && bulk(&trial.case.input) <= MOST_VALUES;
        if is_small && self.seeds.len() < MOST_CASES {
            let mut answers = features::answers(trial);
            answers.iter_mut().for_each(|it| *it = it.chars().take(LONGEST_ANSWER).collect());
            self.seeds.push(Seed { case: trial.case.clone(), answers, is_given });
        }
    }

    /// The shortest of the first few.
    pub fn small(&self) -> Option<&TestCase> {
        self.seeds
            .iter()
            .take(8)
            .map(|it| &it.case)
            .min_by_key(|it| (bulk(&it.input), widest(&it.input)))
    }

    /// About so many of them, and the rest: the given ones, the first with each class of answer, and others from all along the search.
    pub fn split(&self, count: usize) -> (Vec<Seed>, Vec<Seed>) {
        // Every small input is much like the next, so the drawn ones have most of the places.
        let drawn = self.seeds.iter().filter(|it| it.case.style.is_some()).count();
        let strides = [(self.seeds.len() - drawn, count / 6), (drawn, count / 2)];
        let strides = strides.map(|(cases, places)| (cases / places.max(1)) | 1);
        let (mut index, mut standing, mut classes) = (0_usize, 0, HashSet::new());
        // Drawn cases that were put off have come out of turn.
        let mut seeds = self.seeds.clone();
        seeds.sort_by_cached_key(|it| {
            it.case.style.map(|_| (bulk(&it.case.input), fingerprint(&it.case.input)))
        });
        seeds.into_iter().partition(|seed| {
            let new = features::of_answers(&seed.answers, &[])
                .into_iter()
                .filter(|it| classes.insert(it.key));
            let stands_out = new.count() > 0 || seed.is_given;
            (index, standing) = (index + 1, standing + usize::from(stands_out));
            index.is_multiple_of(strides[usize::from(seed.case.style.is_some())])
                || (stands_out && standing <= count)
        })
    }
}
