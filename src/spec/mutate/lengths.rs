//! Makes lists and strings longer and shorter.

use super::{Mutator, columns, walk};
use crate::model::{Value, ValueRef};
use crate::spec::description::Spec;
use crate::spec::generate::{Dice, any_value};
use crate::spec::rules::Rule;
use crate::spec::schema::{Kind, List, Schema};
use crate::spec::scope::Scope;
use crate::spec::shrink::outline;
use crate::spec::{graph, validate};

/// A list is not filled beyond so many times the reach, as one of 2^n items would be.
const LONGEST: usize = 16;

impl Mutator<'_> {
    /// Makes a valid input of an edited one, if that can be done.
    pub(super) fn mend(&mut self, mut input: Vec<Value>) -> Option<Vec<Value>> {
        fill(self.spec, &mut input, self.clues.reach, &mut self.dice)?;
        columns::mended(self.spec, input)
    }

    /// Gives one list, string or count another length.
    pub(super) fn resize(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let runs = outline(self.spec, &mut input.to_vec())?.runs;
        let run = self.dice.below(runs.len().max(1));
        let (len, schema) = runs.get(run).map(|it| (it.len, it.schema))?;
        let wanted = match self.dice.below(8) {
            0 | 1 => len + 1,
            2 => len.saturating_sub(1),
            3 => len * 2 + self.dice.up_to(1),
            4 => self.dice.up_to(len + 3),
            5 => len + 2 + self.dice.up_to(8),
            _ => self.edge(1, self.clues.reach as i128)?.try_into().ok()?,
        };
        if wanted < len {
            let (at, width) = (self.dice.up_to(wanted), len - wanted);
            return self.mend(columns::cut(self.spec, input, run, at, width));
        } else if wanted > self.clues.reach as u64 {
            return None;
        }
        let mut earlier = runs[..run].iter().filter(|it| it.schema == schema).count() + 1;
        let (mut input, growth) = (input.to_vec(), Growth::new(&mut self.dice));
        walk::each(self.spec, &mut input, &mut |own, value, scope| {
            earlier = earlier.wrapping_sub((own.id() == schema).into());
            match value {
                _ if own.id() != schema || earlier != 0 => {}
                Value::Int(count) => *count = wanted as i64,
                _ => growth.apply(own, value, wanted as usize, scope, &mut self.dice),
            }
        });
        self.mend(input)
    }
}

/// Lengthens each list and string that is shorter than it may be, and each row of a grid that is
/// shorter than the first.
fn fill(spec: &Spec, input: &mut [Value], reach: usize, dice: &mut Dice) -> Option<()> {
    let (growth, mut room) = (Growth::new(dice), LONGEST * reach.max(64));
    walk::each(spec, input, &mut |schema, value, scope| {
        let lengths = match &schema.kind {
            Kind::Int(int) if int.sets_length => {
                let steps = int.steps(scope).zip(value.as_int());
                return steps
                    .into_iter()
                    .for_each(|(steps, it)| *value = Value::Int(steps.clamp(it)));
            }
            Kind::List(list) => list.len.steps(scope),
            Kind::Str(string) => string.len.steps(scope),
            _ => None,
        };
        let mut lengthen = |schema: &Schema, value: &mut Value, least: usize| {
            let lacking = least.saturating_sub(schema.length_of(value.view()).unwrap_or(least));
            let each = value.as_list().and_then(|it| it.get(0)?.length()).unwrap_or(1);
            room = room.saturating_sub(lacking.saturating_mul(each.max(1)));
            if lacking > 0 && room > 0 {
                growth.apply(schema, value, least, scope, dice);
            }
        };
        lengths.into_iter().for_each(|it| lengthen(schema, value, it.lo as usize));
        if let Kind::List(list) = &schema.kind
            && let (Rule::Grid(grid), Some(mut rows)) = (&list.rule, walk::items(value))
            && let Some(width) =
                if grid.square { Some(rows.len()) } else { rows.first().and_then(Value::length) }
        {
            rows.iter_mut().for_each(|row| lengthen(&list.item, row, width));
            walk::set_items(value, rows);
        }
    });
    (room > 0).then_some(())
}

