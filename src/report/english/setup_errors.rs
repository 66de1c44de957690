//! Why a program cannot be run.

use super::build_errors::{Subject, build_error};
use super::call_errors::{cannot_call, no_function, none_takes, wrong_arity};
use super::crashes::{crash_message, crash_trace};
use super::project_errors::project_error;
use crate::run::SetupError;

/// The cause, and what to do about it.
pub fn setup_error(error: &SetupError, subject: Subject) -> (String, String) {
    match error {
        SetupError::Build(error) => build_error(error, subject),
        SetupError::Scratch(why) => (
            format!("cannot write a scratch file: {why}"),
            "free some disk space, or set TMPDIR to a folder that you can write to".into(),
        ),
        SetupError::Project(error) => project_error(error),
        SetupError::UnsupportedSystem => {
            no_scratch_folder("running solutions needs Linux or macOS; on Windows, use WSL")
        }
        SetupError::NoScratchFolder(why) => no_scratch_folder(why),
        SetupError::NoCurrentFolder(why) => {
            (format!("cannot find the current folder: {why}"), "change to another folder".into())
        }
        SetupError::Halted => {
            ("the time ran out before a run had ended".into(), "raise --budget".into())
        }
        SetupError::EmptyCommand => {
            ("there is no command after `--`".into(), "write one, such as `-- ./a.out`".into())
        }
        SetupError::CommandNotFound { name, is_here } => (
            format!("cannot find the command `{name}`"),
            match is_here {
                true => format!("write it as ./{name}"),
                false => "give a program on the PATH, or its path, with each argument as a word \
                          of its own"
                    .into(),
            },
        ),
        SetupError::CommandDidNotStart { prints, crash } => {
            let said = format!("{}\n{}", prints.trim(), crash_message(crash));
            let help = "it runs in a scratch folder: name its files as arguments of their own or \
                        by absolute paths, or pass --root to have its project copied there";
            (format!("the command could not start:\n{}", said.trim()), help.into())
        }
        SetupError::LackInRun(lack, crash) => {
            let (cause, help) = build_error(lack, subject);
            let place = crash_trace(crash).pop().map(|line| format!("\n{line}"));
            (cause + &place.unwrap_or_default(), help)
        }
        SetupError::OnlyAFunction { file } => (
            format!("{file} is only a function, so it reads no file and prints no answer"),
            "drop --root, --input-path and --answer-pattern".into(),
        ),
        SetupError::NoFunction { file, signature } => no_function(file, signature),
        SetupError::NoneTakes { file, fields } => none_takes(file, fields),
        SetupError::WrongArity { file, function, parameters, signature } => {
            wrong_arity(file, function, *parameters, signature)
        }
        SetupError::NoFunctionForPart { file, part } => (
            format!("{file} has no function for part {part}"),
            "write one, or leave out --part".into(),
        ),
        SetupError::NoSuchPart { file, part } => {
            (format!("{file} has no part {part}"), "write that part".into())
        }
        SetupError::CannotCall { file, function, why, arguments } => {
            cannot_call(file, function, why, arguments)
        }
        SetupError::UnreadableResult { function } => (
            format!("the result of `{function}` could not be read"),
            "do not write to file descriptors 3 and 4".into(),
        ),
    }
}

fn no_scratch_folder(why: &str) -> (String, String) {
    let help = "set TMPDIR to a folder that you can write to";
    (format!("cannot make a scratch folder: {why}"), help.into())
}
