//! An answer, as a solution or a puzzle gives it.

use std::fmt;

use super::value::{Value, ValueRef, write_list};

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A function's result.
    Returned(Returned),
    /// A program's whole output, or what stood at this part's place in it. Empty if nothing did.
    Printed(String),
    /// Nothing is known of it. For example, a C function returned an array, and no expected answer
    /// said how much of it to read.
    Unread,
}

/// A function's result, as exact as its language had it.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    /// Decimal digits, perhaps after a minus sign, of any length. A JavaScript number counts as an
    /// integer when it is whole and below 2^53.
    Int(String),
    Float(f64),
    Bool(bool),
    Str(String),
    List(Vec<Returned>),
    /// A missing child in a binary tree, or what a call without a result gave.
    Null,
    /// Anything else, as its language shows it: `None`, `undefined`, a set.
    Other(String),
}

/// The literal that a judge's example table would show. A whole float keeps every digit.
impl fmt::Display for Returned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(text) | Self::Other(text) => f.write_str(text),
            Self::Float(number) => Value::Float(*number).fmt(f),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Str(text) => write!(f, "{}", serde_json::Value::from(text.as_str())),
            Self::List(items) => write_list(f, items),
            Self::Null => f.write_str("null"),
        }
    }
}

impl From<&Value> for Returned {
    fn from(value: &Value) -> Self {
        value.view().into()
    }
}

impl From<ValueRef<'_>> for Returned {
    fn from(value: ValueRef) -> Self {
        match value {
            ValueRef::Int(number) => Self::Int(number.to_string()),
            ValueRef::Float(number) => Self::Float(number),
            ValueRef::Bool(flag) => Self::Bool(flag),
            ValueRef::Str(text) => Self::Str(text.to_owned()),
            ValueRef::List(items) => Self::List(items.iter().map(Self::from).collect()),
            ValueRef::Null => Self::Null,
        }
    }
}
