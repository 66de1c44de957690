//! Holds values to their schemas, and names the first constraint that is broken.

use std::hash::Hash;

use super::error::{Span, brief, count};
use super::flat::FlatRow;
use super::graph;
use super::layout::resembles;
use super::repeats::earlier_equals;
use super::scalar::has_decimals;
use super::schema::{Bounds, Kind, Length, List, Order, Record, Rule, Schema, Str, Template};
use super::scope::Scope;
use crate::model::{ListRef, Value, ValueRef};

/// A broken constraint. The path is built on the way out, so valid values cost no text.
#[derive(Debug)]
pub struct Broken {
    /// Such as `.commands[3].k`.
    path: String,
    /// Such as "is 5, outside 1..3".
    complaint: String,
    /// The constraint's place in the description.
    pub span: Span,
}

type Verdict = Result<(), Box<Broken>>;

impl Broken {
    pub fn sentence(&self) -> String {
        match self.path.strip_prefix('.') {
            Some(path) => format!("{path} {}", self.complaint),
            None => format!("the input {}", self.complaint),
        }
    }

    fn inside(mut self: Box<Self>, step: &str) -> Box<Self> {
        self.path.insert_str(0, step);
        self
    }
}

#[cold]
fn broken(span: &Span, complaint: String) -> Verdict {
    Err(Box::new(Broken { path: String::new(), complaint, span: span.clone() }))
}

fn at_index(index: usize, verdict: Verdict) -> Verdict {
    verdict.map_err(|broken| broken.inside(&format!("[{index}]")))
}

fn show(value: ValueRef) -> String {
    brief(&value.to_string())
}

/// "1..7", or "1..n = 1..7" where the bounds depend on other fields.
fn show_range(bounds: &Bounds, lo: impl ToString, hi: impl ToString) -> String {
    let (lo, hi) = (lo.to_string(), hi.to_string());
    let range = if bounds.is_exact() { lo } else { format!("{lo}..{hi}") };
    if bounds.is_constant() { range } else { format!("{} = {range}", bounds.text) }
}

fn show_int_range(bounds: &Bounds, scope: &Scope) -> String {
    match (bounds.lo.int(scope), bounds.hi.int(scope)) {
        (Some(lo), Some(hi)) => show_range(bounds, lo, hi),
        _ => format!("{}, which has no value here", bounds.text),
    }
}

pub fn record(record: &Record, values: ListRef, span: &Span, scope: &Scope) -> Verdict {
    if values.len() != record.members.len() {
        let found = count(values.len(), "value");
        return broken(span, format!("has {found}, and should have {}", record.members.len()));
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
        Some(condition) => broken(&condition.span, format!("breaks `{}`", condition.text)),
        None => Ok(()),
    }
}

pub fn value(schema: &Schema, found: ValueRef, scope: &Scope) -> Verdict {
    let complaint = match (&schema.kind, found) {
        (Kind::Int(int), ValueRef::Int(number)) => match int.steps(scope) {
            Some(steps) if steps.contains(number) => return Ok(()),
            _ if int.step == 1 => format!("outside {}", show_int_range(&int.bounds, scope)),
            _ => format!("not in {} in steps of {}", show_int_range(&int.bounds, scope), int.step),
        },
        (Kind::Float(float), ValueRef::Float(number)) => match (float.range(scope), float.decimals)
        {
            (None, _) => format!("outside {}, which has no value here", float.bounds.text),
            (Some((lo, hi)), _) if !(lo..=hi).contains(&number) => {
                format!("outside {}", show_range(&float.bounds, lo, hi))
            }
            (_, Some(decimals)) if !has_decimals(number, decimals) => {
                format!("with more than {}", count(decimals as usize, "decimal"))
            }
            _ => return Ok(()),
        },
        (Kind::Bool, ValueRef::Bool(_)) => return Ok(()),
        (Kind::Const(constant), _) if constant.view() == found => return Ok(()),
        (Kind::Const(constant), _) => format!("not {}", show(constant.view())),
        (Kind::Str(string), ValueRef::Str(text)) => {
            return letters(string, text, &schema.span, scope);
        }
        (Kind::Text(template), ValueRef::Str(text)) => {
            if template.split(text, scope).is_some() {
                return Ok(());
            }
            if let Some(parts) = template.split_loosely(text) {
                record(&template.holes, (&parts).into(), &schema.span, scope)?;
            }
            format!("not of the form \"{}\"", template.text)
        }
        (Kind::OneOf(choices), _) => return one_of(choices, found, &schema.span, scope),
        (Kind::Pick(pick), _) if scope.position(pick.source, found).is_some() => return Ok(()),
        (Kind::Pick(_), _) => "not in the list that it is picked from".to_owned(),
        (Kind::List(list), ValueRef::List(items)) => {
            length(&list.len, items.len(), "item", &schema.span, scope)?;
            each_item(&list.item, items, scope)?;
            return together(list, items, &schema.span, scope);
        }
        (Kind::Record(row), ValueRef::List(values)) => {
            return record(row, values, &schema.span, scope);
        }
        _ => format!("not of the type {}", schema.ty().0),
    };
    broken(&schema.span, format!("is {}, {complaint}", show(found)))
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
    nearest.map_or_else(|| broken(span, format!("is {}, none of its choices", show(found))), Err)
}

