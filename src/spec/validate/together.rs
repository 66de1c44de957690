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
use crate::text::{Words, say};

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
                say!("{total}, not {limit}", "{total}인데, 필요한 값은 {limit}입니다")
            }
            Some((total, limit)) if total > limit => {
                say!("{total}, above {limit}", "{total}인데, 상한은 {limit}입니다")
            }
            Some(_) => continue,
            None => say!("that cannot be worked out", "얼마인지 계산할 수 없습니다"),
        };
        return broken(span, say!("has {sum} {complaint}", "{sum} {complaint}", sum = cap.text));
    }
    let fault = match &list.rule {
        Rule::Plain => None,
        Rule::Permutation { first } => {
            let last = first.saturating_add(items.len() as i64 - 1);
            let index = items.iter().position(|item| item.as_int() > Some(last));
            index.map(|at| {
                (
                    index,
                    say!(
                        "is {value}, outside {first}..{last}",
                        "값이 {value}인데, {first}..{last} 범위를 벗어납니다",
                        value = items.at(at)
                    ),
                )
            })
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

fn tree_values_fault(list: &List, entries: ListRef) -> Option<(Option<usize>, Words)> {
    if list.order.is_some() {
        return binary_tree::search_fault(entries);
    }
    let mut places = list.distinct.then(|| binary_tree::places(entries))?;
    let (earlier, later) = first_repeat(places.clone().map(|at| entries.at(at)), entries.len())?;
    let (earlier, later) = (places.clone().nth(earlier)?, places.nth(later)?);
    Some((
        Some(later),
        say!(
            "is {value}, the same as item {earlier}",
            "값이 {value}인데, {earlier}번 원소와 같습니다",
            value = entries.at(later)
        ),
    ))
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
    let verb = list
        .sort_key
        .as_ref()
        .map_or(say!("is", "값이"), |key| say!("has {key} =", "{key} 값이", key = key.text));
    at_index(
        index,
        broken(
            span,
            say!(
                "{verb} {b}, out of order after {a}",
                "{verb} {b}인데, {a} 뒤에 오면 정렬 순서에 어긋납니다"
            ),
        ),
    )
}

fn different(list: &List, items: ListRef, span: &Span, scope: &Scope) -> Verdict {
    let blame = |index: usize, complaint: Words| {
        at_index(
            index,
            broken(
                span,
                say!(
                    "is {value}, {complaint}",
                    "값이 {value}인데, {complaint}",
                    value = show(items.at(index))
                ),
            ),
        )
    };
    if list.distinct
        && let Some((earlier, index)) = match items {
            ListRef::Ints(ints) => first_repeat(ints.iter(), ints.len()),
            _ => first_repeat(items.iter(), items.len()),
        }
    {
        return blame(index, say!("the same as item {earlier}", "{earlier}번 원소와 같습니다"));
    }
    for key in &list.keys {
        if let Some((earlier, index)) = first_repeat(items.iter().map(|it| key.of(it)), items.len())
        {
            return blame(
                index,
                say!(
                    "with the same {key} as item {earlier}",
                    "{key} 값이 {earlier}번 원소와 같습니다",
                    key = key.text
                ),
            );
        }
    }
    for (other, name) in &list.apart {
        if let Some(index) = items.iter().position(|item| scope.position(*other, item).is_some()) {
            return blame(index, say!("which is in `{name}` too", "`{name}`에도 들어 있습니다"));
        }
    }
    Ok(())
}

/// Names a value that does not occur `times` times.
fn uneven(list: &List, times: &Expr, items: ListRef, scope: &Scope) -> Option<Words> {
    let Some((steps, times)) = list.column(None)?.1.steps(scope).zip(times.int(scope)) else {
        return (!items.is_empty())
            .then(|| say!("has no values to count", "원소로 쓸 수 있는 값이 없습니다"));
    };
    let mut found: QuickMap<i64, usize> = QuickMap::default();
    items.iter().filter_map(ValueRef::as_int).for_each(|it| *found.entry(it).or_default() += 1);
    if times == 0 {
        return items.get(0).map(|item| {
            say!("has {item}, and should be empty", "원소가 없어야 하는데 {item} 값이 있습니다")
        });
    }
    let mut counts = (0..=steps.last()).map(|at| (steps.at(at), found.get(&steps.at(at))));
    let (value, found) = counts.find(|(_, found)| found.map(|&it| it as i128) != Some(times))?;
    Some(say!(
        "has {value} {often}, not {times}",
        "원소 중 {value} 값은 {times}번 나와야 하는데 {found}번 나옵니다",
        often = count(found.copied().unwrap_or(0), "time"),
        found = found.copied().unwrap_or(0)
    ))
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
            return broken(
                span,
                say!(
                    "has {mark:?} {often}, not once",
                    "{mark:?} 문자는 한 번만 나와야 하는데 {found}번 나옵니다",
                    often = count(found, "time")
                ),
            );
        }
    }
    match string.some.iter().find(|&&letter| !rows.clone().any(|row| row.contains(letter))) {
        Some(letter) => {
            broken(span, say!("has no {letter:?}", "어디에도 {letter:?} 문자가 없습니다"))
        }
        None => Ok(()),
    }
}

