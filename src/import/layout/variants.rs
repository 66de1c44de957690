//! Finds the kinds of query that a statement lists, such as `1 l r` and `2 x`.

use super::part::{Part, Slot};
use crate::import::formula::{Term, items};
use crate::import::pattern::pattern;
use crate::import::task::Task;

/// A row for each kind, which starts with its tag. There are none, or at least two.
pub fn find(task: &Task) -> Vec<Vec<Part>> {
    let shown = pattern!(concat!(
        r#"(?:^|["“«(]|(?:form|format|as):? +["“«]?"#,
        r#"|: +)((?:[0-9] )?(?:[$`][^$`]+[$`] *)+)([-:：—"”»(.,]|$)?"#
    ));
    let lines = task.samples.iter().flat_map(|it| it.input.lines());
    let starts: Vec<&str> = lines.filter_map(|it| it.split(' ').next()).collect();
    for lines in [&task.input, &task.story] {
        let mut rows: Vec<Vec<Part>> = Vec::new();
        for found in lines.iter().flat_map(|line| shown.captures_iter(line)).take(200) {
            let is_set_off =
                found.get(2).is_some() && found[0].starts_with(['$', '`', '"', '“', '«']);
            let Some(row) = row(&found[1], &starts).filter(|row| row.len() > 1 || is_set_off)
            else {
                continue;
            };
            match rows.iter_mut().find(|other| other[0] == row[0]) {
                Some(other) if other.len() < row.len() => *other = row,
                Some(_) => {}
                None => rows.push(row),
            }
        }
        if rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
            return rows;
        }
    }
    Vec::new()
}

fn row(text: &str, starts: &[&str]) -> Option<Vec<Part>> {
    // What follows in brackets is a bound.
    let formula = text.replace(['$', '`'], " ");
    let items = items(&format!("${}$", formula.split('(').next()?))?;
    let tag = match &items.first()?.0 {
        Term::Number(number @ 0..=9) => number.to_string(),
        Term::Code(sign) if starts.contains(&sign.as_str()) => sign.clone(),
        Term::Name(word) if starts.contains(&word.base.as_str()) => word.base.clone(),
        _ => return None,
    };
    let value = |(term, follows_blank): &(Term, bool)| {
        let name = term.as_name().filter(|_| *follows_blank)?;
        let label =
            name.indices.iter().filter_map(Term::as_number).map(|it| it.to_string()).collect();
        Some(Part::Value(Slot {
            base: name.base.clone(),
            label,
            is_indexed: true,
            ..Slot::default()
        }))
    };
    [Some(Part::Tag(tag))].into_iter().chain(items[1..].iter().map(value)).collect()
}
