//! An input's size: its longest list or string, or without any, its largest integer.

use super::layout::resembles;
use super::schema::{Kind, Record, Schema};
use crate::model::{ListRef, ValueRef};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Rows, templates and choices have no length of their own to count.
    Longest,
    Magnitude,
}

impl Measure {
    pub fn record<'a>(self, record: &Record, values: impl Into<ListRef<'a>>) -> u64 {
        let sizes = record
            .members
            .iter()
            .zip(values.into().iter())
            .map(|(m, value)| self.value(&m.schema, value));
        sizes.max().unwrap_or(0)
    }

    fn value(self, schema: &Schema, value: ValueRef) -> u64 {
        match (&schema.kind, value) {
            (Kind::Int(_), ValueRef::Int(number)) if self == Self::Magnitude => {
                number.unsigned_abs()
            }
            (Kind::Str(string), ValueRef::Str(text)) => string.measure(text) as u64,
            (Kind::List(list), ValueRef::List(items)) if self.can_count(&list.item) => {
                let inner = items.iter().map(|item| self.value(&list.item, item));
                inner.fold(schema.length_of(value).unwrap_or(0) as u64, u64::max)
            }
            (Kind::List(_), ValueRef::List(_)) => schema.length_of(value).unwrap_or(0) as u64,
            (Kind::Record(record), ValueRef::List(values)) => self.record(record, values),
            (Kind::Text(template), ValueRef::Str(text)) => {
                template.split_loosely(text).map_or(0, |parts| self.record(&template.holes, &parts))
            }
            (Kind::OneOf(choices), _) => {
                choices.iter().find(|c| resembles(c, value)).map_or(0, |c| self.value(c, value))
            }
            _ => 0,
        }
    }

    /// Whether anything in `schema` can add to the size.
    fn can_count(self, schema: &Schema) -> bool {
        let any = |record: &Record| record.members.iter().any(|m| self.can_count(&m.schema));
        match &schema.kind {
            Kind::Int(_) => self == Self::Magnitude,
            Kind::Str(_) | Kind::List(_) => true,
            Kind::Record(record) => any(record),
            Kind::Text(template) => any(&template.holes),
            Kind::OneOf(choices) => choices.iter().any(|choice| self.can_count(choice)),
            Kind::Const(_) | Kind::Float(_) | Kind::Bool | Kind::Char(_) | Kind::Pick(_) => false,
        }
    }
}
