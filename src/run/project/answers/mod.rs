//! Learns where each answer sits in a program's output, and then holds to that place.
//!
//! `scan` splits each output into labelled values. `slot` aligns the outputs, and keeps the places
//! that repeat on the same input. `choose` matches those to parts. Nothing here runs a program.

mod choose;
mod sample;
mod scan;
mod slot;
#[cfg(test)]
mod tests;
mod whole;

use std::collections::HashSet;

use regex::regex;

pub use sample::{Clues, Doubt, Sample};
pub use scan::{is_blank, mentions, start_of, without_colour};
pub use whole::{Likeness, likeness};

use super::picture::{Ink, is_picture};
use crate::run::distinct::distinct;
use crate::run::program::Output;
use choose::Choice;
use scan::{Label, Notation, Scanner};
use slot::{Fit, Index, Place};

/// How well the best slots agree with the answers, and how many parts have one, wanted or not.
type Score = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Places {
    /// None if all of standard output is the answer.
    scanner: Option<Scanner>,
    /// In a puzzle of one part, two places may make up its answer.
    found: Vec<(usize, Place)>,
    /// Each part whose place rests on neither its values nor a label, with its line.
    pub guesses: Vec<(usize, String)>,
    /// In a puzzle of one part, the line of an answer that nothing is compared with.
    pub second: Option<String>,
    /// Whether more runs could not change them.
    pub is_settled: bool,
}

impl Places {
    /// All of standard output, if the clues leave no doubt that it is the answer.
    pub fn whole(clues: &Clues) -> Option<Self> {
        (clues.is_whole && clues.parts == 1 && clues.pattern.is_none()).then(Self::default)
    }

    pub fn is_whole(&self) -> bool {
        self.scanner.is_none()
    }

    pub fn is_one_value(&self) -> bool {
        self.found.len() == 1
    }

    /// The first sample has the most distinctive answers, and a later one has the same input.
    pub fn learn(samples: &[Sample], clues: &Clues) -> Result<Self, Doubt> {
        if clues.parts > 1 {
            return Self::of_parts(samples, clues);
        }
        let answers = Vec::from_iter(samples.iter().flat_map(|it| &it.probe.answers));
        let varies = samples.windows(2).any(|it| it[0].output.standard != it[1].output.standard);
        let whole = Self { is_settled: !answers.is_empty() && varies, ..Self::default() };
        if clues.pattern.is_none() && (clues.is_whole || whole::are_bare(samples)) {
            return Ok(whole);
        }
        // A puzzle that does not say so may yet have two parts. Together they are its answer.
        if answers.iter().all(|it| it.split_whitespace().count() == 2) {
            let mut halves = samples.to_vec();
            for Sample { probe, .. } in &mut halves {
                probe.answers = probe.answers.concat().split_whitespace().map(Into::into).collect();
            }
            let both = Clues { parts: 2, wanted: None, likely_part: None, ..clues.clone() };
            match Self::of_parts(&halves, &both) {
                Ok(mut places) if places.found.len() == 2 => {
                    places.found.iter_mut().for_each(|it| it.0 = 1);
                    return Ok(Self { guesses: Vec::new(), ..places });
                }
                Ok(_) if answers.iter().any(|it| it.trim().contains('\n')) => {
                    return Err(Doubt::OneOfTwo);
                }
                _ => {}
            }
        }
        match clues.pattern.is_none() && answers.iter().any(|it| it.trim().contains('\n')) {
            true => Ok(whole),
            false => Self::of_parts(samples, clues),
        }
    }

    /// By the notation in which most answers are found, or else the first that gives most parts.
    fn of_parts(samples: &[Sample], clues: &Clues) -> Result<Self, Doubt> {
        if let Some(places) = Self::dictated(clues) {
            let finds =
                |it: &Sample| places.read(&it.output, &places.parts()).concat().trim() != "";
            return if samples.iter().any(finds) { Ok(places) } else { Err(Doubt::NoAnswer) };
        }
        let learned = scanners(samples, clues).into_iter().map(|it| Self::by(it, samples, clues));
        let best = learned.rev().max_by_key(|(score, it)| (score.0, it.is_ok().then_some(score.1)));
        best.map_or(Err(Doubt::NoAnswer), |it| it.1)
    }

