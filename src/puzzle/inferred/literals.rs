//! An input that is the arguments of a function, as LeetCode and Programmers show a test.

use crate::model::{Parameter, Type, Value, ValueRef};
use crate::spec::literal;

/// The parameters that the literals in `text` are the arguments for.
pub fn fields(text: &str) -> Option<Vec<Parameter>> {
    let field = |((name, value), number): ((Option<&str>, Value), usize)| {
        let name = name.map_or_else(|| format!("arg{number}"), str::to_owned);
        Some(Parameter { name, ty: type_of(value.view())? })
    };
    literal::parse_named_row(text.trim()).ok()?.into_iter().zip(1..).map(field).collect()
}

/// The arguments in `text`, if they are of the kind of those in `own`.
pub fn arguments(text: &str, own: &[Value]) -> Option<Vec<Value>> {
    let values = values(text)?;
    let is_like = |(value, own): (&Value, &Value)| {
        type_of(value.view()) == type_of(own.view())
            && (width(own).is_none() || width(value) == width(own))
    };
    (values.len() == own.len() && values.iter().zip(own).all(is_like)).then_some(values)
}

pub fn values(text: &str) -> Option<Vec<Value>> {
    Some(literal::parse_named_row(text.trim()).ok()?.into_iter().map(|it| it.1).collect())
}

/// The length of its rows, if it has rows of one length.
fn width(value: &Value) -> Option<usize> {
    let mut lengths = value.as_list()?.iter().map(|row| row.as_list().map(|it| it.len()));
    let first = lengths.next()??;
    lengths.all(|it| it == Some(first)).then_some(first)
}

/// An empty list is taken for one of integers.
fn type_of(value: ValueRef) -> Option<Type> {
    Some(match value {
        ValueRef::Int(_) => Type::Int,
        ValueRef::Float(_) => Type::Float,
        ValueRef::Bool(_) => Type::Bool,
        ValueRef::Str(_) => Type::Str,
        ValueRef::List(items) if items.contains(ValueRef::Null) => Type::Tree,
        ValueRef::List(items) => {
            let telling = items.iter().find(|it| it.as_list().is_none_or(|it| !it.is_empty()));
            let ty = Type::list(telling.or(items.get(0)).map_or(Some(Type::Int), type_of)?);
            value.is_of(&ty).then_some(ty)?
        }
        ValueRef::Null => return None,
    })
}
