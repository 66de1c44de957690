//! Solves conditions such as `n * m <= 10^6` for their last integer, by bisection.
//!
//! This takes the two sides of a comparison to cross at most once. Where they do not, the range
//! is merely a poor guess: whatever is drawn from it is still held to the conditions.

use std::cmp::Ordering;

use crate::model::Value;
use crate::spec::expr::{Expr, Operator};
use crate::spec::schema::Record;
use crate::spec::scope::Scope;
use crate::spec::steps::Steps;

/// The part of `steps` in which the member that follows `values` should meet its conditions.
pub fn by_conditions(
    mut steps: Steps,
    record: &Record,
    values: &mut Vec<Value>,
    scope: &Scope,
) -> Steps {
    let conditions = &record.members[values.len()].conditions;
    let mut pending: Vec<&Expr> = conditions.iter().map(|condition| &condition.test).collect();
    while let Some(test) = pending.pop() {
        match test {
            Expr::Binary(Operator::And, a, b) => pending.extend([&**a, &**b]),
            &Expr::Binary(Operator::Compare(order, is), ref a, ref b) => {
                let order_at = |number| {
                    values.push(Value::Int(number));
                    let order = a.compare(b, &scope.enter(record.level, &*values));
                    values.pop();
                    order
                };
                steps = solve(steps, order_at, |found| (found == order) == is).unwrap_or(steps);
            }
            _ => {}
        }
    }
    steps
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
