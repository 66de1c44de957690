//! The result of a check.

use std::time::Duration;

use serde::Serialize;

use super::branch::Unreached;
use super::cause::Cause;
use super::note::Note;
use super::suggestion::Suggested;
use super::weakness::Weakness;
use super::why::Why;
use crate::check::growth::Growth;
use crate::model::Limits;
use crate::puzzle::{CaseName, Doubt};
use crate::run::{Crash, InputMethod, ToolFailure};

#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    pub counterexample: Option<Counterexample>,
    /// The compiler's messages, for [`Verdict::CompileError`].
    pub compiler_log: Option<String>,
    /// None if the solution did not build.
    pub solution: Option<Solution>,
    pub limits: Limits,
    pub tally: Tally,
    /// How many inputs were [dropped](super::Dropped), in the search and after it.
    pub dropped: usize,
    /// The costliest run at the maximum size.
    pub at_maximum: Option<Usage>,
    pub growth: Option<Growth>,
    /// For a limit, how the time follows each field. For a pass, how the counted work does.
    pub by_field: Vec<FieldGrowth>,
    /// For a pass of a solution that could be traced.
    pub unreached: Option<Unreached>,
    /// What was found or decided on the way.
    pub notes: Vec<Note>,
    /// What a pass does not show. A thorough one has none.
    pub weaknesses: Vec<Weakness>,
    /// None for a pass, and where edits are neither asked for nor possible.
    pub suggested: Option<Suggested>,
    /// Runs that kept the limits, in order of size. For a pass, a typical one of each size.
    pub timings: Vec<Usage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Whether a file with this stem is a counterexample that was saved, as `wrong-answer-1` is.
    pub fn names_saved_case(stem: &str) -> bool {
        let name = stem.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('-');
        name.and_then(Self::of_failure).is_some()
    }

    /// The verdict of this name, if it is one that has a counterexample.
    pub fn of_failure(name: &str) -> Option<Self> {
        use Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
        let failures = [WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit];
        failures.into_iter().find(|verdict| verdict.name() == name)
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Solution {
    pub language: Option<&'static str>,
    pub method: InputMethod,
    /// The function or the class that was called.
    pub entry: Option<String>,
    /// The parts that were checked, counted from 1.
    pub parts: Vec<usize>,
    /// The text of its main source. A command has none.
    pub source: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The text that the solution was given.
    pub input: String,
    pub size: usize,
    /// Every input of a smaller size was tried, and passed.
    pub is_minimal: bool,
    /// It is one of the statement's examples, unchanged.
    pub is_published: bool,
    /// It is the user's own input, unchanged.
    pub is_own: bool,
    /// The user's own input or the example that it came from.
    pub origin: Option<CaseName>,
    /// The programs that gave the expected answer.
    pub references: Vec<String>,
    /// The part at fault, in a puzzle that has several.
    pub part: Option<usize>,
    /// None where no answer is known.
    pub expected: Option<String>,
    /// None where the solution gave no answer.
    pub actual: Option<String>,
    /// What a right program prints for the input: every part checked, a line each.
    pub expected_output: Option<String>,
    /// Why the checker refuses the answer, if it says.
    pub checker_message: Option<ToolFailure>,
    pub crash: Option<Crash>,
    /// The tail of the solution's prints and standard error.
    pub prints: String,
    /// For a limit: the largest like input that was within it.
    pub last_within: Option<Usage>,
    /// A second input on which it differs from its one reference. One of the two is degenerate.
    pub second: Option<Difference>,
    pub wrong_call: Option<WrongCall>,
    /// The inputs that have to run first in the same process, where only that makes it fail.
    pub earlier: Vec<String>,
    /// Why the input may be invalid, the likeliest reason first.
    pub warnings: Vec<Warning>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Doubt(Doubt),
    /// A draft has no mark, and yet its reference failed on so many of its inputs.
    ReferenceFailed(usize),
}

/// In a design problem, the first call whose result differs.
#[derive(Clone, Debug, Serialize)]
pub struct WrongCall {
    /// Counted from 1, after the constructor.
    pub number: usize,
    /// Such as `get(1)`.
    pub call: String,
    pub expected: String,
    pub actual: String,
}

#[derive(Clone, Debug)]
pub struct Difference {
    pub input: String,
    pub size: usize,
    pub expected: String,
    pub actual: String,
}

/// How many cases of each kind the search ran. Runs that shrink or explain a failure are not cases.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub own: usize,
    pub examples: usize,
    pub exhaustive: usize,
    pub random: usize,
    pub extreme: usize,
    pub maximum: usize,
    /// How many of the random ones were made from other cases.
    pub mutated: usize,
    /// How many of the random ones had failed in an earlier check.
    pub remembered: usize,
    /// How many of all those had no known answer.
    pub unverified: usize,
    /// How many of the unverified had none because references disagreed.
    #[serde(skip)]
    pub disputed: usize,
    /// How many of the unverified had an answer that differs, where several are right.
    #[serde(skip)]
    pub unjudged: usize,
    /// How many inputs were drawn and dropped. They are no cases.
    #[serde(skip)]
    pub dropped: usize,
    /// Every input up to this size passed, or was dropped.
    pub exhaustive_through: Option<usize>,
}

impl Tally {
    pub fn cases(&self) -> usize {
        self.own + self.examples + self.generated()
    }

    pub fn generated(&self) -> usize {
        self.exhaustive + self.random + self.extreme + self.maximum
    }
}

/// A cost grows as this field to this power, while the others stay as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldGrowth {
    /// Such as `n`, `len(words)` or `a[i]`.
    pub field: String,
    pub exponent: f64,
}

/// What one run cost.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub size: usize,
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
}

impl Report {
    pub fn new(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            cause: None,
            counterexample: None,
            compiler_log: None,
            solution: None,
            limits,
            tally: Tally::default(),
            dropped: 0,
            at_maximum: None,
            growth: None,
            by_field: Vec::new(),
            unreached: None,
            notes: Vec::new(),
            weaknesses: Vec::new(),
            suggested: None,
            timings: Vec::new(),
        }
    }
}
