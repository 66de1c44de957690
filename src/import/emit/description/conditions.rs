//! The `where` conditions, for the claims that no bound or option has said.

use super::describer::Describer;
use super::spelling::{Site, literal};
use crate::import::fact::{Expr, Fact, Kind, Measure, Place, Quantity};

impl Describer<'_> {
    /// Items cannot be bounded by their own list's length, but a condition on the greatest of them
    /// says the same.
    fn greatest(&self, item: &Expr) -> Option<String> {
        let Expr::Of(item) = item else { return None };
        let list = Place::field(item.place.field);
        let is_filled = self.spans.get(&list.length()).is_some_and(|span| span.0 > 0);
        (self.is_flat_item(item) && is_filled && self.is_before(list.field, usize::MAX))
            .then(|| format!("max({})", self.table.names[list.field]))
    }

    fn is_flat_item(&self, item: &Quantity) -> bool {
        let list = Place::field(item.place.field);
        self.table.is_in_code
            && *item == list.each().value()
            && !self.are_claimed(&[Fact::Is(list, Kind::Tree)])
    }

    /// Whether only such a condition can bound the item. Chance meets it only with small items.
    pub(super) fn is_bounded_by_own_length(&self, item: &Quantity) -> bool {
        let length = Place::field(item.place.field).length();
        let bounds = |fact: &Fact| match fact {
            Fact::AtMost(Expr::Of(own), most) => own == item && most.quantities() == [&length],
            _ => false,
        };
        self.is_flat_item(item)
            && !self.fixed.contains_key(&length)
            && self.claims.iter().any(|it| !it.1 && bounds(&it.0.fact))
    }

    /// Whether the ranges so far leave a comparison nothing to say, as with `1 <= m * n`.
    fn is_implied(&self, fact: &Fact) -> bool {
        let Fact::AtMost(a, b) = fact else { return false };
        self.table.is_in_code && self.span(a).zip(self.span(b)).is_some_and(|(a, b)| a.1 <= b.0)
    }

    /// The comparisons that no bound has said, about a row's members or else about the fields.
    pub(super) fn conditions(&mut self, row: Option<&Place>) -> Vec<String> {
        let mut conditions = Vec::new();
        for at in 0..self.claims.len() {
            let (claim, is_said) = &self.claims[at];
            let quantities = claim.fact.quantities();
            let is_here =
                row.is_none_or(|row| quantities.iter().any(|q| q.place.field == row.field));
            // Chance would never meet a condition on a sum.
            if *is_said || !is_here || quantities.iter().any(|q| q.measure == Measure::Sum) {
                continue;
            }
            let spell =
                |expr: &Expr, grip| self.spell_within(expr, Site::Condition(row), grip, false);
            let condition = || match &claim.fact {
                Fact::AtMost(a, b) if self.are_claimed(&Fact::equal(a.clone(), b.clone())) => {
                    let mut sides = [spell(a, 0)?, spell(b, 0)?];
                    sides.sort_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
                    Some(sides.join(" == "))
                }
                Fact::AtMost(a, b) => {
                    let left = spell(a, 0).or_else(|| self.greatest(a).filter(|_| row.is_none()));
                    Some(format!("{} <= {}", left?, spell(b, 0)?))
                }
                Fact::Differ(a, b) => Some(format!("{} != {}", spell(a, 0)?, spell(b, 0)?)),
                Fact::Remainder(a, b, rest) => {
                    Some(format!("{} % {} == {rest}", spell(a, 2)?, spell(b, 3)?))
                }
                Fact::Item { of, indices, value, is } => {
                    let indices: Option<String> =
                        indices.iter().map(|it| Some(format!("[{}]", spell(it, 0)?))).collect();
                    let (of, value) = (spell(&of.value().into(), 0)?, literal(value));
                    Some(format!("{of}{} {} {value}", indices?, if *is { "==" } else { "!=" }))
                }
                Fact::Count(place, value, count, is_exact) => {
                    let (list, sign) =
                        (spell(&place.value().into(), 0)?, if *is_exact { "==" } else { ">=" });
                    Some(format!("count({list}, {}) {sign} {count}", literal(value)))
                }
                Fact::AnyDiffers(pairs) => {
                    let differs = |(a, b)| Some(format!("{} != {}", spell(a, 0)?, spell(b, 0)?));
                    let each: Option<Vec<_>> = pairs.iter().map(|(a, b)| differs((a, b))).collect();
                    Some(format!("({})", each?.join(" or ")))
                }
                _ => None,
            };
            if self.is_implied(&claim.fact) {
                self.claims[at].1 = true;
            } else if let Some(condition) = condition() {
                self.claims[at].1 = true;
                if !conditions.contains(&condition) {
                    conditions.push(condition);
                }
            }
        }
        conditions
    }
}
