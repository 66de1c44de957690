//! Looks for a layout in the samples alone, shortest first.
//!
//! A layout grows by one line or one run of lines at a time. Each count is an integer that came
//! earlier, or nearly, and each step must fit what comes next in all the samples.

use std::collections::VecDeque;

use super::part::{Kind, List, Part, Slot};
use super::read::{Reader, Token};
use crate::import::formula::Term;
use crate::spec::Operator;

/// The most unfinished layouts that are looked at.
const MAX_TRIES: usize = 400;
const MAX_FOUND: usize = 6;
const MAX_PARTS: usize = 16;
/// More values on a line are a list.
const MAX_ROW: usize = 8;

/// Slots are named by numbers, which no statement's name is.
fn value(number: usize, kind: Kind) -> Part {
    Part::Value(Slot { base: number.to_string(), kind, ..Slot::default() })
}

fn list(count: &Term, item: Vec<Part>, per_line: bool) -> Part {
    Part::List(List::new(count.clone(), item, per_line))
}

/// `has_cases` is whether the words speak of test cases.
pub fn layouts(samples: &[Vec<Token>], has_cases: bool) -> Vec<Vec<Part>> {
    let counter = [value(0, Kind::Token)];
    let has_counter = samples.iter().all(|it| {
        it.len() > 1 && it[1].starts_line && it[0].text.parse::<u32>().is_ok_and(|it| it > 0)
    });
    // For test cases, the parts are those of one case.
    let mut pending = VecDeque::from([(false, Vec::new())]);
    pending.extend(has_counter.then(|| (true, Vec::new())));
    let mut found = Vec::new();
    for _ in 0..MAX_TRIES {
        let Some((is_case, parts)) = pending.pop_front().filter(|_| found.len() < MAX_FOUND) else {
            break;
        };
        let start = if is_case { [&counter[..], &parts].concat() } else { parts.clone() };
        let cases =
            Part::List(List { is_cases: true, ..List::new(Term::name("0"), parts.clone(), true) });
        // Test cases of one line each are no more than rows.
        let whole = match (is_case, &parts[..]) {
            (false, _) => parts.clone(),
            (_, [Part::Value(_), ..])
                if !has_cases && parts.iter().all(|it| matches!(it, Part::Value(_))) =>
            {
                vec![counter[0].clone(), list(&Term::name("0"), parts.clone(), true)]
            }
            _ => vec![counter[0].clone(), cases],
        };
        if !parts.is_empty() && samples.iter().all(|it| Reader::whole(it, &whole).is_some()) {
            found.push(whole);
            continue;
        }
        let readers = samples.iter().map(|tokens| {
            let mut reader = Reader::new(tokens);
            reader.parts(&start)?;
            reader.rest.first().is_none_or(|it| it.starts_line).then_some(reader)
        });
        let Some(readers) = readers.collect::<Option<Vec<_>>>().filter(|_| parts.len() < MAX_PARTS)
        else {
            continue;
        };
        let next = Next { readers: &readers, number: 100 * (parts.len() + 1), is_case };
        pending
            .extend(next.steps().into_iter().map(|step| (is_case, [&parts[..], &step].concat())));
    }
    found
}

/// What follows a layout's start in each sample.
struct Next<'r, 'a, 'p> {
    readers: &'r [Reader<'a, 'p>],
    /// The first number that names no slot yet.
    number: usize,
    is_case: bool,
}

fn lines<'a>(reader: &Reader<'a, '_>) -> impl Iterator<Item = &'a [Token<'a>]> + use<'a> {
    reader.rest.chunk_by(|_, next| !next.starts_line)
}

fn only<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    let first = all.next()?;
    all.all(|it| it == first).then_some(first)
}

fn starts_with_count(line: &[Token]) -> bool {
    line[0].text.parse() == Ok(line.len() - 1)
}

fn has_words(line: &[Token]) -> bool {
    line.iter().any(|it| it.text.parse::<f64>().is_err())
}

