//! Makes lists, each in the flattest form that holds its items.

use std::sync::Arc;

use super::ints::Ints;
use super::owned::{ListBuilder, Store, Value, ValueList};
use super::view::{ListRef, ValueRef};

impl ListBuilder {
    #[inline]
    pub fn push(&mut self, item: Value) {
        match (&mut self.0, item.view()) {
            (Store::Ints(ints), ValueRef::Int(number)) => ints.push(number),
            (Store::Values(values), _) => values.push(item),
            (_, ValueRef::List(ListRef::Ints(row))) => self.push_ints(row.iter()),
            _ => self.unflatten().push(item),
        }
    }

    /// Adds a row of integers.
    #[inline]
    pub fn push_ints(&mut self, row: impl Iterator<Item = i64>) {
        if matches!(&self.0, Store::Ints(ints) if ints.len() == 0) {
            self.0 = Store::Rows(Box::default());
        }
        match &mut self.0 {
            Store::Rows(rows) => rows.push(row),
            _ => self.unflatten().push(Value::List(Ints::from_iter(row).into())),
        }
    }

    /// Adds a row, and leaves `members` empty for the next. A row of integers allocates nothing.
    #[inline]
    pub fn push_row(&mut self, members: &mut Vec<Value>) {
        if members.iter().all(|member| matches!(member, Value::Int(_))) {
            self.push_ints(members.iter().filter_map(Value::as_int));
            members.clear();
        } else {
            self.push(Value::List(members.split_off(0).into()));
        }
    }

    fn unflatten(&mut self) -> &mut Vec<Value> {
        match self.0 {
            Store::Values(ref mut values) => values,
            _ => {
                self.0 = Store::Values(self.view().to_vec());
                self.unflatten()
            }
        }
    }

    pub fn finish(self) -> ValueList {
        ValueList(Arc::new(self.0))
    }
}

impl ValueList {
    /// The items at `indices`, in that order.
    pub fn select(&self, indices: impl Iterator<Item = usize>) -> Self {
        match &*self.0 {
            Store::Ints(ints) => Ints::from_iter(indices.map(|at| ints.view().at(at))).into(),
            Store::Rows(rows) => match rows.select(indices) {
                rows if rows.len() == 0 => Self::default(),
                rows => Self(Arc::new(Store::Rows(rows.into()))),
            },
            Store::Values(values) => indices.map(|at| values[at].clone()).collect(),
        }
    }

    /// Sorts in ascending order.
    pub fn sort(&mut self) {
        match &*self.0 {
            store if store.view().iter().is_sorted() => {}
            Store::Rows(rows) => self.0 = Arc::new(Store::Rows(rows.sorted().into())),
            _ => match Arc::make_mut(&mut self.0) {
                Store::Ints(ints) => ints.sort(),
                Store::Values(values) => values.sort_unstable(),
                Store::Rows(_) => {}
            },
        }
    }

    pub fn reverse(&mut self) {
        match Arc::make_mut(&mut self.0) {
            Store::Ints(ints) => ints.reverse(),
            Store::Rows(rows) => **rows = rows.select((0..rows.len()).rev()),
            Store::Values(values) => values.reverse(),
        }
    }
}

impl From<Ints> for ValueList {
    fn from(ints: Ints) -> Self {
        Self(Arc::new(Store::Ints(ints)))
    }
}

impl From<Vec<Value>> for ValueList {
    fn from(values: Vec<Value>) -> Self {
        let is_int = |value: &Value| matches!(value, Value::Int(_));
        let is_row = |value: &Value| matches!(value.as_list(), Some(ListRef::Ints(_)));
        if values.iter().all(is_int) || values.iter().all(is_row) {
            return values.into_iter().collect();
        }
        Self(Arc::new(Store::Values(values)))
    }
}

impl FromIterator<Value> for ValueList {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let mut list = ListBuilder::default();
        items.into_iter().for_each(|item| list.push(item));
        list.finish()
    }
}

impl ValueRef<'_> {
    pub fn to_value(self) -> Value {
        match self {
            Self::Int(number) => Value::Int(number),
            Self::Float(number) => Value::Float(number),
            Self::Bool(flag) => Value::Bool(flag),
            Self::Null => Value::Null,
            Self::Str(text) => Value::Str(text.to_owned()),
            Self::List(ListRef::Ints(ints)) => Value::List(Ints::from_iter(ints.iter()).into()),
            Self::List(items) => Value::List(items.values().collect()),
        }
    }
}

impl ListRef<'_> {
    /// The items as values of their own. Lists inside are shared where they are not flat rows.
    #[inline]
    pub fn values(self) -> impl Iterator<Item = Value> {
        (0..self.len()).map(move |index| match self {
            Self::Ints(ints) => Value::Int(ints.at(index)),
            Self::Rows(_) => self.at(index).to_value(),
            Self::Values(values) => values[index].clone(),
        })
    }

    pub fn to_vec(self) -> Vec<Value> {
        self.values().collect()
    }
}
