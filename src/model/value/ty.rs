//! The types of values.

use std::fmt;

use super::view::{ListRef, ValueRef};

/// The type of a value, as a solution's signature would declare it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Float,
    Bool,
    Str,
    List(Box<Type>),
}

impl Type {
    pub fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }
}

impl ValueRef<'_> {
    pub fn is_of(self, ty: &Type) -> bool {
        match (self, ty) {
            (Self::List(ListRef::Ints(_)), Type::List(item)) if **item == Type::Int => true,
            (Self::List(items), Type::List(item)) => items.iter().all(|value| value.is_of(item)),
            (Self::Int(_), Type::Int) | (Self::Float(_), Type::Float) => true,
            (Self::Bool(_), Type::Bool) | (Self::Str(_), Type::Str) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => f.write_str("int"),
            Self::Float => f.write_str("float"),
            Self::Bool => f.write_str("bool"),
            Self::Str => f.write_str("string"),
            Self::List(item) => write!(f, "list({item})"),
        }
    }
}
