//! Sees an input as columns of dials. A column is all the scalars of one schema: the letters of a
//! string, the cells of a grid, or the `l` of every query.

use std::cell::RefCell;

use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::rules::Rule;
use crate::spec::schema::{Kind, Record, Schema};
use crate::spec::scope::{Id, Scope};
use crate::spec::shrink::{Cut, Dial, Edit, Rework, outline};

pub struct Column {
    pub schema: Id,
    /// As a report calls it: `k`, or `a[i]`.
    pub name: String,
    pub holds: Holds,
    /// Whether an input has at most one of it.
    pub is_single: bool,
    /// Whether it is a count, or has a length that no other field decides.
    pub is_length: bool,
    /// Its dials count small steps.
    pub is_float: bool,
}

#[derive(PartialEq)]
pub enum Holds {
    Numbers,
    /// A dial is a position among these.
    Letters(Vec<char>),
    /// The ends of edges, or parents, which no pattern leaves valid.
    Vertices,
    /// It is a list, and has no dials of its own.
    Items,
    Choices,
}

/// Every schema of the description but its rows, outer ones first.
pub fn of(spec: &Spec) -> Vec<Column> {
    let mut columns = Vec::new();
    add_members(&spec.record, "", true, &mut columns);
    columns
}

fn add_members(record: &Record, name: &str, is_single: bool, columns: &mut Vec<Column>) {
    for (index, member) in record.members.iter().enumerate() {
        let name = match member.name.as_str() {
            "" => format!("{name}[{index}]"),
            own => own.to_owned(),
        };
        add(&member.schema, name, is_single, columns);
    }
}

fn add(schema: &Schema, name: String, is_single: bool, columns: &mut Vec<Column>) {
    let holds = match &schema.kind {
        Kind::Const(_) => return,
        Kind::Record(record) => return add_members(record, &name, is_single, columns),
        Kind::Text(template) => return add_members(&template.holes, &name, is_single, columns),
        Kind::Int(_) | Kind::Float(_) => Holds::Numbers,
        Kind::Str(string) | Kind::Char(string) => Holds::Letters(string.alphabet.letters().into()),
        Kind::List(_) => Holds::Items,
        Kind::Bool | Kind::Pick(_) | Kind::OneOf(_) => Holds::Choices,
    };
    let is_length = match &schema.kind {
        Kind::Int(int) => int.sets_length || int.is_count,
        Kind::Str(string) => !string.len.bounds.is_exact(),
        Kind::List(list) => !list.len.bounds.is_exact(),
        _ => false,
    };
    columns.push(Column {
        schema: schema.id(),
        name: name.clone(),
        holds,
        is_single,
        is_length,
        is_float: matches!(schema.kind, Kind::Float(_)),
    });
    match &schema.kind {
        Kind::OneOf(choices) => {
            choices.iter().for_each(|it| add(it, name.clone(), is_single, columns))
        }
        Kind::List(list) => {
            let first = columns.len();
            add(&list.item, format!("{name}[i]"), false, columns);
            let ends = match list.rule {
                Rule::Graph(_) => 2,
                Rule::Parents(_) => 1,
                _ => 0,
            };
            columns[first..].iter_mut().take(ends).for_each(|it| it.holds = Holds::Vertices);
        }
        _ => {}
    }
}

/// The input's dials, in order.
pub fn dials(spec: &Spec, input: &[Value]) -> Vec<Dial> {
    let found = RefCell::new(Vec::new());
    let note = |_, dial: &Dial| (found.borrow_mut().push(*dial), dial.value).1;
    edited(spec, input, Edit { turn: Some(&note), ..Edit::default() });
    found.into_inner()
}

/// The input after an edit of the shrinker's kind. It may be invalid.
fn edited(spec: &Spec, input: &[Value], edit: Edit) -> Vec<Value> {
    let mut input = input.to_vec();
    Rework::editing(edit, spec.has_picks).record(&spec.record, &mut input, &Scope::empty());
    input
}

/// The input with each dial at what `turn` gives for its index. It may be invalid.
pub fn turned(spec: &Spec, input: &[Value], turn: impl Fn(usize, &Dial) -> i64) -> Vec<Value> {
    edited(spec, input, Edit { turn: Some(&turn), ..Edit::default() })
}

/// The input without `width` items of a run, from `at` on. It may be invalid.
pub fn cut(spec: &Spec, input: &[Value], run: usize, at: u64, width: u64) -> Vec<Value> {
    edited(
        spec,
        input,
        Edit { cut: Some(Cut { run, at, width, renumber: true }), ..Edit::default() },
    )
}

/// The input within its bounds and rules, if that makes it valid.
pub fn mended(spec: &Spec, mut input: Vec<Value>) -> Option<Vec<Value>> {
    outline(spec, &mut input)?;
    spec.is_valid(&input).then_some(input)
}
