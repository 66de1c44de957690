//! The recurrence one downward triangle at a time, for those who want every step of it.
//!
//! A step needs nothing but addition, so the caller picks the kind of number: exact, rounded or
//! reduced.

use std::ops::Add;

/// The ways to choose for the downward triangles so far, split by the last one's choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ways<N> {
    /// The last one did not pair right, so the next may pair left.
    pub free: N,
    /// The last one paired right.
    pub taken: N,
}

impl<N: Clone + From<u8> + Add<Output = N>> Ways<N> {
    /// Before the first triangle: one way, with nothing taken.
    pub fn start() -> Self {
        Self { free: 1.into(), taken: 0.into() }
    }

    pub fn total(&self) -> N {
        self.free.clone() + self.taken.clone()
    }

    /// The ways after one more downward triangle.
    pub fn step(&self, top: bool) -> Self {
        let any = self.total();
        let alone_or_left = any.clone() + self.free.clone();
        Self { free: if top { alone_or_left + any.clone() } else { alone_or_left }, taken: any }
    }

    /// The ways after each downward triangle of `tops`.
    pub fn along(tops: &[bool]) -> impl Iterator<Item = Self> {
        tops.iter().scan(Self::start(), |ways, &top| {
            *ways = ways.step(top);
            Some(ways.clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_follow_the_known_sequences() {
        let totals =
            |tops: &[bool]| Ways::<u64>::along(tops).map(|w| w.total()).collect::<Vec<_>>();
        assert_eq!(totals(&[false; 4]), [3, 8, 21, 55]);
        assert_eq!(totals(&[true; 7]), [4, 15, 56, 209, 780, 2911, 10864]);
        assert_eq!(totals(&[true, true, false, true]).last(), Some(&149));
    }
}
