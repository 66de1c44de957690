//! The command line: arguments, printing, progress and exit status. A file per command.

mod check;
mod completions;
mod explain;
mod failure;
mod generate;
mod input;
mod language;
mod list;
mod new;
mod open;
mod output_file;
mod progress;
mod solve;
mod statement;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::text::Lang;
use failure::{Failure, Status};

/// Solve, explain and check programming puzzles.
#[derive(Parser)]
#[command(name = "puzzlebench", version, arg_required_else_help = true, max_term_width = 100)]
#[command(after_help = "Examples:
  puzzlebench check statement.md mine.py --reference accepted.cpp
  puzzlebench check mountain my.py
  puzzlebench shrink input.txt day07.py --reference theirs.rs
  puzzlebench solve mountain --input '[1, 1, 0, 1]'
  puzzlebench solve scratchcards input.txt

Exit status: 0 success; 1 the solution or input being judged is at fault; 2 the job could not be done.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Check(Box<check::Args>),
    Shrink(Box<check::shrink::Args>),
    Gen(generate::Args),
    Validate(validate::Args),
    New(new::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os());
    let command = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli.command,
        Err(error) if check::is_korean_check(&arguments) => {
            return explain_in_korean(&error, &arguments);
        }
        Err(error) => error.exit(),
    };
    let lang = match &command {
        Command::Check(args) => args.lang(),
        Command::Shrink(args) => language::lang_of(args.lang),
        _ => Lang::English,
    };
    let result = match command {
        Command::List(args) => list::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Shrink(args) => check::shrink::run(*args),
        Command::Gen(args) => generate::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::New(args) => new::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    };
    result.unwrap_or_else(|failure| failure.report(lang)).into()
}

/// Prints the help of `check` or `shrink`, or what is wrong with its arguments.
fn explain_in_korean(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    if error.kind() == clap::error::ErrorKind::DisplayHelp {
        // This prints the help and exits.
        let command = Cli::command().mut_subcommand("check", check::in_korean);
        command.mut_subcommand("shrink", check::shrink::in_korean).get_matches_from(arguments);
    }
    check::refusal(error, &arguments[1].to_string_lossy()).report(Lang::Korean).into()
}
