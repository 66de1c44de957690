//! `puzzlebench list`, and the names of the built-in puzzles.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use serde_json::json;

use super::{Failure, Status};

/// Each built-in puzzle's name, title and origin.
const BUILT_IN: [[&str; 3]; 2] = [
    ["mountain", "Mountain tiling", "Programmers 258705"],
    ["scratchcards", "Scratchcards", "Advent of Code 2023, day 4"],
];

/// List the built-in puzzles
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON, one line for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    for [name, title, source] in BUILT_IN {
        let line = if args.json {
            json!({ "name": name, "title": title, "source": source }).to_string()
        } else {
            format!("{name:<14}{title} ({source})")
        };
        writeln!(io::stdout(), "{line}").map_err(Failure::Output)?;
    }
    Ok(Status::Success)
}

/// Takes any name or path as PUZZLE, and offers the built-in names to completion scripts.
#[derive(Clone)]
pub struct PuzzleName;

impl TypedValueParser for PuzzleName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(BUILT_IN.iter().map(|[name, ..]| PossibleValue::new(name))))
    }
}
