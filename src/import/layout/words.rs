//! A sentence about the input as a row of words, and the kinds of word that matter to its layout.

use super::part::{Kind, Slot};
use crate::import::formula::{Name, Sentence, Term, expand};
use crate::import::pattern::pattern;

pub const NUMBERS: &[&str] =
    &["integers", "numbers", "values", "elements", "pairs", "integer", "coordinates"];
pub const WORDS: &[&str] = &["strings", "words", "names"];
pub const LETTERS: &[&str] = &["characters", "letters", "symbols", "digits", "chars"];
pub const LINES: &[&str] = &["lines", "rows", "line"];
pub const TEXTS: &[&str] = &["string", "word", "name", "text", "strings", "sentence"];
pub const ORDINALS: &[&str] = &[
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "next",
    "following",
    "last",
    "another",
    "final",
    "only",
    "single",
];
/// What follows one of these says what a value means, and brings in none.
pub const EXPLAINS: &[&str] = &[
    "—",
    "-",
    "where",
    "denoting",
    "representing",
    "describing",
    "indicating",
    "meaning",
    "which",
    "that",
    "if",
    "denotes",
    "represents",
    "means",
];
pub const BRINGS: &[&str] = &[
    "contains",
    "contain",
    "containing",
    "consists",
    "consist",
    "followed",
    "follows",
    "follow",
    "given",
    "has",
    "have",
    "with",
];

pub struct Words<'a> {
    pub sentence: &'a Sentence,
    index: usize,
    /// Each word, sign and formula, with its place in the text.
    words: Vec<(usize, &'a str)>,
    /// The sentence may bring in values.
    pub has_cue: bool,
}

impl<'a> Words<'a> {
    pub fn new(sentence: &'a Sentence, index: usize) -> Self {
        let words = pattern!(expand(r"[a-z]+(?:-[a-z]+)*|-th\b|[^ ]")).find_iter(&sentence.text);
        let has_cue =
            pattern!(r"line|contain|given|follow|consist|input|row|then").is_match(&sentence.text);
        Self {
            sentence,
            index,
            words: words.map(|it| (it.start(), it.as_str())).collect(),
            has_cue,
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, at: usize) -> &'a str {
        self.words.get(at).map_or("", |it| it.1)
    }

    /// Whether one of `words` is among the `reach` words before `at`.
    pub fn follows(&self, at: usize, reach: usize, words: &[&str]) -> bool {
        (at.saturating_sub(reach)..at).any(|it| words.contains(&self.word(it)))
    }

    pub fn term(&self, at: usize) -> Option<&'a Term> {
        self.sentence.term(self.word(at).chars().next()?).filter(|it| !matches!(it, Term::Code(_)))
    }

    /// Where one of `nouns` follows a count, after a few words that describe it.
    pub fn noun(&self, count: usize, nouns: &[&[&str]]) -> Option<usize> {
        let is_noun = |at: &usize| nouns.iter().any(|it| it.contains(&self.word(*at)));
        let is_adjective = |at: &usize| {
            let word = self.word(*at);
            let joins = ["and", "the", "in", "is", "are", "to", "each", "for", "lines", "on"]
                .contains(&word);
            let is_word = word.starts_with(|c: char| c.is_ascii_lowercase());
            is_noun(at) || is_word && !joins && !BRINGS.contains(&word) && !EXPLAINS.contains(&word)
        };
        // The count may have its bounds in brackets.
        let has_bounds = self.word(count + 1) == "(" && self.word(count + 3) == ")";
        let start = count + if has_bounds { 4 } else { 1 };
        (start..start + 6).take_while(is_adjective).find(is_noun)
    }

    /// The terms that are listed from `start` on, and where they end.
    pub fn listed(&self, start: usize) -> (Vec<&'a Term>, usize) {
        let (mut terms, mut end) = (Vec::new(), start);
        for at in start..self.words.len() {
            match self.term(at) {
                Some(Term::Tuple(all) | Term::Set(all)) => terms.extend(all),
                Some(term)
                    if term.is_subject()
                        && self.word(at + 1) != "-th"
                        && (self.word(at + 1) == "("
                            || self.noun(at, &[NUMBERS, LINES]).is_none()) =>
                {
                    terms.push(term)
                }
                None if [",", "and"].contains(&self.word(at)) => continue,
                _ => break,
            }
            end = at + 1;
        }
        (terms, end)
    }

    /// The names in its relations.
    pub fn bounded(&self) -> impl Iterator<Item = &'a Name> + use<'a> {
        self.sentence.chains(&self.sentence.text).into_iter().flat_map(|it| it.names())
    }

    pub fn names(&self) -> impl Iterator<Item = &'a Name> + use<'a> {
        self.sentence
            .terms(&self.sentence.text)
            .into_iter()
            .flat_map(Term::names)
            .chain(self.bounded())
    }

    /// The value that the word at `at` brings in. In rows, `k` may count too.
    pub fn slot(&self, name: Option<&Name>, at: usize, in_rows: bool, kind: Kind) -> Slot {
        let counts = |index: &&Term| {
            index.names().iter().any(|it| {
                it.base.starts_with(['i', 'j']) && it.base.len() < 3 || in_rows && it.base == "k"
            })
        };
        let (counters, fixed): (Vec<&Term>, _) =
            name.iter().flat_map(|it| &it.indices).partition(counts);
        let inner = counters.iter().filter_map(|it| it.as_name()).flat_map(|it| &it.indices);
        let label = Name {
            base: String::new(),
            indices: fixed.into_iter().chain(inner).cloned().collect(),
        }
        .label();
        Slot {
            base: name.map(|it| it.base.clone()).unwrap_or_default(),
            label: label.unwrap_or_default(),
            is_indexed: !counters.is_empty(),
            kind,
            length_name: None,
            origin: Some((self.index, self.words.get(at).map_or(0, |it| it.0))),
        }
    }

    pub fn is_indexed(&self, name: &Name) -> bool {
        self.slot(Some(name), 0, false, Kind::Token).is_indexed
    }
}
