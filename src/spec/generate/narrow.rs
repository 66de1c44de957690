//! Solves conditions such as `n * m <= 10^6` for their last integer, by bisection.
//!
//! This takes the two sides of a comparison to cross at most once. Where they do not, the range
//! is merely a poor guess: whatever is drawn from it is still held to the conditions.

use std::cmp::Ordering;

use crate::model::Value;
use crate::spec::expr::{Expr, Operator};
use crate::spec::scope::Scope;
use crate::spec::steps::Steps;

/// The place of a value that is still to be chosen: after the `earlier` ones of its `level`.
pub struct Slot<'a> {
    pub level: usize,
    pub earlier: &'a mut Vec<Value>,
    pub scope: &'a Scope<'a>,
}

impl Slot<'_> {
    /// What `look` sees with `value` in this place.
    fn with<T>(&mut self, value: Value, look: impl FnOnce(&Scope) -> T) -> T {
        self.earlier.push(value);
        let seen = look(&self.scope.enter(self.level, &*self.earlier));
        self.earlier.pop();
        seen
    }

    pub fn meets(&mut self, value: Value, tests: &[&Expr]) -> bool {
        self.with(value, |scope| tests.iter().all(|test| test.holds(scope)))
    }

    /// The part of `steps` that should meet `tests`.
    pub fn narrow<'e>(&mut self, mut steps: Steps, tests: impl Iterator<Item = &'e Expr>) -> Steps {
        let mut pending = Vec::from_iter(tests);
        while let Some(test) = pending.pop() {
            match test {
                Expr::Binary(Operator::And, a, b) => pending.extend([&**a, &**b]),
                Expr::AfterFirst(prev, Operator::And, _, later) => {
                    pending.extend(self.scope.get(*prev).map(|_| &**later));
                }
                &Expr::Binary(Operator::Compare(order, is), ref a, ref b) => {
                    let line = self.linear(a).zip(self.linear(b));
                    let order_at = |at: i64| match line {
                        Some((a, b)) => Some(a.at(at)?.cmp(&b.at(at)?)),
                        None => self.with(Value::Int(at), |scope| a.compare(b, scope)),
                    };
                    steps = solve(steps, order_at, |found| (found == order) == is).unwrap_or(steps);
                }
                _ => {}
            }
        }
        steps
    }

    /// `expr` as a line in this place's value, which is much cheaper to evaluate many times.
    fn linear(&self, expr: &Expr) -> Option<Line> {
        match expr {
            Expr::Name(name) if (name.level, name.index) == (self.level, self.earlier.len()) => {
                Some(Line { slope: 1, offset: 0 })
            }
            Expr::Binary(operator @ (Operator::Add | Operator::Subtract), a, b) => {
                let (a, b) = (self.linear(a)?, self.linear(b)?);
                let (slope, offset) =
                    (operator.on_ints(a.slope, b.slope)?, operator.on_ints(a.offset, b.offset)?);
                Some(Line { slope, offset })
            }
            _ => Some(Line {
                slope: 0,
                offset: expr.int(&self.scope.enter(self.level, &*self.earlier))?,
            }),
        }
    }
}

#[derive(Clone, Copy)]
struct Line {
    slope: i128,
    offset: i128,
}

impl Line {
    fn at(self, number: i64) -> Option<i128> {
        self.slope.checked_mul(number.into())?.checked_add(self.offset)
    }
}

fn solve(
    steps: Steps,
    mut order_at: impl FnMut(i64) -> Option<Ordering>,
    holds: impl Fn(Ordering) -> bool,
) -> Option<Steps> {
    let (first, last) = (order_at(steps.lo)?, order_at(steps.hi)?);
    if first == last {
        return None;
    }
    // The index of the first step that is `past`, which the first is not and the last is.
    let mut boundary = |past: &dyn Fn(Ordering) -> bool| {
        let (mut before, mut after) = (0, steps.last());
        while after - before > 1 {
            let middle = before.midpoint(after);
            *(if past(order_at(steps.at(middle))?) { &mut after } else { &mut before }) = middle;
        }
        Some(after)
    };
    let (leaves, arrives) = (boundary(&|it| it != first)?, boundary(&|it| it == last)?);
    let stretches = [
        (first, 0, leaves - 1),
        (Ordering::Equal, leaves, arrives - 1),
        (last, arrives, steps.last()),
    ];
    let mut kept = stretches.into_iter().filter(|&(order, from, to)| holds(order) && from <= to);
    let (_, from, to) = kept.next()?;
    let to = kept.next_back().map_or(to, |(.., to)| to);
    Steps::new(steps.at(from).into(), steps.at(to).into(), steps.step)
}
