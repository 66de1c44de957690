//! What an item may name of its list: its index, `prev`, and in the list's `where`, `item`.

use std::cmp::Ordering;

use super::arguments::Arguments;
use super::{Binding, Lowering, OpenList};
use crate::model::Type;
use crate::spec::error::{Error, Span, brief, did_you_mean, nearest, use_one_of};
use crate::spec::expr::{Expr, Operator};
use crate::spec::schema::{Condition, Frame, Length, List};
use crate::spec::scope::{Function, Reference};
use crate::spec::syntax::{Argument, Call, Node, Term, Word};
use crate::text::say;

type Members<'t, 'a> = Vec<(Option<&'t Word<'a>>, &'t Term<'a>)>;

/// The type that a form will have. `prev` needs it while that form is still being lowered.
pub fn type_of(term: &Term) -> Type {
    let call = match &term.node {
        Node::Call(call) => call,
        Node::Str(_) => return Type::Str,
        Node::Float(_) => return Type::Float,
        Node::Name("bool" | "true" | "false") => return Type::Bool,
        _ => return Type::Int,
    };
    let first = || call.arguments.first().map_or(Type::Int, |it| type_of(it.term()));
    match call.name.text {
        "float" => Type::Float,
        "bool" => Type::Bool,
        "string" | "char" | "text" | "brackets" | "bigint" => Type::Str,
        "one_of" => first(),
        "list" | "lines" | "words" | "row" => Type::list(first()),
        "permutation" | "parents" | "linked_list" | "binary_tree" => Type::list(Type::Int),
        _ => Type::Int,
    }
}

