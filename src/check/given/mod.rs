//! Holds a solution to its references on one input, with no description of the puzzle, and shrinks
//! that input if they differ.
//!
//! `pair` builds the programs and finds which answers to compare, `gate` decides which smaller inputs
//! count, `proof` makes sure that the programs answer the same question, and `flow` calls them in turn.

mod flow;
mod gate;
mod pair;
mod proof;

pub use flow::shrink_input;
