//! Where right answers come from, and whether another answer is right too.

use std::path::PathBuf;

use super::checker::{Checked, Checker};
use super::compare::{self, Comparison, Leeway, Looseness};
use super::error::{PuzzleError, Result};
use super::protocol::Protocol;
use crate::model::{Reply, Text, Value};
use crate::run::ToolFailure;

#[derive(Default)]
pub struct AnswerJudge {
    pub solver: Option<Solver>,
    /// The absolute or relative error allowed in each number.
    pub tolerance: Option<f64>,
    /// What the key `compare` allows, if it is there.
    pub declared: Option<Leeway>,
    /// What the puzzle's judge allows. `compare` or a checker takes its place.
    pub usual: Leeway,
    /// An example's answer has a real number.
    pub has_real_numbers: bool,
    /// The answer of each example starts with what may be a count of the rest.
    pub has_counts: bool,
    /// Several answers are right, and there is no checker to tell which.
    pub has_many_answers: bool,
    pub checker: Option<Checker>,
}

/// What gives the right answer to each part.
pub enum Solver {
    BuiltIn(fn(&[Value]) -> Option<Vec<Reply>>),
    /// A program. That its file is missing matters only to a command that needs it.
    Reference(Result<PathBuf>),
}

#[derive(Clone, Debug)]
pub enum Ruling {
    /// With the differences that were overlooked.
    Right(Vec<Looseness>),
    /// With the checker's reason, if it gave one.
    Wrong(Option<ToolFailure>),
    /// It is not the expected answer, and may be another right one.
    Unjudged,
}

impl AnswerJudge {
    pub fn reference(&self) -> Result<Option<PathBuf>> {
        match &self.solver {
            Some(Solver::Reference(path)) => path.clone().map(Some),
            _ => Ok(None),
        }
    }

    /// The puzzle's comparison, with `extra` leeway.
    pub fn comparison(&self, extra: Leeway) -> Comparison {
        let usual = if self.checker.is_some() { Leeway::NONE } else { self.usual };
        let shown = Leeway { real_numbers: self.has_real_numbers, ..Leeway::NONE };
        let leeway = self.declared.unwrap_or(usual) | shown | extra;
        Comparison { tolerance: self.tolerance, leeway }
    }

    /// Whether it is for the keys `compare` and `tolerance` to say what is right.
    pub fn follows_keys(&self) -> bool {
        self.checker.is_none() && !matches!(self.solver, Some(Solver::BuiltIn(_)))
    }

    /// The strictest `compare` under which each actual answer would agree with its expected one.
    pub fn leeway_for(&self, extra: Leeway, pairs: &[(Reply, Reply)]) -> Option<Leeway> {
        let kept = Leeway { any_case: self.comparison(extra).leeway.any_case, ..Leeway::NONE };
        let enough = Leeway::choices().filter(|_| self.follows_keys()).find(|&leeway| {
            let comparison = self.comparison(extra | leeway);
            pairs.iter().all(|(expected, actual)| comparison.agrees(expected, actual))
        });
        Some(enough? | kept | self.declared.unwrap_or_default())
    }

    /// Whether `actual` may be right, given one right answer to the input whose text is `input`.
    pub fn accepts(&self, input: &str, expected: &Reply, actual: &Reply) -> Result<bool> {
        Ok(!matches!(self.rule(&input, expected, actual, Leeway::NONE)?, Ruling::Wrong(_)))
    }

    /// As [`Self::accepts`], with `extra` leeway, and with the grounds.
    pub fn rule(
        &self,
        input: &dyn Text,
        expected: &Reply,
        actual: &Reply,
        extra: Leeway,
    ) -> Result<Ruling> {
        let comparison = self.comparison(extra);
        let overlooked = comparison.overlooks(expected, actual);
        let Some(checker) = &self.checker else {
            if let Some(mut overlooked) = overlooked {
                if self.has_counts && comparison.leeway.frees_order() {
                    overlooked.extend(compare::moved_count(expected, actual));
                }
                return Ok(Ruling::Right(overlooked));
            } else if self.has_many_answers {
                return Ok(Ruling::Unjudged);
            }
            return match comparison.rounding_gap(expected, actual) {
                Some((expected, actual)) => Err(PuzzleError::NeedsTolerance { expected, actual }),
                None => Ok(Ruling::Wrong(None)),
            };
        };
        let input = input.as_str();
        let [expected, actual] = [expected, actual].map(|it| compare::text(it) + "\n");
        // The checker has the last word on how a number is written, and but for `oj` on spacing.
        let is_settled = |looseness: &Looseness| {
            checker.protocol == Protocol::Oj
                && matches!(looseness, Looseness::LineBreaks | Looseness::Blanks)
        };
        if let Some(overlooked) = overlooked.filter(|all| all.iter().all(is_settled))
            && checker.answer_file(input, &expected).is_none()
        {
            return Ok(Ruling::Right(overlooked));
        }
        Ok(match checker.check(input, &expected, &actual)? {
            Checked::Accepted => Ruling::Right(Vec::new()),
            Checked::Refused(why) => Ruling::Wrong(why),
        })
    }
}
