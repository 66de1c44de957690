//! How a solution was run, and how a run ended.

use crate::run::{Crash, Note, Step, ToolFailure};

pub fn run_note(note: &Note) -> String {
    note.clone()
}

pub fn run_step(step: &Step) -> String {
    step.clone()
}

/// One line, such as `IndexError: list index out of range` or `killed by SIGSEGV`.
pub fn crash_message(crash: &Crash) -> String {
    crash.message.clone()
}

/// The user's own frames, outermost first.
pub fn crash_trace(crash: &Crash) -> Vec<String> {
    crash.trace.clone()
}

pub fn tool_failure(failure: &ToolFailure) -> String {
    failure.clone()
}
