//! Tells an answer that no valid input is likely to have, from what the examples' answers are like.

use regex::regex;

use crate::model::{Reply, Value};
use crate::puzzle::Puzzle;
use crate::puzzle::compare::{self, is_integer};
use crate::run::is_blank;

/// The largest values of common types, which stand for a minimum that was not found.
const SENTINELS: [&str; 6] = [
    "2147483647",
    "4294967295",
    "9007199254740991",
    "9223372036854775807",
    "18446744073709551615",
    "1000000000",
];

/// Whether the answer to a cut of the user's input is of the kind of the `own` input's. In Advent of
/// Code, a negative answer is rare but for a search that has failed, or where the input has such numbers.
pub fn is_like(puzzle: &Puzzle, input: &[Value], own: &Reply, reply: &Reply) -> bool {
    let [own, text] = [own, reply].map(compare::text);
    let may_be_negative = || own.starts_with('-') || text != "-1" && has_negative_numbers(input);
    let turns_negative = text.starts_with('-') && !may_be_negative();
    match is_integer(&own) {
        _ if own == text => true,
        true if puzzle.signature.has_parts() => {
            is_integer(&text) && !turns_negative && !SENTINELS.contains(&&*text)
        }
        _ => !text.is_empty() && (text == "0" || text == "-1" || !is_blank(&text)),
    }
}

fn has_negative_numbers(input: &[Value]) -> bool {
    input.first().and_then(Value::as_str).is_some_and(|it| regex!(r"(?-u:\B)-[0-9]").is_match(it))
}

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
