//! Draws strings, lists and grids, and puts them in order.

use super::draw::Spread;
use super::{Drawn, Generator, ListToDraw, Stuck, Style};
use crate::model::{Ints, Value, ValueList, ValueRef};
use crate::spec::error::Span;
use crate::spec::schema::{Kind, Order, Rule, Str};
use crate::spec::steps::Steps;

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
        let picks: Ints = if string.distinct {
            self.distinct_ints(steps, len)
        } else {
            let (spread, from) = (self.spread, self.position);
            (from..from + len).map(|at| self.dice.draw(spread, steps, span.start, at)).collect()
        };
        let picks = self.arranged(picks.into(), None);
        let picks = picks.view().iter().filter_map(ValueRef::as_int);
        Ok(Value::Str(picks.map(|pick| letters[pick as usize]).collect()))
    }

    pub(super) fn list<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let outside = (self.position, self.max_draws, self.lengths);
        let items = match (&list.rule, &list.item.kind) {
            (Rule::Graph(graph), _) => self.edges(graph, wanted),
            (Rule::Grid { square }, _) => self.grid(wanted, *square),
            (Rule::Permutation { first }, _) => self.length(lengths, u64::MAX, span).map(|len| {
                let steps = Steps { lo: *first, hi: first + len.max(1) as i64 - 1, step: 1 };
                let numbers = self.distinct_ints(steps, len);
                self.arranged(numbers.into(), None)
            }),
            (Rule::Plain, kind) => {
                let steps = if let Kind::Int(int) = kind { int.steps(scope) } else { None };
                let items = match steps.filter(|_| list.caps.is_empty()) {
                    Some(steps) => self.ints(wanted, steps),
                    None => self.items(wanted),
                };
                items.map(|items| self.arranged(items, list.order))
            }
        };
        (self.position, self.max_draws, self.lengths) = outside;
        items
    }

    /// Sorts as the description asks, or else as the style does.
    fn arranged(&self, mut items: ValueList, order: Option<Order>) -> ValueList {
        let by_style = match (self.style, self.spread) {
            (_, Spread::Loose) => None,
            (Style::Ascending, _) => Some(Order::Ascending),
            (Style::Descending, _) => Some(Order::Descending),
            _ => None,
        };
        if let Some(order) = order.or(by_style) {
            order.impose(&mut items);
        }
        items
    }

    fn ints<'s>(&mut self, wanted: ListToDraw<'s, '_>, steps: Steps) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, .. } = wanted;
        if list.distinct {
            let len = self.length(lengths, steps.last().saturating_add(1), span)?;
            return Ok(self.distinct_ints(steps, len).into());
        }
        let len = self.length(lengths, u64::MAX, span)?;
        let (spread, id, from) = (self.spread, list.item.id(), self.position);
        Ok(Ints::from_iter((from..from + len).map(|at| self.dice.draw(spread, steps, id, at)))
            .into())
    }

    fn grid<'s>(&mut self, wanted: ListToDraw<'s, '_>, square: bool) -> Drawn<'s, ValueList> {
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
        let row_span = &list.item.span;
        let rows = (0..height).map(|position| {
            self.position = position;
            match &list.item.kind {
                Kind::Str(string) => self.string(string, widths, row_span),
                Kind::List(row) => {
                    let row = ListToDraw { list: row, lengths: widths, span: row_span, scope };
                    self.list(row).map(Value::List)
                }
                _ => Err(Stuck(span)),
            }
        });
        let Kind::Str(Str { marks, .. }) = &list.item.kind else { return rows.collect() };
        let mut rows = rows.collect::<Drawn<Vec<Value>>>()?;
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
        Ok(rows.into())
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
