//! The scratchcards puzzle. Every case keeps the official layout, so a failure is one that a real
//! input could show.
//!
//! An input is one field: a list of cards, each a row of its id, its winning and its held numbers.

mod deck;
mod generate;
mod mistakes;
mod rules;
mod shrink;

use std::sync::Arc;

use super::cases::{CaseGenerator, Cases, Example, Workload, checked_size};
use super::definition::Puzzle;
use super::error::{Result, Violation};
use super::format::{Input, InputFormat, unreadable};
use super::hints::Hints;
use super::judge::{AnswerJudge, Solver};
use super::names::{CaseName, CountUnit};
use crate::model::{Arguments, Limits, Reply, Signature, Value};
use crate::scratchcards::{self, Options};
use crate::spec::{Decision, Rng, Style};
use crate::text::Diagnostic;
use deck::replies;

const EXAMPLE: &str = include_str!("../../../examples/scratchcards.txt");

const FEWEST_REAL_CARDS: usize = 186;
const MOST_REAL_CARDS: usize = 216;
const USUAL_CARDS: usize = 200;
const MOST_SAMPLED_CARDS: usize = 100_000;

pub fn puzzle() -> Puzzle {
    let example = Example {
        name: CaseName::TheExample,
        input: Decks.read(EXAMPLE).expect("the built-in example reads"),
        text: Some(EXAMPLE.to_owned()),
        answers: replies(13, 30),
        is_off_layout: true,
    };
    let cases = Cases {
        examples: vec![example],
        corners: Vec::new(),
        generator: Some(Box::new(Decks)),
        sizes: 1..=MOST_REAL_CARDS,
        is_size_a_value: false,
        guessed_size: None,
        real_sizes: Some(FEWEST_REAL_CARDS..=MOST_REAL_CARDS),
        // A solution may loop once for each copy of a card. That is slow, but right.
        workload: Some(Workload { unit: CountUnit::Copy, of: copies, series: ever_more_copies }),
    };
    Puzzle {
        name: "scratchcards".to_owned(),
        signature: Signature::of_parts(2, Arguments::Text),
        limits: Limits::default(),
        site: None,
        format: Arc::new(Decks),
        cases,
        judge: AnswerJudge { solver: Some(Solver::BuiltIn(solve)), ..AnswerJudge::default() },
        hints: Hints { mistakes: mistakes::all(), ..Hints::default() },
        programs: Vec::new(),
        unit: Some(CountUnit::Card),
        doubts: Vec::new(),
        draft: None,
        explain_input: Some(|input| Decks.print(input)),
    }
}

struct Decks;

impl InputFormat for Decks {
    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let (cards, _) = scratchcards::read_cards(text.as_bytes()).map_err(unreadable)?;
        Ok(deck::input(&cards))
    }

    fn print(&self, input: &[Value]) -> String {
        deck::print(&deck::cards(input))
    }

    fn violation(&self, input: &[Value]) -> Result<Option<Violation>> {
        Ok(rules::check(&deck::cards(input)).err().map(Violation::Format))
    }

    fn size(&self, input: &[Value]) -> usize {
        input.first().and_then(Value::length).unwrap_or(0)
    }

    fn shrink(
        &self,
        input: Input,
        _: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    ) {
        shrink::shrink(deck::cards(&input), &mut |cards| decide(&deck::input(cards)));
    }
}

impl CaseGenerator for Decks {
    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input> {
        Ok(deck::input(&generate::affordable(size.max(1), style, rng)))
    }

    fn enumerate(&self, _size: usize, _most: usize) -> Result<Option<Vec<Input>>> {
        Ok(None)
    }

    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input> {
        let size = checked_size(size.unwrap_or(USUAL_CARDS), 1..=MOST_SAMPLED_CARDS)?;
        Ok(deck::input(&generate::realistic(size, rng)))
    }
}

fn solve(input: &[Value]) -> Option<Vec<Reply>> {
    let answers = scratchcards::solve(&deck::cards(input), &Options::new()).ok()?;
    Some(replies(answers.part1?, answers.part2?))
}

fn copies(input: &[Value]) -> u64 {
    deck::total_instances(&deck::match_counts(&deck::cards(input)))
}

fn ever_more_copies(size: usize, rng: &mut Rng) -> Vec<Input> {
    let totals = [40_000, 150_000, 600_000, 2_500_000];
    let mut decks = totals.map(|total| generate::with_total(size, total, rng)).to_vec();
    decks.push(generate::realistic(size, rng));
    decks.iter().map(|cards| deck::input(cards)).collect()
}
