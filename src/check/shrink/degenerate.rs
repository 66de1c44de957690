//! Recognises the edge cases that a judge's tests may lack, so that accepted solutions fail on them.

use crate::check::findings::{Degeneracy, Result};
use crate::model::{Value, ValueRef};
use crate::puzzle::Puzzle;

/// Bounds are found by asking whether nearby inputs are valid, which may cost a process each. So an
/// input with more values than this is not asked about.
const MOST_NUDGED: usize = 12;

pub fn degeneracy(puzzle: &Puzzle, input: &[Value]) -> Result<Option<Degeneracy>> {
    let sizes = &puzzle.cases.sizes;
    Ok(if puzzle.format.size(input) == *sizes.start() && sizes.start() < sizes.end() {
        Some(Degeneracy::SmallestSize)
    } else if is_all_equal(input) {
        Some(Degeneracy::AllEqual)
    } else {
        is_at_bounds(puzzle, input)?.then_some(Degeneracy::AtBounds)
    })
}

/// Whether each list and string repeats one value. Without any, the fields themselves must.
fn is_all_equal(input: &[Value]) -> bool {
    let mut sequences = input.iter().filter(|field| field.length().is_some()).peekable();
    if sequences.peek().is_none() {
        return input.len() > 1 && input.iter().all(|field| *field == input[0]);
    }
    sequences.all(|field| repeats(field.view(), &mut None))
}

fn repeats(value: ValueRef, first: &mut Option<Value>) -> bool {
    let mut is_first = |value: Value| *first.get_or_insert_with(|| value.clone()) == value;
    match value {
        ValueRef::List(items) => items.iter().all(|item| repeats(item, first)),
        ValueRef::Str(text) => text.chars().all(|letter| is_first(Value::Str(letter.into()))),
        scalar => is_first(scalar.to_value()),
    }
}

/// Whether the input is all integers, and each is the least or the greatest of three or more that
/// could stand in its place. Those that cannot change at all, such as a length, are left out.
fn is_at_bounds(puzzle: &Puzzle, input: &[Value]) -> Result<bool> {
    let mut numbers = Vec::new();
    if !input.iter().all(|field| gather(field.view(), &mut numbers)) {
        return Ok(false);
    }
    let mut has_bound = false;
    for (index, number) in numbers.iter().enumerate() {
        let allows = |step: i64| -> Result<bool> {
            let Some(moved) = number.checked_add(step) else { return Ok(false) };
            let mut nudged = numbers.clone();
            nudged[index] = moved;
            let mut nudged = nudged.into_iter();
            let nudged = Vec::from_iter(input.iter().map(|it| refilled(it.view(), &mut nudged)));
            Ok(puzzle.format.violation(&nudged)?.is_none())
        };
        match (allows(-1)?, allows(1)?) {
            (false, false) => {}
            (true, false) if allows(-2)? => has_bound = true,
            (false, true) if allows(2)? => has_bound = true,
            _ => return Ok(false),
        }
    }
    Ok(has_bound)
}

/// Adds the integers of `value` to `numbers`, and says whether that is all, and few enough.
fn gather(value: ValueRef, numbers: &mut Vec<i64>) -> bool {
    match value {
        ValueRef::List(items) => items.iter().all(|item| gather(item, numbers)),
        ValueRef::Int(number) => {
            numbers.push(number);
            numbers.len() <= MOST_NUDGED
        }
        _ => false,
    }
}

/// `value` with these numbers in the place of its own.
fn refilled(value: ValueRef, numbers: &mut impl Iterator<Item = i64>) -> Value {
    match value {
        ValueRef::List(items) => {
            Value::List(items.iter().map(|it| refilled(it, numbers)).collect())
        }
        leaf => numbers.next().map_or_else(|| leaf.to_value(), Value::Int),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::folder::{Folder, MANIFEST};

    fn kinds<const N: usize>(description: &str, inputs: [&str; N]) -> [Option<Degeneracy>; N] {
        let manifest = format!("input = '''{description}'''");
        let puzzle = Folder::in_memory("p", [(MANIFEST, manifest.as_str())]).puzzle().unwrap();
        inputs.map(|text| degeneracy(&puzzle, &puzzle.format.read(text).unwrap()).unwrap())
    }

    #[test]
    fn an_edge_case_is_smallest_all_equal_or_at_its_bounds() {
        use Degeneracy::{AllEqual, AtBounds, SmallestSize};
        let list = "n: int(1..9)\na: list(int(0..9), len = n)";
        assert_eq!(
            kinds(list, ["1\n5", "3\n4 4 4", "3\n0 9 0", "3\n0 1 0"]),
            [Some(SmallestSize), Some(AllEqual), Some(AtBounds), None]
        );
        assert_eq!(
            kinds("a: int(1..99); b: int(1..99)", ["1 1", "7 7", "1 99", "1 7"]),
            [Some(SmallestSize), Some(AllEqual), Some(AtBounds), None]
        );
        assert_eq!(kinds("s: string(\"ab\", len = 3)", ["aaa", "aab"]), [Some(AllEqual), None]);
        assert_eq!(kinds("a: list(int(0..1), len = 1..9)", ["0 1 0"]), [None]);
    }
}
