//! What to count, and how.

use std::num::NonZeroU64;

/// The judge asks for the count modulo this number.
pub const MODULUS: u64 = 10_007;

/// A way to count the tilings. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Walks every tiling. Exponential time; at most 10^8 tilings.
    Enumerate,
    /// Recurses from the left with a memo. Linear time and memory; at most 2×10^7 tops.
    Memo,
    /// Loops over the tops with two counts. Linear time.
    Dp,
    /// Multiplies matrices that stand for many tops at once.
    #[default]
    Fast,
}

/// The default is the judge's question: the count modulo [`MODULUS`], by [`Method::Fast`].
///
/// ```
/// use std::num::NonZeroU64;
/// use puzzlebench::mountain::{Options, solve};
///
/// let last_two_digits = Options::new().modulo(NonZeroU64::new(100).unwrap());
/// assert_eq!(solve(&[true; 7], &last_two_digits)?, 64);
/// # Ok::<(), puzzlebench::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) modulus: Option<NonZeroU64>,
    pub(super) method: Method,
}

impl Options {
    /// The default options.
    pub const fn new() -> Self {
        Self { modulus: NonZeroU64::new(MODULUS), method: Method::Fast }
    }

    /// Counts modulo `modulus`.
    pub const fn modulo(self, modulus: NonZeroU64) -> Self {
        Self { modulus: Some(modulus), ..self }
    }

    /// Gives the whole count, for at most 2×10^7 tops.
    pub const fn exact(self) -> Self {
        Self { modulus: None, ..self }
    }

    /// Counts by `method`.
    pub const fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
