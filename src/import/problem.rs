//! The parts of a statement whose constraints are written as code, such as `1 <= nums.length`.

use super::examples::Examples;
use super::fact::Fact;
use super::settings::Settings;
use crate::text::Words;

/// Its text has no markup: a power is `10^4`, and a subscript has joined its name, as in `ui`.
pub struct Problem {
    pub settings: Settings,
    /// The sentences before the examples.
    pub story: Vec<String>,
    pub constraints: Vec<String>,
    pub examples: Examples,
    /// Which arguments are linked lists, trees and nodes.
    pub kinds: Vec<Fact>,
    /// About the page and the answer.
    pub guesses: Vec<Words>,
}
