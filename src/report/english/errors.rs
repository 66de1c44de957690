//! Why a puzzle or its reference cannot be used, and what to do about it.

use std::io::ErrorKind;

use super::build_errors::Subject;
use super::crashes::{crash_message, crash_trace};
use super::doubts::{MANY_ANSWERS, doubt, first_few};
use super::draft::draft_error;
use super::leeway::example_differs;
use super::program_faults::{program_fault, violation};
use super::quantities::{self, case_name, number};
use super::setup_errors::setup_error;
use super::unfinished;
use crate::check::{CheckError, ReferenceFault};
use crate::model::Reply;
use crate::puzzle::folder::MANIFEST;
use crate::puzzle::{Doubt, Puzzle, PuzzleError};
use crate::run::{End, PrepareError};
use crate::text::{Diagnostic, quoted};

/// A message, and the file that it points into.
type Refusal = (Option<String>, Diagnostic);

fn refusal((cause, help): (String, String)) -> Refusal {
    (None, Diagnostic::new(cause).with_help(help))
}

pub fn check_error(error: &CheckError, puzzle: &Puzzle) -> Refusal {
    let (name, diagnostic) = plain_check_error(error, puzzle);
    match &puzzle.draft {
        Some(draft) if may_be_the_descriptions(error) => {
            let is_in_draft = name.as_ref().is_some_and(|it| it.ends_with(MANIFEST));
            match name {
                Some(_) if !is_in_draft => (name, diagnostic),
                _ => (None, draft_error(diagnostic, &draft.keep_command)),
            }
        }
        _ => (name, diagnostic),
    }
}

/// Whether editing the puzzle's files could mend it.
fn may_be_the_descriptions(error: &CheckError) -> bool {
    match error {
        CheckError::Puzzle(error) => {
            matches!(error, PuzzleError::InFile { .. } | PuzzleError::NeedsTolerance { .. })
        }
        CheckError::Reference { fault, .. } => !matches!(**fault, ReferenceFault::Unbuilt(_)),
        CheckError::InvalidOwnInput { .. } => true,
        CheckError::Unfinished(_) | CheckError::Setup(_) => false,
    }
}

fn plain_check_error(error: &CheckError, puzzle: &Puzzle) -> Refusal {
    refusal(match error {
        CheckError::Puzzle(error) => return puzzle_error(error),
        CheckError::Unfinished(found) => unfinished::refusal(found),
        CheckError::Setup(error) => setup_error(error, Subject::Solution),
        CheckError::InvalidOwnInput { name, violation: broken } => (
            format!("{name} breaks the puzzle's constraints: {}", violation(broken)),
            match puzzle.doubts.iter().any(|it| matches!(it, Doubt::Guessed { .. })) {
                true => "the description has guesses: correct it if the input is valid, and else the input",
                false => "a right solution may fail on such an input; correct it, or leave out --case",
            }
            .into(),
        ),
        CheckError::Reference { name, fault } => reference_fault(name, fault, puzzle),
    })
}

