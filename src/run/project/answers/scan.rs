//! Splits a program's output into values, each under the label that it was printed with.
//!
//! A label is what stays the same from one input to the next, so colour codes, clocks and
//! durations are taken out first, and the number in `Part 1` counts as a word.

use std::borrow::Cow;
use std::collections::HashMap;

use regex::{Regex, regex};

pub use crate::run::program::Output;

/// Of the values under one label, this many at each end can be an answer's place.
pub const EDGE: usize = 8;

/// What locales and formats put between thousands.
pub const SEPARATORS: [char; 8] = [',', '_', '\'', '’', '\u{A0}', '\u{202F}', '.', ' '];

/// What counts as a value.
#[derive(Clone, Debug)]
pub enum Notation {
    /// Each number. `separator` joins thousands, as in `1,234`; `whole` reads `13.0` as `13`.
    Numbers { separator: Option<char>, whole: bool },
    /// Each line, after any label that ends in a colon or an equals sign.
    Lines,
    /// All of standard output.
    Everything,
    /// The same, with any colour codes, as a judge takes it.
    Verbatim,
    /// What the user's pattern captures.
    Pattern(Regex),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label {
    pub is_on_errors: bool,
    /// What precedes the first value of the line.
    pub opening: String,
    /// For a later value of the line, what lies between it and the one before.
    pub own: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub text: String,
    /// The part that its line, or the heading above it, names.
    pub part: Option<usize>,
    /// The words around it, in lower case.
    pub words: String,
    /// The start of its line, as printed.
    pub line: String,
    /// Rises through standard error, then through standard output.
    pub order: usize,
}

/// The values under one label. Those in the middle of a long series are dropped.
#[derive(Debug, Default)]
pub struct Series {
    pub count: usize,
    pub values: Vec<Value>,
}

#[derive(Debug, Default)]
pub struct Scanned {
    pub series: HashMap<Label, Series>,
    count: usize,
}

impl Scanned {
    pub fn new(output: &Output, notation: &Notation) -> Self {
        let mut scanned = Self::default();
        for (is_on_errors, text) in [(true, &output.errors), (false, &output.standard)] {
            let text = without_colour(text);
            let label = Label { is_on_errors, ..Label::default() };
            match notation {
                Notation::Numbers { separator, whole } => {
                    scanned.numbers(&text, &label, *separator, *whole);
                }
                Notation::Lines => scanned.lines(&text, &label),
                Notation::Pattern(pattern) => scanned.captures(&text, pattern),
                Notation::Everything | Notation::Verbatim if is_on_errors => {}
                Notation::Everything | Notation::Verbatim => {
                    scanned.add(label, &text, None, "", &text)
                }
            }
        }
        scanned
    }

    fn add(&mut self, label: Label, text: &str, part: Option<usize>, words: &str, line: &str) {
        let line = line.trim().chars().take_while(|c| *c != '\n').take(60).collect();
        let (text, words) = (text.to_owned(), words.to_lowercase());
        let series = self.series.entry(label).or_default();
        if series.values.len() == 2 * EDGE {
            series.values.remove(EDGE);
        }
        series.values.push(Value { text, part, words, line, order: self.count });
        series.count += 1;
        self.count += 1;
    }

