//! The form of each place: `int(…)`, `string(…)`, `row(…)`, `grid(…)` or `list(…)`.

use super::describer::Describer;
use super::spelling::{self, number};
use crate::import::fact::{Expr, Fact, Kind, Place, Step};
use crate::import::table::Form;
use crate::model::{Type, Value, ValueRef};
use crate::text::say;

impl Describer<'_> {
    pub(super) fn form(&mut self, place: &Place) -> String {
        match self.table.form(place) {
            Some(Form::Tag(tag)) => return spelling::literal(tag),
            Some(&Form::Choice(kinds)) => {
                let rows =
                    Vec::from_iter((0..kinds).map(|kind| self.form(&place.then(Step::At(kind)))));
                return format!("one_of(\n    {},\n)", rows.join(",\n    "));
            }
            _ => {}
        }
        let form = self.unseen_kind(place).or_else(|| self.choice(place));
        if let Some(form) = form.or_else(|| self.record(place)) {
            return form;
        }
        match self.table.type_at(place) {
            Some(Type::Int) => format!("int({})", self.range(&place.value())),
            Some(Type::Float) => {
                format!("float({}{})", self.range(&place.value()), self.decimals(place))
            }
            Some(Type::Str) => self.numeral(place).unwrap_or_else(|| self.string(place)),
            Some(Type::List(_)) => {
                let graph = self.graph(place).or_else(|| self.tree(place));
                graph.unwrap_or_else(|| match self.outline.rows.get(place) {
                    Some(&width) => self.row(place, width),
                    None => self.list(place),
                })
            }
            _ => {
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
        let earlier =
            Vec::from_iter((0..place.field).filter(|&it| self.is_before(it, place.field)));
        let source = self.take_first(|fact| match fact {
            Fact::Pick(it, source) if it == place && earlier.contains(source) => Some(*source),
            _ => None,
        });
        if let Some(source) = source {
            self.implies_source(place, source);
            let form =
                if self.says(&Fact::Is(place.clone(), Kind::Node)) { "node" } else { "pick" };
            return Some(format!("{form}({})", self.table.names[source]));
        }
        let mut choices = self.take_first(|fact| match fact {
            Fact::Choices(it, all) if it == place && !matches!(all[0], Value::Bool(_)) => {
                Some(all.clone())
            }
            _ => None,
        })?;
        // The choices keep the fixed bounds that each of them keeps.
        let sizes = Vec::from_iter(
            choices
                .iter()
                .map(|it| it.length().map(|it| it as i128).or(it.as_int().map(i128::from))),
        );
        let is_own = |it: &Expr| matches!(it, Expr::Of(it) if it.place == *place);
        self.take(|fact| {
            match fact {
                Fact::AtMost(Expr::Number(least), own) => {
                    is_own(own) && sizes.iter().all(|it| *it >= Some(*least))
                }
                Fact::AtMost(own, Expr::Number(most)) => {
                    is_own(own) && sizes.iter().all(|it| it.is_some_and(|it| it <= *most))
                }
                _ => false,
            }
            .then_some(())
        });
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

    pub(super) fn letters(&mut self, place: &Place) -> String {
        spelling::alphabet(&self.letter_list(place))
    }

    pub(super) fn letter_list(&mut self, place: &Place) -> Vec<char> {
        let stated = self.take_first(|fact| match fact {
            Fact::Letters(it, letters) if it == place => Some(letters.clone()),
            _ => None,
        });
        stated.unwrap_or_else(|| self.guess_letters(place))
    }

    fn string(&mut self, place: &Place) -> String {
        let is_brackets = self.says(&Fact::Brackets(place.clone()));
        let (letters, length) = (self.letters(place), self.range(&place.length()));
        if is_brackets {
            let pairs =
                ["()", "[]", "{}", "<>"].into_iter().filter(|it| letters.contains(&it[..1]));
            return format!("brackets(\"{}\", len = {length})", pairs.collect::<String>());
        }
        let distinct = if self.says(&Fact::Distinct(place.clone())) { ", distinct" } else { "" };
        format!("string({letters}, len = {length}{distinct}{})", self.marks(place))
    }

    fn numeral(&mut self, place: &Place) -> Option<String> {
        let (least, power, is_strict) = self.take_first(|fact| match fact {
            Fact::Numeral { place: it, least, power, is_strict } if it == place => {
                Some((*least, *power, *is_strict))
            }
            _ => None,
        })?;
        // Its letters and its length follow from its range.
        let (length, is_in_code) = (Expr::Of(place.length()), self.table.is_in_code);
        self.take(|fact| {
            match fact {
                Fact::Letters(it, letters) => {
                    it == place && ('0'..='9').all(|c| letters.contains(&c))
                }
                Fact::AtMost(Expr::Number(..=1), own) => *own == length,
                Fact::Item { of, is: false, .. } => is_in_code && of == place,
                Fact::AtMost(own, Expr::Number(most)) => {
                    *own == length && *most >= i128::from(power) + i128::from(!is_strict)
                }
                _ => false,
            }
            .then_some(())
        });
        let (most, less) = (format!("10^{power}"), if is_strict { " - 1" } else { "" });
        let least = least.map_or(format!("-10^{}", power - u32::from(is_strict)), number);
        Some(format!("bigint({least}..{most}{less})"))
    }

    /// A program may read a number digit by digit, so it gets no more decimals than the samples have.
    fn decimals(&self, place: &Place) -> String {
        let words = self.facts.samples.iter().flat_map(|it| it.input.split_whitespace());
        let values: Vec<_> = self.table.examples().flat_map(|it| it.values(place)).collect();
        let own =
            words.filter(|it| it.parse().is_ok_and(|it| values.contains(&ValueRef::Float(it))));
        let most = own.filter_map(|it| Some(it.split_once('.')?.1.len())).max();
        most.map_or(String::new(), |it| format!(", decimals = {}", it.min(15)))
    }

    /// The form of a list whose items share a length that varies from input to input.
    pub(super) fn grid(&mut self, place: &Place, rows: &str) -> Option<String> {
        let line = place.each();
        let is_mirrored = self.claims.iter().any(
            |it| matches!(&it.0.fact, Fact::Symmetric(it) | Fact::Diagonal(it, _) if it == place),
        );
        let is_mirrored = is_mirrored
            && self
                .fixed
                .get(&place.length())
                .is_some_and(|it| self.are_claimed(&Fact::equal(line.length().into(), it.clone())));
        let square = self.outline.squares.get(place).copied().or(is_mirrored.then_some(true));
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
        let has_marks = self.claims.iter().any(
            |it| matches!(&it.0.fact, Fact::Once(it, _) | Fact::AtLeastOnce(it, _) if it == place),
        );
        if let Some(form) = self.table.form(place) {
            let has_cells = self.table.type_at(&line) == Some(&Type::Str)
                || self.table.form(&line) == Some(&Form::List { per_line: false })
                    && self.table.type_at(&line.each()) == Some(&Type::Int);
            let is_of_lines = |fact: &Fact| match fact {
                Fact::Once(it, _) | Fact::AtLeastOnce(it, _) | Fact::Brackets(it) => *it == line,
                Fact::Total(total) => total.list.as_ref() == Some(place),
                _ => false,
            };
            let is_plain = !is_listed && !self.claims.iter().any(|it| is_of_lines(&it.0.fact));
            (*form == Form::List { per_line: true }
                && has_cells
                && is_plain
                && (is_stated || has_marks))
                .then_some(())?;
        }
        let width = self.table.fixed_length(&line);
        let is_fixed = width.is_some_and(|width| self.are_claimed(&Fact::length_is(&line, width)))
            || self.looks_fixed(&line).is_some() && self.hint(&line.length()).is_none();
        let is_likely = !is_listed && self.table.has_length(&line) && self.looks_rectangular(place);
        if self.outline.rows.contains_key(&line)
            || !is_square && if is_fixed { !has_marks } else { !is_stated && !is_likely }
        {
            return None;
        }
        self.says(&Fact::Rectangular(place.clone()));
        let columns = if is_square {
            let side = self.fixed.get(&place.length()).cloned();
            side.iter()
                .flat_map(|it| Fact::equal(line.length().into(), it.clone()))
                .for_each(|it| _ = self.says(&it));
            self.spans.extend(self.spans.get(&place.length()).map(|&span| (line.length(), span)));
            "square".into()
        } else {
            format!("cols = {}", self.range(&line.length()))
        };
        let is_implied = self.table.is_in_code && self.fixed.contains_key(&line.length());
        if square == Some(false) {
            self.guesses.push(say!(
                "{label} is square",
                "{label} 격자는 정사각형",
                label = self.place_label(place)
            ));
        } else if !is_stated && !is_fixed && !is_implied {
            self.guesses.push(say!(
                "the items of {label} all have one length",
                "{label}의 원소는 길이가 모두 같음",
                label = self.place_label(place)
            ));
        }
        let cells =
            if self.table.is_list(&line) { self.form(&line.each()) } else { self.letters(&line) };
        self.grids.insert(place.clone());
        let mut options = self.take(|fact| match fact {
            Fact::DistinctCells(it) if it == place => Some(", distinct".to_owned()),
            Fact::Symmetric(it) if it == place && is_square => Some(", symmetric".into()),
            Fact::Diagonal(it, value) if it == place && is_square => {
                Some(format!(", diagonal = {value}"))
            }
            _ => None,
        });
        options.extend(self.cell_options(place));
        options.sort();
        options.dedup();
        Some(format!(
            "grid({cells}, rows = {rows}, {columns}{}{})",
            options.concat(),
            self.marks(place)
        ))
    }

    /// The options for the letters that come once, and at least once.
    fn marks(&mut self, place: &Place) -> String {
        let option = |name| {
            let mut letters = self.take(|fact| match (name, fact) {
                ("once", Fact::Once(it, letter)) | ("some", Fact::AtLeastOnce(it, letter))
                    if it == place =>
                {
                    Some(*letter)
                }
                _ => None,
            });
            letters.dedup();
            (!letters.is_empty()).then(|| {
                format!(
                    ", {name} = {}",
                    spelling::literal(&Value::Str(letters.into_iter().collect()))
                )
            })
        };
        ["once", "some"].into_iter().filter_map(option).collect()
    }
}
