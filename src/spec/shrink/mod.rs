//! Makes a failing input smaller while it goes on failing.
//!
//! Passes propose edits, `rework` mends each result, and one gate serves them all: a candidate
//! reaches the caller only if it is valid, simpler than the best so far, and new. Simpler means a
//! smaller size, then fewer values, then values closer to zero from the first on.

mod passes;
mod rework;
mod sequences;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Spec;
use super::scope::Scope;
use crate::model::Value;
use rework::{Edit, Outline, Rework};

/// How many values all candidates together may hold, so that a huge input that will not shrink
/// does not keep the passes busy.
const MAX_WORK: usize = 100_000_000;

pub fn input(
    spec: &Spec,
    input: Vec<Value>,
    fails: &mut dyn FnMut(&[Value]) -> bool,
) -> Vec<Value> {
    let Some(outline) = outline(spec, &mut input.clone()) else { return input };
    let size = spec.size(&input);
    let mut shrinker =
        Shrinker { spec, fails, best: input, size, outline, tried: HashSet::new(), work: 0 };
    shrinker.run_passes();
    shrinker.best
}

/// Takes the outline of `input`, and mends what an edit has left unmended.
fn outline(spec: &Spec, input: &mut [Value]) -> Option<Outline> {
    let mut rework = Rework::new(Edit::default(), false);
    rework.record(&spec.record, input, &Scope::empty())?;
    Some(rework.outline)
}

struct Shrinker<'a> {
    spec: &'a Spec,
    fails: &'a mut dyn FnMut(&[Value]) -> bool,
    best: Vec<Value>,
    size: usize,
    outline: Outline,
    tried: HashSet<u64>,
    work: usize,
}

impl Shrinker<'_> {
    /// Applies `edit` to the best input, and keeps the result if it passes the gate.
    fn attempt(&mut self, edit: Edit) -> bool {
        self.work += self.outline.cells;
        if self.work > MAX_WORK {
            return false;
        }
        let mut input = self.best.clone();
        let mut rework = Rework::new(edit, self.spec.has_picks);
        rework.record(&self.spec.record, &mut input, &Scope::empty());
        let Some(outline) = outline(self.spec, &mut input) else { return false };
        let size = self.spec.size(&input);
        let simpler = (size, outline.cells)
            .cmp(&(self.size, self.outline.cells))
            .then_with(|| outline.ranks().cmp(self.outline.ranks()))
            .is_lt();
        let accepted = simpler
            && self.tried.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&input))
            && self.spec.validate(&input).is_ok()
            && (self.fails)(&input);
        if accepted {
            (self.best, self.size, self.outline) = (input, size, outline);
        }
        accepted
    }
}
