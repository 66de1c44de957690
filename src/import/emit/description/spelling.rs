//! Spells expressions in the input language, where only what comes earlier has a name.

use super::describer::Describer;
use crate::import::fact::{Expr, Measure, Operator, Place, Quantity, Step};
use crate::import::table::{Form, identifier};
use crate::model::{Type, Value};

/// Where an expression stands.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    /// In a lower or upper bound of this quantity.
    Bound { of: &'a Quantity, is_upper: bool },
    /// In a condition at the end of this row, or of the description.
    Condition(Option<&'a Place>),
}

pub fn number(number: i128) -> String {
    let digits = number.unsigned_abs().to_string();
    let sign = if number < 0 { "-" } else { "" };
    match digits.len() {
        7.. if digits.trim_end_matches('0') == "1" => format!("{sign}10^{}", digits.len() - 1),
        5.. => {
            let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
            format!("{sign}{}", groups.collect::<Vec<_>>().join("_"))
        }
        _ => number.to_string(),
    }
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::Str(text) => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
        other => other.to_string(),
    }
}

/// An alphabet, with its runs shortened and any `-` last, where it stands for itself.
pub fn alphabet(letters: &[char]) -> String {
    let mut letters = letters.to_vec();
    letters.sort_by_key(|&c| {
        (c == '-', !c.is_ascii_lowercase(), !c.is_alphabetic(), !c.is_numeric(), c)
    });
    letters.dedup();
    let runs = letters
        .chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric() && *a as u32 + 1 == *b as u32);
    let run = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        short => short.iter().collect(),
    };
    literal(&Value::Str(runs.map(run).collect()))
}

