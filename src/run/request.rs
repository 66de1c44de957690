//! What a caller hands in: the solution, what the puzzle expects of it, and the cases.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::model::{Limits, Signature, Value};

#[derive(Clone, Debug)]
pub enum Target {
    Source(PathBuf),
    /// A program and its arguments, in which `{input}` stands for the case's file.
    Command(Vec<OsString>),
}

/// Everything that [`prepare`](super::prepare) needs besides the solution.
#[derive(Clone, Debug)]
pub struct Options {
    pub signature: Signature,
    pub limits: Limits,
    /// The one part wanted. A solution that lacks it is refused.
    pub part: Option<usize>,
    /// The folder of the solution's project.
    pub root: Option<PathBuf>,
    /// Where the program reads its input.
    pub input_path: Option<PathBuf>,
    /// Where the answers sit in a program's output.
    pub answer_pattern: Option<regex::Regex>,
    /// The user's own input: its path and its text, with the line ends that it has there.
    pub own_input: Option<OwnInput>,
}

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub path: PathBuf,
    pub text: String,
}

impl Options {
    pub fn new(signature: Signature, limits: Limits) -> Self {
        Self {
            signature,
            limits,
            part: None,
            root: None,
            input_path: None,
            answer_pattern: None,
            own_input: None,
        }
    }
}

/// One input, in both of the forms that a solution may take it in.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// For [`Arguments::Fields`].
    pub values: &'a [Value],
    /// For programs, which get it byte for byte, and for [`Arguments::Text`].
    pub text: &'a str,
    /// The parts to answer: some of [`Description::parts`](super::Description::parts).
    pub parts: &'a [usize],
    /// The expected answer's text, if it is known. Only its shape is used: an array that a C
    /// function returns does not say how long it is. It has a line per row.
    pub expected: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// In a runtime that is kept alive across cases, where the language allows it.
    Warm,
    /// In a process of its own. Peak memory is measured in this mode only.
    FreshProcess,
    /// In a process of its own, built to stop at an access out of bounds. Its time, memory and
    /// stack depth are not those of the usual build.
    Sanitized,
}

/// An input with known answers.
#[derive(Clone, Debug)]
pub struct Probe {
    pub values: Vec<Value>,
    pub text: String,
    /// The input's size, as the puzzle counts it.
    pub size: usize,
    /// The right answer to each part, as text. Empty when nothing can tell.
    pub answers: Vec<String>,
}

/// What a puzzle lends, so that a solution's habits can be found from evidence.
pub trait ProbeSource {
    /// The statement's examples.
    fn examples(&self) -> Vec<Probe>;

    /// A valid input that looks like a real one and is cheap to answer, of exactly `size` if that
    /// is given and possible. Each `seed` gives another, with answers as distinctive as may be.
    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe>;

    /// The size of `text`, if it is an input that `validate` accepts.
    fn accepts(&self, text: &str) -> Option<usize>;
}
