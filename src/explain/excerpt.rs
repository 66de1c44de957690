//! The head and tail of a long sequence, which is all that a screen or a page can hold.

use std::ops::Range;

/// Which of `len` items are shown: all but those in `gap`.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    len: usize,
    gap: Option<Range<usize>>,
}

impl Excerpt {
    pub fn whole(len: usize) -> Self {
        Self { len, gap: None }
    }

    /// Everything up to `whole` items; beyond, the first `head` and the last `tail`.
    pub fn new(len: usize, whole: usize, head: usize, tail: usize) -> Self {
        Self { len, gap: (len > whole.max(head + tail)).then(|| head..len - tail) }
    }

    pub fn gap(&self) -> Option<Range<usize>> {
        self.gap.clone()
    }

    /// The one or two runs of items shown.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let head = 0..self.gap.as_ref().map_or(self.len, |gap| gap.start);
        std::iter::once(head).chain(self.gap.as_ref().map(|gap| gap.end..self.len))
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        self.runs().flatten()
    }

    pub fn shows(&self, index: usize) -> bool {
        !self.gap.as_ref().is_some_and(|gap| gap.contains(&index))
    }

    /// How many items are shown.
    pub fn shown(&self) -> usize {
        self.len - self.gap.as_ref().map_or(0, Range::len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_sequence_loses_its_middle() {
        assert_eq!(Excerpt::new(5, 5, 2, 1), Excerpt::whole(5));
        let cut = Excerpt::new(6, 5, 2, 1);
        assert_eq!(cut.indices().collect::<Vec<_>>(), [0, 1, 5]);
        assert_eq!((cut.gap(), cut.shown()), (Some(2..5), 3));
        assert!(cut.shows(1) && !cut.shows(2) && !cut.shows(4) && cut.shows(5));
    }
}
