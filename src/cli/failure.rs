//! How a command ends, and what it says on standard error: errors, warnings and notes.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::check::CheckError;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::report::words;
use crate::text::{Lang, Words, printable, printable_lines, say, system_reason};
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
    Message { name: Option<Words>, diagnostic: Diagnostic },
    /// Writing to standard output failed.
    Output(io::Error),
}

impl Failure {
    pub fn new(cause: Words, help: Words) -> Self {
        Self::Message { name: None, diagnostic: Diagnostic::new(cause).with_help(help) }
    }

    /// A file that the system would not read.
    pub fn unreadable(name: impl std::fmt::Display, error: io::Error, help: Words) -> Self {
        let cause = say!(
            "cannot read {name}: {error}",
            "{name} 파일을 읽을 수 없습니다: {error}",
            error = system_reason(error)
        );
        Self::new(cause, help)
    }

    /// A fault in the text called `name`.
    pub fn at(name: &Words, diagnostic: Diagnostic) -> Self {
        Self::Message { name: Some(name.clone()), diagnostic }
    }

    pub fn checking(puzzle: &Puzzle, error: &CheckError) -> Self {
        let (name, diagnostic) = words::check_error(error, puzzle);
        Self::Message { name: name.map(Words::verbatim), diagnostic }
    }

    /// What went wrong in reading or solving the input called `name`.
    pub fn reading(name: &Words, error: Error) -> Self {
        match error {
            Error::Input(diagnostic) => Self::at(name, diagnostic),
            Error::Limit(limit) => Self::new(limit.words(), way_out(limit)),
            Error::Io(error) => {
                let help = match error.kind() {
                    io::ErrorKind::NotFound => {
                        say!(
                            "check the path; to give the input's text itself, use --input",
                            "경로를 확인하세요. 입력 내용을 직접 적으려면 --input 옵션을 쓰세요"
                        )
                    }
                    io::ErrorKind::IsADirectory => {
                        say!("name a file inside it", "그 폴더 안의 파일을 지정하세요")
                    }
                    io::ErrorKind::UnexpectedEof => say!(
                        "run again once nothing else is writing to it",
                        "다른 프로그램이 그 파일을 다 쓴 뒤에 다시 실행하세요"
                    ),
                    _ => say!(
                        "check that the file can be read, and run again",
                        "읽을 수 있는 파일인지 확인하고 다시 실행하세요"
                    ),
                };
                Self::new(
                    say!(
                        "cannot read {name}: {error}",
                        "{name}의 내용을 읽을 수 없습니다: {error}",
                        name = name.map(|it| printable(it).into()),
                        error = system_reason(error)
                    ),
                    help,
                )
            }
        }
    }

    /// Prints the failure to standard error. A closed pipe is no failure.
    pub fn report(self, lang: Lang) -> Status {
        let (name, diagnostic) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Success;
            }
            Self::Output(error) => (
                None,
                Diagnostic::new(say!(
                    "cannot write the output: {error}",
                    "출력을 쓸 수 없습니다: {error}",
                    error = system_reason(error)
                )),
            ),
            Self::Message { name, diagnostic } => (name, diagnostic),
        };
        print(lang, say!("error", "오류"), AnsiColor::Red, name.as_ref(), &diagnostic);
        Status::Error
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        let (name, diagnostic) = words::puzzle_error(&error);
        Self::Message { name: name.map(Words::verbatim), diagnostic }
    }
}

fn way_out(limit: Limit) -> Words {
    match limit {
        Limit::Tilings | Limit::MemoTops => say!(
            "leave out --method, or use --method dp",
            "--method 옵션을 빼거나 --method dp 옵션을 쓰세요"
        ),
        Limit::ExactTops => {
            say!("use --mod M for the count modulo M", "--mod M 옵션으로 개수의 나머지를 구하세요")
        }
        Limit::Shapes => say!("split the table into several inputs", "표를 여러 입력으로 나누세요"),
        Limit::Digits => say!(
            "use --mod M for the answers modulo M, or --part 1",
            "--mod M 옵션으로 답의 나머지를 구하거나 --part 1 옵션을 쓰세요"
        ),
    }
}

/// Prints a warning about the text called `name`.
pub fn warn(lang: Lang, name: &Words, diagnostic: &Diagnostic) {
    print(lang, say!("warning", "경고"), AnsiColor::Yellow, Some(name), diagnostic);
}

pub fn note(lang: Lang, text: Words) {
    print(lang, say!("note", "참고"), AnsiColor::Cyan, None, &Diagnostic::new(text));
}

fn print(
    lang: Lang,
    kind: Words,
    colour: AnsiColor,
    name: Option<&Words>,
    diagnostic: &Diagnostic,
) {
    let (kind, cause) = (kind.get(lang), printable_lines(diagnostic.cause.get(lang)));
    let (accent, dim) = (colour.on_default().bold(), Style::new().dimmed());
    let mut text = format!("{accent}{kind}{accent:#}: {cause}\n");
    let name = name.map(|name| printable(name.get(lang)));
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
        // Both labels take six columns, which the later lines of a help are indented by.
        let help = printable_lines(help.get(lang));
        text += &say!(lang, "help: {help}\n", "해결: {help}\n");
    }
    // With standard error gone, there is nowhere left to report to.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
