//! What a pass does not show.

use super::dispute::Disputes;
use super::note::Note;
use super::unfinished::Unfinished;
use crate::text::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum Weakness {
    /// `count` of the `cases` generated with a known answer had this one, and none had the examples'
    /// answers that are `missing`.
    OneAnswer {
        part: Option<usize>,
        answer: String,
        count: usize,
        cases: usize,
        missing: Vec<String>,
    },
    /// Answers fall into a few classes, and no generated case had these ones of the examples.
    MissingAnswers {
        part: Option<usize>,
        missing: Vec<String>,
    },
    /// The list or string `name` may have the length `most`, and was never longer than `reached`.
    LengthNotReached {
        name: String,
        reached: usize,
        most: usize,
    },
    /// This comment marks the largest size as a guess. A draft has no `line` for it.
    GuessedSize {
        line: Option<usize>,
        comment: Words,
    },
    /// The other comments that mark a guess about the input, which no case went against.
    Guesses(Vec<Words>),
    /// So many draws gave an input that had been tried, and only `cases` ran.
    Repeats {
        repeats: usize,
        cases: usize,
    },
    /// The task has many right answers and no checker. So many of the solution's were `equal` to the
    /// expected ones, and so many were not.
    NeedsChecker {
        equal: usize,
        unjudged: usize,
    },
    /// Only the user's input was run.
    OneInput,
    Unfinished(Unfinished),
    ReferencesDisagree(Disputes),
    /// One of the report's notes, where what it says is most of the story: there is no generator,
    /// the largest size is far off, most answers went unverified, most inputs were dropped, only
    /// part of the output was compared, or only one of the judge's runtimes is fast enough.
    Noted(Note),
}
