//! Gives the syntax its meaning: resolves names, checks types and options, and builds the schemas.

mod arguments;
mod arithmetic;
mod calls;
mod forms;
mod frames;
mod graphs;
mod grids;
mod hints;
mod lists;
mod nodes;
mod ranges;
mod scalars;
mod strings;
mod sums;

use std::collections::{HashMap, HashSet};

use super::error::{Error, Span, brief};
use super::expr::{Expr, Operator};
use super::layout::spacing;
use super::rules::Rule;
use super::schema::{Condition, Kind, Member, Record, Role, Schema, Spacing};
use super::scope::{Id, Reference};
use super::survey::Survey;
use super::syntax::{Call, Line, Node, Term, Word};
use crate::model::{Type, Value};
use crate::text::say;
use forms::{FORMS, unknown_form};

/// The most members that a description may have, which keeps the walks over it quick.
const MAX_MEMBERS: usize = 1000;

pub fn input(text: &str, lines: &[Line]) -> Result<Record, Error> {
    let mut lowering = Lowering { text, ..Lowering::default() };
    let whole = 0..text.trim_end().len();
    let mut record = lowering.block(lines, &whole)?;
    record.visit(&mut |schema| {
        let id = schema.id();
        if let Kind::Int(int) = &mut schema.kind {
            int.sets_length = lowering.length_setters.contains(&id);
            int.is_count = lowering.counts.contains(&id);
        }
        if let Kind::List(list) = &mut schema.kind
            && let Expr::Binary(operator, count, one) = &list.len.bounds.lo
            && let (Operator::Subtract, Expr::Int(1)) | (Operator::Add, Expr::Int(-1)) =
                (operator, &**one)
        {
            list.len.skips_root = lowering.rooted.contains(count);
        }
    });
    Ok(record)
}

/// What a later expression may know about a member.
struct Binding {
    name: String,
    id: Id,
    ty: Type,
    /// The type that a solution sees.
    declared: Type,
    is_uniform: bool,
    /// What the strings of a list need, for `pick`.
    item_spacing: Spacing,
    /// `count` looks into its rows.
    is_grid: bool,
    /// `len` leaves out its sign.
    is_bigint: bool,
}

impl Binding {
    fn new(name: &str, id: Id, ty: Type) -> Self {
        let (name, item_spacing) = (name.to_owned(), Spacing::Verbatim);
        let declared = ty.clone();
        Self {
            name,
            id,
            ty,
            declared,
            is_uniform: true,
            item_spacing,
            is_grid: false,
            is_bigint: false,
        }
    }

    fn of(name: &str, schema: &Schema) -> Self {
        let (ty, is_uniform) = schema.ty();
        let mut binding = Self {
            is_uniform,
            declared: schema.declared_type().0,
            ..Self::new(name, schema.id(), ty)
        };
        match &schema.kind {
            Kind::List(list) => {
                binding.item_spacing = spacing(&list.item);
                binding.is_grid = matches!(list.rule, Rule::Grid(_));
            }
            Kind::Str(string) => binding.is_bigint = matches!(string.role, Role::Number(_)),
            _ => {}
        }
        binding
    }
}

