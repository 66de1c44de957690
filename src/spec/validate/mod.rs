//! Holds values to their schemas, and names the first constraint that is broken.

mod together;
mod verdict;

use super::error::{Span, brief, count};
use super::flat::FlatRow;
use super::items::before;
use super::layout::resembles;
use super::rules::{Calls, Grid, Rule};
use super::scalar::has_decimals;
use super::schema::{Bounds, Kind, Length, List, Record, Role, Schema, Str, Template};
use super::scope::Scope;
use super::{binary_tree, brackets};
use crate::model::{ListRef, Value, ValueRef};
use crate::text::{Words, say};
pub use together::together;
use together::{first_repeat, letter_counts};
pub use verdict::passes;
use verdict::{Verdict, at_index, broken, show};

/// "1..7", or "1..n = 1..7" where the bounds depend on other fields.
fn show_range(bounds: &Bounds, lo: impl ToString, hi: impl ToString) -> String {
    let (lo, hi) = (lo.to_string(), hi.to_string());
    let range = if bounds.is_exact() { lo } else { format!("{lo}..{hi}") };
    if bounds.is_constant() { range } else { format!("{} = {range}", bounds.text) }
}

fn show_int_range(bounds: &Bounds, scope: &Scope) -> Words {
    match (bounds.lo.int(scope), bounds.hi.int(scope)) {
        (Some(lo), Some(hi)) => Words::verbatim(show_range(bounds, lo, hi)),
        _ => say!(
            "{bounds}, which has no value here",
            "{bounds}(여기서는 계산할 수 없음)",
            bounds = bounds.text
        ),
    }
}

pub fn record(record: &Record, values: ListRef, span: &Span, scope: &Scope) -> Verdict {
    if values.len() != record.members.len() {
        let found = count(values.len(), "value");
        return broken(
            span,
            say!(
                "has {found}, and should have {wanted}",
                "값은 {wanted}개여야 하는데 {given}개입니다",
                wanted = record.members.len(),
                given = values.len()
            ),
        );
    }
    let scope = scope.enter(record.level, values);
    (0..values.len()).try_for_each(|index| member(record, index, values.at(index), &scope))
}

impl Template {
    /// The values of the holes, if `text` can be split so that all are valid.
    pub fn split(&self, text: &str, scope: &Scope) -> Option<Vec<Value>> {
        self.search(text, &|parts| {
            let (last, scope) = (parts.len() - 1, scope.enter(self.holes.level, parts));
            member(&self.holes, last, parts[last].view(), &scope).is_ok()
        })
    }
}

/// Checks one of a record's values, and the conditions that it completes. `scope` is the record's.
fn member(record: &Record, index: usize, found: ValueRef, scope: &Scope) -> Verdict {
    let member = &record.members[index];
    let verdict = value(&member.schema, found, scope);
    match member.name.as_str() {
        "" => at_index(index, verdict)?,
        name => verdict.map_err(|broken| broken.inside(&format!(".{name}")))?,
    }
    match member.conditions.iter().find(|condition| !condition.test.holds(scope)) {
        Some(condition) => broken(
            &condition.span,
            say!(
                "breaks `{condition}`",
                "값이 `{condition}` 조건에 어긋납니다",
                condition = condition.text
            ),
        ),
        None => Ok(()),
    }
}

