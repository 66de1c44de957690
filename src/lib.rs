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

mod answer;
mod arithmetic;
mod check;
mod cli;
mod error;
mod explain;
mod import;
mod model;
pub mod mountain;
mod puzzle;
mod report;
mod run;
pub mod scratchcards;
mod spec;
mod text;

#[doc(hidden)]
pub mod internals;

pub use answer::Answer;
pub use error::{Error, Limit};
pub use text::Diagnostic;