    fn numbers(&mut self, text: &str, stream: &Label, separator: Option<char>, whole: bool) {
        let mut heading = ("", None);
        for printed in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            let line = without_times(printed);
            let line = without_separator(&line, separator);
            let mentions = mentions(&line);
            let found = number_spans(&line, &mentions);
            let Some(&(first, _)) = found.first() else {
                heading = (printed, mentions.last().map(|mention| mention.part));
                continue;
            };
            let opening = tidy(&line[..first]);
            let mut from = 0;
            for (index, &(start, end)) in found.iter().enumerate() {
                let own = (index > 0).then(|| tidy(&line[from..start]));
                let is_alone = found.len() == 1;
                let before = mentions.iter().rfind(|mention| mention.end <= start);
                let part = before.or(mentions.first().filter(|_| is_alone)).map(|it| it.part);
                let mut words = own.clone().unwrap_or_else(|| opening.clone());
                if is_alone {
                    words = format!("{words} {}", tidy(&line[end..]));
                }
                // A heading speaks for the bare number just below it.
                let is_bare = index == 0 && !words.contains(char::is_alphabetic);
                if is_bare && heading.0.trim_end().ends_with(':') {
                    words = tidy(heading.0);
                }
                let label = Label { opening: opening.clone(), own, ..stream.clone() };
                let number = plain_number(&line[start..end], whole);
                self.add(label, &number, part.or(heading.1), &words, printed);
                from = end;
            }
            heading = ("", heading.1.filter(|_| mentions.is_empty()));
        }
    }

    fn lines(&mut self, text: &str, stream: &Label) {
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let start = regex!(r"^[^:=]*\p{L}[^:=]*[:=]\s").find(line).map_or(0, |it| it.end());
            let (opening, value) = line.split_at(start);
            let part = mentions(opening).first().map(|mention| mention.part);
            let label = Label { opening: tidy(&without_times(opening)), ..stream.clone() };
            self.add(label, value.trim(), part, opening, line);
        }
    }

    /// With several groups, each has its number or name as its label.
    fn captures(&mut self, text: &str, pattern: &Regex) {
        let text = text.replace("\r\n", "\n");
        let groups = usize::from(pattern.captures_len() > 1)..pattern.captures_len();
        for found in pattern.captures_iter(&text) {
            let line = found.get_match().as_str();
            for group in groups.clone() {
                let Some(value) = found.get(group) else { continue };
                let before = &line[..value.start() - found.get_match().start()];
                let part = mentions(before).last().map(|mention| mention.part);
                let number = plain_number(value.as_str().trim(), false);
                self.add(Label::of_group(group), &number, part, "answer", line);
            }
        }
    }
}

impl Label {
    pub fn of_group(group: usize) -> Self {
        Self { opening: group.to_string(), ..Self::default() }
    }
}

pub fn without_colour(text: &str) -> String {
    let codes = regex!(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\([A-Z])");
    codes.replace_all(text, "").into_owned()
}

/// Leaves a clock face in their place, which no label or number contains.
fn without_times(line: &str) -> Cow<'_, str> {
    let times = regex!(
        r"(?xi) \d{4}[/-]\d\d[/-]\d\d T? | \d+:\d\d:\d\d (?:[.,]\d+)? Z?
        | (?:\d+h)? (?:\d+m\ ?)? (?:\d[\d,]*)? \.? \d+ (?:e-?\d+)? \s*
          (?: [nµμum]?s | (?:nano|micro|milli|m)?sec(?:ond)?s? | millis | micros | nanos | [km]i?b )
          (?-u:\b)"
    );
    times.replace_all(line, "⏱")
}

/// The line with its grouped numbers closed up. A word such as `p1` is no part of one.
pub fn without_separator(line: &str, separator: Option<char>) -> Cow<'_, str> {
    let Some(separator) = separator else { return line.into() };
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut closed = String::new();
    let mut is_open = false;
    for (index, piece) in line.split(separator).enumerate() {
        let head = piece.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let tail = piece.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        if index > 0 && !(is_open && head.len() == 3 && is_digits(head)) {
            closed.push(separator);
        }
        closed += piece;
        is_open = (1..=3).contains(&tail.len()) && is_digits(tail);
    }
    closed.into()
}

/// Padding follows a number's width, and rules follow a line's, so neither is part of a label.
fn tidy(label: &str) -> String {
    let mut tidy = String::new();
    for c in label.split_whitespace().flat_map(|word| word.chars().chain([' '])).take(100) {
        if c.is_alphanumeric() || !tidy.ends_with(c) {
            tidy.push(c);
        }
    }
    tidy.trim_end().to_owned()
}

