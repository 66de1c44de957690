//! Opens what the argument PUZZLE names: a built-in puzzle, a folder, or a statement's file.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::statement::{Statement, shown};
use crate::puzzle::{self, Puzzle};
use crate::run::source_extensions;
use crate::text::say;

/// A statement is drafted in memory, and `references` settle which of its drafts is used.
pub fn open(name: &Path, references: &[PathBuf]) -> Result<Puzzle, Failure> {
    open_like(name, references, None)
}

/// The same, for a command that has the text of the user's `own` input.
pub fn open_like(
    name: &Path,
    references: &[PathBuf],
    own: Option<&str>,
) -> Result<Puzzle, Failure> {
    if !puzzle::is_other_file(name) {
        return Ok(puzzle::open_like(&name.to_string_lossy(), own)?);
    } else if source_extensions().any(|it| name.extension().is_some_and(|end| end == it)) {
        return Err(Failure::new(
            say!(
                "{name} is a program, not a puzzle or a statement",
                "{name} 파일은 문제나 지문이 아니라 프로그램입니다",
                name = shown(name)
            ),
            say!(
                "the puzzle comes first, as in `puzzlebench check statement.md mine.py`",
                "`puzzlebench check statement.md mine.py`처럼 문제를 먼저 적으세요"
            ),
        ));
    }
    let title = name.file_stem().unwrap_or_default().to_string_lossy();
    Statement::read(name, &title).map_err(as_no_statement)?.choose(references).1
}

/// The file may never have been meant as a statement.
fn as_no_statement(mut failure: Failure) -> Failure {
    if let Failure::Message { name: Some(_), diagnostic } = &mut failure {
        diagnostic.cause = say!(
            "cannot draft a puzzle from this file: {cause}",
            "이 파일로는 문제의 초안을 만들 수 없습니다: {cause}",
            cause = diagnostic.cause
        );
    }
    failure
}
