//! The part of the reworking walk that cuts lists and strings, and restores their rules.

use super::rework::{Rework, Run};
use super::vertices;
use crate::model::{Ints, IntsRef, ListBuilder, ListRef, Value, ValueList};
use crate::spec::flat::FlatRow;
use crate::spec::repeats::{QuickSet, without_repeats};
use crate::spec::schema::{Graph, Kind, List, Order, Record, Rule, Schema, Str};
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

    fn shorten(&mut self, list: &List, items: &mut ValueList, lengths: Steps, schema: Id) {
        if let Rule::Graph(rule @ Graph { vertices: Some(vertices), .. }) = &list.rule
            && let Some(cut) = self.active_cut()
            && vertices.references().iter().any(|name| Some(name.id) == self.cut_in)
        {
            *items = vertices::remove(rule, items.view(), cut.at, cut.width);
        }
        for (at, width) in self.cuts(items.len(), lengths, schema) {
            match &list.rule {
                Rule::Graph(tree @ Graph { vertices: None, .. }) => {
                    *items = vertices::remove(tree, items.view(), at as u64, width as u64);
                }
                _ => *items = items.select((0..at).chain(at + width..items.len())),
            }
        }
    }

    fn letters(&mut self, string: &Str, letters: Vec<char>, schema: Id) -> String {
        let alphabet = string.alphabet.letters();
        let mut seen = QuickSet::default();
        let turn = |letter| match string.alphabet.position(letter) {
            Some(at) => {
                alphabet
                    [self.dial(at as i64, Steps::positions(alphabet.len()), schema, false) as usize]
            }
            None => letter,
        };
        letters.into_iter().map(turn).filter(|&c| !string.distinct || seen.insert(c)).collect()
    }

    fn items(&mut self, list: &List, items: &mut ValueList, scope: &Scope) {
        let tidy = self.edit.tidy == Some(self.outline.lists);
        self.outline.lists += 1;
        let mut width = None;
        match &list.rule {
            Rule::Permutation { first } => rank_in_place(items, *first),
            Rule::Grid { square: true } => width = Some(items.len()),
            Rule::Graph(rule) if tidy => *items = vertices::renumber(rule, items.view()),
            _ => {}
        }
        *items = match (&list.rule, &list.item.kind) {
            (Rule::Grid { .. }, _) => self.grid_rows(&list.item, items.view(), width, scope),
            (_, Kind::Record(row)) => self.rows(&list.item, row, items.view(), scope),
            _ => self.others(&list.item, items.view(), scope),
        };
        match (&list.rule, &list.item.kind) {
            (Rule::Permutation { first }, _) => rank_in_place(items, *first),
            (Rule::Grid { .. }, Kind::Str(string)) => {
                let mut rows = items.view().to_vec();
                restore_marks(&string.marks, &mut rows);
                *items = rows.into();
            }
            _ if list.distinct => {
                *items = match items.view() {
                    ListRef::Ints(ints) => without_repeats(items, ints.iter()),
                    others => without_repeats(items, others.iter()),
                };
            }
            _ => {}
        }
        if let Some(order) = list.order.or(tidy.then_some(Order::Ascending)) {
            order.impose(items);
        }
    }

    /// Here and below, an item that cannot be mended is dropped.
    fn grid_rows(
        &mut self,
        schema: &Schema,
        rows: ListRef,
        mut width: Option<usize>,
        scope: &Scope,
    ) -> ValueList {
        let mend = |mut row: Value| {
            let fits = self.sequence(schema, &mut row, width, scope);
            width = width.or(row.length());
            fits.map(|()| row)
        };
        rows.values().filter_map(mend).collect()
    }

    fn rows(
        &mut self,
        schema: &Schema,
        record: &Record,
        rows: ListRef,
        scope: &Scope,
    ) -> ValueList {
        let (mut mended, mut members) = (ListBuilder::default(), Vec::new());
        let flat = (rows.len() > 8).then(|| FlatRow::of(schema, scope)).flatten();
        let mut cells = vec![0; record.members.len()];
        for row in rows.iter().filter_map(|row| row.as_list()) {
            if let (Some(flat), ListRef::Ints(old)) = (&flat, row)
                && old.len() == cells.len()
            {
                if self.flat_row(flat, record, old, &mut cells).is_some() {
                    mended.push_ints(cells.iter().copied());
                }
                continue;
            }
            members.clear();
            members.extend(row.values());
            if self.record(record, &mut members, scope).is_some() {
                mended.push_row(&mut members);
            }
        }
        mended.finish()
    }

    /// Does what `record` would, with no scope.
    fn flat_row(
        &mut self,
        flat: &FlatRow,
        record: &Record,
        old: IntsRef,
        new: &mut [i64],
    ) -> Option<()> {
        let cut_outside = self.cut_in;
        let mut columns = flat.0.iter().zip(&record.members).enumerate();
        let fits = columns.try_for_each(|(index, (column, member))| {
            let Kind::Int(int) = &member.schema.kind else { return None };
            new[index] = self.int(int, old.at(index), column.steps(IntsRef::Wide(new))?, column.id);
            Some(())
        });
        self.cut_in = cut_outside;
        fits
    }

    fn others(&mut self, schema: &Schema, items: ListRef, scope: &Scope) -> ValueList {
        if let (Kind::Int(int), ListRef::Ints(ints), None) = (&schema.kind, items, &self.renamed)
            && let Some(steps) = int.steps(scope)
        {
            return Ints::from_iter(ints.iter().map(|it| self.int(int, it, steps, schema.id())))
                .into();
        }
        let mend = |mut item: Value| {
            let before = (self.renamed.is_some() && item.as_list().is_none()).then(|| item.clone());
            let fits = self.value(schema, &mut item, scope);
            if let (Some(renamed), Some(before)) = (&mut self.renamed, before)
                && before != item
                && !matches!(schema.kind, Kind::Pick(_))
            {
                renamed.insert(before, item.clone());
            }
            fits.map(|()| item)
        };
        items.values().filter_map(mend).collect()
    }
}

/// Numbers the items from `first` in their order, which makes them a permutation.
fn rank_in_place(items: &mut ValueList, first: i64) {
    let ListRef::Ints(ints) = items.view() else { return };
    let Some((least, most)) = ints.iter().min().zip(ints.iter().max()) else { return };
    let mut ranks = Ints::from_iter(ints.iter());
    if most.abs_diff(least) / 4 < ints.len() as u64 {
        // Close numbers, as an edit leaves of a permutation, are counted and need no sorting.
        let slot = |number: i64| number.abs_diff(least) as usize;
        let mut below = vec![0u32; slot(most) + 2];
        ints.iter().for_each(|number| below[slot(number) + 1] += 1);
        (1..below.len()).for_each(|at| below[at] += below[at - 1]);
        for (index, number) in ints.iter().enumerate() {
            ranks.replace(index, first + i64::from(below[slot(number)]));
            below[slot(number)] += 1;
        }
    } else {
        let mut order: Vec<(i64, usize)> = ints.iter().zip(0..).collect();
        order.sort_unstable();
        order
            .into_iter()
            .zip(first..)
            .for_each(|((_, index), rank)| _ = ranks.replace(index, rank));
    }
    *items = ranks.into();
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
