//! Draws grids, and places their marks.

use super::{Drawn, Generator, ListToDraw, Stuck};
use crate::model::{Value, ValueList};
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
        let widths = match &list.item.kind {
            Kind::Str(string) => string.len.steps(scope),
            Kind::List(row) => row.len.steps(scope),
            _ => None,
        };
        let values = match &list.item.kind {
            Kind::List(row) if rule.distinct => {
                row.column(None).and_then(|(_, int)| int.steps(scope))
            }
            _ => None,
        };
        let most = values.map_or(u64::MAX, |values| values.last().saturating_add(1));
        let tallest = match values {
            Some(_) if rule.square => most.isqrt(),
            Some(_) => most / widths.map_or(1, |it| it.lo.max(1)) as u64,
            None => most,
        };
        let height = self.length(lengths, tallest, span)?;
        let widths = widths.ok_or(Stuck(span))?;
        let widest = values.map_or(most, |_| most / height.max(1) as u64);
        let width = if rule.square { height } else { self.length(widths, widest, span)? };
        if let Some(values) = values {
            self.burn(height.saturating_mul(width), span)?;
            let cells = self.distinct_ints(values, height * width);
            let cells = self.arranged(cells.into(), None);
            let row = |at| Value::List(cells.select(at * width..(at + 1) * width));
            return Ok((0..height).map(row).collect());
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
        let mut rows = match &list.item.kind {
            Kind::Str(string) => {
                let mut rows = rows.collect::<Drawn<Vec<Value>>>()?;
                for (mark, cell) in self.marks(string, height * width).ok_or(Stuck(span))? {
                    let (row, column) = kept_cell(rule, cell / width, cell % width, width);
                    if let Value::Str(row) = &mut rows[row] {
                        let letters = row.chars().enumerate();
                        *row = letters
                            .map(|(at, old)| if at == column { mark } else { old })
                            .collect();
                    }
                }
                rows.into()
            }
            _ => rows.collect::<Drawn<ValueList>>()?,
        };
        rule.impose(&mut rows);
        Ok(rows)
    }
}

/// This cell, or one near it or its mirror image, that the grid's rule does not write over.
fn kept_cell(rule: &Grid, row: usize, column: usize, width: usize) -> (usize, usize) {
    let column = (column + usize::from(row == column && rule.diagonal.is_some())) % width;
    if rule.symmetric { (row.min(column), row.max(column)) } else { (row, column) }
}
