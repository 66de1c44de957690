//! Shrinks a deck without leaving the official layout.
//!
//! Cards go, then matches go, then numbers become the plain series 10, 11, 12 and so on. Whatever
//! then stands out from that series is part of the fault.

use super::deck::{self, HELD, LARGEST_NUMBER, WINNING};
use crate::scratchcards::Card;
use crate::spec::Decision;

type Gate<'a> = &'a mut dyn FnMut(&[Card]) -> Decision;

struct Shrinker<'a> {
    best: Vec<Card>,
    gate: Gate<'a>,
    is_stopped: bool,
}

pub fn shrink(cards: Vec<Card>, gate: Gate) -> Vec<Card> {
    let mut shrinker = Shrinker { best: cards, gate, is_stopped: false };
    loop {
        let before = weight(&shrinker.best);
        shrinker.keep_window();
        shrinker.for_spans(|cards, span| {
            // In a deck that resists shortening, each try in the middle would cost a run in vain.
            if span.start.min(cards.len() - span.end) < 8 * span.len() {
                cards.drain(span);
            }
        });
        shrinker.for_spans(|cards, span| cards[span].iter_mut().for_each(|c| keep_matches(c, 0)));
        shrinker.drop_matches();
        if weight(&shrinker.best) == before {
            break;
        }
    }
    shrinker.lead_with_matches();
    shrinker.for_spans(|cards, span| {
        for card in &mut cards[span] {
            *card = plain_card(card.id, card.matches().count());
        }
    });
    shrinker.plain_numbers();
    shrinker.best
}

/// A card whose numbers all have two digits and count up.
pub fn plain_card(id: u64, matches: usize) -> Card {
    let winning: Vec<u64> = (10..).take(WINNING).collect();
    let held = winning.iter().copied().take(matches).chain(20 + matches as u64..).take(HELD);
    Card { id, held: held.collect(), winning }
}

fn weight(cards: &[Card]) -> (usize, usize) {
    (cards.len(), deck::match_counts(cards).iter().sum())
}

impl Shrinker<'_> {
    /// Renumbers the cards, takes away wins past the last one, and asks the gate.
    fn offer(&mut self, mut cards: Vec<Card>) -> bool {
        let count = cards.len();
        for (index, card) in cards.iter_mut().enumerate() {
            card.id = index as u64 + 1;
            keep_matches(card, count - 1 - index);
        }
        if self.is_stopped || count == 0 || cards == self.best {
            return false;
        }
        let decision = (self.gate)(&cards);
        match decision {
            Decision::Keep => self.best = cards,
            Decision::Skip => {}
            Decision::Stop => self.is_stopped = true,
        }
        decision == Decision::Keep
    }

    /// Most faults show within a few cards, and a slow runner affords few tries.
    fn keep_window(&mut self) {
        for length in [1, 2, 3, 6, 12]
            .into_iter()
            .filter(|length| length * 4 <= self.best.len())
            .collect::<Vec<_>>()
        {
            if self.offer(self.best[..length].to_vec()) {
                return;
            }
        }
    }

    /// Applies a change to the whole deck, then to halves, and so on down to single cards.
    fn for_spans(&mut self, change: impl Fn(&mut Vec<Card>, std::ops::Range<usize>)) {
        let mut length = self.best.len();
        while length > 0 {
            let mut start = 0;
            while start < self.best.len() && !self.is_stopped {
                let mut cards = self.best.clone();
                let count = cards.len();
                change(&mut cards, start..count.min(start + length));
                if !self.offer(cards) || self.best.len() == count {
                    start += length;
                }
            }
            length /= 2;
        }
    }

    /// A report shows the first cards of a deck that has to stay long.
    fn lead_with_matches(&mut self) {
        let mut cards = self.best.clone();
        let idle = cards.iter().position(|card| card.matches().count() > 0);
        cards.rotate_left(idle.unwrap_or(0));
        self.offer(cards);
    }

    fn drop_matches(&mut self) {
        for index in 0..self.best.len() {
            for count in 1..self.best[index].matches().count() {
                if self.is_stopped {
                    return;
                }
                let mut cards = self.best.clone();
                keep_matches(&mut cards[index], count);
                if self.offer(cards) {
                    break;
                }
            }
        }
    }

    /// In a short deck, makes spans of a card's numbers plain, keeping its matches.
    fn plain_numbers(&mut self) {
        if self.best.len() > 4 {
            return;
        }
        let slots = WINNING + HELD;
        for index in 0..self.best.len() {
            for length in [18, 9, 3, 1] {
                for start in (0..slots).step_by(length) {
                    let mut cards = self.best.clone();
                    (start..slots.min(start + length))
                        .for_each(|s| make_plain(&mut cards[index], s));
                    self.offer(cards);
                }
            }
        }
    }
}

