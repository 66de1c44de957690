//! Exact solvers for two programming puzzles.

mod cli;
mod spec;

#[doc(hidden)]
pub mod internals;
