//! Remembers the small cases that have passed, and chooses those to start the pool with.

use std::collections::HashSet;

use super::features;
use crate::check::trial::{RunConfig, TestCase, Trial, bulk};

const MOST_VALUES: usize = 3_000;
const MOST_CASES: usize = 5_000;

#[derive(Default)]
pub struct Seeds {
    /// Each with whether it was given, or had a class of answer that none before it had.
    cases: Vec<(TestCase, bool)>,
    classes: HashSet<u64>,
}

impl Seeds {
    pub fn record(&mut self, config: RunConfig, trial: &Trial, is_given: bool) {
        let is_small = config.puzzle.cases.bulk(trial.size) <= MOST_VALUES
            && bulk(&trial.case.input) <= MOST_VALUES;
        if is_small && self.cases.len() < MOST_CASES {
            let classes = features::of_answers(&features::answers(trial), &[]);
            let is_new = classes.iter().filter(|it| self.classes.insert(it.key)).count() > 0;
            self.cases.push((trial.case.clone(), is_new || is_given));
        }
    }

    /// The shortest of the first few.
    pub fn small(&self) -> Option<&TestCase> {
        self.cases.iter().take(8).map(|it| &it.0).min_by_key(|it| bulk(&it.input))
    }

    /// About so many of them, and the rest: those that stand out, and others from all along the search.
    pub fn split(&self, count: usize) -> (Vec<TestCase>, Vec<TestCase>) {
        // Every small input is much like the next, so the drawn ones have most of the places.
        let drawn = self.cases.iter().filter(|it| it.0.style.is_some()).count();
        let strides = [(self.cases.len() - drawn, count / 6), (drawn, count / 2)];
        let strides = strides.map(|(cases, places)| (cases / places.max(1)) | 1);
        let (mut chosen, mut rest, mut standing) = (Vec::new(), Vec::new(), 0);
        for (index, (case, stands_out)) in self.cases.iter().enumerate() {
            standing += usize::from(*stands_out);
            let is_due = index % strides[usize::from(case.style.is_some())] == 0;
            if is_due || (*stands_out && standing <= count.max(8)) {
                &mut chosen
            } else {
                &mut rest
            }
            .push(case.clone());
        }
        (chosen, rest)
    }
}
