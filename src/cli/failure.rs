//! How a command ends, and what it says on standard error: errors, warnings and notes.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::check::CheckError;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::report::english;
use crate::text::{printable, printable_lines};
use crate::{Diagnostic, Error, Limit};

/// The process's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// The thing judged is at fault: the solution for `check`, the input for `validate`.
    AtFault = 1,
    /// puzzlebench could not do the job.
    Error = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command could not do its job. Its text is made safe when it is printed.
#[derive(Debug)]
pub enum Failure {
    /// A cause and what to do next, perhaps about a named input.
    Message { name: Option<String>, diagnostic: Diagnostic },
    /// Writing to standard output failed.
    Output(io::Error),
}

impl Failure {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Message { name: None, diagnostic: Diagnostic::new(cause).with_help(help) }
    }

    /// A fault in the text called `name`.
    pub fn at(name: &str, diagnostic: Diagnostic) -> Self {
        Self::Message { name: Some(name.into()), diagnostic }
    }

    pub fn checking(puzzle: &Puzzle, error: &CheckError) -> Self {
        let (name, diagnostic) = english::check_error(error, puzzle);
        Self::Message { name, diagnostic }
    }

    /// What went wrong in reading or solving the input called `name`.
    pub fn reading(name: &str, error: Error) -> Self {
        match error {
            Error::Input(diagnostic) => Self::at(name, diagnostic),
            Error::Limit(limit) => Self::new(limit.to_string(), way_out(limit)),
            Error::Io(error) => {
                let help = match error.kind() {
                    io::ErrorKind::NotFound => {
                        "check the path; to give the input's text itself, use --input"
                    }
                    io::ErrorKind::IsADirectory => "name a file inside it",
                    io::ErrorKind::UnexpectedEof => "run again once nothing else is writing to it",
                    _ => "check that the file can be read, and run again",
                };
                Self::new(format!("cannot read {}: {error}", printable(name)), help)
            }
        }
    }

    /// Prints the failure to standard error. A closed pipe is no failure.
    pub fn report(self) -> Status {
        let (name, diagnostic) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Success;
            }
            Self::Output(error) => {
                (None, Diagnostic::new(format!("cannot write the output: {error}")))
            }
            Self::Message { name, diagnostic } => (name, diagnostic),
        };
        say("error", AnsiColor::Red, name.as_deref(), &diagnostic);
        Status::Error
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        let (name, diagnostic) = english::puzzle_error(&error);
        Self::Message { name, diagnostic }
    }
}

fn way_out(limit: Limit) -> &'static str {
    match limit {
        Limit::Tilings | Limit::MemoTops => "leave out --method, or use --method dp",
        Limit::ExactTops => "use --mod M for the count modulo M",
        Limit::Shapes => "split the table into several inputs",
        Limit::Digits => "use --mod M for the answers modulo M, or --part 1",
    }
}

/// Prints a warning about the text called `name`.
pub fn warn(name: &str, diagnostic: &Diagnostic) {
    say("warning", AnsiColor::Yellow, Some(name), diagnostic);
}

pub fn note(text: &str) {
    say("note", AnsiColor::Cyan, None, &Diagnostic::new(text));
}

fn say(kind: &str, colour: AnsiColor, name: Option<&str>, diagnostic: &Diagnostic) {
    let (accent, dim) = (colour.on_default().bold(), Style::new().dimmed());
    let mut text = format!("{accent}{kind}{accent:#}: {}\n", printable_lines(&diagnostic.cause));
    let name = name.map(printable);
    if let Some(place) = &diagnostic.place {
        let (line, name) = (place.line.to_string(), name.unwrap_or_default());
        let margin = " ".repeat(line.len());
        let indent = " ".repeat(place.excerpt[..place.marked.start].width());
        let marks = "^".repeat(place.excerpt[place.marked.clone()].width().max(1));
        text += &format!("{margin}{dim}-->{dim:#} {name}:{line}:{}\n", place.column);
        text += &format!("{dim}{line} |{dim:#} {}\n", place.excerpt);
        text += &format!("{margin} {dim}|{dim:#} {indent}{accent}{marks}{accent:#}\n");
    } else if let Some(name) = name {
        text += &format!(" {dim}-->{dim:#} {name}\n");
    }
    if let Some(help) = &diagnostic.help {
        text += &format!("help: {}\n", printable_lines(help));
    }
    // With standard error gone, there is nowhere left to report to.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