fn grid(list: &List, rule: &Grid, rows: ListRef, span: &Span, scope: &Scope) -> Verdict {
    let width = if rule.square { Some(rows.len()) } else { rows.get(0).and_then(ValueRef::length) };
    if let Some(index) = rows.iter().position(|row| row.length() != width) {
        let (found, width) = (rows.at(index).length().unwrap_or(0), width.unwrap_or(0));
        let complaint = say!(
            "has {columns}, and should have {width}",
            "열은 {width}개여야 하는데 {found}개입니다",
            columns = count(found, "column")
        );
        return at_index(index, broken(span, complaint));
    }
    if let Some(most) = &rule.most_cells {
        let (found, most) = (rows.len() * width.unwrap_or(0), most.int(scope).unwrap_or(0));
        if found as i128 > most {
            return broken(
                span,
                say!(
                    "has {cells}, above {most}",
                    "칸은 {most}개 이하여야 하는데 {found}개입니다",
                    cells = count(found, "cell")
                ),
            );
        }
    }
    if rule.distinct || rule.sorted || rule.symmetric || rule.diagonal.is_some() {
        let (cells, width) = (cells::of(ValueRef::List(rows), 2), width.unwrap_or(0));
        if let Some((at, complaint)) = stray_cell(list, rule, &cells, width) {
            let verdict = broken(
                span,
                say!(
                    "is {value}, {complaint}",
                    "값이 {value}인데, {complaint}",
                    value = show(cells[at])
                ),
            );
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
) -> Option<(usize, Words)> {
    let place = |at: usize| format!("[{}][{}]", at / width, at % width);
    let falls = |at: usize| {
        let before = [(!at.is_multiple_of(width)).then(|| at - 1), at.checked_sub(width)];
        let earlier = before.into_iter().flatten().find(|&earlier| cells[earlier] > cells[at])?;
        Some((at, say!("less than cell {cell}", "{cell} 칸보다 작습니다", cell = place(earlier))))
    };
    if let Some(fault) = rule.sorted.then(|| (0..cells.len()).find_map(falls)).flatten() {
        return Some(fault);
    }
    if rule.distinct {
        let (earlier, at) = first_repeat(cells.iter().copied(), cells.len())?;
        return Some((
            at,
            say!("the same as cell {cell}", "{cell} 칸과 같습니다", cell = place(earlier)),
        ));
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
            Some(diagonal) if at == mirror => {
                say!("not {diagonal} as on the diagonal", "대각선에는 {diagonal}만 올 수 있습니다")
            }
            Some(_) if is_foreign(cell) => {
                say!("which belongs on the diagonal", "대각선에만 올 수 있는 값입니다")
            }
            _ if rule.symmetric && cell != cells[mirror] => {
                say!(
                    "but cell {cell} is {other}",
                    "대칭인 {cell} 칸은 {other}입니다",
                    cell = place(mirror),
                    other = show(cells[mirror])
                )
            }
            _ => return None,
        };
        Some((at, complaint))
    })
}
