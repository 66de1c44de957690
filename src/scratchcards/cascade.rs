//! Part 2 in O(1) additions a card, with memory for no more cards than one card can win.
//!
//! A card with k instances and m matches adds k to each of the next m cards. So keep the next
//! card's instances as a running sum: add k now, and note in a ring that k expires m cards on.
//! Wins past the last card are noted and never reached.

use crate::arithmetic::Arithmetic;

pub struct Cascade<N> {
    /// The instances of the next card.
    instances: N,
    /// What leaves `instances` after each coming card. Its length is a power of two.
    expiring: Vec<N>,
    /// The next card's place in the ring, before wrapping.
    index: usize,
    pub total: N,
}

impl<N: Clone + Default> Cascade<N> {
    /// Lengthens the ring, if it must, to reach `matches` cards ahead.
    fn reach(&mut self, matches: usize) {
        if matches >= self.expiring.len() {
            let next = self.index & (self.expiring.len() - 1);
            self.expiring.rotate_left(next);
            self.expiring.resize((matches + 1).next_power_of_two(), N::default());
            self.index = 0;
        }
    }

    pub fn add<A: Arithmetic<Number = N>>(&mut self, arithmetic: A, matches: usize) {
        self.reach(matches);
        let mask = self.expiring.len() - 1;
        arithmetic.add(&mut self.total, &self.instances);
        if matches > 0 {
            let won = self.instances.clone();
            arithmetic.add(&mut self.expiring[(self.index + matches) & mask], &won);
            arithmetic.add(&mut self.instances, &won);
        }
        let expired = std::mem::take(&mut self.expiring[self.index & mask]);
        arithmetic.subtract(&mut self.instances, &expired);
        self.index = (self.index + 1) & mask;
    }
}

impl Cascade<u64> {
    /// No value exceeds the total plus one, so below this a step cannot overflow.
    const ROOMY: u64 = 1 << 62;

    pub fn new() -> Self {
        Self { instances: 1, expiring: vec![0; 64], index: 0, total: 0 }
    }

    /// As [`Self::add`] in plain 64-bit sums, while those are sure to fit. Returns the cards left.
    /// No card has more than `most` matches.
    pub fn add_while_small<'a, M: Copy + Into<usize>>(
        &mut self,
        cards: &'a [M],
        most: usize,
    ) -> &'a [M] {
        self.reach(most);
        let (mut instances, mut index, mut total) = (self.instances, self.index, self.total);
        let ring = self.expiring.as_mut_slice();
        let mask = ring.len() - 1;
        let mut rest = cards;
        while let [matches, later @ ..] = rest
            && total < Self::ROOMY
        {
            // With no match, the card's wins expire at once: no branch is needed.
            total += instances;
            ring[(index + (*matches).into()) & mask] += instances;
            instances = 2 * instances - std::mem::take(&mut ring[index & mask]);
            index = (index + 1) & mask;
            rest = later;
        }
        (self.instances, self.index, self.total) = (instances, index, total);
        rest
    }

    /// The same state in another arithmetic.
    pub fn convert<A: Arithmetic>(&self, arithmetic: A) -> Cascade<A::Number> {
        Cascade {
            instances: arithmetic.number(self.instances),
            expiring: self.expiring.iter().map(|&copies| arithmetic.number(copies)).collect(),
            index: self.index,
            total: arithmetic.number(self.total),
        }
    }
}
