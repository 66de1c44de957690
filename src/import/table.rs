//! The fields of an input: their names, their types, and their values in the examples.

use std::collections::BTreeMap;

use super::fact::Place;
use crate::model::{ListRef, Type, Value, ValueRef};
use crate::spec::literal;

/// More than any judge's function takes.
pub const MAX_FIELDS: usize = 50;

pub struct Table {
    pub names: Vec<String>,
    pub types: Vec<Type>,
    /// For each example, a value for each field.
    pub inputs: Vec<Vec<Value>>,
    /// How each place stands in the text of an input. Empty for the arguments of a function.
    pub written: BTreeMap<Place, Written>,
    /// Each example is one test case, and the first field is their number.
    pub has_cases: bool,
    /// The constraints are code, as in `a[i] <= b[i]`. All of them hold, and they may relate items.
    pub is_in_code: bool,
}

#[derive(Clone)]
pub struct Written {
    pub name: String,
    pub ty: Type,
    pub form: Form,
    pub starts_line: bool,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    Value,
    Tag(Value),
    List {
        per_line: bool,
    },
    Row(usize),
    /// One of so many kinds of row. An example has a list for each kind, and all but one are empty.
    Choice(usize),
}

impl Table {
    /// A table for this many examples, with no field yet.
    pub fn new(examples: usize) -> Self {
        Self {
            names: Vec::new(),
            types: Vec::new(),
            inputs: vec![Vec::new(); examples],
            written: BTreeMap::new(),
            has_cases: false,
            is_in_code: false,
        }
    }

    /// Whether a description may name an item's position, its neighbour and its like in other
    /// lists.
    pub fn relates_items(&self) -> bool {
        self.is_in_code || !self.written.is_empty()
    }

    pub fn form(&self, place: &Place) -> Option<&Form> {
        self.written.get(place).map(|it| &it.form)
    }

    /// Adds a field with its value in each example, under a name that a description can have.
    pub fn add_field(&mut self, name: &str, ty: Type, values: Vec<Value>) {
        let mut name = identifier(name);
        while self.names.contains(&name) {
            name.push('_');
        }
        for (input, value) in self.inputs.iter_mut().zip(values) {
            input.push(if self.written.is_empty() { literal::widen(value, &ty) } else { value });
        }
        self.names.push(name);
        self.types.push(ty);
    }
}

/// `text` as a name in a description.
pub fn identifier(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|w| !w.is_empty());
    let name = words.collect::<Vec<_>>().join("_");
    let is_keyword = ["where", "and", "or", "not", "true", "false", "bool"].contains(&&*name);
    if name.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_keyword {
        name
    } else {
        format!("_{name}")
    }
}

/// The type that all of `values` have, nulls aside. The items of lists that are all empty count
/// as integers.
pub fn common_type(values: &[ValueRef]) -> Option<Type> {
    let values = Vec::from_iter(values.iter().copied().filter(|it| *it != ValueRef::Null));
    let all = |is: fn(&ValueRef) -> bool| values.iter().all(is);
    if all(|value| matches!(value, ValueRef::Int(_))) {
        Some(Type::Int)
    } else if all(|value| matches!(value, ValueRef::Int(_) | ValueRef::Float(_))) {
        Some(Type::Float)
    } else if all(|value| matches!(value, ValueRef::Bool(_))) {
        Some(Type::Bool)
    } else if all(|value| matches!(value, ValueRef::Str(_))) {
        Some(Type::Str)
    } else {
        let lists: Option<Vec<ListRef>> = values.iter().map(|value| value.as_list()).collect();
        common_type(&Vec::from_iter(lists?.into_iter().flat_map(ListRef::iter))).map(Type::list)
    }
}
