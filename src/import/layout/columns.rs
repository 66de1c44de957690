//! Turns what a layout read into a table of fields, with the types and the line ends that the
//! samples show.
//!
//! Where the input is a number of test cases, each case is one example of the table, and that
//! number is its first field.

use super::part::{Kind, List, POSITION, Part, Slot, look_up};
use super::read::{Cell, Reader, Token};
use crate::import::fact::{Expr, Fact, Operator, Place, Quantity, Step};
use crate::import::formula::Term;
use crate::import::pattern::pattern;
use crate::import::table::{Form, MAX_FIELDS, Table, Written};
use crate::model::{Type, Value};

pub struct Columns {
    pub table: Table,
    /// How many fields each line of the input has.
    pub lines: Vec<usize>,
    pub bindings: Vec<Binding>,
    /// What the layout itself says of lengths.
    pub facts: Vec<Fact>,
}

/// Where the values of one of the statement's names are.
#[derive(Clone)]
pub struct Binding {
    pub slot: Slot,
    pub place: Place,
    /// The tag of the row that it is in, if that is one of several kinds.
    pub tag: Option<String>,
    /// The indices of the first and the last item of the outermost list around it.
    pub ends: Option<(i128, Term)>,
}

impl Columns {
    /// None unless the layout reads every sample, with its lines ending alike in all.
    pub fn of(
        parts: &[Part],
        samples: &[Vec<Token>],
        is_text: &dyn Fn(&Slot) -> bool,
    ) -> Option<Self> {
        let read: Vec<_> =
            samples.iter().map(|it| Reader::whole(it, parts)).collect::<Option<_>>()?;
        let (has_cases, parts, rows): (_, Vec<&Part>, Vec<Vec<&Cell>>) = match parts {
            [counter @ Part::Value(_), Part::List(List { is_cases: true, item, .. })] => {
                let cases = read.iter().flat_map(|it| {
                    items(&it[1]).iter().map(|case| [&it[0]].into_iter().chain(case).collect())
                });
                (true, [counter].into_iter().chain(item).collect(), cases.collect())
            }
            _ => {
                (false, parts.iter().collect(), read.iter().map(|it| it.iter().collect()).collect())
            }
        };
        if rows.is_empty() || parts.len() > MAX_FIELDS {
            return None;
        }
        let table = Table { has_cases, ..Table::new(rows.len()) };
        let columns = Self { table, lines: Vec::new(), bindings: Vec::new(), facts: Vec::new() };
        let mut builder = Builder { columns, is_text, known: Vec::new(), tag: None, ends: None };
        for (field, part) in parts.iter().enumerate() {
            let (place, cells) =
                (Place::field(field), Vec::from_iter(rows.iter().map(|row| row[field])));
            let values = builder.member(part, &cells, &place)?;
            let Columns { table, lines, .. } = &mut builder.columns;
            let Written { name, ty, starts_line, .. } = table.written[&place].clone();
            table.add_field(&name, ty, values);
            match lines.last_mut() {
                Some(count) if !starts_line => *count += 1,
                _ => lines.push(1),
            }
        }
        Some(builder.columns).filter(|it| !has_cases || it.lines[0] == 1)
    }
}

fn items<'c, 'a>(cell: &'c Cell<'a>) -> &'c [Vec<Cell<'a>>] {
    if let Cell::List(items) = cell { items } else { &[] }
}

/// What all the flags say, which is nothing if there is none. None if they disagree.
fn agreed(mut flags: impl Iterator<Item = bool>) -> Option<Option<bool>> {
    let first = flags.next();
    flags.all(|it| Some(it) == first).then_some(first)
}

struct Builder<'a> {
    columns: Columns,
    is_text: &'a dyn Fn(&Slot) -> bool,
    /// The integers that a count can name here.
    known: Vec<(&'a Slot, Expr)>,
    tag: Option<String>,
    ends: Option<(i128, Term)>,
}

