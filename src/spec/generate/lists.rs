//! Draws strings, lists and grids, keeping to `distinct`, `sorted` and the caps on totals.

use std::collections::{HashMap, HashSet};

use super::draw::Spread;
use super::{Drawn, Generator, Lengths, ListToDraw, Stuck, Style};
use crate::model::Value;
use crate::spec::error::Span;
use crate::spec::flat::FlatRow;
use crate::spec::schema::{Cap, Kind, Order, Rule, Str};
use crate::spec::steps::Steps;

/// Once a list has one item its schema can be met, so later items are worth many more tries.
const MAX_DRAWS_AFTER_ONE_ITEM: usize = 2000;

impl Generator<'_> {
    /// One of `lengths` that is at most `most`, paid for in fuel.
    pub(super) fn length<'s>(
        &mut self,
        lengths: Steps,
        most: u64,
        span: &'s Span,
    ) -> Drawn<'s, usize> {
        let len = self.extent(lengths.within(most).ok_or(Stuck(span))?, span.start) as usize;
        self.burn(len, span).map(|()| len)
    }

    pub(super) fn string<'s>(&mut self, string: &Str, lengths: Steps, span: &'s Span) -> Drawn<'s> {
        let letters = string.alphabet.letters();
        let steps = Steps::positions(letters.len());
        let most = if string.distinct { letters.len() as u64 } else { u64::MAX };
        let len = self.length(lengths, most, span)?;
        if !string.distinct && matches!((self.spread, self.style), (Spread::Uniform, Style::Random))
        {
            let mut text = String::with_capacity(len);
            (0..len).for_each(|_| text.push(letters[self.dice.below(letters.len())]));
            return Ok(Value::Str(text));
        }
        let mut picks: Vec<i64> = if string.distinct {
            self.distinct_ints(steps, len)
        } else {
            let (spread, from) = (self.spread, self.position);
            (from..from + len).map(|at| self.dice.draw(spread, steps, span.start, at)).collect()
        };
        self.arrange(&mut picks, None);
        Ok(Value::Str(picks.into_iter().map(|pick| letters[pick as usize]).collect()))
    }

    pub(super) fn list<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, Vec<Value>> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let outside = (self.position, self.max_draws, self.lengths);
        let items = match (&list.rule, &list.item.kind) {
            (Rule::Graph(graph), _) => self.edges(graph, wanted),
            (Rule::Grid { square }, _) => self.grid(wanted, *square),
            (Rule::Permutation { first }, _) => self.length(lengths, u64::MAX, span).map(|len| {
                let steps = Steps { lo: *first, hi: first + len.max(1) as i64 - 1, step: 1 };
                let mut numbers = self.distinct_ints(steps, len);
                self.arrange(&mut numbers, None);
                numbers.into_iter().map(Value::Int).collect()
            }),
            (Rule::Plain, kind) => {
                let steps = if let Kind::Int(int) = kind { int.steps(scope) } else { None };
                let items = match steps.filter(|_| list.caps.is_empty()) {
                    Some(steps) => self.ints(wanted, steps),
                    None => self.items(wanted),
                };
                items.map(|mut items| {
                    self.arrange(&mut items, list.order);
                    items
                })
            }
        };
        (self.position, self.max_draws, self.lengths) = outside;
        items
    }

    /// Sorts as the description asks, or else as the style does.
    fn arrange<T: Ord>(&self, items: &mut [T], order: Option<Order>) {
        match (order, self.style) {
            _ if order.is_none() && matches!(self.spread, Spread::Loose) => {}
            (Some(Order::Ascending), _) | (None, Style::Ascending) => items.sort_unstable(),
            (Some(Order::Descending), _) | (None, Style::Descending) => {
                items.sort_unstable_by(|a, b| b.cmp(a));
            }
            _ => {}
        }
    }

    fn ints<'s>(&mut self, wanted: ListToDraw<'s, '_>, steps: Steps) -> Drawn<'s, Vec<Value>> {
        let ListToDraw { list, lengths, span, .. } = wanted;
        if list.distinct {
            let len = self.length(lengths, steps.last().saturating_add(1), span)?;
            return Ok(self.distinct_ints(steps, len).into_iter().map(Value::Int).collect());
        }
        let len = self.length(lengths, u64::MAX, span)?;
        let (spread, id, from) = (self.spread, list.item.id(), self.position);
        Ok((from..from + len).map(|at| Value::Int(self.dice.draw(spread, steps, id, at))).collect())
    }

    /// `len` different steps, of which there must be enough, in random order.
    pub(super) fn distinct_ints(&mut self, steps: Steps, len: usize) -> Vec<i64> {
        let (last, needed) = (steps.last(), (len as u64).saturating_sub(1));
        // The style narrows the choice to a run of steps.
        let (from, span) = match self.spread {
            Spread::End(false) => (0, needed),
            Spread::End(true) => (last - needed, needed),
            Spread::Fixed(_) => (self.dice.up_to(last - needed), needed),
            Spread::Near(width) => {
                let span = needed.saturating_add(width).min(last);
                (steps.index_of(steps.simplest()).saturating_sub(span / 2).min(last - span), span)
            }
            _ => (0, last),
        };
        if span / 4 < len as u64 {
            let mut all: Vec<i64> = (from..=from + span).map(|index| steps.at(index)).collect();
            self.dice.shuffle(&mut all);
            all.truncate(len);
            return all;
        }
        // The start of a shuffle of the whole run, storing only what has moved.
        let mut moved: HashMap<u64, u64> = HashMap::with_capacity(len);
        let swap = |index: u64| {
            let other = index + self.dice.up_to(span - index);
            let here = moved.get(&index).copied().unwrap_or(index);
            steps.at(from + moved.insert(other, here).unwrap_or(other))
        };
        (0..len as u64).map(swap).collect()
    }

    fn items<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, Vec<Value>> {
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
        let (mut items, mut seen) = (Vec::with_capacity(len), HashSet::new());
        if list.caps.is_empty()
            && !list.distinct
            && let Some(row) = FlatRow::of(&list.item, scope)
        {
            // The loop below takes over if a row leaves no value for one of its later items.
            items.extend((0..len).map_while(|position| self.flat_row(&row, position)));
        }
        while items.len() < len {
            self.position = items.len();
            let later = (len - items.len() - 1) as i128;
            let share = |(cap, room): (&Cap, &i128)| {
                let most = room.saturating_sub(cap.least.saturating_mul(later));
                if evenly { (room / (later + 1)).max(cap.least).min(most) } else { most }
            };
            let shares: Vec<i128> = list.caps.iter().zip(&room).map(share).collect();
            let mut item = self.item_within(wanted, &shares);
            // The last of n distinct values takes about n draws to find.
            let mut tries = if list.distinct { 100 + 30 * items.len() } else { 0 };
            while list.distinct && item.as_ref().is_ok_and(|item| !seen.insert(item.clone())) {
                tries -= 1;
                item = match tries {
                    0 => Err(Stuck(span)),
                    _ => self.loosely(|generator| generator.item_within(wanted, &shares)),
                };
            }
            match item {
                Ok(item) => {
                    for (cap, room) in list.caps.iter().zip(&mut room) {
                        *room =
                            room.saturating_sub(cap.weigh(&list.item, &item, scope).unwrap_or(0));
                    }
                    items.push(item);
                }
                Err(_) if lengths.contains(items.len() as i64) => break,
                Err(stuck) => return Err(stuck),
            }
            self.max_draws = MAX_DRAWS_AFTER_ONE_ITEM;
        }
        if room.iter().any(|&room| room < 0) { Err(Stuck(span)) } else { Ok(items) }
    }

    fn flat_row(&mut self, row: &FlatRow, position: usize) -> Option<Value> {
        let mut items = Vec::with_capacity(row.0.len());
        for column in &row.0 {
            let steps = column.steps(&items)?;
            items.push(Value::Int(self.dice.draw(self.spread, steps, column.id, position)));
        }
        Some(Value::List(items))
    }

    /// An item that adds no more to each capped sum than its share.
    fn item_within<'s>(&mut self, wanted: ListToDraw<'s, '_>, shares: &[i128]) -> Drawn<'s> {
        let ListToDraw { list, span, scope, .. } = wanted;
        let Some(&least) = shares.iter().min() else { return self.value(&list.item, scope) };
        if let Kind::Int(int) = &list.item.kind {
            self.burn(1, span)?;
            let steps = int.steps(scope).and_then(|steps| steps.at_most(least));
            return Ok(Value::Int(self.draw(steps.ok_or(Stuck(span))?, list.item.id())));
        }
        let (reach, spread) = (self.reach, self.spread);
        self.reach = reach.min(least.try_into().unwrap_or(0));
        let mut found = Err(Stuck(span));
        for _ in 0..100 {
            found = self.value(&list.item, scope);
            let Ok(item) = &found else { break };
            let mut weights = list.caps.iter().map(|cap| cap.weigh(&list.item, item, scope));
            if shares.iter().all(|&share| weights.next().flatten().is_some_and(|w| w <= share)) {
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

    fn grid<'s>(&mut self, wanted: ListToDraw<'s, '_>, square: bool) -> Drawn<'s, Vec<Value>> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let height = self.length(lengths, u64::MAX, span)?;
        let widths = match &list.item.kind {
            Kind::Str(string) => string.len.steps(scope),
            Kind::List(row) => row.len.steps(scope),
            _ => None,
        };
        let widths = widths.ok_or(Stuck(span))?;
        let width = if square { height } else { self.length(widths, u64::MAX, span)? };
        let widths = Steps { lo: width as i64, hi: width as i64, step: 1 };
        let (mut rows, row_span) = (Vec::with_capacity(height), &list.item.span);
        for position in 0..height {
            self.position = position;
            rows.push(match &list.item.kind {
                Kind::Str(string) => self.string(string, widths, row_span)?,
                Kind::List(row) => {
                    let row = ListToDraw { list: row, lengths: widths, span: row_span, scope };
                    Value::List(self.list(row)?)
                }
                _ => return Err(Stuck(span)),
            });
        }
        let Kind::Str(Str { marks, .. }) = &list.item.kind else { return Ok(rows) };
        if marks.len() > height * width {
            return Err(Stuck(span));
        }
        for (&mark, cell) in marks.iter().zip(self.mark_cells(marks.len(), height * width)) {
            if let Value::Str(row) = &mut rows[cell / width] {
                let column = cell % width;
                *row = row
                    .chars()
                    .zip(0..)
                    .map(|(c, at)| if at == column { mark } else { c })
                    .collect();
            }
        }
        Ok(rows)
    }

    /// Different cells for `count` marks: half of the time, two of them far apart.
    fn mark_cells(&mut self, count: usize, cells: usize) -> Vec<usize> {
        let mut chosen = Vec::new();
        if count >= 2 && self.dice.one_in(2) {
            chosen.extend([0, cells - 1]);
        }
        while chosen.len() < count {
            let cell = self.dice.below(cells);
            if !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }
        self.dice.shuffle(&mut chosen);
        chosen
    }
}