/// Gives a slot its plain number. The two numbers trade places all over the card, so matches stay.
fn make_plain(card: &mut Card, slot: usize) {
    let Some(&old) = card.winning.iter().chain(&card.held).nth(slot) else { return };
    if slot >= card.winning.len() && card.winning.contains(&old) {
        return;
    }
    let new = 10 + slot as u64;
    for number in card.winning.iter_mut().chain(&mut card.held) {
        if *number == old || *number == new {
            *number = old + new - *number;
        }
    }
}

/// Replaces each match after the first `count` by a number that is not on the card.
fn keep_matches(card: &mut Card, count: usize) {
    let places = (0..card.held.len()).filter(|&place| card.winning.contains(&card.held[place]));
    for place in places.skip(count).collect::<Vec<_>>() {
        let is_free = |n: &u64| !card.winning.contains(n) && !card.held.contains(n);
        if let Some(free) = (10..=LARGEST_NUMBER).find(is_free) {
            card.held[place] = free;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::{generate, rules};
    use super::*;
    use crate::spec::Rng;

    fn shrunk(fails: impl Fn(&[Card]) -> bool) -> Vec<Card> {
        let cards = generate::realistic(200, &mut Rng::seed_from_u64(3));
        assert!(fails(&cards));
        shrink(cards, &mut |cards| {
            // Joining two runs can push part 2 too high. No other constraint may break.
            let validity = rules::check(cards);
            assert!(
                validity.as_ref().err().is_none_or(|it| it.english().contains("2^31")),
                "{validity:?}"
            );
            Decision::keep_if(validity.is_ok() && fails(cards))
        })
    }

    #[test]
    fn a_copy_that_wins_takes_three_plain_cards() {
        let cards = shrunk(|cards| {
            let matches = deck::match_counts(cards);
            deck::total_instances(&matches) > (cards.len() + matches.iter().sum::<usize>()) as u64
        });
        assert_eq!(cards, [plain_card(1, 1), plain_card(2, 1), plain_card(3, 0)]);
    }

    #[test]
    fn ten_matches_take_eleven_cards() {
        let cards = shrunk(|cards| deck::match_counts(cards).contains(&10));
        assert_eq!(deck::match_counts(&cards), [10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn only_the_number_at_fault_stands_out() {
        let cards = shrunk(|cards| cards.iter().any(|card| card.held.contains(&7)));
        let [card] = cards.as_slice() else { panic!("{} cards", cards.len()) };
        let odd = card.winning.iter().chain(&card.held).zip(10..).filter(|(a, b)| *a != b);
        assert_eq!(odd.map(|(&number, _)| number).collect::<Vec<_>>(), [7]);
    }

    #[test]
    fn a_deck_that_must_keep_its_length_still_gets_simple() {
        let cards = shrunk(|cards| cards.len() == 200 && weight(cards).1 > 0);
        assert_eq!((weight(&cards), &cards[0]), ((200, 1), &plain_card(1, 1)));
    }
}
