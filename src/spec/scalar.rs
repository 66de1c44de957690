//! The text of a number or a boolean.

use std::fmt::Write;

use super::schema::{Float, Kind, Schema};
use crate::model::ValueRef;

/// Writes a number or a boolean.
#[inline]
pub fn write(schema: &Schema, value: ValueRef, out: &mut String) {
    match (value, &schema.kind) {
        (ValueRef::Int(number), _) => out.push_str(itoa::Buffer::new().format(number)),
        (ValueRef::Float(number), &Kind::Float(Float { decimals: Some(decimals), .. }))
            if has_decimals(number, decimals) =>
        {
            _ = write!(out, "{number:.*}", decimals as usize);
        }
        _ => _ = write!(out, "{value}"),
    }
}

/// Whether `number` reads back the same when it is written with so many decimals.
pub fn has_decimals(number: f64, decimals: u32) -> bool {
    // Up to fifteen digits, a whole number of ticks settles it with no text.
    let scale = 10u64.pow(decimals.min(15)) as f64;
    let ticks = (number * scale).round();
    (decimals <= 15 && ticks.abs() < 1e15 && ticks / scale == number)
        || format!("{number:.*}", decimals as usize).parse() == Ok(number)
}
