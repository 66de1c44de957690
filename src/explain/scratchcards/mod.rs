//! The scratchcards explained: each card's matches and points, and the cascade of copies.

mod chart;
mod figure;
mod json;
mod page;
mod tables;
mod terminal;
mod words;

use std::io::{self, Write};
use std::ops::Range;

use super::{Count, Explanation, Lang, Terminal};
use crate::scratchcards::Card;
use crate::scratchcards::steps::Cascade;

/// Cards are named by their position here, and by their id only in what is shown.
pub struct Scratchcards {
    cards: Vec<Card>,
    cascade: Cascade,
    /// Part 1 after each card.
    running: Vec<Count>,
    instances: Vec<Count>,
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

    fn len(&self) -> usize {
        self.cards.len()
    }

    fn id(&self, card: usize) -> u64 {
        self.cards[card].id
    }

    fn points(&self, card: usize) -> Count {
        points(self.cascade.matches(card))
    }

    fn part1(&self) -> Count {
        self.running.last().copied().unwrap_or(Count::ZERO)
    }

    fn part2(&self) -> Count {
        self.instances.iter().fold(Count::ZERO, |sum, &count| sum + count)
    }

    /// The first of `cards` that has the most instances.
    fn peak(&self, cards: Range<usize>) -> Option<usize> {
        cards.reduce(
            |best, card| if self.instances[card] > self.instances[best] { card } else { best },
        )
    }
}

fn points(matches: usize) -> Count {
    matches.checked_sub(1).map_or(Count::ZERO, Count::power_of_two)
}

impl Explanation for Scratchcards {
    fn terminal(&self, terminal: &mut Terminal<'_>, source: Option<&str>) -> io::Result<()> {
        terminal::write(self, terminal, source)
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(self, out)
    }

    fn json_caveat(&self) -> Option<String> {
        json::caveat(self)
    }

    fn figure(&self, lang: Lang, source: Option<&str>) -> String {
        figure::render(self, lang, source)
    }

    fn page(&self, lang: Lang, source: Option<&str>) -> String {
        page::render(self, lang, source)
    }
}
