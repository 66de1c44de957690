//! Decks in the official layout: first choose how many matches each card has, then its numbers.
//!
//! A deck is a series of runs, and no card wins past the end of its run. Copies about double from
//! card to card within a run, so the runs' lengths decide how large part 2 gets.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::deck::{self, HELD, LARGEST_NUMBER, WINNING};
use crate::scratchcards::Card;
use crate::spec::{Rng, Style};

/// Part 2 of real inputs.
const REAL_TOTALS: RangeInclusive<u64> = 5_000_000..=16_000_000;

/// A deck whose part 2 is at most about 200 a card, which a loop per copy can afford.
pub fn affordable(size: usize, style: Style, rng: &mut Rng) -> Vec<Card> {
    let to_end = |index: usize| size - 1 - index;
    let each = |count: &dyn Fn(usize) -> usize| -> Vec<usize> {
        (0..size).map(|index| count(index).min(to_end(index))).collect()
    };
    let matches = match style {
        Style::Min => vec![0; size],
        // Runs count from the end, so the last card is won as well.
        Style::Max => each(&|index| to_end(index) % (WINNING + 1)),
        Style::Equal => each(&|_| 1),
        Style::Alternating => each(&|index| [2, 0][index % 2]),
        Style::Ends => each(&|index| if index == 0 || to_end(index) == WINNING { 10 } else { 0 }),
        Style::Few | Style::Small => {
            (0..size).map(|i| rng.random_range(0..=2).min(to_end(i))).collect()
        }
        Style::Mixed => runs(size, 1..=4, rng),
        Style::Random | Style::Ascending | Style::Descending => runs(size, 1..=12, rng),
    };
    let mut cards = deal(&matches, rng);
    for side in cards.iter_mut().flat_map(|card| [&mut card.winning, &mut card.held]) {
        match style {
            Style::Ascending => side.sort_unstable(),
            Style::Descending => side.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }
    cards
}

/// A deck whose part 2 is that of a real input, if it has enough cards.
pub fn realistic(size: usize, rng: &mut Rng) -> Vec<Card> {
    let total = rng.random_range(REAL_TOTALS.start() * 3 / 2..=*REAL_TOTALS.end());
    with_total(size, total, rng)
}

/// A deck whose part 2 is at most `total`, and two thirds of it at least if it has enough cards.
pub fn with_total(size: usize, total: u64, rng: &mut Rng) -> Vec<Card> {
    let mut best = (0, vec![0; size]);
    let mut longest = total.ilog2() as usize;
    for _ in 0..200 {
        let matches = runs(size, longest / 3 + 1..=longest, rng);
        let found = deck::total_instances(&matches);
        if found > total {
            longest = (longest - 1).max(1);
            continue;
        }
        longest = (longest + 1).min(40);
        best = best.max((found, matches));
        if found * 3 >= total * 2 {
            break;
        }
    }
    deal(&best.1, rng)
}

fn runs(size: usize, lengths: RangeInclusive<usize>, rng: &mut Rng) -> Vec<usize> {
    let mut matches = Vec::with_capacity(size);
    while matches.len() < size {
        let length = rng.random_range(lengths.clone()).min(size - matches.len());
        for later in (0..length).rev() {
            let most = later.min(WINNING);
            matches.push(if rng.random_ratio(1, 2) { most } else { rng.random_range(0..=most) });
        }
    }
    matches
}

fn deal(matches: &[usize], rng: &mut Rng) -> Vec<Card> {
    let mut numbers: Vec<u64> = (1..=LARGEST_NUMBER).collect();
    let card = |(&count, id): (&usize, u64)| {
        shuffle_front(&mut numbers, WINNING + HELD, rng);
        let mut winning = numbers[..WINNING].to_vec();
        let mut held = numbers[WINNING - count..][..HELD].to_vec();
        shuffle_front(&mut winning, WINNING, rng);
        shuffle_front(&mut held, HELD, rng);
        Card { id, winning, held }
    };
    matches.iter().zip(1..).map(card).collect()
}

/// Fills the first `count` places with a uniform draw. The library's shuffle may change its stream
/// between releases, and a seed has to keep giving the same deck.
fn shuffle_front(numbers: &mut [u64], count: usize, rng: &mut Rng) {
    for index in 0..count {
        numbers.swap(index, rng.random_range(index..numbers.len()));
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::rules;
    use super::*;

    fn total(cards: &[Card]) -> u64 {
        deck::total_instances(&deck::match_counts(cards))
    }

    #[test]
    fn every_style_and_size_is_valid_and_affordable() {
        let mut rng = Rng::seed_from_u64(1);
        for size in (1..30).chain([186, 216]) {
            for style in Style::ALL {
                let cards = affordable(size, style, &mut rng);
                assert_eq!((cards.len(), rules::check(&cards)), (size, Ok(())), "{style:?}");
                assert!(total(&cards) <= 2_000 + 200 * size as u64, "{style:?} at {size}");
            }
        }
    }

    #[test]
    fn a_deck_of_real_size_has_a_real_part_two() {
        for seed in 0..31 {
            let cards = realistic(186 + seed as usize, &mut Rng::seed_from_u64(seed));
            assert_eq!(rules::check(&cards), Ok(()));
            assert!(REAL_TOTALS.contains(&total(&cards)), "seed {seed}: {}", total(&cards));
        }
    }

    #[test]
    fn tiny_and_long_decks_are_valid() {
        for size in [1, 2, 3, 3_000] {
            let cards = realistic(size, &mut Rng::seed_from_u64(2));
            assert_eq!((cards.len(), rules::check(&cards)), (size, Ok(())));
        }
    }
}
