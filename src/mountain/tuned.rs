//! The solver with its tuning and progress in the caller's hands.

use super::counter::Counter;
use super::read::{self, Sink};
use super::{Options, Solved};
use crate::text::{Origin, Progress, Source, Tuning};
use crate::{Answer, Error};

/// Counts the tilings of one shape.
pub fn solve(tops: &[bool], options: &Options, tuning: Tuning) -> Result<Answer, Error> {
    let progress = Progress::default();
    let mut counter = Counter::new(options, tuning, &progress);
    counter.extend(tops)?;
    counter.finish()
}

/// Counts the tilings of each shape in a text.
pub fn solve_origin(
    origin: Origin,
    options: &Options,
    tuning: Tuning,
    progress: &Progress,
) -> Result<Solved, Error> {
    let source = Source::new(origin, tuning, progress)?;
    let (answers, warnings) = read::read(source, Counter::new(options, tuning, progress))?;
    Ok(Solved { answers, warnings })
}
