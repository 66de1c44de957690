//! Checks what a list asks of its items as a whole.

use std::hash::Hash;

use super::verdict::{Verdict, at_index, broken, show};
use crate::model::{ListRef, ValueRef};
use crate::spec::error::{Span, count};
use crate::spec::expr::Expr;
use crate::spec::items::part;
use crate::spec::repeats::{QuickMap, earlier_equals};
use crate::spec::rules::{Grid, Order, Rule};
use crate::spec::schema::{Kind, List, Str};
use crate::spec::scope::Scope;
use crate::spec::{binary_tree, cells, graph};

/// The positions of the first item that equals an earlier one: the earlier, then the later.
pub fn first_repeat(
    items: impl Iterator<Item: Copy + Eq + Hash> + Clone,
    count: usize,
) -> Option<(usize, usize)> {
    earlier_equals(items, count).enumerate().find_map(|(index, earlier)| Some((earlier?, index)))
}

pub fn together(list: &List, items: ListRef, span: &Span, scope: &Scope) -> Verdict {
    if !list.is_binary_tree() {
        in_order(list, items, span)?;
        different(list, items, span, scope)?;
    }
    for cap in &list.caps {
        let complaint = match list.total(cap, items, scope).zip(cap.limit.int(scope)) {
            Some((total, limit)) if cap.is_exact && total != limit => {
                format!("{total}, not {limit}")
            }
            Some((total, limit)) if total > limit => format!("{total}, above {limit}"),
            Some(_) => continue,
            None => "that cannot be worked out".to_owned(),
        };
        return broken(span, format!("has {} {complaint}", cap.text));
    }
    let fault = match &list.rule {
        Rule::Plain => None,
        Rule::Permutation { first } => {
            let last = first.saturating_add(items.len() as i64 - 1);
            let index = items.iter().position(|item| item.as_int() > Some(last));
            index.map(|at| (index, format!("is {}, outside {first}..{last}", items.at(at))))
        }
        Rule::Each(times) => uneven(list, times, items, scope).map(|complaint| (None, complaint)),
        Rule::Grid(rule) => return grid(list, rule, items, span, scope),
        Rule::Graph(rule) => graph::fault(rule, items, scope),
        Rule::Parents(rule) => rule.fault(items),
        Rule::BinaryTree(rule) => rule.fault(items).or_else(|| tree_values_fault(list, items)),
        Rule::Calls(rule) => rule.fault(items),
    };
    match fault {
        Some((Some(index), complaint)) => at_index(index, broken(span, complaint)),
        Some((None, complaint)) => broken(span, complaint),
        None => Ok(()),
    }
}

fn tree_values_fault(list: &List, entries: ListRef) -> Option<(Option<usize>, String)> {
    if list.order.is_some() {
        return binary_tree::search_fault(entries);
    }
    let mut places = list.distinct.then(|| binary_tree::places(entries))?;
    let (earlier, later) = first_repeat(places.clone().map(|at| entries.at(at)), entries.len())?;
    let (earlier, later) = (places.clone().nth(earlier)?, places.nth(later)?);
    Some((Some(later), format!("is {}, the same as item {earlier}", entries.at(later))))
}

fn in_order(list: &List, items: ListRef, span: &Span) -> Verdict {
    let Some(order) = list.order else { return Ok(()) };
    let member = list.sort_key.as_ref().map(|key| key.members[0]);
    let key = |index| part(items.at(index), member);
    let Some(index) = (1..items.len()).find(|&index| match order {
        Order::Ascending => key(index - 1) > key(index),
        Order::Descending => key(index - 1) < key(index),
    }) else {
        return Ok(());
    };
    let [a, b] = [index - 1, index].map(|index| key(index).map(show).unwrap_or_default());
    let verb = list.sort_key.as_ref().map_or("is".to_owned(), |key| format!("has {} =", key.text));
    at_index(index, broken(span, format!("{verb} {b}, out of order after {a}")))
}

fn different(list: &List, items: ListRef, span: &Span, scope: &Scope) -> Verdict {
    let blame = |index: usize, complaint: String| {
        at_index(index, broken(span, format!("is {}, {complaint}", show(items.at(index)))))
    };
    if list.distinct
        && let Some((earlier, index)) = match items {
            ListRef::Ints(ints) => first_repeat(ints.iter(), ints.len()),
            _ => first_repeat(items.iter(), items.len()),
        }
    {
        return blame(index, format!("the same as item {earlier}"));
    }
    for key in &list.keys {
        if let Some((earlier, index)) = first_repeat(items.iter().map(|it| key.of(it)), items.len())
        {
            return blame(index, format!("with the same {} as item {earlier}", key.text));
        }
    }
    for (other, name) in &list.apart {
        if let Some(index) = items.iter().position(|item| scope.position(*other, item).is_some()) {
            return blame(index, format!("which is in `{name}` too"));
        }
    }
    Ok(())
}

