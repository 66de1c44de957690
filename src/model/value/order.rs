//! Equality, order and hashes of values, none of which depends on how a list is stored.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::ints::IntsRef::{Narrow, Wide};
use super::owned::Value;
use super::view::{ListRef, ValueRef};

/// The order that `sorted` means: numbers by value, strings and lists as in a dictionary.
impl Ord for ValueRef<'_> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let kind = |value: &Self| match value {
            Self::Int(_) => 0,
            Self::Float(_) => 1,
            Self::Bool(_) => 2,
            Self::Str(_) => 3,
            Self::List(_) => 4,
            Self::Null => 5,
        };
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Float(a), Self::Float(b)) => a.total_cmp(b),
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::Str(a), Self::Str(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => compare_lists(*a, *b),
            _ => kind(self).cmp(&kind(other)),
        }
    }
}

fn compare_lists(a: ListRef, b: ListRef) -> Ordering {
    match (a, b) {
        (ListRef::Ints(Narrow(a)), ListRef::Ints(Narrow(b))) => a.cmp(b),
        (ListRef::Ints(Wide(a)), ListRef::Ints(Wide(b))) => a.cmp(b),
        _ => a.iter().cmp(b.iter()),
    }
}

impl PartialOrd for ValueRef<'_> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for ValueRef<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) if a.len() != b.len() => false,
            _ => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for ValueRef<'_> {}

impl Hash for ValueRef<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Int(number) => number.hash(state),
            Self::Float(number) => number.to_bits().hash(state),
            Self::Bool(flag) => flag.hash(state),
            Self::Str(text) => text.hash(state),
            Self::List(items) => hash_list(*items, state),
            Self::Null => state.write_u8(0),
        }
    }
}

fn hash_list(items: ListRef, state: &mut impl Hasher) {
    items.len().hash(state);
    match items {
        ListRef::Ints(ints) => ints.iter().for_each(|number| number.hash(state)),
        _ => items.iter().for_each(|item| item.hash(state)),
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.view().cmp(&other.view())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.view() == other.view()
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.view().hash(state);
    }
}
