//! What a run shows that another may not have: the facts that make an input worth keeping.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use crate::check::trial::{Seen, Trial};
use crate::model::Reply;
use crate::puzzle::compare;
use crate::run::Trace;

/// So many tokens of an answer are looked at.
const MOST_TOKENS: usize = 200;

/// Parents are chosen by group first, so that many branches do not drown a few answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    /// An example, the user's input, or a generated one that the search began with.
    Seed,
    /// A class of answer, alone or with the input's lengths.
    Answer,
    /// How often a condition or a comparison came out one way.
    Branch,
    /// All the ways in which they came out in one run.
    Path,
    /// The largest or smallest answer, or how near a comparison came to equal.
    Record,
    Work,
}

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub group: Group,
    pub key: u64,
    /// Of two inputs with one feature, that with the higher score is kept.
    pub score: f64,
}

impl Feature {
    pub fn new(group: Group, what: impl Hash) -> Self {
        Self { group, key: FixedState::default().hash_one((group, what)), score: 0.0 }
    }

    fn record(what: impl Hash, score: f64) -> Self {
        Self { score, ..Self::new(Group::Record, what) }
    }
}

/// The magnitude of the largest number in these answers.
pub fn largest(answers: &[String]) -> f64 {
    numbers(answers).map(f64::abs).fold(0.0, f64::max)
}

/// The answer that is largest for its input's bulk, which may be the largest of all when enlarged.
pub fn densest(answers: &[String], bulk: usize) -> Feature {
    Feature::record("densest", largest(answers).ln_1p() / (bulk as f64 + 4.0).ln())
}

/// The right answers, or the solution's where none is known.
pub fn answers(trial: &Trial) -> Vec<String> {
    let known = |&part: &usize| trial.expected(part).or(trial.actual(part));
    trial.parts.iter().filter_map(known).map(|it: &Reply| compare::text(it)).collect()
}

pub fn numbers(answers: &[String]) -> impl Iterator<Item = f64> {
    let tokens = answers.iter().flat_map(|it| it.split_whitespace().take(MOST_TOKENS));
    tokens.filter_map(|it| it.parse().ok()).filter(|it: &f64| it.is_finite())
}

/// `lengths` are those of the input's lists and strings.
pub fn of_answers(answers: &[String], lengths: &[usize]) -> Vec<Feature> {
    let lengths = Vec::from_iter(lengths.iter().map(|&it| bucket(it as u64).div_ceil(2)));
    let mut features = Vec::new();
    for (part, answer) in answers.iter().enumerate() {
        let mut classes = Vec::from_iter(answer.split_whitespace().take(MOST_TOKENS).map(class));
        let count = bucket(classes.len() as u64);
        classes.sort_unstable();
        classes.dedup();
        features.extend(classes.iter().map(|class| Feature::new(Group::Answer, (part, class))));
        features.push(Feature::new(Group::Answer, (part, count)));
        features.extend(
            (classes.len() == 1).then(|| Feature::new(Group::Answer, (part, classes[0], &lengths))),
        );
        let numbers = || numbers(std::slice::from_ref(answer));
        let ends = [numbers().reduce(f64::max), numbers().map(|it| -it).reduce(f64::max)];
        features.extend(
            ends.into_iter()
                .zip(0..)
                .filter_map(|(end, side)| Some(Feature::record((part, side), end?))),
        );
    }
    features
}

pub fn of_traces(seen: &Seen) -> Vec<Feature> {
    let mut features = Vec::new();
    for (side, trace) in traces(seen).into_iter().enumerate() {
        let mut path = Vec::new();
        for (site, counts) in trace.iter().enumerate() {
            let [less, equal, greater] = counts.outcomes;
            let ways = counts.outcomes.map(|count| count > 0);
            path.push(ways);
            if ways == [false; 3] {
                continue;
            }
            let outcomes = counts.outcomes.into_iter().enumerate().filter(|it| it.1 > 0);
            features.extend(
                outcomes.map(|(way, count)| {
                    Feature::new(Group::Branch, (side, site, way, bucket(count)))
                }),
            );
            features.extend((equal > 0).then(|| equality(side, site)));
            // So one more equal pair is progress, even where some other input had as many.
            let unequal =
                (equal > 0 && less + greater < 3).then_some((less + greater, bucket(equal)));
            features.push(Feature::new(Group::Branch, (side, site, ways, unequal)));
            if let Some((left, right)) = counts.closest.filter(|_| equal == 0) {
                features.push(Feature::record((side, site, 0), -(left.abs_diff(right) as f64)));
            }
        }
        features.push(Feature::new(Group::Path, (side, path)));
    }
    features
}

/// A comparison's operands where they were closest and not equal.
pub struct Unequal {
    pub operands: (i64, i64),
    /// The feature of a run in which they were equal.
    pub equality: Feature,
}

/// A loop's own counter ends equal to its bound, from one below it, and is left out.
pub fn unequal(seen: &Seen) -> Vec<Unequal> {
    let mut all = Vec::new();
    for (side, trace) in traces(seen).into_iter().enumerate() {
        all.extend(trace.iter().enumerate().filter_map(|(site, counts)| {
            let operands =
                counts.closest.filter(|it| counts.outcomes[1] == 0 || it.0.abs_diff(it.1) > 1)?;
            Some(Unequal { operands, equality: equality(side, site) })
        }));
    }
    all
}

fn equality(side: usize, site: usize) -> Feature {
    Feature::new(Group::Branch, ("equal", side, site))
}

fn traces(seen: &Seen) -> [&Trace; 2] {
    [&seen.trial.outcome.trace, &seen.reference]
}

/// 0 to 3 are apart, and larger counts go by their number of bits.
fn bucket(count: u64) -> u32 {
    if count < 4 { count as u32 } else { 2 + count.ilog2() }
}

/// A short word is its own class, a number goes by its sign and size, and a long word by its length.
fn class(token: &str) -> (u8, u64) {
    match token.parse::<f64>() {
        Ok(number) if number.is_finite() => {
            let size = bucket(number.abs() as u64);
            (
                u8::from(number < 0.0) + 2 * u8::from(number.fract() != 0.0),
                if size < 12 { size } else { 9 + size / 4 }.into(),
            )
        }
        _ if token.len() <= 12 && token.chars().next().is_some_and(char::is_uppercase)
            || matches!(token, "true" | "false" | "yes" | "no") =>
        {
            (4, FixedState::default().hash_one(token) % 64)
        }
        _ => (5, bucket(token.len() as u64).into()),
    }
}
