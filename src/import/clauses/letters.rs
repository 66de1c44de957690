//! The letters of a string, gathered from all the sentences about it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::names::Names;
use crate::import::fact::{Claim, Fact, Place};
use crate::import::formula::{Sentence, Term, expand};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::Value;

/// What one stretch of text lists.
#[derive(Clone, Default)]
pub struct Listed {
    classes: Vec<Vec<char>>,
    words: Vec<String>,
    /// Names and digits with no quotes, which count only if a sample has them.
    bare: Vec<String>,
    /// Where in the text.
    pub spans: Vec<Range<usize>>,
}

/// The runs in `text`, such as "`a` to `z`", which a bound must not take for its own.
pub fn runs(sentence: &Sentence, text: &str) -> Listed {
    let run = pattern!(expand(concat!(
        r"(?:(?:from|between) )?{C} ?(?:[-—~〜¿]|through|to|から|,? ?{E},?) ?{C}",
        r"|(?:digits?|letters?) (?:from|between) {V} (?:through|to|and) {V}",
        r"|{E} ?以上 ?{E} ?以下の数字"
    )));
    let mut listed = Listed::default();
    for found in run.find_iter(text) {
        let ends: Vec<String> =
            sentence.terms(found.as_str()).into_iter().filter_map(spelled).collect();
        if let [first, last] = &ends[..]
            && let (Ok(first), Ok(last)) = (first.parse::<char>(), last.parse::<char>())
            && first < last
            && (first..=last).all(|it| it.is_ascii_alphanumeric())
        {
            listed.words.extend((first..=last).map(String::from));
            listed.spans.push(found.range());
        }
    }
    listed
}

fn spelled(term: &Term) -> Option<String> {
    match term {
        Term::Code(text) => Some(text.clone()),
        Term::Number(digit @ 0..=9) => Some(digit.to_string()),
        Term::Name(name) if name.indices.is_empty() => Some(name.base.clone()),
        _ => None,
    }
}

impl Listed {
    /// Adds the classes and the code in `text`. With `is_bare`, a letter needs no quotes.
    pub fn add(&mut self, names: Names, sentence: &Sentence, text: &str, is_bare: bool) {
        let classes = pattern!(concat!(
            r"(lower-? ?case|small|英?小文字)",
            r"|(upper-? ?case|capital|large|big|英?大文字|英大)|(digits?|数字)",
            r"|(binary|zero(?:e?s)? (?:and|or) ones?)",
            r"|(spaces? (?:and|or)|(?:and|or|,) spaces?(?-u:\b))",
            r"|((?:english|latin) (?:letters?|alphabets?)|英字|アルファベット)"
        ));
        let all = ["a-z", "A-Z", "0-9", "0-1", " - ", ""];
        let mut is_alphabetic = false;
        for found in classes.captures_iter(text) {
            let class =
                all[(1..=all.len()).position(|it| found.get(it).is_some()).unwrap_or(0)].as_bytes();
            match class {
                [first, _, last] => self.classes.push((*first..=*last).map(char::from).collect()),
                _ => is_alphabetic = true,
            }
            self.spans.push(found.get_match().range());
        }
        if is_alphabetic && !self.classes.iter().flatten().any(char::is_ascii_alphabetic) {
            self.classes.push(('a'..='z').chain('A'..='Z').collect());
        }
        let texts = names.bindings.iter().filter(|it| is_bare && names.is_text(it));
        let mut seen = Vec::from_iter(
            texts
                .flat_map(|it| names.table.examples().flat_map(|example| example.values(&it.place)))
                .filter_map(|it| it.as_str()),
        );
        seen.retain(|it| it.len() > 2 && !["and", "the"].contains(it));
        for word in pattern!("[a-z]+").find_iter(text) {
            if let Some(value) = seen.iter().find(|it| it.eq_ignore_ascii_case(word.as_str())) {
                self.bare.push((*value).into());
                self.spans.push(word.range());
            }
        }
        for (at, mark) in text.char_indices() {
            let terms = match (sentence.term(mark), sentence.chain(mark)) {
                (Some(Term::Set(all)), _) => all.iter().collect(),
                (Some(term), _) => vec![term],
                // As in "`C_{i,j}` = `#`".
                (_, Some(chain))
                    if chain
                        .names()
                        .iter()
                        .flat_map(|it| &it.indices)
                        .all(|it| names.counter(it).is_some())
                        && !chain.relations[0].is_order() =>
                {
                    chain.groups[1]
                        .iter()
                        .flat_map(|it| {
                            if let Term::Set(all) = it { all.iter().collect() } else { vec![it] }
                        })
                        .collect()
                }
                _ => Vec::new(),
            };
            let is_set = terms.len() > 1;
            let is_letter = |term: &&Term| match term {
                Term::Code(_) => true,
                Term::Name(name) => {
                    is_bare && !names.knows(name) && !text[at + mark.len_utf8()..].starts_with('-')
                }
                _ => {
                    (is_bare || is_set)
                        && !text[at + mark.len_utf8()..].starts_with(['-', 'つ', '文'])
                }
            };
            for term in terms.into_iter().filter(is_letter) {
                let Some(word) = spelled(term) else { continue };
                if matches!(term, Term::Code(_)) || is_set {
                    self.words.push(word)
                } else {
                    self.bare.push(word)
                }
                self.spans.push(at..at + mark.len_utf8());
            }
        }
    }

