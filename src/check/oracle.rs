//! Lends a puzzle's inputs and answers to `run`, which learns a program's habits from them.

use std::cell::RefCell;

use rand::SeedableRng;

use super::key::Key;
use crate::puzzle::{Fault, Puzzle, compare};
use crate::run::{Probe, ProbeSource, Reply};
use crate::spec::{Rng, Style, Value};

/// The size of a probe where a puzzle has no real size: enough for a distinctive answer, and within
/// a brute force's reach.
const SMALL: usize = 9;

pub struct Lender<'a> {
    puzzle: &'a dyn Puzzle,
    key: RefCell<Key<'a>>,
    /// The first fault met, since [`ProbeSource`] has no way to pass one on.
    fault: RefCell<Option<Fault>>,
}

impl<'a> Lender<'a> {
    pub fn new(puzzle: &'a dyn Puzzle, key: Key<'a>) -> Self {
        Self { puzzle, key: RefCell::new(key), fault: RefCell::new(None) }
    }

    pub fn into_key(self) -> Result<Key<'a>, Fault> {
        self.fault.into_inner().map_or(Ok(self.key.into_inner()), Err)
    }

    fn lend(&self, values: Vec<Value>, text: Option<String>, answers: &[Reply]) -> Probe {
        Probe {
            text: text.unwrap_or_else(|| self.puzzle.print(&values)),
            size: self.puzzle.size(&values),
            answers: answers.iter().map(compare::text).collect(),
            values,
        }
    }

    fn make_probe(&self, seed: u64, size: usize) -> Result<Probe, Fault> {
        let input = self.puzzle.generate(size, Style::Random, &mut Rng::seed_from_u64(seed))?;
        let answers = self.key.borrow_mut().answers(&input, Some(Style::Random))?;
        Ok(self.lend(input, None, &answers.unwrap_or_default()))
    }
}

impl ProbeSource for Lender<'_> {
    fn examples(&self) -> Vec<Probe> {
        let examples = self.puzzle.about().examples.iter();
        examples.map(|it| self.lend(it.input.clone(), it.text.clone(), &it.answers)).collect()
    }

    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe> {
        let about = self.puzzle.about();
        let small = SMALL.clamp(*about.sizes.start(), *about.sizes.end());
        let size = size.or(about.usual_size()).unwrap_or(small);
        let probe = self.make_probe(seed, size);
        probe.map_err(|fault| _ = self.fault.borrow_mut().get_or_insert(fault)).ok()
    }

    fn accepts(&self, text: &str) -> Option<usize> {
        let input = self.puzzle.read(text).ok()?;
        self.puzzle.broken_constraint(&input).ok()?.is_none().then(|| self.puzzle.size(&input))
    }
}
