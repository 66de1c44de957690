//! What a puzzle knows that helps to find a wrong answer, or to name its cause.

use dashu_int::IBig;

use crate::model::{Constants, Reply, Value};

#[derive(Default)]
pub struct Hints {
    /// What its statement, or else its description, names.
    pub constants: Constants,
    /// What the statement reduces its answer by.
    pub modulus: Option<u64>,
    /// Gives the answer before the modulus is taken.
    pub unreduced: Option<ExactSolver>,
    /// Each known mistake, with a solver for each way in which people make it.
    pub mistakes: Vec<(Mistake, Vec<WrongSolver>)>,
}

impl Hints {
    pub fn unreduced_answer(&self, input: &[Value]) -> Option<IBig> {
        self.unreduced?(input)
    }
}

type ExactSolver = fn(&[Value]) -> Option<IBig>;

pub type WrongSolver = Box<dyn Fn(&[Value]) -> WrongAnswers + Send + Sync>;

pub struct WrongAnswers {
    /// One for each part.
    pub replies: Vec<Reply>,
    /// Whether a program that trusts the input would use an index out of bounds on the way.
    pub overruns: bool,
}

/// A known wrong way to solve a built-in puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    HalfPoint,
    IdAsNumber,
    EmptyToken,
    CopiesIgnored,
    OriginalsOmitted,
}
