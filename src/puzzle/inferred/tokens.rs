//! An input as numbers, words, marks and blanks.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use regex::regex;

/// A number with more digits is a word.
const MOST_DIGITS: usize = 18;
/// A word is a keyword if it comes as often as one line in so many, and at least three times.
const LINES_A_KEYWORD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Word,
    /// Any other letter, by itself.
    Mark,
    Blank,
    LineEnd,
}

pub struct Tokens {
    pub text: String,
    /// Each token's kind and bytes.
    all: Vec<(Kind, Range<usize>)>,
    /// The tokens of each line, its end included.
    pub lines: Vec<Range<usize>>,
    /// The lines in which each letter is a token.
    pub is_spelled: Vec<bool>,
    keywords: HashSet<String>,
}

impl Tokens {
    /// Every line of `text` ends with a line feed.
    pub fn new(text: String, is_spelled: Vec<bool>) -> Self {
        let (mut all, mut lines, mut start) = (Vec::new(), Vec::new(), 0);
        let codes = codes(text.lines().zip(&is_spelled).filter(|it| !it.1).map(|it| it.0));
        for (line, &is_spelled) in text.split_terminator('\n').zip(&is_spelled) {
            let first = all.len();
            let mut add = |kind, at: usize, piece: &str| {
                all.push((kind, start + at..start + at + piece.len()))
            };
            if is_spelled {
                for (at, letter) in line.char_indices() {
                    let kind = match letter {
                        ' ' | '\t' => Kind::Blank,
                        _ if letter.is_alphanumeric() => Kind::Word,
                        _ => Kind::Mark,
                    };
                    add(kind, at, &line[at..at + letter.len_utf8()]);
                }
            } else {
                split(line, &codes, &mut add);
            }
            add(Kind::LineEnd, line.len(), "\n");
            lines.push(first..all.len());
            start += line.len() + 1;
        }
        let mut tokens = Self { text, all, lines, is_spelled, keywords: HashSet::new() };
        tokens.keywords = tokens.frequent_words();
        tokens
    }

    fn frequent_words(&self) -> HashSet<String> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let lines =
            self.lines.iter().zip(&self.is_spelled).filter(|it| !it.1).map(|it| it.0.clone());
        for word in lines.flatten().filter(|&it| self.kind(it) == Kind::Word) {
            *counts.entry(self.text_of(word)).or_default() += 1;
        }
        let least = (self.lines.len() / LINES_A_KEYWORD).max(3);
        let is_keyword = |word: &str| self.lines.len() > 2 && !word.starts_with('"');
        counts
            .into_iter()
            .filter(|it| it.1 >= least && is_keyword(it.0))
            .map(|it| it.0.into())
            .collect()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn kind(&self, token: usize) -> Kind {
        self.all[token].0
    }

    pub fn text_of(&self, token: usize) -> &str {
        &self.text[self.all[token].1.clone()]
    }

    pub fn number(&self, token: usize) -> Option<i64> {
        (self.kind(token) == Kind::Number).then(|| self.text_of(token).parse().ok())?
    }

    /// The same for all numbers, and for all words but keywords.
    pub fn shape(&self, token: usize) -> &str {
        match self.text_of(token) {
            word if self.kind(token) == Kind::Word && self.keywords.contains(word) => word,
            _ => self.plain_shape(token),
        }
    }

    /// The same for all numbers, and for all words.
    pub fn plain_shape(&self, token: usize) -> &str {
        match self.kind(token) {
            Kind::Number => "0",
            Kind::Word => "·",
            Kind::Blank => " ",
            Kind::Mark | Kind::LineEnd => self.text_of(token),
        }
    }

    /// Without its end.
    pub fn body(&self, line: usize) -> Range<usize> {
        self.lines[line].start..self.end(line)
    }

    pub fn end(&self, line: usize) -> usize {
        self.lines[line].end - 1
    }

    pub fn line_text(&self, line: usize) -> &str {
        &self.text[self.all[self.lines[line].start].1.start..self.all[self.end(line)].1.start]
    }

    pub fn line_of(&self, token: usize) -> usize {
        self.lines.partition_point(|line| line.end <= token)
    }

    pub fn of_kind(&self, line: usize, kind: Kind) -> impl DoubleEndedIterator<Item = usize> {
        self.body(line).filter(move |&it| self.kind(it) == kind)
    }

    /// The tokens of each letter, or else of each field between blanks with the blanks after it.
    pub fn fields(&self, line: usize) -> Vec<Range<usize>> {
        let is_start = |&it: &usize| {
            let is_first = it == self.lines[line].start || self.kind(it - 1) == Kind::Blank;
            (self.is_spelled[line] || is_first) && self.kind(it) != Kind::Blank
        };
        let starts = Vec::from_iter(self.body(line).filter(is_start).chain([self.end(line)]));
        starts.windows(2).map(|it| it[0]..it[1]).collect()
    }
}

fn before(line: &str, at: usize) -> Option<char> {
    line[..at].chars().next_back()
}

/// The letters after which runs such as `70c710` mix digits and letters freely. Elsewhere `R12`
/// or `2x3x4` is a pattern with numbers in it.
fn codes<'a>(lines: impl Iterator<Item = &'a str>) -> HashSet<Option<char>> {
    let mut patterns: HashMap<Option<char>, HashSet<Vec<bool>>> = HashMap::new();
    for line in lines.filter(|line| line.contains(char::is_alphabetic)) {
        for run in regex!(r"[\p{L}0-9]+").find_iter(line) {
            let mut pattern = Vec::from_iter(run.as_str().chars().map(|it| it.is_ascii_digit()));
            pattern.dedup();
            if pattern.len() > 1 {
                patterns.entry(before(line, run.start())).or_default().insert(pattern);
            }
        }
    }
    patterns.into_iter().filter(|it| it.1.len() > 2).map(|it| it.0).collect()
}

fn split(line: &str, codes: &HashSet<Option<char>>, add: &mut impl FnMut(Kind, usize, &str)) {
    let runs = regex!(
        r#"(?s)"(?:[^"\\]|\\.)*"|(?:(?-u:\B)-)?[0-9]+(?:\.[0-9]+)?(?-u:\b)|[\p{L}0-9]+|[ \t]+|."#
    );
    for run in runs.find_iter(line) {
        let (at, text) = (run.start(), run.as_str());
        let is_run = text.starts_with(char::is_alphanumeric);
        if is_run && codes.contains(&before(line, at)) || text.len() > 1 && text.starts_with('"') {
            add(Kind::Word, at, text);
        } else if is_run && text.contains(char::is_alphabetic) && !regex!(r"^\D+0\d").is_match(text)
        {
            let pieces = regex!(r"[0-9]+|[^0-9]+").find_iter(text);
            pieces.for_each(|it| add(kind_of(it.as_str()), at + it.start(), it.as_str()));
        } else {
            add(kind_of(text), at, text);
        }
    }
}

fn kind_of(text: &str) -> Kind {
    match text {
        _ if text.len() <= MOST_DIGITS && text.parse::<i64>().is_ok() => Kind::Number,
        _ if text.contains(char::is_alphanumeric) => Kind::Word,
        _ if text.starts_with([' ', '\t']) => Kind::Blank,
        _ => Kind::Mark,
    }
}

/// The same for all digits, for all capitals, and for all other letters.
pub fn look(letter: char) -> char {
    match letter {
        _ if letter.is_ascii_digit() => '0',
        _ if letter.is_uppercase() => 'A',
        _ if letter.is_alphabetic() => 'a',
        mark => mark,
    }
}
