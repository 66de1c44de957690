//! One card, and its matches.

/// A scratchcard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card {
    /// The number after `Card`.
    pub id: u64,
    /// The numbers before the bar.
    pub winning: Vec<u64>,
    /// The numbers after the bar.
    pub held: Vec<u64>,
}

impl Card {
    /// The held numbers that are winning numbers, in order. One held twice matches twice.
    ///
    /// ```
    /// use puzzlebench::scratchcards::Card;
    ///
    /// let card = Card { id: 1, winning: vec![41, 48, 83], held: vec![83, 6, 41] };
    /// assert!(card.matches().eq([83, 41]));
    /// ```
    pub fn matches(&self) -> impl Iterator<Item = u64> + '_ {
        // Small numbers go in a table and the rest are sorted, so that a card of 100,000
        // numbers is not quadratic.
        let mut small = [false; 128];
        let mut large = Vec::new();
        for &number in &self.winning {
            match number {
                ..128 => small[number as usize] = true,
                _ => large.push(number),
            }
        }
        large.sort_unstable();
        self.held.iter().copied().filter(move |&number| match number {
            ..128 => small[number as usize],
            _ => large.binary_search(&number).is_ok(),
        })
    }
}
