//! Draws a list item by item, keeping to `distinct`, its conditions and the caps on totals.

use super::draw::Spread;
use super::narrow::Slot;
use super::plans::is_guided;
use super::{Aim, Drawn, Generator, Lengths, ListToDraw, Plan, Stuck};
use crate::model::{IntsRef, ListBuilder, ListRef, Value, ValueList, ValueRef};
use crate::spec::expr::Expr;
use crate::spec::flat::FlatRow;
use crate::spec::repeats::{Positions, QuickSet};
use crate::spec::rules::Cap;
use crate::spec::schema::{Kind, List, Schema};
use crate::spec::scope::Scope;

/// Once a list has one item its schema can be met, so later items are worth many more tries.
const MAX_DRAWS_AFTER_ONE_ITEM: usize = 2000;

/// How often an item is drawn again for the `where` of its list.
const MAX_ITEM_TRIES: usize = 200;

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

/// What the items so far rule out.
#[derive(Default)]
struct Taken {
    items: Positions,
    /// The number of a key, and a row's values for it.
    keys: QuickSet<(usize, Vec<Value>)>,
}

impl Taken {
    /// Says whether `item` may follow `items`, and notes it if so.
    fn admit(&mut self, list: &List, items: ListRef, item: ValueRef, scope: &Scope) -> bool {
        let keys =
            list.keys.iter().map(|key| key.of(item).iter().map(ValueRef::to_value).collect());
        let keys = Vec::from_iter(keys.enumerate());
        let is_new = list.apart.iter().all(|(other, _)| scope.position(*other, item).is_none())
            && keys.iter().all(|key| !self.keys.contains(key))
            && (!list.distinct || self.items.add(items, item, items.len()));
        if is_new {
            self.keys.extend(keys);
        }
        is_new
    }
}