impl<'a> Builder<'a> {
    /// A field, or a member of a row: it starts a line in every example or in none.
    fn member(&mut self, part: &'a Part, cells: &[&Cell], place: &Place) -> Option<Vec<Value>> {
        let is_first = place.path.last() == Some(&Step::At(0));
        let starts_line =
            if is_first { None } else { agreed(cells.iter().filter_map(|it| it.starts_line()))? };
        let values = self.column(part, cells, place)?;
        self.columns.table.written.get_mut(place)?.starts_line =
            starts_line.unwrap_or(place.path.is_empty());
        Some(values)
    }

    fn note(&mut self, place: &Place, name: String, ty: Type, form: Form) {
        self.columns
            .table
            .written
            .insert(place.clone(), Written { name, ty, form, starts_line: false });
    }

    fn column(&mut self, part: &'a Part, cells: &[&Cell], place: &Place) -> Option<Vec<Value>> {
        match part {
            Part::Value(slot) => {
                let texts = cells
                    .iter()
                    .filter_map(|it| if let Cell::Token(it) = it { Some(it.text) } else { None });
                self.values(slot, &Vec::from_iter(texts), place)
            }
            Part::Tag(tag) => {
                let (ty, tag) = typed(&[tag], false);
                self.note(place, "word".into(), ty, Form::Tag(tag[0].clone()));
                Some(vec![tag[0].clone(); cells.len()])
            }
            Part::List(list) => self.list(list, cells, place),
            Part::Choice(rows) => self.choice(rows, cells, place),
        }
    }

    fn choice(
        &mut self,
        rows: &'a [Vec<Part>],
        cells: &[&Cell],
        place: &Place,
    ) -> Option<Vec<Value>> {
        let mut values = vec![vec![Value::List(Default::default()); rows.len()]; cells.len()];
        for (kind, row) in rows.iter().enumerate() {
            let chosen = cells.iter().enumerate().filter_map(|(at, cell)| match cell {
                Cell::Choice(chosen, row) if *chosen == kind => Some((at, row)),
                _ => None,
            });
            let (places, chosen): (Vec<usize>, Vec<_>) = chosen.unzip();
            let Part::Tag(tag) = row.first()? else { return None };
            self.tag = Some(tag.clone());
            for (at, value) in
                places.into_iter().zip(self.row(row, &chosen, &place.then(Step::At(kind)))?)
            {
                values[at][kind] = value;
            }
        }
        self.tag = None;
        self.note(place, "queries".into(), Type::list(Type::Str), Form::Choice(rows.len()));
        Some(values.into_iter().map(|it| Value::List(it.into())).collect())
    }

    fn values(&mut self, slot: &'a Slot, texts: &[&str], place: &Place) -> Option<Vec<Value>> {
        let (ty, values) = typed(texts, slot.kind != Kind::Token || (self.is_text)(slot));
        if let Kind::Letters(count) = &slot.kind {
            self.claim_length(place, count)?;
        }
        self.known.push((slot, place.value().into()));
        let is_named = slot.base.starts_with(char::is_alphabetic);
        let name = if is_named {
            format!("{}{}", slot.base, slot.label)
        } else {
            self.spare_name(&ty, place)
        };
        self.note(place, name, ty, Form::Value);
        let binding = Binding {
            slot: slot.clone(),
            place: place.clone(),
            tag: self.tag.clone(),
            ends: self.ends.clone(),
        };
        self.columns.bindings.push(binding);
        Some(values)
    }

    fn spare_name(&self, ty: &Type, place: &Place) -> String {
        let letters = match (ty, place.path.last()) {
            (Type::Str, _) => "stuvw",
            (_, Some(Step::Each)) => "abcde",
            (_, Some(_)) => "xyzuvw",
            (_, None) => "nmkpqr",
        };
        let is_free =
            |name: &String| self.columns.table.written.values().all(|it| it.name != *name);
        letters
            .chars()
            .map(String::from)
            .find(is_free)
            .unwrap_or_else(|| format!("x{}", self.columns.bindings.len()))
    }