    fn by(scanner: Scanner, samples: &[Sample], clues: &Clues) -> (Score, Result<Self, Doubt>) {
        let scans = Vec::from_iter(samples.iter().map(|it| scanner.scan(&it.output)));
        let slots = slot::align(samples, &scans);
        let best = |part| slots.iter().map(|it| it.agreement(part, false)).max();
        let agreement = (1..=clues.parts).filter_map(best).sum();
        let is_known = samples.iter().any(|it| it.is_full && !it.probe.answers.is_empty());
        let choice = Choice::new(&slots, clues, is_known);
        let score = (agreement, choice.chosen.len());
        let is_wanted = |part: usize| clues.wanted.is_none_or(|it| it == part);
        let chosen = Vec::from_iter(choice.chosen.iter().filter(|it| is_wanted(it.0)));
        // A part whose answers nothing gives will not be compared.
        let answers =
            |part: usize| samples.iter().filter_map(move |it| it.probe.answers.get(part - 1));
        let matters =
            |&it: &usize| is_wanted(it) && (!is_known || !answers(it).all(String::is_empty));
        let doubt = (1..=clues.parts).filter(matters).find_map(|it| choice.doubt(it));
        if doubt.is_some() || chosen.is_empty() {
            return (score, Err(doubt.unwrap_or(Doubt::NoAnswer)));
        }
        // On a small cut, a lone answer may be right for either part.
        let doubtful = if clues.are_cuts && chosen.len() == 1 { Fit::Sometimes } else { Fit::None };
        let guesses = chosen.iter().filter(|(part, it)| {
            clues.parts > 1 && choice.name(it) != Some(*part) && it.fit(*part) <= doubtful
        });
        let second = choice.leftovers().into_iter().rfind(|it| {
            let is_other_part = it.first.part.is_some() && it.first.part != chosen[0].1.first.part;
            let may_be_a_time = clues.are_cuts && choose::may_be_a_cost(it);
            let is_alike = choice.may_vary(it) && choice.is_twin(it);
            clues.parts == 1 && (is_other_part || is_alike || it.varies() && may_be_a_time)
        });
        let places = Self {
            found: chosen.iter().map(|(part, it)| (*part, it.place.clone())).collect(),
            guesses: guesses.map(|(part, it)| (*part, it.first.line.clone())).collect(),
            second: second.map(|it| it.first.line.clone()),
            is_settled: choice.is_settled(),
            scanner: Some(scanner),
        };
        (score, Ok(places))
    }

    /// The places of a pattern that says which part each of its groups is.
    fn dictated(clues: &Clues) -> Option<Self> {
        let pattern = clues.pattern.as_ref()?;
        let groups = pattern.captures_len() - 1;
        let named = |(group, name): (usize, Option<&str>)| {
            Some((name?.strip_prefix("part")?.parse::<usize>().ok()?, group))
        };
        let mut parts: Vec<_> = pattern.capture_names().enumerate().filter_map(named).collect();
        if parts.is_empty() && groups > 1 {
            parts = (1..=groups).map(|group| (group, group)).collect();
        } else if parts.is_empty() && clues.parts == 1 {
            parts = vec![(1, groups)];
        }
        parts.retain(|(part, _)| (1..=clues.parts).contains(part));
        parts.sort_unstable();
        let last = |group| Place { label: Label::of_group(group), index: Index::FromEnd(0) };
        let found = Vec::from_iter(parts.into_iter().map(|(part, group)| (part, last(group))));
        let scanner = scanners(&[], clues).pop();
        (!found.is_empty()).then(|| Self { scanner, found, is_settled: true, ..Self::default() })
    }

    pub fn parts(&self) -> Vec<usize> {
        if self.is_whole() { vec![1] } else { distinct(self.found.iter().map(|it| it.0)) }
    }

    /// What stands at each part's place; nothing, if the place is not there.
    pub fn read(&self, output: &Output, parts: &[usize]) -> Vec<String> {
        let Some(scanner) = &self.scanner else {
            return vec![output.standard.clone(); parts.len()];
        };
        let scanned = scanner.scan(output);
        let answer = |part: &usize| {
            let places = self.found.iter().filter(|it| it.0 == *part);
            Vec::from_iter(places.filter_map(|it| Some(&*it.1.find(&scanned)?.text))).join("\n")
        };
        parts.iter().map(answer).collect()
    }
}

