//! Exact solvers for two programming puzzles.

mod cli;
mod run;
mod spec;

#[doc(hidden)]
pub mod internals;
