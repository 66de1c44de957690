//! What solving gives.

use crate::{Answer, Diagnostic};

/// The answers for a text, and what looked odd in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// One count for each shape, in order. A pasted table has a shape in each row.
    pub answers: Vec<Answer>,
    /// Places that were read in one way, where the writer may have meant another.
    pub warnings: Vec<Diagnostic>,
}
