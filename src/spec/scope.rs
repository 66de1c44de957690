//! The values that names refer to: the earlier members of each enclosing record.

use std::cell::{OnceCell, RefCell};

use super::cells;
use super::repeats::{Positions, QuickMap};
use crate::model::{ListRef, Value, ValueRef};

/// Identifies a schema: the byte at which it starts in the description.
pub type Id = usize;

/// The member at `index` of the enclosing record at `level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub level: usize,
    pub index: usize,
    pub id: Id,
}

/// A function of one value. A scope remembers what it gives for a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Len,
    /// The length of a binary tree, in which nulls do not count.
    Nodes,
    Abs,
    Sum,
    Least,
    Greatest,
}

/// One record's values so far, inside those of the records around it.
///
/// A scope lives while one member is walked, so it also remembers what each item of a long list
/// would otherwise compute again about an earlier field.
pub struct Scope<'a> {
    level: usize,
    values: ListRef<'a>,
    outer: Option<&'a Scope<'a>>,
    memory: OnceCell<Box<RefCell<Memory>>>,
}

#[derive(Default)]
struct Memory {
    summaries: QuickMap<(usize, Function), Option<i128>>,
    positions: QuickMap<usize, Positions>,
    counts: QuickMap<(usize, usize), Option<QuickMap<Value, usize>>>,
}

impl<'a> Scope<'a> {
    pub fn empty() -> Self {
        Self { level: 0, values: ListRef::Values(&[]), outer: None, memory: OnceCell::new() }
    }

    pub fn enter(&'a self, level: usize, values: impl Into<ListRef<'a>>) -> Self {
        Self { level, values: values.into(), outer: Some(self), memory: OnceCell::new() }
    }

    /// The values so far of the innermost record.
    pub fn own_values(&self) -> ListRef<'a> {
        self.values
    }

    fn owner(&self, name: Reference) -> Option<&Self> {
        std::iter::successors(Some(self), |scope| scope.outer).find(|s| s.level == name.level)
    }

    pub fn get(&self, name: Reference) -> Option<ValueRef<'a>> {
        self.owner(name)?.values.get(name.index)
    }

    /// `function` of the field `name`, which `compute` works out the first time.
    pub fn summary(
        &self,
        name: Reference,
        function: Function,
        compute: impl FnOnce() -> Option<i128>,
    ) -> Option<i128> {
        let mut memory = self.owner(name)?.memory.get_or_init(Box::default).borrow_mut();
        *memory.summaries.entry((name.index, function)).or_insert_with(compute)
    }

    /// How many cells of the field `name` equal `cell`. From the second call on, a table answers.
    pub fn count(&self, name: Reference, depth: usize, cell: ValueRef) -> Option<usize> {
        let whole = self.get(name)?;
        let mut memory = self.owner(name)?.memory.get_or_init(Box::default).borrow_mut();
        let Some(table) = memory.counts.get_mut(&(name.index, depth)) else {
            memory.counts.insert((name.index, depth), None);
            return Some(cells::count(whole, depth, cell));
        };
        let table = table.get_or_insert_with(|| {
            let mut table = QuickMap::default();
            cells::each(whole, depth, &mut |cell| *table.entry(cell.to_value()).or_insert(0) += 1);
            table
        });
        Some(table.get(&cell.to_value()).copied().unwrap_or(0))
    }

    /// Where `item` first occurs in the list `name`.
    pub fn position(&self, name: Reference, item: ValueRef) -> Option<usize> {
        let items = self.get(name)?.as_list()?;
        if items.len() <= 16 {
            return items.iter().position(|other| other == item);
        }
        let mut memory = self.owner(name)?.memory.get_or_init(Box::default).borrow_mut();
        memory.positions.entry(name.index).or_insert_with(|| Positions::of(items)).find(items, item)
    }
}
