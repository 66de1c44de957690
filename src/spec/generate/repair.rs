//! Meets conditions on a few cells of a list, string or grid by changing only those:
//! `a[-1] == 1`, `s[0] != "0"`, `count(s, "#") == k`.

use super::Generator;
use super::narrow::Slot;
use crate::model::{Type, Value, ValueRef};
use crate::spec::expr::{Expr, Operator};
use crate::spec::rules::Order;
use crate::spec::schema::{Kind, Record, Schema};
use crate::spec::scope::{Reference, Scope};
use crate::spec::steps::Steps;
use crate::spec::{cells, validate};

/// How many draws a cell gets.
const MAX_TRIES: usize = 100;

/// A field whose value is being changed, in the scope of its record.
#[derive(Clone, Copy)]
struct Field<'a> {
    schema: &'a Schema,
    value: ValueRef<'a>,
    scope: &'a Scope<'a>,
}

/// The level at which a candidate is seen. No record lies so deep.
const CANDIDATE: usize = usize::MAX;

impl Generator<'_> {
    /// Changes the last of `values`, and says whether it now meets its conditions.
    pub(super) fn repair(&mut self, record: &Record, values: &mut [Value], scope: &Scope) -> bool {
        let last = values.len() - 1;
        let (member, schema) = (&record.members[last], &record.members[last].schema);
        if !matches!(schema.kind, Kind::List(_) | Kind::Str(_)) {
            return false;
        }
        let name = Expr::Name(Reference { level: record.level, index: last, id: schema.id() });
        let tests = Vec::from_iter(member.conditions.iter().flat_map(|it| it.test.conjuncts()));
        let parts = Vec::from_iter(tests.iter().flat_map(|test| test.parts()));
        if !parts.iter().any(|part| calls_for_repair(part, &name, schema)) {
            return false;
        }
        // Counts go first, since they may change any cell, and again last, as a cell may change one.
        let counts =
            parts.iter().filter(|it| matches!(it, Expr::Count(_, whole, _) if **whole == name));
        let places = parts.iter().filter(|it| path(it, &name).is_some_and(|path| !path.is_empty()));
        for &part in counts.clone().chain(places).chain(counts).cycle().take(3 * parts.len()) {
            let own = scope.enter(record.level, &*values);
            let about = tests.iter().filter(|test| test.parts().contains(&part));
            if about.clone().all(|test| test.holds(&own)) {
                continue;
            }
            if self.burn(values[last].length().unwrap_or(0) / 4, &schema.span).is_err() {
                return false;
            }
            let candidate = Expr::Name(Reference { level: CANDIDATE, index: 0, id: CANDIDATE });
            let mut about = Vec::from_iter(about.map(|&test| test.clone()));
            about.iter_mut().for_each(|test| test.replace(part, &candidate));
            let about = Vec::from_iter(&about);
            let field = Field { schema, value: values[last].view(), scope: &own };
            let changed = match part {
                Expr::Count(depth, _, cell) => self.with_count(field, *depth, cell, &about),
                _ => path(part, &name).and_then(|path| self.with_cell(field, &path, &about)),
            };
            let Some(changed) = changed else { return false };
            values[last] = changed;
        }
        let own = scope.enter(record.level, &*values);
        tests.iter().all(|test| test.holds(&own))
    }

    /// The field with a cell at `path` that meets `tests`.
    fn with_cell(&mut self, field: Field, path: &[&Expr], tests: &[&Expr]) -> Option<Value> {
        let (mut at, mut inside) = (0, field.value);
        for (level, index) in path.iter().enumerate() {
            let items = cells::of(inside, 1);
            let position = index.position(items.len() as i128, field.scope)? as usize;
            let below = path.len() - level - 1;
            at += items[..position].iter().map(|&item| cells::of(item, below).len()).sum::<usize>();
            inside = items[position];
        }
        let mut slot = Slot { level: CANDIDATE, earlier: &mut Vec::new(), scope: field.scope };
        let mut all = cells::of(field.value, path.len());
        let drawn = self.cell(field.schema, path.len(), tests, &mut slot);
        if let Some(new) = &drawn {
            let mut all = all.clone();
            all[at] = new.view();
            if let Kind::List(list) = &field.schema.kind
                && let (Some(order), 1) = (list.order, path.len())
            {
                keep_order(&mut all, at, order);
            }
            if let Some(changed) = field.with(path.len(), &all) {
                return Some(changed);
            }
        }
        // In a permutation, or with `once`, a value can only move.
        let start = self.dice.below(all.len());
        let mut others = (start..all.len()).chain(0..start);
        let other = others.find(|&other| slot.meets(all[other].to_value(), tests))?;
        all.swap(at, other);
        field.with(path.len(), &all)
    }

    /// The field with so many of `cell` that their count meets `tests`.
    fn with_count(
        &mut self,
        field: Field,
        depth: usize,
        cell: &Expr,
        tests: &[&Expr],
    ) -> Option<Value> {
        let (cell, mut all) = (cell.value(field.scope)?, cells::of(field.value, depth));
        let mut slot = Slot { level: CANDIDATE, earlier: &mut Vec::new(), scope: field.scope };
        let counts = slot.narrow(Steps::positions(all.len() + 1), tests.iter().copied());
        let mut draws =
            (0..MAX_TRIES).map(|_| self.loosely(|it| it.draw(counts, field.schema.id())));
        let wanted = draws.find(|&count| slot.meets(Value::Int(count), tests))? as usize;
        let found = all.iter().filter(|&&it| it == cell.view()).count();
        let mut places = Vec::from_iter(
            (0..all.len()).filter(|&at| (all[at] == cell.view()) == (found > wanted)),
        );
        self.dice.shuffle(&mut places);
        let other = Expr::Name(Reference { level: CANDIDATE, index: 0, id: CANDIDATE });
        let differs = Expr::binary(
            Operator::Compare(std::cmp::Ordering::Equal, false),
            other,
            Expr::Literal(cell.clone()),
        );
        let mut fillers = vec![cell.clone()];
        if found > wanted {
            fillers = (0..16)
                .filter_map(|_| self.cell(field.schema, depth, &[&differs], &mut slot))
                .collect();
        }
        places.retain(|&at| !is_mark(field.schema, all[at]));
        for (&at, filler) in places.iter().take(found.abs_diff(wanted)).zip(fillers.iter().cycle())
        {
            all[at] = filler.view();
        }
        field.with(depth, &all)
    }

    /// A value for a cell of `schema` that meets `tests`.
    fn cell(
        &mut self,
        schema: &Schema,
        depth: usize,
        tests: &[&Expr],
        slot: &mut Slot,
    ) -> Option<Value> {
        match &schema.kind {
            Kind::List(list) if depth > 0 => self.cell(&list.item, depth - 1, tests, slot),
            Kind::Str(string) if depth > 0 => {
                let letters = string.alphabet.letters();
                let (later, earlier) = letters.split_at(self.dice.below(letters.len()));
                let mut letters = earlier.iter().chain(later).map(|it| Value::Str(it.to_string()));
                letters.find(|letter| slot.meets(letter.clone(), tests))
            }
            _ if depth > 0 => None,
            kind => (0..MAX_TRIES).find_map(|_| {
                let value = self.loosely(|generator| match kind {
                    Kind::Int(int) => {
                        generator.aimed(int, schema.id(), tests, slot).map(Value::Int)
                    }
                    _ => generator.value(schema, slot.scope).ok(),
                })?;
                slot.meets(value.clone(), tests).then_some(value)
            }),
        }
    }
}

