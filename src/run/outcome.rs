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
    /// The bytes of stack that it had. None for the runtime's default.
    pub stack: Option<u64>,
    /// The last few KiB of prints and standard error, control characters and all.
    pub prints: String,
    pub trace: Trace,
    /// Where a cut of the user's input makes a program fail after its answer to part 1: that answer.
    pub part_1: Option<Reply>,
}

/// One site's counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub outcomes: [u64; 3],
    /// A comparison's two operands where they were closest and not equal.
    pub closest: Option<(i64, i64)>,
}

/// The counts of each site. It is empty for a build that is not traced.
pub type Trace = Vec<Counts>;

impl Outcome {
    /// The signed overflows that a sanitized build reported on the way, the first of each place.
    pub fn overflows(&self) -> Vec<Overflow> {
        let report = regex::regex!(
            r"(?m)([^/\n]+:\d+):\d+: runtime error: signed integer overflow: (.+) cannot be represented in type '(.*)"
        );
        let overflow = |found: regex::Captures| Overflow {
            // A type that has another name comes as `'ll' (aka 'long long')`.
            bits: if found[3].contains("long") { 64 } else { 32 },
            sum: found[2].to_owned(),
            place: found[1].to_owned(),
        };
        report.captures_iter(&self.prints).map(overflow).collect()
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
    pub reason: CrashReason,
    /// The user's own frames, outermost first, each listed once.
    pub trace: Vec<TraceLine>,
    /// The innermost of them.
    pub line: Option<SourceLine>,
    /// The part whose function crashed.
    pub part: Option<usize>,
}

impl Crash {
    /// A crash with a message from the runtime, and no frames.
    #[cfg(test)]
    pub fn said(kind: CrashKind, message: &str) -> Self {
        Self {
            kind,
            reason: CrashReason::Said(message.into()),
            trace: Vec::new(),
            line: None,
            part: None,
        }
    }

    /// Equal for two crashes with the same error. What follows the error's name, and any number in
    /// it, changes with the input.
    pub fn error_name(&self) -> String {
        let text = match &self.reason {
            CrashReason::Exit(Exit::Signal(name)) => *name,
            CrashReason::ReturnedError(_) => None,
            reason => reason.text(),
        };
        let name = text.unwrap_or_default().chars().take(300).take_while(|c| *c != ':');
        let name: String = name.filter(|c| !c.is_ascii_digit()).collect();
        format!("{:?} {name}", std::mem::discriminant(&self.reason))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrashReason {
    /// A line from the runtime, such as `IndexError: list index out of range`.
    Said(String),
    /// The process ended, and nothing says why.
    Exit(Exit),
    /// The process exited with a status while this function was being called.
    ExitBeforeReturn {
        status: i32,
        function: String,
    },
    ThreadDied,
    /// A call threw, and its stack trace is empty.
    UnknownException,
    /// A call threw this value, which is not an exception.
    ThrewValue(String),
    /// A call returned this error beside its result.
    ReturnedError(String),
    /// With the asserted expression.
    AssertionFailed(String),
    IndexPastEnd,
    EmptyContainer,
    /// A segmentation fault at the end of the stack, under many calls.
    DeepRecursion,
    /// A segmentation fault at the end of the stack, under few calls.
    LargeLocals,
    /// The interpreter's own stack ran out, under a raised recursion limit.
    InterpreterStack,
}

impl CrashReason {
    /// The text in it that the runtime or the solution wrote.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Said(text)
            | Self::ThrewValue(text)
            | Self::ReturnedError(text)
            | Self::AssertionFailed(text) => Some(text),
            _ => None,
        }
    }

    pub fn edit_text(&mut self, edit: impl FnOnce(&str) -> String) {
        if let Self::Said(text)
        | Self::ThrewValue(text)
        | Self::ReturnedError(text)
        | Self::AssertionFailed(text) = self
        {
            *text = edit(text);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// With its name, such as `SIGSEGV`, if it has one.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(Option<&'static str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceLine {
    pub line: SourceLine,
    /// Whether it recurs in a stack that overflowed.
    pub is_repeated: bool,
}

/// What the runtime itself said went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    StackOverflow,
    /// The runtime counts nested calls, and refused one more.
    RecursionLimit,
    OutOfBounds,
    /// A text could not be read as a number.
    BadNumber,
    Other,
}

impl CrashKind {
    pub fn is_too_deep(self) -> bool {
        matches!(self, Self::StackOverflow | Self::RecursionLimit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The path as the user would write it.
    pub file: String,
    pub number: usize,
    /// The source there, trimmed.
    pub text: String,
}
