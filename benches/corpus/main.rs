//! `cargo bench --bench corpus -- DIR`: how well `new` and `check` do on a folder of real tasks.
//!
//! It drives the binary and reads only its exit status and output, so it can measure any release.
//! `docs/corpus.md` is the manual.

mod command;
mod driver;
mod record;
mod report;
mod task;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    // Cargo adds this after the user's words, where it would pass for a flag of `check`.
    words.pop_if(|last| last == "--bench");
    match command::run(&command::Args::parse_from(words), &mut std::io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
