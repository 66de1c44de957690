//! How values lie on lines: the decisions that printing and reading must make alike.
//!
//! A list whose length no earlier field gives has to show where it ends. On one line it runs to
//! the line's end; over several it runs to a blank line or the end of the input. Only where
//! neither would read back exactly does its length go in front of it.

use super::schema::{Kind, List, Member, Record, Schema, Spacing, Template};
use crate::model::{Value, ValueRef};

/// How a reader finds the end of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Earlier fields give the length.
    Known,
    /// At the end of the line, or for a list of lines at a blank line.
    Open,
    /// The length is written first.
    Counted,
}

impl List {
    pub fn ending_over_lines(&self) -> Ending {
        self.ending(starts_with_text(&self.item) || self.omits_count)
    }

    /// Whether it has a count only because a hole of its template may be blank, though no line is.
    /// `gen` is promised to keep writing that count, so a text may have it or not.
    pub fn has_needless_count(&self) -> bool {
        let Kind::Text(template) = &self.item.kind else { return false };
        let is_text = |it: char| !it.is_whitespace() && !it.is_ascii_digit();
        self.per_line
            && self.ending(starts_with_text(&self.item)) == Ending::Counted
            && template.pieces.iter().any(|piece| piece.contains(is_text))
    }

    pub fn ending_in_line(&self, ends_line: bool) -> Ending {
        self.ending(ends_line && has_token(&self.item))
    }

    fn ending(&self, can_be_open: bool) -> Ending {
        // The number of a tree's nodes does not tell how many nulls lie between them.
        match (self.len.bounds.is_exact() && !self.is_binary_tree(), can_be_open) {
            (true, _) => Ending::Known,
            (false, true) => Ending::Open,
            (false, false) => Ending::Counted,
        }
    }
}

impl Record {
    /// The members of each line, with the index of the first.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &[Member])> {
        self.members.chunk_by(|_, next| !next.starts_line).scan(0, |start, line| {
            *start += line.len();
            Some((*start - line.len(), line))
        })
    }
}

impl Template {
    /// The values of the holes, whatever their bounds.
    pub fn split_loosely(&self, text: &str) -> Option<Vec<Value>> {
        self.search(text, &|parts| {
            resembles(&self.holes.members[parts.len() - 1].schema, parts[parts.len() - 1].view())
        })
    }
}

/// Whether a schema that has its line to itself may go on over more lines.
pub fn is_block(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::List(list) => list.per_line,
        Kind::Record(record) => record.is_block,
        _ => false,
    }
}

/// The number of items in a row that holds nothing but integers.
pub fn int_row(schema: &Schema) -> Option<usize> {
    let Kind::Record(Record { members, is_block: false, .. }) = &schema.kind else { return None };
    members.iter().all(|member| matches!(member.schema.kind, Kind::Int(_))).then_some(members.len())
}

/// Whether the first line of a schema that starts a line is never blank.
fn starts_with_text(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::List(list) if list.per_line => {
            list.ending_over_lines() == Ending::Counted
                || (list.len.never_zero && starts_with_text(&list.item))
        }
        Kind::Record(record) if record.is_block => match record.lines().next() {
            Some((_, [alone])) => starts_with_text(&alone.schema),
            Some((_, members)) => line_has_text(members),
            None => false,
        },
        _ => has_text(schema),
    }
}

pub fn line_has_text(members: &[Member]) -> bool {
    members.split_last().is_some_and(|(last, others)| {
        has_text(&last.schema) || others.iter().any(|member| has_token(&member.schema))
    })
}

/// Whether a schema that ends its line always writes something other than spaces.
pub fn has_text(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::List(list) => list.len.never_zero && has_token(&list.item),
        Kind::Record(record) => line_has_text(&record.members),
        Kind::OneOf(choices) => choices.iter().all(has_text),
        _ => spacing(schema) <= Spacing::Words,
    }
}

/// Whether a schema in the middle of a line always writes something.
fn has_token(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::List(list) => {
            !list.len.bounds.is_exact() || (list.len.never_zero && has_token(&list.item))
        }
        Kind::Record(record) => record.members.iter().any(|member| has_token(&member.schema)),
        Kind::OneOf(choices) => choices.iter().all(has_token),
        _ => true,
    }
}

pub fn spacing(schema: &Schema) -> Spacing {
    match &schema.kind {
        Kind::Const(Value::Str(text)) => spacing_of(text),
        Kind::Str(string) | Kind::Char(string) if string.allows(' ') => Spacing::Verbatim,
        Kind::Str(string) if !string.len.never_zero => Spacing::MaybeEmpty,
        Kind::Pick(pick) => pick.spacing,
        Kind::OneOf(choices) => choices.iter().map(spacing).max().unwrap_or(Spacing::Word),
        Kind::Text(template) => {
            let holes = template.holes.members.iter().map(|hole| spacing(&hole.schema)).max();
            match holes.unwrap_or(Spacing::Word) {
                Spacing::MaybeEmpty | Spacing::Verbatim => Spacing::Verbatim,
                holes => holes.max(spacing_of(&template.pieces.join("x"))),
            }
        }
        _ => Spacing::Word,
    }
}

fn spacing_of(text: &str) -> Spacing {
    match text {
        "" => Spacing::MaybeEmpty,
        _ if text.starts_with(' ') || text.ends_with(' ') => Spacing::Verbatim,
        _ if text.contains(' ') => Spacing::Words,
        _ => Spacing::Word,
    }
}

/// The constant word that a row starts with, by which a `one_of` tells its rows apart.
pub fn tag(row: &Schema) -> Option<String> {
    let Kind::Record(record) = &row.kind else { return None };
    match &record.members.first().filter(|_| !record.is_block)?.schema.kind {
        Kind::Const(Value::Int(number)) => Some(number.to_string()),
        Kind::Const(Value::Str(text)) if spacing_of(text) == Spacing::Word => Some(text.clone()),
        _ => None,
    }
}

/// Whether `value` has the build of `schema` and its constants, whatever the bounds say. This
/// tells the choices of a `one_of` apart where the earlier fields are unknown or have changed.
pub fn resembles(schema: &Schema, value: ValueRef) -> bool {
    match (&schema.kind, value) {
        (Kind::Const(constant), _) => constant.view() == value,
        (Kind::OneOf(choices), _) => choices.iter().any(|choice| resembles(choice, value)),
        (Kind::Text(template), ValueRef::Str(text)) => template.split_loosely(text).is_some(),
        (Kind::Str(string) | Kind::Char(string), ValueRef::Str(text)) => {
            text.chars().all(|c| string.allows(c))
        }
        (Kind::List(list), ValueRef::List(items)) => items.iter().all(|item| {
            resembles(&list.item, item) || (item == ValueRef::Null && list.is_binary_tree())
        }),
        (Kind::Record(record), ValueRef::List(items)) => {
            record.members.len() == items.len()
                && record
                    .members
                    .iter()
                    .zip(items.iter())
                    .all(|(m, item)| resembles(&m.schema, item))
        }
        (Kind::Int(_), _) => value.as_int().is_some(),
        _ => value.is_of(&schema.ty().0),
    }
}
