//! Works out what generation needs to see ahead. None of it changes which inputs are valid.

use std::cmp::Ordering;

use crate::spec::expr::{Expr, Operator};
use crate::spec::rules::{Grid, Order, Rule};
use crate::spec::schema::{Kind, List, Record, Role, Schema};
use crate::spec::scope::Reference;

/// Tells the members of `record` what the next one, `schema`, needs of them.
pub fn look_ahead(record: &mut Record, schema: &Schema) {
    for need in needs(schema) {
        let names = need.references();
        let own = names.iter().filter(|name| name.level == record.level).map(|name| name.index);
        if let Some(member) = own.max().and_then(|index| record.members.get_mut(index))
            && names.iter().all(|name| name.level <= record.level)
        {
            member.hints.push(need);
        }
    }
}

/// Conditions without which `schema` has no value.
fn needs(schema: &Schema) -> Vec<Expr> {
    let mut needs = Vec::new();
    match &schema.kind {
        Kind::Str(string) if matches!(string.role, Role::Brackets) => {
            let len = &string.len.bounds;
            let odd = Expr::binary(Operator::Remainder, len.lo.clone(), Expr::Int(2));
            let even = Expr::Not(Box::new(Expr::Int(1).at_most(odd)));
            needs.extend(len.is_exact().then_some(even));
        }
        Kind::List(list) => {
            let len = &list.len.bounds;
            if let (Rule::Grid(Grid { most_cells: Some(most), .. }), Some(width)) =
                (&list.rule, list.grid_width())
            {
                let cells =
                    Expr::binary(Operator::Multiply, len.lo.clone(), width.bounds.lo.clone());
                needs.push(cells.at_most(most.clone()));
            }
            for cap in list.caps.iter().filter(|cap| cap.is_exact) {
                let Some((.., int)) = list.summed(cap) else { continue };
                let extreme = |operator, end: &Expr| {
                    let times =
                        |len: &Expr| Expr::binary(Operator::Multiply, len.clone(), end.clone());
                    Expr::binary(operator, times(&len.lo), times(&len.hi))
                };
                needs.push(extreme(Operator::Min, &int.bounds.lo).at_most(cap.limit.clone()));
                needs.push(cap.limit.clone().at_most(extreme(Operator::Max, &int.bounds.hi)));
            }
        }
        _ => {}
    }
    needs
}

/// Finds the integers through which each item of `list` limits the next.
pub fn link_items(list: &mut List) {
    let Some(level) = list.frame.as_ref().map(|frame| frame.level) else { return };
    let in_order = order_as_hint(list, level);
    let is_int = list.column(None).is_some();
    let Some(frame) = &mut list.frame else { return };
    frame.has_prev |= in_order.is_some();
    match (&mut list.item.kind, in_order) {
        (Kind::Record(row), Some((Some(member), hint))) => row.members[member].hints.push(hint),
        (_, in_order) => frame.hints.extend(in_order.map(|(_, hint)| hint)),
    }
    if let Kind::Record(row) = &list.item.kind {
        let linked = linked_members(row, level).into_iter();
        frame.chain = linked.map(|at| (Some(at), row.members[at].schema.id())).collect();
    } else if is_int && frame.has_prev {
        frame.chain = vec![(None, list.item.id())];
    }
}

/// Items that know their place cannot be sorted afterwards, so they are drawn in order.
fn order_as_hint(list: &List, level: usize) -> Option<(Option<usize>, Expr)> {
    let member = list.sort_key.as_ref().map(|key| key.members[0]);
    let (order, (id, _)) = (list.order?, list.column(member)?);
    let prev = Reference { level, index: 1, id: usize::MAX };
    let this = Expr::Name(Reference { level: level + 1, index: member.unwrap_or(0), id });
    let (earlier, is_strict) = match member {
        Some(at) => (
            Expr::binary(Operator::Index, Expr::Prev(prev), Expr::Int(at as i128)),
            list.keys.iter().any(|key| key.members == [at]),
        ),
        None => (Expr::Prev(prev), list.distinct),
    };
    let rising = if order == Order::Ascending { Ordering::Greater } else { Ordering::Less };
    let how = Operator::Compare(if is_strict { rising } else { rising.reverse() }, is_strict);
    Some((member, Expr::binary(how, this, earlier).unless_first(prev)))
}

/// The integers of `row` that name `prev`, that `prev` names, or that lead from one to the other.
fn linked_members(row: &Record, level: usize) -> Vec<usize> {
    let limits = |at: usize| {
        let member = &row.members[at];
        let Kind::Int(int) = &member.schema.kind else { return Vec::new() };
        let tests = member.conditions.iter().map(|condition| &condition.test).chain(&member.hints);
        tests.chain([&int.bounds.lo, &int.bounds.hi]).flat_map(Expr::parts).collect()
    };
    let is_prev = |expr: &Expr| matches!(expr, Expr::Prev(prev) if prev.level == level);
    let looked_back_at = |expr: &Expr| match expr {
        Expr::Binary(Operator::Index, whole, at) if is_prev(whole) => match **at {
            Expr::Int(at) => usize::try_from(at).ok(),
            _ => None,
        },
        _ => None,
    };
    let named = Vec::from_iter((0..row.members.len()).flat_map(limits).filter_map(looked_back_at));
    let mut linked = Vec::new();
    for at in 0..row.members.len() {
        let limits = limits(at);
        let leads_on = named.iter().any(|&later| later > at)
            && limits.iter().any(|expr| {
                matches!(expr, Expr::Name(name) if name.level == row.level && linked.contains(&name.index))
            });
        if !limits.is_empty()
            && (named.contains(&at) || leads_on || limits.into_iter().any(is_prev))
        {
            linked.push(at);
        }
    }
    linked
}