pub fn names_a_part(text: &str) -> bool {
    regex!("(?i)part").is_match(text) && scan::mentions(text).next().is_some()
}

/// The part that a name such as `part_two.py` or `day04b` stands for. A bare `2` may be the day, so
/// it is a part only within a `folder` that names one.
pub fn part_in_name(name: &str, folder: &str) -> Option<usize> {
    let is_day = regex!(r"(?i)^(?:d|day)?[_ -]?\d+$").is_match(name)
        && (name.len() > 1 || !regex!(r"(?:^|\D)\d\d?(?:\D|$)").is_match(folder));
    let suffix = regex!(r"(?i)(?:^|\d[_.p-]|[a-z]_|[_-]p0?)([12])$|\d_?([ab])$")
        .captures(name)
        .filter(|_| !is_day);
    let suffix = suffix.and_then(|found| found.iter().skip(1).flatten().next());
    let by_suffix = suffix.map(|it| if matches!(it.as_str(), "1" | "a" | "A") { 1 } else { 2 });
    scan::mentions(name).last().map(|mention| mention.1).or(by_suffix)
}

/// Whether a right answer stands anywhere in the output.
pub fn shows_an_answer(sample: &Sample) -> bool {
    let (samples, answers) = (std::slice::from_ref(sample), &sample.probe.answers);
    let clues = Clues { parts: answers.len(), ..Clues::default() };
    let is_shown = |answer: &String| slot::same(&sample.output.standard, answer);
    answers.iter().any(is_shown)
        || scanners(samples, &clues).into_iter().any(|it| Places::by(it, samples, &clues).0.0 > 0)
}

/// One for each notation that these outputs may be in, the likeliest first.
fn scanners(samples: &[Sample], clues: &Clues) -> Vec<Scanner> {
    let text =
        |it: &Sample| without_colour(&format!("{}\n{}", it.output.errors, it.output.standard));
    let texts = Vec::from_iter(samples.iter().map(text));
    let answers = Vec::from_iter(samples.iter().flat_map(|it| &it.probe.answers));
    let words =
        |text: &String| regex!(r"\w+").find_iter(text).map(|it| it.as_str().into()).collect();
    let shared = texts.iter().map(words).reduce(|all: HashSet<String>, next| &all & &next);
    let mut label_words = shared.unwrap_or_default();
    label_words.retain(|word| answers.iter().all(|answer| !slot::same(word, answer)));

    let groups = texts.iter().flat_map(|it| scan::grouped_numbers().captures_iter(it));
    let separators = distinct(groups.filter_map(|it| it[1].chars().next()));
    // A point or a space between digits often means something else, so only answers vouch for it.
    let (likely, unlikely): (Vec<_>, Vec<_>) = separators.into_iter().partition(|&it| {
        !matches!(it, '.' | ' ')
            && !texts.iter().any(|text| regex!(r"\d{4},\d|\d,(?:\d{1,2}|\d{4,})\b").is_match(text))
    });
    let mut notations = Vec::from_iter(likely.into_iter().map(Notation::Grouped));
    notations.extend(texts.iter().any(|it| it.contains(',')).then_some(Notation::Lists));
    notations.push(Notation::Plain);
    if !answers.is_empty() {
        notations.extend(unlikely.into_iter().map(Notation::Grouped));
        let is_long = |it: &&String| !regex!(r"^\s*-?[\w.,]*\s*$").is_match(it) && !is_picture(it);
        notations.extend(answers.iter().any(is_long).then_some(Notation::Lines));
    }
    let wants_integers = answers.iter().all(|it| !it.contains('.'));
    let is_drawn = answers.iter().any(|it| is_picture(it));
    let may_draw = clues.are_cuts && clues.parts > 1;
    let ink = texts.first().filter(|_| may_draw).and_then(|it| Ink::of(it, is_drawn));
    let scanner =
        |notation| Scanner { notation, label_words: label_words.clone(), wants_integers, ink };
    let notations = clues.pattern.clone().map_or(notations, |it| vec![Notation::Pattern(it)]);
    notations.into_iter().map(scanner).collect()
}