pub struct Mention {
    start: usize,
    end: usize,
    pub part: usize,
}

/// Where a line names a part. `Result 1` alone is an answer; `Result 1: 13` names a part.
pub fn mentions(line: &str) -> Vec<Mention> {
    let mention = regex!(
        r"(?xi) (?: part | task | star | teil | partie | parte ) [\ _\#.-]* (?<a> 0?[12] | one | two | ii? | [ab] ) (?:[^\p{L}\d]|$)
        | (?:^|[^\p{L}]) (?: p | pt | q | sol | solution | res | result | ans | answer | puzzle | problem | question | challenge | step )
          (?: _? (?<b> [12] ) (?:\D|$) | [\ _\#]+ (?<c> [12] | one | two | [ab] ) \s* (?: [:=)\]>] | is\s | -\s | ->) )
        | ^ \W* (?<d> [12] ) \s* [:).\]] \s+ [\d-]
        | day \s* \d+ \s* [./-] \s* (?<e> [12] ) \s* [:=]
        | (?:^|[^\p{L}]) (?<f> first | second | silver | gold ) (?: \s* [:=] | \s (?:part|star|answer|half) )
        | (?:^|[^\p{L}]) (?<g> one | two ) ['\x22]? \s* [:=]"
    );
    let named = |found: regex::Captures| {
        let name = found.iter().skip(1).flatten().next()?;
        let is_first = ["1", "01", "one", "i", "a", "first", "silver"]
            .iter()
            .any(|first| name.as_str().eq_ignore_ascii_case(first));
        Some(Mention { start: name.start(), end: name.end(), part: if is_first { 1 } else { 2 } })
    };
    mention.captures_iter(line).filter_map(named).collect()
}

/// A missing result counts as a number, since it stands where the answer should. The digits in a
/// path do not.
fn number_spans(line: &str, mentions: &[Mention]) -> Vec<(usize, usize)> {
    let plain = regex!(
        r"-?[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?|(?-u:\b)(?:None|-?[nN]a[nN]|undefined|null|nil|Infinity|inf)(?-u:\b)"
    );
    let path = regex!(r"[\w.+~-]*(?:[/\\][\w.+~-]+)+|[\w-]+\.[a-z]{1,5}\b");
    let is_named = |found: &regex::Match| found.as_str().contains(char::is_alphabetic);
    let is_rate = |found: &regex::Match| regex!(r"^[\d.]+/\w+$").is_match(found.as_str());
    let paths: Vec<_> = path.find_iter(line).filter(|it| is_named(it) && !is_rate(it)).collect();
    let mut spans = Vec::new();
    let mut at = 0;
    while let Some(found) = plain.find_at(line, at) {
        let (mut start, end) = (found.start(), found.end());
        let follows = |start: usize, test: fn(char) -> bool| line[..start].ends_with(test);
        if found.as_str().starts_with('-') && follows(start, |c| c.is_alphanumeric() || c == '-') {
            start += 1;
        }
        let names_part = mentions.iter().any(|it| it.start < end && start < it.end);
        let is_in_path = paths.iter().any(|path| path.range().contains(&start));
        if !names_part && !is_in_path && !follows(start, |c| c.is_ascii_alphabetic() || c == '_') {
            spans.push((start, end));
        }
        at = end;
    }
    spans
}

fn plain_number(text: &str, whole: bool) -> String {
    if regex!(r"^-?[0-9]{1,3}(?:[,_'’\xA0\u{202F}][0-9]{3})+$").is_match(text) {
        return text.replace(SEPARATORS, "");
    }
    match text.parse::<f64>() {
        // Below 2^53 a whole double has all of its digits.
        Ok(number) if whole && number.fract() == 0.0 && number.abs() < 9e15 => {
            format!("{:.0}", number + 0.0)
        }
        _ => text.to_owned(),
    }
}
