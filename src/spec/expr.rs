//! Arithmetic and conditions on earlier fields.
//!
//! Integers are worked out in 128 bits, so a product of two fields never wraps. An expression
//! that divides by zero, overflows or indexes past the end has no value, and no input that leads
//! to one is valid.

use std::cmp::Ordering;

use super::cells;
use super::scope::{Function, Reference, Scope};
use crate::model::{Value, ValueRef};

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Int(i128),
    Literal(Value),
    Name(Reference),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Call(Function, Box<Expr>),
    /// The previous item of a list, which has no value at the first.
    Prev(Reference),
    /// Like `Binary`, but only the left side where this `Prev` has no value.
    AfterFirst(Reference, Operator, Box<Expr>, Box<Expr>),
    /// How many cells, so many levels inside the left side, equal the right.
    Count(usize, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Index,
    And,
    Or,
    /// Holds when the order of the two sides is (`true`) or is not (`false`) this one.
    Compare(Ordering, bool),
}

/// What an expression comes to: a number that it worked out, or a value that it borrowed.
#[derive(Clone, Copy)]
enum Outcome<'a> {
    Int(i128),
    Float(f64),
    Bool(bool),
    Other(ValueRef<'a>),
}

impl<'a> Outcome<'a> {
    fn of(value: ValueRef<'a>) -> Self {
        match value {
            ValueRef::Int(number) => Self::Int(number.into()),
            ValueRef::Float(number) => Self::Float(number),
            ValueRef::Bool(flag) => Self::Bool(flag),
            _ => Self::Other(value),
        }
    }

    fn view(self) -> Option<ValueRef<'a>> {
        Some(match self {
            Self::Int(number) => ValueRef::Int(number.try_into().ok()?),
            Self::Float(number) => ValueRef::Float(number),
            Self::Bool(flag) => ValueRef::Bool(flag),
            Self::Other(value) => value,
        })
    }

    fn float(self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    fn compare(self, other: Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => Some(a.cmp(&b)),
            (Self::Bool(a), Self::Bool(b)) => Some(a.cmp(&b)),
            (Self::Other(a), Self::Other(b)) => Some(a.cmp(&b)),
            _ => self.float()?.partial_cmp(&other.float()?),
        }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    /// `self + offset`.
    pub fn plus(self, offset: i64) -> Self {
        match self {
            _ if offset == 0 => self,
            Self::Int(number) => Self::Int(number.saturating_add(offset.into())),
            _ => Self::binary(Operator::Add, self, Self::Int(offset.into())),
        }
    }

    pub fn references(&self) -> Vec<Reference> {
        match self {
            Self::Int(_) | Self::Literal(_) => Vec::new(),
            Self::Name(name) | Self::Prev(name) => vec![*name],
            Self::Not(operand) | Self::Call(_, operand) => operand.references(),
            Self::Binary(_, left, right)
            | Self::AfterFirst(.., left, right)
            | Self::Count(_, left, right) => [left.references(), right.references()].concat(),
        }
    }

    pub fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Int(_) | Self::Literal(_) | Self::Name(_) | Self::Prev(_) => Vec::new(),
            Self::Not(operand) | Self::Call(_, operand) => vec![operand],
            Self::Binary(_, a, b) | Self::AfterFirst(.., a, b) | Self::Count(_, a, b) => vec![a, b],
        }
    }

    /// This expression and every one inside it, outer ones first.
    pub fn parts(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.operands().into_iter().flat_map(Self::parts)).collect()
    }

    /// Puts `new` wherever `old` stands.
    pub fn replace(&mut self, old: &Self, new: &Self) {
        match self {
            _ if self == old => self.clone_from(new),
            Self::Int(_) | Self::Literal(_) | Self::Name(_) | Self::Prev(_) => {}
            Self::Not(operand) | Self::Call(_, operand) => operand.replace(old, new),
            Self::Binary(_, a, b) | Self::AfterFirst(.., a, b) | Self::Count(_, a, b) => {
                a.replace(old, new);
                b.replace(old, new);
            }
        }
    }

    /// The previous items without which it has no value.
    pub fn needed_prevs(&self) -> Vec<Reference> {
        let inside = self.operands().into_iter().flat_map(Self::needed_prevs);
        match self {
            Self::Prev(prev) => vec![*prev],
            Self::AfterFirst(prev, ..) => inside.filter(|other| other != prev).collect(),
            _ => inside.collect(),
        }
    }

    /// The conditions that `and` joins into this one.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(Operator::And, a, b) => [a.conjuncts(), b.conjuncts()].concat(),
            _ => vec![self],
        }
    }

    /// This condition, passed by an item that has no `prev`.
    pub fn unless_first(self, prev: Reference) -> Self {
        let passes = Box::new(Self::Literal(Value::Bool(true)));
        Self::AfterFirst(prev, Operator::And, passes, Box::new(self))
    }

    pub fn at_most(self, other: Self) -> Self {
        Self::binary(Operator::Compare(Ordering::Greater, false), self, other)
    }

    /// Its value, unless that is an integer past 64 bits.
    pub fn value(&self, scope: &Scope) -> Option<Value> {
        self.evaluate(scope)?.view().map(ValueRef::to_value)
    }

    #[inline]
    pub fn int(&self, scope: &Scope) -> Option<i128> {
        if let Self::Int(number) = self {
            return Some(*number);
        }
        match self.evaluate(scope)? {
            Outcome::Int(number) => Some(number),
            _ => None,
        }
    }

    pub fn float(&self, scope: &Scope) -> Option<f64> {
        self.evaluate(scope)?.float().filter(|number| number.is_finite())
    }

    pub fn holds(&self, scope: &Scope) -> bool {
        self.truth(scope) == Some(true)
    }

    pub fn compare(&self, other: &Self, scope: &Scope) -> Option<Ordering> {
        self.evaluate(scope)?.compare(other.evaluate(scope)?)
    }

    fn truth(&self, scope: &Scope) -> Option<bool> {
        match self.evaluate(scope)? {
            Outcome::Bool(flag) => Some(flag),
            _ => None,
        }
    }

    fn evaluate<'a>(&'a self, scope: &Scope<'a>) -> Option<Outcome<'a>> {
        Some(match self {
            Self::Int(number) => Outcome::Int(*number),
            Self::Literal(value) => Outcome::of(value.view()),
            Self::Name(name) | Self::Prev(name) => Outcome::of(scope.get(*name)?),
            Self::AfterFirst(prev, _, a, _) if scope.get(*prev).is_none() => a.evaluate(scope)?,
            Self::AfterFirst(_, Operator::And, _, test) => test.evaluate(scope)?,
            Self::AfterFirst(_, operator, a, b) => {
                operator.apply(a.evaluate(scope)?, b.evaluate(scope)?)?
            }
            Self::Count(depth, whole, cell) => {
                let cell = cell.evaluate(scope)?.view()?;
                Outcome::Int(match **whole {
                    Self::Name(name) => scope.count(name, *depth, cell)?,
                    _ => cells::count(whole.evaluate(scope)?.view()?, *depth, cell),
                } as i128)
            }
            Self::Binary(Operator::Index, whole, index) => Outcome::of(whole.item(index, scope)?),
            Self::Not(operand) => Outcome::Bool(!operand.truth(scope)?),
            Self::Binary(Operator::And, a, b) => Outcome::Bool(a.truth(scope)? && b.truth(scope)?),
            Self::Binary(Operator::Or, a, b) => Outcome::Bool(a.truth(scope)? || b.truth(scope)?),
            Self::Binary(operator, a, b) => {
                operator.apply(a.evaluate(scope)?, b.evaluate(scope)?)?
            }
            Self::Call(function, operand) => match (operand.evaluate(scope)?, &**operand) {
                (Outcome::Int(number), _) => Outcome::Int(number.checked_abs()?),
                (Outcome::Float(number), _) => Outcome::Float(number.abs()),
                (Outcome::Other(ValueRef::List(items)), _) if *function == Function::Len => {
                    Outcome::Int(items.len() as i128)
                }
                (Outcome::Other(value), Self::Name(name)) => {
                    Outcome::Int(scope.summary(*name, *function, || function.summarize(value))?)
                }
                (Outcome::Other(value), _) => Outcome::Int(function.summarize(value)?),
                (Outcome::Bool(_), _) => return None,
            },
        })
    }

    /// Only a constant counts from the end, so `a[k - 1]` does not wrap around where `k` is 0.
    fn item<'a>(&'a self, index: &Self, scope: &Scope<'a>) -> Option<ValueRef<'a>> {
        let whole = self.evaluate(scope)?.view()?;
        let len = match (whole, self) {
            (ValueRef::Str(_), Self::Name(name)) => {
                scope.summary(*name, Function::Len, || Function::Len.summarize(whole))?
            }
            _ => whole.length()? as i128,
        };
        let at = usize::try_from(index.position(len, scope)?).ok()?;
        match whole {
            ValueRef::Str(text) if text.len() as i128 == len => {
                text.get(at..at.checked_add(1)?).map(ValueRef::Str)
            }
            ValueRef::Str(text) => cells::letters(text).nth(at),
            _ => whole.as_list()?.get(at),
        }
    }

    /// The place that this index names among `len` items, if it is in range.
    pub fn position(&self, len: i128, scope: &Scope) -> Option<i128> {
        let at = if let Self::Int(back @ ..0) = self { len + back } else { self.int(scope)? };
        (0..len).contains(&at).then_some(at)
    }
}

