//! The inputs that a solution is run on.

use crate::model::{Text, Value};

/// One input, in both of the forms that a solution may take it in.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    /// For a function that takes fields.
    pub values: &'a [Value],
    /// For programs, which get it byte for byte, and for a function that takes text.
    pub text: &'a dyn Text,
    /// The parts to answer: some of [`Description::parts`](super::Description::parts).
    pub parts: &'a [usize],
    /// The expected answer's text, if it is known. Only its shape is used: an array that a C
    /// function returns does not say how long it is. It has a line per row.
    pub expected: Option<&'a str>,
    pub choice: Choice,
}

/// What a switched build does in one run. Other builds ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// The spot and the number of the edit to run with.
    pub edit: Option<(usize, usize)>,
    /// The run is ended once a spot has been visited more often than this.
    pub most_visits: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// In a runtime that is kept alive across cases, where the language allows it.
    Warm,
    /// The same, but a program runs in a process of its own too, to prove that the two agree.
    Compared,
    /// In a process of its own. Peak memory is measured in this mode only.
    FreshProcess,
    /// A function's call in a new process, which resets nothing for the calls that follow.
    FirstOfSeveral,
    /// In that process, on whatever the earlier calls have left behind.
    AfterEarlier,
}

/// An input with known answers.
#[derive(Clone, Debug)]
pub struct Probe {
    pub values: Vec<Value>,
    pub text: String,
    /// The input's size, as the puzzle counts it.
    pub size: usize,
    /// The right answer to each part, as text. Empty when nothing can tell, as is the answer to a
    /// part that only some probes have.
    pub answers: Vec<String>,
}

/// A puzzle's supply of probes. Running a solution on them shows how it reads and answers.
pub trait ProbeSource {
    /// The statement's examples.
    fn examples(&self) -> Vec<Probe>;

    /// A valid input that looks like a real one and is cheap to answer, of exactly `size` if that
    /// is given and possible. Each `seed` gives another, with answers as distinctive as may be.
    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe>;

    /// Whether the first probe is the user's input, and all others are cut from it.
    fn are_cuts(&self) -> bool {
        false
    }

    /// The user's own input.
    fn own(&self) -> Option<Probe> {
        None
    }

    /// The size of `text`, if it is an input that `validate` accepts.
    fn accepts(&self, text: &str) -> Option<usize>;
}
