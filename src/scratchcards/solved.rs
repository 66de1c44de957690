//! What solving gives.

use crate::{Answer, Diagnostic};

/// The answers, and what looked odd in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// The sum of the cards' points, unless only part 2 was asked for.
    pub part1: Option<Answer>,
    /// The number of cards in the end, unless only part 1 was asked for.
    pub part2: Option<Answer>,
    /// Signs that a line was lost or cut short. Empty when solving from values.
    pub warnings: Vec<Diagnostic>,
}
