//! A place in the output, and what stood there on each run.

use regex::regex;

use super::sample::{Kind, Sample};
use super::scan::{EDGE, Label, Scanned, Value};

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
}

impl Place {
    pub fn find<'a>(&self, scanned: &'a Scanned) -> Option<&'a Value> {
        let values = &scanned.series.get(&self.label)?.values;
        match self.index {
            Index::FromStart(index) => values.get(index),
            Index::FromEnd(index) => values.iter().nth_back(index),
        }
    }
}

pub struct Slot<'a> {
    pub place: Place,
    /// What stood there on the first run.
    pub first: &'a Value,
    /// Its label comes too often, or too unevenly, to be an answer's alone.
    pub is_in_series: bool,
    seen: Vec<(&'a Sample, Option<&'a str>)>,
}

/// Every slot of the first run, in the order printed.
pub fn slots<'a>(samples: &'a [Sample], scans: &'a [Scanned]) -> Vec<Slot<'a>> {
    let mut slots = Vec::new();
    for (label, series) in scans.iter().take(1).flat_map(|scanned| &scanned.series) {
        let full = samples.iter().zip(scans).filter(|(sample, _)| sample.kind == samples[0].kind);
        let mut counts = full.map(|(_, scanned)| scanned.series.get(label).map(|it| it.count));
        let is_in_series = series.count > EDGE || counts.any(|it| it != Some(series.count));
        let reach = series.count.min(EDGE);
        let from_start = (0..if is_in_series { reach } else { 0 }).map(Index::FromStart);
        for index in from_start.chain((0..reach).map(Index::FromEnd)) {
            let place = Place { label: label.clone(), index };
            let text = |scanned| place.find(scanned).map(|value| value.text.as_str());
            let seen = samples.iter().zip(scans.iter().map(text)).collect();
            if let Some(first) = place.find(&scans[0]) {
                slots.push(Slot { place, first, is_in_series, seen });
            }
        }
    }
    slots.sort_by_key(|slot| slot.first.order);
    slots
}

impl<'a> Slot<'a> {
    /// Each run's value beside its right answer, where both are known.
    fn pairs(&self, part: usize, kind: Kind) -> impl Iterator<Item = (Option<&'a str>, &'a str)> {
        let of_kind = self.seen.iter().filter(move |(sample, _)| sample.kind == kind);
        of_kind.filter_map(move |(sample, seen)| {
            Some((*seen, sample.probe.answers.get(part - 1)?.as_str()))
        })
    }

    /// The different right answers to `part` that stood here.
    pub fn agreed(&self, part: usize, kind: Kind) -> Vec<&'a str> {
        let agree = |(seen, right): (Option<&str>, &'a str)| same(seen?, right).then_some(right);
        let mut agreed: Vec<&str> = self.pairs(part, kind).filter_map(agree).collect();
        agreed.sort_unstable();
        agreed.dedup();
        agreed
    }

    /// Whether it gave right answers too often, or too long, for chance.
    pub fn answers(&self, part: usize) -> bool {
        let agreed = self.agreed(part, Kind::Full);
        agreed.concat().len() >= 4 || (!agreed.is_empty() && self.is_always_right(part))
    }

    pub fn is_always_right(&self, part: usize) -> bool {
        self.pairs(part, Kind::Full).all(|(seen, right)| seen.is_some_and(|it| same(it, right)))
    }

    /// Whether it stayed within a twentieth of answers that were large and not all the same.
    pub fn is_near(&self, part: usize) -> bool {
        let number = |text: &str| text.parse::<f64>().ok();
        let near = |(seen, right): (Option<&str>, &str)| {
            let (seen, right) = (number(seen?)?, number(right)?);
            Some(right.abs() >= 100.0 && (seen - right).abs() <= right.abs() / 20.0)
        };
        let mut pairs = self.pairs(part, Kind::Full).peekable();
        self.varies() && pairs.peek().is_some() && pairs.all(|pair| near(pair) == Some(true))
    }

    pub fn has_seen_several_inputs(&self) -> bool {
        self.seen.iter().any(|(sample, _)| sample.probe.text != self.seen[0].0.probe.text)
    }

    pub fn varies(&self) -> bool {
        self.seen.iter().any(|(_, seen)| seen.is_some_and(|seen| seen != self.first.text))
    }

    /// Whether two runs on one input differed here.
    pub fn is_unsteady(&self) -> bool {
        self.seen.iter().enumerate().any(|(index, (sample, seen))| {
            let mut earlier = self.seen[..index].iter();
            earlier.any(|(other, before)| other.probe.text == sample.probe.text && before != seen)
        })
    }

    pub fn is_the_size(&self) -> bool {
        self.seen.iter().all(|(sample, seen)| {
            let seen = seen.and_then(|seen| seen.parse::<usize>().ok());
            seen.is_some_and(|seen| seen.abs_diff(sample.probe.size) <= 1)
        })
    }

    pub fn repeats(&self, other: &Self) -> bool {
        self.seen.iter().zip(&other.seen).all(|(own, other)| own.1 == other.1)
    }

    /// Whether the two labels differ in nothing but the part that they name.
    pub fn is_worded_like(&self, other: &Self) -> bool {
        let unnumbered =
            |slot: &Self| regex!("one|two|[12]").replace_all(&slot.first.words, "").into_owned();
        self.first.part != other.first.part && unnumbered(self) == unnumbered(other)
    }

    /// Whether its line is a dump of a list, which may be debug output or a sum left undone.
    pub fn is_in_a_list(&self) -> bool {
        regex!(r"^[\[({]\W*(?:\d+\W+){6}").is_match(&self.first.line)
    }

    pub fn is_bare(&self) -> bool {
        !self.first.words.contains(char::is_alphabetic)
    }

    pub fn is_called_an_answer(&self) -> bool {
        regex!(r"answer|result|solution|\b(?:ans|res|sol)\b").is_match(&self.first.words)
    }

    pub fn is_called_a_total(&self) -> bool {
        regex!(r"total|sum|final|score").is_match(&self.first.words)
    }

    /// Whether its own words say that it is no answer to the input.
    pub fn is_disowned(&self) -> bool {
        let words = regex!(
            r"debug|\bdbg|trace|so far|running (?:total|sum)|partial|subtotal|expected|should be"
        );
        words.is_match(&self.first.words)
    }

    /// Whether it looks like a duration, a date or the example's answer. A right answer overrides
    /// this, since `Result after timing:` is a label too.
    pub fn looks_incidental(&self) -> bool {
        let timing = regex!(r"\btim(?:e|ing)|runtime|elapsed|took|duration|\([nµμm]?s\)|memory");
        let heading = regex!(r"\b(?:day|year|code|aoc)\W*$|\b(?:day|year|code|aoc) \W");
        let example = regex!(r"example|sample|test|demo");
        let words = &self.first.words;
        let has_clock_digits = regex!(r"^0\.[0-9]{3}|e-").is_match(&self.first.text)
            || (self.first.text.contains('.') && self.is_unsteady());
        let is_fixed_text = heading.is_match(words) || example.is_match(words);
        timing.is_match(words) || has_clock_digits || (is_fixed_text && !self.varies())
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
