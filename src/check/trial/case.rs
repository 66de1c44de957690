//! An input to run the solution on.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::check::findings::{CheckError, Result};
use crate::model::{LineEnds, Reply, Value, ValueRef};
use crate::puzzle::{CaseName, Example, Input, Puzzle, PuzzleError};
use crate::run::OwnInput;
use crate::spec::{Enlargement, Shaping, Style};

#[derive(Clone, Debug)]
pub struct TestCase {
    pub input: Arc<Input>,
    /// What it is called, if it is the user's own or an example.
    pub name: Option<CaseName>,
    /// How it was generated, if it was.
    pub style: Option<Style>,
    /// What was done to it then.
    pub recipe: Option<Arc<Recipe>>,
    /// The text to give a program, where it is not the puzzle's print.
    pub text: Option<String>,
    /// Its answers, where the statement gives them.
    pub answers: Option<Vec<Reply>>,
}

/// How to make like inputs of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub style: Style,
    /// A small input whose values it takes.
    pub model: Option<(Arc<Input>, Enlargement)>,
    pub shapings: Vec<Shaping>,
}

impl Recipe {
    pub fn of(style: Style) -> Self {
        Self { style, model: None, shapings: Vec::new() }
    }

    pub fn with(&self, shaping: Shaping) -> Self {
        let kept = self.shapings.iter().copied().filter(|it| !it.rivals(shaping));
        Self { shapings: kept.chain([shaping]).collect(), ..self.clone() }
    }
}

impl TestCase {
    pub fn new(input: Input) -> Self {
        Self {
            input: Arc::new(input),
            name: None,
            style: None,
            recipe: None,
            text: None,
            answers: None,
        }
    }

    pub fn example(example: &Example, line_ends: LineEnds) -> Self {
        let text = example.text.as_ref().map(|text| text.replace("\r\n", "\n"));
        Self {
            text: text.map(|text| line_ends.apply(text)),
            name: Some(example.name.clone()),
            answers: Some(example.answers.clone()).filter(|answers| !answers.is_empty()),
            ..Self::new(example.input.clone())
        }
    }

    /// Whether a reference that fails on it shows it to be invalid. A given input is taken as valid.
    pub fn may_be_dropped(&self, puzzle: &Puzzle) -> bool {
        self.name.is_none() && puzzle.may_admit_invalid()
    }

    /// Whether its input is that of one of the statement's examples, and so certainly valid. Only a
    /// draft can tell: a folder's examples may be the user's own, or saved counterexamples.
    pub fn is_published(&self, puzzle: &Puzzle) -> bool {
        puzzle.draft.is_some() && puzzle.cases.examples.iter().any(|it| it.input == *self.input)
    }

    /// Whether a failure on it is shown as it is, since any smaller input might be invalid.
    pub fn is_kept_whole(&self, puzzle: &Puzzle) -> bool {
        puzzle.has_marks() && self.is_published(puzzle)
    }

    /// The user's text goes to a program as it is, unless it was pasted in some other form.
    pub fn own(puzzle: &Puzzle, own: &OwnInput) -> Result<Self> {
        let input =
            puzzle.format.read(&own.text).map_err(|it| PuzzleError::in_file(&own.path, it))?;
        if let Some(violation) = puzzle.format.sure_violation(&input)?.map(Box::new) {
            let name = own.path.display().to_string();
            return Err(CheckError::InvalidOwnInput { name, violation });
        }
        let is_plain =
            own.text.split_whitespace().eq(puzzle.format.print(&input).split_whitespace());
        let text = is_plain.then(|| own.text.clone());
        Ok(Self { name: Some(CaseName::Own), text, ..Self::new(input) })
    }
}

/// Stands for an input in a set of those tried.
pub fn fingerprint(input: &[Value]) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}

/// How many numbers and letters an input holds.
pub fn bulk(input: &[Value]) -> usize {
    fn of(value: ValueRef) -> usize {
        match value {
            ValueRef::List(items) => items.iter().map(of).sum(),
            other => other.length().unwrap_or(1),
        }
    }
    of(ValueRef::List(input.into()))
}

/// How many bits its widest integer has.
pub fn widest(input: &[Value]) -> u32 {
    fn of(value: ValueRef) -> u32 {
        match value {
            ValueRef::List(items) => items.iter().map(of).max().unwrap_or(0),
            ValueRef::Int(number) => u64::BITS - number.unsigned_abs().leading_zeros(),
            _ => 0,
        }
    }
    of(ValueRef::List(input.into()))
}