    fn list(&mut self, list: &'a List, cells: &[&Cell], place: &Place) -> Option<Vec<Value>> {
        self.claim_length(place, &list.count)?;
        let later = cells.iter().flat_map(|it| items(it).iter().skip(1));
        let per_line = agreed(later.filter_map(|item| item.iter().find_map(Cell::starts_line)))?;
        let all: Vec<&Vec<Cell>> = cells.iter().flat_map(|it| items(it)).collect();
        let (known, each) = (self.known.len(), place.each());
        let is_outermost = place.path.is_empty();
        if is_outermost {
            self.ends = Some((list.first, list.count.clone().plus(list.first - 1)));
        }
        let values = match &list.item[..] {
            [part] => self.column(part, &Vec::from_iter(all.iter().map(|it| &it[0])), &each)?,
            parts => self.row(parts, &all, &each)?,
        };
        self.known.truncate(known);
        self.ends.take_if(|_| is_outermost);
        let Written { name, ty, .. } = self.columns.table.written[&each].clone();
        self.note(
            place,
            name,
            Type::list(ty),
            Form::List { per_line: per_line.unwrap_or(list.per_line) },
        );
        let mut values = values.into_iter();
        Some(
            cells
                .iter()
                .map(|it| Value::List(values.by_ref().take(items(it).len()).collect()))
                .collect(),
        )
    }

    fn row(&mut self, parts: &'a [Part], rows: &[&Vec<Cell>], place: &Place) -> Option<Vec<Value>> {
        let (mut values, known) = (vec![Vec::new(); rows.len()], self.known.len());
        for (at, part) in parts.iter().enumerate() {
            let column = self.member(
                part,
                &Vec::from_iter(rows.iter().map(|it| &it[at])),
                &place.then(Step::At(at)),
            )?;
            values.iter_mut().zip(column).for_each(|(row, value)| row.push(value));
        }
        self.known.truncate(known);
        self.note(place, "rows".into(), Type::list(Type::Str), Form::Row(parts.len()));
        Some(values.into_iter().map(|it| Value::List(it.into())).collect())
    }

    fn claim_length(&mut self, place: &Place, count: &Term) -> Option<()> {
        let count = self.expr(count, place)?;
        if let Some((list, Step::Each)) = place.parent()
            && count.quantities().iter().all(|it| it.place.path.is_empty())
        {
            self.columns.facts.push(Fact::Rectangular(list));
        }
        self.columns.facts.extend(Fact::equal(place.length().into(), count));
        Some(())
    }

    fn expr(&self, term: &Term, place: &Place) -> Option<Expr> {
        match term {
            Term::Number(number) => Some(Expr::Number(*number)),
            Term::Name(name) if name.base == POSITION => Some(place.position().into()),
            Term::Name(name) => {
                let expr = look_up(&self.known, name, |a, b| {
                    Some(Expr::binary(Operator::Multiply, a, b))
                })?;
                let is_integer =
                    |it: &&Quantity| self.columns.table.type_at(&it.place) == Some(&Type::Int);
                let is_count = expr.quantities().iter().all(is_integer);
                is_count.then_some(expr)
            }
            Term::Binary(operator, a, b) => {
                Some(Expr::binary(*operator, self.expr(a, place)?, self.expr(b, place)?))
            }
            _ => None,
        }
    }
}

/// A number with a leading zero, or with too many digits, is a string.
fn typed(texts: &[&str], is_text: bool) -> (Type, Vec<Value>) {
    let integer =
        |text: &&str| text.parse::<i64>().ok().filter(|it| it.to_string() == *text).map(Value::Int);
    let is_decimal = |text: &&str| {
        text.len() < 19 && pattern!(r"^-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?$").is_match(text)
    };
    let real = |text: &&str| text.parse().ok().filter(|_| is_decimal(text)).map(Value::Float);
    match (texts.iter().map(integer).collect(), texts.iter().map(real).collect()) {
        (Some(integers), _) if !is_text => (Type::Int, integers),
        (_, Some(reals)) if !is_text => (Type::Float, reals),
        _ => (Type::Str, texts.iter().map(|&it| Value::Str(it.into())).collect()),
    }
}
