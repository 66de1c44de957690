//! The range of one quantity.
//!
//! A bound can name only what comes earlier. So `1 ≤ i < j ≤ n` is followed through `j` to give
//! `i` the range `1..n - 1`, and `j` then gets `i + 1..n`. No value of `i` leaves `j` without one.

use std::collections::BTreeSet;

use super::describer::{Cap, Describer};
use super::spelling::{Site, number};
use crate::import::fact::{Expr, Fact, Measure, Operator, Quantity, Span};
use crate::text::say;

/// Items up to this are within the length of most lists.
const SMALL_ITEM: i128 = 10;

pub struct Range {
    least: String,
    most: String,
    step: Option<i128>,
}

impl Range {
    pub fn is_fixed(&self) -> bool {
        self.least == self.most
    }
}

impl std::fmt::Display for Range {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.least)?;
        if !self.is_fixed() {
            write!(f, "..{}", self.most)?;
        }
        self.step.map_or(Ok(()), |step| write!(f, ", step = {step}"))
    }
}

impl Describer<'_> {
    pub(super) fn span(&self, expr: &Expr) -> Option<Span> {
        expr.span(&|quantity| self.spans.get(quantity).copied())
    }

    pub(super) fn range(&mut self, of: &Quantity) -> Range {
        self.range_plus(of, 0)
    }

    /// The range of `of + extra`.
    pub(super) fn range_plus(&mut self, of: &Quantity, extra: i128) -> Range {
        let [mut lower, mut upper] = [false, true].map(|is_upper| self.limits(of, is_upper));
        let is_let_be_zero = lower.iter().any(|it| matches!(it, Expr::Number(..=0)))
            && self.claims.iter().any(|(claim, _)| {
                matches!(&claim.fact, Fact::AtMost(Expr::Number(..=0), Expr::Of(q)) if q == of)
            });
        let is_seen_zero = self.table.seen(of).is_some_and(|seen| seen.0 < 1);
        let natural = Fact::Natural(of.clone());
        if is_let_be_zero {
            self.says(&natural);
        } else if !is_seen_zero && self.says(&natural) {
            lower.push(Expr::Number(1));
        }
        // The first item has no neighbour, so it needs bounds of its own.
        let names_neighbour =
            |it: &mut Expr| it.quantities().iter().any(|it| it.measure == Measure::Previous);
        let [above, below] =
            [&mut lower, &mut upper].map(|it| Vec::from_iter(it.extract_if(.., names_neighbour)));
        if self.is_bounded_by_own_length(of) {
            let most = self.table.seen(of).map_or(0, |seen| seen.1).max(SMALL_ITEM);
            upper.push(Expr::Number(most));
            self.guesses.push(say!(
                "{label} is at most {most}, or no long input could be found",
                "{label} 값은 {most} 이하(그러지 않으면 긴 입력을 만들 수 없음)",
                label = self.label(of)
            ));
        }
        self.guess_range(of, &mut lower, &mut upper);
        if let Cap::Length(cap) = self.cap
            && (of.measure == Measure::Length && lower != upper || self.is_count(of))
            && upper.iter().all(|most| self.span(most).is_none_or(|span| span.1 > cap))
        {
            upper.push(Expr::Number(cap));
            let (label, cap) = (self.label(of), number(cap));
            self.guesses.push(say!(
                "{label} is at most {cap}, or an input could not be held",
                "{label} 값은 {cap} 이하(그러지 않으면 입력이 너무 커짐)"
            ));
        }
        let (mut least, most) = (self.tightest(lower, false), self.tightest(upper, true));
        let step = self.step(of, &mut least);
        if least == most {
            self.fixed.insert(of.clone(), least.clone());
        }
        if let Some((least, most)) = self.span(&least).zip(self.span(&most)) {
            self.spans.insert(of.clone(), (least.0, most.1));
        }
        let least = above.into_iter().fold(least, |a, b| Expr::binary(Operator::Max, a, b));
        let most = below.into_iter().fold(most, |a, b| Expr::binary(Operator::Min, a, b));
        let spell = |expr: &Expr, is_upper| self.spell_bound(expr, Site::Bound { of, is_upper });
        let (least, most) = (least.plus(extra), most.plus(extra));
        Range { least: spell(&least, false), most: spell(&most, true), step }
    }

    /// Each part of a `min` or `max` is a bound in its own right.
    fn spell_bound(&self, expr: &Expr, site: Site<'_>) -> String {
        self.spell(expr, site).unwrap_or_else(|| match expr {
            Expr::Binary(operator, a, b) => {
                let function = if *operator == Operator::Min { "min" } else { "max" };
                format!("{function}({}, {})", self.spell_bound(a, site), self.spell_bound(b, site))
            }
            other => self.span(other).map_or_else(String::new, |span| number(span.0)),
        })
    }

    /// The bounds on one side that can be spelled, found through those that cannot.
    fn limits(&mut self, of: &Quantity, is_upper: bool) -> Vec<Expr> {
        let (mut limits, mut seen) = (Vec::new(), BTreeSet::from([of.clone()]));
        let mut pending = vec![(of.clone(), 0i128)];
        let has_own = self.table.relates_items()
            && self.claims.iter().any(|it| match &it.0.fact {
                Fact::AtMost(Expr::Number(_), Expr::Of(own)) => !is_upper && own == of,
                Fact::AtMost(Expr::Of(own), Expr::Number(_)) => is_upper && own == of,
                _ => false,
            });
        while let Some((current, offset)) = pending.pop() {
            for at in 0..self.claims.len() {
                let Fact::AtMost(small, large) = &self.claims[at].0.fact else { continue };
                let (own, other) = if is_upper { (small, large) } else { (large, small) };
                let Some((_, shift)) = own.shifted().filter(|it| *it.0 == current) else {
                    continue;
                };
                let limit = other.clone().plus(offset.saturating_sub(shift));
                let is_circular =
                    limit.quantities().iter().any(|it| it.measure == Measure::Previous)
                        && current != *of;
                if !is_circular && self.spell(&limit, Site::Bound { of, is_upper }).is_some() {
                    self.claims[at].1 |= current == *of;
                    if !self.table.is_in_code || !limits.contains(&limit) {
                        limits.push(limit);
                    }
                } else if let Some((next, offset)) = limit.shifted()
                    // What holds for the items of a list says nothing when it is empty.
                    && !(has_own && of.place.path.is_empty() && !next.place.path.is_empty())
                    && seen.insert(next.clone())
                {
                    pending.push((next.clone(), offset));
                }
            }
        }
        limits
    }

    /// `expr` with a quantity that can only be one thing replaced by that.
    fn resolved(&self, expr: &Expr) -> Expr {
        let fixed = expr.shifted().and_then(|(of, by)| Some(self.fixed.get(of)?.clone().plus(by)));
        fixed.unwrap_or_else(|| expr.clone())
    }

    /// One bound that does the work of all, without those that another makes idle.
    fn tightest(&self, mut limits: Vec<Expr>, is_upper: bool) -> Expr {
        let is_within = |a: &Expr, b: &Expr| {
            let (small, large) = if is_upper { (a, b) } else { (b, a) };
            let (small, large) = (&self.resolved(small), &self.resolved(large));
            let ((base, by), (other_base, other_by)) = (small.split(), large.split());
            base == other_base && by <= other_by
                || self.span(small).zip(self.span(large)).is_some_and(|(a, b)| a.1 <= b.0)
        };
        // Where a name and a number say the same, the name stays.
        limits.sort_by_key(|limit| !matches!(limit, Expr::Number(_)));
        let mut kept: Vec<Expr> = Vec::new();
        for (at, limit) in limits.iter().enumerate() {
            if !kept.iter().chain(&limits[at + 1..]).any(|other| is_within(other, limit)) {
                kept.push(limit.clone());
            }
        }
        let operator = if is_upper { Operator::Min } else { Operator::Max };
        kept.into_iter().reduce(|a, b| Expr::binary(operator, a, b)).unwrap_or(Expr::Number(0))
    }

    /// Makes "a multiple of 10" a step, and moves `least` onto it.
    fn step(&mut self, of: &Quantity, least: &mut Expr) -> Option<i128> {
        let Expr::Number(start) = least else { return None };
        let (step, rest) = self.take_first(|fact| match fact {
            Fact::Remainder(Expr::Of(q), Expr::Number(step @ 1..=1_000_000_000), rest)
                if q == of && q.measure == Measure::Value =>
            {
                Some((*step, *rest))
            }
            _ => None,
        })?;
        *start += (rest - *start).rem_euclid(step);
        Some(step)
    }
}
