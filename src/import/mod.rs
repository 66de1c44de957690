//! Drafts a puzzle folder from a judge's statement.
//!
//! `markup` turns the text into lines, and one of `judges` finds a `Statement` in them. What
//! follows knows no judge: `constraints` turns the constraints into facts, and `emit` writes those
//! as a folder. Every line of the constraints ends up in `puzzle.toml`, as read or as marked.

mod constraints;
mod emit;
mod evidence;
mod examples;
mod fact;
mod judges;
mod markup;
mod pattern;
mod statement;
mod table;
#[cfg(test)]
mod tests;

pub use emit::{Draft, TEMPLATE};
pub use examples::Sample;

use crate::text::Diagnostic;

/// A statement as the user has it.
pub struct Source<'a> {
    pub text: &'a str,
    /// The title, if the statement has none.
    pub name: &'a str,
    /// Samples that were saved beside it.
    pub samples: Vec<Sample>,
}

/// The folders that fit the statement and its samples, likeliest first. There is at least one.
pub fn drafts(source: &Source) -> Result<Vec<Draft>, Diagnostic> {
    draft(source.text, source.name).map(|draft| vec![draft])
}

/// `name` is the title if the statement has none.
pub fn draft(text: &str, name: &str) -> Result<Draft, Diagnostic> {
    let statement = judges::read(&markup::lines(text))?;
    let reading =
        constraints::read(&statement.examples.table, &statement.story, &statement.constraints);
    emit::draft(&statement, &reading, name)
}
