//! The part of the reworking walk that cuts lists and strings, and restores their rules.

use super::rework::{Rework, Run};
use super::{restore, vertices};
use crate::model::{Ints, IntsRef, ListBuilder, ListRef, Value, ValueList, ValueRef};
use crate::spec::expr::Expr;
use crate::spec::flat::FlatRow;
use crate::spec::rules::{Graph, Grid, Order, Rule};
use crate::spec::schema::{Kind, List, Record, Schema};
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
        self.sequences += 1;
        match (&schema.kind, value) {
            (Kind::Str(string), Value::Str(text)) => {
                let lengths = exactly.or_else(|| string.len.steps(scope))?;
                *text = self.string(string, text, lengths, schema.id());
            }
            (Kind::List(list), Value::List(items)) => {
                let lengths = exactly.or_else(|| list.len.steps(scope))?;
                if let Rule::BinaryTree(rule) = list.rule {
                    *items = self.binary_tree((list, rule), items, lengths, schema.id(), scope)?;
                    return Some(());
                }
                let old = list.caps.iter().any(|cap| cap.is_exact).then(|| items.clone());
                self.shorten(list, items, lengths, schema.id(), scope);
                self.items(list, items, scope);
                // After an edit to the items, a field that states their sum follows them if it can.
                if old.is_some_and(|old| {
                    !self.is_editing() || ValueRef::List(old.view()) == ValueRef::List(items.view())
                }) {
                    restore::sums(list, items, scope);
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// The pieces to take out, in turn: the cut itself if this is its run, and then whatever is too
    /// much for `lengths`, from the place of the cut, or `shift` items before it.
    pub(super) fn cuts(
        &mut self,
        mut len: usize,
        lengths: Steps,
        schema: Id,
        shift: usize,
    ) -> Vec<(usize, usize)> {
        let mut pieces = Vec::new();
        let run = Run { len: len as u64, least: lengths.lo as u64, schema };
        if lengths.lo < lengths.hi
            && let Some(cut) = self.run(run)
        {
            pieces.push((cut.at as usize, cut.width as usize));
            len -= cut.width as usize;
        }
        let most = usize::try_from(lengths.hi).unwrap_or(usize::MAX);
        if len > most {
            let at = self
                .active_cut()
                .map_or(most, |cut| (cut.at as usize).saturating_sub(shift).min(most));
            pieces.push((at, len - most));
        }
        pieces
    }

    fn shorten(
        &mut self,
        list: &List,
        items: &mut ValueList,
        lengths: Steps,
        schema: Id,
        scope: &Scope,
    ) {
        let cut = self.active_cut();
        let is_cut = |count: &Expr| count.references().iter().any(|it| Some(it.id) == self.cut_in);
        match (&list.rule, cut, list.column(None)) {
            (Rule::Graph(rule @ Graph { vertices: Some(count), .. }), Some(cut), _)
                if is_cut(count) =>
            {
                // Merging may close a cycle, so a directed graph also tries losing the edges.
                self.has_renumbered |= rule.directed;
                let merges = cut.renumber || !rule.directed;
                *items = vertices::remove(rule, items.view(), cut.at, cut.width, merges);
            }
            (Rule::Each(_), Some(cut), Some((_, int))) if is_cut(&int.bounds.hi) => {
                let first = int.steps(scope).map_or(0, |steps| steps.lo);
                let is_kept = |&at: &usize| {
                    let rank = items.view().at(at).as_int().unwrap_or(first).abs_diff(first);
                    !(cut.at..cut.at + cut.width).contains(&rank)
                };
                *items = items.select((0..items.len()).filter(is_kept));
            }
            _ => {}
        }
        let shift = usize::from(list.len.skips_root && lengths.lo == lengths.hi);
        for (at, width) in self.cuts(items.len(), lengths, schema, shift) {
            *items = match &list.rule {
                Rule::Graph(tree @ Graph { vertices: None, .. }) => {
                    vertices::remove(tree, items.view(), at as u64, width as u64, true)
                }
                Rule::Parents(rule) => {
                    let cuts_root = shift > 0 && cut.is_some_and(|cut| cut.at == 0);
                    rule.remove(
                        items.view(),
                        if cuts_root { 0 } else { at + rule.unlisted() },
                        width,
                    )
                }
                _ => items.select((0..at).chain(at + width..items.len())),
            };
        }
    }

    fn items(&mut self, list: &List, items: &mut ValueList, scope: &Scope) {
        let tidy = self.edit.tidy == Some(self.outline.lists);
        self.outline.lists += 1;
        let mut width = None;
        match &list.rule {
            Rule::Permutation { .. } | Rule::Each(_) => restore::ranks(list, items, scope),
            Rule::Grid(Grid { square: true, .. }) => width = Some(items.len()),
            Rule::Graph(rule) if tidy => *items = vertices::renumber(rule, items.view()),
            Rule::Parents(rule) if tidy => *items = rule.renumber(items.view()),
            _ => {}
        }
        *items = match (&list.rule, &list.item.kind) {
            _ if list.frame.is_some() => self.in_turn(list, items.view(), scope),
            (Rule::Grid(_), _) => self.grid_rows(&list.item, items.view(), width, scope),
            (Rule::Calls(rule), _) => self.calls(list, rule, items.view(), scope),
            (_, Kind::Record(row)) => self.rows(&list.item, row, items.view(), scope),
            _ => self.others(&list.item, items.view(), scope),
        };
        restore::rules(list, items, scope);
        if tidy && !matches!(list.rule, Rule::Parents(_) | Rule::Calls(_)) {
            Order::Ascending.impose(items);
        }
        list.sort(items);
    }

    /// Items that can see their index and the item before. An integer that breaks the list's `where`
    /// is raised a little, so that a run of simplest values can meet `item != prev`.
    fn in_turn(&mut self, list: &List, items: ListRef, scope: &Scope) -> ValueList {
        let mut mended = ListBuilder::default();
        for mut item in items.values() {
            let fits = list.after(mended.view(), scope, |scope| {
                self.value(&list.item, &mut item, scope)?;
                let meets = |item: &Value| list.broken_by(item.view(), scope).is_none();
                if matches!(list.rule, Rule::Plain) && !meets(&item) {
                    let (steps, number) = (list.column(None)?.1.steps(scope)?, item.as_int()?);
                    let raised =
                        (1..=2).map(|by| number.saturating_add(steps.step.saturating_mul(by)));
                    item = raised.map(|it| Value::Int(steps.clamp(it))).find(meets)?;
                }
                Some(())
            });
            if fits.is_some() {
                mended.push(item);
            }
        }
        mended.finish()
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

    pub(super) fn others(&mut self, schema: &Schema, items: ListRef, scope: &Scope) -> ValueList {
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
