//! Visits the values of an input with their schemas, and lets each be changed.

use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::expr::Expr;
use crate::spec::schema::{Kind, Record, Schema};
use crate::spec::scope::Scope;

pub type Visit<'v> = dyn FnMut(&Schema, &mut Value, &Scope) + 'v;

/// Visits each field, and what is inside those that hold lists or strings, outer values first. A
/// count follows the list whose length it states, if a visit changes that.
pub fn each(spec: &Spec, input: &mut [Value], visit: &mut Visit) {
    record(&spec.record, input, &Scope::empty(), visit);
}

fn record(record: &Record, values: &mut [Value], scope: &Scope, visit: &mut Visit) {
    for (index, member) in record.members.iter().enumerate().take(values.len()) {
        let (earlier, rest) = values.split_at_mut(index);
        let (schema, own) = (&member.schema, &mut rest[0]);
        let before = schema.length_of(own.view());
        value(schema, own, &scope.enter(record.level, &*earlier), visit);
        let bounds = match &schema.kind {
            Kind::List(list) => &list.len.bounds,
            Kind::Str(string) => &string.len.bounds,
            _ => continue,
        };
        if let (Expr::Name(count), true) = (&bounds.lo, bounds.is_exact() && record.is_block)
            && count.level == record.level
            && let Some(after) = schema.length_of(own.view()).filter(|it| Some(*it) != before)
        {
            earlier[count.index] = Value::Int(after as i64);
        }
    }
}

fn value(schema: &Schema, own: &mut Value, scope: &Scope, visit: &mut Visit) {
    visit(schema, own, scope);
    let Value::List(items) = own else { return };
    match &schema.kind {
        Kind::Record(row) => {
            let mut members = items.view().to_vec();
            record(row, &mut members, scope, visit);
            *items = members.into();
        }
        Kind::List(list) if list.frame.is_none() && holds_sequence(&list.item) => {
            let mut all = items.view().to_vec();
            all.iter_mut().for_each(|item| value(&list.item, item, scope, visit));
            *items = all.into();
        }
        _ => {}
    }
}

fn holds_sequence(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::List(_) | Kind::Str(_) => true,
        Kind::Record(row) => row.members.iter().any(|member| holds_sequence(&member.schema)),
        _ => false,
    }
}

/// The items of a list, or the letters of a string.
pub fn items(whole: &Value) -> Option<Vec<Value>> {
    match whole {
        Value::Str(text) => Some(text.chars().map(|it| Value::Str(it.into())).collect()),
        other => Some(other.as_list()?.to_vec()),
    }
}

/// Gives a list or a string these [`items`].
pub fn set_items(whole: &mut Value, items: Vec<Value>) {
    *whole = match whole {
        Value::Str(_) => Value::Str(items.iter().filter_map(Value::as_str).collect()),
        _ => Value::List(items.into()),
    };
}
