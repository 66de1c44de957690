//! Restores what a list asks of its items together, after an edit to some of them.

use crate::model::{Ints, ListRef, Value, ValueList, ValueRef};
use crate::spec::grid::change_letters;
use crate::spec::items::part;
use crate::spec::repeats::{QuickSet, without_repeats};
use crate::spec::rules::{Grid, Rule};
use crate::spec::schema::{Kind, List, Str};
use crate::spec::scope::Scope;
use crate::spec::steps::Steps;
use crate::spec::{cells, sums};

pub fn rules(list: &List, items: &mut ValueList, scope: &Scope) {
    match &list.rule {
        Rule::Permutation { .. } | Rule::Each(_) => return ranks(list, items, scope),
        Rule::Grid(rule) => return grid(list, rule, items, scope),
        _ => {}
    }
    if !list.apart.is_empty() {
        keep_apart(list, items, scope);
    }
    if list.distinct {
        *items = match items.view() {
            ListRef::Ints(ints) => without_repeats(items, ints.iter()),
            others => without_repeats(items, others.iter()),
        };
    }
    for key in &list.keys {
        *items = without_repeats(items, items.view().iter().map(|row| key.of(row)));
    }
}

/// Numbers a permutation, or a list with `each`, afresh in the order of its values.
pub fn ranks(list: &List, items: &mut ValueList, scope: &Scope) {
    match &list.rule {
        Rule::Permutation { first } => rank_in_place(items, *first),
        Rule::Each(times) => {
            let steps = list.column(None).and_then(|(_, int)| int.steps(scope));
            let times = times.int(scope).and_then(|it| u64::try_from(it).ok()).filter(|&it| it > 0);
            let Some((steps, times)) = steps.zip(times) else { return };
            rank_in_place(items, 0);
            let ranks = items.view().iter().filter_map(ValueRef::as_int);
            let values = ranks.map(|rank| steps.at((rank as u64 / times).min(steps.last())));
            *items = Ints::from_iter(values).into();
        }
        _ => {}
    }
}

/// Numbers the items from `first` in their order, which makes them a permutation.
fn rank_in_place(items: &mut ValueList, first: i64) {
    let ListRef::Ints(ints) = items.view() else { return };
    let Some((least, most)) = ints.iter().min().zip(ints.iter().max()) else { return };
    let mut ranks = Ints::from_iter(ints.iter());
    if most.abs_diff(least) / 4 < ints.len() as u64 {
        // Close numbers, as an edit leaves of a permutation, are counted and need no sorting.
        let slot = |number: i64| number.abs_diff(least) as usize;
        let mut below = vec![0u32; slot(most) + 2];
        ints.iter().for_each(|number| below[slot(number) + 1] += 1);
        (1..below.len()).for_each(|at| below[at] += below[at - 1]);
        for (index, number) in ints.iter().enumerate() {
            ranks.replace(index, first + i64::from(below[slot(number)]));
            below[slot(number)] += 1;
        }
    } else {
        let mut order: Vec<(i64, usize)> = ints.iter().zip(0..).collect();
        order.sort_unstable();
        order
            .into_iter()
            .zip(first..)
            .for_each(|((_, index), rank)| _ = ranks.replace(index, rank));
    }
    *items = ranks.into();
}

/// An integer that another list has becomes the least that none has. Other such items go.
fn keep_apart(list: &List, items: &mut ValueList, scope: &Scope) {
    let is_free = |item: &Value| {
        list.apart.iter().all(|(other, _)| scope.position(*other, item.view()).is_none())
    };
    let steps = list.column(None).and_then(|(_, int)| int.steps(scope));
    let mut free = None;
    let mend = |item: Value| match is_free(&item) {
        true => Some(item),
        false => {
            let all = |steps: Steps| (0..=steps.last()).map(move |at| Value::Int(steps.at(at)));
            free.get_or_insert_with(|| steps.into_iter().flat_map(all).find(is_free)).clone()
        }
    };
    *items = items.view().values().filter_map(mend).collect();
}

fn grid(list: &List, rule: &Grid, rows: &mut ValueList, scope: &Scope) {
    match (&list.item.kind, list.grid_letters()) {
        (_, Some(string)) if !(string.marks.is_empty() && string.some.is_empty()) => {
            change_letters(rows, |texts| marks(string, texts));
        }
        (Kind::List(row), _) if rule.distinct => {
            let Some(steps) = row.column(None).and_then(|(_, int)| int.steps(scope)) else {
                return;
            };
            let whole = ValueRef::List(rows.view());
            let old = cells::of(whole, 2);
            let (used, mut seen) = (QuickSet::from_iter(old.iter().copied()), QuickSet::default());
            let mut unused = (0..=steps.last())
                .map(|at| ValueRef::Int(steps.at(at)))
                .filter(|it| !used.contains(it));
            let mut new = old
                .iter()
                .map(|&it| if seen.insert(it) { it } else { unused.next().unwrap_or(it) });
            if let Value::List(new) = cells::refill(whole, 2, &mut new) {
                *rows = new;
            }
        }
        _ => {}
    }
    rule.impose(rows);
}

/// Puts back each `once` or `some` letter that is gone, in the last cell that can spare its own.
pub fn marks(string: &Str, rows: &mut [String]) {
    for &mark in string.marks.iter().chain(&string.some) {
        if rows.iter().any(|row| row.contains(mark)) {
            continue;
        }
        let is_alone =
            |letter: &char| rows.iter().flat_map(|row| row.matches(*letter)).nth(1).is_none();
        let needed = Vec::from_iter(
            string.some.iter().copied().filter(is_alone).chain(string.marks.iter().copied()),
        );
        for row in rows.iter_mut().rev() {
            if let Some((at, old)) = row.char_indices().rfind(|(_, c)| !needed.contains(c)) {
                row.replace_range(at..at + old.len_utf8(), mark.encode_utf8(&mut [0; 4]));
                break;
            }
        }
    }
}

/// Meets each exact sum, changing the last items first.
pub fn sums(list: &List, items: &mut ValueList, scope: &Scope) {
    for cap in list.caps.iter().filter(|cap| cap.is_exact) {
        let (Some((member, _, int)), Some(total)) = (list.summed(cap), cap.limit.int(scope)) else {
            continue;
        };
        let old = items.view();
        let range = |at| list.at_item(at, None, scope, |scope| int.steps(scope));
        let ranges: Option<Vec<_>> = (0..old.len()).map(range).collect();
        let parts: Option<Vec<_>> = old.iter().map(|item| part(item, member)?.as_int()).collect();
        let Some((ranges, mut parts)) = ranges.zip(parts) else { continue };
        if list.total(cap, old, scope) == Some(total)
            || !sums::fit(&mut parts, &ranges, total, (0..old.len()).rev())
        {
            continue;
        }
        let with = |(item, part): (ValueRef, i64)| match member.zip(item.as_list()) {
            Some((member, row)) => {
                let mut row = row.to_vec();
                row[member] = Value::Int(part);
                Value::List(row.into())
            }
            None => Value::Int(part),
        };
        *items = old.iter().zip(parts).map(with).collect();
        list.sort(items);
    }
}
