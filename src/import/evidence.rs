//! Holds facts against the examples, which is the check on having understood a line.

use std::collections::HashSet;

use super::fact::{Expr, Fact, Graph, Kind, Measure, Place, Quantity, Span, Step, Total, Trait};
use super::table::Table;
use crate::model::{ListRef, Type, Value, ValueRef};
use crate::spec::{Spec, is_plain_integer};

const BRACKETS: &str = r#"brackets("()[]{}<>", len = 0..10^6)"#;

/// One example, with the lists of its fields narrowed to one position if there is a `row`.
#[derive(Clone, Copy)]
pub struct View<'a> {
    input: &'a [Value],
    row: Option<usize>,
}

impl<'a> View<'a> {
    pub fn values(self, place: &Place) -> Vec<ValueRef<'a>> {
        let mut values = vec![self.input[place.field].view()];
        for (depth, &step) in place.path.iter().enumerate() {
            let position = match step {
                Step::Each => self.row.filter(|_| depth == 0),
                Step::At(position) => Some(position),
            };
            let items = |list: ListRef<'a>| {
                let positions = position.map_or(0..list.len(), |at| at..at.saturating_add(1));
                positions.filter_map(move |at| list.get(at))
            };
            values = values.into_iter().filter_map(ValueRef::as_list).flat_map(items).collect();
        }
        // A null is a tree's missing child, or a parameter that this call does not have.
        values.retain(|it| *it != ValueRef::Null);
        values
    }

    pub fn span(self, quantity: &Quantity) -> Option<Span> {
        let measure = |value: ValueRef| match (quantity.measure, value) {
            (Measure::Length, _) => size(value).map(|size| (size as i128, size as i128)),
            (Measure::Value, ValueRef::Int(number)) => Some((number.into(), number.into())),
            (Measure::Value, ValueRef::Float(x)) => Some((x.floor() as i128, x.ceil() as i128)),
            (Measure::Sum, ValueRef::List(items)) => {
                let sum = items.iter().filter_map(ValueRef::as_int).map(i128::from).sum();
                Some((sum, sum))
            }
            _ => None,
        };
        let at = |row: Option<usize>, place: &Place| {
            Self { row: Some(row?), ..self }.span(&place.value())
        };
        match quantity.measure {
            Measure::Position => self.row.map(|row| (row as i128, row as i128)),
            Measure::Previous => at(self.row?.checked_sub(1), &quantity.place),
            Measure::Item(index) => {
                let length = self.input[quantity.place.field].length()? as i64;
                at(
                    (if index < 0 { length + index } else { index }).try_into().ok(),
                    &quantity.place.each(),
                )
            }
            _ => self.values(&quantity.place).into_iter().filter_map(measure).reduce(hull),
        }
    }

    pub fn evaluate(self, expr: &Expr) -> Option<Span> {
        expr.span(&|quantity| self.span(quantity))
    }

    /// A negative index counts from the end.
    fn item_at(self, value: ValueRef, indices: &[Expr]) -> Option<Value> {
        let Some(index) = indices.first() else { return Some(value.to_value()) };
        let index = self.evaluate(index)?.0;
        let index =
            usize::try_from(if index < 0 { index + value.length()? as i128 } else { index })
                .ok()?;
        match value {
            ValueRef::Str(text) => text.chars().nth(index).map(|it| Value::Str(it.into())),
            _ => self.item_at(value.as_list()?.get(index)?, &indices[1..]),
        }
    }

    fn keeps(self, fact: &Fact) -> bool {
        let both = |a, b, test: &dyn Fn(Span, Span) -> bool| {
            self.evaluate(a).zip(self.evaluate(b)).is_none_or(|(a, b)| test(a, b))
        };
        let all = |place, test: &dyn Fn(ValueRef) -> bool| self.values(place).into_iter().all(test);
        let lists = |place, test: &dyn Fn(ListRef) -> bool| {
            all(place, &|value| value.as_list().is_some_and(test))
        };
        match fact {
            Fact::AtMost(a, b) => both(a, b, &|a, b| a.1 <= b.0),
            Fact::Differ(a, b) => both(a, b, &|a, b| a != b),
            Fact::Remainder(a, b, rest) => both(a, b, &|a, b| {
                [a.0, a.1].map(|a| a.checked_rem_euclid(b.0)) == [Some(*rest); 2]
            }),
            Fact::AnyDiffers(pairs) => pairs.iter().any(|(a, b)| both(a, b, &|a, b| a != b)),
            // Calls, and a sum over the test cases, are held against the whole description.
            Fact::Natural(_) | Fact::Calls(_) | Fact::Total(Total { list: None, .. }) => true,
            Fact::Total(Total { list: Some(list), item, limit, is_exact }) => {
                let rows = 0..self.input[list.field].length().unwrap_or(0);
                let items = rows.filter_map(|row| Self { row: Some(row), ..self }.evaluate(item));
                let sum = items.fold(0i128, |sum, item| sum.saturating_add(item.1));
                self.evaluate(limit).is_some_and(|it| sum == it.0 || sum < it.0 && !is_exact)
            }
            Fact::Item { of, indices, value, is } => all(of, &|whole| {
                self.item_at(whole, indices).is_some_and(|found| (found == *value) == *is)
            }),
            Fact::Count(place, item, count, is_exact) => all(place, &|value| {
                let found = occurrences(value, item.view());
                found == *count || found > *count && !is_exact
            }),
            Fact::Is(place, kind) => all(place, &|value| is_of_kind(value, *kind)),
            Fact::AtLeastOnce(place, letter) => all(place, &|value| times(value, *letter) > 0),
            Fact::Brackets(place) => all(place, &|value| meets(BRACKETS, value)),
            Fact::Numeral { place, .. } => {
                all(place, &|value| value.as_str().is_some_and(is_plain_integer))
            }
            Fact::DistinctBy(members) => {
                let columns: Vec<_> = members.iter().map(|it| self.values(it)).collect();
                let rows = (0..columns[0].len())
                    .map(|row| Vec::from_iter(columns.iter().map(|it| it.get(row))));
                rows.collect::<HashSet<_>>().len() == columns[0].len()
            }
            Fact::SortedBy(member, is_descending) => self
                .values(member)
                .is_sorted_by(|a, b| if *is_descending { a >= b } else { a <= b }),
            Fact::Times(place, times) => lists(place, &|items| {
                let mut sorted = Vec::from_iter(items.iter());
                sorted.sort();
                sorted.chunk_by(|a, b| a == b).all(|run| run.len() as i128 == *times)
            }),
            Fact::Apart(place, field) => {
                let others: HashSet<_> =
                    self.values(&Place::field(*field).each()).into_iter().collect();
                all(&place.each(), &|value| !others.contains(&value))
            }
            Fact::Graph(graph) => self
                .evaluate(&graph.vertices)
                .is_some_and(|count| lists(&graph.edges, &|edges| is_graph(graph, count.0, edges))),
            Fact::DistinctCells(grid) => {
                let cells = self.values(&grid.each().each());
                cells.iter().collect::<HashSet<_>>().len() == cells.len()
            }
            Fact::Symmetric(grid) => lists(grid, &|rows| {
                (0..rows.len())
                    .all(|i| (0..rows.len()).all(|j| cell(rows, i, j) == cell(rows, j, i)))
            }),
            Fact::Diagonal(grid, value) => lists(grid, &|rows| {
                (0..rows.len()).all(|i| cell(rows, i, i).map(i128::from) == Some(*value))
            }),
            Fact::Letters(place, letters) => all(place, &|value| {
                value.as_str().is_some_and(|text| text.chars().all(|c| letters.contains(&c)))
            }),
            Fact::Once(place, letter) => all(place, &|value| times(value, *letter) == 1),
            Fact::Choices(place, choices) => {
                all(place, &|value| choices.iter().any(|it| it.view() == value))
            }
            Fact::Pick(place, field) => all(place, &|value| {
                self.input[*field].as_list().is_some_and(|items| items.contains(value))
            }),
            Fact::Distinct(place) => all(place, &has_no_repeats),
            Fact::Ascending(place) => lists(place, &|items| items.iter().is_sorted()),
            Fact::Descending(place) => lists(place, &|items| items.iter().rev().is_sorted()),
            Fact::Rectangular(place) => lists(place, &|items| {
                items.iter().all(|item| item.length() == items.at(0).length())
            }),
        }
    }
}

