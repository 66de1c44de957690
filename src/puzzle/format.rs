//! How a puzzle's inputs are written, and which are valid.

use std::borrow::Cow;
use std::io;

use super::error::{Result, Violation};
use crate::model::Value;
use crate::spec::{Decision, Sequence, Spec};
use crate::text::{Diagnostic, system_reason};

/// One value for each field.
pub type Input = Vec<Value>;

pub trait InputFormat: Send + Sync {
    /// Reads an input's text, whether or not it keeps the constraints.
    fn read(&self, text: &str) -> Result<Input, Diagnostic>;

    /// The text that [`read`](Self::read) reads back. Every line ends with a line feed.
    fn print(&self, input: &[Value]) -> String;

    /// Writes that text. A format with long inputs does so without holding all of it.
    fn write(&self, input: &[Value], out: &mut dyn io::Write) -> io::Result<()> {
        out.write_all(self.print(input).as_bytes())
    }

    /// The constraint that the input breaks, if any.
    fn violation(&self, input: &[Value]) -> Result<Option<Violation>>;

    /// The same, where much rests on it: a validator says so in a fresh process.
    fn sure_violation(&self, input: &[Value]) -> Result<Option<Violation>> {
        self.violation(input)
    }

    fn size(&self, input: &[Value]) -> usize;

    /// What a function that takes fields is given.
    fn arguments<'a>(&self, input: &'a [Value]) -> Cow<'a, [Value]> {
        input.into()
    }

    /// What names its values, and finds inputs like one. The format still has to accept each.
    fn description(&self) -> Option<&Spec> {
        None
    }

    /// The lists and strings whose lengths may vary apart from the size.
    fn sequences(&self) -> Vec<Sequence> {
        Vec::new()
    }

    /// For each of the [`sequences`](Self::sequences), the longest that it is in this input.
    fn lengths(&self, _input: &[Value]) -> Vec<usize> {
        Vec::new()
    }

    /// Offers ever simpler inputs to `decide`, and goes on from each one that it keeps, until it says
    /// stop. They may be invalid, so `decide` asks [`violation`](Self::violation) itself. A
    /// format that may work for long without an offer also stops once it `is_late`.
    fn shrink(
        &self,
        input: Input,
        is_late: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    );

    /// The same for a format that is inferred, whose candidates are all taken to be valid. Any other
    /// offers none.
    fn shrink_at_once(&self, _input: &[Value], _gate: &mut dyn Gate) {}

    /// Inputs a small step from this one that are no smaller, where there is no description to find them.
    fn neighbours(&self, _input: &[Value]) -> Vec<Input> {
        Vec::new()
    }
}

/// Decides which of a shrinker's candidates are kept. It may try several at once.
pub trait Gate {
    /// The index of the first candidate that is kept, if there is one.
    fn first(&mut self, candidates: &mut (dyn Iterator<Item = Input> + Send)) -> Option<usize>;

    fn is_over(&self) -> bool;

    /// Whether so many have been refused in a row that cuts should end, and numbers get their turn.
    fn is_stuck(&self) -> bool {
        false
    }

    /// Whether numbers may change, besides what is cut.
    fn takes_lower_numbers(&self) -> bool {
        true
    }
}

/// A built-in reader's error, for text that is already in memory.
pub fn unreadable(error: crate::Error) -> Diagnostic {
    match error {
        crate::Error::Input(diagnostic) => diagnostic,
        crate::Error::Limit(limit) => Diagnostic::new(limit.words()),
        crate::Error::Io(error) => Diagnostic::new(system_reason(error)),
    }
}
