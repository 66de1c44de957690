//! Gives the syntax its meaning: resolves names, checks types and options, and builds the schemas.

mod arguments;
mod arithmetic;
mod lists;
mod scalars;

use std::collections::{HashMap, HashSet};

use super::error::{Error, Span, brief, nearest};
use super::expr::Expr;
use super::layout::spacing;
use super::schema::{Condition, Kind, Member, Record, Schema, Spacing};
use super::scope::{Id, Reference};
use super::survey::Survey;
use super::syntax::{Call, Line, Node, Term, Word};
use crate::model::{Type, Value};

/// Each form, with an example of its use.
const FORMS: [(&str, &str); 16] = [
    ("int", "int(1..100)"),
    ("float", "float(0..1, decimals = 3)"),
    ("bool", "bool"),
    ("string", "string(\"a-z\", len = 1..10)"),
    ("one_of", "one_of(\"IN\", \"OUT\")"),
    ("pick", "pick(names)"),
    ("text", "text(\"{a} {b}\", a: int(1..9), b: int(1..9))"),
    ("row", "row(u: int(1..n), v: int(1..n), where = u != v)"),
    ("list", "list(int(1..100), len = 1..50)"),
    ("lines", "lines(int(1..100), len = n)"),
    ("words", "words(string(\"a-z\", len = 1..10), len = n)"),
    ("permutation", "permutation(n)"),
    ("grid", "grid(\"OX\", rows = 5..100, cols = 5..100)"),
    ("tree", "tree(n)"),
    ("graph", "graph(n, len = m)"),
    ("cases", "cases(t, sum(n) <= 200_000) { n: int(1..200_000) }"),
];

/// What other languages call the forms.
const SYNONYMS: [(&str, &[&str]); 8] = [
    ("int", &["long", "i32", "i64", "number", "range"]),
    ("float", &["double", "real", "f64"]),
    ("string", &["char", "word"]),
    ("one_of", &["enum", "choice", "either"]),
    ("row", &["tuple", "pair", "struct"]),
    ("list", &["array", "vec", "vector", "set"]),
    ("grid", &["matrix", "board"]),
    ("cases", &["repeat", "tests"]),
];

/// The most members that a description may have, which keeps the walks over it quick.
const MAX_MEMBERS: usize = 1000;

pub fn input(text: &str, lines: &[Line]) -> Result<Record, Error> {
    let mut lowering = Lowering { text, ..Lowering::default() };
    let whole = 0..text.trim_end().len();
    let mut record = lowering.block(lines, &whole, |_| Ok(()))?.0;
    record.visit(&mut |schema| {
        let id = schema.id();
        if let Kind::Int(int) = &mut schema.kind {
            int.sets_length = lowering.length_setters.contains(&id);
            int.is_count = lowering.counts.contains(&id);
        }
    });
    Ok(record)
}

/// What a later expression may know about a member.
struct Binding {
    name: String,
    id: Id,
    ty: Type,
    is_uniform: bool,
    /// What the strings of a list need, for `pick`.
    item_spacing: Spacing,
}

#[derive(Default)]
struct Lowering<'a> {
    text: &'a str,
    /// The members so far of each record that is open, outermost first.
    records: Vec<Vec<Binding>>,
    members: usize,
    survey: Survey,
    /// For each integer, the members that its bounds name.
    bounded_by: HashMap<Id, Vec<Id>>,
    length_setters: HashSet<Id>,
    counts: HashSet<Id>,
}