/// The members of a `row(…)`; any other form has none.
pub fn row_members<'t, 'a>(term: &'t Term<'a>) -> Members<'t, 'a> {
    match &term.node {
        Node::Call(call) if call.name.text == "row" => {
            let members = Arguments::new(call, &term.span, "").members();
            members.map(|(members, _)| members).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

pub fn no_member<'n>(name: &str, span: &Span, known: impl Iterator<Item = &'n str>) -> Error {
    let known = Vec::from_iter(known.filter(|name| !name.is_empty()));
    let help = match nearest(name, known.iter().copied()) {
        Some(meant) => did_you_mean(meant),
        None if known.is_empty() => say!(
            "name the members, as in `row(x: int(1..9), …)`",
            "`row(x: int(1..9), …)`처럼 항목에 이름을 붙이세요"
        ),
        None => use_one_of(&known),
    };
    Error::at(
        span,
        say!(
            "the list's rows have no member `{name}`",
            "리스트의 행에 `{name}` 항목이 없습니다",
            name = brief(name)
        ),
        help,
    )
}

impl Lowering<'_> {
    /// Opens the level of the index and `prev`, inside which the item is lowered.
    pub(super) fn open_list(
        &mut self,
        arguments: &mut Arguments,
        len: &Length,
        item: Type,
        members: Members,
    ) -> Result<(), Error> {
        // No schema starts at the last byte of a form, or at the name of an index.
        let prev = Reference { level: self.records.len(), index: 1, id: arguments.span.end - 1 };
        let index = match arguments.option("index") {
            Some(Term { node: Node::Name(name), span, .. }) => {
                self.survey.name_index(span.start, &len.bounds);
                Binding::new(name, span.start, Type::Int)
            }
            Some(term) => {
                return Err(Error::at(
                    &term.span,
                    say!("expected a name", "이름이 와야 합니다"),
                    say!("write `index = i`", "`index = i`처럼 적으세요"),
                ));
            }
            None => Binding::new("", usize::MAX, Type::Int),
        };
        self.records.push(vec![index, Binding::new("", prev.id, item)]);
        let member = |(name, term): (Option<&Word>, &Term)| {
            (name.map_or("", |name| name.text).to_owned(), type_of(term))
        };
        let members = members.into_iter().map(member).collect();
        self.lists.push(OpenList { prev, has_prev: false, members });
        Ok(())
    }

    /// Lowers the list's `where`, and gives it a frame if anything needs one.
    pub(super) fn close_list(
        &mut self,
        arguments: &mut Arguments,
        list: &mut List,
    ) -> Result<(), Error> {
        let level = self.records.len() - 1;
        self.records[level][1].ty = list.item.ty().0;
        self.records[level][1].declared = list.item.declared_type().0;
        let name = if self.lookup("item").is_some() { "" } else { "item" };
        self.records.push(vec![Binding::of(name, &list.item)]);
        let mut conditions = Vec::new();
        while let Some(term) = arguments.option("where") {
            let (test, text) = (self.test(term, true)?, self.quote(&term.span));
            conditions.push(Condition { test, text, span: term.span.clone() });
        }
        let has_prev = self.lists.pop().is_some_and(|open| open.has_prev);
        let index = &self.records[level][0];
        if has_prev || !index.name.is_empty() || !conditions.is_empty() {
            let (index, hints, chain) = (index.id, Vec::new(), Vec::new());
            list.frame = Some(Frame { level, index, has_prev, conditions, hints, chain });
        }
        self.records.truncate(level);
        Ok(())
    }

    pub(super) fn prev(&mut self, span: &Span) -> Result<(Expr, Type), Error> {
        let open = self.lists.last_mut().ok_or_else(|| no_list(span))?;
        open.has_prev = true;
        Ok((Expr::Prev(open.prev), self.records[open.prev.level][1].ty.clone()))
    }

    /// `prev(name)`, of the innermost list whose rows have that member.
    pub(super) fn prev_member(&mut self, call: &Call, span: &Span) -> Result<(Expr, Type), Error> {
        let [Argument::Plain(Term { node: Node::Name(name), span: at, .. })] = &call.arguments[..]
        else {
            let help = say!(
                "name one member of the row, as in `prev(r)`",
                "`prev(r)`처럼 행의 항목 하나를 지정하세요"
            );
            return Err(Error::at(
                span,
                say!("`prev` cannot take these arguments", "`prev`가 받을 수 없는 인자입니다"),
                help,
            ));
        };
        for open in self.lists.iter_mut().rev() {
            if let Some(index) = open.members.iter().position(|(known, _)| known == name) {
                open.has_prev = true;
                let member =
                    Expr::binary(Operator::Index, Expr::Prev(open.prev), Expr::Int(index as i128));
                let lowered = self.records.get(open.prev.level + 1).and_then(|row| row.get(index));
                let lowered = lowered.filter(|binding| binding.name == *name);
                return Ok((member, lowered.map_or(&open.members[index].1, |it| &it.ty).clone()));
            }
        }
        let open = self.lists.last().ok_or_else(|| no_list(span))?;
        Err(no_member(name, at, open.members.iter().map(|(name, _)| name.as_str())))
    }

    /// A condition, which the first item passes if it names `prev`.
    pub(super) fn test(&mut self, term: &Term, is_on_items: bool) -> Result<Expr, Error> {
        let test = self.typed(term, &Type::Bool)?;
        let named = test.references();
        let prevs = self.lists.iter().map(|open| open.prev).filter(|prev| named.contains(prev));
        let prevs = Vec::from_iter(prevs);
        let test = if is_on_items || !prevs.is_empty() { without_abs(test) } else { test };
        Ok(prevs.into_iter().fold(test, Expr::unless_first))
    }
}

/// Writes `abs(x) <= c` as two comparisons, which bisection can solve.
fn without_abs(test: Expr) -> Expr {
    let Expr::Binary(operator, a, b) = test else { return test };
    match (operator, *a) {
        (Operator::And, a) => Expr::binary(operator, without_abs(a), without_abs(*b)),
        (
            Operator::Compare(Ordering::Greater, false) | Operator::Compare(Ordering::Less, true),
            Expr::Call(Function::Abs, inner),
        ) => {
            let negated = Expr::binary(Operator::Subtract, Expr::Int(0), (*inner).clone());
            let below = Expr::binary(operator, negated, (*b).clone());
            Expr::binary(Operator::And, Expr::Binary(operator, inner, b), below)
        }
        (_, a) => Expr::binary(operator, a, *b),
    }
}

fn no_list(span: &Span) -> Error {
    let help = say!(
        "use it in the item of a list, or in that list's `where`",
        "리스트의 원소나 그 리스트의 `where` 조건에서 쓰세요"
    );
    Error::at(
        span,
        say!(
            "`prev` is the previous item, and there is no list here",
            "`prev`는 바로 앞 원소를 뜻하는데, 여기는 리스트 안이 아닙니다"
        ),
        help,
    )
}
