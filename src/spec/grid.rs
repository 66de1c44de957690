//! The rules of a grid that tie its cells to one another.

use super::cells;
use super::rules::Grid;
use crate::model::{Value, ValueList, ValueRef};

impl Grid {
    /// Sorts the cells, or writes the diagonal and mirrors what is above it.
    pub fn impose(&self, rows: &mut ValueList) {
        if self.sorted {
            return sort(rows);
        }
        if !self.symmetric && self.diagonal.is_none() {
            return;
        }
        let (whole, side) = (ValueRef::List(rows.view()), rows.len());
        let old = cells::of(whole, 2);
        if old.len() != side * side {
            return;
        }
        let mut new = (0..old.len()).map(|at| match (at / side, at % side, &self.diagonal) {
            (row, column, Some(diagonal)) if row == column => diagonal.view(),
            (row, column, _) if self.symmetric && row > column => old[column * side + row],
            _ => old[at],
        });
        if let Value::List(imposed) = cells::refill(whole, 2, &mut new) {
            *rows = imposed;
        }
    }
}

/// Sorts each row and then each column, which leaves the rows sorted.
fn sort(rows: &mut ValueList) {
    let whole = ValueRef::List(rows.view());
    let mut all = cells::of(whole, 2);
    let width = (all.len() / rows.len().max(1)).max(1);
    all.chunks_mut(width).for_each(<[_]>::sort_unstable);
    for first in 0..width {
        let mut column = Vec::from_iter(all.iter().copied().skip(first).step_by(width));
        column.sort_unstable();
        all.iter_mut().skip(first).step_by(width).zip(column).for_each(|(cell, new)| *cell = new);
    }
    if let Value::List(sorted) = cells::refill(whole, 2, &mut all.into_iter()) {
        *rows = sorted;
    }
}

/// Runs `change` on the rows of a grid of letters as strings, even if they are lists of letters.
pub fn change_letters(rows: &mut ValueList, change: impl FnOnce(&mut [String])) {
    let text = |row| cells::of(row, 1).into_iter().filter_map(ValueRef::as_str).collect();
    let mut texts: Vec<String> = rows.view().iter().map(text).collect();
    change(&mut texts);
    let row = |(old, text): (ValueRef, &String)| cells::refill(old, 1, &mut cells::letters(text));
    *rows = rows.view().iter().zip(&texts).map(row).collect();
}