impl Next<'_, '_, '_> {
    fn counts(&self) -> Vec<Term> {
        let known = self.readers[0].known.iter().skip(usize::from(self.is_case));
        let names: Vec<Term> = known.take(MAX_ROW).map(|it| Term::name(&it.0.base)).collect();
        let near = |it: &Term| {
            [
                it.clone().plus(-1),
                Term::binary(Operator::Multiply, Term::Number(2), it.clone()),
                it.clone().plus(1),
            ]
        };
        let counts = names.iter().cloned().chain(names.iter().flat_map(near));
        counts
            .filter(|count| self.is_case || self.readers.iter().any(|it| it.count(count) > Some(1)))
            .collect()
    }

    fn row(&self, width: usize) -> Vec<Part> {
        match width {
            ..=MAX_ROW => (0..width).map(|at| value(self.number + at, Kind::Token)).collect(),
            _ => vec![list(&Term::Number(width as i128), self.row(1), false)],
        }
    }

    fn steps(&self) -> Vec<Vec<Part>> {
        let (counts, mut steps) = (self.counts(), Vec::new());
        let first_width = |reader| lines(reader).next().map_or(0, <[_]>::len);
        for count in &counts {
            if self.readers.iter().all(|it| {
                it.count(count).is_some_and(|count| count == first_width(it) || count == 0)
            }) {
                steps.push(vec![list(count, self.row(1), false)]);
            }
        }
        let fixed = only(self.readers.iter().map(|it| lines(it).count())).filter(|&it| {
            it > 3 && !self.is_case && (self.readers.len() > 1 || self.readers[0].known.is_empty())
        });
        for count in counts.iter().chain(&fixed.map(|it| Term::Number(it as i128))) {
            steps.extend(self.item(count, &counts).map(|item| vec![list(count, item, true)]));
        }
        steps.extend(
            only(self.readers.iter().map(first_width)).filter(|&it| it > 0).map(|it| self.row(it)),
        );
        let first_lines = || self.readers.iter().filter_map(|it| lines(it).next());
        if first_lines().any(|it| it.len() > 1) && first_lines().all(starts_with_count) {
            steps.push(self.counted());
        }
        if first_lines().any(|it| it.len() > 1 && has_words(it))
            && (steps.is_empty() || self.is_case)
        {
            steps.push(vec![value(self.number, Kind::Line)]);
        }
        steps
    }

    /// A count, and so many values.
    fn counted(&self) -> Vec<Part> {
        let count = Term::name(&self.number.to_string());
        vec![
            value(self.number, Kind::Token),
            list(&count, vec![value(self.number + 1, Kind::Token)], false),
        ]
    }

    /// What each of the next `count` lines holds.
    fn item(&self, count: &Term, counts: &[Term]) -> Option<Vec<Part>> {
        let mut rows = Vec::new();
        for reader in self.readers {
            let (wanted, before) = (reader.count(count)?, rows.len());
            rows.extend(lines(reader).take(wanted).map(|line| (reader, line)));
            (rows.len() - before == wanted).then_some(())?;
        }
        let all = || rows.iter().map(|it| it.1);
        let is_width = |count: &&Term| {
            rows.iter().all(|(reader, line)| reader.count(count) == Some(line.len()))
        };
        let is_length = |count: &&Term| {
            rows.iter().all(|(reader, line)| reader.count(count) == Some(line[0].text.len()))
                && all().any(|it| it[0].text.len() > 2)
        };
        match (only(all().map(<[_]>::len)), counts.iter().find(is_width)) {
            _ if rows.is_empty() => None,
            (Some(1), _) if let Some(length) = counts.iter().find(is_length) => {
                Some(vec![value(self.number, Kind::Letters(length.clone()))])
            }
            (None | Some(4..), Some(width)) => Some(vec![list(width, self.row(1), false)]),
            (Some(width), _) => Some(self.row(width)),
            _ if all().all(starts_with_count) => Some(self.counted()),
            _ => self
                .choice(all())
                .or_else(|| all().any(has_words).then(|| vec![value(self.number, Kind::Line)])),
        }
    }

    /// Rows whose first token tells their width.
    fn choice<'t>(&self, lines: impl Iterator<Item = &'t [Token<'t>]>) -> Option<Vec<Part>> {
        let mut kinds = Vec::from_iter(lines.map(|line| (line[0].text, line.len())));
        let count = kinds.len();
        kinds.sort_unstable();
        kinds.dedup();
        let are_apart =
            kinds.len() <= 6.min(count - 1) && kinds.windows(2).all(|pair| pair[0].0 != pair[1].0);
        let is_tag = |tag: &str| tag.parse().map_or(true, |it: i64| (0..=6).contains(&it));
        let row = |&(tag, width): &(&str, usize)| {
            [vec![Part::Tag(tag.into())], self.row(width - 1)].concat()
        };
        (are_apart && kinds.iter().all(|it| is_tag(it.0)))
            .then(|| vec![Part::Choice(kinds.iter().map(row).collect())])
    }
}

/// Gives the values the statement's `names` in order, for as long as the two agree on what is in a
/// list. The others get none.
pub fn named(mut parts: Vec<Part>, names: &[Slot]) -> Vec<Part> {
    Namer { names, given: Vec::new() }.parts(&mut parts, false);
    parts
}

struct Namer<'a> {
    names: &'a [Slot],
    /// The number of each slot so far, and what a count calls it now.
    given: Vec<(String, Term)>,
}

impl Namer<'_> {
    fn parts(&mut self, parts: &mut [Part], in_list: bool) {
        for part in parts {
            match part {
                Part::Value(slot) => self.slot(slot, in_list),
                Part::Tag(_) => {}
                Part::List(list) => {
                    list.count = self.renamed(&list.count);
                    self.parts(&mut list.item, !list.is_cases);
                }
                // Which names belong to which kind of row cannot be told.
                Part::Choice(_) => self.names = &[],
            }
        }
    }

    fn renamed(&self, count: &Term) -> Term {
        match count {
            Term::Name(name) => {
                self.given.iter().rfind(|it| it.0 == name.base).map_or(count, |it| &it.1).clone()
            }
            Term::Binary(operator, a, b) => {
                Term::binary(*operator, self.renamed(a), self.renamed(b))
            }
            other => other.clone(),
        }
    }

    fn slot(&mut self, slot: &mut Slot, in_list: bool) {
        if let Kind::Letters(count) = &mut slot.kind {
            *count = self.renamed(count);
        }
        slot.is_indexed = in_list;
        let Some((name, rest)) = self.names.split_first().filter(|it| in_list || !it.0.is_indexed)
        else {
            return;
        };
        (self.names, slot.origin) = (rest, name.origin);
        if !name.base.is_empty() {
            self.given.push((std::mem::replace(&mut slot.base, name.base.clone()), name.term()));
            slot.label = name.label.clone();
        }
    }
}
