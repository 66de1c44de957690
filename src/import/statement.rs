//! The parts of a statement, whichever judge it comes from.

use super::examples::Examples;
use super::markup::Line;
use super::settings::Settings;

pub struct Statement {
    pub settings: Settings,
    /// What comes before the constraints.
    pub story: Vec<Line>,
    pub constraints: Vec<Line>,
    /// The tighter constraints that only some of the judge's tests keep.
    pub subtask: Vec<Line>,
    pub examples: Examples,
}
