//! What the user asks of a check.

use std::path::PathBuf;
use std::time::Duration;

use super::budget;
use super::findings::Verdict;
use crate::model::Limits;
use crate::puzzle::{Input, Puzzle};
use crate::run::{self, OwnInput};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// How many cases to run in all. The default follows from what a case costs.
    pub cases: Option<usize>,
    /// For the whole check after the build.
    pub budget: Option<Duration>,
    /// How many cases may run at once.
    pub jobs: usize,
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub part: Option<usize>,
    /// The user's own input, to start from.
    pub case: Option<OwnInput>,
    /// The counterexamples of earlier checks, which are tried first.
    pub remembered: Vec<Remembered>,
    /// They take the place of the puzzle's own reference or solver.
    pub references: Vec<PathBuf>,
    /// Whether to look for an edit that passes.
    pub suggest: bool,
    pub root: Option<PathBuf>,
    pub input_path: Option<PathBuf>,
    pub answer_pattern: Option<regex::Regex>,
}

#[derive(Clone, Debug)]
pub struct Remembered {
    /// It is valid.
    pub input: Input,
    pub part: Option<usize>,
    /// What a right program was taken to print.
    pub expected: Option<String>,
    /// This solution's verdict on it, unless a report has since said that it passes.
    pub open: Option<Verdict>,
}

impl Options {
    /// A number of cases runs to its end, and a long time limit has room to be broken.
    pub(super) fn budget(&self, puzzle: &Puzzle) -> Option<Duration> {
        let default = budget::DEFAULT.max(self.limits(puzzle).time * 4);
        self.budget.or(self.cases.is_none().then_some(default))
    }

    /// What a reference may take for one case, and a solution for one trial of how it reads.
    pub(super) fn helper_time(&self) -> Duration {
        let (least, most) = (Duration::from_millis(500), Duration::from_secs(2));
        self.budget.map_or(most, |budget| (budget / 6).clamp(least, most))
    }

    pub(super) fn for_solution(&self, puzzle: &Puzzle) -> run::Options {
        run::Options {
            conditions: puzzle.conditions(),
            trial_time: self.helper_time(),
            part: self.part,
            root: self.root.clone(),
            input_path: self.input_path.clone(),
            answer_pattern: self.answer_pattern.clone(),
            own_input: self.case.clone(),
            ..run::Options::new(puzzle.signature.clone(), self.limits(puzzle))
        }
    }

    pub fn limits(&self, puzzle: &Puzzle) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(puzzle.limits.time),
            memory: self.memory_limit.unwrap_or(puzzle.limits.memory),
            ..puzzle.limits
        }
    }
}
