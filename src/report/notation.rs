//! An input as LeetCode shows it, so that it can be pasted into the judge's own box for test cases.

use crate::model::{Judge, Value, ValueRef};
use crate::puzzle::Puzzle;

/// `nums = [2,7]` for each field, or a design problem's line of names and line of arguments. None for
/// a puzzle whose users know another notation.
pub fn of(puzzle: &Puzzle, text: &str) -> Option<String> {
    let signature = &puzzle.signature;
    let is_its = puzzle.site == Some(Judge::LeetCode) && puzzle.explain_input.is_none();
    if !is_its && signature.class().is_none() || puzzle.is_inferred() {
        return None;
    }
    let input = puzzle.format.read(text).ok()?;
    let Some(class) = signature.class() else {
        let named = signature.fields().iter().zip(&input);
        let lines =
            named.map(|(field, value)| format!("{} = {}\n", field.name, compact(value.view())));
        return Some(lines.collect());
    };
    let (calls, first) = input.split_last()?;
    let mut names = vec![compact(ValueRef::Str(&class.name))];
    let mut arguments = vec![list(first.iter().map(Value::view))];
    for row in calls.as_list()?.iter().filter_map(ValueRef::as_list) {
        names.push(compact(row.get(0)?));
        arguments.push(list(row.iter().skip(1)));
    }
    Some(format!("[{}]\n[{}]\n", names.join(","), arguments.join(",")))
}

fn compact(value: ValueRef) -> String {
    value.as_list().map_or_else(|| value.to_string(), |items| list(items.iter()))
}

fn list<'a>(items: impl Iterator<Item = ValueRef<'a>>) -> String {
    format!("[{}]", items.map(compact).collect::<Vec<_>>().join(","))
}
