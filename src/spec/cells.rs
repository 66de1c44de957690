//! A string, a list or a grid as one flat sequence of cells.
//!
//! The cells lie `depth` levels inside: 1 for the letters of a string or the items of a list, and 2
//! for those of a grid. A letter is a string of its own.

use crate::model::{Value, ValueRef};

pub fn letters(text: &str) -> impl Iterator<Item = ValueRef<'_>> {
    text.char_indices().map(|(at, letter)| ValueRef::Str(&text[at..at + letter.len_utf8()]))
}

pub fn each<'a>(whole: ValueRef<'a>, depth: usize, visit: &mut dyn FnMut(ValueRef<'a>)) {
    match whole {
        ValueRef::Str(text) if depth > 0 => letters(text).for_each(visit),
        ValueRef::List(items) if depth > 0 => {
            items.iter().for_each(|it| each(it, depth - 1, visit))
        }
        _ => visit(whole),
    }
}

pub fn count(whole: ValueRef, depth: usize, wanted: ValueRef) -> usize {
    let mut found = 0;
    each(whole, depth, &mut |cell| found += usize::from(cell == wanted));
    found
}

pub fn of(whole: ValueRef<'_>, depth: usize) -> Vec<ValueRef<'_>> {
    let mut cells = Vec::new();
    each(whole, depth, &mut |cell| cells.push(cell));
    cells
}

/// A value of the build of `whole`, with these cells.
pub fn refill<'a>(
    whole: ValueRef,
    depth: usize,
    cells: &mut dyn Iterator<Item = ValueRef<'a>>,
) -> Value {
    match whole {
        ValueRef::Str(text) if depth > 0 => {
            Value::Str(cells.take(text.chars().count()).filter_map(ValueRef::as_str).collect())
        }
        ValueRef::List(items) if depth > 0 => {
            Value::List(items.iter().map(|item| refill(item, depth - 1, cells)).collect())
        }
        _ => cells.next().map_or_else(|| whole.to_value(), ValueRef::to_value),
    }
}
