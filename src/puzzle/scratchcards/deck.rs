//! Cards as values and as text in the official layout.

use std::fmt::Write;

use crate::model::{Reply, Value, ValueRef};
use crate::puzzle::Input;
use crate::scratchcards::Card;

pub const WINNING: usize = 10;
pub const HELD: usize = 25;
pub const LARGEST_NUMBER: u64 = 99;

/// Numbers keep their bits, so one past `i64::MAX` comes back from [`cards`] as it was.
pub fn input(cards: &[Card]) -> Input {
    let number = |number: &u64| Value::Int(number.cast_signed());
    let side = |numbers: &[u64]| Value::List(numbers.iter().map(number).collect());
    let row = |c: &Card| Value::List(vec![number(&c.id), side(&c.winning), side(&c.held)].into());
    vec![Value::List(cards.iter().map(row).collect())]
}

pub fn cards(input: &[Value]) -> Vec<Card> {
    let number = |value: ValueRef| value.as_int().map(i64::cast_unsigned);
    let side = |value: ValueRef| value.as_list()?.iter().map(number).collect::<Option<_>>();
    let card = |row: ValueRef| {
        let row = row.as_list().filter(|row| row.len() == 3)?;
        Some(Card { id: number(row.at(0))?, winning: side(row.at(1))?, held: side(row.at(2))? })
    };
    let rows = input.first().and_then(Value::as_list);
    rows.map_or_else(Vec::new, |rows| rows.iter().filter_map(card).collect())
}

/// Ids take three columns however few the cards, as they do in a real input.
pub fn print(cards: &[Card]) -> String {
    let width = cards.len().to_string().len().max(3);
    let mut text = String::new();
    for card in cards {
        let _ = write!(text, "Card {:>width$}:", card.id);
        for (numbers, end) in [(&card.winning, " |"), (&card.held, "\n")] {
            for number in numbers {
                let _ = write!(text, " {number:>2}");
            }
            text.push_str(end);
        }
    }
    text
}

pub fn match_counts(cards: &[Card]) -> Vec<usize> {
    cards.iter().map(|card| card.matches().count()).collect()
}

/// Part 2 for cards with these counts of matches. It saturates.
pub fn total_instances(matches: &[usize]) -> u64 {
    let mut instances = vec![1_u64; matches.len()];
    for (index, &count) in matches.iter().enumerate() {
        let own = instances[index];
        for later in instances.iter_mut().skip(index + 1).take(count) {
            *later = later.saturating_add(own);
        }
    }
    instances.into_iter().fold(0, u64::saturating_add)
}

/// The answers are text, since templates return them as numbers or as strings.
pub fn replies(part1: impl ToString, part2: impl ToString) -> Vec<Reply> {
    vec![Reply::Printed(part1.to_string()), Reply::Printed(part2.to_string())]
}