impl Describer<'_> {
    /// What a comment calls a place: `queries[i][0]`.
    pub(super) fn place_label(&self, place: &Place) -> String {
        if let Some((_, Step::At(_))) = place.parent().filter(|_| self.table.form(place).is_some())
        {
            return self.member_name(place);
        }
        let index = |(step, letter): (&Step, char)| match step {
            Step::Each => format!("[{letter}]"),
            Step::At(position) => format!("[{position}]"),
        };
        let indices: String = place.path.iter().zip(('i'..='z').cycle()).map(index).collect();
        format!("{}{indices}", self.table.names[place.field])
    }

    pub(super) fn label(&self, quantity: &Quantity) -> String {
        measured(quantity.measure, self.place_label(&quantity.place))
    }

    /// The statement's name for a member of a row, or else one that hides no field.
    pub(super) fn member_name(&self, member: &Place) -> String {
        let position = match member.path.last() {
            Some(Step::At(position)) => *position,
            _ => 0,
        };
        let written = self.table.written.get(member).map(|it| &it.name);
        let given =
            written.or(self.facts.reading.member_names.get(member)).map(|name| identifier(name));
        let name = self.free_name(&given.unwrap_or_else(|| format!("x{position}")));
        let earlier = member
            .parent()
            .into_iter()
            .flat_map(|(row, _)| (0..position).map(move |at| row.then(Step::At(at))));
        let is_taken = written.is_some()
            && earlier
                .into_iter()
                .any(|it| self.table.written.get(&it).map(|it| &it.name) == written);
        if is_taken { format!("{name}_{position}") } else { name }
    }

    pub(super) fn free_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.table.names.contains(&name) {
            name.push('_');
        }
        name
    }

    /// What an item's position is called.
    pub(super) fn index_name(&self) -> &'static str {
        let is_free = |name: &&str| {
            let mut members = self.facts.reading.member_names.values().chain(&self.table.names);
            self.table.written.values().all(|it| it.name != *name)
                && !(self.table.is_in_code && members.any(|it| it == name))
        };
        ["i", "j"].into_iter().find(is_free).unwrap_or("index_")
    }

    /// A quantity of the item that `here` is in, of its neighbour, or of the same item of an earlier
    /// list that is as long.
    fn name_in_item(&self, quantity: &Quantity, here: &Place) -> Option<String> {
        let place = &quantity.place;
        let (list, own) = (Place::field(place.field), Place::field(here.field));
        let is_as_long = self
            .fixed
            .get(&list.length())
            .is_some_and(|it| Some(it) == self.fixed.get(&own.length()))
            || self.table.is_in_code
                && self.fixed.get(&own.length()) == Some(&list.length().into());
        (self.table.relates_items()
            && !here.path.is_empty()
            && (list == own || list < own && is_as_long))
            .then_some(())?;
        let (name, index) = (&self.table.names[place.field], self.index_name());
        Some(match (quantity.measure, &place.path[..]) {
            (Measure::Position, _) => index.into(),
            (Measure::Previous, [Step::Each]) if list == own => "prev".into(),
            (Measure::Previous, [Step::Each, Step::At(_)]) if list == own => {
                format!("prev({})", self.member_name(place))
            }
            (Measure::Value | Measure::Length, [Step::Each]) if list < own => {
                measured(quantity.measure, format!("{name}[{index}]"))
            }
            (Measure::Value, [Step::Each, Step::At(at)]) if list < own => {
                format!("{name}[{index}][{at}]")
            }
            _ => return None,
        })
    }

    fn name(&self, quantity: &Quantity, site: Site<'_>, is_alone: bool) -> Option<String> {
        let place = &quantity.place;
        let (here, is_earlier, is_finished) = match site {
            Site::Bound { of, .. } => {
                (Some(&of.place), *place < of.place, self.is_before(place.field, of.place.field))
            }
            Site::Condition(row) => {
                (row, true, self.is_before(place.field, row.map_or(usize::MAX, |row| row.field)))
            }
        };
        let in_item = here.and_then(|here| self.name_in_item(quantity, here));
        if in_item.is_some() || matches!(quantity.measure, Measure::Position | Measure::Previous) {
            return in_item;
        }
        let in_row = place.parent().filter(|(row, _)| self.outline.rows.contains_key(row));
        let is_open = |row: &Place| {
            here.is_some_and(|it| it.field == row.field && it.path.starts_with(&row.path))
        };
        if in_row.as_ref().is_some_and(|(row, _)| is_open(row)) {
            return is_earlier.then(|| measured(quantity.measure, self.member_name(place)));
        }
        let is_single = self.table.form(place) == Some(&Form::Value) || self.table.is_in_code;
        if is_single && matches!(site, Site::Condition(Some(item)) if item == place) {
            return Some(measured(quantity.measure, "item".into()));
        }
        let (field, name) = (Place::field(place.field), &self.table.names[place.field]);
        let is_filled = self.spans.get(&field.length()).is_some_and(|span| span.0 > 0);
        let spelled = match (&place.path[..], quantity.measure, site) {
            _ if !is_finished => return None,
            ([], Measure::Item(_), Site::Bound { .. }) if !is_filled => return None,
            ([], ..) => name.clone(),
            ([Step::At(position)], ..) if in_row.is_some() => format!("{name}[{position}]"),
            ([Step::Each], Measure::Length, _) if self.grids.contains(&field) && is_filled => {
                format!("{name}[0]")
            }
            // One number that bounds all the items bounds the outermost of them.
            ([Step::Each], Measure::Value, Site::Bound { of, is_upper })
                if is_alone
                    && is_filled
                    && of.place.path.is_empty()
                    && self.table.type_at(place) == Some(&Type::Int) =>
            {
                format!("{}({name})", if is_upper { "min" } else { "max" })
            }
            _ => return None,
        };
        Some(measured(quantity.measure, spelled))
    }

    pub(super) fn spell(&self, expr: &Expr, site: Site<'_>) -> Option<String> {
        self.spell_within(expr, site, 0, expr.shifted().is_some())
    }

    /// Brackets `expr` if it binds less tightly than `grip`.
    pub(super) fn spell_within(
        &self,
        expr: &Expr,
        site: Site<'_>,
        grip: u8,
        is_alone: bool,
    ) -> Option<String> {
        let part = |part, grip| self.spell_within(part, site, grip, is_alone);
        let (own, text) = match expr {
            Expr::Number(value) => {
                i64::try_from(*value).ok()?;
                (if number(*value).contains(['-', '^']) { 2 } else { 4 }, number(*value))
            }
            Expr::Of(quantity) => (4, self.name(quantity, site, is_alone)?),
            Expr::Binary(operator, a, b) => match (operator, &**b) {
                (Operator::Add, &Expr::Number(term @ ..0)) => {
                    (1, format!("{} - {}", part(a, 1)?, number(term.checked_neg()?)))
                }
                (Operator::Add, _) => (1, format!("{} + {}", part(a, 1)?, part(b, 2)?)),
                (Operator::Subtract, _) => (1, format!("{} - {}", part(a, 1)?, part(b, 2)?)),
                (Operator::Multiply, _) => (2, format!("{} * {}", part(a, 2)?, part(b, 3)?)),
                (Operator::Divide, _) => (2, format!("{} / {}", part(a, 2)?, part(b, 3)?)),
                (Operator::Remainder, _) => (2, format!("{} % {}", part(a, 2)?, part(b, 3)?)),
                (Operator::Power, _) => (3, format!("{}^{}", part(a, 4)?, part(b, 4)?)),
                (Operator::Min, _) => (4, format!("min({}, {})", part(a, 0)?, part(b, 0)?)),
                (Operator::Max, _) => (4, format!("max({}, {})", part(a, 0)?, part(b, 0)?)),
                // No statement is read as one of the other operators.
                _ => return None,
            },
        };
        Some(if own < grip { format!("({text})") } else { text })
    }
}

fn measured(measure: Measure, name: String) -> String {
    match measure {
        Measure::Length => format!("len({name})"),
        Measure::Value | Measure::Position | Measure::Previous => name,
        Measure::Item(index) => format!("{name}[{index}]"),
        Measure::Sum => format!("sum({name})"),
    }
}
