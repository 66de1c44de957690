//! A puzzle, as the sum of its parts.

use std::sync::Arc;

use super::cases::Cases;
use super::format::InputFormat;
use super::hints::Hints;
use super::judge::AnswerJudge;
use super::names::{CountUnit, Doubt};
use crate::model::{Cost, Limits, Signature, Value};

pub struct Puzzle {
    /// The built-in name or the folder's path, as a command would spell it.
    pub name: String,
    /// It has one function for each part.
    pub signature: Signature,
    pub limits: Limits,
    pub format: Arc<dyn InputFormat>,
    pub cases: Cases,
    pub judge: AnswerJudge,
    pub hints: Hints,
    /// What the puzzle's own programs add to the cost of each case.
    pub overhead: Cost,
    /// What a size counts.
    pub unit: Option<CountUnit>,
    pub doubts: Vec<Doubt>,
    /// For a puzzle that `explain` draws: an input as the shortest text for its `--input`.
    pub explain_input: Option<fn(&[Value]) -> String>,
}
