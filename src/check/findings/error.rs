//! Why a check reached no verdict.

use dashu_int::IBig;

use super::cause::Cause;
use super::dispute::Disputes;
use super::unfinished::Unfinished;
use crate::puzzle::compare::Leeway;
use crate::puzzle::{CaseName, PuzzleError, Violation};
use crate::run::{End, PrepareError, SetupError};

pub type Result<T, E = CheckError> = std::result::Result<T, E>;

/// The cause of a failure, if runs show one.
pub type Diagnosis = Result<Option<Cause>>;

#[derive(Clone, Debug)]
pub enum CheckError {
    /// The puzzle's files or programs are at fault.
    Puzzle(PuzzleError),
    /// The time ended before any case had passed, or with a suspect that rules out a pass.
    Unfinished(Unfinished),
    /// The solution cannot be run here.
    Setup(Box<SetupError>),
    /// The user's input, called `name`, breaks a constraint.
    InvalidOwnInput { name: String, violation: Box<Violation> },
    /// The reference program at the path `name` is at fault.
    Reference { name: String, fault: Box<ReferenceFault> },
    /// The references differ on the input that is to be shrunk.
    Disputed(Disputes),
    /// The solution agrees with `reference` on no input, so the two may answer different questions.
    /// These are their answers to the user's input.
    NeverAgree { reference: String, expected: String, actual: String },
    /// One program gives this `answer` first and the other second, and no label says which part it is.
    CrossedAnswers { reference: String, answer: String },
    /// Of these answers to the user's input, one is a number and the other a list or a stray word.
    UnlikeAnswers { reference: String, expected: String, actual: String },
    /// The user's pattern finds an answer in no program's output.
    UnusedPattern,
}

#[derive(Clone, Debug)]
pub enum ReferenceFault {
    /// It does not compile, or cannot be run here.
    Unbuilt(PrepareError),
    /// It does not answer this part, which cannot be left out.
    MissesPart(usize),
    /// The puzzle has one answer, and this line of its output holds another.
    HasSecondAnswer(String),
    /// It ended so on the input that is to be shrunk.
    RefusesInput(End),
    /// Its answer to an example is not the example's, though it would be with `leeway`.
    Contradicts { example: CaseName, expected: String, actual: String, leeway: Option<Leeway> },
    /// It ended so, with no answer that can be used, on a case of this text and size. An `end` that
    /// is answered has an array of unknown length, or nothing.
    Fails { end: End, input: String, size: usize },
    /// As [`Self::Fails`], on the input that `solve` was given.
    FailsToSolve(End),
    /// Its answer is what a narrower type makes of the solution's.
    Overflows { input: String, expected: IBig, actual: IBig },
}

impl CheckError {
    pub fn reference(name: &str, fault: ReferenceFault) -> Self {
        Self::Reference { name: name.to_owned(), fault: Box::new(fault) }
    }
}

impl From<PuzzleError> for CheckError {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

impl From<SetupError> for CheckError {
    fn from(error: SetupError) -> Self {
        Self::Setup(Box::new(error))
    }
}
