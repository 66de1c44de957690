//! Holds facts against the examples, which is the check on having understood a line.

use std::collections::HashSet;

use super::fact::{Expr, Fact, Measure, Place, Quantity, Span, Step};
use super::table::Table;
use crate::model::{ListRef, Type, Value, ValueRef};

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
        values
    }

    pub fn span(self, quantity: &Quantity) -> Option<Span> {
        let measure = |value: ValueRef| match (quantity.measure, value) {
            (Measure::Length, _) => value.length().map(|length| (length as i128, length as i128)),
            (Measure::Value, ValueRef::Int(number)) => Some((number.into(), number.into())),
            (Measure::Value, ValueRef::Float(x)) => Some((x.floor() as i128, x.ceil() as i128)),
            (Measure::Sum, ValueRef::List(items)) => {
                let sum = items.iter().filter_map(ValueRef::as_int).map(i128::from).sum();
                Some((sum, sum))
            }
            _ => None,
        };
        self.values(&quantity.place).into_iter().filter_map(measure).reduce(hull)
    }

    pub fn evaluate(self, expr: &Expr) -> Option<Span> {
        expr.span(&|quantity| self.span(quantity))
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
            Fact::Remainder(a, b, rest) => {
                both(a, b, &|a, b| [a.0, a.1].map(|a| a.checked_rem_euclid(b.0)) == [Some(*rest); 2])
            }
            Fact::Natural(_) => true,
            Fact::Letters(place, letters) => all(place, &|value| {
                value.as_str().is_some_and(|text| text.chars().all(|c| letters.contains(&c)))
            }),
            Fact::Once(place, letter) => all(place, &|value| times(value, *letter) == 1),
            Fact::Choices(place, choices) => all(place, &|value| choices.iter().any(|it| it.view() == value)),
            Fact::Pick(place, field) => all(place, &|value| {
                self.input[*field].as_list().is_some_and(|items| items.contains(value))
            }),
            Fact::Distinct(place) => all(place, &|value| match value {
                ValueRef::Str(text) => Some(text.chars().collect::<HashSet<_>>().len()),
                _ => value.as_list().map(|items| items.iter().collect::<HashSet<_>>().len()),
            } == value.length()),
            Fact::Ascending(place) => lists(place, &|items| items.iter().is_sorted()),
            Fact::Descending(place) => lists(place, &|items| items.iter().rev().is_sorted()),
            Fact::Rectangular(place) => {
                lists(place, &|items| items.iter().all(|item| item.length() == items.at(0).length()))
            }
        }
    }
}

/// How often `letter` occurs in a string, or in the strings of a list.
fn times(value: ValueRef, letter: char) -> usize {
    match value {
        ValueRef::Str(text) => text.matches(letter).count(),
        ValueRef::List(items) => items.iter().map(|item| times(item, letter)).sum(),
        _ => 0,
    }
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

    pub fn are_equal(&self, a: &Expr, b: &Expr) -> bool {
        Fact::equal(a.clone(), b.clone()).iter().all(|fact| self.keeps(fact))
    }

    /// Whether every example keeps `fact`. Items of lists are compared position by position.
    pub fn keeps(&self, fact: &Fact) -> bool {
        let quantities = fact.quantities();
        self.inputs.iter().all(|input| {
            let lists = quantities.iter().filter(|q| q.place.path.first() == Some(&Step::Each));
            let rows = lists.filter_map(|quantity| input[quantity.place.field].length()).max();
            (0..rows.unwrap_or(1)).all(|row| View { input, row: Some(row) }.keeps(fact))
        })
    }
}
