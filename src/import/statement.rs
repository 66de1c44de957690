//! The parts of a statement, whichever judge it comes from.

use super::examples::Examples;
use super::markup::Line;

pub struct Statement {
    pub title: Option<String>,
    /// What comes before the constraints.
    pub story: Vec<Line>,
    pub constraints: Vec<Line>,
    /// The tighter constraints that only some of the judge's tests keep.
    pub subtask: Vec<Line>,
    pub examples: Examples,
    /// In seconds.
    pub time_limit: Option<u32>,
}