fn length(len: &Length, found: usize, noun: &str, span: &Span, scope: &Scope) -> Verdict {
    if len.steps(scope).is_some_and(|steps| steps.contains(found as i64)) {
        return Ok(());
    }
    let allowed = show_int_range(&len.bounds, scope);
    broken(span, format!("has {}, and should have {allowed}", count(found, noun)))
}

fn letters(string: &Str, text: &str, span: &Span, scope: &Scope) -> Verdict {
    length(&string.len, text.chars().count(), "character", span, scope)?;
    if !string.alphabet.has_ascii(text)
        && let Some(letter) = text.chars().find(|&c| !string.allows(c))
    {
        return broken(span, format!("has {letter:?}, not among \"{}\"", string.alphabet.text));
    }
    match string.distinct.then(|| first_repeat(text.chars(), text.len())).flatten() {
        Some(_) => broken(span, format!("is \"{}\", which repeats a character", brief(text))),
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

/// The positions of the first item that equals an earlier one: the earlier, then the later.
fn first_repeat(
    items: impl Iterator<Item: Copy + Eq + Hash> + Clone,
    count: usize,
) -> Option<(usize, usize)> {
    earlier_equals(items, count).enumerate().find_map(|(index, earlier)| Some((earlier?, index)))
}

/// Checks what a list asks of its items as a whole.
pub fn together(list: &List, items: ListRef, span: &Span, scope: &Scope) -> Verdict {
    if let Some(order) = list.order
        && let Some(index) = (1..items.len()).find(|&index| match order {
            Order::Ascending => items.at(index - 1) > items.at(index),
            Order::Descending => items.at(index - 1) < items.at(index),
        })
    {
        let (a, b) = (show(items.at(index - 1)), show(items.at(index)));
        return at_index(index, broken(span, format!("is {b}, out of order after {a}")));
    }
    if list.distinct
        && let Some((earlier, index)) = match items {
            ListRef::Ints(ints) => first_repeat(ints.iter(), ints.len()),
            _ => first_repeat(items.iter(), items.len()),
        }
    {
        let complaint = format!("is {}, the same as item {earlier}", show(items.at(index)));
        return at_index(index, broken(span, complaint));
    }
    for cap in &list.caps {
        let mut weights = items.iter().map(|item| cap.weigh(&list.item, item, scope));
        let total = weights.try_fold(0i128, |sum, weight| sum.checked_add(weight?));
        match total.zip(cap.limit.int(scope)) {
            Some((total, limit)) if total <= limit => {}
            Some((total, limit)) => {
                return broken(span, format!("has {} {total}, above {limit}", cap.text));
            }
            None => return broken(span, format!("has {} that cannot be worked out", cap.text)),
        }
    }
    match &list.rule {
        Rule::Plain => Ok(()),
        Rule::Permutation { first } => {
            let last = first.saturating_add(items.len() as i64 - 1);
            items.iter().position(|item| item.as_int() > Some(last)).map_or(Ok(()), |index| {
                let complaint = format!("is {}, outside {first}..{last}", items.at(index));
                at_index(index, broken(span, complaint))
            })
        }
        Rule::Grid { square } => grid(list, *square, items, span),
        Rule::Graph(rule) => match graph::fault(rule, items, scope) {
            Some((Some(index), complaint)) => at_index(index, broken(span, complaint)),
            Some((None, complaint)) => broken(span, complaint),
            None => Ok(()),
        },
    }
}

fn grid(list: &List, square: bool, rows: ListRef, span: &Span) -> Verdict {
    let width = if square { Some(rows.len()) } else { rows.get(0).and_then(ValueRef::length) };
    if let Some(index) = rows.iter().position(|row| row.length() != width) {
        let (found, width) = (rows.at(index).length().unwrap_or(0), width.unwrap_or(0));
        let complaint = format!("has {}, and should have {width}", count(found, "column"));
        return at_index(index, broken(span, complaint));
    }
    let Kind::Str(string) = &list.item.kind else { return Ok(()) };
    for &mark in &string.marks {
        let found: usize =
            rows.iter().filter_map(ValueRef::as_str).map(|row| row.matches(mark).count()).sum();
        if found != 1 {
            return broken(span, format!("has {mark:?} {}, not once", count(found, "time")));
        }
    }
    Ok(())
}
