//! What came of running one case.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub end: End,
    /// Of the calls alone in function style, else of the whole process. It is processor time, so
    /// a busy machine does not inflate it, except when a limit ended the run.
    pub time: Duration,
    /// Resident memory in bytes, the runtime's included, where it was measured.
    pub peak_memory: Option<u64>,
    /// The last few KiB of prints and standard error, control characters and all.
    pub prints: String,
}

impl Outcome {
    /// The first signed overflow that a sanitizer reported on the way: the width of the type in
    /// bits, and the place with the sum.
    pub fn overflow(&self) -> Option<(usize, String)> {
        let report = regex::regex!(
            r"(?m)([^/\s]+:\d+):\d+: runtime error: signed integer overflow: (.+) cannot be represented in type '(int|long[\w ]*)'"
        );
        let found = report.captures(&self.prints)?;
        let bits = if &found[3] == "int" { 32 } else { 64 };
        Some((bits, format!("{} at {}", &found[2], &found[1])))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// One reply for each of the case's parts.
    Answered(Vec<Reply>),
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A function's result.
    Returned(Returned),
    /// A program's whole output, or what stood at this part's place in it. Empty if nothing did.
    Printed(String),
    /// A C function returned an array, and no expected answer said how much of it to read.
    Unread,
}

/// A function's result, as exact as its language had it.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    /// Decimal digits, perhaps after a minus sign, of any length. A JavaScript number counts as an
    /// integer when it is whole and below 2^53.
    Int(String),
    Float(f64),
    Bool(bool),
    Str(String),
    List(Vec<Returned>),
    /// Anything else, as its language shows it: `None`, `undefined`, a set.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub kind: CrashKind,
    /// One line, such as `IndexError: list index out of range` or `killed by SIGSEGV`.
    pub message: String,
    /// The user's own frames, outermost first and with repeats folded, ready to print.
    pub trace: Vec<String>,
    /// The innermost of them.
    pub line: Option<SourceLine>,
    /// The part whose function crashed.
    pub part: Option<usize>,
}

/// What the runtime itself said went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    StackOverflow,
    OutOfBounds,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The path as the user would write it.
    pub file: String,
    pub number: usize,
    /// The source there, trimmed.
    pub text: String,
}

/// The literal that a judge's example table would show. A whole float keeps every digit.
impl fmt::Display for Returned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(text) | Self::Other(text) => f.write_str(text),
            Self::Float(number) if number.fract() == 0.0 => write!(f, "{number:.1}"),
            Self::Float(number) => write!(f, "{number}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Str(text) => write!(f, "{}", serde_json::Value::from(text.as_str())),
            Self::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
                }
                f.write_str("]")
            }
        }
    }
}
