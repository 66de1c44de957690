//! The mistakes that people make in this puzzle, each as a small wrong solver.

use super::deck::{self, replies};
use crate::puzzle::{Mistake, WrongAnswers, WrongSolver};
use crate::scratchcards::Card;

pub fn all() -> Vec<(Mistake, Vec<WrongSolver>)> {
    let half_point = |round: fn(f64) -> f64| {
        solver(move |matches| {
            let halves = matches.iter().filter(|&&count| count == 0).count();
            (round(points(matches) + halves as f64 / 2.0), deck::total_instances(matches))
        })
    };
    let roundings = [|sum| sum, f64::floor, f64::round, f64::round_ties_even];
    let id_as_number = vec![
        miscounting(|card| matches(card) + usize::from(holds_id(card) && !wins_id(card))),
        miscounting(|card| matches(card) + usize::from(holds_id(card))),
        // All numbers in one list, and its repeats counted as matches.
        miscounting(|card| matches(card) + usize::from(holds_id(card) || wins_id(card))),
        // The first ten numbers taken as the winning ones, which pushes the last one over.
        miscounting(|card| shifted(card, false)),
        miscounting(|card| shifted(card, true)),
    ];
    let copies_ignored =
        solver(|matches| (points(matches), (matches.len() + matches.iter().sum::<usize>()) as u64));
    let originals_omitted =
        solver(|matches| (points(matches), deck::total_instances(matches) - matches.len() as u64));
    vec![
        (Mistake::HalfPoint, roundings.map(half_point).into()),
        (Mistake::IdAsNumber, id_as_number),
        (Mistake::EmptyToken, empty_token_solvers()),
        (Mistake::CopiesIgnored, vec![copies_ignored]),
        (Mistake::OriginalsOmitted, vec![originals_omitted]),
    ]
}

/// Splitting on one space leaves an empty token before each one-digit number, and up to two more at
/// the ends of a side that was not trimmed. Either side's tokens may be looked up in the other's.
fn empty_token_solvers() -> Vec<WrongSolver> {
    // A trimmed side also loses the padding of its first number.
    let empties = |side: &[u64], ends: Option<usize>| {
        let padded = side.iter().skip(usize::from(ends.is_none())).filter(|&&number| number < 10);
        padded.count() + ends.unwrap_or(0)
    };
    let tallies: [fn(usize, usize) -> usize; 4] = [
        |winning, held| usize::from(winning * held > 0),
        |winning, held| if winning > 0 { held } else { 0 },
        |winning, held| if held > 0 { winning } else { 0 },
        |winning, held| winning * held,
    ];
    let mut solvers = Vec::new();
    for winning_ends in [None, Some(0), Some(1), Some(2)] {
        for held_ends in [None, Some(0), Some(1)] {
            solvers.extend(tallies.map(|tally| {
                miscounting(move |card| {
                    let winning = empties(&card.winning, winning_ends);
                    matches(card) + tally(winning, empties(&card.held, held_ends))
                })
            }));
        }
    }
    solvers
}

/// Counts matches rightly, and goes wrong from there.
fn solver(answers: impl Fn(&[usize]) -> (f64, u64) + Send + Sync + 'static) -> WrongSolver {
    Box::new(move |input| {
        let (part1, part2) = answers(&deck::match_counts(&deck::cards(input)));
        WrongAnswers { replies: replies(part1, part2), overruns: false }
    })
}

/// Counts matches wrongly, and is right from there.
fn miscounting(count: impl Fn(&Card) -> usize + Send + Sync + 'static) -> WrongSolver {
    Box::new(move |input| {
        let matches: Vec<usize> = deck::cards(input).iter().map(&count).collect();
        let overruns = matches.iter().rev().enumerate().any(|(below, &count)| count > below);
        WrongAnswers {
            replies: replies(points(&matches), deck::total_instances(&matches)),
            overruns,
        }
    })
}

fn points(matches: &[usize]) -> f64 {
    matches
        .iter()
        .filter(|&&count| count > 0)
        .fold(0.0, |sum, &count| sum + ((count - 1) as f64).exp2())
}

fn matches(card: &Card) -> usize {
    card.matches().count()
}

fn holds_id(card: &Card) -> bool {
    card.held.contains(&card.id)
}

fn wins_id(card: &Card) -> bool {
    card.winning.contains(&card.id)
}

fn shifted(card: &Card, as_sets: bool) -> usize {
    let numbers = [&[card.id][..], &card.winning, &card.held].concat();
    let (winning, held) = numbers.split_at(card.winning.len());
    let mut found: Vec<_> = held.iter().filter(|number| winning.contains(number)).collect();
    if as_sets {
        found.sort_unstable();
        found.dedup();
    }
    found.len()
}

#[cfg(test)]
mod tests {
    use super::super::{Decks, EXAMPLE, InputFormat};
    use super::*;

    fn answers(mistake: Mistake, text: &str) -> Vec<Vec<crate::model::Reply>> {
        let (_, solvers) = all().into_iter().find(|known| known.0 == mistake).unwrap();
        solvers.iter().map(|solver| solver(&Decks.read(text).unwrap()).replies).collect()
    }

    #[test]
    fn wrong_answers_to_the_example() {
        // Matches are 4 2 2 1 0 0.
        assert_eq!(answers(Mistake::HalfPoint, EXAMPLE)[0], replies(14, 30));
        assert_eq!(answers(Mistake::CopiesIgnored, EXAMPLE), [replies(13, 15)]);
        assert_eq!(answers(Mistake::OriginalsOmitted, EXAMPLE), [replies(13, 24)]);
    }

    #[test]
    fn a_held_id_and_padding_on_both_sides_each_score() {
        assert_eq!(answers(Mistake::IdAsNumber, "Card 1: 20 21 | 30  1\n")[0], replies(1, 1));
        assert_eq!(answers(Mistake::EmptyToken, "Card 1: 20  2 | 30  3\n")[0], replies(1, 1));
        assert_eq!(answers(Mistake::EmptyToken, "Card 1:  2 20 | 30  3\n")[0], replies(0, 1));
    }
}