pub fn value(schema: &Schema, found: ValueRef, scope: &Scope) -> Verdict {
    let complaint = match (&schema.kind, found) {
        (Kind::Int(int), ValueRef::Int(number)) => match int.steps(scope) {
            Some(steps) if steps.contains(number) => return Ok(()),
            _ if int.step == 1 => say!(
                "outside {range}",
                "{range} 범위를 벗어납니다",
                range = show_int_range(&int.bounds, scope)
            ),
            _ => say!(
                "not in {range} in steps of {step}",
                "{range} 범위에서 {step} 간격으로 나오는 값이 아닙니다",
                range = show_int_range(&int.bounds, scope),
                step = int.step
            ),
        },
        (Kind::Float(float), ValueRef::Float(number)) => match (float.range(scope), float.decimals)
        {
            (None, _) => say!(
                "outside {range}, which has no value here",
                "{range} 범위를 여기서는 계산할 수 없습니다",
                range = float.bounds.text
            ),
            (Some((lo, hi)), _) if !(lo..=hi).contains(&number) => {
                say!(
                    "outside {range}",
                    "{range} 범위를 벗어납니다",
                    range = show_range(&float.bounds, lo, hi)
                )
            }
            (_, Some(decimals)) if !has_decimals(number, decimals) => {
                say!(
                    "with more than {most}",
                    "소수점 아래 {decimals}자리를 넘습니다",
                    most = count(decimals as usize, "decimal")
                )
            }
            _ => return Ok(()),
        },
        (Kind::Bool, ValueRef::Bool(_)) => return Ok(()),
        (Kind::Const(constant), _) if constant.view() == found => return Ok(()),
        (Kind::Const(constant), _) => {
            say!("not {constant}", "{constant}만 올 수 있습니다", constant = show(constant.view()))
        }
        (Kind::Str(string), ValueRef::Str(text)) => {
            return letters(string, text, &schema.span, scope);
        }
        (Kind::Char(letters), ValueRef::Str(text)) => match text.parse() {
            Ok(letter) if letters.allows(letter) => return Ok(()),
            _ => say!(
                "not one letter of \"{letters}\"",
                "\"{letters}\" 중 한 글자여야 합니다",
                letters = letters.alphabet.text
            ),
        },
        (Kind::Text(template), ValueRef::Str(text)) => {
            if template.split(text, scope).is_some() {
                return Ok(());
            }
            if let Some(parts) = template.split_loosely(text) {
                record(&template.holes, (&parts).into(), &schema.span, scope)?;
            }
            say!(
                "not of the form \"{template}\"",
                "\"{template}\" 꼴이 아닙니다",
                template = template.text
            )
        }
        (Kind::OneOf(choices), _) => return one_of(choices, found, &schema.span, scope),
        (Kind::Pick(pick), _)
            if found != ValueRef::Null && scope.position(pick.source, found).is_some() =>
        {
            return Ok(());
        }
        (Kind::Pick(pick), _) if pick.is_node => {
            say!("the value of no node of its tree", "트리에 그런 값의 노드가 없습니다")
        }
        (Kind::Pick(_), _) => {
            say!("not in the list that it is picked from", "값을 골라 오는 리스트에 없습니다")
        }
        (Kind::List(list), ValueRef::List(entries)) if list.is_binary_tree() => {
            length(
                &list.len,
                binary_tree::node_count(entries),
                || say!("node", "노드"),
                &schema.span,
                scope,
            )?;
            return binary_tree(list, entries, &schema.span, scope);
        }
        (Kind::List(list), ValueRef::List(items)) => {
            length(&list.len, items.len(), || say!("item", "원소"), &schema.span, scope)?;
            match (&list.rule, &list.item.kind) {
                _ if list.frame.is_some() => each_in_turn(list, items, scope)?,
                (Rule::Grid(Grid { diagonal: Some(_), .. }), Kind::List(row)) => {
                    off_diagonal(row, items, &schema.span, scope)?;
                }
                (Rule::Calls(rule), Kind::OneOf(methods)) => {
                    each_call(rule, methods, items, &schema.span, scope)?
                }
                _ => each_item(&list.item, items, scope)?,
            }
            return together(list, items, &schema.span, scope);
        }
        (Kind::Record(row), ValueRef::List(values)) => {
            return record(row, values, &schema.span, scope);
        }
        _ => say!("not of the type {ty}", "{ty} 자료형이 아닙니다", ty = schema.declared_type().0),
    };
    broken(
        &schema.span,
        say!("is {value}, {complaint}", "값이 {value}인데, {complaint}", value = show(found)),
    )
}

fn one_of(choices: &[Schema], found: ValueRef, span: &Span, scope: &Scope) -> Verdict {
    let mut nearest = None;
    for choice in choices {
        match &choice.kind {
            Kind::Const(constant) if constant.view() == found => return Ok(()),
            Kind::Const(_) => {}
            _ if !resembles(choice, found) => {}
            _ => match value(choice, found, scope) {
                Ok(()) => return Ok(()),
                Err(broken) => _ = nearest.get_or_insert(broken),
            },
        }
    }
    nearest.map_or_else(
        || {
            broken(
                span,
                say!(
                    "is {value}, none of its choices",
                    "값이 {value}인데, 선택지에 없습니다",
                    value = show(found)
                ),
            )
        },
        Err,
    )
}

fn length(len: &Length, found: usize, noun: fn() -> Words, span: &Span, scope: &Scope) -> Verdict {
    if len.steps(scope).is_some_and(|steps| steps.contains(found as i64)) {
        return Ok(());
    }
    let allowed = show_int_range(&len.bounds, scope);
    broken(
        span,
        say!(
            "has {amount}, and should have {allowed}",
            "{noun} 개수가 {found}인데, 허용되는 개수는 {allowed}입니다",
            amount = count(found, noun().english()),
            noun = noun()
        ),
    )
}

