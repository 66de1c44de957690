//! Aligns the outputs of several runs: a place in them, and what stood there each time.

use regex::regex;

use super::sample::Sample;
use super::scan::{EDGE, Label, Scanned, Value};
use crate::run::is_picture;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub label: Label,
    pub index: Index,
}

/// Which of the values under a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    FromStart(usize),
    FromEnd(usize),
    /// Of two, of which the second is the one that may be missing.
    OfPair(usize),
}

impl Place {
    pub fn find<'a>(&self, scanned: &'a Scanned) -> Option<&'a Value> {
        let (_, values) = scanned.series.get(&self.label)?;
        match self.index {
            Index::FromStart(index) => values.get(index),
            Index::FromEnd(index) => values.iter().nth_back(index),
            Index::OfPair(index) => values.get(values.len().saturating_sub(2) + index),
        }
    }
}

/// How well the values at a place match one part's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// It is right on some small inputs, as most wrong programs are.
    Sometimes,
    /// It stays within a twentieth of answers that are large.
    Near,
    /// It is right on inputs of full size, too often or with too many digits for chance.
    Right,
}

/// What stood at a place, and the right answer.
type Pair<'a> = (Option<&'a str>, &'a str);

pub struct Slot<'a> {
    pub place: Place,
    /// What stood there on the first run.
    pub first: &'a Value,
    /// Its label comes too often, or too unevenly, to be an answer's alone.
    pub is_in_series: bool,
    seen: Vec<(&'a Sample, Option<&'a str>)>,
}

/// Every slot of the first run that repeats on the same input, in the order printed.
pub fn align<'a>(samples: &'a [Sample], scans: &'a [Scanned]) -> Vec<Slot<'a>> {
    let mut slots = Vec::new();
    for (label, &(count, _)) in scans.iter().take(1).flat_map(|scanned| &scanned.series) {
        let mut counts = scans.iter().map(|it| it.series.get(label).map_or(0, |it| it.0));
        let is_in_series = count > EDGE || counts.any(|it| it > count || it < count && count > 2);
        let reach = 0..count.min(EDGE);
        let indices = match is_in_series {
            true => Vec::from_iter(reach.flat_map(|it| [Index::FromStart(it), Index::FromEnd(it)])),
            false => reach.map(if count == 2 { Index::OfPair } else { Index::FromEnd }).collect(),
        };
        for index in indices {
            let place = Place { label: label.clone(), index };
            let text = |scanned| place.find(scanned).map(|value| value.text.as_str());
            let seen = samples.iter().zip(scans.iter().map(text)).collect();
            let Some(first) = place.find(&scans[0]) else { continue };
            slots.push(Slot { place, first, is_in_series, seen });
        }
    }
    slots.retain(Slot::is_steady);
    slots.sort_by_key(|slot| (slot.first.order, matches!(slot.place.index, Index::FromEnd(_))));
    slots
}

