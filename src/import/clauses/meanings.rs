//! Turns a phrase and its subjects into facts.

use std::ops::Range;

use super::items::{distinct, letter_is, sorted};
use super::names::{Names, depth};
use super::phrases::Meaning;
use super::relations::{choices, link};
use super::subjects::{self, Need, Subjects};
use crate::import::fact::{Expr, Fact, Place, Step};
use crate::import::formula::{Relation, Sentence, Term};
use crate::import::layout::Binding;
use crate::import::pattern::pattern;
use crate::model::Value;

pub struct Phrase<'a> {
    pub names: Names<'a>,
    pub sentence: &'a Sentence,
    pub span: Range<usize>,
}

fn all<T>(
    items: impl IntoIterator<Item = T>,
    facts: impl FnMut(T) -> Option<Vec<Fact>>,
) -> Option<Vec<Fact>> {
    Some(
        items
            .into_iter()
            .map(facts)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())?
            .concat(),
    )
}

impl<'a> Phrase<'a> {
    fn subjects(&self, need: Need) -> Subjects<'a> {
        subjects::find(self.names, self.sentence, self.span.clone(), need)
    }

    fn bindings(&self, need: Need) -> Vec<&'a Binding> {
        let names = Names { has_dots: true, ..self.names };
        let terms = self.subjects(need).terms;
        let mut found: Vec<&Binding> = terms
            .iter()
            .flat_map(Term::names)
            .flat_map(|it| names.bindings_of(&Term::Name(it.clone())))
            .collect();
        found.sort_by_key(|it| &it.place);
        found.dedup_by_key(|it| &it.place);
        found
    }

    pub fn facts(&self, meaning: Meaning) -> Option<Vec<Fact>> {
        let (names, text) = (self.names, &self.sentence.text);
        let terms = self.sentence.terms(&text[self.span.clone()]);
        let remainder = |by: &Term, rest| {
            let subjects = self.subjects(Need::Number);
            all(&subjects.terms, |term| match self.measured(term, &subjects) {
                Term::Sum(_) => None,
                term if term.has_dots() => None,
                term => all(names.instances([&term]), |it| {
                    Some(vec![Fact::Remainder(it.expr(&term, None)?, it.expr(by, None)?, rest)])
                }),
            })
        };
        match (meaning, &terms[..]) {
            (Meaning::Is(Relation::Equal), [value])
                if self.subjects(Need::Any).are_implied
                    || value.as_number().is_none() && !names.knows(value.names().first()?) =>
            {
                None
            }
            (Meaning::Is(relation), [Term::Code(bound)]) => {
                self.bound(&[(relation, &Term::Number(bound.parse().ok()?))])
            }
            (Meaning::Is(relation), [bound]) => self.bound(&[(relation, bound)]),
            (Meaning::Between(upper), [least, most]) => {
                self.bound(&[(Relation::AtLeast, least), (upper, most)])
            }
            (Meaning::AtLeast(least), _) => {
                self.bound(&[(Relation::AtLeast, &Term::Number(least))])
            }
            (Meaning::NotZero, _) => self.bound(&[(Relation::Differs, &Term::Number(0))]),
            (Meaning::Length, [length])
                if length.names().iter().all(|it| {
                    names
                        .bindings_of(&Term::Name((*it).clone()))
                        .iter()
                        .all(|it| !names.is_text(it))
                }) =>
            {
                let subjects = self.subjects(Need::Text).terms;
                let is_named = |it: &Term| it == *length;
                all(subjects.iter().filter(|it| !is_named(it)), |it| {
                    link(names, &Term::Bars(it.clone().into()), Relation::Equal, length)
                })
            }
            (Meaning::SameLength, _) => match &self.bindings(Need::Text)[..] {
                [only] => Some(vec![Fact::Rectangular(
                    only.place.parent().filter(|it| it.1 == Step::Each)?.0,
                )]),
                several => all(several.windows(2), |pair| {
                    Some(
                        Fact::equal(pair[0].place.length().into(), pair[1].place.length().into())
                            .into(),
                    )
                }),
            },
            (Meaning::Parity(rest), _) => remainder(&Term::Number(2), rest),
            (Meaning::MultipleOf, [by]) => remainder(by, 0),
            (Meaning::Choices, values) => {
                let values = Vec::from_iter(values.iter().map(|&it| it.clone()));
                let is_number = |name| names.binding(name).is_some_and(|it| !names.is_text(it));
                all(self.subjects(Need::Number).terms.iter(), |term| {
                    all(names.instances([term]), |it| {
                        choices(
                            it,
                            term.as_name().filter(|name| is_number(name) || it.key.is_some())?,
                            &values,
                        )
                    })
                })
            }
            (Meaning::Distinct, _) => self.distinct(),
            (Meaning::Sorted { is_descending, is_strict }, _) => {
                sorted(&self.bindings(Need::Items).first()?.place, is_descending, is_strict)
            }
            (Meaning::Permutation, values) => {
                all(self.bindings(Need::Items), |it| self.permutation(it, values))
            }
            (Meaning::Times(times), _) => all(self.bindings(Need::Items), |it| {
                Some(vec![Fact::Times(it.place.parent().filter(|it| it.1 == Step::Each)?.0, times)])
            }),
            (Meaning::Once | Meaning::AtLeastOnce, [] | [Term::Number(1) | Term::Code(_)]) => {
                self.marks(meaning == Meaning::Once)
            }
            (Meaning::Letter(at), [.., letter]) => self.letter(at, letter),
            (Meaning::Brackets, _) => {
                all(self.bindings(Need::Text), |it| Some(vec![Fact::Brackets(it.place.clone())]))
            }
            _ => None,
        }
    }

    /// What a comparison is about: the subject itself, its length, its magnitude or its sum.
    fn measured(&self, term: &Term, subjects: &Subjects) -> Term {
        let is_text = self.names.bindings_of(term).iter().any(|it| self.names.is_text(it));
        let is_of_size = pattern!("absolute|modulus|絶対値").is_match(&self.sentence.text)
            || pattern!("length|長さ").is_match(subjects.lead);
        let term = if (is_text || is_of_size) && term.as_name().is_some() {
            Term::Bars(term.clone().into())
        } else {
            term.clone()
        };
        let is_sum =
            pattern!(r"(?-u:\b)(?:sums?|total)(?-u:\b)|総和|合計|の和").is_match(subjects.lead);
        if is_sum && !term.has_dots() && !matches!(term, Term::Sum(_)) {
            Term::Sum(term.into())
        } else {
            term
        }
    }

    fn bound(&self, bounds: &[(Relation, &Term)]) -> Option<Vec<Fact>> {
        let text = &self.sentence.text;
        let counts_letters = pattern!(r"^(?: [a-z]+){0,3} (?:characters|letters|symbols|digits)")
            .is_match(&text[self.span.end..]);
        let is_of_text = counts_letters
            || text[self.span.clone()].contains("empty")
            || text[..self.span.start].contains("length")
            || text[self.span.end..].starts_with(" in length");
        let subjects = self.subjects(if is_of_text { Need::Text } else { Need::Number });
        let names = Names { has_dots: subjects.terms.contains(&Term::Dots), ..self.names };
        let is_sum = matches!(self.measured(&Term::name("x"), &subjects), Term::Sum(_));
        // "The sum of the values" and "the number of them" are not about the last value.
        if subjects.are_implied
            && (is_sum && !is_of_text
                || pattern!("number of|amount of|answer|difference|product|distance")
                    .is_match(subjects.lead))
        {
            return None;
        }
        let terms = subjects.terms.iter().filter(|it| **it != Term::Dots);
        all(terms, |term| {
            let is_text = names.bindings_of(term).iter().any(|it| names.is_text(it));
            if counts_letters && !is_text {
                return None;
            }
            all(bounds, |(relation, bound)| {
                link(names, &self.measured(term, &subjects), *relation, bound)
            })
        })
    }

    fn distinct(&self) -> Option<Vec<Fact>> {
        // "Two distinct integers" differ from each other, whatever the other rows have.
        let before = &self.sentence.text[..self.span.start];
        let count =
            self.sentence.terms(before.trim_end().rsplit(' ').next().unwrap_or_default()).pop();
        let are_few =
            before.ends_with("pair of ") || count.is_some_and(|it| it.as_number().is_some());
        let is_of_few = are_few && self.bindings(Need::Any).len() > 1;
        let need = if is_of_few { Need::Any } else { Need::Items };
        let (subjects, bindings) = (self.subjects(need), self.bindings(need));
        let places = || Vec::from_iter(bindings.iter().map(|it| it.place.clone()));
        let is_of_rows =
            subjects.are_implied || subjects.terms.iter().any(|it| matches!(it, Term::Tuple(_)));
        match &bindings[..] {
            [only]
                if self.names.is_text(only)
                    && pattern!("character|letter|digit|文字[^列]").is_match(subjects.lead) =>
            {
                Some(vec![Fact::Distinct(only.place.clone())])
            }
            [_, _, ..] if is_of_few || bindings.iter().all(|it| depth(it) == 0) => {
                let pairs = (0..bindings.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
                Some(
                    pairs
                        .map(|(a, b)| {
                            Fact::Differ(
                                bindings[a].place.value().into(),
                                bindings[b].place.value().into(),
                            )
                        })
                        .collect(),
                )
            }
            // "Each location" or "no two roads" may mean some of a row's members, or more than their equality.
            [_, _, _, ..]
                if subjects.are_implied
                    && !pattern!("pairs|triples|tuples|rows|lines")
                        .is_match(&self.sentence.text) =>
            {
                None
            }
            _ if is_of_rows => Some(vec![distinct(places())?]),
            // "`a_i` and `b_i` differ" is about each row.
            [a, b] if a.place.field == b.place.field => {
                Some(vec![Fact::Differ(a.place.value().into(), b.place.value().into())])
                    .filter(|_| !subjects.lead.contains("all"))
            }
            _ => all(&bindings, |it| {
                let earlier = bindings
                    .iter()
                    .take_while(|other| other.place < it.place)
                    .filter(|it| it.place.path == [Step::Each]);
                let apart = earlier
                    .map(|other| Fact::Apart(Place::field(it.place.field), other.place.field));
                Some([distinct(vec![it.place.clone()])?].into_iter().chain(apart).collect())
            }),
        }
    }

    fn permutation(&self, of: &Binding, values: &[&Term]) -> Option<Vec<Fact>> {
        let (first, last) =
            of.ends.clone().filter(|_| depth(of) == 1 && !self.names.is_text(of))?;
        let count = self.names.expr(&last.plus(1 - first), None)?;
        let least = self.names.table.seen(&of.place.value())?.0;
        let is_of_numbers =
            values.iter().all(|it| it.names().iter().all(|it| it.indices.is_empty()));
        let item = Expr::Of(of.place.value());
        let bounds = [
            Fact::AtMost(Expr::Number(least), item.clone()),
            Fact::AtMost(item, count.plus(least - 1)),
        ];
        (is_of_numbers && (0..=1).contains(&least)).then(|| {
            Some([distinct(vec![of.place.clone()])?].into_iter().chain(bounds).collect())
        })?
    }

    fn letter(&self, at: Option<i128>, letter: &Term) -> Option<Vec<Fact>> {
        let phrase = &self.sentence.text[self.span.clone()];
        let is = !phrase.contains("not") && !phrase.contains("n't");
        let letter = if let Term::Code(text) = letter {
            text.clone()
        } else {
            letter.as_number()?.to_string()
        };
        let Some(at) = at else {
            return all(self.subjects(Need::Text).terms, |it| {
                Some(vec![letter_is(self.names, it.as_name()?, &letter, is)?])
            });
        };
        all(self.bindings(Need::Text), |it| {
            let text = Some(it.place.clone())
                .filter(|place| place.path.is_empty() && self.names.is_text(it))?;
            Some(vec![Fact::Item {
                of: text,
                indices: vec![Expr::Number(at)],
                value: Value::Str(letter.parse::<char>().ok()?.into()),
                is,
            }])
        })
    }

    /// The letters that the sentence quotes come once, or at least once, in a string or a grid.
    fn marks(&self, is_once: bool) -> Option<Vec<Fact>> {
        let (sentence, table) = (self.sentence, self.names.table);
        let in_chains = sentence.chains(&sentence.text).into_iter().flat_map(|it| it.terms());
        // Copied text has no quotes around a letter.
        let spelled = |term: &Term| match term {
            Term::Code(text) => Some(text.parse().ok()),
            Term::Name(name)
                if name.indices.is_empty() && !name.is_counter() && !self.names.knows(name) =>
            {
                Some(name.base.parse().ok())
            }
            _ => None,
        };
        let codes = sentence.terms(&sentence.text).into_iter().chain(in_chains).filter_map(spelled);
        let letters: Vec<char> = codes.collect::<Option<_>>()?;
        let is_plain = !sentence.terms(&sentence.text).contains(&&Term::Dots)
            || sentence.text.contains("among");
        let is_plain = is_plain
            && !pattern!(
                r"(?-u:\b)(?:or|adjacent|neighbo|row|column|path|reach|between|if|block)|または|隣"
            )
            .is_match(&sentence.text);
        all(self.bindings(Need::Text).into_iter().filter(|_| is_plain), |it| {
            let fact = |place: &Place, letter| {
                if is_once {
                    Fact::Once(place.clone(), letter)
                } else {
                    Fact::AtLeastOnce(place.clone(), letter)
                }
            };
            let facts =
                |place: Place| Vec::from_iter(letters.iter().map(|&letter| fact(&place, letter)));
            [Place::field(it.place.field), it.place.clone()]
                .into_iter()
                .map(facts)
                .find(|facts| !facts.is_empty() && facts.iter().all(|it| table.keeps(it)))
        })
    }
}
