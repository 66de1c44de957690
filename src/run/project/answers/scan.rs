//! Splits an output into values, each under the label that it was printed with.
//!
//! A label is made of the words that every output has. Numbers and all other words are values, so
//! `Part 1: 13` and `Part 1: 8106` line up, and so do `code: xkcd` and `code: abba`.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::{Regex, regex};

use crate::run::program::Output;
use crate::run::project::picture::Ink;

/// Of the values under one label, this many at each end can be an answer.
pub const EDGE: usize = 8;

/// What locales and formats put between thousands.
pub const SEPARATORS: [char; 8] = [',', '_', '\'', '’', '\u{A0}', '\u{202F}', '.', ' '];

/// A number, a word or a mark. JavaScript writes a big integer as `13n`.
const TOKEN: &str = r"(?x) (?<number> (?:(?-u:\B)-)? [0-9]+ (?:\.[0-9]+)? (?:[eE][+-]?[0-9]+)? )
    (?: n | (?<unit> \ ? (?: [nµμum]?s | secs? | [a-z]*seconds | [kKMG]i?B ) ) )? (?-u:\b) | \w+ | \S";
const LIST: &str = r"[0-9]+(?:, ?-?[0-9]+)+(?-u:\b)|\w+(?:,\w+)+";

/// What counts as one value.
#[derive(Clone, Debug)]
pub enum Notation {
    /// A number or a word.
    Plain,
    /// The same, where this stands between thousands.
    Grouped(char),
    /// The same, or several with commas between them, such as `33,45`.
    Lists,
    /// A line, after any label that ends in a colon or an equals sign.
    Lines,
    /// What the user's pattern captures.
    Pattern(Regex),
}

#[derive(Clone, Debug)]
pub struct Scanner {
    pub notation: Notation,
    pub label_words: HashSet<String>,
    /// Whether `13.0` is read as `13`.
    pub wants_integers: bool,
    pub ink: Option<Ink>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Label {
    pub is_on_errors: bool,
    /// What precedes the first value of the line.
    pub opening: String,
    /// For a later value of the line, what lies between it and the one before.
    pub own: Option<String>,
    /// No word or value shares its line.
    pub is_alone: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Value {
    pub text: String,
    /// The part that its line, or the heading above it, names.
    pub part: Option<usize>,
    /// The words just before it, without those that name a part.
    pub words: String,
    /// It has a unit of time or of memory.
    pub has_unit: bool,
    pub is_last_in_line: bool,
    /// The start of its line, as printed.
    pub line: String,
    /// Rises through standard error, then through standard output.
    pub order: usize,
}

impl Value {
    /// One that is all of its line, or more.
    fn whole(text: String, part: Option<usize>) -> Self {
        Self { text, part, is_last_in_line: true, ..Self::default() }
    }
}

/// Under each label, how many values there are, and those at the two ends.
#[derive(Default)]
pub struct Scanned {
    pub series: HashMap<Label, (usize, Vec<Value>)>,
    count: usize,
}

impl Scanned {
    fn add(&mut self, label: Label, value: Value, line: &str) {
        let (count, values) = self.series.entry(label).or_default();
        if values.len() == 2 * EDGE {
            values.remove(EDGE);
        }
        values.push(Value { line: start_of(line), order: self.count, ..value });
        (*count, self.count) = (*count + 1, self.count + 1);
    }
}

impl Scanner {
    pub fn scan(&self, output: &Output) -> Scanned {
        let mut scanned = Scanned::default();
        for (is_on_errors, text) in [(true, &output.errors), (false, &output.standard)] {
            let text = without_colour(text).replace("\r\n", "\n");
            let stream = Label { is_on_errors, ..Label::default() };
            if let Notation::Pattern(pattern) = &self.notation {
                captures(&mut scanned, &text, pattern);
                continue;
            }
            let (mut heading, lines) = (None, Vec::from_iter(text.split(['\n', '\r'])));
            let (rows, picture) = self.ink.and_then(|it| it.find(&lines)).unwrap_or_default();
            let is_text = |(at, line): &(usize, &str)| {
                !(line.trim().is_empty() || rows.contains(at) && at + 1 < rows.end)
            };
            for (at, line) in lines.into_iter().enumerate().filter(is_text) {
                let (before, named) = (scanned.count, mentions(line).next().map(|it| it.1));
                let drawn = || Value::whole(picture.clone(), heading);
                match rows.contains(&at) {
                    true => scanned.add(Label::of_group(0), drawn(), line),
                    false => self.line(&mut scanned, line, &stream, named.or(heading)),
                }
                heading = named.filter(|_| scanned.count == before);
            }
        }
        scanned
    }

    fn line(&self, scanned: &mut Scanned, printed: &str, stream: &Label, part: Option<usize>) {
        if let Notation::Lines = self.notation {
            let label =
                regex!(r"^[^:=]*\p{L}[^:=]*[:=]\s").find(printed).map_or("", |it| it.as_str());
            let opening = regex!(r"[\d.\s]+").replace_all(label, "").into_owned();
            let text = printed[label.len()..].trim().to_owned();
            let value = Value { words: opening.clone(), ..Value::whole(text, part) };
            return scanned.add(Label { opening, ..stream.clone() }, value, printed);
        }
        let line = self.closed_up(printed);
        let (mut mentions, mut part) = (mentions(&line).peekable(), part);
        let (mut found, mut label, mut words) = (Vec::new(), String::new(), String::new());
        for token in self.tokens().captures_iter(&line) {
            let (whole, number) = (token.get_match(), token.name("number").map(|it| it.as_str()));
            while mentions.next_if(|it| it.0.end <= whole.start()).is_some() {}
            let text = whole.as_str();
            let is_word = text.starts_with(char::is_alphanumeric);
            let ends_statement =
                label.ends_with([':', '=']) && line.trim_end().len() == whole.end();
            if let Some(mention) = mentions.peek().filter(|it| it.0.start < whole.end()) {
                (part, label) = (Some(mention.1), label + text);
            } else if number.is_some()
                || is_word && (ends_statement || is_blank(text) || !self.label_words.contains(text))
            {
                let (text, has_unit) =
                    (self.plain(number.unwrap_or(text)), token.name("unit").is_some());
                let words = std::mem::take(&mut words);
                let value = Value { text, part, words, has_unit, ..Value::default() };
                found.push((std::mem::take(&mut label), value));
            } else if is_word {
                (label, words) = (label + text, words + text + " ");
            } else if !label.ends_with(text) {
                // A rule such as `-----` follows the width of its line.
                label += text;
            }
        }
        let (count, opening) =
            (found.len(), found.first().map(|it| it.0.clone()).unwrap_or_default());
        let is_alone = count == 1 && opening.is_empty() && words.is_empty();
        for (index, (own, value)) in found.into_iter().enumerate() {
            let (opening, own) = (opening.clone(), (index > 0).then_some(own));
            let label = Label { opening, own, is_alone, ..stream.clone() };
            scanned.add(label, Value { is_last_in_line: index + 1 == count, ..value }, printed);
        }
    }

    fn tokens(&self) -> &'static Regex {
        static PLAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(TOKEN).expect("it is valid"));
        static LISTS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(&[LIST, TOKEN].join("|")).expect("it is valid"));
        if let Notation::Lists = self.notation { &LISTS } else { &PLAIN }
    }

    /// The line with its grouped numbers closed up. A word such as `p1` is no part of one.
    fn closed_up<'a>(&self, line: &'a str) -> Cow<'a, str> {
        let Notation::Grouped(separator) = self.notation else { return line.into() };
        grouped_numbers().replace_all(line, |it: &regex::Captures| it[0].replace(separator, ""))
    }

    fn plain(&self, text: &str) -> String {
        let real = text.parse::<f64>().ok().filter(|_| text.contains(['.', '+']));
        // Below 2^53 a whole double has all of its digits.
        let whole = real.filter(|it| self.wants_integers && it.fract() == 0.0 && it.abs() < 9e15);
        whole.map_or_else(|| text.replace(' ', ""), |it| format!("{:.0}", it + 0.0))
    }
}

