//! Makes a failing input smaller while it goes on failing.
//!
//! Passes propose edits, `rework` mends each result, and one gate serves them all: a candidate
//! reaches the caller only if it is valid, simpler than the best so far, and new. Simpler means a
//! smaller size, then fewer values, then values closer to zero from the first on.

mod binary_trees;
mod calls;
mod dials;
mod passes;
mod restore;
mod rework;
mod sequences;
mod strings;
mod vertices;

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::Spec;
use super::scope::Scope;
use crate::model::Value;
pub use dials::Dial;
pub use rework::{Cut, Edit, Outline, Rework};

/// How many values all candidates together may hold, so that a huge input that will not shrink
/// does not keep the passes busy.
const MAX_WORK: usize = 100_000_000;

/// What the caller makes of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Go on from this one.
    Keep,
    /// Go on from the last one that was kept.
    Skip,
    /// End at once, with the last one that was kept.
    Stop,
}

impl Decision {
    /// For a caller that never stops early.
    pub fn keep_if(fails: bool) -> Self {
        if fails { Self::Keep } else { Self::Skip }
    }
}

pub fn input(
    spec: &Spec,
    input: Vec<Value>,
    is_late: &dyn Fn() -> bool,
    decide: &mut dyn FnMut(&[Value]) -> Decision,
) -> Vec<Value> {
    let Some(outline) = outline(spec, &mut input.clone()) else { return input };
    let mut shrinker = Shrinker {
        spec,
        is_late,
        decide,
        size: spec.size(&input),
        best: input,
        outline,
        tried: HashSet::new(),
        work: 0,
        has_renumbered: false,
        is_over: false,
    };
    shrinker.run_passes();
    shrinker.best
}

/// Takes the outline of `input`, and mends what an edit has left unmended.
pub fn outline(spec: &Spec, input: &mut [Value]) -> Option<Outline> {
    let mut rework = Rework::outlining();
    rework.record(&spec.record, input, &Scope::empty())?;
    Some(rework.outline)
}

struct Shrinker<'a> {
    spec: &'a Spec,
    is_late: &'a dyn Fn() -> bool,
    decide: &'a mut dyn FnMut(&[Value]) -> Decision,
    best: Vec<Value>,
    size: usize,
    outline: Outline,
    tried: HashSet<u64>,
    work: usize,
    /// Whether the last attempt moved an integer that is a position.
    has_renumbered: bool,
    /// The caller has said stop, or the time or the work is spent.
    is_over: bool,
}

impl Shrinker<'_> {
    /// Applies `edit` to the best input, and keeps the result if it passes the gate.
    fn attempt(&mut self, edit: Edit) -> bool {
        self.is_over |= self.work > MAX_WORK || (self.is_late)();
        if self.is_over {
            return false;
        }
        let mut input = self.best.clone();
        let mut rework = Rework::editing(edit, self.spec.has_picks);
        rework.record(&self.spec.record, &mut input, &Scope::empty());
        // Even a short candidate costs something for the length that it was cut from.
        self.work += rework.outline.cells.max(self.outline.cells / 8 + 1);
        self.has_renumbered = rework.has_renumbered;
        let Some(outline) = outline(self.spec, &mut input) else { return false };
        let size = self.spec.size(&input);
        let simpler = (size, outline.cells)
            .cmp(&(self.size, self.outline.cells))
            .then_with(|| outline.dials.ranks().cmp(self.outline.dials.ranks()))
            .is_lt();
        if !(simpler
            && self.tried.insert(FixedState::default().hash_one(&input))
            && self.spec.is_valid(&input))
        {
            return false;
        }
        let decision = (self.decide)(&input);
        match decision {
            Decision::Keep => (self.best, self.size, self.outline) = (input, size, outline),
            Decision::Skip => {}
            Decision::Stop => self.is_over = true,
        }
        decision == Decision::Keep
    }
}
