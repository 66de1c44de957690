//! Chooses among rival descriptions of one task: the reference must run on what one generates.
//!
//! Two layouts may both read every example, as `n` lines and `m` lines do while n = m. A program
//! that is given too few lines crashes or waits for ever.

use super::findings::{Log, Result};
use super::options::Options;
use super::references::References;
use super::trial::{AnswerSource, Expected, RunConfig};
use crate::puzzle::Puzzle;
use crate::run::Mode;
use crate::spec::Style;

/// The size of each input that is tried.
const SIZES: [usize; 8] = [3, 5, 2, 4, 7, 6, 9, 8];

/// The index of the puzzle to use, of those given in order of likelihood.
pub fn choose(puzzles: &[Puzzle], options: &Options) -> usize {
    if puzzles.len() < 2 || options.references.is_empty() {
        return 0;
    }
    // Whatever is wrong with the reference itself, the check will say.
    first_that_runs(puzzles.iter().map(|puzzle| {
        let references = References::default().prepare(puzzle, options, &Log::new(&|_| {}))?;
        inputs_answered(puzzle, options, &AnswerSource::new(puzzle, references))
    }))
}

/// The first with every input answered. A constraint that all of them leave out may cost each a
/// few, so next comes the first with most of them answered, and then the first of all.
pub(super) fn first_that_runs(counts: impl Iterator<Item = Result<usize>>) -> usize {
    let mut mostly = None;
    for (index, count) in counts.map(Result::unwrap_or_default).enumerate() {
        if count == SIZES.len() {
            return index;
        }
        mostly = mostly.or((count > SIZES.len() / 2).then_some(index));
    }
    mostly.unwrap_or(0)
}

/// Values are small, so that a brute force can afford them.
pub(super) fn inputs_answered(
    puzzle: &Puzzle,
    options: &Options,
    source: &AnswerSource,
) -> Result<usize> {
    // The choice is the same for every seed, so `new` can make it again.
    let options = Options { seed: 0, ..options.clone() };
    let (config, mut count) = (RunConfig::new(puzzle, &options, &[1]), 0);
    for (index, size) in SIZES.into_iter().enumerate() {
        let case = config.generate(size, Style::Small, index)?;
        let answers = source.get(0, &case, Expected::Quickly(Mode::Warm), true)?;
        count += usize::from(answers.replies.is_some());
        source.enter(answers.findings);
    }
    Ok(count)
}
