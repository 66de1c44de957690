//! Checks a solution: finds a failure, makes it small, tests its possible causes, compares it with
//! inputs like it, and tries edits.
//!
//! `search`, `shrink`, `diagnose`, `why` and `suggest` each do one of those, by running cases through
//! `trial`, and `flow` calls them in turn. None knows a puzzle or a language, or writes a word: what
//! they find is the data in `findings`. `given` takes the place of the first two where there is only
//! the user's input.

mod budget;
mod calls;
mod choose;
mod counterexample;
mod diagnose;
mod findings;
mod flow;
mod given;
mod growth;
mod leeway;
mod options;
mod pass;
mod plan;
mod references;
mod remembered;
mod runtime;
mod search;
mod shrink;
mod suggest;
#[cfg(test)]
mod tests;
mod trial;
mod warnings;
mod why;

pub use choose::choose;
pub use findings::*;
pub use flow::check;
pub use given::shrink_input;
pub use growth::{Growth, Law};
pub use options::{Options, Remembered};
pub use references::{References, solve};
pub use why::{changed_lines, changed_tokens};