/// The length of a string or a list, or the number of a tree's nodes.
fn size(value: ValueRef) -> Option<usize> {
    let nodes = |items: ListRef| items.iter().filter(|it| *it != ValueRef::Null).count();
    value.as_list().map(nodes).or_else(|| value.length())
}

fn is_of_kind(value: ValueRef, kind: Kind) -> bool {
    let number = "int(-10^18..10^18)";
    let tree = |shape| meets(&format!("binary_tree({number}, len = 0..10^5, {shape})"), value);
    match kind {
        Kind::Search => tree("search"),
        Kind::Complete => tree("complete"),
        Kind::Perfect => tree("perfect"),
        Kind::Full => tree("full"),
        Kind::SortedGrid => {
            meets(&format!("grid({number}, rows = 1..100, cols = 1..100, sorted)"), value)
        }
        Kind::Sentence => value.as_str().is_some_and(|it| !it.split(' ').any(str::is_empty)),
        Kind::Char | Kind::Linked | Kind::Tree | Kind::Node => true,
    }
}

fn has_no_repeats(value: ValueRef) -> bool {
    let kinds = match value {
        ValueRef::Str(text) => Some(text.chars().collect::<HashSet<_>>().len()),
        _ => value.as_list().map(|items| {
            items.iter().filter(|it| *it != ValueRef::Null).collect::<HashSet<_>>().len()
        }),
    };
    kinds == size(value)
}

fn cell(rows: ListRef, row: usize, column: usize) -> Option<i64> {
    rows.get(row)?.as_list()?.get(column)?.as_int()
}