/// How the lists of one input get longer. They do so alike, so that parallel ones stay aligned.
#[derive(Clone, Copy)]
struct Growth {
    /// The new items go before so many quarters of the old ones.
    quarters: usize,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The old items again, from the first on.
    Cycle,
    /// The item before, again and again.
    Neighbour,
    AnyItem,
    Drawn,
}

impl Growth {
    fn new(dice: &mut Dice) -> Self {
        let source =
            [Source::Cycle, Source::Neighbour, Source::AnyItem, Source::Drawn][dice.below(4)];
        Self { quarters: dice.below(5) * dice.below(2), source }
    }

    fn apply(self, schema: &Schema, value: &mut Value, len: usize, scope: &Scope, dice: &mut Dice) {
        let Some(mut items) = walk::items(value) else { return };
        let list = if let Kind::List(list) = &schema.kind { Some(&**list) } else { None };
        let is_edges = list.is_some_and(|it| matches!(it.rule, Rule::Graph(_) | Rule::Parents(_)));
        let at = items.len() - if is_edges { 0 } else { items.len() * self.quarters / 4 };
        let is_distinct = list.is_some_and(|it| it.distinct || !it.keys.is_empty());
        let mut added = Vec::new();
        for index in 0..len.saturating_sub(schema.length_of(value.view()).unwrap_or(len)) {
            let item = match self.source {
                _ if is_distinct || items.is_empty() => None,
                Source::Cycle => Some(&items[index % items.len()]),
                Source::Neighbour => Some(&items[at.saturating_sub(1)]),
                Source::AnyItem => dice.pick(&items),
                Source::Drawn => None,
            };
            let item = item.cloned().or_else(|| drawn(schema, scope, dice));
            added.extend(item.or_else(|| dice.pick(&items).cloned()));
        }
        if let Some(list) = list {
            attach(list, items.len(), &mut added, scope, dice);
        }
        items.splice(at..at, added);
        walk::set_items(value, items);
        // No cut or clamp mends these.
        if list
            .is_some_and(|it| is_edges || it.is_binary_tree() || matches!(it.rule, Rule::Each(_)))
            && !validate::passes(|| validate::value(schema, value.view(), scope))
            && let Some(new) = any_value(schema, scope, len as u64, dice.up_to(u64::MAX))
        {
            *value = new;
        }
    }
}

/// A new item for a list, or letter for a string.
fn drawn(schema: &Schema, scope: &Scope, dice: &mut Dice) -> Option<Value> {
    match &schema.kind {
        Kind::Str(string) => Some(Value::Str((*dice.pick(string.alphabet.letters())?).into())),
        Kind::List(list) if list.frame.is_none() => {
            any_value(&list.item, scope, 2 + dice.up_to(6), dice.up_to(u64::MAX))
        }
        _ => None,
    }
}

/// Gives the edges that follow `old` ones their ends: each leads to the next vertex while a tree
/// needs one, and joins any two after that.
fn attach(list: &List, old: usize, added: &mut [Value], scope: &Scope, dice: &mut Dice) {
    let Rule::Graph(rule) = &list.rule else { return };
    let vertices = rule.vertex_count(old + added.len(), scope).unwrap_or(0).max(2);
    let is_chain = dice.one_in(2);
    for (edge, next) in added.iter_mut().zip(old as u64 + 1..) {
        let Some(mut row) = graph::ends(edge.view()).and(edge.as_list()).map(|it| it.to_vec())
        else {
            continue;
        };
        let to = if next < vertices { next } else { 1 + dice.up_to(vertices - 2) };
        let from = if is_chain && next < vertices { to - 1 } else { dice.up_to(to - 1) };
        row.splice(..2, [from, to].map(|it| ValueRef::Int(rule.first + it as i64).to_value()));
        *edge = Value::List(row.into());
    }
}
