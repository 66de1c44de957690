//! Interval arithmetic: bounds that hold for an expression whatever the fields turn out to be.

use std::cmp::Ordering;

use super::expr::Operator;

/// The integers from `lo` to `hi`. The ends of `i128` stand for "no bound".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub lo: i128,
    pub hi: i128,
}

impl Interval {
    pub const ANY: Self = Self { lo: -i128::MAX, hi: i128::MAX };
    /// A condition that may go either way; `0` is false and `1` true.
    pub const UNDECIDED: Self = Self { lo: 0, hi: 1 };

    pub fn point(value: i128) -> Self {
        Self { lo: value, hi: value }
    }

    /// The smallest interval that holds both.
    pub fn join(self, other: Self) -> Self {
        Self { lo: self.lo.min(other.lo), hi: self.hi.max(other.hi) }
    }

    /// With both ends moved into `lo..=hi`.
    pub fn clamp(self, lo: i128, hi: i128) -> Self {
        Self { lo: self.lo.clamp(lo, hi), hi: self.hi.clamp(lo, hi) }
    }

    pub fn abs(self) -> Self {
        let (a, b) = (self.lo.saturating_abs(), self.hi.saturating_abs());
        Self { lo: if self.lo <= 0 && self.hi >= 0 { 0 } else { a.min(b) }, hi: a.max(b) }
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let corners = |f: fn(i128, i128) -> i128| {
            let row = |a| Self::point(f(a, other.lo)).join(Self::point(f(a, other.hi)));
            row(self.lo).join(row(self.hi))
        };
        let points = self.lo == self.hi && other.lo == other.hi;
        if points && let Some(value) = operator.on_ints(self.lo, other.lo) {
            return Self::point(value);
        }
        match operator {
            Operator::Add => corners(i128::saturating_add),
            Operator::Subtract => corners(i128::saturating_sub),
            Operator::Multiply => corners(i128::saturating_mul),
            Operator::Min | Operator::And => corners(i128::min),
            Operator::Max | Operator::Or => corners(i128::max),
            // A divisor of zero gives no value, so it need not be covered.
            Operator::Divide if other.lo.min(other.hi) >= 0 => {
                corners(|a, b| a.div_euclid(b.max(1)))
            }
            Operator::Remainder => Self { lo: 0, hi: (other.abs().hi - 1).max(0) },
            Operator::Power if self.lo >= 0 => {
                let powers = corners(|a, b| a.saturating_pow(b.clamp(0, 200) as u32));
                if self.lo == 0 { powers.join(Self::UNDECIDED) } else { powers }
            }
            Operator::Divide | Operator::Power | Operator::Index => Self::ANY,
            Operator::Compare(order, is) => {
                let possible = [
                    (Ordering::Less, self.lo < other.hi),
                    (Ordering::Equal, self.lo <= other.hi && other.lo <= self.hi),
                    (Ordering::Greater, self.hi > other.lo),
                ];
                let outcomes = possible.into_iter().filter(|&(_, possible)| possible);
                outcomes
                    .map(|(found, _)| Self::point(i128::from((found == order) == is)))
                    .reduce(Self::join)
                    .unwrap_or(Self::UNDECIDED)
            }
        }
    }
}
