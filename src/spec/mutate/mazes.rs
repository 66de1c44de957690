//! Makes a grid one open room, or one corridor that winds through all of it.
//!
//! Which of two cells is the wall is not known, so each is tried. A random grid has no long path.

use crate::model::{Value, ValueList, ValueRef};
use crate::spec::cells;
use crate::spec::schema::{Kind, List};
use crate::spec::scope::Scope;

/// The corridor runs along every other row. Marks go to its two ends, and then next to its start.
pub fn maze(
    list: &List,
    rows: &ValueList,
    (open, winds): (usize, bool),
    scope: &Scope,
) -> Option<ValueList> {
    let letter = |it: &char| Value::Str((*it).into());
    let (kinds, marks): (Vec<_>, Vec<_>) = match (list.grid_letters(), &list.item.kind) {
        (Some(string), _) => {
            let plain = string.alphabet.letters().iter().filter(|it| !string.some.contains(it));
            let kinds = plain.chain(&string.some).take(2).map(letter).collect();
            (kinds, string.marks.iter().chain(&string.some).map(letter).collect())
        }
        (None, Kind::List(row)) => {
            let steps = row.column(None)?.1.steps(scope)?;
            (vec![Value::Int(steps.lo), Value::Int(steps.hi)], Vec::new())
        }
        _ => return None,
    };
    let (free, wall) = (kinds.get(open)?.view(), kinds.get(1 - open)?.view());
    let (height, width) = (rows.len(), rows.view().get(0)?.length().filter(|&it| it > 0)?);
    let is_wall = |row: usize, column| {
        let door = if row % 4 == 1 { width - 1 } else { 0 };
        winds && row % 2 == 1 && row + 1 < height && column != door
    };
    let cell = |at| if is_wall(at / width, at % width) { wall } else { free };
    let mut all = Vec::from_iter((0..height * width).map(cell));
    let ends_left = winds && (height - 1) / 2 % 2 == 1;
    let end = if ends_left && !marks.is_empty() { all.len() - width } else { all.len() - 1 };
    for (mark, at) in marks.iter().zip([0, end].into_iter().chain(1..)) {
        *all.get_mut(at)? = mark.view();
    }
    match cells::refill(ValueRef::List(rows.view()), 2, &mut all.into_iter()) {
        Value::List(rows) => Some(rows),
        _ => None,
    }
}