fn letters(string: &Str, text: &str, span: &Span, scope: &Scope) -> Verdict {
    if let Role::Number(range) = &string.role {
        let complain = |fault| {
            broken(
                span,
                say!("is {value}, {fault}", "값이 {value}인데, {fault}", value = brief(text)),
            )
        };
        return range.fault(text).map_or(Ok(()), complain);
    }
    length(&string.len, text.chars().count(), || say!("character", "문자"), span, scope)?;
    if !string.alphabet.has_ascii(text)
        && let Some(letter) = text.chars().find(|&c| !string.allows(c))
    {
        return broken(
            span,
            say!(
                "has {letter:?}, not among \"{letters}\"",
                "{letter:?} 문자는 \"{letters}\"에 없습니다",
                letters = string.alphabet.text
            ),
        );
    }
    match string.role {
        Role::Plain => letter_counts(string, std::iter::once(text), span)?,
        Role::Brackets => {
            brackets::fault(&string.alphabet, text).map_or(Ok(()), |it| broken(span, it))?;
        }
        Role::GridRow { .. } | Role::Number(_) => {}
    }
    match string.distinct.then(|| first_repeat(text.chars(), text.len())).flatten() {
        Some(_) => broken(
            span,
            say!(
                "is \"{value}\", which repeats a character",
                "값이 \"{value}\"인데, 같은 문자가 두 번 나옵니다",
                value = brief(text)
            ),
        ),
        None => Ok(()),
    }
}

fn each_item(item: &Schema, items: ListRef, scope: &Scope) -> Verdict {
    // Integers share their bounds, so those are worked out once.
    let mut passed = 0;
    if let (Kind::Int(int), ListRef::Ints(ints)) = (&item.kind, items)
        && let Some(steps) = int.steps(scope)
    {
        passed = ints.iter().take_while(|&number| steps.contains(number)).count();
    } else if let ListRef::Rows(rows) = items
        && rows.len() > 8
        && let Some(row) = FlatRow::of(item, scope)
    {
        passed = rows.iter().take_while(|&cells| row.accepts(cells)).count();
    }
    (passed..items.len()).try_for_each(|index| at_index(index, value(item, items.at(index), scope)))
}

/// Checks all of a tree but the number of its nodes.
pub fn binary_tree(list: &List, entries: ListRef, span: &Span, scope: &Scope) -> Verdict {
    binary_tree::places(entries)
        .try_for_each(|at| at_index(at, value(&list.item, entries.at(at), scope)))?;
    together(list, entries, span, scope)
}

fn each_call(
    rule: &Calls,
    methods: &[Schema],
    calls: ListRef,
    span: &Span,
    scope: &Scope,
) -> Verdict {
    let check = |call: ValueRef| {
        let Some(method) = rule.method_of(call) else {
            let class = &rule.class.name;
            return broken(
                span,
                say!(
                    "is {call}, which calls no method of {class}",
                    "값이 {call}인데, {class} 클래스에 그런 메서드는 없습니다",
                    call = show(call)
                ),
            );
        };
        let (given, wanted) = (call.length().unwrap_or(1) - 1, &rule.class.methods[method]);
        if given != wanted.parameters.len() {
            let takes = count(wanted.parameters.len(), "argument");
            return broken(
                span,
                say!(
                    "is {call}, but `{name}` takes {takes}",
                    "값이 {call}인데, `{name}` 메서드의 인자는 {arity}개입니다",
                    call = show(call),
                    name = wanted.name,
                    arity = wanted.parameters.len()
                ),
            );
        }
        value(&methods[method], call, scope)
    };
    calls.iter().enumerate().try_for_each(|(index, call)| at_index(index, check(call)))
}

/// Checks items that can see their index and the item before.
fn each_in_turn(list: &List, items: ListRef, scope: &Scope) -> Verdict {
    (0..items.len()).try_for_each(|index| at_index(index, item_at(list, items, index, scope)))
}

pub fn item_at(list: &List, items: ListRef, index: usize, scope: &Scope) -> Verdict {
    let item = items.at(index);
    list.at_item(index, before(items, index), scope, |scope| {
        value(&list.item, item, scope)?;
        list.broken_by(item, scope).map_or(Ok(()), |condition| {
            broken(
                &condition.span,
                say!(
                    "is {value}, which breaks `{condition}`",
                    "값이 {value}인데, `{condition}` 조건에 어긋납니다",
                    value = show(item),
                    condition = condition.text
                ),
            )
        })
    })
}

/// Checks the cells of a grid, but for those of its diagonal.
fn off_diagonal(row: &List, rows: ListRef, span: &Span, scope: &Scope) -> Verdict {
    rows.iter().enumerate().try_for_each(|(index, found)| {
        let Some(cells) = found.as_list() else {
            return at_index(
                index,
                broken(
                    span,
                    say!(
                        "is {value}, not a list",
                        "값이 {value}인데, 리스트여야 합니다",
                        value = show(found)
                    ),
                ),
            );
        };
        let mut others = cells.iter().enumerate().filter(|(column, _)| *column != index);
        let check = |(column, cell)| at_index(column, value(&row.item, cell, scope));
        at_index(index, others.try_for_each(check))
    })
}
