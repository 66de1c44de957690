//! The length of each list and string in an input, where the size tells only of the longest.

use super::description::Spec;
use super::rules::{Grid, Rule};
use super::schema::{Kind, Record, Schema};
use super::survey::Survey;
use crate::model::{Value, ValueRef};

/// A list or string of the description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    /// Its field's name. The rows of `grid` are `grid[i]`.
    pub name: String,
    /// No valid input has it longer. A condition may keep it shorter.
    pub most: usize,
}

impl Spec {
    /// Each list and string of the description, outer ones first.
    pub fn sequences(&self) -> Vec<Sequence> {
        let (mut survey, mut found) = (Survey::default(), Vec::new());
        survey.record(&self.record);
        let most = *self.size_range().end();
        for member in &self.record.members {
            describe(&member.schema, &member.name, most, &mut survey, &mut found);
        }
        found
    }

    /// For each of [`Self::sequences`], the longest that it is in this input.
    pub fn lengths(&self, input: &[Value]) -> Vec<usize> {
        let (mut found, mut next) = (Vec::new(), 0);
        for (member, value) in self.record.members.iter().zip(input) {
            next = measure(&member.schema, Some(value.view()), next, &mut found);
        }
        found
    }

    /// Whether the size follows the integer of this name, as it follows `n` in `len = n`.
    pub fn sets_size(&self, name: &str) -> bool {
        self.is_size_a_value() || sets_length(&self.record, name)
    }
}

/// What may hold a further list or string. The rows of a square are as long as the square.
fn inner(schema: &Schema) -> Option<&Schema> {
    let Kind::List(list) = &schema.kind else { return None };
    let can_hold = matches!(list.item.kind, Kind::List(_) | Kind::Str(_) | Kind::Record(_));
    (can_hold && !matches!(list.rule, Rule::Grid(Grid { square: true, .. }))).then_some(&list.item)
}

fn describe(
    schema: &Schema,
    name: &str,
    most: usize,
    survey: &mut Survey,
    found: &mut Vec<Sequence>,
) {
    let within = |length: i128| usize::try_from(length).map_or(most, |length| length.min(most));
    match &schema.kind {
        Kind::List(_) | Kind::Str(_) => {
            let extent = survey.schema(schema);
            found.push(Sequence { name: name.to_owned(), most: within(extent.len.hi) });
            if let Some(item) = inner(schema) {
                describe(item, &format!("{name}[i]"), within(extent.size().hi), survey, found);
            }
        }
        Kind::Record(record) => {
            for (index, member) in record.members.iter().enumerate() {
                let name = match member.name.as_str() {
                    "" => format!("{name}[{index}]"),
                    own => own.to_owned(),
                };
                describe(&member.schema, &name, most, survey, found);
            }
        }
        _ => {}
    }
}

/// Raises the lengths in `found`, from `first` on, to those in `value`. Returns where this schema's
/// lengths end, for which it needs no value.
fn measure(
    schema: &Schema,
    value: Option<ValueRef>,
    first: usize,
    found: &mut Vec<usize>,
) -> usize {
    let items = value.and_then(ValueRef::as_list);
    match &schema.kind {
        Kind::List(_) | Kind::Str(_) => {
            found.resize(found.len().max(first + 1), 0);
            let length = value.and_then(|value| schema.length_of(value)).unwrap_or(0);
            found[first] = found[first].max(length);
            let Some(item) = inner(schema) else { return first + 1 };
            let end = measure(item, None, first + 1, found);
            if let Some(items) = items.filter(|_| end > first + 1) {
                items.iter().for_each(|value| _ = measure(item, Some(value), first + 1, found));
            }
            end
        }
        Kind::Record(record) => {
            record.members.iter().enumerate().fold(first, |next, (at, member)| {
                measure(&member.schema, items.and_then(|row| row.get(at)), next, found)
            })
        }
        _ => first,
    }
}

fn sets_length(record: &Record, name: &str) -> bool {
    record.members.iter().any(|member| {
        match &inner(&member.schema).unwrap_or(&member.schema).kind {
            Kind::Int(int) => member.name == name && (int.sets_length || int.is_count),
            Kind::Record(record) => sets_length(record, name),
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_and_string_has_its_own_bound_and_length() {
        let spec = Spec::parse(
            "t: int(1..9)\ntests: cases(t, sum(n) <= 50) {\nn: int(1..99); k: int(1..99)\n\
             words: list(string(\"ab\", len = 1..7), len = n)\n}",
        )
        .unwrap();
        let sequences = spec.sequences();
        let bounds = Vec::from_iter(sequences.iter().map(|it| (it.name.as_str(), it.most)));
        assert_eq!(bounds, [("tests", 9), ("words", 50), ("words[i]", 7)]);
        assert_eq!(spec.lengths(&spec.read("2\n1 5\nabab\n3 5\na\nb\nab\n").unwrap()), [2, 3, 4]);
        assert_eq!(["t", "n", "k"].map(|name| spec.sets_size(name)), [true, true, false]);
    }
}
