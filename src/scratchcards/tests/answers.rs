//! Answers past 64 bits, moduli, and the limit on digits.

use std::num::NonZeroU64;

use dashu_int::UBig;
use proptest::prelude::*;
use proptest::sample::select;

use super::by_the_statement;
use crate::scratchcards::tally::Tally;
use crate::scratchcards::{Card, Options, Part, Solved, solve};
use crate::text::Progress;
use crate::text::testing::config;
use crate::{Error, Limit};

fn with_matches(matches: usize) -> Card {
    let numbers: Vec<u64> = (0..matches as u64).map(|number| number * 7).collect();
    Card { id: 1, winning: numbers.clone(), held: [numbers, vec![1, u64::MAX]].concat() }
}

fn from_matches(matches: &[usize], options: &Options) -> Result<Solved, Error> {
    let progress = Progress::default();
    let mut tally = Tally::new(options, &progress);
    tally.add(matches)?;
    tally.finish(Vec::new())
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn answers_are_the_statements_however_large(
        matches in prop::collection::vec(prop_oneof![30 => 0..5usize, 1 => 0..150usize], 0..300),
        modulus in select(&[1, 2, 10_007, 1 << 63, u64::MAX][..]),
    ) {
        let cards: Vec<Card> = matches.iter().map(|&matches| with_matches(matches)).collect();
        let [part1, part2] = by_the_statement(&cards);
        let reduced = Options::new().modulo(NonZeroU64::new(modulus).unwrap());
        for solved in [solve(&cards, &reduced), from_matches(&matches, &reduced)] {
            let solved = solved.unwrap();
            prop_assert_eq!(solved.part1.unwrap(), &part1 % modulus);
            prop_assert_eq!(solved.part2.unwrap(), &part2 % modulus);
        }
        for solved in [solve(&cards, &Options::new()), from_matches(&matches, &Options::new())] {
            let solved = solved.unwrap();
            prop_assert_eq!(&solved.part1.unwrap().0, &part1);
            prop_assert_eq!(&solved.part2.unwrap().0, &part2);
        }
    }
}

#[test]
fn cards_that_win_all_later_ones_double_past_64_bits() {
    for count in 60..70 {
        let solved = from_matches(&vec![100; count], &Options::new()).unwrap();
        assert_eq!(solved.part2.unwrap().0, (UBig::ONE << count) - 1u8);
    }
}

#[test]
fn too_many_digits_are_refused_unless_part_2_is_reduced_or_not_asked() {
    let matches = vec![10; 400_000];
    let result = from_matches(&matches, &Options::new());
    assert!(matches!(result, Err(Error::Limit(Limit::Digits))), "{result:?}");
    let part1 = from_matches(&matches, &Options::new().only(Part::One)).unwrap().part1;
    assert_eq!(part1.unwrap(), 400_000 * 512);
    assert!(from_matches(&matches, &Options::new().modulo(NonZeroU64::MAX)).is_ok());
}

#[test]
fn growth_that_keeps_starting_over_is_not_refused() {
    // Each run of 200 cards makes a number of 200 bits, and 2,000 such runs are past the limit
    // only if a bound forgot to start over.
    let run: Vec<usize> = (0..200).map(|index| (199 - index).min(20)).collect();
    let cards: Vec<Card> = run.iter().map(|&matches| with_matches(matches)).collect();
    let [_, one_run] = by_the_statement(&cards);
    let solved = from_matches(&run.repeat(2000), &Options::new()).unwrap();
    assert_eq!(solved.part2.unwrap().0, one_run * 2000u32);
}
