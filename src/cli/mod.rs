//! The command line: arguments, printing, progress and exit status. A file per command.

mod completions;
mod failure;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Failure, Status};

/// Solve, explain and check programming puzzles.
#[derive(Parser)]
#[command(name = "puzzlebench", version, arg_required_else_help = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Completions(args) => completions::run(&args),
    };
    result.unwrap_or_else(Failure::report).into()
}
