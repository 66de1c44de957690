//! The mistakes that people make in this puzzle, each as a small wrong solver.

use super::{deck, replies};
use crate::puzzle::{Mistake, WrongSolver};
use crate::scratchcards::Card;

pub fn all() -> Vec<Mistake> {
    vec![
        Mistake {
            name: "half-point",
            habit: "gives half a point, 2^-1, to a card with no match",
            advice: "Score a card with no match as 0 before raising 2 to a power.",
            solvers: [|sum| sum, f64::floor, f64::round, f64::round_ties_even]
                .map(|round: fn(f64) -> f64| {
                    solver(move |matches| {
                        let halves = matches.iter().filter(|&&count| count == 0).count();
                        (
                            round(points(matches) + halves as f64 / 2.0),
                            deck::total_instances(matches),
                        )
                    })
                })
                .into(),
        },
        Mistake {
            name: "id-as-number",
            habit: "reads the card's id as one of its numbers",
            advice: "Cut each line at the colon before collecting its numbers.",
            solvers: vec![
                miscounting(|card| matches(card) + usize::from(holds_id(card) && !wins_id(card))),
                miscounting(|card| matches(card) + usize::from(holds_id(card))),
                // All numbers in one list, and its repeats counted as matches.
                miscounting(|card| matches(card) + usize::from(holds_id(card) || wins_id(card))),
                // The first ten numbers taken as the winning ones, which pushes the last one over.
                miscounting(|card| shifted(card, false)),
                miscounting(|card| shifted(card, true)),
            ],
        },
        Mistake {
            name: "empty-token",
            habit: "counts the empty token between two spaces as a match",
            advice: "Split on runs of white space: a one-digit number has two spaces before it.",
            solvers: empty_token_solvers(),
        },
        Mistake {
            name: "copies-ignored",
            habit: "lets only the original of each card win copies",
            advice: "Add a card's number of instances to each card that it wins, not 1.",
            solvers: vec![solver(|matches| {
                (points(matches), (matches.len() + matches.iter().sum::<usize>()) as u64)
            })],
        },
        Mistake {
            name: "originals-omitted",
            habit: "leaves the original cards out of the total",
            advice: "Start with one instance of each card, and count it.",
            solvers: vec![solver(|matches| {
                (points(matches), deck::total_instances(matches) - matches.len() as u64)
            })],
        },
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
fn solver(answers: impl Fn(&[usize]) -> (f64, u64) + 'static) -> WrongSolver {
    Box::new(move |input| {
        let (part1, part2) = answers(&deck::match_counts(&deck::cards(input)));
        replies(part1, part2)
    })
}

/// Counts matches wrongly, and is right from there.
fn miscounting(count: impl Fn(&Card) -> usize + 'static) -> WrongSolver {
    Box::new(move |input| {
        let matches: Vec<usize> = deck::cards(input).iter().map(&count).collect();
        replies(points(&matches), deck::total_instances(&matches))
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
    use super::super::{EXAMPLE, read};
    use super::*;

    fn answers(name: &str, text: &str) -> Vec<Vec<crate::run::Reply>> {
        let mistake = all().into_iter().find(|mistake| mistake.name == name).unwrap();
        mistake.solvers.iter().map(|solver| solver(&read(text).unwrap())).collect()
    }

    #[test]
    fn wrong_answers_to_the_example() {
        // Matches are 4 2 2 1 0 0.
        assert_eq!(answers("half-point", EXAMPLE)[0], replies(14, 30));
        assert_eq!(answers("copies-ignored", EXAMPLE), [replies(13, 15)]);
        assert_eq!(answers("originals-omitted", EXAMPLE), [replies(13, 24)]);
    }

    #[test]
    fn a_held_id_and_padding_on_both_sides_each_score() {
        assert_eq!(answers("id-as-number", "Card 1: 20 21 | 30  1\n")[0], replies(1, 1));
        assert_eq!(answers("empty-token", "Card 1: 20  2 | 30  3\n")[0], replies(1, 1));
        assert_eq!(answers("empty-token", "Card 1:  2 20 | 30  3\n")[0], replies(0, 1));
    }
}
