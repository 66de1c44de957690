//! Scratchcards (Advent of Code 2023, day 4): score cards, and count the copies that they win.
//!
//! A card's matches are the held numbers that are among its winning numbers. Part 1 sums
//! 2^(matches−1) over the cards with a match. In part 2, every instance of a card with m matches
//! wins a copy of each of the next m cards, and the answer is how many cards there are in the end.
//! Both depend only on each card's count of matches, so one pass gives both.
//!
//! ```
//! use puzzlebench::scratchcards::{Options, solve_reader};
//!
//! let text = "Card 1: 41 48 83 | 83 41 6\nCard 2: 1 2 3 | 4 5 6\nCard 3: 1 2 3 | 4 5 6\n";
//! let solved = solve_reader(text.as_bytes(), &Options::new())?;
//! assert_eq!(solved.part1.unwrap(), 2);
//! assert_eq!(solved.part2.unwrap(), 5);
//! # Ok::<(), puzzlebench::Error>(())
//! ```

mod card;
mod cascade;
mod growth;
mod options;
mod read;
mod solved;
pub(crate) mod steps;
mod tally;
pub(crate) mod tuned;

use std::io::Read;

pub use card::Card;
pub use options::{Options, Part};
pub use solved::Solved;

use crate::text::{Origin, Progress, Source, Tuning};
use crate::{Diagnostic, Error};
use tally::Tally;

/// Solves cards in the order given; their ids play no part.
///
/// # Errors
///
/// [`Error::Limit`] if the exact answer to part 2 has more than 100,000 digits.
///
/// ```
/// use puzzlebench::scratchcards::{Card, Options, solve};
///
/// let cards = [
///     Card { id: 1, winning: vec![5, 6], held: vec![6, 7] },
///     Card { id: 2, winning: vec![1, 2], held: vec![3, 4] },
/// ];
/// assert_eq!(solve(&cards, &Options::new())?.part2.unwrap(), 3);
/// # Ok::<(), puzzlebench::Error>(())
/// ```
pub fn solve(cards: &[Card], options: &Options) -> Result<Solved, Error> {
    let progress = Progress::default();
    let mut tally = Tally::new(options, &progress);
    for card in cards {
        tally.add(&[card.matches().count()])?;
    }
    tally.finish(Vec::new())
}

/// Reads cards as people paste them and solves them, in one pass. The reader needs no buffer.
///
/// # Errors
///
/// [`Error::Input`] for a line that is no card, [`Error::Io`] if the reader fails, and
/// [`Error::Limit`] as for [`solve`].
pub fn solve_reader(reader: impl Read, options: &Options) -> Result<Solved, Error> {
    tuned::solve_origin(Origin::stream(reader), options, Tuning::default(), &Progress::default())
}

/// The cards in a text, and the warnings about it.
pub(crate) fn read_cards(reader: impl Read) -> Result<(Vec<Card>, Vec<Diagnostic>), Error> {
    let (mut cards, progress) = (Vec::new(), Progress::default());
    let source = Source::new(Origin::stream(reader), Tuning::plain(), &progress)?;
    let warnings = read::read(source, &mut cards)?;
    Ok((cards, warnings))
}

#[cfg(test)]
mod tests;
