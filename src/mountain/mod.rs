//! Mountain tiling (Programmers 258705): count the ways to cover a shape with triangles and rhombi.
//!
//! A row of 2n+1 unit triangles has n that point down, and `tops[i]` says whether one more sits
//! on the i-th of those. Every rhombus holds exactly one downward triangle, so a tiling is one
//! choice for each: stay alone, or pair left, right or up. Left is barred when the one before
//! paired right. With `taken` the ways in which the last one paired right and `free` the others:
//!
//! ```text
//! free'  = (2 + top)·free + (1 + top)·taken
//! taken' = free + taken
//! ```
//!
//! ```
//! use puzzlebench::mountain::{Options, solve, solve_reader};
//!
//! assert_eq!(solve(&[true, true, false, true], &Options::new())?, 149);
//!
//! let table = "n\ttops\tresult\n4\t[1, 1, 0, 1]\t149\n2\t[0, 1]\t11\n";
//! assert_eq!(solve_reader(table.as_bytes(), &Options::new())?.answers, [149, 11]);
//! # Ok::<(), puzzlebench::Error>(())
//! ```

mod counter;
mod dp;
mod enumerate;
mod exact;
mod matrix;
mod memo;
mod modular;
mod options;
mod read;
mod solved;
pub(crate) mod steps;
pub(crate) mod tiling;
mod tops;
pub(crate) mod tuned;

use std::io::Read;

pub use options::{MODULUS, Method, Options};
pub use solved::Solved;

use crate::text::{Origin, Progress, Source, Tuning};
use crate::{Answer, Diagnostic, Error};

/// Counts the tilings of one shape. With no tops at all, the shape is one triangle and has one.
///
/// # Errors
///
/// [`Error::Limit`] if the shape is too large for the method, or for an exact count.
///
/// ```
/// use puzzlebench::mountain::{Method, Options, solve};
///
/// let tops = [false; 10];
/// assert_eq!(solve(&tops, &Options::new())?, 7704);
/// assert_eq!(solve(&tops, &Options::new().exact().method(Method::Enumerate))?, 17711);
/// # Ok::<(), puzzlebench::Error>(())
/// ```
pub fn solve(tops: &[bool], options: &Options) -> Result<Answer, Error> {
    tuned::solve(tops, options, Tuning::default())
}

/// Reads shapes as people paste them, and counts the tilings of each.
///
/// Modulo a number, the `Fast` and `Dp` methods need constant memory. The reader needs no buffer.
///
/// # Errors
///
/// [`Error::Input`] for text that is no shape or could be two different ones, [`Error::Io`] if the
/// reader fails, and [`Error::Limit`] as for [`solve`].
pub fn solve_reader(reader: impl Read, options: &Options) -> Result<Solved, Error> {
    tuned::solve_origin(Origin::stream(reader), options, Tuning::default(), &Progress::default())
}

/// The shapes in a text, and the warnings about it.
pub(crate) fn read_shapes(reader: impl Read) -> Result<(Vec<Vec<bool>>, Vec<Diagnostic>), Error> {
    let progress = Progress::default();
    read::read(Source::new(Origin::stream(reader), Tuning::default(), &progress)?, Vec::new())
}

#[cfg(test)]
mod tests;
