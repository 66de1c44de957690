//! The forms of lists and rows, with the options that the claims give them.

use super::describer::{Cap, Describer};
use super::spelling::{Site, number};
use crate::import::fact::{Expr, Fact, Kind, Measure, Place, Quantity, Step, Total};
use crate::import::table::Form;
use crate::model::Type;
use crate::text::say;

impl Describer<'_> {
    /// `name: form` for each member, with whether it starts a line.
    fn members(&mut self, row: &Place, width: usize) -> Vec<(String, bool)> {
        self.spans.insert(row.length(), (width as i128, width as i128));
        let member = |at| {
            let place = row.then(Step::At(at));
            let written = self.table.written.get(&place);
            let starts_line = written.is_some_and(|it| it.starts_line);
            match written.map(|it| &it.form) {
                Some(Form::Tag(_)) if at == 0 => (self.form(&place), starts_line),
                _ => (format!("{}: {}", self.member_name(&place), self.form(&place)), starts_line),
            }
        };
        (0..width).map(member).collect()
    }

    pub(super) fn row(&mut self, place: &Place, width: usize) -> String {
        let is_named = self.table.form(place).is_some()
            || self.facts.reading.member_names.contains_key(&place.then(Step::At(0)));
        if Fact::length_is(place, width).map(|fact| self.says(&fact)) != [true; 2] && !is_named {
            self.guesses.push(say!(
                "{label} is {width}",
                "{label} = {width}",
                label = self.label(&place.length())
            ));
        }
        let mut parts: Vec<String> =
            self.members(place, width).into_iter().map(|it| it.0).collect();
        parts.extend(self.where_option(place));
        format!("row({})", parts.join(", "))
    }

    pub(super) fn where_option(&mut self, place: &Place) -> Option<String> {
        let conditions = self.conditions(Some(place));
        (!conditions.is_empty()).then(|| format!("where = {}", conditions.join(" and ")))
    }

    pub(super) fn list(&mut self, place: &Place) -> String {
        let (item, length) = (place.each(), self.range(&place.length()).to_string());
        if let Some(span) = self.spans.get(&place.length()).filter(|_| place.path.is_empty()) {
            self.spans.insert(place.position(), (0, span.1 - 1));
        }
        if let Some(form) = self.permutation(place, &length).or_else(|| self.grid(place, &length)) {
            return form;
        }
        let spans_lines = |at| self.table.written[&item.then(Step::At(at))].starts_line;
        if let Some(&Form::Row(width)) = self.table.form(&item)
            && (0..width).any(spans_lines)
        {
            let members = self.members(&item, width);
            let lines = members
                .chunk_by(|_, next| !next.1)
                .map(|line| Vec::from_iter(line.iter().map(|it| &*it.0)).join("; "));
            let mut lines: Vec<String> = lines.collect();
            lines.extend(self.conditions(Some(&item)).iter().map(|it| format!("where {it}")));
            return cases([vec![length], self.totals(Some(place))].concat(), &lines);
        }
        let mut parts = vec![self.form(&item), format!("len = {length}")];
        if self.spans.get(&item.length()).is_some_and(|span| span.0 == span.1)
            || self
                .fixed
                .get(&item.length())
                .is_some_and(|it| it.quantities().iter().all(|it| it.place.path.is_empty()))
        {
            self.says(&Fact::Rectangular(place.clone()));
            self.grids.insert(place.clone());
        }
        parts.extend(self.orders(place));
        parts.extend(self.totals(Some(place)));
        parts.extend(self.total_length(place));
        if !self.table.is_list(&item) && self.table.relates_items() {
            parts.extend(self.where_option(&item));
        }
        let index = self.index_name();
        if place.path.is_empty()
            && parts.iter().any(|it| {
                it.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '"')
                    .any(|word| word == index)
            })
            && self.table.relates_items()
        {
            parts.push(format!("index = {index}"));
        }
        let has_lines = !matches!(self.table.type_at(&item), Some(Type::Int | Type::Float));
        let form = match self.table.form(place) {
            Some(Form::List { per_line: true }) if !has_lines => "lines",
            Some(Form::List { per_line: false }) if has_lines => "words",
            _ if self.says(&Fact::Is(place.clone(), Kind::Linked)) => "linked_list",
            _ => "list",
        };
        format!("{form}({})", parts.join(", "))
    }

    /// The options that say how the items differ and follow one another.
    fn orders(&mut self, list: &Place) -> Vec<String> {
        let is_member = |it: &Place| it.parent().is_some_and(|it| it.0 == list.each());
        let mut facts = self.take(|fact| {
            match fact {
                Fact::Distinct(it)
                | Fact::Ascending(it)
                | Fact::Descending(it)
                | Fact::Times(it, _)
                | Fact::Apart(it, _) => it == list,
                Fact::DistinctBy(members) => is_member(&members[0]),
                Fact::SortedBy(member, _) => is_member(member),
                _ => false,
            }
            .then(|| fact.clone())
        });
        facts.sort_by_key(|it| !matches!(it, Fact::Distinct(_)));
        let mut options = Vec::new();
        for fact in facts {
            let option = match fact {
                Fact::Ascending(_) => "sorted".into(),
                Fact::Descending(_) => "descending".into(),
                Fact::Times(_, times) => format!("each = {times}"),
                Fact::Apart(_, field) => format!("apart = {}", self.table.names[field]),
                Fact::SortedBy(member, is_descending) => format!(
                    "{} = {}",
                    if is_descending { "descending" } else { "sorted" },
                    self.member_name(&member)
                ),
                Fact::DistinctBy(members)
                    if self.outline.rows.get(&list.each()) != Some(&members.len()) =>
                {
                    let names =
                        Vec::from_iter(members.iter().map(|it| self.member_name(it))).join(", ");
                    if members.len() == 1 {
                        format!("distinct = {names}")
                    } else {
                        format!("distinct = ({names})")
                    }
                }
                _ => "distinct".into(),
            };
            if !options.contains(&option) {
                options.push(option);
            }
        }
        options
    }

    /// The caps on sums over a list, or with none over the test cases.
    pub(super) fn totals(&mut self, list: Option<&Place>) -> Vec<String> {
        let (mut options, item) = (Vec::new(), list.map(Place::each));
        for at in 0..self.claims.len() {
            let total = match &self.claims[at].0.fact {
                Fact::Total(total) if total.list.as_ref() == list => total.clone(),
                Fact::AtMost(sum @ Expr::Of(Quantity { place, measure: Measure::Sum }), limit)
                    if Some(place) == list =>
                {
                    Total {
                        list: list.cloned(),
                        item: place.each().value().into(),
                        limit: limit.clone(),
                        is_exact: self.are_claimed(&Fact::equal(sum.clone(), limit.clone())),
                    }
                }
                _ => continue,
            };
            let outside = list.map_or(Place::field(1), Place::clone).length();
            let Some(limit) =
                self.spell(&total.limit, Site::Bound { of: &outside, is_upper: true })
            else {
                continue;
            };
            let option = match (&total.item, &item) {
                (Expr::Of(own), Some(item)) if own.place == *item && !total.is_exact => {
                    format!("total = {limit}")
                }
                (Expr::Of(own), Some(item)) if *own == item.value() => format!("sum = {limit}"),
                (_, Some(item)) if !self.outline.rows.contains_key(item) => continue,
                (sum, _) => match self.spell(sum, Site::Condition(item.as_ref())) {
                    Some(sum) => {
                        format!("sum({sum}) {} {limit}", if total.is_exact { "==" } else { "<=" })
                    }
                    None => continue,
                },
            };
            // A list takes one `total`.
            let is_second = option.starts_with("total")
                && options.iter().any(|it: &String| it.starts_with("total") && *it != option);
            self.claims[at].1 = !is_second;
            if let (Fact::AtMost(sum, limit), true) =
                (self.claims[at].0.fact.clone(), total.is_exact)
            {
                self.says(&Fact::AtMost(limit, sum));
            }
            options.extend((!is_second && !options.contains(&option)).then_some(option));
        }
        options
    }

    /// Caps on the lengths in all test cases together, if the input could not be held without.
    pub(super) fn case_caps(&mut self) -> Vec<String> {
        let (Cap::Total(_) | Cap::Length(_)) = self.cap else { return Vec::new() };
        let fields = (1..self.table.names.len()).map(Place::field);
        let sizes = fields.flat_map(|it| [it.value(), it.length()]).filter(|it| {
            let size = Expr::Of(it.clone());
            let caps = |fact: &Fact| matches!(fact, Fact::Total(total) if total.item == size);
            let is_capped = self.claims.iter().any(|claim| caps(&claim.0.fact));
            let is_string = self.table.type_at(&it.place) == Some(&Type::Str);
            let is_free =
                it.measure == Measure::Length && is_string && !self.fixed.contains_key(it);
            (is_free || self.is_count(it)) && !is_capped
        });
        let caps = sizes
            .filter_map(|it| Some((self.label(&it), self.spans.get(&it)?.1)))
            .filter(|it| it.1 > 50);
        let caps = Vec::from_iter(caps);
        let cap = |(size, most): (String, i128)| {
            self.guesses.push(say!(
                "{size} adds up to at most {most} over the test cases, or an input could not be \
                 held",
                "모든 테스트 케이스에서 {size}의 합은 {most} 이하(그러지 않으면 입력이 너무 커짐)",
                most = number(most)
            ));
            format!("sum({size}) <= {}", number(most))
        };
        caps.into_iter().map(cap).collect()
    }

    /// A cap on the lengths of a list's items, if the input could not be held without one.
    fn total_length(&mut self, list: &Place) -> Option<String> {
        let Cap::Total(cap) = self.cap else { return None };
        let (rows, width) =
            self.spans.get(&list.length()).zip(self.spans.get(&list.each().length()))?;
        let has_total = self
            .claims
            .iter()
            .any(|it| matches!(&it.0.fact, Fact::Total(it) if it.list.as_ref() == Some(list)));
        (rows.1.saturating_mul(width.1) > cap
            && !self.outline.rows.contains_key(&list.each())
            && !has_total)
            .then_some(())?;
        let (label, most) = (self.place_label(list), number(cap));
        self.guesses.push(say!(
            "the lengths in {label} add up to at most {most}, or an input could not be held",
            "{label}의 원소 길이의 합은 {most} 이하(그러지 않으면 입력이 너무 커짐)"
        ));
        Some(format!("total = {most}"))
    }

    /// The form of a list that has the numbers from 0 or 1 on once each, and of which no more is said.
    fn permutation(&mut self, list: &Place, length: &str) -> Option<String> {
        let item = Expr::Of(list.each().value());
        let counts =
            [list.length().into()].into_iter().chain(self.fixed.get(&list.length()).cloned());
        let (first, last) = counts
            .flat_map(|count: Expr| [(1, count.clone()), (0, count.plus(-1))])
            .find(|(first, last)| {
                self.are_claimed(&[
                    Fact::Distinct(list.clone()),
                    Fact::AtMost(Expr::Number(*first), item.clone()),
                    Fact::AtMost(item.clone(), last.clone()),
                ])
            })?;
        let is_plain = |fact: &Fact| match fact {
            Fact::AtMost(a, b) => {
                [a, b].iter().any(|it| matches!(it, Expr::Number(_)) || **it == last)
            }
            _ => matches!(fact, Fact::Distinct(_)),
        };
        let is_about = |fact: &&Fact| {
            fact.quantities().iter().any(|it| *it == list.each().value() || *it == list.value())
        };
        let is_in_lines = self.table.form(list) == Some(&Form::List { per_line: true });
        let is_linked = self.are_claimed(&[Fact::Is(list.clone(), Kind::Linked)]);
        (!is_in_lines
            && !is_linked
            && self.claims.iter().map(|it| &it.0.fact).filter(is_about).all(is_plain))
        .then_some(())?;
        self.says(&Fact::Distinct(list.clone()));
        self.implies_range(&item, first, &last);
        Some(format!("permutation({length}{})", if first == 0 { ", from = 0" } else { "" }))
    }
}

/// A block of `lines` that is repeated.
pub fn cases(arguments: Vec<String>, lines: &[String]) -> String {
    let lines = lines.iter().flat_map(|it| it.lines()).map(|line| format!("    {line}\n"));
    format!("cases({}) {{\n{}}}", arguments.join(", "), lines.collect::<String>())
}
