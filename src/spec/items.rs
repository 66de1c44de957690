//! A list's view of its items: their scopes, their weights in a sum, and their columns.

use super::binary_tree::node_count;
use super::expr::Expr;
use super::layout::resembles;
use super::rules::Cap;
use super::schema::{Condition, Int, Kind, List, Schema};
use super::scope::{Id, Scope};
use crate::model::{ListRef, Value, ValueList, ValueRef};

impl Schema {
    /// The length of a list or string as the description counts it.
    pub fn length_of(&self, value: ValueRef) -> Option<usize> {
        match (&self.kind, value) {
            (Kind::List(list), ValueRef::List(entries)) if list.is_binary_tree() => {
                Some(node_count(entries))
            }
            (Kind::Str(string), ValueRef::Str(text)) => Some(string.measure(text)),
            _ => value.length(),
        }
    }
}

impl List {
    /// Runs `walk` in the scope of the item at `index`, which follows `prev`.
    #[inline]
    pub fn at_item<T>(
        &self,
        index: usize,
        prev: Option<ValueRef>,
        scope: &Scope,
        walk: impl FnOnce(&Scope) -> T,
    ) -> T {
        let Some(frame) = &self.frame else { return walk(scope) };
        let prev = prev.filter(|_| frame.has_prev).map(ValueRef::to_value);
        let known = 1 + usize::from(prev.is_some());
        let values = [Value::Int(index as i64), prev.unwrap_or(Value::Int(0))];
        walk(&scope.enter(frame.level, &values[..known]))
    }

    /// Runs `walk` in the scope of the item that follows `items`.
    #[inline]
    pub fn after<T>(&self, items: ListRef, scope: &Scope, walk: impl FnOnce(&Scope) -> T) -> T {
        let prev = self.frame.as_ref().and_then(|_| before(items, items.len()));
        self.at_item(items.len(), prev, scope, walk)
    }

    /// The first `where` of the list that `item` breaks. `scope` is the item's.
    pub fn broken_by(&self, item: ValueRef, scope: &Scope) -> Option<&Condition> {
        let frame = self.frame.as_ref().filter(|frame| !frame.conditions.is_empty())?;
        let item = [item.to_value()];
        let scope = scope.enter(frame.level + 1, &item[..]);
        frame.conditions.iter().find(|condition| !condition.test.holds(&scope))
    }

    /// What `item` adds to the sum that `cap` limits.
    pub fn weigh(&self, cap: &Cap, item: ValueRef, scope: &Scope) -> Option<i128> {
        match item {
            ValueRef::List(values) if !cap.measures.is_empty() => {
                let (row, level) = row_of(&self.item, values)?;
                match cap.measures.iter().find(|(id, _)| *id == row) {
                    Some((_, measure)) => measure.int(&scope.enter(level, values)),
                    None => Some(0),
                }
            }
            ValueRef::Int(number) => Some(number.into()),
            ValueRef::List(_) => self.item.length_of(item).map(|length| length as i128),
            _ => item.length().map(|length| length as i128),
        }
    }

    /// Puts `items` in the order that the list asks for, if it asks for one.
    pub fn sort(&self, items: &mut ValueList) {
        match (self.order, &self.sort_key) {
            (Some(order), Some(key)) => order.impose_by(key, items),
            (Some(order), None) => order.impose(items),
            (None, _) => {}
        }
    }

    /// The sum that `cap` limits.
    pub fn total(&self, cap: &Cap, items: ListRef, scope: &Scope) -> Option<i128> {
        items.iter().try_fold(0i128, |sum, item| sum.checked_add(self.weigh(cap, item, scope)?))
    }

    /// The integer that is each item, or else the one that is this member of each.
    pub fn column(&self, member: Option<usize>) -> Option<(Id, &Int)> {
        let schema = match (member, &self.item.kind) {
            (Some(member), Kind::Record(row)) => &row.members.get(member)?.schema,
            (Some(_), _) => return None,
            (None, _) => &self.item,
        };
        if let Kind::Int(int) = &schema.kind { Some((schema.id(), int)) } else { None }
    }

    /// The column whose sum `cap` limits, if it is one, and its place in the row.
    pub fn summed(&self, cap: &Cap) -> Option<(Option<usize>, Id, &Int)> {
        let member = match &cap.measures[..] {
            [] => None,
            [(_, Expr::Name(name))] => Some(name.index),
            _ => return None,
        };
        let (id, int) = self.column(member)?;
        let is_named = |(_, measure): &(Id, Expr)| measure.references()[0].id == id;
        cap.measures.iter().all(is_named).then_some((member, id, int))
    }
}

/// The id and level of the row that `values` are, where there is a choice.
fn row_of(schema: &Schema, values: ListRef) -> Option<(Id, usize)> {
    match &schema.kind {
        Kind::Record(row) => Some((schema.id(), row.level)),
        Kind::OneOf(choices) => {
            row_of(choices.iter().find(|it| resembles(it, ValueRef::List(values)))?, values)
        }
        _ => None,
    }
}

/// The item before the one at `index`.
pub fn before(items: ListRef<'_>, index: usize) -> Option<ValueRef<'_>> {
    items.get(index.checked_sub(1)?)
}

/// `item`, or this member of it.
pub fn part(item: ValueRef<'_>, member: Option<usize>) -> Option<ValueRef<'_>> {
    member.map_or(Some(item), |member| item.as_list()?.get(member))
}
