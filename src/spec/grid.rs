//! The rules of a grid that tie its cells to one another.

use super::cells;
use super::rules::Grid;
use crate::model::{Value, ValueList, ValueRef};

impl Grid {
    /// Writes the diagonal, and mirrors what is above it.
    pub fn impose(&self, rows: &mut ValueList) {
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
