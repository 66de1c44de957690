//! A solver's result: a whole number of any size.

use std::fmt;

use dashu_int::UBig;

/// A whole number of any size. It prints in decimal, and compares with `u64`.
///
/// ```
/// use puzzlebench::mountain::{Options, solve};
///
/// let count = solve(&[true; 40], &Options::new().exact())?;
/// assert_eq!(count.to_string(), "81331508195051142796769");
/// assert_eq!(count.to_u64(), None);
/// # Ok::<(), puzzlebench::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer(pub(crate) UBig);

impl Answer {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Answer {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl PartialEq<u64> for Answer {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