impl<'a> Slot<'a> {
    /// For each run whose answer is known.
    fn pairs(&self, part: usize, only_full: bool) -> impl Iterator<Item = Pair<'a>> {
        let runs = self.seen.iter().filter(move |(sample, _)| sample.is_full || !only_full);
        let pairs =
            runs.filter_map(move |(it, seen)| Some((*seen, &**it.probe.answers.get(part - 1)?)));
        pairs.filter(|(_, right)| !right.is_empty())
    }

    /// How many letters the different right answers had that stood here.
    pub fn agreement(&self, part: usize, only_full: bool) -> usize {
        let agree = |(seen, right): Pair<'a>| same(seen?, right).then_some(right);
        let agreed = crate::run::distinct::distinct(self.pairs(part, only_full).filter_map(agree));
        agreed.iter().map(|it| it.len()).sum()
    }

    /// Whether it holds on each input of full size, given what stood here and the right answer.
    fn always(&self, part: usize, holds: impl Fn(&str, &str) -> bool) -> bool {
        let mut pairs = self.pairs(part, true).peekable();
        pairs.peek().is_some() && pairs.all(|(seen, right)| seen.is_some_and(|it| holds(it, right)))
    }

    /// Whether it stays within this factor of answers that are not small.
    pub fn is_within(&self, part: usize, factor: f64) -> bool {
        self.always(part, |seen, right| {
            let numbers = seen.parse::<f64>().ok().zip(right.parse::<f64>().ok());
            numbers.is_some_and(|(a, b)| {
                b.abs() * (factor - 1.0) >= 5.0 && (1.0 / factor..=factor).contains(&(a / b))
            })
        })
    }

    pub fn fit(&self, part: usize) -> Fit {
        let is_drawn = || self.always(part, |a, b| is_picture(a) && is_picture(b));
        match self.varies() {
            _ if self.always(part, same) => Fit::Right,
            // Later in a line, a fixed number is the answer that the author expects.
            false if self.place.label.own.is_some() => Fit::None,
            _ if self.agreement(part, true) >= 4 => Fit::Right,
            _ if is_drawn() => Fit::Near,
            true if self.is_within(part, 1.05) => Fit::Near,
            true if self.agreement(part, false) >= 2 => Fit::Sometimes,
            _ => Fit::None,
        }
    }

    /// Whether it changes with the input, if only by being absent.
    pub fn varies(&self) -> bool {
        self.seen.iter().any(|(_, seen)| *seen != Some(&self.first.text))
    }

    fn is_steady(&self) -> bool {
        let again = self.seen.iter().filter(|it| it.0.probe.text == self.seen[0].0.probe.text);
        again.map(|it| it.1).all(|seen| seen == Some(&self.first.text))
    }

    /// Whether it only counts the input's lines or items.
    pub fn is_the_size(&self) -> bool {
        let size = |seen: Option<&str>| seen?.parse::<usize>().ok();
        let is_near = |sample: &Sample, size: usize| size.abs_diff(sample.probe.size) <= 1;
        self.seen[0].0.probe.size > EDGE
            && self.seen.iter().all(|it| size(it.1).is_some_and(|size| is_near(it.0, size)))
    }

    /// Whether it is the first thing on its line but for a part's name or a word such as `Answer`.
    pub fn is_stated(&self) -> bool {
        let (Value { words, part, .. }, label) = (self.first, &self.place.label);
        let is_first = label.own.is_none() && !label.opening.ends_with(['(', '[']);
        is_first
            && (regex!("(?i)^(?:answer|result) $").is_match(words)
                || words.is_empty() && part.is_some())
    }

    /// Whether any right answer is no number.
    pub fn may_be_a_word(&self) -> bool {
        let answers = &self.seen[0].0.probe.answers;
        answers.iter().any(|it| it.contains(char::is_alphabetic) || is_picture(it))
    }

    pub fn repeats(&self, other: &Self) -> bool {
        self.seen.iter().zip(&other.seen).all(|(own, other)| own.1 == other.1)
    }

    /// Whether the two are on one stream after the same words, or after none.
    pub fn is_printed_like(&self, other: &Self) -> bool {
        self.place.label.is_on_errors == other.place.label.is_on_errors
            && self.first.words == other.first.words
    }
}

/// Loose enough to find an answer's place. The verdict rests on the puzzle's own comparison.
pub fn same(seen: &str, right: &str) -> bool {
    fn tokens(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| c.is_whitespace() || "[](),'\"".contains(c))
            .filter(|it| !it.is_empty())
    }
    let close = |seen: &str, right: &str| match (seen.parse::<f64>(), right.parse::<f64>()) {
        (Ok(a), Ok(b)) if right.contains('.') => (a - b).abs() <= 1e-4 * b.abs().max(1.0),
        _ => seen.eq_ignore_ascii_case(right),
    };
    tokens(seen).count() == tokens(right).count()
        && tokens(seen).zip(tokens(right)).all(|(seen, right)| close(seen, right))
}
