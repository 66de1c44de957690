//! What a report says about a puzzle's inputs: their names, their unit, and doubts about them.

use crate::text::Words;

/// How the mark starts for a task that may have many right answers.
pub const ONE_ANSWER: &str = "only one answer is right, although the statement says:";

/// What an input that was not generated is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseName {
    /// The user's own input.
    Own,
    /// The statement's only example.
    TheExample,
    /// A row of the table of examples, counted from 1.
    Example(usize),
    /// A path from the puzzle's folder, such as `test/sample-1.in`.
    File(String),
}

/// What a built-in puzzle counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountUnit {
    Top,
    Card,
    Copy,
}

/// Why an input may be invalid although the puzzle accepts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A comment marks a constraint that the description leaves out. It is at this `line` of
    /// `puzzle.toml`, unless the puzzle is a draft and has no such file.
    Unread { line: Option<usize>, comment: Words },
    /// A comment marks a bound as a guess.
    Guessed { line: Option<usize>, comment: Words },
    /// There is a generator, and no validator to hold a shrunk input to its rules.
    NoValidator,
}

impl Doubt {
    pub fn is_mark(&self) -> bool {
        *self != Self::NoValidator
    }

    /// If it is about the answer and not the input, the sentence that may allow several.
    pub fn on_answers(&self) -> Option<&str> {
        let Self::Guessed { comment, .. } = self else { return None };
        comment.english().strip_prefix(ONE_ANSWER).map(str::trim)
    }
}
