//! An input of a few long lines whose fields stand under one another, so that each column is a record.

use super::structure::{Level, List, Structure, Unit};
use super::tokens::Tokens;
use crate::puzzle::names::Kept;

/// More lines than this are likelier to be the records themselves.
const MOST_ROWS: usize = 6;
/// A table has at least so many columns for each row.
const WIDEST: usize = 10;

/// The structure of `text`, if it is such a table. Its rows stay, and each cell keeps its blanks, since
/// where a number stands in its column may matter.
pub fn infer(text: &str) -> Option<Structure> {
    let rows = Vec::from_iter(text.lines());
    if !(2..=MOST_ROWS).contains(&rows.len()) || !text.is_ascii() {
        return None;
    }
    let is_gap =
        |at: usize| rows.iter().all(|it| it.as_bytes().get(at).is_none_or(|&it| it == b' '));
    let width = rows.iter().map(|it| it.len()).max()?;
    let ends = (1..=width).filter(|&at| is_gap(at) && !is_gap(at - 1));
    // Each column starts with the gap before it.
    let edges = Vec::from_iter([0].into_iter().chain(ends));
    let has_one_kind = |row: &&str| {
        let cell = |it: &[usize]| Some(row.get(it[0]..it[1].min(row.len()))?.trim());
        let is_number = |cell: &str| {
            (cell.split_whitespace().count() == 1).then(|| cell.parse::<i64>().is_ok())
        };
        let kinds = Vec::from_iter(edges.windows(2).map(|it| is_number(cell(it)?)));
        kinds.iter().all(|it| it.is_some() && *it == kinds[0])
    };
    if edges.len() <= WIDEST * rows.len() || !rows.iter().all(has_one_kind) {
        return None;
    }

    let mut structure = Structure::new(Tokens::new(text.to_owned(), vec![true; rows.len()]));
    let bodies = Vec::from_iter((0..rows.len()).map(|it| structure.tokens.body(it)));
    let between = |from: usize, to: usize| {
        let clamped = bodies.iter().map(|it| [from, to].map(|at| it.end.min(it.start + at)));
        Vec::from_iter(clamped.map(|[from, to]| from..to))
    };
    let mut columns = Vec::new();
    for edge in edges.windows(2) {
        let (key, start) = (structure.new_unit().key, (edge[0]..edge[1]).find(|&it| !is_gap(it))?);
        columns.push(Unit { key, tokens: between(edge[0], edge[1]) });
        let gap_end = if edge[0] == 0 { 0 } else { start };
        structure.gaps.push(Unit { key, tokens: between(edge[0], gap_end) });
    }
    structure.lists.push(List::new(Level::Columns, None, columns));
    structure.kept.insert(Kept::Table);
    Some(structure)
}