/// Whether `value` is of a form of the input language.
fn meets(form: &str, value: ValueRef) -> bool {
    Spec::parse_untried(&format!("x: {form}"))
        .is_ok_and(|spec| spec.validate(&[value.to_value()]).is_ok())
}

fn is_graph(graph: &Graph, vertices: i128, edges: ListRef) -> bool {
    let (first, len) = (graph.first, edges.len());
    if edges.get(0).is_some_and(|it| it.as_int().is_some()) {
        let root =
            root_entry(edges, vertices, first).map_or(String::new(), |it| format!(", root = {it}"));
        return meets(&format!("parents({vertices}, from = {first}{root})"), ValueRef::List(edges));
    }
    let form = match graph.is {
        Trait::Tree => format!("tree({vertices}, from = {first})"),
        Trait::Connected => {
            format!("graph({vertices}, len = {len}, from = {first}, connected, loops, repeats)")
        }
        Trait::Acyclic => {
            format!("graph({vertices}, len = {len}, from = {first}, acyclic, repeats)")
        }
        Trait::NoRepeats => format!("graph({vertices}, len = {len}, from = {first}, loops)"),
        Trait::NoLoops => format!("graph({vertices}, len = {len}, from = {first}, repeats)"),
    };
    let ends = edges
        .iter()
        .filter_map(ValueRef::as_list)
        .map(|it| Value::List(it.values().take(2).collect()));
    meets(&form, Value::List(ends.collect()).view())
}

/// What stands for the root's parent, if the list has an entry for every vertex.
fn root_entry(parents: ListRef, vertices: i128, first: i64) -> Option<i64> {
    let least = parents.iter().filter_map(ValueRef::as_int).min()?;
    (parents.len() as i128 == vertices && least < first).then_some(least)
}

/// How often `letter` occurs in a string, or in the strings of a list.
fn times(value: ValueRef, letter: char) -> usize {
    match value {
        ValueRef::Str(text) => text.matches(letter).count(),
        ValueRef::List(items) => items.iter().map(|item| times(item, letter)).sum(),
        _ => 0,
    }
}

/// How often `item` occurs in a list, however deep.
fn occurrences(value: ValueRef, item: ValueRef) -> usize {
    let inside = |items: ListRef| items.iter().map(|it| occurrences(it, item)).sum();
    value.as_list().map_or(usize::from(value == item), inside)
}

fn hull(a: Span, b: Span) -> Span {
    (a.0.min(b.0), a.1.max(b.1))
}

impl Table {
    pub fn examples(&self) -> impl Iterator<Item = View<'_>> {
        self.inputs.iter().map(|input| View { input, row: None })
    }

    /// The type at `place`, if there is such a place.
    pub fn type_at(&self, place: &Place) -> Option<&Type> {
        if !self.written.is_empty() {
            return self.written.get(place).map(|it| &it.ty);
        }
        place.path.iter().try_fold(&self.types[place.field], |ty, _| match ty {
            Type::List(item) => Some(&**item),
            _ => None,
        })
    }

    pub fn is_list(&self, place: &Place) -> bool {
        matches!(self.type_at(place), Some(Type::List(_)))
    }

    pub fn has_length(&self, place: &Place) -> bool {
        matches!(self.type_at(place), Some(Type::List(_) | Type::Str))
    }

    /// The numbers, strings or booleans inside `place`, however deep.
    pub fn leaves(&self, place: &Place) -> Place {
        if self.is_list(place) { self.leaves(&place.each()) } else { place.clone() }
    }

    /// The span of a quantity over all examples.
    pub fn seen(&self, quantity: &Quantity) -> Option<Span> {
        self.examples().filter_map(|example| example.span(quantity)).reduce(hull)
    }

    /// The length that `place` has in all examples.
    pub fn fixed_length(&self, place: &Place) -> Option<usize> {
        let (least, most) = self.seen(&place.length())?;
        (least == most).then_some(least as usize)
    }

    /// What stands for the root's parent in the examples' lists of `parents`.
    pub fn root_entry(&self, parents: &Place, vertices: &Expr, first: i64) -> Option<i64> {
        self.examples().find_map(|it| {
            root_entry(it.values(parents).first()?.as_list()?, it.evaluate(vertices)?.0, first)
        })
    }

    pub fn are_equal(&self, a: &Expr, b: &Expr) -> bool {
        Fact::equal(a.clone(), b.clone()).iter().all(|fact| self.keeps(fact))
    }

    /// Whether every example keeps `fact`. Items of lists are compared position by position.
    pub fn keeps(&self, fact: &Fact) -> bool {
        if matches!(fact, Fact::DistinctBy(_) | Fact::SortedBy(..) | Fact::Total(_)) {
            return self.examples().all(|example| example.keeps(fact));
        }
        let quantities = fact.quantities();
        self.inputs.iter().all(|input| {
            let lists = quantities.iter().filter(|q| q.place.path.first() == Some(&Step::Each));
            let rows = lists.filter_map(|quantity| input[quantity.place.field].length()).max();
            (0..rows.unwrap_or(1)).all(|row| View { input, row: Some(row) }.keeps(fact))
        })
    }
}
