//! Draws grids, and places their marks.

use super::{Drawn, Generator, ListToDraw, Stuck};
use crate::model::{Value, ValueList};
use crate::spec::grid::change_letters;
use crate::spec::rules::Grid;
use crate::spec::schema::Kind;
use crate::spec::steps::Steps;

impl Generator<'_> {
    pub(super) fn grid<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        rule: &Grid,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let widths = list.grid_width().and_then(|width| width.steps(scope));
        let values = match &list.item.kind {
            Kind::List(row) if rule.distinct => {
                row.column(None).and_then(|(_, int)| int.steps(scope))
            }
            _ => None,
        };
        let cap = rule.most_cells.as_ref().map(|most| most.int(scope).unwrap_or(0));
        let cap = cap.map(|most| most.clamp(0, u64::MAX.into()) as u64);
        let most =
            values.map(|values| values.last().saturating_add(1)).into_iter().chain(cap).min();
        let tallest = match (most, widths) {
            (None, _) => u64::MAX,
            (Some(most), _) if rule.square => most.isqrt(),
            // The height comes first, so without this a grid with a cap would never be wide.
            (Some(most), Some(widths)) if cap.is_some() && self.dice.one_in(2) => {
                (most / widths.capped(self.reach).hi.max(1) as u64).max(lengths.lo.max(1) as u64)
            }
            (Some(most), _) => most / widths.map_or(1, |it| it.lo.max(1)) as u64,
        };
        let height = self.length(lengths, tallest, span)?;
        let widths = widths.ok_or(Stuck(span))?;
        let widest = most.map_or(u64::MAX, |most| most / height.max(1) as u64);
        let width = if rule.square { height } else { self.length(widths, widest, span)? };
        if let Some(values) = values {
            self.burn(height.saturating_mul(width), span)?;
            let cells = self.distinct_ints(values, height * width);
            let cells = self.arranged(cells.into(), None);
            let row = |at| Value::List(cells.select(at * width..(at + 1) * width));
            let mut rows = (0..height).map(row).collect();
            rule.impose(&mut rows);
            return Ok(rows);
        }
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
        let mut rows = rows.collect::<Drawn<ValueList>>()?;
        if let Some(string) = list.grid_letters().filter(|it| it.marks.len() + it.some.len() > 0) {
            let marks = self.marks(string, height * width).ok_or(Stuck(span))?;
            change_letters(&mut rows, |rows| {
                for (mark, cell) in marks {
                    let (row, column) = kept_cell(rule, cell / width, cell % width, width);
                    let letters = rows[row].chars().enumerate();
                    rows[row] =
                        letters.map(|(at, old)| if at == column { mark } else { old }).collect();
                }
            });
        }
        rule.impose(&mut rows);
        Ok(rows)
    }
}

/// This cell, or one near it or its mirror image, that the grid's rule does not write over.
fn kept_cell(rule: &Grid, row: usize, column: usize, width: usize) -> (usize, usize) {
    let column = (column + usize::from(row == column && rule.diagonal.is_some())) % width;
    if rule.symmetric { (row.min(column), row.max(column)) } else { (row, column) }
}
