//! `text("{a} {b}", …)`: a string made of fixed pieces and holes, joined and split again.

use std::fmt::Write;

use super::scalar;
use super::schema::{Kind, Schema, Template};
use crate::model::{Type, Value};

/// Bounds the search for a split, which could otherwise take a power of the string's length.
const MAX_TRIES: usize = 10_000;

/// Whether the last of these values suits its hole.
type Fits<'a> = dyn Fn(&[Value]) -> bool + 'a;

impl Template {
    pub fn join(&self, parts: &[Value]) -> String {
        let mut text = self.pieces[0].clone();
        for (index, part) in parts.iter().enumerate() {
            self.write(index, part, &mut text);
            text.push_str(&self.pieces[index + 1]);
        }
        text
    }

    fn write(&self, hole: usize, part: &Value, out: &mut String) {
        match part {
            Value::Int(number) => _ = write!(out, "{number:0width$}", width = self.widths[hole]),
            Value::Str(text) => out.push_str(text),
            _ => scalar::write(&self.holes.members[hole].schema, part.view(), out),
        }
    }

    /// The values of the holes, if `text` can be split so that each `fits`.
    pub fn search(&self, text: &str, fits: &Fits) -> Option<Vec<Value>> {
        let mut parts = Vec::with_capacity(self.widths.len());
        let mut tries = MAX_TRIES;
        self.fill(text.strip_prefix(&self.pieces[0])?, &mut parts, fits, &mut tries)
            .then_some(parts)
    }

    fn fill(&self, rest: &str, parts: &mut Vec<Value>, fits: &Fits, tries: &mut usize) -> bool {
        let hole = parts.len();
        if hole == self.widths.len() {
            return rest.is_empty();
        }
        let after = &self.pieces[hole + 1];
        let is_last = hole + 1 == self.widths.len();
        let earliest = if is_last { rest.len().saturating_sub(after.len()) } else { 0 };
        for end in earliest..=rest.len() {
            let Some(next) = rest.get(end..).and_then(|tail| tail.strip_prefix(after)) else {
                continue;
            };
            let Some(left) = tries.checked_sub(1) else { return false };
            *tries = left;
            if let Some(part) = self.parse(hole, &self.holes.members[hole].schema, &rest[..end]) {
                parts.push(part);
                if fits(parts) && self.fill(next, parts, fits, tries) {
                    return true;
                }
                parts.pop();
            }
        }
        false
    }

    /// The value that is written exactly as `text`.
    fn parse(&self, hole: usize, schema: &Schema, text: &str) -> Option<Value> {
        let part = match schema.ty().0 {
            Type::Int => Value::Int(text.parse().ok()?),
            Type::Float => Value::Float(text.parse().ok()?),
            Type::Bool => Value::Bool(text.parse().ok()?),
            _ => return Some(Value::Str(text.to_owned())),
        };
        let mut written = String::new();
        self.write(hole, &part, &mut written);
        let any_spelling = matches!(schema.kind, Kind::Float(_));
        (any_spelling || written == text).then_some(part)
    }
}
