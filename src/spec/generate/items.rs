//! Draws a list item by item, keeping to `distinct` and the caps on totals.

use super::draw::Spread;
use super::{Drawn, Generator, Lengths, ListToDraw, Stuck};
use crate::model::{IntsRef, ListBuilder, Value, ValueList, ValueRef};
use crate::spec::flat::FlatRow;
use crate::spec::repeats::Positions;
use crate::spec::schema::{Cap, Kind, Schema};
use crate::spec::scope::Scope;

/// Once a list has one item its schema can be met, so later items are worth many more tries.
const MAX_DRAWS_AFTER_ONE_ITEM: usize = 2000;

/// The item being drawn. The rows of a list take turns in one vector.
enum Draft {
    Row(Vec<Value>),
    Other(Value),
}

impl Draft {
    fn view(&self) -> ValueRef<'_> {
        match self {
            Self::Row(members) => ValueRef::List(members.into()),
            Self::Other(value) => value.view(),
        }
    }

    fn move_to(&mut self, items: &mut ListBuilder) {
        match self {
            Self::Row(members) => items.push_row(members),
            Self::Other(value) => items.push(std::mem::replace(value, Value::Int(0))),
        }
    }
}

impl Generator<'_> {
    pub(super) fn items<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let limits: Option<Vec<i128>> = list.caps.iter().map(|cap| cap.limit.int(scope)).collect();
        let mut room = limits.ok_or(Stuck(span))?;
        let affordable = list.caps.iter().zip(&room).filter(|(cap, _)| cap.least > 0);
        let most = affordable.map(|(cap, room)| (room / cap.least).clamp(0, i64::MAX.into())).min();
        let len = self.length(lengths, most.map_or(u64::MAX, |most| most as u64), span)?;
        if self.lengths == Lengths::Outer {
            self.lengths = Lengths::Varied;
        }
        let evenly = !list.caps.is_empty() && self.dice.one_in(2);
        let (mut items, mut seen) = (ListBuilder::default(), Positions::default());
        if list.caps.is_empty()
            && !list.distinct
            && let Some(row) = FlatRow::of(&list.item, scope)
        {
            // The loop below takes over if a row leaves no value for one of its later items.
            self.flat_rows(&row, len, &mut items);
        }
        let (mut item, mut shares) = (Draft::Row(Vec::new()), Vec::new());
        while items.len() < len {
            self.position = items.len();
            let later = (len - items.len() - 1) as i128;
            let share = |(cap, room): (&Cap, &i128)| {
                let most = room.saturating_sub(cap.least.saturating_mul(later));
                if evenly { (room / (later + 1)).max(cap.least).min(most) } else { most }
            };
            shares.clear();
            shares.extend(list.caps.iter().zip(&room).map(share));
            let mut drawn = self.item_within(wanted, &shares, &mut item);
            // The last of n distinct values takes about n draws to find.
            let mut tries = if list.distinct { 100 + 30 * items.len() } else { 0 };
            while list.distinct
                && drawn.is_ok()
                && !seen.add(items.view(), item.view(), items.len())
            {
                tries -= 1;
                drawn = match tries {
                    0 => Err(Stuck(span)),
                    _ => {
                        self.loosely(|generator| generator.item_within(wanted, &shares, &mut item))
                    }
                };
            }
            match drawn {
                Ok(()) => {
                    for (cap, room) in list.caps.iter().zip(&mut room) {
                        let weight = cap.weigh(&list.item, item.view(), scope);
                        *room = room.saturating_sub(weight.unwrap_or(0));
                    }
                    item.move_to(&mut items);
                }
                Err(_) if lengths.contains(items.len() as i64) => break,
                Err(stuck) => return Err(stuck),
            }
            self.max_draws = MAX_DRAWS_AFTER_ONE_ITEM;
        }
        if room.iter().any(|&room| room < 0) { Err(Stuck(span)) } else { Ok(items.finish()) }
    }

    fn flat_rows(&mut self, row: &FlatRow, len: usize, items: &mut ListBuilder) {
        let mut cells = vec![0; row.0.len()];
        for position in 0..len {
            for (index, column) in row.0.iter().enumerate() {
                let Some(steps) = column.steps(IntsRef::Wide(&cells)) else { return };
                cells[index] = self.dice.draw(self.spread, steps, column.id, position);
            }
            items.push_ints(cells.iter().copied());
        }
    }

    /// Draws an item that adds no more to each capped sum than its share.
    fn item_within<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        shares: &[i128],
        item: &mut Draft,
    ) -> Drawn<'s, ()> {
        let ListToDraw { list, span, scope, .. } = wanted;
        let Some(&least) = shares.iter().min() else { return self.item(&list.item, scope, item) };
        if let Kind::Int(int) = &list.item.kind {
            self.burn(1, span)?;
            let steps = int.steps(scope).and_then(|steps| steps.at_most(least));
            *item = Draft::Other(Value::Int(self.draw(steps.ok_or(Stuck(span))?, list.item.id())));
            return Ok(());
        }
        let (reach, spread) = (self.reach, self.spread);
        self.reach = reach.min(least.try_into().unwrap_or(0));
        let mut found = Err(Stuck(span));
        for _ in 0..100 {
            found = self.item(&list.item, scope, item);
            let mut weights = list.caps.iter().map(|cap| cap.weigh(&list.item, item.view(), scope));
            let fits = |&share| weights.next().flatten().is_some_and(|weight| weight <= share);
            if found.is_err() || shares.iter().all(fits) {
                break;
            }
            found = Err(Stuck(span));
            if self.reach == 0 {
                self.spread = Spread::Loose;
            }
            self.reach /= 2;
        }
        (self.reach, self.spread) = (reach, spread);
        found
    }

    /// Draws as `value` does.
    fn item<'s>(&mut self, schema: &'s Schema, scope: &Scope, item: &mut Draft) -> Drawn<'s, ()> {
        if let (Kind::Record(record), Draft::Row(members)) = (&schema.kind, &mut *item) {
            self.burn(1, &schema.span)?;
            return self.redraw(record, scope, members);
        }
        self.value(schema, scope).map(|value| *item = Draft::Other(value))
    }
}
