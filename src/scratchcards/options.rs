//! Which answers to give, and in what form.

use std::num::NonZeroU64;

/// One of the puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The sum of the points.
    One,
    /// The number of cards in the end.
    Two,
}

/// The default is both parts, exactly.
///
/// ```
/// use std::num::NonZeroU64;
/// use puzzlebench::scratchcards::{Options, Part, solve_reader};
///
/// let options = Options::new().only(Part::One).modulo(NonZeroU64::new(3).unwrap());
/// let solved = solve_reader("Card 1: 1 2 3 | 1 2 3".as_bytes(), &options)?;
/// assert_eq!(solved.part1.unwrap(), 4 % 3);
/// assert_eq!(solved.part2, None);
/// # Ok::<(), puzzlebench::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) only: Option<Part>,
    pub(super) modulus: Option<NonZeroU64>,
}

impl Options {
    /// The default options.
    pub const fn new() -> Self {
        Self { only: None, modulus: None }
    }

    /// Answers one part, and skips the work and the limit of the other.
    pub const fn only(self, part: Part) -> Self {
        Self { only: Some(part), ..self }
    }

    /// Gives the answers modulo `modulus`, which lifts the limit on part 2's digits.
    pub const fn modulo(self, modulus: NonZeroU64) -> Self {
        Self { modulus: Some(modulus), ..self }
    }
}
