//! Checks a solution: finds a failure, makes it small, and tests its possible causes.
//!
//! `search`, `shrink` and `diagnose` each do one of those, by running cases through `trial`, and
//! `flow` calls them in turn. None knows a puzzle or a language, or writes a word: what they find
//! is the data in `findings`.

mod budget;
mod calls;
mod choose;
mod diagnose;
mod findings;
mod flow;
mod growth;
mod leeway;
mod options;
mod plan;
mod references;
mod remembered;
mod runtime;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
mod warnings;

pub use choose::choose;
pub use findings::*;
pub use flow::check;
pub use growth::{Growth, Law};
pub use options::{Options, Remembered};
pub use references::{References, solve};
