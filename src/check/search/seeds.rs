//! Remembers the small cases that have passed, and chooses those to start the pool with.

use std::collections::HashSet;

use super::features;
use crate::check::trial::{RunConfig, TestCase, Trial, bulk, widest};

const MOST_VALUES: usize = 3_000;
const LONGEST_ANSWER: usize = 2_000;
const MOST_CASES: usize = 5_000;

#[derive(Default)]
pub struct Seeds {
    seeds: Vec<Seed>,
    classes: HashSet<u64>,
}

#[derive(Clone)]
pub struct Seed {
    pub case: TestCase,
    pub answers: Vec<String>,
    /// It was given, or had a class of answer that none before it had.
    stands_out: bool,
}

impl Seeds {
    pub fn record(&mut self, config: RunConfig, trial: &Trial, is_given: bool) {
        let is_small = config.puzzle.cases.bulk(trial.size) <= MOST_VALUES
            && bulk(&trial.case.input) <= MOST_VALUES;
        if is_small && self.seeds.len() < MOST_CASES {
            let mut answers = features::answers(trial);
            answers.iter_mut().for_each(|it| *it = it.chars().take(LONGEST_ANSWER).collect());
            let classes = features::of_answers(&answers, &[]);
            let is_new = classes.iter().filter(|it| self.classes.insert(it.key)).count() > 0;
            self.seeds.push(Seed {
                case: trial.case.clone(),
                answers,
                stands_out: is_new || is_given,
            });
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

    /// About so many of them, and the rest: those that stand out, and others from all along the search.
    pub fn split(&self, count: usize) -> (Vec<Seed>, Vec<Seed>) {
        // Every small input is much like the next, so the drawn ones have most of the places.
        let drawn = self.seeds.iter().filter(|it| it.case.style.is_some()).count();
        let strides = [(self.seeds.len() - drawn, count / 6), (drawn, count / 2)];
        let strides = strides.map(|(cases, places)| (cases / places.max(1)) | 1);
        let (mut index, mut standing) = (0_usize, 0);
        self.seeds.iter().cloned().partition(|seed| {
            (index, standing) = (index + 1, standing + usize::from(seed.stands_out));
            index.is_multiple_of(strides[usize::from(seed.case.style.is_some())])
                || (seed.stands_out && standing <= count)
        })
    }
}
