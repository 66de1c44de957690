//! The solver with its tuning and progress in the caller's hands.

use super::tally::Tally;
use super::{Options, Solved, read};
use crate::Error;
use crate::text::{Origin, Progress, Source, Tuning};

/// Solves the cards in a text.
pub fn solve_origin(
    origin: Origin,
    options: &Options,
    tuning: Tuning,
    progress: &Progress,
) -> Result<Solved, Error> {
    let mut tally = Tally::new(options, progress);
    let warnings = read::read(Source::new(origin, tuning, progress)?, &mut tally)?;
    tally.finish(warnings)
}
