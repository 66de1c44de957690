//! The part of the reworking walk that cuts lists and strings, and restores their rules.

use std::collections::HashSet;

use super::rework::{Rework, Run};
use crate::model::Value;
use crate::spec::graph;
use crate::spec::schema::{Graph, Kind, List, Order, Rule, Schema, Str};
use crate::spec::scope::{Id, Scope};
use crate::spec::steps::Steps;

impl Rework<'_> {
    /// Reworks a list or a string. A grid gives the `width` that its row must have.
    pub(super) fn sequence(
        &mut self,
        schema: &Schema,
        value: &mut Value,
        width: Option<usize>,
        scope: &Scope,
    ) -> Option<()> {
        let exactly = width.map(|width| Steps { lo: width as i64, hi: width as i64, step: 1 });
        self.outline.cells += 1;
        match (&schema.kind, value) {
            (Kind::Str(string), Value::Str(text)) => {
                let mut letters: Vec<char> = text.chars().collect();
                let lengths = exactly.or_else(|| string.len.steps(scope))?;
                for (at, width) in self.cuts(letters.len(), lengths, schema.id()) {
                    letters.drain(at..at + width);
                }
                *text = self.letters(string, letters, schema.id());
            }
            (Kind::List(list), Value::List(items)) => {
                let lengths = exactly.or_else(|| list.len.steps(scope))?;
                self.shorten(list, items, lengths, schema.id());
                self.items(list, items, scope);
            }
            _ => return None,
        }
        Some(())
    }

    /// The pieces to take out, in turn: the cut itself if this is its run, and then whatever is too
    /// much for `lengths`, from the place of the cut.
    fn cuts(&mut self, mut len: usize, lengths: Steps, schema: Id) -> Vec<(usize, usize)> {
        let mut pieces = Vec::new();
        let run = Run { len: len as u64, least: lengths.lo as u64 };
        if lengths.lo < lengths.hi
            && let Some(cut) = self.run(run, schema)
        {
            pieces.push((cut.at as usize, cut.width as usize));
            len -= cut.width as usize;
        }
        let most = usize::try_from(lengths.hi).unwrap_or(usize::MAX);
        if len > most {
            let at = self.active_cut().map_or(most, |cut| (cut.at as usize).min(most));
            pieces.push((at, len - most));
        }
        pieces
    }

    fn shorten(&mut self, list: &List, items: &mut Vec<Value>, lengths: Steps, schema: Id) {
        if let Rule::Graph(rule @ Graph { vertices: Some(vertices), .. }) = &list.rule
            && let Some(cut) = self.active_cut()
            && vertices.references().iter().any(|name| Some(name.id) == self.cut_in)
        {
            graph::remove_vertices(rule, items, cut.at, cut.width);
        }
        for (at, width) in self.cuts(items.len(), lengths, schema) {
            match &list.rule {
                Rule::Graph(tree @ Graph { vertices: None, .. }) => {
                    graph::remove_vertices(tree, items, at as u64, width as u64);
                }
                _ => drop(items.drain(at..at + width)),
            }
        }
    }

    fn letters(&mut self, string: &Str, letters: Vec<char>, schema: Id) -> String {
        let alphabet = string.alphabet.letters();
        let mut seen = HashSet::new();
        let turn = |letter| match string.alphabet.position(letter) {
            Some(at) => {
                alphabet
                    [self.dial(at as i64, Steps::positions(alphabet.len()), schema, false) as usize]
            }
            None => letter,
        };
        letters.into_iter().map(turn).filter(|&c| !string.distinct || seen.insert(c)).collect()
    }

    fn items(&mut self, list: &List, items: &mut Vec<Value>, scope: &Scope) {
        let tidy = self.edit.tidy == Some(self.outline.lists);
        self.outline.lists += 1;
        let mut width = None;
        match &list.rule {
            Rule::Permutation { first } => rank_in_place(items, *first),
            Rule::Grid { square: true } => width = Some(items.len()),
            Rule::Graph(rule) if tidy => graph::renumber(rule, items),
            _ => {}
        }
        // An item that cannot be mended is dropped.
        items.retain_mut(|item| {
            if let Rule::Grid { .. } = list.rule {
                let fits = self.sequence(&list.item, item, width, scope);
                width = width.or(item.length());
                return fits.is_some();
            }
            let before = (self.renamed.is_some() && item.as_list().is_none()).then(|| item.clone());
            let fits = self.value(&list.item, item, scope);
            if let (Some(renamed), Some(before)) = (&mut self.renamed, before)
                && before != *item
                && !matches!(list.item.kind, Kind::Pick(_))
            {
                renamed.insert(before, item.clone());
            }
            fits.is_some()
        });
        match (&list.rule, &list.item.kind) {
            (Rule::Permutation { first }, _) => rank_in_place(items, *first),
            (Rule::Grid { .. }, Kind::Str(string)) => restore_marks(&string.marks, items),
            _ if list.distinct => {
                let mut seen = HashSet::new();
                items.retain(|item| seen.insert(item.clone()));
            }
            _ => {}
        }
        match list.order {
            Some(Order::Descending) => items.sort_by(|a, b| b.cmp(a)),
            Some(Order::Ascending) => items.sort(),
            None if tidy => items.sort(),
            None => {}
        }
    }
}

/// Numbers the items from `first` in their order, which makes them a permutation.
fn rank_in_place(items: &mut [Value], first: i64) {
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by_key(|&index| items[index].as_int());
    for (index, number) in order.into_iter().zip(first..) {
        items[index] = Value::Int(number);
    }
}

/// Puts back each `once` letter that a cut took out, in the last cell that has none.
fn restore_marks(marks: &[char], rows: &mut [Value]) {
    for &mark in marks {
        if rows.iter().filter_map(Value::as_str).any(|row| row.contains(mark)) {
            continue;
        }
        for row in rows.iter_mut().rev() {
            if let Value::Str(row) = row
                && let Some((at, old)) = row.char_indices().rfind(|(_, c)| !marks.contains(c))
            {
                row.replace_range(at..at + old.len_utf8(), mark.encode_utf8(&mut [0; 4]));
                break;
            }
        }
    }
}
