//! Tells an answer that no valid input is likely to have, from what the examples' answers are like.

use crate::model::Reply;
use crate::puzzle::Puzzle;
use crate::puzzle::compare::{self, is_integer};

/// Whether every example is answered in finite numbers, and these `replies` have `nan` or `inf`.
/// Where those are all integers and must be exact, a fraction is as strange.
pub fn is_nonsense(puzzle: &Puzzle, replies: &[Reply]) -> bool {
    let is_exact = puzzle.judge.tolerance.is_none() && !puzzle.judge.has_real_numbers;
    let is_strange = |it: f64| !it.is_finite() || is_exact && it.fract() != 0.0;
    // An integer of hundreds of digits would parse as infinite.
    let has_strange = |reply: &Reply| {
        let text = compare::text(reply);
        let mut words = text.split_whitespace().filter(|it| !is_integer(it));
        words.any(|word| word.parse().is_ok_and(is_strange))
    };
    let is_plain = |reply: &Reply| {
        let is_number =
            |word: &str| is_integer(word) || word.parse().is_ok_and(|it| !is_strange(it));
        compare::text(reply).split_whitespace().all(is_number)
    };
    let examples = &puzzle.cases.examples;
    replies.iter().any(has_strange)
        && !examples.is_empty()
        && examples.iter().flat_map(|it| &it.answers).all(is_plain)
}
