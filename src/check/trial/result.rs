//! One run of the solution on one input, and what was wrong with it.

use std::time::Duration;

use super::case::TestCase;
use super::text::CaseText;
use crate::check::findings::{Event, Usage, Verdict};
use crate::model::Reply;
use crate::run::{Crash, CrashKind, End, Mode, Outcome, ToolFailure};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: TestCase,
    pub size: usize,
    pub text: CaseText,
    pub mode: Mode,
    /// The parts that were run, counted from 1.
    pub parts: Vec<usize>,
    /// The right answer to every part of the puzzle, where it is known.
    pub expected: Option<Vec<Reply>>,
    /// The reference programs that gave it. A published answer or a built-in solver needs none.
    pub references: Vec<String>,
    /// The references disagree on the input, so it has no known answer and the run has no flaw.
    pub is_disputed: bool,
    /// The input is disputed and taken to be invalid, so the solution may not have run.
    pub is_dropped: bool,
    /// The answer is not the expected one, in a task that has many and no checker.
    pub is_unjudged: bool,
    pub outcome: Outcome,
    pub flaw: Option<Flaw>,
    /// Why the checker refuses the answer, if it says.
    pub checker_message: Option<ToolFailure>,
}

/// How a run failed. Two runs with equal flaws fail in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Wrong {
        part: usize,
    },
    /// Where the stack runs out is chance, so it has no line.
    StackOverflow,
    Crash {
        kind: CrashKind,
        line: Option<usize>,
        error: String,
    },
    Time,
    Memory,
    Output,
}

impl Flaw {
    pub fn of_crash(crash: &Crash) -> Self {
        if crash.kind.is_too_deep() {
            return Self::StackOverflow;
        }
        Self::Crash {
            kind: crash.kind,
            line: crash.line.as_ref().map(|line| line.number),
            error: crash.error_name(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Wrong { .. } => Verdict::WrongAnswer,
            Self::StackOverflow | Self::Crash { .. } => Verdict::RuntimeError,
            Self::Time => Verdict::TimeLimit,
            Self::Memory => Verdict::MemoryLimit,
            Self::Output => Verdict::OutputLimit,
        }
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Time | Self::Memory)
    }
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.flaw.is_none()
    }

    pub fn hit_limit(&self) -> bool {
        self.flaw.as_ref().is_some_and(Flaw::is_limit)
    }

    /// What runs like it may be expected to take. A run that hit a limit says nothing of that.
    pub fn usual_time(&self) -> Duration {
        if self.hit_limit() { Duration::ZERO } else { self.outcome.time }
    }

    /// Whether it gave answers that could be compared with known ones.
    pub fn is_verified(&self) -> bool {
        let is_read =
            matches!(&self.outcome.end, End::Answered(it) if !it.contains(&Reply::Unread));
        is_read && self.parts.iter().any(|&it| self.expected(it).is_some()) && !self.is_unjudged
    }

    /// The reference that it differs from, if nothing but that one says that it is wrong.
    pub fn sole_reference(&self) -> Option<&str> {
        match (&self.flaw, self.references.as_slice()) {
            (Some(Flaw::Wrong { .. }), [name]) => Some(name),
            _ => None,
        }
    }

    pub fn expected(&self, part: usize) -> Option<&Reply> {
        self.expected.as_ref()?.get(part - 1).filter(|it| **it != Reply::Unread)
    }

    pub fn actual(&self, part: usize) -> Option<&Reply> {
        let End::Answered(replies) = &self.outcome.end else { return None };
        replies.get(self.parts.iter().position(|&it| it == part)?)
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.outcome.end {
            End::Crashed(crash) => Some(crash),
            _ => None,
        }
    }

    /// The part at fault, where that is known.
    pub fn failing_part(&self) -> Option<usize> {
        match (&self.flaw, self.parts.as_slice()) {
            (Some(Flaw::Wrong { part }), _) | (_, [part]) => Some(*part),
            _ => self.crash()?.part,
        }
    }

    /// What shows it as the smallest failure so far.
    pub fn as_failing(&self) -> Event {
        Event::Failing { excerpt: self.text.excerpt(), size: self.size }
    }

    /// Its case, with its answers if they are known, so that no reference is asked again.
    pub fn as_answered(&self) -> TestCase {
        TestCase { answers: self.expected.clone(), ..self.case.clone() }
    }

    pub fn usage(&self) -> Usage {
        Usage { size: self.size, time: self.outcome.time, memory: self.outcome.peak_memory }
    }
}
