//! Turns what a runtime said as it failed into a crash with the user's own lines.
//!
//! Every language's reader is tried, since a command's language is not known.

use super::language;
use super::process::Exit;
use super::workspace::Workspace;
use super::{Crash, CrashKind, End, SetupError};

/// How many of the user's frames are kept, from the innermost.
const FRAMES: usize = 6;
/// How much of the prints is kept, in bytes.
const PRINTS: usize = 4 << 10;

/// A runtime's account of a failure.
#[derive(Debug, PartialEq, Eq)]
pub struct Report {
    /// Where it starts in the text. What precedes it are the solution's own prints.
    pub start: usize,
    pub message: String,
    pub fault: Fault,
    /// Innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StackOverflow,
    OutOfBounds,
    OutOfMemory,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub file: String,
    pub line: usize,
}

/// The frames that `pattern` finds, as its groups `file` and `line`.
pub fn frames(pattern: &regex::Regex, text: &str) -> Vec<Frame> {
    let frame = |found: regex::Captures| {
        Some(Frame { file: found["file"].to_owned(), line: found["line"].parse().ok()? })
    };
    pattern.captures_iter(text).filter_map(frame).collect()
}

/// The first fault one of whose signs is in `message`.
pub fn fault(message: &str, signs: &[(Fault, &[&str])]) -> Fault {
    let shown = signs.iter().find(|(_, signs)| signs.iter().any(|sign| message.contains(sign)));
    shown.map_or(Fault::Other, |(fault, _)| *fault)
}

/// How a run ended, and the solution's own prints, from the standard error of a failed process.
pub fn of_exit(exit: Exit, stderr: &str, workspace: &Workspace) -> (End, String) {
    let (end, start) = read(stderr, &exit.to_string(), workspace);
    (end, tail(&stderr[..start], workspace))
}

/// As [`of_exit`], for a process that ended well although a thread of it had died: Python and Java
/// programs often do their work in one, to get a larger stack.
pub fn of_thread(stderr: &str, workspace: &Workspace) -> Option<(End, String)> {
    let at = stderr.find("Exception in thread ")?;
    Some((read(&stderr[at..], "a thread died", workspace).0, tail(&stderr[..at], workspace)))
}

/// How a call ended, from the stack trace that a harness caught.
pub fn of_trace(trace: &str, workspace: &Workspace) -> End {
    read(trace, trace.lines().next().unwrap_or("an exception"), workspace).0
}

/// A library that is not installed here says nothing about the solution.
pub fn refuse_missing_module(end: &End) -> Result<(), SetupError> {
    let missing =
        regex::regex!(r"^(?:ModuleNotFoundError: |Error.*: Cannot find (?:module|package))");
    match end {
        End::Crashed(crash) if missing.is_match(&crash.message) => {
            let place = crash.trace.last().map(|line| format!("\n{line}")).unwrap_or_default();
            let help = "install it for the interpreter on the PATH, or correct the import";
            Err(SetupError::new(format!("{}{place}", crash.message), help))
        }
        _ => Ok(()),
    }
}

pub fn tail(prints: &str, workspace: &Workspace) -> String {
    if prints.is_empty() {
        return String::new();
    }
    let start = prints.ceil_char_boundary(prints.len().saturating_sub(PRINTS));
    workspace.unmirror_text(&prints[start..])
}

fn read(text: &str, otherwise: &str, workspace: &Workspace) -> (End, usize) {
    let report = language::ALL.iter().find_map(|language| (language.report)(text));
    let Report { start, message, fault, frames } = report.unwrap_or_else(|| Report {
        start: text.len(),
        message: String::new(),
        fault: Fault::Other,
        frames: Vec::new(),
    });
    let kind = match fault {
        Fault::OutOfMemory => return (End::MemoryLimit, start),
        Fault::StackOverflow => CrashKind::StackOverflow,
        Fault::OutOfBounds => CrashKind::OutOfBounds,
        Fault::Other => CrashKind::Other,
    };
    let mut distinct: Vec<(&Frame, bool)> = Vec::new();
    for frame in &frames {
        match distinct.iter_mut().find(|(seen, _)| *seen == frame) {
            Some((_, repeats)) => *repeats = true,
            None => distinct.push((frame, false)),
        }
    }
    let locate = |(frame, repeats): (&Frame, bool)| {
        Some((workspace.locate(&frame.file, frame.line)?, repeats))
    };
    let lines: Vec<_> = distinct.into_iter().filter_map(locate).take(FRAMES).collect();
    let trace = lines.iter().rev().map(|(line, repeats)| {
        let again = if *repeats && kind == CrashKind::StackOverflow { "  (repeated)" } else { "" };
        format!("{}:{}: {}{again}", line.file, line.number, shortened(&line.text, 120))
    });
    let message = if message.is_empty() { otherwise } else { message.trim() };
    let crash = Crash {
        kind,
        message: shortened(&workspace.unmirror_text(message), 300),
        trace: trace.collect(),
        line: lines.into_iter().next().map(|(line, _)| line),
        part: None,
    };
    (End::Crashed(crash), start)
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
