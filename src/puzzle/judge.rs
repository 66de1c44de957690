//! Where right answers come from, and whether another answer is right too.

use std::path::PathBuf;

use super::compare;
use super::error::{PuzzleError, Result};
use super::program::PuzzleProgram;
use crate::model::{Reply, Value};

#[derive(Default)]
pub struct AnswerJudge {
    pub solver: Option<Solver>,
    /// The absolute or relative error allowed in each number.
    pub tolerance: Option<f64>,
    pub checker: Option<PuzzleProgram>,
}

/// What gives the right answer to each part.
pub enum Solver {
    BuiltIn(fn(&[Value]) -> Option<Vec<Reply>>),
    /// A program. That its file is missing matters only to a command that needs it.
    Reference(Result<PathBuf>),
}

impl AnswerJudge {
    pub fn reference(&self) -> Result<Option<PathBuf>> {
        match &self.solver {
            Some(Solver::Reference(path)) => path.clone().map(Some),
            _ => Ok(None),
        }
    }

    /// Whether `actual` is right, given one right answer to the input whose text is `input`.
    pub fn accepts(&self, input: &str, expected: &Reply, actual: &Reply) -> Result<bool> {
        if compare::agree(expected, actual, self.tolerance) {
            return Ok(true);
        }
        if let Some(checker) = &self.checker {
            let [expected, actual] = [expected, actual].map(|it| compare::text(it) + "\n");
            return checker.accepts(input, &expected, &actual);
        }
        match self.tolerance.is_none().then(|| compare::rounding_gap(expected, actual)).flatten() {
            Some((expected, actual)) => Err(PuzzleError::NeedsTolerance { expected, actual }),
            None => Ok(false),
        }
    }
}
