//! Fills in what the constraints leave open, from the examples.
//!
//! A guess errs on the narrow side: that may miss a fault, where a wide one would blame a right
//! solution for an input that the judge never gives.

use super::describer::Describer;
use super::spelling::{self, Site};
use crate::import::fact::{Claim, Expr, Fact, Hint, Measure, NO_LINE, Place, Quantity, Step};
use crate::import::table::Form;
use crate::model::Type;
use crate::text::say;

/// The upper bound of what the statement and the examples say least about.
const USUAL: i128 = 100;
/// Fewer values than this share a trait too easily by chance.
const ENOUGH_VALUES: usize = 3;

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
        let hint = self.hint(of).filter(|_| lacks_upper);
        let is_filled = !self.table.written.is_empty() && lower[..] == [Expr::Number(1)];
        let open = ((lacks_lower || is_filled) && lacks_upper).then(|| self.same_length(of, hint));
        let is_free = lower.iter().chain(upper.iter()).all(|it| it.quantities().is_empty());
        if let Some(length) = open.flatten().or_else(|| self.twin_length(of).filter(|_| is_free)) {
            let spelled =
                self.spell(&length, Site::Bound { of, is_upper: true }).unwrap_or_default();
            self.guesses.push(say!(
                "{label} is {spelled}",
                "{label} = {spelled}",
                label = self.label(of)
            ));
            (*lower, *upper) = (vec![length.clone()], vec![length]);
            return;
        }
        let round = |size: i128| {
            let powers = std::iter::successors(Some(USUAL), |power| Some(power * 10));
            powers.take(17).find(|&power| power >= size).unwrap_or(i64::MAX.into())
        };
        if lacks_lower {
            let usual = if seen.0 < 0 { -round(-seen.0.min(-seen.1)) } else { seen.0.min(1) };
            let least = Expr::Number(hint.and_then(|hint| hint.least).unwrap_or(usual));
            lower.push(self.start_before(of).filter(|_| lacks_upper).unwrap_or(least));
        }
        if lacks_upper {
            let starts = lower.iter().filter(|_| !lacks_lower).filter_map(|it| self.span(it));
            let floor = starts.fold(seen.1, |a, b| a.max(b.1));
            let is_flag =
                of.measure == Measure::Value && !of.place.path.is_empty() && seen == (0, 1);
            let fixed = hint.map(|hint| hint.most).filter(|&most| most >= floor);
            let fixed = fixed.or((is_flag && floor == 1).then_some(1)).map(Expr::Number);
            let position = self.position_in(of).filter(|_| fixed.is_none());
            if position.is_some() && lower.iter().all(|it| it.quantities().is_empty()) {
                self.guess_no_loops(of);
            }
            let is_blind = fixed.is_none();
            let guess = fixed.or(position).unwrap_or(Expr::Number(round(floor)));
            upper.push(self.count_within(of, &guess, is_blind).unwrap_or(guess));
        }
        let spell = |side: &[Expr], is_upper| {
            self.spell(&side[0], Site::Bound { of, is_upper }).unwrap_or_default()
        };
        let range = match (lacks_lower, lacks_upper) {
            (true, true) => say!(
                "within {least}..{most}",
                "{least}..{most} 범위",
                least = spell(lower, false),
                most = spell(upper, true)
            ),
            // Leaving out the empty string can make no input invalid.
            (true, false) if of.measure == Measure::Length && !self.table.written.is_empty() => {
                return;
            }
            (true, false) => say!("at least {least}", "{least} 이상", least = spell(lower, false)),
            (false, true) => say!("at most {most}", "{most} 이하", most = spell(upper, true)),
            (false, false) => return,
        };
        self.guesses.push(say!(
            "{label} is {range}",
            "{label} 값은 {range}",
            label = self.label(of)
        ));
    }

    /// The narrowest range in an unread line that could be about `of`.
    pub(super) fn hint(&self, of: &Quantity) -> Option<&Hint> {
        let seen = self.table.seen(of)?;
        let is_string = self.table.types[of.place.field] == Type::Str;
        let could_be = |hint: &&Hint| {
            let is_named = hint.fields.contains(&of.place.field);
            let is_of_kind = match of.measure {
                // A count of things that names no field is about a field, not about each item.
                Measure::Length
                    if self.looks_fixed(&of.place).is_some() && !of.place.path.is_empty() =>
                {
                    hint.counts && is_named
                }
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
        hints.filter(could_be).min_by_key(|hint| {
            (hint.fields.is_empty(), hint.counts && of.measure != Measure::Length, hint.most)
        })
    }

    /// The integers and the lengths of the fields before `place`'s.
    fn earlier_counts(&self, place: &Place) -> impl Iterator<Item = Expr> {
        let fields = usize::from(self.table.has_cases)..place.field;
        let fields = fields.filter(|&it| self.is_before(it, place.field)).map(Place::field);
        let counts = fields.filter_map(|field| match self.table.type_at(&field)? {
            Type::Int => Some(field.value()),
            Type::Str | Type::List(_) | Type::Linked => Some(field.length()),
            Type::Float | Type::Bool | Type::Tree | Type::Node | Type::Calls(_) => None,
        });
        counts.map(Expr::Of)
    }

    /// What a length is in every example: an earlier count, or one number.
    fn same_length(&self, of: &Quantity, hint: Option<&Hint>) -> Option<Expr> {
        if of.measure != Measure::Length || hint.is_some_and(|hint| !hint.fields.is_empty()) {
            return None;
        }
        let is_telling = self.table.is_list(&Place::field(of.place.field))
            && self.table.inputs.len() > 1
            || !self.table.written.is_empty();
        let fixed = self.looks_fixed(&of.place).filter(|_| hint.is_none());
        let equal = |it: &Expr| is_telling && self.table.are_equal(it, &of.clone().into());
        let mut counts = self.earlier_counts(&of.place).filter(equal);
        let fixed = fixed.map(|length| Expr::Number(length as i128));
        if of.place.path.is_empty() {
            return counts.next().or(fixed);
        }
        // Of `m` and `n` before a grid, the later is its width.
        let is_number = |it: &Expr| it.quantities().iter().all(|it| it.measure == Measure::Value);
        fixed.or_else(|| counts.filter(is_number).last())
    }

    /// The length of an earlier list that one line bounds together with this one, and that the
    /// examples pair it with. Statements tend to say so in their story alone.
    fn twin_length(&self, of: &Quantity) -> Option<Expr> {
        let lines = |length: &Quantity| -> Vec<usize> {
            let claims = self.claims.iter().filter(|it| it.0.fact.quantities().contains(length));
            claims.map(|it| it.0.line).collect()
        };
        let is_list = |it: &Quantity| {
            *it == Place::field(it.place.field).length() && self.table.is_list(&it.place)
        };
        let earlier = (0..of.place.field).map(|field| Place::field(field).length());
        let twins = earlier.filter(|it| {
            is_list(it) && is_list(of) && lines(it) == lines(of) && !lines(of).is_empty()
        });
        let is_open = self.spans.get(&twins.clone().next()?).is_some_and(|span| span.0 < span.1);
        // Constraints in code nearly always say so themselves, so chance must be ruled out.
        let is_telling = !self.table.is_in_code
            || self.table.inputs.len() > 2
                && self.table.fixed_length(&of.place).is_none()
                && !self.claims.iter().any(|it| matches!(it.0.fact, Fact::Is(..)));
        twins
            .map(Expr::Of)
            .find(|twin| is_open && is_telling && self.table.are_equal(twin, &of.clone().into()))
    }

    /// The one length that several items have in the examples, where no claim is about it.
    pub(super) fn looks_fixed(&self, place: &Place) -> Option<usize> {
        let is_claimed =
            self.claims.iter().any(|it| it.0.fact.quantities().contains(&place.length()));
        let items = self.count(place);
        let length = self.table.fixed_length(place).filter(|_| !is_claimed)?;
        (if place.path.is_empty() { length == 1 && items > 1 } else { items > 2 }).then_some(length)
    }

    /// The members of rows tend to be positions in an earlier list, or to number `n` things.
    fn position_in(&self, of: &Quantity) -> Option<Expr> {
        if of.measure != Measure::Value
            || !matches!(
                of.place.path[..],
                [Step::Each, Step::At(_)] | [Step::Each, Step::At(_), Step::At(_)]
            )
        {
            return None;
        }
        // One statement numbers its things one way, so earlier rows tell too where they start.
        let members = (0..=of.place.field).map(|field| Place::field(field).each().each());
        let starts = members.filter_map(|it| Some(self.table.seen(&it.value())?.0));
        let own = self.table.seen(&of.place.parent()?.0.each().value())?.0;
        let first = starts.filter(|&start| start == 0).fold(own, i128::min);
        let shifts: &[i128] = if first == 0 { &[-1, 0] } else { &[0] };
        let counts = self.earlier_counts(&of.place);
        let mut limits =
            counts.flat_map(|count| shifts.iter().map(move |&by| count.clone().plus(by)));
        limits.find(|limit| {
            first >= 0 && self.table.keeps(&Fact::AtMost(of.clone().into(), limit.clone()))
        })
    }

    /// The member before this one, if no row of the examples has it larger: they may be an interval.
    fn start_before(&self, of: &Quantity) -> Option<Expr> {
        let (row, Step::At(1)) = of.place.parent().filter(|it| !self.has_tag(&it.0))? else {
            return None;
        };
        let start = Expr::Of(row.then(Step::At(0)).value());
        let rows = self.count(&row);
        let is_open =
            !self.claims.iter().any(|it| it.0.fact.quantities().contains(start.quantities()[0]));
        let starts = [start.clone().plus(1), start].into_iter();
        let mut kept =
            starts.filter(|it| self.table.keeps(&Fact::AtMost(it.clone(), of.clone().into())));
        kept.next().filter(|_| of.measure == Measure::Value && is_open && rows >= ENOUGH_VALUES)
    }

    /// Two positions in a row tend to be the ends of an edge, which differ.
    fn guess_no_loops(&mut self, of: &Quantity) {
        let Some((row, Step::At(1))) = of.place.parent().filter(|it| !self.has_tag(&it.0)) else {
            return;
        };
        let start = row.then(Step::At(0)).value();
        let fact = Fact::Differ(start.clone().into(), of.clone().into());
        if self.count(&row) >= ENOUGH_VALUES
            && self.table.keeps(&fact)
            && !self.are_claimed(std::slice::from_ref(&fact))
        {
            self.guesses.push(say!(
                "{label} differs from {other}",
                "{label} ≠ {other}",
                label = self.label(of),
                other = self.label(&start)
            ));
            self.claims.push((Claim { line: NO_LINE, fact }, false));
        }
    }

    fn has_tag(&self, row: &Place) -> bool {
        matches!(self.table.form(&row.then(Step::At(0))), Some(Form::Tag(_)))
    }

    /// How many values the examples have at `place`.
    fn count(&self, place: &Place) -> usize {
        self.table.examples().map(|example| example.values(place).len()).sum()
    }

    /// An earlier count, if it bounds `of` in every example and is tighter than `guess`. A number
    /// tends to count some of a list's items. Where the guess `is_blind`, a list tends to name some of
    /// `n` things.
    fn count_within(&self, of: &Quantity, guess: &Expr, is_blind: bool) -> Option<Expr> {
        let (field, most) = (Place::field(of.place.field), self.span(guess)?.1);
        let is_number = self.table.type_at(&field) == Some(&Type::Int);
        let is_flat = is_blind
            && self.table.type_at(&field) == Some(&Type::list(Type::Int))
            && self.count(&field.each()) >= ENOUGH_VALUES;
        self.earlier_counts(&of.place).find(|count| {
            let earlier = &count.quantities()[0].place;
            let is_of_kind = if self.table.is_list(earlier) {
                is_number
            } else {
                is_flat && !self.table.has_length(earlier)
            };
            is_of_kind
                && self.span(count).is_some_and(|span| span.1 <= most)
                && self.table.keeps(&Fact::AtMost(of.clone().into(), count.clone()))
        })
    }

    /// The form of strings that nothing is said of, and that the examples take from an earlier list.
    pub(super) fn guess_pick(&mut self, place: &Place) -> Option<String> {
        let is_claimed =
            self.claims.iter().any(|it| it.0.fact.quantities().iter().any(|q| q.place == *place));
        let count = self.count(place);
        if is_claimed || count < ENOUGH_VALUES || self.table.type_at(place) != Some(&Type::Str) {
            return None;
        }
        let source = (0..place.field).find(|&it| {
            self.is_before(it, place.field) && self.table.keeps(&Fact::Pick(place.clone(), it))
        })?;
        let (label, name) = (self.place_label(place), &self.table.names[source]);
        self.guesses.push(say!("{label} is an item of {name}", "{label} 값은 {name}의 원소"));
        Some(format!("pick({name})"))
    }

    /// The letters that the examples have, and the rest of a class that they have many of.
    pub(super) fn guess_letters(&mut self, place: &Place) -> Vec<char> {
        let strings = self.table.examples().flat_map(|example| example.values(place));
        let mut letters: Vec<char> =
            strings.filter_map(|it| it.as_str()).flat_map(str::chars).collect();
        letters.sort_unstable();
        letters.dedup();
        for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
            if letters.is_empty() || letters.iter().filter(|&c| class.contains(c)).count() > 5 {
                letters.extend(class);
            }
        }
        let (label, alphabet) = (self.place_label(place), spelling::alphabet(&letters));
        self.guesses.push(say!(
            "{label} is any string of the letters {alphabet}",
            "{label} 값은 {alphabet} 문자로 된 임의의 문자열"
        ));
        letters
    }

    /// Whether the items of `list` have one length in each example, and not by mere chance.
    pub(super) fn looks_rectangular(&self, list: &Place) -> bool {
        (self.table.is_list(&list.each()) || self.facts.mentions_grid)
            && self.facts.reading.records.iter().all(|record| record.place != list.each())
            && self.table.seen(&list.length()).is_some_and(|seen| seen.1 > 1)
            && self.table.keeps(&Fact::Rectangular(list.clone()))
    }
}
