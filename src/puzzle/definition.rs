//! A puzzle, as the sum of its parts.

use std::sync::Arc;

use super::cases::Cases;
use super::compare::Leeway;
use super::format::InputFormat;
use super::hints::Hints;
use super::judge::AnswerJudge;
use super::names::{CountUnit, Doubt};
use super::program::PuzzleProgram;
use crate::model::{Conditions, Cost, Judge, Limits, Signature, Stack, Value};
use crate::text::Words;

pub struct Puzzle {
    /// The built-in name or the folder's path, as a command would spell it.
    pub name: String,
    /// It has one function for each part.
    pub signature: Signature,
    pub limits: Limits,
    /// The judge whose conditions solutions are built and run under. See [`Self::run_as`].
    pub site: Option<Judge>,
    pub format: Arc<dyn InputFormat>,
    pub cases: Cases,
    pub judge: AnswerJudge,
    pub hints: Hints,
    /// Its validator, generator and checker.
    pub programs: Vec<Arc<PuzzleProgram>>,
    /// What a size counts.
    pub unit: Option<CountUnit>,
    pub doubts: Vec<Doubt>,
    pub draft: Option<Drafted>,
    /// For a puzzle that `explain` draws: an input as the shortest text for its `--input`.
    pub explain_input: Option<fn(&[Value]) -> String>,
}

/// What stands for the folder of a puzzle that was drafted in memory.
pub struct Drafted {
    /// The value of `input`.
    pub description: String,
    /// The comments that it marks, whose English is in the text of its `puzzle.toml`.
    pub marks: Vec<Words>,
    /// How many examples, the last ones, are only in the folder beside the statement.
    pub added_examples: usize,
    /// The command that writes the folder.
    pub keep_command: String,
}

impl Puzzle {
    /// Whether a comment marks its description as incomplete or as a guess.
    pub fn has_marks(&self) -> bool {
        self.doubts.iter().any(Doubt::is_mark)
    }

    /// Whether its description may allow inputs that the task does not. A draft may have missed a
    /// constraint without marking it.
    pub fn may_admit_invalid(&self) -> bool {
        self.draft.is_some() || self.has_marks() || self.is_inferred()
    }

    /// Whether all that is known of it is the user's input.
    pub fn is_inferred(&self) -> bool {
        matches!(self.doubts[..], [Doubt::Inferred(_)])
    }

    /// Takes on this judge's conditions, but for those that the puzzle sets itself.
    pub fn run_as(&mut self, judge: Judge) {
        self.site = Some(judge);
        self.judge.usual = Leeway::of(judge);
        if self.judge.has_real_numbers {
            self.judge.tolerance = self.judge.tolerance.or(judge.tolerance());
        }
        if !matches!(self.limits.stack, Stack::Bytes(_)) {
            self.limits.stack = Stack::Of(judge);
        }
    }

    /// What its own programs add to the cost of each case.
    pub fn overhead(&self) -> Cost {
        self.programs.iter().map(|program| program.cost()).max().unwrap_or_default()
    }

    pub fn conditions(&self) -> Conditions {
        let has_nodes = self.signature.fields().iter().any(|field| field.ty.has_nodes());
        Conditions { judge: self.site, has_nodes, ..Conditions::default() }
    }
}
