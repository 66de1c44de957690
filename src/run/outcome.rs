//! What came of running one case.

use std::time::Duration;

use crate::model::Reply;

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
    /// The first signed overflow that a sanitizer reported on the way.
    pub fn overflow(&self) -> Option<Overflow> {
        let report = regex::regex!(
            r"(?m)([^/\s]+:\d+):\d+: runtime error: signed integer overflow: (.+) cannot be represented in type '(int|long[\w ]*)'"
        );
        let found = report.captures(&self.prints)?;
        let bits = if &found[3] == "int" { 32 } else { 64 };
        Some(Overflow { bits, sum: found[2].to_owned(), place: found[1].to_owned() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overflow {
    /// The width of the type.
    pub bits: usize,
    /// Such as `2147483647 + 1`.
    pub sum: String,
    /// Such as `my.cpp:12`.
    pub place: String,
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

impl Crash {
    /// A crash with a message from the runtime, and no frames.
    #[cfg(test)]
    pub fn said(kind: CrashKind, message: &str) -> Self {
        Self { kind, message: message.into(), trace: Vec::new(), line: None, part: None }
    }

    /// Equal for two crashes with the same error. What follows the error's name, and any number in
    /// it, changes with the input.
    pub fn error_name(&self) -> String {
        self.message.split(':').next().unwrap_or_default().replace(|c: char| c.is_ascii_digit(), "")
    }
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
