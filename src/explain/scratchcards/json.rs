//! The scratchcards' explanation as JSON.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use super::Scratchcards;
use crate::explain::{Count, Streamed, write_json};

/// When counts double from card to card, their digits add up to O(cards²). Past this many in all,
/// the counts of 2^128 or more are null.
const MAX_DIGITS: f64 = 50e6;

#[derive(Serialize)]
struct Document<C> {
    part1: String,
    part2: Option<String>,
    cards: C,
}

#[derive(Serialize)]
struct Card {
    id: u64,
    matches: Vec<u64>,
    points: String,
    instances: Option<String>,
    wins: Vec<u64>,
    sources: Vec<u64>,
}

fn is_too_long(pile: &Scratchcards) -> bool {
    let rounded = pile.instances.iter().filter(|count| count.exact().is_none());
    rounded.map(|count| count.log10()).sum::<f64>() > MAX_DIGITS
}

pub fn caveat(pile: &Scratchcards) -> Option<String> {
    is_too_long(pile).then(|| {
        "the instances have too many digits to list, so those of 2^128 or more are null; for the \
         whole part 2, run `puzzlebench solve scratchcards`"
            .into()
    })
}

pub fn write(pile: &Scratchcards, out: &mut dyn Write) -> io::Result<()> {
    let cascade = &pile.cascade;
    let points = |card| cascade.matches(card).checked_sub(1).map_or(UBig::ZERO, |m| UBig::ONE << m);
    let exact: Option<Vec<UBig>> = (!is_too_long(pile)).then(|| cascade.instances());
    let if_small = |count: Count| count.exact().map(|count| count.to_string());
    let describe = |card: usize| Card {
        id: pile.id(card),
        matches: pile.cards[card].matches().collect(),
        points: points(card).to_string(),
        instances: match &exact {
            Some(exact) => Some(exact[card].to_string()),
            None => if_small(pile.instances[card]),
        },
        wins: cascade.wins(card).map(|won| pile.id(won)).collect(),
        sources: cascade.sources(card).iter().map(|&source| pile.id(source)).collect(),
    };
    let document = Document {
        part1: (0..pile.len()).map(points).sum::<UBig>().to_string(),
        part2: exact.as_ref().map(|exact| exact.iter().sum::<UBig>().to_string()),
        cards: Streamed(|| (0..pile.len()).map(describe)),
    };
    write_json(out, &document)
}