/// With several groups, each has its number as its label.
fn captures(scanned: &mut Scanned, text: &str, pattern: &Regex) {
    for found in pattern.captures_iter(text) {
        let whole = found.get_match();
        for group in usize::from(pattern.captures_len() > 1)..pattern.captures_len() {
            let Some(value) = found.get(group) else { continue };
            let part = mentions(&text[whole.start()..value.start()]).last().map(|it| it.1);
            let text = match value.as_str().trim() {
                text if regex!(r"^-?[0-9]{1,3}(?:[,_'’\xA0\u{202F}][0-9]{3})+$").is_match(text) => {
                    text.replace(SEPARATORS, "")
                }
                text => text.to_owned(),
            };
            scanned.add(Label::of_group(group), Value::whole(text, part), whole.as_str());
        }
    }
}

impl Label {
    pub fn of_group(group: usize) -> Self {
        Self { opening: group.to_string(), ..Self::default() }
    }
}

pub fn start_of(line: &str) -> String {
    line.trim().chars().take_while(|c| *c != '\n').take(60).collect()
}

pub fn grouped_numbers() -> &'static Regex {
    regex!(r"(?-u:\b)[0-9]{1,3}(?:([,_'’\xA0\u{202F}. ])[0-9]{3})+(?-u:\b)")
}

/// Whether it is what a part that is not written yet gives.
pub fn is_blank(text: &str) -> bool {
    regex!(r"^(?:0|-1|None|[nN]a[nN]|undefined|null|nil|Infinity|inf)$").is_match(text)
}

pub fn without_colour(text: &str) -> String {
    let codes = regex!(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\([A-Z])");
    codes.replace_all(text, "").into_owned()
}

/// Where a text names a part, and which. `Result 1` alone is an answer; `Result 1: 13` names a part.
pub fn mentions(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, usize)> {
    let mention = regex!(
        r"(?xi-u) (?: part | task | star | teil | partie | parte ) [\ _\#.-]* ( 0?[12] | one | two | ii? | [ab] ) (?: \b | _ )
        | \b (?: p | q | pt | sol | solution | result | ans | answer | puzzle | problem )
          (?: _? ([12]) \b | [\ _\#]+ ( [12] | [ab] ) \s* [:=)\]] )
        | \b ( first | second | one | two ) ['\x22]? \s* [:=]"
    );
    mention.captures_iter(text).filter_map(|found| {
        let name = found.iter().skip(1).flatten().next()?;
        let is_first = regex!("(?i)^(?:0?1|one|i|a|first)$").is_match(name.as_str());
        Some((found.get_match().start()..name.end(), if is_first { 1 } else { 2 }))
    })
}
