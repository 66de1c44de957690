//! Inputs on which a reference cannot be taken at its word.

use crate::run::Crash;

/// The inputs on which references disagreed. They blame nobody.
#[derive(Clone, Debug, PartialEq)]
pub struct Disputes {
    pub count: usize,
    /// The text of the shortest.
    pub input: String,
    /// The path of each reference that could afford it, and what that one did.
    pub responses: Vec<(String, Response)>,
}

/// The generated inputs on which the reference failed, in a puzzle that may admit invalid ones.
/// They are taken to be invalid.
#[derive(Clone, Debug, PartialEq)]
pub struct Dropped {
    /// How many a reference crashed, hung or overflowed on.
    pub failed: usize,
    /// How many more it was not asked about, since it kept hanging on their like.
    pub skipped: usize,
    /// The text of the shortest that it failed on.
    pub input: String,
    /// The path of that reference, and what it did there.
    pub reference: String,
    pub response: Response,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Answer(String),
    Crash(Box<Crash>),
    Hang,
    Overflow,
    Nothing,
}

/// What makes an input an edge case, which a judge's tests may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degeneracy {
    SmallestSize,
    AllEqual,
    AtBounds,
}
