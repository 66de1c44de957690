//! Exact solvers for two programming puzzles.

mod cli;

#[doc(hidden)]
pub mod internals;
