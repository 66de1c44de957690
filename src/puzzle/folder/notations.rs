//! Reads an input as a judge shows it, where that is not the text that a program reads.
//!
//! ```text
//! [2, 7], 9                   a row of a table, or a literal on each line
//! nums = [2, 7], target = 9   an example of a statement
//! twoSum([2, 7], 9)           a call
//! ["LRUCache", "put", "get"]  the methods of a design problem,
//! [[2], [1, 1], [1]]          and their arguments
//! ```

use crate::model::{Class, Type, Value, ValueRef};
use crate::puzzle::format::Input;
use crate::spec::{Field, literal};

/// Bare numbers with spaces between them do not count: they are an input on the wrong lines, which a
/// program would misread.
pub fn read(text: &str, fields: &[Field]) -> Option<Input> {
    let text = text.trim();
    let text = text.strip_prefix("Input").map_or(text, |rest| rest.trim_start_matches(':'));
    let call = arguments_of_call(text.trim());
    if call.is_none() && !text.contains(['[', ',', '\t', '"', '\'', '“', '=']) {
        return None;
    }
    let (names, values): (Vec<_>, Vec<_>) =
        literal::parse_named_row(call.unwrap_or(text)).ok()?.into_iter().unzip();
    let design = match &fields.last()?.ty {
        Type::Calls(class) => design(&values, class),
        _ => None,
    };
    let values = design.or_else(|| by_name(&names, &values, fields)).unwrap_or(values);
    let count = values.len();
    let typed = values.into_iter().zip(fields).map(|(it, field)| literal::widen(it, &field.ty));
    (count == fields.len()).then(|| typed.collect())
}

fn arguments_of_call(text: &str) -> Option<&str> {
    let (name, arguments) = text.strip_suffix(')')?.split_once('(')?;
    let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then_some(arguments)
}

/// The values in the order of the fields, if their names are just those of the fields.
fn by_name(names: &[Option<&str>], values: &[Value], fields: &[Field]) -> Option<Input> {
    let value = |field: &Field| {
        names.iter().position(|name| *name == Some(&field.name)).map(|at| values[at].clone())
    };
    (names.len() == fields.len()).then(|| fields.iter().map(value).collect())?
}

/// The constructor's arguments and then the calls, from a list of names and one of arguments.
fn design(values: &[Value], class: &Class) -> Option<Input> {
    let [names, arguments] = values else { return None };
    let (names, arguments) = (names.as_list()?, arguments.as_list()?);
    if names.len() != arguments.len() || names.get(0)?.as_str()? != class.name {
        return None;
    }
    let given = |at: usize| match arguments.at(at).as_list()? {
        // Some statements write `[null]` for no arguments.
        only if only.len() == 1 && only.at(0) == ValueRef::Null => Some(Vec::new()),
        all => Some(all.to_vec()),
    };
    let call = |at| Some(Value::List([vec![names.at(at).to_value()], given(at)?].concat().into()));
    let calls = (1..names.len()).map(call).collect::<Option<_>>()?;
    Some([given(0)?, vec![Value::List(calls)]].concat())
}
