//! Opens what the argument PUZZLE names: a built-in puzzle, a folder, or a statement's file.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::statement::{Statement, shown};
use crate::puzzle::{self, Puzzle};
use crate::run::source_extensions;

/// A statement is drafted in memory, and `references` settle which of its drafts is used.
pub fn open(name: &Path, references: &[PathBuf]) -> Result<Puzzle, Failure> {
    if !puzzle::is_other_file(name) {
        return Ok(puzzle::open(&name.to_string_lossy())?);
    } else if source_extensions().any(|it| name.extension().is_some_and(|end| end == it)) {
        return Err(Failure::new(
            format!("{} is a program, not a puzzle or a statement", shown(name)),
            "the puzzle comes first, as in `puzzlebench check statement.md mine.py`",
        ));
    }
    let title = name.file_stem().unwrap_or_default().to_string_lossy();
    Statement::read(name, &title).map_err(as_no_statement)?.choose(references).1
}

/// The file may never have been meant as a statement.
fn as_no_statement(mut failure: Failure) -> Failure {
    if let Failure::Message { name: Some(_), diagnostic } = &mut failure {
        diagnostic.cause = format!("cannot draft a puzzle from this file: {}", diagnostic.cause);
    }
    failure
}