fn reference_fault(name: &str, fault: &ReferenceFault, puzzle: &Puzzle) -> (String, String) {
    let mut help = "the puzzle is at fault, not the solution: fix the reference or the puzzle's \
                    description, or name another program with --reference";
    let what = match fault {
        ReferenceFault::Unbuilt(PrepareError::Compile(log)) => {
            format!("does not compile:\n{}", log.trim_end())
        }
        ReferenceFault::Unbuilt(PrepareError::Setup(error)) => {
            let (cause, help) = setup_error(error, Subject::Helper);
            return (format!("cannot run the reference {name}: {cause}"), help);
        }
        ReferenceFault::MissesPart => "does not answer every part".into(),
        ReferenceFault::Contradicts { example, expected, actual, leeway } => {
            let (example, expected, actual) =
                (case_name(example), quoted(expected), quoted(actual));
            let what = format!("contradicts {example}: it gives {actual}, not {expected}");
            if let Some(leeway) = leeway {
                return (format!("the reference {name} {what}"), example_differs(*leeway));
            } else if puzzle.draft.is_some() {
                let help = format!(
                    "name another program with --reference; or, if the task has many right answers, \
                     {MANY_ANSWERS}"
                );
                return (format!("the reference {name} {what}"), help);
            }
            what
        }
        ReferenceFault::Fails { end, input, size } => {
            let on = format!("on {} ({})", quoted(input.trim_end()), quantities::size(*size, None));
            let what = match end {
                End::Crashed(crash) => {
                    let line = crash.line.as_ref().map(|line| format!(" at line {}", line.number));
                    format!("crashes{} {on}: {}", line.unwrap_or_default(), crash_message(crash))
                }
                End::Answered(replies) if replies.contains(&Reply::Unread) => no_answer(end),
                _ => format!("{} {on}", no_answer(end)),
            };
            // An invalid input may be why it fails.
            [vec![what], first_few(puzzle.doubts.iter().map(doubt), puzzle)].concat().join("\n")
        }
        ReferenceFault::FailsToSolve(end) => {
            help = "fix the reference, or give it a smaller input";
            no_answer(end).trim_end().into()
        }
        ReferenceFault::Overflows { input, expected, actual } => {
            help = "if the statement bounds the answer, say so in the puzzle's description with \
                    `where` or `total`; otherwise widen the reference's types";
            let (input, expected, actual) =
                (quoted(input.trim_end()), number(expected), number(actual));
            format!(
                "overflows on {input}: it gives {expected}, which is what a narrower type makes of \
                 the solution's {actual}"
            )
        }
    };
    (format!("the reference {name} {what}"), help.into())
}

fn no_answer(end: &End) -> String {
    match end {
        End::Answered(replies) if replies.contains(&Reply::Unread) => {
            "returns an array, whose length C does not tell".into()
        }
        End::Answered(_) => "returns nothing".into(),
        End::Crashed(crash) => {
            format!("crashes: {}\n{}", crash_message(crash), crash_trace(crash).join("\n"))
        }
        End::TimeLimit => "takes more than a day".into(),
        End::MemoryLimit => "runs out of memory".into(),
        End::OutputLimit => "prints without end".into(),
    }
}

pub fn puzzle_error(error: &PuzzleError) -> Refusal {
    refusal(match error {
        PuzzleError::InFile { path, diagnostic } => {
            return (Some(path.display().to_string()), diagnostic.clone());
        }
        PuzzleError::Unknown(name) => (
            format!("there is no puzzle called {}", quoted(name)),
            "name `mountain`, `scratchcards`, a folder with a puzzle.toml, or a statement's file"
                .into(),
        ),
        PuzzleError::Unreadable { path, error } => {
            let help = match error.kind() {
                ErrorKind::NotFound if path.ends_with(MANIFEST) => {
                    "start a puzzle with `puzzlebench new`"
                }
                _ => "check that it can be read, or move it out of the puzzle's folder",
            };
            (format!("cannot read {}: {error}", path.display()), help.into())
        }
        PuzzleError::NoGenerator => (
            "this puzzle cannot generate inputs".into(),
            "describe its input in a puzzle.toml".into(),
        ),
        PuzzleError::NoSuchSize { size, sizes } => (
            format!("this puzzle has no input of size {size}"),
            format!("give a --size from {} to {}", sizes.start(), sizes.end()),
        ),
        PuzzleError::NeedsTolerance { expected, actual } => (
            format!("cannot tell whether {actual} is close enough to {expected}"),
            "add the statement's `tolerance = 1e-6` to puzzle.toml, or `tolerance = 0`".into(),
        ),
        PuzzleError::Program { role, path, fault } => program_fault(*role, path, fault),
        PuzzleError::Setup(error) => setup_error(error, Subject::Helper),
    })
}
