//! Draws lists, each by its rule, and puts them in order.

use super::draw::Spread;
use super::plans::is_guided;
use super::{Drawn, Generator, ListToDraw, Stuck, Style};
use crate::model::{Ints, Value, ValueList, ValueRef};
use crate::spec::error::Span;
use crate::spec::rules::{Order, Rule};
use crate::spec::schema::{Kind, List};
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

    pub(super) fn list<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, ValueList> {
        let outside = (self.position, self.max_draws, self.lengths);
        let items = match &wanted.list.rule {
            Rule::Graph(graph) => self.edges(graph, wanted),
            Rule::Parents(parents) => self.parents(*parents, wanted),
            Rule::Grid(grid) => self.grid(wanted, grid),
            Rule::Permutation { first } => self.permutation(wanted, *first),
            Rule::Each(times) => self.each(wanted, times),
            Rule::BinaryTree(tree) => self.binary_tree(wanted, *tree),
            Rule::Calls(calls) => self.calls(wanted, calls),
            Rule::Plain => self.plain(wanted),
        };
        (self.position, self.max_draws, self.lengths) = outside;
        items
    }

    /// The items of a list, whatever its rule.
    pub(super) fn plain<'s>(&mut self, wanted: ListToDraw<'s, '_>) -> Drawn<'s, ValueList> {
        let ListToDraw { list, scope, .. } = wanted;
        let is_free = list.caps.is_empty() && !is_guided(list);
        let steps = list.column(None).and_then(|(_, int)| int.steps(scope));
        let items = match (&list.item.kind, steps) {
            (_, Some(steps)) if is_free => self.ints(wanted, steps)?,
            (Kind::Char(string), _) if is_free => {
                let letters = string.alphabet.letters();
                let picks = self.ints(wanted, Steps::positions(letters.len()))?;
                let picks = picks.view().iter().filter_map(ValueRef::as_int);
                picks.map(|pick| Value::Str(letters[pick as usize].into())).collect()
            }
            _ => self.items(wanted)?,
        };
        Ok(self.in_order(list, items))
    }

    fn in_order(&self, list: &List, mut items: ValueList) -> ValueList {
        // An item that knows its place cannot be moved for the style's sake.
        if list.frame.is_none() && (list.order.is_none() || list.sort_key.is_some()) {
            items = self.arranged(items, None);
        }
        list.sort(&mut items);
        items
    }

    /// Sorts as the description asks, or else as the style does.
    pub(super) fn arranged(&self, mut items: ValueList, order: Option<Order>) -> ValueList {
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
}
