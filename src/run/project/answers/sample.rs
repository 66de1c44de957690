//! What the places of the answers are learned from, and why they may not be.

use regex::Regex;

use crate::run::Probe;
use crate::run::program::Output;

/// One run that came to its end.
#[derive(Clone, Debug)]
pub struct Sample {
    pub probe: Probe,
    /// Its input has the usual size, so its answers are distinctive if any are.
    pub is_full: bool,
    pub output: Output,
}

/// What is known besides the runs.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// How many parts the puzzle has.
    pub parts: usize,
    /// The part that the user asked for.
    pub wanted: Option<usize>,
    /// That part, or the one in the solution's file name.
    pub likely_part: Option<usize>,
    /// The answers to each of the statement's examples.
    pub examples: Vec<Vec<String>>,
    /// The lines that it prints on an empty input too, as it does an example's answer.
    pub echoes: Vec<String>,
    pub pattern: Option<Regex>,
    /// Whether the program is one for a judge, which takes all of its output for the answer.
    pub is_whole: bool,
    /// Whether the probes are cuts of one input, so that the puzzle may have more parts than is known.
    pub are_cuts: bool,
    /// Whether it is a reference, whose `0` on every input is no wrong answer but none at all.
    pub is_reference: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoAnswer,
    /// This line may or may not hold the answer to this part.
    Unexplained {
        part: usize,
        line: String,
    },
    /// The puzzle's one answer has two values, and the program gives only one of them.
    OneOfTwo,
}
