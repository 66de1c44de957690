//! Makes a valid input out of another.
//!
//! An edit is free to break the description. `mend` then fills what is too short, and has the
//! shrinker's walk cut what is too long and bring each value within its bounds. What is still
//! invalid is thrown away.

mod columns;
mod enlarge;
mod extents;
mod lengths;
mod mazes;
mod neighbours;
mod numbers;
mod pieces;
mod roads;
mod scalars;
mod shapes;
mod splices;
mod walk;

use super::description::Spec;
use super::generate::{Dice, Rng};
use crate::model::Value;
use columns::{Column, Holds};
pub use enlarge::Enlargement;
pub use extents::Extent;
pub use shapes::Shaping;

/// What runs and sources suggest about the inputs that are worth trying.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    /// The constants of the sources and the statement.
    pub numbers: &'a [i64],
    pub words: &'a [String],
    /// The operands of comparisons that came out unequal on the input being changed.
    pub unequal: &'a [(i64, i64)],
    /// Whether the one edit is to make a pair of those equal.
    pub aims: bool,
    /// Which of the [`PEAKS`] the one edit is to give a number, if the input has a wide one.
    pub peak: Option<usize>,
    /// Numbers in its answer.
    pub answers: &'a [i64],
    /// Another input, to take pieces from.
    pub other: &'a [Value],
    /// No edit aims at a length above this.
    pub reach: usize,
}

/// How many kinds of special number have a greatest one that is worth trying first.
pub const PEAKS: usize = 12;

/// How often an edit that changes nothing, or leaves no valid input, is replaced by another.
const MOST_TRIES: usize = 12;

impl Spec {
    /// A valid input that is a few edits away from `input`, unless none is found.
    pub fn mutate(&self, input: &[Value], clues: &Clues, rng: &mut Rng) -> Option<Vec<Value>> {
        let columns = &columns::of(self);
        let mut mutator = Mutator { spec: self, columns, clues, dice: Dice::new(rng) };
        if let Some(edited) = clues.peak.and_then(|peak| mutator.make_peak(input, peak)) {
            return Some(edited);
        }
        let edits =
            if clues.aims { 1 } else { [1, 1, 1, 1, 2, 2, 2, 3, 4, 6][mutator.dice.below(10)] };
        let mut current = input.to_vec();
        for _ in 0..edits {
            let mut tries = (0..MOST_TRIES).filter_map(|_| mutator.edit(&current));
            current = tries.find(|edited| *edited != current).unwrap_or(current);
        }
        (current != input).then_some(current)
    }
}

struct Mutator<'a> {
    spec: &'a Spec,
    columns: &'a [Column],
    clues: &'a Clues<'a>,
    dice: Dice<'a>,
}

impl Mutator<'_> {
    fn edit(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        // A string is more in the order of its letters than in any one of them.
        let is_text = self.columns.iter().any(|it| matches!(it.holds, Holds::Letters(_)));
        match self.dice.below(if is_text { 26 } else { 20 }) {
            _ if self.clues.aims => self.make_equal(input),
            0..6 => self.change_one(input),
            6..9 => self.change_stretch(input),
            9..12 => self.make_equal(input),
            17..20 => self.resize(input),
            20..23 => self.match_up(input).or_else(|| self.rearrange(input)),
            _ => self.rearrange(input),
        }
    }
}

impl Dice<'_> {
    fn pick<'t, T>(&mut self, items: &'t [T]) -> Option<&'t T> {
        items.get(self.below(items.len().max(1)))
    }

    /// A piece of so many items that is not empty if they are not. Short ones are likelier.
    fn piece(&mut self, len: usize) -> std::ops::Range<usize> {
        let longest = 1 + self.below(len.max(1));
        let width = (1 + self.below(longest)).min(len);
        let from = match self.below(4) {
            0 => 0,
            1 => len - width,
            _ => self.below(len - width + 1),
        };
        from..from + width
    }

    /// 0 half of the time, and else 1 or -1.
    fn nudge(&mut self) -> i128 {
        [0, 0, 1, -1][self.below(4)]
    }
}
