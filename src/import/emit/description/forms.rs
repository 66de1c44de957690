//! The form of each place: `int(…)`, `string(…)`, `row(…)`, `grid(…)` or `list(…)`.

use super::describer::{Cap, Describer};
use super::spelling::{self, number};
use crate::import::fact::{Expr, Fact, Measure, Place, Quantity, Step};
use crate::model::{Type, Value};

impl Describer<'_> {
    pub(super) fn form(&mut self, place: &Place) -> String {
        if let Some(form) = self.choice(place).or_else(|| self.record(place)) {
            return form;
        }
        match self.table.type_at(place) {
            Some(Type::Int) => format!("int({})", self.range(&place.value())),
            Some(Type::Float) => format!("float({})", self.range(&place.value())),
            Some(Type::Str) => {
                let (letters, length) = (self.letters(place), self.range(&place.length()));
                format!("string({letters}, len = {length}{})", self.distinct(place))
            }
            Some(Type::List(_)) => {
                self.tree(place).unwrap_or_else(|| match self.outline.rows.get(place) {
                    Some(&width) => self.row(place, width),
                    None => self.list(place),
                })
            }
            Some(Type::Bool) | None => {
                let is_both = |choices: &[Value]| choices.iter().any(|it| *it != choices[0]);
                self.take(|fact| {
                    matches!(fact, Fact::Choices(it, all) if it == place && is_both(all))
                        .then_some(())
                });
                "bool".into()
            }
        }
    }

    /// The form of a value that is one of a few, or an item of an earlier list.
    fn choice(&mut self, place: &Place) -> Option<String> {
        let source = self.take_first(|fact| match fact {
            Fact::Pick(it, source) if it == place && *source < place.field => Some(*source),
            _ => None,
        });
        if let Some(source) = source {
            return Some(format!("pick({})", self.table.names[source]));
        }
        let mut choices = self.take_first(|fact| match fact {
            Fact::Choices(it, all) if it == place && !matches!(all[0], Value::Bool(_)) => {
                Some(all.clone())
            }
            _ => None,
        })?;
        let mut numbers: Vec<i64> = choices.iter().filter_map(Value::as_int).collect();
        numbers.sort_unstable();
        if let [least, .., most] = numbers[..] {
            self.spans.insert(place.value(), (least.into(), most.into()));
            if numbers.windows(2).all(|pair| pair[1].abs_diff(pair[0]) == 1) {
                return Some(format!("int({least}..{most})"));
            }
        }
        choices.dedup();
        Some(format!(
            "one_of({})",
            choices.iter().map(spelling::literal).collect::<Vec<_>>().join(", ")
        ))
    }

    fn letters(&mut self, place: &Place) -> String {
        let stated = self.take_first(|fact| match fact {
            Fact::Letters(it, letters) if it == place => Some(letters.clone()),
            _ => None,
        });
        spelling::alphabet(&stated.unwrap_or_else(|| self.guess_letters(place)))
    }

    fn distinct(&mut self, place: &Place) -> &'static str {
        if self.says(&Fact::Distinct(place.clone())) { ", distinct" } else { "" }
    }

    fn row(&mut self, place: &Place, width: usize) -> String {
        let fixed = Fact::length_is(place, width);
        let is_named = self.facts.reading.member_names.contains_key(&place.then(Step::At(0)));
        if fixed.map(|fact| self.says(&fact)) != [true; 2] && !is_named {
            self.guesses.push(format!("{} is {width}", self.label(&place.length())));
        }
        self.spans.insert(place.length(), (width as i128, width as i128));
        let members = (0..width).map(|position| place.then(Step::At(position)));
        let mut parts: Vec<String> =
            members.map(|it| format!("{}: {}", self.member_name(&it), self.form(&it))).collect();
        let conditions = self.conditions(Some(place));
        parts.extend(
            (!conditions.is_empty()).then(|| format!("where = {}", conditions.join(" and "))),
        );
        format!("row({})", parts.join(", "))
    }

    fn list(&mut self, place: &Place) -> String {
        let (item, length) = (place.each(), self.range(&place.length()));
        if self.is_permutation(place) {
            return format!("permutation({length})");
        }
        if let Some(grid) = self.grid(place, &length.to_string()) {
            return grid;
        }
        let mut form = format!("list({}, len = {length}{}", self.form(&item), self.distinct(place));
        if self.spans.get(&item.length()).is_some_and(|span| span.0 == span.1) {
            self.says(&Fact::Rectangular(place.clone()));
            self.grids.insert(place.clone());
        }
        if self.says(&Fact::Ascending(place.clone())) {
            form += ", sorted";
        } else if self.says(&Fact::Descending(place.clone())) {
            form += ", descending";
        }
        let sum = Expr::Of(Quantity { place: place.clone(), measure: Measure::Sum });
        let mut total = self.take_first(|fact| match fact {
            Fact::AtMost(own, Expr::Number(most)) if *own == sum => Some(*most),
            _ => None,
        });
        if let Cap::Total(cap) = self.cap
            && let Some((rows, width)) =
                self.spans.get(&place.length()).zip(self.spans.get(&item.length()))
            && rows.1.saturating_mul(width.1) > cap
            && !self.outline.rows.contains_key(&item)
        {
            let (label, most) = (self.place_label(place), number(cap));
            self.guesses.push(format!(
                "the lengths in {label} add up to at most {most}, or an input could not be held"
            ));
            total = Some(cap);
        }
        form.extend(total.map(|total| format!(", total = {}", number(total))));
        form + ")"
    }

    /// Whether `list` has the numbers from 1 to its own length, once each.
    fn is_permutation(&mut self, list: &Place) -> bool {
        let item = Expr::Of(list.each().value());
        let facts = [
            Fact::Distinct(list.clone()),
            Fact::AtMost(Expr::Number(1), item.clone()),
            Fact::AtMost(item, list.length().into()),
        ];
        self.are_claimed(&facts) && facts.iter().all(|fact| self.says(fact))
    }

    /// The form of a list whose items share a length that varies from input to input.
    fn grid(&mut self, place: &Place, rows: &str) -> Option<String> {
        let line = place.each();
        let square = self.outline.squares.get(place).copied();
        let is_square = square.is_some();
        let is_stated = is_square || self.are_claimed(&[Fact::Rectangular(place.clone())]);
        // A grid has no room for what is said of its lines as wholes.
        let is_listed = self.claims.iter().any(|(claim, _)| match &claim.fact {
            Fact::Choices(it, _) | Fact::Pick(it, _) => *it == line,
            Fact::Distinct(it) | Fact::Ascending(it) | Fact::Descending(it) => {
                [place, &line].contains(&it)
            }
            _ => false,
        });
        let width = self.table.fixed_length(&line);
        let is_fixed = width.is_some_and(|width| self.are_claimed(&Fact::length_is(&line, width)))
            || self.looks_fixed(&line).is_some() && self.hint(&line.length()).is_none();
        let is_likely = !is_listed && self.table.has_length(&line) && self.looks_rectangular(place);
        if self.outline.rows.contains_key(&line)
            || !is_square && (is_fixed || !is_stated && !is_likely)
        {
            return None;
        }
        self.says(&Fact::Rectangular(place.clone()));
        let columns = if is_square {
            self.spans.extend(self.spans.get(&place.length()).map(|&span| (line.length(), span)));
            "square".into()
        } else {
            format!("cols = {}", self.range(&line.length()))
        };
        if square == Some(false) {
            self.guesses.push(format!("{} is square", self.place_label(place)));
        } else if !is_stated {
            self.guesses
                .push(format!("the items of {} all have one length", self.place_label(place)));
        }
        let cells =
            if self.table.is_list(&line) { self.form(&line.each()) } else { self.letters(&line) };
        self.grids.insert(place.clone());
        Some(format!("grid({cells}, rows = {rows}, {columns}{})", self.once(place)))
    }

    fn once(&mut self, place: &Place) -> String {
        let letters = self.take(|fact| match fact {
            Fact::Once(it, letter) if it == place => Some(*letter),
            _ => None,
        });
        let letters = Value::Str(letters.into_iter().collect());
        if letters.length() == Some(0) {
            return String::new();
        }
        format!(", once = {}", spelling::literal(&letters))
    }
}
