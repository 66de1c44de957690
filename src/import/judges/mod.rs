//! What each judge's page looks like, in a file per judge.

mod atcoder;
mod codeforces;
mod leetcode;
mod programmers;
mod sections;

use super::markup;
use super::problem::Problem;
use super::statement::Statement;
use super::task::Task;
use crate::text::Diagnostic;
use sections::Sections;

pub enum Page {
    /// Its examples name the fields.
    Tabled(Box<Statement>),
    /// Its samples are bare text, whose layout has yet to be found.
    Sampled(Box<Task>),
    /// Its examples name the fields, and its constraints are code.
    Coded(Box<Problem>),
}

/// The judges of programs on standard input, asked in order. Each gives `None` for another's page.
const JUDGES: &[fn(&Sections) -> Option<Task>] = &[atcoder::read, codeforces::read];

pub fn read(text: &str) -> Result<Page, Diagnostic> {
    if let Some(problem) = leetcode::read(text)? {
        return Ok(Page::Coded(problem.into()));
    }
    let blocks = markup::blocks(text);
    let sections = Sections::of(&blocks);
    let is_of_a_program = sections.is_of_a_program();
    let task = JUDGES.iter().filter(|_| is_of_a_program).find_map(|read| read(&sections));
    let tabled = || programmers::read(&markup::lines(text));
    match task {
        // A function's page may have the same headings, over a table in place of samples.
        Some(task)
            if task.samples.is_empty()
                && let Ok(Some(statement)) = tabled() =>
        {
            Ok(Page::Tabled(statement.into()))
        }
        Some(task) => Ok(Page::Sampled(task.into())),
        None => Ok(Page::Tabled(tabled()?.ok_or_else(programmers::no_examples)?.into())),
    }
}
