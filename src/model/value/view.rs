//! Reads values and lists in place, however they are stored.

use super::ints::IntsRef;
use super::owned::{ListBuilder, Store, Value, ValueList};
use super::rows::Rows;

/// A borrowed [`Value`], or an item of a flat list.
#[derive(Clone, Copy, Debug)]
pub enum ValueRef<'a> {
    Int(i64),
    Float(f64),
    Bool(bool),
    Str(&'a str),
    List(ListRef<'a>),
    Null,
}

/// A borrowed list. Its form is there for loops that want to be fast, and means nothing:
/// `Values` may hold integers too.
#[derive(Clone, Copy, Debug)]
pub enum ListRef<'a> {
    Ints(IntsRef<'a>),
    Rows(&'a Rows),
    Values(&'a [Value]),
}

impl Value {
    #[inline]
    pub fn view(&self) -> ValueRef<'_> {
        match self {
            Self::Int(number) => ValueRef::Int(*number),
            Self::Float(number) => ValueRef::Float(*number),
            Self::Bool(flag) => ValueRef::Bool(*flag),
            Self::Str(text) => ValueRef::Str(text),
            Self::List(items) => ValueRef::List(items.view()),
            Self::Null => ValueRef::Null,
        }
    }

    #[inline]
    pub fn as_int(&self) -> Option<i64> {
        self.view().as_int()
    }

    pub fn as_str(&self) -> Option<&str> {
        self.view().as_str()
    }

    pub fn as_list(&self) -> Option<ListRef<'_>> {
        self.view().as_list()
    }

    /// How many items a list has, or characters a string.
    pub fn length(&self) -> Option<usize> {
        self.view().length()
    }
}

impl<'a> ValueRef<'a> {
    #[inline]
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_str(self) -> Option<&'a str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    #[inline]
    pub fn as_list(self) -> Option<ListRef<'a>> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// The name that starts a call, such as `["put", 1, 5]`.
    pub fn method_name(self) -> Option<&'a str> {
        self.as_list()?.get(0)?.as_str()
    }

    /// How many items a list has, or characters a string.
    pub fn length(self) -> Option<usize> {
        match self {
            Self::Str(text) => Some(text.chars().count()),
            Self::List(items) => Some(items.len()),
            _ => None,
        }
    }
}

impl<'a> ListRef<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Ints(ints) => ints.len(),
            Self::Rows(rows) => rows.len(),
            Self::Values(values) => values.len(),
        }
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Panics past the end, as indexing does.
    #[inline]
    pub fn at(self, index: usize) -> ValueRef<'a> {
        match self {
            Self::Ints(ints) => ValueRef::Int(ints.at(index)),
            Self::Rows(rows) => ValueRef::List(Self::Ints(rows.at(index))),
            Self::Values(values) => values[index].view(),
        }
    }

    #[inline]
    pub fn get(self, index: usize) -> Option<ValueRef<'a>> {
        (index < self.len()).then(|| self.at(index))
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = ValueRef<'a>> + ExactSizeIterator + Clone {
        (0..self.len()).map(move |index| self.at(index))
    }

    pub fn contains(self, item: ValueRef) -> bool {
        self.iter().any(|other| other == item)
    }
}

impl<'a> From<&'a [Value]> for ListRef<'a> {
    fn from(values: &'a [Value]) -> Self {
        Self::Values(values)
    }
}

impl<'a> From<&'a Vec<Value>> for ListRef<'a> {
    fn from(values: &'a Vec<Value>) -> Self {
        Self::Values(values)
    }
}

impl Store {
    #[inline]
    pub(super) fn view(&self) -> ListRef<'_> {
        match self {
            Self::Ints(ints) => ListRef::Ints(ints.view()),
            Self::Rows(rows) => ListRef::Rows(rows),
            Self::Values(values) => ListRef::Values(values),
        }
    }
}

impl ValueList {
    #[inline]
    pub fn view(&self) -> ListRef<'_> {
        self.0.view()
    }

    pub fn len(&self) -> usize {
        self.view().len()
    }
}

impl ListBuilder {
    #[inline]
    pub fn view(&self) -> ListRef<'_> {
        self.0.view()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.view().len()
    }
}
