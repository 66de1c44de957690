//! The scratchcards puzzle. Every case keeps the official layout, so a failure is one that a real
//! input could show.
//!
//! An input is one field: a list of cards, each a row of its id, its winning and its held numbers.

mod deck;
mod generate;
mod mistakes;
mod rules;
mod shrink;

use super::{About, Example, Fault, Input, Mistake, Puzzle, Workload};
use crate::run::{Arguments, Reply, Signature};
use crate::scratchcards::{self, Options};
use crate::spec::{Rng, Style, Value};
use crate::text::Diagnostic;

const EXAMPLE: &str = include_str!("../../../examples/scratchcards.txt");

const FEWEST_REAL_CARDS: usize = 186;
const MOST_REAL_CARDS: usize = 216;
const USUAL_CARDS: usize = 200;
const MOST_SAMPLED_CARDS: usize = 100_000;

pub struct Scratchcards {
    about: About,
}

impl Scratchcards {
    pub fn new() -> Self {
        let signature = Signature {
            functions: vec!["part1".to_owned(), "part2".to_owned()],
            arguments: Arguments::Text,
        };
        let example = Example {
            name: "the example".to_owned(),
            input: read(EXAMPLE).expect("the built-in example reads"),
            text: Some(EXAMPLE.to_owned()),
            answers: replies(13, 30),
            is_off_layout: true,
        };
        let about = About {
            examples: vec![example],
            real_sizes: Some(FEWEST_REAL_CARDS..=MOST_REAL_CARDS),
            unit: Some("card"),
            is_explained: true,
            ..About::new("scratchcards".to_owned(), signature, 1..=MOST_REAL_CARDS)
        };
        Self { about }
    }
}

impl Puzzle for Scratchcards {
    fn about(&self) -> &About {
        &self.about
    }

    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        read(text)
    }

    fn print(&self, input: &[Value]) -> String {
        deck::print(&deck::cards(input))
    }

    fn broken_constraint(&self, input: &[Value]) -> Result<Option<String>, Fault> {
        Ok(rules::check(&deck::cards(input)).err())
    }

    fn size(&self, input: &[Value]) -> usize {
        input.first().and_then(Value::as_list).map_or(0, <[Value]>::len)
    }

    fn enumerate(&self, _size: usize, _budget: usize) -> Result<Option<Vec<Input>>, Fault> {
        Ok(None)
    }

    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault> {
        Ok(deck::input(&generate::affordable(size.max(1), style, rng)))
    }

    fn shrink(&self, input: Input, gate: &mut dyn FnMut(&[Value]) -> bool) -> Input {
        deck::input(&shrink::shrink(deck::cards(&input), &mut |cards| gate(&deck::input(cards))))
    }

    /// The answers are text, since templates return them as numbers or as strings.
    fn solve(&self, input: &[Value]) -> Option<Vec<Reply>> {
        let answers = scratchcards::solve(&deck::cards(input), &Options::new()).ok()?;
        Some(replies(answers.part1?, answers.part2?))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input, Fault> {
        let size = size.unwrap_or(USUAL_CARDS);
        super::check_size(size, &(1..=MOST_SAMPLED_CARDS))?;
        Ok(deck::input(&generate::realistic(size, rng)))
    }

    fn workload(&self) -> Option<&dyn Workload> {
        Some(self)
    }
}

/// A solution may loop once for each copy of a card. That is slow, but right.
impl Workload for Scratchcards {
    fn unit(&self) -> &'static str {
        "copies"
    }

    fn of(&self, input: &[Value]) -> u64 {
        deck::total_instances(&deck::match_counts(&deck::cards(input)))
    }

    fn series(&self, size: usize, rng: &mut Rng) -> Vec<Input> {
        let totals = [40_000, 150_000, 600_000, 2_500_000];
        let mut decks = totals.map(|total| generate::with_total(size, total, rng)).to_vec();
        decks.push(generate::realistic(size, rng));
        decks.iter().map(|cards| deck::input(cards)).collect()
    }
}

fn read(text: &str) -> Result<Input, Diagnostic> {
    let (cards, _) = scratchcards::read_cards(text.as_bytes()).map_err(super::unreadable)?;
    Ok(deck::input(&cards))
}

fn replies(part1: impl ToString, part2: impl ToString) -> Vec<Reply> {
    vec![Reply::Printed(part1.to_string()), Reply::Printed(part2.to_string())]
}
