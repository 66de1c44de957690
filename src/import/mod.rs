//! Drafts a puzzle folder from a judge's statement.
//!
//! `markup` turns the text into lines, and one of `judges` sorts them into a statement's parts.
//! What follows knows no judge. Examples in a table name their fields, and `constraints` reads the
//! prose about them, or `snippets` the code. For samples of standard input, `layout` finds the
//! fields, and `clauses` reads the sentences and the formulas. All give facts, which `evidence`
//! holds against the examples and `emit` writes as a folder. Whatever may restrict the input is
//! either said there or marked.

mod clauses;
mod constraints;
mod emit;
mod evidence;
mod examples;
mod fact;
mod formula;
mod judges;
mod layout;
mod markup;
mod pattern;
mod problem;
mod sampled;
mod settings;
mod snippets;
mod statement;
mod table;
mod task;
#[cfg(test)]
mod tests;

pub use emit::{Draft, TEMPLATE};
pub use examples::Sample;

use crate::text::{Diagnostic, Words, counted, say};
use judges::Page;
use markup::Line;
use statement::Statement;

/// A statement as the user has it.
pub struct Source<'a> {
    /// The page, in any markup or none.
    pub text: &'a str,
    /// The title, if the statement has none.
    pub name: &'a str,
    /// Samples that were saved beside it.
    pub samples: Vec<Sample>,
}

/// The folders that fit the statement and its samples, likeliest first. There is at least one.
pub fn drafts(source: &Source) -> Result<Vec<Draft>, Diagnostic> {
    match judges::read(source.text)? {
        Page::Tabled(statement) => {
            let reading = constraints::read(
                &statement.examples.table,
                &statement.story,
                &statement.constraints,
            );
            Ok(vec![emit::draft(&statement, reading, source.name)?])
        }
        Page::Coded(problem) => {
            let (lines, mut reading) = snippets::read(&problem);
            reading.guesses.extend(problem.guesses);
            let statement = Statement {
                settings: problem.settings,
                story: Vec::new(),
                constraints: lines.into_iter().map(|text| Line { text, depth: 0 }).collect(),
                subtask: Vec::new(),
                examples: problem.examples,
            };
            Ok(vec![emit::draft(&statement, reading, source.name)?])
        }
        Page::Sampled(mut task) => {
            let added = add_saved(&mut task.samples, &source.samples);
            let mut drafts = sampled::drafts(*task, source.name).map_err(|mut error| {
                let blame = say!(
                    "{samples} in test/ beside it may be another task's",
                    "옆의 test/ 폴더에 있는 {samples}는 다른 문제의 것일 수 있습니다",
                    samples = counted(added, say!("sample", "예제"))
                );
                let helps = (added > 0).then_some(blame).into_iter().chain(error.help.take());
                error.with_help(Words::join(helps, "\n      "))
            })?;
            drafts.iter_mut().for_each(|draft| draft.added = added);
            Ok(drafts)
        }
    }
}

/// Gives how many of the `saved` samples are new. Another takes its twin's place: a saved sample is
/// exact, where a copied one may have lost a blank or gained a line.
fn add_saved(samples: &mut Vec<Sample>, saved: &[Sample]) -> usize {
    let own = samples.len();
    for saved in saved {
        let is_same =
            |it: &&mut Sample| saved.input.split_whitespace().eq(it.input.split_whitespace());
        match samples.iter_mut().find(is_same) {
            Some(same) => *same = saved.clone(),
            None => samples.push(saved.clone()),
        }
    }
    samples.len() - own
}
