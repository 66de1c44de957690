//! Turns what a clause says about its subjects into facts.

use regex::Captures;

use super::letters::alphabet;
use super::phrases::{self, Meaning};
use super::relation::{compare, number};
use super::skeleton::Skeleton;
use crate::import::fact::{Expr, Fact, Measure, Operator, Place, Quantity, Step};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::{Type, Value};

struct Predicate<'a> {
    table: &'a Table,
    skeleton: &'a Skeleton,
    subjects: &'a [Quantity],
    /// Comparisons are about the subject's length.
    is_of_length: bool,
    /// The clause has a noun for numbers, so what it says of a list is about the items.
    names_numbers: bool,
    facts: Vec<Fact>,
}

/// The facts of `text`, if all of it is understood.
pub fn read(
    table: &Table,
    skeleton: &Skeleton,
    subjects: &[Quantity],
    mut text: &str,
) -> Option<Vec<Fact>> {
    let names_numbers = pattern!("자연수|정수|integer|number").is_match(text);
    let mut predicate = Predicate {
        table,
        skeleton,
        subjects,
        is_of_length: false,
        names_numbers,
        facts: Vec::new(),
    };
    while !text.is_empty() {
        let width = phrases::ALL.iter().find_map(|(pattern, meaning)| {
            let phrase = pattern.captures(text)?;
            let known = predicate.facts.len();
            let is_read = predicate.phrase(*meaning, &phrase).is_some();
            if !is_read {
                predicate.facts.truncate(known);
            }
            is_read.then(|| phrase[0].len())
        })?;
        text = &text[width..];
    }
    Some(predicate.facts)
}

