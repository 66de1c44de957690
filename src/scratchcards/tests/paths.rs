//! Every back end, thread count and chunk size gives what the plain reader gives.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::select;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::by_the_statement;
use crate::scratchcards::{Card, Options, Solved, tuned};
use crate::text::testing::{config, mutate, mutations};
use crate::text::{Origin, Progress, Tuning, every_tuning};

fn read(text: &[u8], tuning: Tuning) -> Result<Solved, String> {
    tuned::solve_origin(Origin::bytes(&text), &Options::new(), tuning, &Progress::default())
        .map_err(|error| format!("{error:?}"))
}

#[derive(Clone, Debug)]
struct Deck {
    seed: u64,
    count: u64,
    first_id: u64,
    id_width: usize,
    sides: (usize, usize),
    /// Numbers stay below this; a few make many matches and repeats.
    below: u64,
    number_width: usize,
    line_end: &'static str,
}

impl Deck {
    fn cards(&self) -> Vec<Card> {
        let mut rng = Pcg64::seed_from_u64(self.seed);
        let mut side = |count| (0..count).map(|_| rng.random_range(0..self.below)).collect();
        let card = |index| Card {
            id: self.first_id + index,
            winning: side(self.sides.0),
            held: side(self.sides.1),
        };
        (0..self.count).map(card).collect()
    }

    fn text(&self) -> Vec<u8> {
        let (mut text, width) = (String::new(), self.number_width);
        for card in self.cards() {
            write!(text, "Card {:>1$}:", card.id, self.id_width).unwrap();
            card.winning.iter().for_each(|number| write!(text, " {number:>width$}").unwrap());
            text += " |";
            card.held.iter().for_each(|number| write!(text, " {number:>width$}").unwrap());
            text += self.line_end;
        }
        text.into_bytes()
    }
}

prop_compose! {
    fn decks()(
        seed in any::<u64>(),
        count in 1..130u64,
        first_id in select(&[1, 1, 1, 0, 950, 99_999_950, 1_999_999_950, u64::MAX - 130][..]),
        id_width in select(&[0, 3, 7, 12][..]),
        sides in prop_oneof![2 => Just((10, 25)), 1 => (0..35usize, 0..35usize)],
        below in select(&[100, 100, 100, 12, 103][..]),
        number_width in select(&[2, 2, 2, 2, 0, 3][..]),
        line_end in select(&["\n", "\n", "\r\n", "\r", " \n", "\n\n"][..]),
    ) -> Deck {
        Deck { seed, count, first_id, id_width, sides, below, number_width, line_end }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn valid_text_gives_the_answers_of_its_cards(deck in decks(), chunk in 1..700usize) {
        let text = deck.text();
        let plain = read(&text, Tuning::plain()).unwrap();
        let answers = [&plain.part1, &plain.part2].map(|answer| answer.clone().unwrap().0);
        prop_assert_eq!(answers, by_the_statement(&deck.cards()));
        prop_assert_eq!(plain.warnings.len(), usize::from(deck.first_id != 1));
        for tuning in every_tuning(chunk) {
            prop_assert_eq!(&read(&text, tuning).unwrap(), &plain, "{:?}", tuning);
        }
    }

    #[test]
    fn mutated_text_reads_the_same_on_every_path(
        deck in decks(), edits in mutations(b"0123456789  \n\r|:,/\xA0"), chunk in 1..700usize,
    ) {
        let text = mutate(deck.text(), &edits);
        let expected = read(&text, Tuning::plain());
        for tuning in every_tuning(chunk) {
            prop_assert_eq!(&read(&text, tuning), &expected, "{:?}", tuning);
        }
    }
}

#[test]
fn a_changed_byte_is_seen_at_every_offset_of_a_line() {
    let (sides, line_end) = ((10, 25), "\r\n");
    let deck = Deck {
        seed: 4,
        count: 4,
        first_id: 1,
        id_width: 3,
        sides,
        below: 100,
        number_width: 2,
        line_end,
    };
    let text = deck.text();
    for at in text.len() / 2..text.len() / 4 * 3 {
        // The neighbours of the digits, and bytes whose low half looks like a digit's.
        for byte in *b"/09: \n\x10\x27\xB7" {
            let mut text = text.clone();
            text[at] = byte;
            let expected = read(&text, Tuning::plain());
            for tuning in every_tuning(1000) {
                assert_eq!(read(&text, tuning), expected, "{byte} at {at}, {tuning:?}");
            }
        }
    }
}
