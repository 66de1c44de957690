//! The cascade card by card, keeping where every copy came from.
//!
//! A card ends with its original plus one copy for each instance of each card that wins it. That
//! needs nothing but addition, so the caller picks the kind of number, and a rounded one never
//! suffers from cancellation. Time and memory are O(cards + matches).

use std::ops::{Add, Range};

/// Who wins whom. Cards are named by their position, from 0.
pub(crate) struct Cascade {
    matches: Vec<usize>,
    sources: Vec<Vec<usize>>,
}

impl Cascade {
    /// The cascade of cards with these numbers of matches.
    pub fn new(matches: Vec<usize>) -> Self {
        let mut cascade = Self { sources: vec![Vec::new(); matches.len()], matches };
        for card in 0..cascade.matches.len() {
            for won in cascade.wins(card) {
                cascade.sources[won].push(card);
            }
        }
        cascade
    }

    pub fn matches(&self, card: usize) -> usize {
        self.matches[card]
    }

    /// The cards that each instance of `card` wins a copy of.
    pub fn wins(&self, card: usize) -> Range<usize> {
        card + 1..self.matches.len().min(card + 1 + self.matches[card])
    }

    /// The cards that win `card`, in order.
    pub fn sources(&self, card: usize) -> &[usize] {
        &self.sources[card]
    }

    /// How many instances each card ends with.
    pub fn instances<N: Clone + From<u8> + Add<Output = N>>(&self) -> Vec<N> {
        let mut instances: Vec<N> = Vec::with_capacity(self.sources.len());
        for sources in &self.sources {
            let count = sources.iter().fold(N::from(1), |sum, &card| sum + instances[card].clone());
            instances.push(count);
        }
        instances
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_official_example_cascades_as_published() {
        let cascade = Cascade::new(vec![4, 2, 2, 1, 0, 0]);
        assert_eq!(cascade.instances::<u64>(), [1, 2, 4, 8, 14, 1]);
        assert_eq!(cascade.wins(0), 1..5);
        assert_eq!(cascade.sources(4), [0, 2, 3]);
    }

    #[test]
    fn nothing_is_won_past_the_last_card() {
        let cascade = Cascade::new(vec![9, 9]);
        assert_eq!((cascade.wins(0), cascade.wins(1).len()), (1..2, 0));
        assert_eq!(cascade.instances::<u64>(), [1, 2]);
    }
}