/// A list whose item is being lowered.
struct OpenList {
    prev: Reference,
    has_prev: bool,
    /// The members of its rows, for `prev(name)`.
    members: Vec<(String, Type)>,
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
    lists: Vec<OpenList>,
    /// The numbers of vertices of the lists of parents that leave out the root.
    rooted: Vec<Expr>,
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
        let text = brief(&self.quote(&term.span));
        let as_int = || say!("write `int({text})`", "`int({text})`처럼 적으세요");
        let no_form = || {
            Error::at(
                &term.span,
                say!("expected a form such as `int(…)`", "`int(…)` 같은 형식이 와야 합니다"),
                as_int(),
            )
        };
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
            let cause = say!(
                "`{name}` takes no block in braces",
                "`{name}`에는 중괄호 블록을 붙일 수 없습니다"
            );
            return Err(Error::at(
                &call.name.span,
                cause,
                say!("only `cases(t) {{ … }}` does", "블록은 `cases(t) {{ … }}`에만 붙이세요"),
            ));
        }
        let mut arguments = arguments::Arguments::new(call, span, usage);
        let kind = match name {
            "int" => self.int(&mut arguments),
            "float" => self.float(&mut arguments),
            "bool" => arguments.allow(&[]).map(|()| Kind::Bool),
            "string" => self.string(&mut arguments),
            "char" => self.char(&mut arguments),
            "brackets" => self.brackets(&mut arguments),
            "bigint" => self.bigint(&mut arguments),
            "parents" => self.parents(&mut arguments),
            "one_of" => self.one_of(&mut arguments),
            "pick" => self.pick(&mut arguments),
            "text" => self.template(&mut arguments),
            "row" => self.row(&mut arguments).map(Kind::Record),
            "permutation" => self.permutation(&mut arguments),
            "grid" => self.grid(&mut arguments),
            "tree" | "graph" => self.graph(&mut arguments, name == "tree"),
            "linked_list" => self.linked_list(&mut arguments),
            "binary_tree" => self.binary_tree(&mut arguments),
            "node" => self.node(&mut arguments),
            "calls" => self.calls(&mut arguments),
            "cases" => self.cases(&mut arguments),
            _ => self.list(&mut arguments, name),
        }?;
        arguments.finish()?;
        Ok(kind)
    }

    fn block(&mut self, lines: &[Line], span: &Span) -> Result<Record, Error> {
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
            return Err(Error::at(
                span,
                say!("there is no field", "필드가 없습니다"),
                say!(
                    "add one, such as `n: int(1..100)`",
                    "`n: int(1..100)` 같은 필드를 추가하세요"
                ),
            ));
        }
        self.records.pop();
        Ok(record)
    }

    fn row(&mut self, arguments: &mut arguments::Arguments) -> Result<Record, Error> {
        self.row_after(Vec::new(), arguments)
    }

    /// A row that starts with the `implied` items.
    fn row_after(
        &mut self,
        implied: Vec<Schema>,
        arguments: &mut arguments::Arguments,
    ) -> Result<Record, Error> {
        self.row_of(implied, arguments.members()?)
    }

    fn row_of(
        &mut self,
        implied: Vec<Schema>,
        (members, conditions): arguments::RowParts,
    ) -> Result<Record, Error> {
        let mut record = self.open(false);
        for schema in implied {
            self.records[record.level].push(Binding::of("", &schema));
            record.members.push(unnamed(schema));
        }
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
            let cause = say!(
                "the description has more than {MAX_MEMBERS} fields",
                "입력 명세의 필드가 {MAX_MEMBERS}개를 넘습니다"
            );
            return Err(Error::at(
                &term.span,
                cause,
                say!("describe repeated fields as a list", "반복되는 필드는 리스트로 적으세요"),
            ));
        }
        if let Some(Word { text, span }) = name {
            if record.members.iter().any(|member| member.name == *text) {
                return Err(Error::at(
                    span,
                    say!("`{text}` is defined twice", "`{text}` 필드가 두 번 정의되었습니다"),
                    say!("rename one", "한쪽의 이름을 바꾸세요"),
                ));
            }
            if is_truth(text) || ["where", "and", "or", "not"].contains(text) {
                return Err(Error::at(
                    span,
                    say!("`{text}` is a keyword", "`{text}` 이름은 예약어입니다"),
                    say!("rename the field", "필드 이름을 바꾸세요"),
                ));
            }
        }
        let name = name.map_or("", |name| name.text).to_owned();
        let schema = self.schema(term)?;
        let extent = self.survey.schema(&schema);
        self.survey.named.insert(schema.id(), extent);
        self.records[record.level].push(Binding::of(&name, &schema));
        hints::look_ahead(record, &schema);
        record.members.push(Member { name, starts_line, ..unnamed(schema) });
        Ok(())
    }

    /// Attaches a condition to the last member that it names, so it is decided as early as it can be.
    fn condition(&mut self, record: &mut Record, term: &Term) -> Result<(), Error> {
        let test = self.test(term, false)?;
        let own = test.references().into_iter().filter(|name| name.level == record.level);
        let Some(member) = record.members.get_mut(own.map(|n| n.index).max().unwrap_or(0)) else {
            let help = say!(
                "move it below the fields that it is about",
                "조건에 나오는 필드 아래로 옮기세요"
            );
            return Err(Error::at(
                &term.span,
                say!("this condition comes before any field", "조건이 필드보다 먼저 나옵니다"),
                help,
            ));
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

fn unnamed(schema: Schema) -> Member {
    let (name, conditions, hints) = (String::new(), Vec::new(), Vec::new());
    Member { name, schema, starts_line: false, conditions, hints }
}

fn is_truth(name: &str) -> bool {
    matches!(name, "true" | "false")
}

fn too_wide(span: &Span) -> Error {
    let help = say!(
        "keep within ±(2^63 - 1), or use `bigint(…)`, which is a string of digits",
        "±(2^63 - 1) 범위 안으로 적거나, 숫자로 된 문자열인 `bigint(…)` 형식을 쓰세요"
    );
    Error::at(
        span,
        say!("this does not fit in a 64-bit integer", "64비트 정수 범위를 넘습니다"),
        help,
    )
}
