//! What a report says about a puzzle's inputs: their names, their unit, and doubts about them.

use crate::text::Words;

/// How the mark starts for a task that may have many right answers.
pub const ONE_ANSWER: &str = "only one answer is right, although the statement says:";

/// Stands in an example's output for the answer to a part that is not known.
pub const UNKNOWN: &str = "?";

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

/// What a size counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountUnit {
    Top,
    Card,
    Copy,
    Line,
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
    /// There is no description. Every input is cut from the user's, and keeps these traits of it.
    Inferred(Vec<Kept>),
}

/// A trait of the user's input.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    Sections,
    Templates,
    Width,
    Grid {
        is_square: bool,
    },
    Border,
    /// Those that a grid has once.
    Letters(Vec<String>),
    Maze {
        is_track: bool,
    },
    Counts,
    Positions,
    Tree,
    Connected,
    Lists,
    Brackets,
    Ids,
    Names,
    Ranges,
    Relations,
    Table,
}

impl Doubt {
    pub fn is_mark(&self) -> bool {
        matches!(self, Self::Unread { .. } | Self::Guessed { .. })
    }

    /// If it is about the answer and not the input, the sentence that may allow several.
    pub fn on_answers(&self) -> Option<&str> {
        let Self::Guessed { comment, .. } = self else { return None };
        comment.english().strip_prefix(ONE_ANSWER).map(str::trim)
    }
}