/// Names a value that does not occur `times` times.
fn uneven(list: &List, times: &Expr, items: ListRef, scope: &Scope) -> Option<String> {
    let Some((steps, times)) = list.column(None)?.1.steps(scope).zip(times.int(scope)) else {
        return (!items.is_empty()).then(|| "has no values to count".to_owned());
    };
    let mut found: QuickMap<i64, usize> = QuickMap::default();
    items.iter().filter_map(ValueRef::as_int).for_each(|it| *found.entry(it).or_default() += 1);
    if times == 0 {
        return items.get(0).map(|item| format!("has {item}, and should be empty"));
    }
    let mut counts = (0..=steps.last()).map(|at| (steps.at(at), found.get(&steps.at(at))));
    let (value, found) = counts.find(|(_, found)| found.map(|&it| it as i128) != Some(times))?;
    Some(format!("has {value} {}, not {times}", count(found.copied().unwrap_or(0), "time")))
}

/// Checks `once` and `some` over a string, or over all the rows of a grid.
pub fn letter_counts<'a>(
    string: &Str,
    rows: impl Iterator<Item = &'a str> + Clone,
    span: &Span,
) -> Verdict {
    for &mark in &string.marks {
        let found: usize = rows.clone().map(|row| row.matches(mark).count()).sum();
        if found != 1 {
            return broken(span, format!("has {mark:?} {}, not once", count(found, "time")));
        }
    }
    match string.some.iter().find(|&&letter| !rows.clone().any(|row| row.contains(letter))) {
        Some(letter) => broken(span, format!("has no {letter:?}")),
        None => Ok(()),
    }
}

fn grid(list: &List, rule: &Grid, rows: ListRef, span: &Span, scope: &Scope) -> Verdict {
    let width = if rule.square { Some(rows.len()) } else { rows.get(0).and_then(ValueRef::length) };
    if let Some(index) = rows.iter().position(|row| row.length() != width) {
        let (found, width) = (rows.at(index).length().unwrap_or(0), width.unwrap_or(0));
        let complaint = format!("has {}, and should have {width}", count(found, "column"));
        return at_index(index, broken(span, complaint));
    }
    if let Some(most) = &rule.most_cells {
        let (found, most) = (rows.len() * width.unwrap_or(0), most.int(scope).unwrap_or(0));
        if found as i128 > most {
            return broken(span, format!("has {}, above {most}", count(found, "cell")));
        }
    }
    if rule.distinct || rule.sorted || rule.symmetric || rule.diagonal.is_some() {
        let (cells, width) = (cells::of(ValueRef::List(rows), 2), width.unwrap_or(0));
        if let Some((at, complaint)) = stray_cell(list, rule, &cells, width) {
            let verdict = broken(span, format!("is {}, {complaint}", show(cells[at])));
            return at_index(at / width, at_index(at % width, verdict));
        }
    }
    let Some(string) = list.grid_letters() else { return Ok(()) };
    let lists = rows.iter().filter_map(ValueRef::as_list).flat_map(ListRef::iter);
    letter_counts(string, rows.iter().chain(lists).filter_map(ValueRef::as_str), span)
}

/// The first cell that breaks a rule about other cells, and how.
fn stray_cell(
    list: &List,
    rule: &Grid,
    cells: &[ValueRef],
    width: usize,
) -> Option<(usize, String)> {
    let place = |at: usize| format!("[{}][{}]", at / width, at % width);
    let falls = |at: usize| {
        let before = [(!at.is_multiple_of(width)).then(|| at - 1), at.checked_sub(width)];
        let earlier = before.into_iter().flatten().find(|&earlier| cells[earlier] > cells[at])?;
        Some((at, format!("less than cell {}", place(earlier))))
    };
    if let Some(fault) = rule.sorted.then(|| (0..cells.len()).find_map(falls)).flatten() {
        return Some(fault);
    }
    if rule.distinct {
        let (earlier, at) = first_repeat(cells.iter().copied(), cells.len())?;
        return Some((at, format!("the same as cell {}", place(earlier))));
    }
    let is_foreign = |cell: ValueRef| match (&list.item.kind, cell.as_str()) {
        (Kind::Str(string), Some(letter)) => {
            letter.chars().any(|letter| string.alphabet.position(letter).is_none())
        }
        _ => false,
    };
    cells.iter().enumerate().find_map(|(at, &cell)| {
        let mirror = at % width * width + at / width;
        let complaint = match &rule.diagonal {
            Some(diagonal) if at == mirror && cell == diagonal.view() => return None,
            Some(diagonal) if at == mirror => format!("not {diagonal} as on the diagonal"),
            Some(_) if is_foreign(cell) => "which belongs on the diagonal".to_owned(),
            _ if rule.symmetric && cell != cells[mirror] => {
                format!("but cell {} is {}", place(mirror), show(cells[mirror]))
            }
            _ => return None,
        };
        Some((at, complaint))
    })
}