    fn letters(&self) -> Vec<char> {
        let single: Vec<char> = self.words.iter().filter_map(|it| it.parse().ok()).collect();
        // In "the digits 0 and 1", the class only says what the letters are.
        let is_spelled_out =
            |class: &&Vec<char>| single.iter().filter(|it| class.contains(it)).count() > 1;
        let classes = self.classes.iter().filter(|it| !is_spelled_out(it)).flatten();
        let mut letters: Vec<char> = classes.chain(&single).copied().collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }
}

/// For each string, what each line lists.
#[derive(Default)]
pub struct Alphabets(pub BTreeMap<Place, Vec<(usize, Listed)>>);

impl Alphabets {
    /// Adds what the examples keep to `claims`, and gives the lines that came to nothing.
    pub fn settle(self, table: &Table, claims: &mut Vec<Claim>) -> Vec<usize> {
        let mut unread = Vec::new();
        for (place, mut lines) in self.0 {
            let seen: Vec<&str> = table
                .examples()
                .flat_map(|it| it.values(&place))
                .filter_map(|it| it.as_str())
                .collect();
            for (_, Listed { words, bare, .. }) in &mut lines {
                words.extend(
                    bare.drain(..).filter(|word| seen.iter().any(|it| it.contains(word.as_str()))),
                );
            }
            let mut words: Vec<Value> =
                lines.iter().flat_map(|it| &it.1.words).map(|it| Value::Str(it.clone())).collect();
            words.sort();
            words.dedup();
            let has_classes = lines.iter().any(|it| !it.1.classes.is_empty());
            let letters: Vec<char> = lines.iter().flat_map(|it| it.1.letters()).collect();
            let has_length = claims.iter().any(|it| it.fact.quantities().contains(&place.length()));
            let is_one_letter = !has_length && table.fixed_length(&place) == Some(1);
            let mut spelled = vec![Fact::Letters(place.clone(), letters.clone())];
            spelled.extend(is_one_letter.then(|| Fact::length_is(&place, 1)).into_iter().flatten());
            // As in "the letters `ACGT`".
            let run_together = lines.iter().flat_map(|it| &it.1.words).flat_map(|it| it.chars());
            let run_together = (!has_classes && words.len() == 1)
                .then(|| vec![Fact::Letters(place.clone(), run_together.collect())]);
            let choices = (!has_classes && !has_length && words.len() > 1)
                .then(|| vec![Fact::Choices(place.clone(), words)]);
            let mut readings = choices
                .into_iter()
                .chain((!letters.is_empty()).then_some(spelled))
                .chain(run_together);
            match readings.find(|facts| facts.iter().all(|it| table.keeps(it))) {
                Some(facts) => {
                    claims.extend(facts.into_iter().map(|fact| Claim { line: lines[0].0, fact }))
                }
                None => unread.extend(lines.iter().map(|it| it.0)),
            }
        }
        unread
    }
}