impl Predicate<'_> {
    fn phrase(&mut self, meaning: Meaning, phrase: &Captures<'_>) -> Option<()> {
        let are_single = self.subjects.iter().all(|it| {
            it.place.path.last() != Some(&Step::Each) && !self.table.has_length(&it.place)
        });
        let relation = match meaning {
            Meaning::Same => Some('='),
            Meaning::Distinct if are_single => Some('≠'),
            _ => None,
        };
        if let Some(relation) = relation.filter(|_| self.subjects.len() > 1) {
            for (at, a) in self.subjects.iter().enumerate() {
                for b in &self.subjects[at + 1..] {
                    let (a, b) = (self.measured(a, "")?, self.measured(b, "")?);
                    self.facts.extend(compare(self.table, &a.into(), relation, &b.into())?);
                }
            }
            return Some(());
        }
        for subject in self.subjects {
            let facts = self.about(subject, meaning, phrase)?;
            self.facts.extend(facts);
        }
        self.is_of_length = match meaning {
            Meaning::Length => true,
            Meaning::Noun | Meaning::OfNaturals | Meaning::MadeOf => false,
            _ => self.is_of_length,
        };
        Some(())
    }

    /// What a comparison is about, given the unit of its number.
    fn measured(&self, subject: &Quantity, unit: &str) -> Option<Quantity> {
        let (table, place) = (self.table, &subject.place);
        let is_string = table.type_at(place) == Some(&Type::Str);
        let counts_letters = matches!(unit, "글자" | "자" | "자리");
        if subject.measure != Measure::Value {
            Some(subject.clone())
        } else if self.is_of_length
            || counts_letters && is_string
            || unit == "개" && table.is_list(place)
        {
            table.has_length(place).then(|| place.length())
        } else if counts_letters {
            None
        } else if self.names_numbers {
            Some(table.leaves(place).value())
        } else {
            Some(subject.clone())
        }
    }

    fn about(
        &self,
        subject: &Quantity,
        meaning: Meaning,
        phrase: &Captures<'_>,
    ) -> Option<Vec<Fact>> {
        let (table, place) = (self.table, &subject.place);
        let terms = self.skeleton.terms(&phrase[0]);
        let unit = phrase.name("unit").map_or("", |unit| unit.as_str());
        let measured = || self.measured(subject, unit).map(Expr::Of);
        let integer = |expr: &Expr| number(table, expr).filter(|it| it.1).map(|it| it.0);
        let is_value = subject.measure == Measure::Value;
        let list = Some(place.clone()).filter(|place| is_value && table.is_list(place));
        // "The elements are sorted" is said of their list.
        let holder = place.parent().filter(|it| is_value && it.1 == Step::Each).map(|it| it.0);
        let natural = |quantity: Quantity| match integer(&quantity.into())? {
            Expr::Of(quantity) => Some(vec![Fact::Natural(quantity)]),
            _ => None,
        };
        let one = |fact| Some(vec![fact]);
        match (meaning, &terms[..]) {
            (Meaning::Filler | Meaning::Noun, _) => Some(Vec::new()),
            (Meaning::Length, _) => (is_value && table.has_length(place)).then(Vec::new),
            (Meaning::Is(relation), [term]) => compare(table, &measured()?, relation, term),
            (Meaning::Offset(sign), [base, Expr::Number(by)]) => {
                compare(table, &measured()?, '=', &base.clone().plus(by.checked_mul(sign)?))
            }
            (Meaning::Between, [least, most]) => Some(
                [
                    compare(table, &measured()?, '≥', least)?,
                    compare(table, &measured()?, '≤', most)?,
                ]
                .concat(),
            ),
            (Meaning::Natural, _) => natural(self.measured(subject, "")?),
            (Meaning::OfNaturals, _) => natural(table.leaves(place).value()),
            (Meaning::NotNegative, _) => compare(table, &measured()?, '≥', &Expr::Number(0)),
            (Meaning::Integer, _) => integer(&measured()?).map(|_| Vec::new()),
            (Meaning::Parity(rest), _) => {
                one(Fact::Remainder(integer(&measured()?)?, Expr::Number(2), rest))
            }
            (Meaning::MultipleOf, [term]) => {
                one(Fact::Remainder(integer(&measured()?)?, integer(term)?, 0))
            }
            (Meaning::DivisorOf, [term]) => {
                one(Fact::Remainder(integer(term)?, integer(&measured()?)?, 0))
            }
            // The powers of two are the divisors of the largest.
            (Meaning::PowerOf, [two @ Expr::Number(2)]) => {
                let largest = Expr::Binary(
                    Operator::Power,
                    Box::new(two.clone()),
                    Box::new(Expr::Number(62)),
                );
                one(Fact::Remainder(largest, integer(&measured()?)?, 0))
            }
            (Meaning::Choices, _) if is_value && !self.is_of_length => {
                self.choices(&table.leaves(place), &phrase["list"])
            }
            (Meaning::ItemOf, [Expr::Of(source)]) if is_value => {
                // Of numbers, `a[i]는 b[i]입니다` would be an equation.
                let ty = table.type_at(place);
                let is_meant = phrase.name("among").is_some() || ty == Some(&Type::Str);
                let is_item = *source == Place::field(source.place.field).each().value();
                (is_meant && is_item && ty == table.type_at(&source.place) && list.is_none())
                    .then(|| vec![Fact::Pick(place.clone(), source.place.field)])
            }
            (Meaning::MadeOf, _) if is_value => self.made_of(&table.leaves(place), &phrase["list"]),
            (Meaning::Distinct, [] | [Expr::Number(2)]) => {
                let whole = is_value.then(|| place.clone()).filter(|it| table.has_length(it));
                // The cells of a grid may be meant to differ across its lines too.
                let is_flat = |list: &Place| {
                    let item = list.each();
                    !table.is_list(&item)
                        || table.fixed_length(&item).is_some_and(|width| width < 4)
                };
                let holder = holder.filter(|it| it.path.is_empty() || whole.is_some());
                if pattern!("^(?:중복[된이]|중복되는|같은|동일한|has|contains)")
                    .is_match(&phrase[0])
                {
                    // The repeats may be in the subject or among the subjects.
                    one(Fact::Distinct(whole.xor(holder).filter(is_flat)?))
                } else {
                    // Several subjects may be said to differ from each other.
                    one(Fact::Distinct(holder.or(list).filter(|it| {
                        self.subjects.len() == 1 && it.path.is_empty() && is_flat(it)
                    })?))
                }
            }
            (Meaning::Same, _) if subject.measure == Measure::Length => {
                one(Fact::Rectangular(place.parent().filter(|it| it.1 == Step::Each)?.0))
            }
            (Meaning::Ascending, _) => one(Fact::Ascending(list.or(holder)?)),
            (Meaning::Descending, _) => one(Fact::Descending(list.or(holder)?)),
            (Meaning::Square | Meaning::Rectangular, _) => {
                let grid = list.filter(|list| table.has_length(&list.each()))?;
                Some(match meaning {
                    Meaning::Square => {
                        Fact::equal(grid.length().into(), grid.each().length().into()).into()
                    }
                    _ => vec![Fact::Rectangular(grid)],
                })
            }
            (Meaning::Row, _) => {
                let (row, _) = table.leaves(place).parent()?;
                let width = Expr::Number(Skeleton::width(&phrase[0])? as i128);
                Some(Fact::equal(row.length().into(), width).into())
            }
            _ => None,
        }
    }

    fn choices(&self, place: &Place, list: &str) -> Option<Vec<Fact>> {
        let ty = self.table.type_at(place)?;
        let choice =
            |item: char| match (ty, self.skeleton.term_at(item), self.skeleton.string_at(item)) {
                (Type::Int, Some([Expr::Number(number)]), _) => {
                    (*number).try_into().ok().map(Value::Int)
                }
                (Type::Bool, _, Some(word)) => word.parse().ok().map(Value::Bool),
                (Type::Str, _, Some(text)) => Some(Value::Str(text.to_owned())),
                _ => None,
            };
        let items = pattern!("또는|혹은|이거나|or|and|[,와과]").replace_all(list, "");
        let choices: Vec<Value> = items.chars().map(choice).collect::<Option<_>>()?;
        (choices.len() > 1).then(|| vec![Fact::Choices(place.clone(), choices)])
    }

    fn made_of(&self, place: &Place, list: &str) -> Option<Vec<Fact>> {
        if let [Expr::Of(source)] = &self.skeleton.terms(list)[..] {
            let is_items = source.measure == Measure::Value && source.place.path == [Step::Each];
            return (is_items && list.chars().count() == 1)
                .then(|| vec![Fact::Pick(place.clone(), source.place.field)]);
        }
        match self.table.type_at(place)? {
            Type::Str => Some(vec![Fact::Letters(place.clone(), alphabet(self.skeleton, list)?)]),
            _ => self.choices(place, list),
        }
    }
}
