//! What each judge's page looks like, in a file per judge.

mod programmers;

use super::markup::Line;
use super::statement::Statement;
use crate::text::Diagnostic;

/// Gives `None` for a page that is not this judge's, and an error for one that is but is damaged.
type PageReader = fn(&[Line]) -> Result<Option<Statement>, Diagnostic>;

/// Asked in order. Programmers takes any text with a table of examples, so it stays last.
const JUDGES: &[PageReader] = &[programmers::read];

/// The statement, as the first judge that recognises the page reads it.
pub fn read(lines: &[Line]) -> Result<Statement, Diagnostic> {
    let read = JUDGES.iter().find_map(|read| read(lines).transpose());
    read.unwrap_or_else(|| Err(programmers::no_examples()))
}
