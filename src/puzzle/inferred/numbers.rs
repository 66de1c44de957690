//! The values that each number may take, going by the others at its place in a template.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::structure::{Column, Structure, class_of};
use super::tokens::{Kind, Tokens};
use crate::puzzle::names::Kept;

/// A column with no more values than this, each of which comes a few times, has only those.
const MOST_CHOICES: usize = 12;
/// Where the least value is within so many of the usual gaps from zero, the range starts there.
const GAPS: i128 = 8;
/// So many values show a common factor, or how dense they are.
const MANY: usize = 8;

/// The number tokens at each place in the lines of a template.
pub fn columns(tokens: &Tokens, lines: &[usize]) -> Vec<Vec<usize>> {
    let mut columns: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for &line in lines {
        let is_list = tokens.of_kind(line, Kind::Number).count() > MANY;
        // In a list, the place is what kinds of token have come before, however often.
        let (mut before, mut place) = (HashSet::new(), 0);
        for token in tokens.body(line) {
            if tokens.kind(token) == Kind::Number {
                columns.entry(place).or_default().push(token);
            }
            let shape = tokens.shape(token);
            if !is_list || !["0", " ", ","].contains(&shape) && before.insert(shape) {
                place = class_of((place, shape));
            }
        }
    }
    columns.into_values().collect()
}

/// Counts, ids and positions follow from the cuts, so they are left out.
pub fn add(structure: &mut Structure, columns: Vec<Vec<usize>>) {
    let mut derived = HashSet::<usize>::from_iter(structure.counts.iter().map(|it| it.token));
    derived.extend(structure.positions.iter().flat_map(|it| &it.tokens));
    for names in &structure.names {
        derived.extend(
            names.definitions.iter().map(|it| it.0).chain(names.references.iter().map(|it| it.0)),
        );
    }
    let text = &structure.tokens;
    for mut tokens in columns {
        tokens.retain(|it| !derived.contains(it));
        let values = BTreeSet::from_iter(tokens.iter().filter_map(|&it| text.number(it)));
        let (Some(&least), Some(&most)) = (values.first(), values.last()) else { continue };
        // With a leading zero they are dates, times or codes.
        if tokens
            .iter()
            .any(|&it| text.number(it).is_none_or(|number| number.to_string() != text.text_of(it)))
        {
            continue;
        }
        let is_many = tokens.len() >= MANY;
        let stride =
            if is_many { values.iter().fold(0, |all, it| gcd(all, it.abs())).max(1) } else { 1 };
        let has_choices = values.len() <= MOST_CHOICES && values.len() * 4 <= tokens.len();
        let is_dense = is_many
            && !structure.is_aligned[text.line_of(tokens[0])]
            && i128::from(least) * values.len() as i128 <= GAPS * i128::from(most - least);
        // A judge's line of a few parameters shows no range, and they are seldom bounded from below.
        let is_parameter = tokens.len() == 1
            && text
                .body(text.line_of(tokens[0]))
                .all(|it| matches!(text.kind(it), Kind::Number | Kind::Blank));
        let least = if is_dense && values.len() * 2 > tokens.len() || is_parameter {
            least.min(stride)
        } else {
            least
        };
        let choices = if has_choices { Vec::from_iter(values) } else { Vec::new() };
        if least < most {
            structure.columns.push(Column { tokens, least, most, stride, choices });
            structure.kept.insert(Kept::Ranges);
        }
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