impl Generator<'_> {
    pub(super) fn items<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, ValueList> {
        let ListToDraw { list, span, scope, .. } = wanted;
        let limits: Option<Vec<i128>> = list.caps.iter().map(|cap| cap.limit.int(scope)).collect();
        let room = limits.ok_or(Stuck(span))?;
        let affordable = list.caps.iter().zip(&room).filter(|(cap, _)| cap.least > 0);
        let most = affordable.map(|(cap, room)| (room / cap.least).clamp(0, i64::MAX.into())).min();
        let lengths = self.possible_lengths(wanted).ok_or(Stuck(span))?;
        let len = self.length(lengths, most.map_or(u64::MAX, |most| most as u64), span)?;
        if self.lengths == Lengths::Outer {
            self.lengths = Lengths::Varied;
        }
        if let Some(items) = self.chained(wanted, len, &room) {
            return Ok(items);
        }
        let plan = self.plan(wanted, len).ok_or(Stuck(span))?;
        // Once a cap leaves no room for one kind of row, another kind is the way on.
        let has_choice = is_guided(list) && matches!(list.item.kind, Kind::OneOf(_));
        self.fill(wanted, len, &room, &plan, if has_choice { 2 } else { MAX_DRAWS_AFTER_ONE_ITEM })
    }

    /// Draws `len` items, or fewer if no more are found and the list may be so short. A later row
    /// is drawn up to `max_draws` times.
    pub(super) fn fill<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        len: usize,
        room: &[i128],
        plan: &Plan,
        max_draws: usize,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let (mut room, guided) = (room.to_vec(), is_guided(list));
        let is_exact = list.caps.iter().any(|cap| cap.is_exact);
        let evenly = !list.caps.is_empty() && !is_exact && self.dice.one_in(2);
        let (mut items, mut taken) = (ListBuilder::default(), Taken::default());
        let has_repeats = !list.distinct && list.keys.is_empty() && list.apart.is_empty();
        if list.caps.is_empty()
            && !(list.distinct || guided)
            && let Some(row) = FlatRow::of(&list.item, scope)
        {
            // The loop below takes over if a row leaves no value for one of its later items.
            self.flat_rows(&row, len, &mut items);
        }
        let (mut item, mut shares) = (Draft::Row(Vec::new()), Vec::new());
        let outer_aims = self.aims.len();
        while items.len() < len {
            let position = items.len();
            self.position = position;
            let later = (len - position - 1) as i128;
            let share = |(cap, room): (&Cap, &i128)| {
                let most = room.saturating_sub(cap.least.saturating_mul(later));
                if evenly { (room / (later + 1)).max(cap.least).min(most) } else { most }
            };
            shares.clear();
            shares.extend(list.caps.iter().zip(&room).map(share));
            let drawn = list.after(items.view(), scope, |scope| {
                let wanted = ListToDraw { scope, ..wanted };
                self.aims
                    .extend(plan.iter().map(|(id, aim, all)| (*id, aim(all.view().at(position)))));
                let mut drawn = self.item_within(wanted, &shares, &mut item);
                self.aims.truncate(outer_aims);
                if drawn.is_err() && !has_repeats && !plan.is_empty() {
                    drawn = self.item_within(wanted, &shares, &mut item);
                }
                // The last of n distinct values takes about n draws to find.
                let mut tries = 100 + 30 * position;
                while !has_repeats
                    && drawn.is_ok()
                    && !taken.admit(list, items.view(), item.view(), scope)
                {
                    tries -= 1;
                    self.repeats = self.repeats.saturating_sub(1);
                    drawn = match tries {
                        0 => Err(Stuck(span)),
                        _ if self.repeats == 0 && lengths.contains(position as i64) => {
                            Err(Stuck(span))
                        }
                        _ => self
                            .loosely(|generator| generator.item_within(wanted, &shares, &mut item)),
                    };
                }
                drawn
            });
            match drawn {
                Ok(()) => {
                    for (cap, room) in list.caps.iter().zip(&mut room) {
                        *room =
                            room.saturating_sub(list.weigh(cap, item.view(), scope).unwrap_or(0));
                    }
                    item.move_to(&mut items);
                }
                Err(_) if lengths.contains(position as i64) => break,
                Err(stuck) => return Err(stuck),
            }
            self.max_draws = max_draws;
        }
        let is_missed = |(cap, &room): (&Cap, &i128)| room < 0 || (cap.is_exact && room > 0);
        if list.caps.iter().zip(&room).any(is_missed) {
            Err(Stuck(span))
        } else {
            Ok(items.finish())
        }
    }

    /// One item, on trial, as it would be drawn at `position` after `prev`.
    pub(super) fn probe(
        &mut self,
        wanted: ListToDraw,
        position: usize,
        prev: Option<&Value>,
    ) -> Option<Value> {
        let ListToDraw { list, scope, .. } = wanted;
        let mut item = Draft::Row(Vec::new());
        let draw = |scope: &Scope| self.met_item(ListToDraw { scope, ..wanted }, &mut item).ok();
        list.at_item(position, prev.map(Value::view), scope, draw)?;
        Some(item.view().to_value())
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
        let Some(&least) = shares.iter().min() else { return self.met_item(wanted, item) };
        let (reach, spread, outer_aims) = (self.reach, self.spread, self.aims.len());
        if is_guided(list) {
            for (cap, &share) in list.caps.iter().zip(shares) {
                let members = cap.measures.iter().filter_map(|(_, measure)| match measure {
                    Expr::Name(name) => Some(name.id),
                    _ => None,
                });
                let summed = members.chain(list.column(None).map(|(id, _)| id));
                self.aims.extend(summed.map(|id| (id, Aim::AtMost(share))));
            }
        } else if let Kind::Int(int) = &list.item.kind {
            self.burn(1, span)?;
            let steps = int.steps(scope).and_then(|steps| steps.at_most(least));
            *item = Draft::Other(Value::Int(self.draw(steps.ok_or(Stuck(span))?, list.item.id())));
            return Ok(());
        }
        if self.aims.len() == outer_aims {
            self.reach = reach.min(least.try_into().unwrap_or(0));
        }
        let mut found = Err(Stuck(span));
        for _ in 0..100 {
            found = self.met_item(wanted, item);
            let mut weights = list.caps.iter().map(|cap| list.weigh(cap, item.view(), scope));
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
        self.aims.truncate(outer_aims);
        found
    }

    /// Draws an item that meets the list's `where`.
    fn met_item<'s>(&mut self, wanted: ListToDraw<'s, '_>, item: &mut Draft) -> Drawn<'s, ()> {
        let ListToDraw { list, span, scope, .. } = wanted;
        if list.frame.is_none() && self.aims.is_empty() {
            return self.item(&list.item, scope, item);
        }
        let mut drawn = self.aimed_item(wanted, item);
        for tries in 0.. {
            drawn?;
            let Some(broken) = list.broken_by(item.view(), scope) else { break };
            if tries == MAX_ITEM_TRIES {
                return Err(Stuck(&broken.span));
            }
            self.burn(1, span)?;
            drawn = self.loosely(|generator| match tries % 2 {
                0 => generator.aimed_item(wanted, item),
                _ => generator.item(&list.item, scope, item),
            });
        }
        Ok(())
    }

    fn aimed_item<'s>(&mut self, wanted: ListToDraw<'s, '_>, item: &mut Draft) -> Drawn<'s, ()> {
        let ListToDraw { list, scope, .. } = wanted;
        let Some((id, int)) = list.column(None) else { return self.item(&list.item, scope, item) };
        self.burn(1, &list.item.span)?;
        let (mut level, mut tests) = (usize::MAX, Vec::new());
        if let Some(frame) = &list.frame {
            level = frame.level + 1;
            tests.extend(
                frame.conditions.iter().map(|condition| &condition.test).chain(&frame.hints),
            );
        }
        let number =
            self.aimed(int, id, &tests, &mut Slot { level, earlier: &mut Vec::new(), scope });
        *item = Draft::Other(Value::Int(number.ok_or(Stuck(&list.item.span))?));
        Ok(())
    }

    /// Draws as `value` does.
    fn item<'s>(&mut self, schema: &'s Schema, scope: &Scope, item: &mut Draft) -> Drawn<'s, ()> {
        if let (Kind::Record(record), Draft::Row(members)) = (&schema.kind, &mut *item) {
            self.burn(1, &schema.span)?;
            members.clear();
            return self.redraw(record, scope, members);
        }
        self.value(schema, scope).map(|value| *item = Draft::Other(value))
    }
}
