//! Guesses what a line says from one of its words, where all the examples bear that out.

use std::collections::BTreeSet;

use crate::import::fact::{Claim, Expr, Fact, Place};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::{Type, Value};
use crate::text::{Words, say};

/// With more letters than this, a grid that had them all would be no small one.
const MAX_WANTED_LETTERS: usize = 3;

const MAX_CELL_VALUES: usize = 5;

/// Each fact with the words for its mark. `told` has all lines on the input.
pub fn guesses(
    table: &Table,
    claims: &[Claim],
    told: &[&String],
    unread: &[&String],
) -> Vec<(Fact, Words)> {
    let zero = pattern!("(?:no|not|n't|without)[a-z ]* leading zero|0으로 시작(?:하지|하는.*) 않");
    let some = pattern!("적어도 (?:하나|한|1)|(?:하나|한 ?개|1개) 이상|at least one");
    let once = pattern!("중복(?:해서|되어|으로) 주어지지 않");
    let says = |cue: &regex::Regex, lines: &[&String]| lines.iter().any(|it| cue.is_match(it));
    let mut found = Vec::new();
    for field in (0..table.names.len()).map(Place::field) {
        let (text, name) = (table.leaves(&field), &table.names[field.field]);
        let is_new = |fact: &Fact| claims.iter().all(|it| it.fact != *fact);
        let has_rows = table.is_list(&field.each()) && table.fixed_length(&field.each()).is_some();
        if has_rows && says(once, unread) {
            let fact = Some(Fact::Distinct(field.clone())).filter(is_new);
            found.extend(
                fact.map(|it| (it, say!("{name} has no row twice", "{name}에 중복된 행이 없음"))),
            );
        }
        if table.is_in_code {
            found.extend(counted_cells(table, &field, unread));
        }
        if table.type_at(&text) != Some(&Type::Str) {
            continue;
        }
        if says(zero, told) {
            let fact = no_leading_zero(table, claims, &text);
            found.extend(fact.map(|it| {
                (it, say!("{name} has no leading zero", "{name} 값은 0으로 시작하지 않음"))
            }));
        }
        if says(some, unread) {
            let words = |c| {
                (
                    Fact::AtLeastOnce(field.clone(), c),
                    say!("{name} has a `{c}`", "{name}에 `{c}` 문자가 있음"),
                )
            };
            found.extend(wanted_letters(table, claims, &field).into_iter().map(words));
        }
    }
    found.retain(|it| table.keeps(&it.0));
    found
}

/// "There is exactly one starting cell" does not say which value that is. In a grid of a few
/// values, each that the examples have so often is taken for one.
fn counted_cells(table: &Table, grid: &Place, unread: &[&String]) -> Vec<(Fact, Words)> {
    let cue = pattern!("(exactly|at least) (one|two) ");
    let cells = table.examples().flat_map(|it| it.values(&grid.each().each()));
    let values = BTreeSet::from_iter(cells.map(|it| it.to_value()));
    let is_grid = table.is_list(&grid.each()) && values.len() <= MAX_CELL_VALUES;
    let Some(found) = unread.iter().find_map(|it| cue.captures(it)).filter(|_| is_grid) else {
        return Vec::new();
    };
    let (count, is_exact) = (if &found[2] == "one" { 1 } else { 2 }, &found[1] == "exactly");
    let guess = |value: Value| {
        let (name, so_many) = (&table.names[grid.field], &found[2]);
        let words = match is_exact {
            true => say!(
                "{name} has exactly {so_many} of the value {value}",
                "{name}에 {value} 값이 정확히 {count}개 있음"
            ),
            false => say!(
                "{name} has at least {so_many} of the value {value}",
                "{name}에 {value} 값이 {count}개 이상 있음"
            ),
        };
        (Fact::Count(grid.clone(), value, count, is_exact), words)
    };
    values.into_iter().map(guess).collect()
}

/// A string of digits of any length up to a constant is a long integer, which may be 0 itself.
fn no_leading_zero(table: &Table, claims: &[Claim], text: &Place) -> Option<Fact> {
    let facts = || claims.iter().map(|it| &it.fact);
    let is_numeral = facts().any(|it| matches!(it, Fact::Numeral { place, .. } if place == text));
    let (length, digits) = (Expr::Of(text.length()), Vec::from_iter('0'..='9'));
    if is_numeral || !table.keeps(&Fact::Letters(text.clone(), digits.clone())) {
        return None;
    }
    let (mut most, mut is_free) = (None, true);
    for fact in facts().filter(|it| it.quantities().iter().any(|it| it.place == *text)) {
        match fact {
            Fact::AtMost(own, Expr::Number(bound)) if *own == length => most = Some(*bound),
            Fact::AtMost(Expr::Number(..=1), own) if *own == length => {}
            Fact::Letters(_, letters) if digits.iter().all(|it| letters.contains(it)) => {}
            _ => is_free = false,
        }
    }
    let has_zero =
        table.examples().flat_map(|it| it.values(text)).any(|it| it.as_str() == Some("0"));
    match most.filter(|_| is_free).and_then(|it| it.try_into().ok()) {
        Some(power @ 1..=1_000_000) => Some(Fact::Numeral {
            place: text.clone(),
            least: Some((!has_zero).into()),
            power,
            is_strict: true,
        }),
        _ => text.path.is_empty().then(|| Fact::Item {
            of: text.clone(),
            indices: vec![Expr::Number(0)],
            value: Value::Str("0".into()),
            is: false,
        }),
    }
}

/// The letters of a grid that has only a few, and of which nothing says how often they come.
fn wanted_letters(table: &Table, claims: &[Claim], grid: &Place) -> Vec<char> {
    let lines = table.examples().flat_map(|it| it.values(&grid.each()));
    let mut letters = Vec::from_iter(lines.filter_map(|it| it.as_str()).flat_map(str::chars));
    letters.sort_unstable();
    letters.dedup();
    let is_counted = claims.iter().any(|it| match &it.fact {
        Fact::Once(it, _) | Fact::AtLeastOnce(it, _) | Fact::Choices(it, _) => {
            it.field == grid.field
        }
        _ => false,
    });
    let is_grid = table.is_list(grid)
        && table.keeps(&Fact::Rectangular(grid.clone()))
        && table.fixed_length(&grid.each()).is_none();
    if is_grid && !is_counted && letters.len() <= MAX_WANTED_LETTERS { letters } else { Vec::new() }
}
