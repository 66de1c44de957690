//! Ids that count up, and names that other lines refer to.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::sections::Group;
use super::structure::{Names, Structure};
use super::tokens::{Kind, Tokens, look};
use crate::puzzle::names::Kept;

/// Fewer may differ or count up by chance.
const FEWEST: usize = 4;

/// `columns` has the number tokens of each place in a template.
pub fn add(structure: &mut Structure, group: &Group, columns: &[Vec<usize>]) {
    let tokens = &structure.tokens;
    let records = match &group.sections[..] {
        [only] => only.clone().map(|line| line..line + 1).collect(),
        sections => sections.to_vec(),
    };
    if records.len() < FEWEST {
        return;
    }
    let each = |pick: &dyn Fn(usize) -> Option<usize>| {
        records.iter().map(|it| pick(it.start)).collect::<Option<Vec<_>>>()
    };
    let ids = each(&|line| tokens.of_kind(line, Kind::Number).next())
        .and_then(|it| ids(tokens, &records, &it, columns));
    let word = |line, index: Option<usize>| {
        let mut words = tokens.of_kind(line, Kind::Word).filter(|_| !tokens.is_spelled[line]);
        match index {
            Some(index) => words.nth(index),
            None => words.next_back(),
        }
    };
    let named = [Some(0), None, Some(1)]
        .into_iter()
        .find_map(|it| words(tokens, &records, &each(&|line| word(line, it))?));
    for names in ids.into_iter().chain(named) {
        structure.kept.extend(names.first.map(|_| Kept::Ids));
        structure.kept.extend((!names.references.is_empty()).then_some(Kept::Names));
        structure.fixed.extend(names.definitions.iter().map(|it| it.0));
        // Links that go both ways are cut through their definitions.
        structure.fixed.extend(names.references.iter().filter(|_| names.is_mutual).map(|it| it.0));
        structure.names.push(names);
    }
}

fn ids(
    tokens: &Tokens,
    records: &[Range<usize>],
    own: &[usize],
    columns: &[Vec<usize>],
) -> Option<Names> {
    let first = tokens.number(own[0]).filter(|it| (0..=1).contains(it))?;
    // In a plain list, the numbers are the data.
    let has_more = tokens.body(records[0].start).len() > 1 || records[0].len() > 1;
    if !has_more
        || tokens.text_of(own[0]).len() > 1
        || !own.iter().zip(first..).all(|(&it, id)| tokens.number(it) == Some(id))
    {
        return None;
    }
    let index =
        |it: usize| usize::try_from(tokens.number(it)? - first).ok().filter(|&it| it < own.len());
    let mut references = Vec::new();
    for column in columns {
        let others = column.iter().filter(|it| own.binary_search(it).is_err());
        let found = others.map(|&it| Some((it, index(it)?))).collect::<Option<Vec<_>>>();
        references.extend(
            found
                .filter(|it| it.iter().any(|it| (it.1 + 1) * 4 >= own.len() * 3))
                .unwrap_or_default(),
        );
    }
    let is_reference = HashSet::<usize>::from_iter(references.iter().map(|it| it.0));
    Some(names(tokens, records, own, references, Some(first), &|it| is_reference.contains(&it)))
}

fn words(tokens: &Tokens, records: &[Range<usize>], own: &[usize]) -> Option<Names> {
    let index: HashMap<&str, usize> = own.iter().map(|&it| tokens.text_of(it)).zip(0..).collect();
    let others = (0..tokens.lines.len())
        .filter(|&it| !tokens.is_spelled[it])
        .flat_map(|it| tokens.of_kind(it, Kind::Word));
    let others = others.filter(|it| own.binary_search(it).is_err());
    let references =
        Vec::from_iter(others.filter_map(|it| Some((it, *index.get(tokens.text_of(it))?))));
    let referred = HashSet::<usize>::from_iter(references.iter().map(|it| it.1));
    // A name that no line defines, such as a root, is written as the others are.
    let letters = HashSet::<char>::from_iter(index.keys().flat_map(|it| it.chars()).map(look));
    let is_name = |it| {
        let (word, is_keyword) = (tokens.text_of(it), tokens.shape(it) != tokens.plain_shape(it));
        tokens.kind(it) == Kind::Word
            && (index.contains_key(word)
                || !is_keyword && word.chars().all(|it| letters.contains(&look(it))))
    };
    (index.len() == own.len() && referred.len() * 2 >= own.len())
        .then(|| names(tokens, records, own, references, None, &is_name))
}

fn names(
    tokens: &Tokens,
    records: &[Range<usize>],
    own: &[usize],
    mut references: Vec<(usize, usize)>,
    first: Option<i64>,
    is_name: &dyn Fn(usize) -> bool,
) -> Names {
    references.sort_unstable();
    let others = |(record, &own): (&Range<usize>, &usize)| {
        let all = record.clone().flat_map(|line| tokens.body(line));
        (own, Vec::from_iter(all.filter(|&it| it != own && is_name(it))))
    };
    let definitions = Vec::from_iter(records.iter().zip(own).map(others));
    let target: HashMap<usize, usize> = references.iter().copied().collect();
    let links = definitions.iter().enumerate().flat_map(|(from, it)| {
        it.1.iter().filter_map(|it| target.get(it)).map(move |&to| (from, to))
    });
    let links = HashSet::<(usize, usize)>::from_iter(links);
    let is_mutual = !links.is_empty()
        && records.iter().all(|it| it.len() == 1)
        && links.iter().all(|&(a, b)| links.contains(&(b, a)));
    Names { definitions, references, first, is_mutual }
}
