//! Whether two answers are the same.
//!
//! Two functions' results must have the same structure. Where either side is a program's output,
//! both become tokens, so line ends and blanks decide nothing.

mod atom;
mod leeway;
mod number;
mod order;
mod spacing;
#[cfg(test)]
mod tests;

pub use leeway::{Leeway, Looseness};
pub use number::is_integer;

use crate::model::{Reply, Returned};
use atom::{Atom, Matcher, tokens};

#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    /// The absolute or relative error allowed in each number.
    pub tolerance: Option<f64>,
    pub leeway: Leeway,
}

impl Comparison {
    pub fn agrees(self, expected: &Reply, actual: &Reply) -> bool {
        same(&Matcher::new(self.tolerance, self.leeway), expected, actual)
    }

    /// If the answers agree: each difference that was overlooked, though the puzzle does not ask
    /// for that and a judge may not.
    pub fn overlooks(self, expected: &Reply, actual: &Reply) -> Option<Vec<Looseness>> {
        let matcher = Matcher::new(self.tolerance, self.leeway);
        if !same(&matcher, expected, actual) {
            return None;
        }
        let spacing = match (expected, actual) {
            (Reply::Printed(expected), Reply::Printed(actual)) => {
                spacing::difference(expected, actual, self.leeway.any_outer_order)
            }
            _ => None,
        };
        Some(matcher.overlooked().chain(spacing).collect())
    }

    /// The first pair of numbers that differ, if no tolerance is given and the answers differ only
    /// as fractions do once rounded.
    pub fn rounding_gap(self, expected: &Reply, actual: &Reply) -> Option<(String, String)> {
        let matcher = Matcher::allowing_rounding(self.leeway);
        let is_close = self.tolerance.is_none() && same(&matcher, expected, actual);
        matcher.rounded().filter(|_| is_close)
    }
}

/// As [`Comparison::agrees`], with no leeway.
pub fn agree(expected: &Reply, actual: &Reply, tolerance: Option<f64>) -> bool {
    Comparison { tolerance, leeway: Leeway::NONE }.agrees(expected, actual)
}

/// Whether a number in the answer is written as a real one, such as `0.5` or `2.0`.
pub fn has_real_number(reply: &Reply) -> bool {
    tokens(reply).any(|token| token.is_real())
}

/// The first token of an output, if it is the number of the tokens or of the lines after it.
pub fn leading_count(reply: &Reply) -> Option<&str> {
    let Reply::Printed(text) = reply else { return None };
    let mut words = text.split_whitespace();
    let first = words.next()?;
    let count: usize = first.parse().ok()?;
    (count == words.count() || count == text.trim().lines().count() - 1).then_some(first)
}

/// What a free order has let pass, if it moved what may be a count.
pub fn moved_count(expected: &Reply, actual: &Reply) -> Option<Looseness> {
    let (count, first) = (leading_count(expected)?, tokens(actual).next()?);
    (first.number()? != count.parse::<f64>().ok()?)
        .then(|| Looseness::Count { expected: count.into(), actual: first.to_string() })
}

/// The answer as a program would print it: a list on one line, a table on a line per row.
pub fn text(reply: &Reply) -> String {
    match reply {
        Reply::Returned(value) => lines(value),
        Reply::Printed(text) => text.trim_end().to_owned(),
        Reply::Unread => String::new(),
    }
}

/// A function's result as its literal, and a program's output as it is.
pub fn spelled(reply: &Reply) -> String {
    if let Reply::Returned(value) = reply { value.to_string() } else { text(reply) }
}

fn lines(value: &Returned) -> String {
    match value {
        Returned::Str(text) => text.clone(),
        Returned::List(items) => {
            let is_line = |item: &Returned| matches!(item, Returned::List(_) | Returned::Str(_));
            let separator = if items.iter().any(is_line) { "\n" } else { " " };
            let row = |item: &Returned| match item {
                Returned::List(cells) => cells.iter().map(lines).collect::<Vec<_>>().join(" "),
                other => lines(other),
            };
            items.iter().map(row).collect::<Vec<_>>().join(separator)
        }
        scalar => scalar.to_string(),
    }
}

fn same(matcher: &Matcher, expected: &Reply, actual: &Reply) -> bool {
    let is_order_free = matcher.leeway.frees_order();
    match (expected, actual) {
        (Reply::Unread, _) | (_, Reply::Unread) => false,
        (Reply::Returned(expected), Reply::Returned(actual)) => {
            same_value(matcher, expected, actual)
                || (is_order_free && order::same_values(matcher, expected, actual))
        }
        (Reply::Printed(expected), Reply::Printed(actual)) if expected == actual => true,
        _ => {
            pairwise(tokens(expected), tokens(actual), |a, b| matcher.same(a, b))
                || spells_literal(expected, actual)
                || spells_literal(actual, expected)
                || (is_order_free && order::same_output(matcher, expected, actual))
        }
    }
}

fn same_value(matcher: &Matcher, expected: &Returned, actual: &Returned) -> bool {
    match (expected, actual) {
        (Returned::List(expected), Returned::List(actual)) => {
            pairwise(expected.iter(), actual.iter(), |a, b| same_value(matcher, a, b))
        }
        _ => Atom::of(expected).zip(Atom::of(actual)).is_some_and(|(a, b)| matcher.same(a, b)),
    }
}

/// Whether a program printed a function's list as its literal, such as `[1, 2]`.
fn spells_literal(printed: &Reply, returned: &Reply) -> bool {
    let (Reply::Printed(text), Reply::Returned(list @ Returned::List(_))) = (printed, returned)
    else {
        return false;
    };
    text.split_whitespace().collect::<String>()
        == list.to_string().split_whitespace().collect::<String>()
}

fn pairwise<T>(
    left: impl Iterator<Item = T>,
    mut right: impl Iterator<Item = T>,
    mut same: impl FnMut(T, T) -> bool,
) -> bool {
    left.into_iter().all(|a| right.next().is_some_and(|b| same(a, b))) && right.next().is_none()
}