impl Function {
    fn summarize(self, value: ValueRef) -> Option<i128> {
        let numbers = || Some(value.as_list()?.iter().filter_map(ValueRef::as_int).map(i128::from));
        match self {
            Self::Len => value.length().map(|length| length as i128),
            Self::Nodes => Some(numbers()?.count() as i128),
            Self::Sum => Some(numbers()?.sum()),
            Self::Least => numbers()?.min(),
            Self::Greatest => numbers()?.max(),
            Self::Abs => None,
        }
    }
}

impl Operator {
    fn apply<'a>(self, left: Outcome<'a>, right: Outcome<'a>) -> Option<Outcome<'a>> {
        Some(match (self, left, right) {
            (Self::Compare(order, is), ..) => Outcome::Bool((left.compare(right)? == order) == is),
            (_, Outcome::Int(a), Outcome::Int(b)) => Outcome::Int(self.on_ints(a, b)?),
            _ => Outcome::Float(self.on_floats(left.float()?, right.float()?)?),
        })
    }

    /// Division rounds down and a remainder is never negative, for a positive divisor.
    pub fn on_ints(self, a: i128, b: i128) -> Option<i128> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div_euclid(b),
            Self::Remainder => a.checked_rem_euclid(b),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Index | Self::And | Self::Or | Self::Compare(..) => None,
        }
    }

    fn on_floats(self, a: f64, b: f64) -> Option<f64> {
        match self {
            Self::Add => Some(a + b),
            Self::Subtract => Some(a - b),
            Self::Multiply => Some(a * b),
            Self::Divide => Some(a / b),
            Self::Remainder => Some(a.rem_euclid(b)),
            Self::Power => Some(a.powf(b)),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Index | Self::And | Self::Or | Self::Compare(..) => None,
        }
    }
}
