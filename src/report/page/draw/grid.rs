//! A grid of letters or numbers, with cells coloured by value.

use std::collections::BTreeSet;
use std::ops::Range;

use maud::{Markup, html};

use super::list::{letter, spell};
use super::window::{around, span};
use crate::model::{ListRef, Value, ValueRef};
use crate::text::{Lang, say};

/// A side shows whole up to the first length. A longer one is cut to the second.
const SIDE: (usize, usize) = (20, 12);
/// How many `tone` classes and how many `shade` classes the style sheet has.
const COLOURS: usize = 5;

pub fn draw(own: ListRef, other: Option<ListRef>, lang: Lang) -> Markup {
    let (height, width) = (own.len(), own.at(0).length().unwrap_or(0));
    let (row, column) = other.and_then(|it| first_difference(own, it)).unwrap_or_default();
    let cut = |focus, len| around(focus, len, if len <= SIDE.0 { len } else { SIDE.1 });
    let (rows, columns) = (cut(row, height), cut(column, width));
    let window = |grid: ListRef, rows: Range<usize>, columns: Range<usize>| {
        Vec::from_iter(rows.map(|row| cells(grid.get(row), columns.clone())))
    };
    let ours = window(own, rows.clone(), columns.clone());
    // The other grid may be larger, and a value has to get one colour in both.
    let wider = |range: &Range<usize>| range.start..range.end + SIDE.0;
    let theirs = other.map(|it| window(it, wider(&rows), wider(&columns)));
    let reach = window(own, wider(&rows), wider(&columns));
    let values = BTreeSet::from_iter(reach.iter().chain(theirs.iter().flatten()).flatten());
    let values = Vec::from_iter(values.into_iter().filter(|it| fixed_colour(it).is_none()));
    let colour = |cell: &Value| {
        let rank = values.binary_search(&cell).unwrap_or(0);
        fixed_colour(cell).map(str::to_owned).unwrap_or_else(|| match cell {
            Value::Str(_) => format!("tone{}", rank % COLOURS),
            _ => format!("shade{}", rank * (COLOURS - 1) / (values.len() - 1).max(1)),
        })
    };
    let ([top, bottom, height], [left, right, width]) =
        (span(&rows, height), span(&columns, width));
    let is_cut = rows.len() < own.len() || Some(columns.len()) < own.at(0).length();
    html! {
        div.wide tabindex="0" { table.cells {
            tr { th {} @for column in columns.clone() { th scope="col" { (column) } } }
            @for (r, row) in ours.iter().enumerate() {
                tr {
                    th scope="row" { (rows.start + r) }
                    @for (c, cell) in row.iter().enumerate() {
                        @let twin = theirs.as_ref().map(|it| it[r].get(c));
                        @let is_changed = twin.is_some_and(|it| it != Some(cell));
                        td class={ (colour(cell)) @if is_changed { " changed" } } { (text(cell)) }
                    }
                }
            }
        } }
        @if is_cut {
            p.aside { (say!(lang,
                "Of {height} × {width}, rows {top} to {bottom} and columns {left} to {right} are drawn.",
                "{height} × {width} 중 {top}~{bottom}행, {left}~{right}열만 그렸습니다."
            )) }
        }
    }
}

fn cells(row: Option<ValueRef>, columns: Range<usize>) -> Vec<Value> {
    match row {
        Some(ValueRef::Str(text)) => {
            let letters = text.chars().skip(columns.start).take(columns.len());
            letters.map(|it| Value::Str(it.into())).collect()
        }
        Some(ValueRef::List(items)) => {
            columns.map_while(|it| items.get(it)).map(ValueRef::to_value).collect()
        }
        _ => Vec::new(),
    }
}

fn first_difference(own: ListRef, other: ListRef) -> Option<(usize, usize)> {
    let row = (0..own.len().max(other.len())).find(|&it| own.get(it) != other.get(it))?;
    let [ours, theirs] = [own, other].map(|it| cells(it.get(row), 0..usize::MAX));
    Some((row, ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count()))
}

/// Puzzles agree on what stands for an open cell and for a wall.
fn fixed_colour(cell: &Value) -> Option<&'static str> {
    match cell.as_str()? {
        "." | " " | "0" => Some("open"),
        "#" => Some("wall"),
        _ => None,
    }
}

fn text(cell: &Value) -> String {
    match cell.as_str().and_then(|it| it.parse().ok()) {
        Some(one) => letter(one),
        None => spell(cell.view()),
    }
}
