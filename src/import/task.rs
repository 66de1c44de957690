//! The parts of a statement whose solution reads standard input, whichever judge it comes from.

use super::examples::Sample;
use crate::model::Judge;

/// Each line has its formulas between `$` signs, and its code between backticks.
#[derive(Default)]
pub struct Task {
    pub judge: Option<Judge>,
    /// What is above the story: the title and the limits.
    pub header: Vec<String>,
    pub story: Vec<String>,
    pub constraints: Vec<String>,
    /// The prose on the input, and the blocks that picture its format.
    pub input: Vec<String>,
    pub formats: Vec<String>,
    pub output: Vec<String>,
    /// The notes, and the explanations of the samples.
    pub notes: String,
    pub samples: Vec<Sample>,
    pub has_interaction: bool,
    /// The text was copied, and `105` may be a power.
    pub is_flat: bool,
}
