//! The types of values.

use std::fmt;
use std::sync::Arc;

use super::view::{ListRef, ValueRef};

/// The type of a value, as a solution's signature would declare it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Float,
    Bool,
    Str,
    List(Box<Type>),
    /// A `ListNode`. Its value is the list of its integers.
    Linked,
    /// A `TreeNode`. Its value lists the nodes level by level, with a null for each missing child
    /// before the last node: `[3, 9, 20, null, null, 15, 7]`.
    Tree,
    /// A `TreeNode` within an earlier argument. Its value is that node's integer.
    Node,
    /// Calls of an object that the earlier arguments construct. Each is a row of a method's name
    /// and its arguments: `[["put", 1, 5], ["get", 1]]`.
    Calls(Arc<Class>),
}

/// The class that a design problem asks for.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub name: String,
    pub methods: Vec<Method>,
}

impl Class {
    /// That of a design problem with these fields, whose calls are the last.
    pub fn of(fields: &[Parameter]) -> Option<&Self> {
        match &fields.last()?.ty {
            Type::Calls(class) => Some(class),
            _ => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
}

impl Type {
    pub fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }

    /// Whether a function gets it, or some of it, as nodes.
    pub fn has_nodes(&self) -> bool {
        match self {
            Self::List(item) => item.has_nodes(),
            Self::Calls(class) => {
                class.methods.iter().flat_map(|it| &it.parameters).any(|it| it.ty.has_nodes())
            }
            other => matches!(other, Self::Linked | Self::Tree | Self::Node),
        }
    }
}

impl ValueRef<'_> {
    pub fn is_of(self, ty: &Type) -> bool {
        match (self, ty) {
            (Self::List(ListRef::Ints(_)), Type::List(item)) if **item == Type::Int => true,
            (Self::List(items), Type::List(item)) => items.iter().all(|value| value.is_of(item)),
            (Self::Int(_), Type::Int) | (Self::Float(_), Type::Float) => true,
            (Self::Bool(_), Type::Bool) | (Self::Str(_), Type::Str) => true,
            (Self::List(_), Type::Linked) => self.is_of(&Type::list(Type::Int)),
            (Self::List(items), Type::Tree) => {
                items.iter().all(|item| matches!(item, Self::Int(_) | Self::Null))
            }
            (Self::Int(_), Type::Node) => true,
            (Self::List(calls), Type::Calls(class)) => calls.iter().all(|it| it.is_call_of(class)),
            _ => false,
        }
    }

    fn is_call_of(self, class: &Class) -> bool {
        let Self::List(row) = self else { return false };
        class.methods.iter().any(|Method { name, parameters }| {
            row.len() == 1 + parameters.len()
                && row.at(0).as_str() == Some(name)
                && row.iter().skip(1).zip(parameters).all(|(value, it)| value.is_of(&it.ty))
        })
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
            Self::Linked => f.write_str("linked_list"),
            Self::Tree => f.write_str("binary_tree"),
            Self::Node => f.write_str("node"),
            Self::Calls(_) => f.write_str("calls"),
        }
    }
}
