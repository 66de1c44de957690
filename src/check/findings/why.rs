//! What runs around a counterexample show about it.

use std::collections::BTreeMap;
use std::ops::Range;

/// The bytes that differ in one text, and in the text that it is compared with.
pub type Changes = [Vec<Range<usize>>; 2];

#[derive(Clone, Debug, Default)]
pub struct Why {
    /// The description's names for what is on each line of the input. Empty if it has none.
    pub line_names: Vec<String>,
    pub difference: Option<FirstDifference>,
    pub nearby: Option<Nearby>,
    /// At most three.
    pub patterns: Vec<Pattern>,
    /// None for a solution that could not be followed line by line.
    pub lines: Option<Lines>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstDifference {
    pub place: Place,
    /// Within a long token, the letter, counted from 1.
    pub letter: Option<usize>,
    /// The token's bytes in the expected answer and in the actual one. They are none at its end,
    /// or at the end of a line that goes on in the other.
    pub spans: [Range<usize>; 2],
    pub item: Option<Item>,
}

impl FirstDifference {
    /// The bytes to mark in the expected answer's `text`, on side 0, or in the actual one's.
    pub fn marked(&self, side: usize, text: &str) -> Range<usize> {
        let span = self.spans[side].clone();
        let Some(letter) = self.letter else { return span };
        let found = text[span.clone()].char_indices().nth(letter - 1);
        found
            .map_or(span.end..span.end, |(at, it)| span.start + at..span.start + at + it.len_utf8())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The answer is one token.
    Whole,
    /// Both are counted from 1, the token within its line.
    Token { line: usize, token: usize },
    /// The indexes that lead to it in a function's result.
    Index(Vec<usize>),
}

/// The query or the test case whose answer it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub field: String,
    /// Counted from 0.
    pub index: usize,
    pub is_test_case: bool,
}

/// The closest input found that passes.
#[derive(Clone, Debug)]
pub struct Nearby {
    pub input: String,
    pub answer: String,
}

/// A sentence about the failing inputs, with the counts of the fresh runs that tested it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// So many `failing` of those `with` the condition failed, and none of those `without`.
    OnlyWhen {
        condition: Condition,
        failing: usize,
        with: usize,
        without: usize,
    },
    /// With another value in this field, so many inputs still failed, and so many still passed.
    Irrelevant {
        field: String,
        failing: usize,
        passing: usize,
    },
    Always {
        effect: Effect,
        failing: usize,
    },
    NonePass {
        failing: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Code such as `a == b`. It holds for some `item` of a list, if it is about one.
    Holds { code: String, item: Option<String> },
    /// This list or string has the same item twice.
    Repeats(String),
    /// The right answer is this.
    Answer(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The actual answer less the expected one.
    OffBy(i128),
    TooSmall,
    TooLarge,
    /// It gives this, whatever is right.
    Gives(String),
}

#[derive(Clone, Debug, Default)]
pub struct Lines {
    /// Whether the counterexample runs it, by the number of each line that does something.
    pub run: BTreeMap<usize, bool>,
    /// What every one of the `failing` cases runs, and none of the `passing` ones: a line's number,
    /// and the code on it that is meant.
    pub suspects: Vec<(usize, String)>,
    pub failing: usize,
    pub passing: usize,
}
