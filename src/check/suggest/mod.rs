//! Looks for a small edit with which the solution passes.
//!
//! `known` holds the cases that an edit must pass first, `screen` runs many edits on those, and
//! `confirm` gives one that is left a search of its own.

mod confirm;
mod known;
mod order;
mod screen;
mod trials;

pub use trials::suggest;