impl Lowering<'_> {
    /// The description's own words at `span`, on one line.
    fn quote(&self, span: &Span) -> String {
        self.text[span.clone()].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn schema(&mut self, term: &Term) -> Result<Schema, Error> {
        let kind = match &term.node {
            Node::Call(call) => self.form(call, &term.span)?,
            Node::Name("bool") => Kind::Bool,
            Node::Name(name) if self.lookup(name).is_none() && !is_truth(name) => {
                return Err(unknown_form(&Word { text: name, span: term.span.clone() }));
            }
            _ => Kind::Const(self.constant(term)?),
        };
        Ok(Schema { kind, span: term.span.clone() })
    }

    fn constant(&mut self, term: &Term) -> Result<Value, Error> {
        let as_int = format!("write `int({})`", brief(&self.quote(&term.span)));
        let no_form = || Error::at(&term.span, "expected a form such as `int(…)`", &as_int);
        if matches!(term.node, Node::Infix("..", ..)) {
            return Err(no_form());
        }
        match self.expr(term)?.0 {
            Expr::Int(number) => {
                number.try_into().map(Value::Int).map_err(|_| too_wide(&term.span))
            }
            Expr::Literal(value) => Ok(value),
            _ => Err(no_form()),
        }
    }

    fn form(&mut self, call: &Call, span: &Span) -> Result<Kind, Error> {
        let name = call.name.text;
        let &(_, usage) =
            FORMS.iter().find(|(form, _)| *form == name).ok_or_else(|| unknown_form(&call.name))?;
        if call.block.is_some() && name != "cases" {
            let cause = format!("`{name}` takes no block in braces");
            return Err(Error::at(&call.name.span, cause, "only `cases(t) { … }` does"));
        }
        let mut arguments = arguments::Arguments::new(call, span, usage);
        let kind = match name {
            "int" => self.int(&mut arguments),
            "float" => self.float(&mut arguments),
            "bool" => arguments.allow(&[]).map(|()| Kind::Bool),
            "string" => self.string(&mut arguments),
            "one_of" => self.one_of(&mut arguments),
            "pick" => self.pick(&mut arguments),
            "text" => self.template(&mut arguments),
            "row" => self.row(&mut arguments).map(Kind::Record),
            "permutation" => self.permutation(&mut arguments),
            "grid" => self.grid(&mut arguments),
            "tree" | "graph" => self.graph(&mut arguments, name == "tree"),
            "cases" => self.cases(&mut arguments),
            _ => self.list(&mut arguments, name),
        }?;
        arguments.finish()?;
        Ok(kind)
    }

    /// Lowers lines of fields, and then runs `inside` while their names can still be used.
    fn block<T>(
        &mut self,
        lines: &[Line],
        span: &Span,
        inside: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<(Record, T), Error> {
        let mut record = self.open(true);
        for line in lines {
            match line {
                Line::Where(term) => self.condition(&mut record, term)?,
                Line::Fields(fields) => {
                    for (index, (name, term)) in fields.iter().enumerate() {
                        self.member(&mut record, Some(name), term, index == 0)?;
                    }
                }
            }
        }
        if record.members.is_empty() {
            return Err(Error::at(span, "there is no field", "add one, such as `n: int(1..100)`"));
        }
        let result = inside(self)?;
        self.records.pop();
        Ok((record, result))
    }

    fn row(&mut self, arguments: &mut arguments::Arguments) -> Result<Record, Error> {
        let (members, conditions) = arguments.members()?;
        let mut record = self.open(false);
        for (name, term) in members {
            self.member(&mut record, name, term, false)?;
        }
        for term in conditions {
            self.condition(&mut record, term)?;
        }
        self.records.pop();
        Ok(record)
    }

    fn open(&mut self, is_block: bool) -> Record {
        self.records.push(Vec::new());
        Record { level: self.records.len() - 1, members: Vec::new(), is_block }
    }

    fn member(
        &mut self,
        record: &mut Record,
        name: Option<&Word>,
        term: &Term,
        starts_line: bool,
    ) -> Result<(), Error> {
        self.members += 1;
        if self.members > MAX_MEMBERS {
            let cause = format!("the description has more than {MAX_MEMBERS} fields");
            return Err(Error::at(&term.span, cause, "describe repeated fields as a list"));
        }
        if let Some(Word { text, span }) = name {
            if record.members.iter().any(|member| member.name == *text) {
                return Err(Error::at(span, format!("`{text}` is defined twice"), "rename one"));
            }
            if is_truth(text) || ["where", "and", "or", "not"].contains(text) {
                return Err(Error::at(span, format!("`{text}` is a keyword"), "rename the field"));
            }
        }
        let name = name.map_or("", |name| name.text).to_owned();
        let schema = self.schema(term)?;
        let item_spacing = match &schema.kind {
            Kind::List(list) => spacing(&list.item),
            _ => Spacing::Verbatim,
        };
        let extent = self.survey.schema(&schema);
        self.survey.named.insert(schema.id(), extent);
        let (ty, is_uniform) = schema.ty();
        let binding = Binding { name: name.clone(), id: schema.id(), ty, is_uniform, item_spacing };
        self.records[record.level].push(binding);
        record.members.push(Member { name, schema, starts_line, conditions: Vec::new() });
        Ok(())
    }

    /// Attaches a condition to the last member that it names, so it is decided as early as it can be.
    fn condition(&mut self, record: &mut Record, term: &Term) -> Result<(), Error> {
        let test = self.typed(term, &Type::Bool)?;
        let own = test.references().into_iter().filter(|name| name.level == record.level);
        let Some(member) = record.members.get_mut(own.map(|n| n.index).max().unwrap_or(0)) else {
            let help = "move it below the fields that it is about";
            return Err(Error::at(&term.span, "this condition comes before any field", help));
        };
        let (text, span) = (self.quote(&term.span), term.span.clone());
        member.conditions.push(Condition { test, text, span });
        Ok(())
    }

    fn lookup(&self, name: &str) -> Option<(Reference, &Binding)> {
        self.records.iter().enumerate().rev().find_map(|(level, bindings)| {
            let index = bindings.iter().position(|binding| binding.name == name)?;
            Some((Reference { level, index, id: bindings[index].id }, &bindings[index]))
        })
    }

    /// Notes that a length follows from these members, and so from all that bound them.
    fn sets_length(&mut self, names: impl IntoIterator<Item = Reference>) {
        let mut pending: Vec<Id> = names.into_iter().map(|name| name.id).collect();
        while let Some(id) = pending.pop() {
            if self.length_setters.insert(id) {
                pending.extend(self.bounded_by.get(&id).into_iter().flatten());
            }
        }
    }
}

fn is_truth(name: &str) -> bool {
    matches!(name, "true" | "false")
}

fn too_wide(span: &Span) -> Error {
    let help = "keep within ±(2^63 - 1), or describe the number as a string of digits";
    Error::at(span, "this does not fit in a 64-bit integer", help)
}

fn unknown_form(name: &Word) -> Error {
    let lower = name.text.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(_, others)| others.contains(&lower.as_str()));
    let meant = synonym.map(|&(form, _)| form).or_else(|| nearest(name.text, FORMS.map(|f| f.0)));
    match FORMS.iter().find(|(form, _)| Some(*form) == meant) {
        Some((form, usage)) if *form == name.text => {
            Error::at(&name.span, format!("`{form}` needs arguments"), format!("write `{usage}`"))
        }
        found => {
            let help = match found {
                Some((form, usage)) => format!("did you mean `{form}`, as in `{usage}`?"),
                None => format!("use one of {}", FORMS.map(|form| form.0).join(", ")),
            };
            Error::at(&name.span, format!("there is no form `{}`", brief(name.text)), help)
        }
    }
}
