//! The cards worked through: the figures that every form of the explanation shows.

use std::ops::Range;

use crate::explain::Count;
use crate::scratchcards::Card;
use crate::scratchcards::steps::Cascade;

/// Cards are named by their position here, and by their id only in what is shown.
pub struct Scratchcards {
    pub cards: Vec<Card>,
    pub cascade: Cascade,
    /// Part 1 after each card.
    pub running: Vec<Count>,
    pub instances: Vec<Count>,
}

impl Scratchcards {
    pub fn new(cards: Vec<Card>) -> Self {
        let matches: Vec<usize> = cards.iter().map(|card| card.matches().count()).collect();
        let running = matches.iter().scan(Count::ZERO, |sum, &matches| {
            *sum = *sum + points(matches);
            Some(*sum)
        });
        let running = running.collect();
        let cascade = Cascade::new(matches);
        Self { instances: cascade.instances(), cards, cascade, running }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn id(&self, card: usize) -> u64 {
        self.cards[card].id
    }

    pub fn points(&self, card: usize) -> Count {
        points(self.cascade.matches(card))
    }

    pub fn part1(&self) -> Count {
        self.running.last().copied().unwrap_or(Count::ZERO)
    }

    pub fn part2(&self) -> Count {
        self.instances.iter().fold(Count::ZERO, |sum, &count| sum + count)
    }

    /// The first of `cards` that has the most instances.
    pub fn peak(&self, cards: Range<usize>) -> Option<usize> {
        cards.reduce(
            |best, card| if self.instances[card] > self.instances[best] { card } else { best },
        )
    }
}

fn points(matches: usize) -> Count {
    matches.checked_sub(1).map_or(Count::ZERO, Count::power_of_two)
}
