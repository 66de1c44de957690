//! The names that a description gives to the lines and the values of an input.

use super::cells;
use super::description::Spec;
use super::layout::{Ending, is_block, resembles};
use super::schema::{Kind, Record, Schema};
use crate::model::{ListRef, Value, ValueRef};

/// Values that belong together: the input's fields, or those of one item of a list.
pub struct Group<'a> {
    /// What the item is called, such as `a[i]`. It is empty for the input's fields.
    pub item: String,
    pub own: Vec<(String, ValueRef<'a>)>,
    /// The numbers of the groups around it.
    pub outer: Vec<(String, ValueRef<'a>)>,
}

impl Spec {
    /// What is on each line that [`print`](Self::print) writes, such as `n k` or `queries[0]: l r`.
    pub fn line_names(&self, input: &[Value]) -> Vec<String> {
        let mut names = Vec::new();
        block(&self.record, input.into(), "", true, &mut names);
        names
    }

    /// The fields that have lines for each item, and whether an item is a test case of its own.
    pub fn lists_of_lines(&self) -> Vec<(usize, bool)> {
        let of = |(field, schema): (usize, &Schema)| match &schema.kind {
            Kind::List(list) if list.per_line => {
                Some((field, matches!(&list.item.kind, Kind::Record(it) if it.is_block)))
            }
            _ => None,
        };
        self.record.members.iter().map(|it| &it.schema).enumerate().filter_map(of).collect()
    }

    /// The input's fields, and then each item of each list and each letter of each string.
    /// It stops at about the `most`.
    pub fn groups<'a>(&self, input: &'a [Value], most: usize) -> Vec<Group<'a>> {
        let mut groups = Vec::new();
        let members = self.record.members.iter().zip(input);
        let own = members.map(|(it, value)| (it.name.clone(), &it.schema, value.view()));
        add_group(String::new(), own.collect(), &[], most, &mut groups);
        groups
    }
}

fn block(record: &Record, values: ListRef, item: &str, ends_input: bool, out: &mut Vec<String>) {
    for (start, members) in record.lines() {
        let names = Vec::from_iter(members.iter().map(|it| it.name.as_str())).join(" ");
        let name = if item.is_empty() { names } else { format!("{item}: {names}") };
        match (members, values.get(start)) {
            ([member], Some(value)) => {
                let is_last = ends_input && start + 1 == record.members.len();
                lines(&member.schema, value, name, is_last, out);
            }
            _ => out.push(name),
        }
    }
}

fn lines(schema: &Schema, value: ValueRef, name: String, ends_input: bool, out: &mut Vec<String>) {
    match (&schema.kind, value) {
        (Kind::Record(record), ValueRef::List(values)) if is_block(schema) => {
            block(record, values, &name, ends_input, out);
        }
        (Kind::List(list), ValueRef::List(items)) if is_block(schema) => {
            let ending = list.ending_over_lines();
            out.extend((ending == Ending::Counted).then(|| format!("len({name})")));
            for (index, item) in items.iter().enumerate() {
                let is_last = ends_input && index + 1 == items.len();
                lines(&list.item, item, format!("{name}[{index}]"), is_last, out);
            }
            out.extend((ending == Ending::Open && !ends_input).then(String::new));
        }
        _ => {
            let members = row(schema, value).map_or(&[][..], |it| &it.members);
            let names = members.iter().map(|it| if it.name.is_empty() { "_" } else { &it.name });
            let names = Vec::from_iter(names).join(" ");
            let is_unnamed = members.iter().all(|it| it.name.is_empty());
            out.push(if is_unnamed { name } else { format!("{name}: {names}") });
        }
    }
}

fn row<'s>(schema: &'s Schema, value: ValueRef) -> Option<&'s Record> {
    match &schema.kind {
        Kind::Record(record) => Some(record),
        Kind::OneOf(choices) => row(choices.iter().find(|it| resembles(it, value))?, value),
        _ => None,
    }
}

type Named<'a> = (String, ValueRef<'a>);

fn add_group<'a>(
    item: String,
    members: Vec<(String, &Schema, ValueRef<'a>)>,
    outer: &[Named<'a>],
    most: usize,
    groups: &mut Vec<Group<'a>>,
) {
    let own = Vec::from_iter(members.iter().map(|(name, _, value)| (name.clone(), *value)));
    let numbers = own.iter().filter(|it| it.1.as_int().is_some()).cloned();
    let around = Vec::from_iter(outer.iter().cloned().chain(numbers));
    groups.push(Group { item, own, outer: outer.to_vec() });
    for (name, schema, value) in members {
        let index = ["i", "j", "k"][name.matches('[').count().min(2)];
        let (item, next) = (format!("{name}[{index}]"), format!("{name}[{index} + 1]"));
        let with_next = |own: ValueRef<'a>, after: Option<ValueRef<'a>>| Group {
            item: item.clone(),
            own: [(item.clone(), own)]
                .into_iter()
                .chain(after.map(|it| (next.clone(), it)))
                .collect(),
            outer: around.clone(),
        };
        match (&schema.kind, value) {
            (Kind::Str(_), ValueRef::Str(text)) => {
                let letters =
                    Vec::from_iter(cells::letters(text).take(most.saturating_sub(groups.len())));
                groups.extend(
                    (0..letters.len())
                        .map(|at| with_next(letters[at], letters.get(at + 1).copied())),
                );
            }
            (Kind::List(list), ValueRef::List(items)) => {
                for (at, value) in items.iter().enumerate() {
                    if groups.len() >= most {
                        return;
                    }
                    match (row(&list.item, value), value) {
                        (Some(record), ValueRef::List(values)) => {
                            let members = record.members.iter().zip(values.iter()).enumerate();
                            let members =
                                members.map(|(place, (member, value))| match &*member.name {
                                    "" => (format!("{item}[{place}]"), &member.schema, value),
                                    name => (name.to_owned(), &member.schema, value),
                                });
                            add_group(item.clone(), members.collect(), &around, most, groups);
                        }
                        (_, ValueRef::List(_) | ValueRef::Str(_)) => {
                            add_group(
                                item.clone(),
                                vec![(item.clone(), &list.item, value)],
                                &around,
                                most,
                                groups,
                            );
                        }
                        _ => groups.push(with_next(value, items.get(at + 1))),
                    }
                }
            }
            _ => {}
        }
    }
}
