//! Exact, fast solvers for two programming puzzles, from values or from text as people paste it.
//!
//! - [`mountain`]: mountain tiling, Programmers 258705.
//! - [`scratchcards`]: Advent of Code 2023, day 4.
//!
//! ```
//! use puzzlebench::mountain;
//!
//! let solved = mountain::solve_reader("4, [1, 1, 0, 1]".as_bytes(), &mountain::Options::new())?;
//! assert_eq!(solved.answers, [149]);
//! # Ok::<(), puzzlebench::Error>(())
//! ```
//!
//! The `puzzlebench` command also explains answers and checks solutions; see the README.

// Without the command, what only it calls is left over.
#![cfg_attr(not(feature = "command"), allow(dead_code, unused_imports))]

mod answer;
mod arithmetic;
#[cfg(feature = "command")]
mod check;
#[cfg(feature = "command")]
mod cli;
mod error;
mod explain;
#[cfg(feature = "command")]
mod import;
mod model;
pub mod mountain;
#[cfg(feature = "command")]
mod puzzle;
#[cfg(feature = "command")]
mod report;
#[cfg(feature = "command")]
mod run;
pub mod scratchcards;
mod spec;
mod sync;
mod text;

#[cfg(feature = "command")]
#[doc(hidden)]
pub mod internals;

pub use answer::Answer;
pub use error::{Error, Limit};
pub use text::Diagnostic;
