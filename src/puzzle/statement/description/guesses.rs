//! Fills in what the constraints leave open, from the examples.
//!
//! A guess errs on the narrow side: that may miss a fault, where a wide one would blame a right
//! solution for an input that the judge never gives.

use super::Describer;
use super::spelling::{self, Site};
use crate::puzzle::statement::fact::{Expr, Fact, Hint, Measure, Place, Quantity, Span, Step};
use crate::spec::Type;

/// The upper bound of what the statement and the examples say least about.
const USUAL: i128 = 100;

impl Describer<'_> {
    /// Gives each empty side one bound.
    pub(super) fn guess_range(
        &mut self,
        of: &Quantity,
        lower: &mut Vec<Expr>,
        upper: &mut Vec<Expr>,
    ) {
        let (lacks_lower, lacks_upper) = (lower.is_empty(), upper.is_empty());
        let seen = self.table.seen(of).unwrap_or((1, 1));
        let hint = self.hint(of, seen).filter(|_| lacks_upper);
        let round = |size: i128| {
            let powers = std::iter::successors(Some(USUAL), |power| Some(power * 10));
            powers.take(17).find(|&power| power >= size).unwrap_or(i64::MAX.into())
        };
        if lacks_lower {
            let usual = if seen.0 < 0 { -round(-seen.0.min(-seen.1)) } else { seen.0.min(1) };
            lower.push(Expr::Number(hint.and_then(|hint| hint.least).unwrap_or(usual)));
        }
        if lacks_upper {
            let floor = lower.iter().filter_map(|it| self.span(it)).fold(seen.1, |a, b| a.max(b.1));
            let is_flag =
                of.measure == Measure::Value && !of.place.path.is_empty() && seen == (0, 1);
            let fixed = hint.map(|hint| hint.most).filter(|&most| most >= floor);
            upper.push(self.position_in(of, seen).unwrap_or(Expr::Number(
                fixed.unwrap_or(if is_flag && floor == 1 { 1 } else { round(floor) }),
            )));
        }
        let spell = |side: &[Expr], is_upper| {
            self.spell(&side[0], Site::Bound { of, is_upper }).unwrap_or_default()
        };
        let range = match (lacks_lower, lacks_upper) {
            (true, true) => format!("within {}..{}", spell(lower, false), spell(upper, true)),
            (true, false) => format!("at least {}", spell(lower, false)),
            (false, true) => format!("at most {}", spell(upper, true)),
            (false, false) => return,
        };
        self.guesses.push(format!("{} is {range}", self.label(of)));
    }

    /// The narrowest range in an unread line that could be about `of`.
    fn hint(&self, of: &Quantity, seen: Span) -> Option<&Hint> {
        let is_string = self.table.types[of.place.field] == Type::Str;
        let could_be = |hint: &&Hint| {
            let is_named = hint.fields.contains(&of.place.field);
            let is_of_kind = match of.measure {
                Measure::Length => hint.counts || is_named && is_string,
                _ => !hint.counts || of.place.path.is_empty(),
            };
            let least = hint.least.unwrap_or(seen.0);
            let holds =
                least <= seen.0 && seen.1 <= hint.most && i64::try_from(hint.most - least).is_ok();
            let is_length = of.measure != Measure::Length || least >= 0;
            (is_named || hint.fields.is_empty()) && is_of_kind && is_length && holds
        };
        let hints = self.facts.reading.hints.iter().filter(|it| i64::try_from(it.most).is_ok());
        let hints = hints.filter(|it| it.least.is_none_or(|least| i64::try_from(least).is_ok()));
        hints.filter(could_be).min_by_key(|hint| (hint.fields.is_empty(), hint.most))
    }

    /// The members of rows tend to be positions in an earlier list, or to number `n` things.
    fn position_in(&self, of: &Quantity, seen: Span) -> Option<Expr> {
        let is_member = matches!(of.place.path[..], [Step::Each, Step::At(_)]);
        let counts = (0..of.place.field).map(Place::field).filter_map(|field| {
            let is_int = self.table.type_at(&field) == Some(&Type::Int);
            if is_int {
                Some(field.value())
            } else {
                self.table.has_length(&field).then(|| field.length())
            }
        });
        let mut limits = counts.map(|count| Expr::Of(count).plus(if seen.0 == 0 { -1 } else { 0 }));
        limits
            .find(|limit| self.table.keeps(&Fact::AtMost(of.clone().into(), limit.clone())))
            .filter(|_| is_member && of.measure == Measure::Value && seen.0 >= 0)
    }

    /// The letters that the examples have, and the rest of a class that they have many of.
    pub(super) fn guess_letters(&mut self, place: &Place) -> Vec<char> {
        let strings = self.table.examples().flat_map(|example| example.values(place));
        let mut letters: Vec<char> =
            strings.filter_map(|it| it.as_str()).flat_map(str::chars).collect();
        letters.sort_unstable();
        letters.dedup();
        for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
            if letters.is_empty() || letters.iter().filter(|c| class.contains(c)).count() > 5 {
                letters.extend(class);
            }
        }
        let (label, alphabet) = (self.place_label(place), spelling::alphabet(&letters));
        self.guesses.push(format!("{label} is any string of the letters {alphabet}"));
        letters
    }

    /// Whether the items of `list` have one length in each example, and not by mere chance.
    pub(super) fn looks_rectangular(&self, list: &Place) -> bool {
        let least = if self.table.is_list(&list.each()) { 2 } else { 3 };
        self.table.seen(&list.length()).is_some_and(|seen| seen.1 >= least)
            && self.table.keeps(&Fact::Rectangular(list.clone()))
    }
}
