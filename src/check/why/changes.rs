//! How far apart the texts of two inputs are, and where.

use std::ops::Range;

use regex::regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::check::findings::Changes;

/// Matching tokens up may take time that grows as the square of their number.
const MOST_MATCHED: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// A token is a number, a line end, any other letter, or blanks that do more than separate.
    pub tokens: usize,
    /// The sum of the gaps between the numbers that were replaced, and 2 for each token more or less.
    gaps: u128,
}

pub fn between(one: &str, other: &str) -> (Distance, Changes) {
    let tokens =
        |text| Vec::from_iter(regex!(r"(?m)-?\d+(?:\.\d+)?|\S|\n|  +|^ | $").find_iter(text));
    let (old, new) = (tokens(one), tokens(other));
    let [left, right] = [&old, &new].map(|it| Vec::from_iter(it.iter().map(|it| it.as_str())));
    let (mut distance, mut changes) = (Distance { tokens: 0, gaps: 0 }, Changes::default());
    for (removed, added) in stretches(&left, &right) {
        distance.tokens += removed.len().max(added.len());
        for (a, b) in left[removed.clone()].iter().zip(&right[added.clone()]) {
            let numbers = a.parse::<i128>().ok().zip(b.parse::<i128>().ok());
            distance.gaps = distance.gaps.saturating_add(numbers.map_or(1, |(a, b)| a.abs_diff(b)));
        }
        distance.gaps =
            distance.gaps.saturating_add(2 * removed.len().abs_diff(added.len()) as u128);
        for (marks, tokens) in changes.iter_mut().zip([&old[removed], &new[added]]) {
            marks.extend(tokens.iter().filter(|it| it.as_str() != "\n").map(|it| it.range()));
        }
    }
    (distance, changes)
}

pub fn changed_tokens(one: &str, other: &str) -> Changes {
    between(one, other).1
}

/// Each stretch of lines that differs, counted from 0, in one text and in the other.
pub fn changed_lines(one: &str, other: &str) -> Vec<[Range<usize>; 2]> {
    let [old, new] = [one, other].map(|it| Vec::from_iter(it.lines()));
    stretches(&old, &new).into_iter().map(<[_; 2]>::from).collect()
}

/// The stretches that differ. As many tokens are compared place by place, as a grid's cells are.
fn stretches(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    if old.len() == new.len() {
        let differing = (0..old.len()).filter(|&at| old[at] != new[at]);
        return differing.map(|at| (at..at + 1, at..at + 1)).collect();
    }
    if old.len() + new.len() > MOST_MATCHED {
        // A count at the start and an item at the end are how long inputs differ.
        let shared = old.len().min(new.len());
        let rest = (shared..old.len(), shared..new.len());
        return [stretches(&old[..shared], &new[..shared]), vec![rest]].concat();
    }
    let steps = capture_diff_slices(Algorithm::Myers, old, new);
    let changed = steps.iter().filter(|it| it.tag() != DiffTag::Equal);
    changed.map(|it| (it.old_range(), it.new_range())).collect()
}
