//! Rows of plain integers, which most long lists hold: edges, queries, intervals.
//!
//! Their bounds are worked out once for the whole list, as a number or as an earlier item of the
//! row plus a number. Generating and validating then need no scope for each row.

use super::expr::{Expr, Operator};
use super::schema::{Kind, Schema};
use super::scope::{Id, Scope};
use super::steps::Steps;
use crate::model::IntsRef;

pub struct FlatRow(pub Vec<Column>);

pub struct Column {
    pub id: Id,
    lo: Bound,
    hi: Bound,
    step: i64,
}

struct Bound {
    item: Option<usize>,
    offset: i128,
}

impl FlatRow {
    /// None unless `schema` is such a row, with no conditions and no length that follows from it.
    pub fn of(schema: &Schema, scope: &Scope) -> Option<Self> {
        let Kind::Record(row) = &schema.kind else { return None };
        let columns = row.members.iter().map(|member| match &member.schema.kind {
            Kind::Int(int) if member.conditions.is_empty() && !int.sets_length => Some(Column {
                id: member.schema.id(),
                lo: Bound::of(&int.bounds.lo, row.level, scope)?,
                hi: Bound::of(&int.bounds.hi, row.level, scope)?,
                step: int.step,
            }),
            _ => None,
        });
        columns.collect::<Option<_>>().map(Self)
    }

    #[inline]
    pub fn accepts(&self, row: IntsRef) -> bool {
        let fits = |(column, cell): (&Column, i64)| {
            column.steps(row).is_some_and(|steps| steps.contains(cell))
        };
        row.len() == self.0.len() && self.0.iter().zip(row.iter()).all(fits)
    }
}

impl Column {
    /// The values allowed after the row's `earlier` items.
    #[inline]
    pub fn steps(&self, earlier: IntsRef) -> Option<Steps> {
        Steps::new(self.lo.value(earlier)?, self.hi.value(earlier)?, self.step)
    }
}

impl Bound {
    fn of(expr: &Expr, level: usize, scope: &Scope) -> Option<Self> {
        match expr {
            _ if expr.references().iter().all(|name| name.level != level) => {
                Some(Self { item: None, offset: expr.int(scope)? })
            }
            Expr::Name(name) => Some(Self { item: Some(name.index), offset: 0 }),
            Expr::Binary(operator @ (Operator::Add | Operator::Subtract), a, b) => {
                let (a, b) = (Self::of(a, level, scope)?, Self::of(b, level, scope)?);
                let offset = operator.on_ints(a.offset, b.offset)?;
                b.item.is_none().then_some(Self { offset, ..a })
            }
            _ => None,
        }
    }

    #[inline]
    fn value(&self, earlier: IntsRef) -> Option<i128> {
        match self.item {
            Some(index) => self.offset.checked_add(earlier.get(index)?.into()),
            None => Some(self.offset),
        }
    }
}