impl Field<'_> {
    /// The field's value with these cells, if that is valid.
    fn with(self, depth: usize, all: &[ValueRef]) -> Option<Value> {
        let value = cells::refill(self.value, depth, &mut all.iter().copied());
        validate::passes(|| validate::value(self.schema, value.view(), self.scope)).then_some(value)
    }
}

/// The indices by which `expr` goes down from `name`, if that is all it does.
fn path<'e>(expr: &'e Expr, name: &Expr) -> Option<Vec<&'e Expr>> {
    match expr {
        Expr::Binary(Operator::Index, whole, index) => {
            Some([path(whole, name)?, vec![index]].concat())
        }
        _ => (expr == name).then(Vec::new),
    }
}

/// A condition with only indices such as `a[0]` keeps to the draws that a seed is promised to give.
fn calls_for_repair(expr: &Expr, name: &Expr, schema: &Schema) -> bool {
    if let Expr::Count(_, whole, _) = expr {
        return **whole == *name;
    }
    let mut ty = schema.ty().0;
    path(expr, name).into_iter().flatten().any(|index| match ty.clone() {
        Type::List(item) => {
            ty = *item;
            matches!(index, Expr::Int(..0))
        }
        _ => true,
    })
}

fn is_mark(schema: &Schema, cell: ValueRef) -> bool {
    match &schema.kind {
        Kind::List(list) => is_mark(&list.item, cell),
        Kind::Str(string) | Kind::Char(string) => {
            cell.as_str().is_some_and(|it| it.starts_with(&string.marks[..]))
        }
        _ => false,
    }
}

/// Pulls the items that the one at `at` has overtaken to its value.
fn keep_order(items: &mut [ValueRef], at: usize, order: Order) {
    let new = items[at];
    for (index, item) in items.iter_mut().enumerate() {
        *item = if (index < at) == (order == Order::Ascending) {
            new.min(*item)
        } else {
            new.max(*item)
        };
    }
}
