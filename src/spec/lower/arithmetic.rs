//! Expressions: names are resolved, types checked, and constants worked out.

use std::cmp::Ordering;

use super::{Binding, Lowering, is_truth};
use crate::model::{Type, Value};
use crate::spec::error::{Error, Span, brief, did_you_mean, nearest};
use crate::spec::expr::{Expr, Operator};
use crate::spec::scope::{Function, Scope};
use crate::spec::syntax::{Argument, Call, Node, Term};
use crate::text::say;

type Typed = (Expr, Type);

const FUNCTIONS: [&str; 6] = ["len", "min", "max", "sum", "abs", "count"];

fn is_number(ty: &Type) -> bool {
    matches!(ty, Type::Int | Type::Float)
}

fn comparison(symbol: &str) -> Option<Operator> {
    let (order, is) = match symbol {
        "<" => (Ordering::Less, true),
        ">=" => (Ordering::Less, false),
        "==" => (Ordering::Equal, true),
        "!=" => (Ordering::Equal, false),
        ">" => (Ordering::Greater, true),
        "<=" => (Ordering::Greater, false),
        _ => return None,
    };
    Some(Operator::Compare(order, is))
}

impl Lowering<'_> {
    /// An expression of the type `wanted`. An integer serves as a float.
    pub(super) fn typed(&mut self, term: &Term, wanted: &Type) -> Result<Expr, Error> {
        let (expr, ty) = self.expr(term)?;
        if ty == *wanted || (ty == Type::Int && *wanted == Type::Float) {
            return Ok(expr);
        }
        Err(self.mistyped(term, wanted, &ty))
    }

    fn mistyped(&self, term: &Term, wanted: &Type, ty: &Type) -> Error {
        let text = brief(&self.quote(&term.span));
        let (what, help) = match (wanted, ty) {
            (Type::Bool, _) => (
                say!("a condition", "조건"),
                say!("compare two things, as in `u != v`", "`u != v`처럼 두 값을 비교하세요"),
            ),
            (_, Type::List(_) | Type::Str) => (
                say!("a number", "수"),
                say!("did you mean `len({text})`?", "혹시 `len({text})`인가요?"),
            ),
            (_, Type::Float) => (
                say!("an integer", "정수"),
                say!("write a whole number, or use `float`", "정수를 적거나 `float`을 쓰세요"),
            ),
            _ => (
                say!("a number", "수"),
                say!("write a range as `1..100`", "범위는 `1..100`처럼 적으세요"),
            ),
        };
        Error::at(
            &term.span,
            say!(
                "expected {what}, but `{text}` is of type {ty}",
                "{what} 자리인데 `{text}`의 자료형은 {ty}입니다"
            ),
            help,
        )
    }

    pub(super) fn expr(&mut self, term: &Term) -> Result<Typed, Error> {
        let span = &term.span;
        match &term.node {
            Node::Int(number) => Ok((Expr::Int(*number), Type::Int)),
            Node::Float(number) => Ok((Expr::Literal(Value::Float(*number)), Type::Float)),
            Node::Str(text) => Ok((Expr::Literal(Value::Str(text.clone())), Type::Str)),
            Node::Name(name) if is_truth(name) => {
                Ok((Expr::Literal(Value::Bool(*name == "true")), Type::Bool))
            }
            Node::Name(name) => match self.lookup(name) {
                Some((reference, binding)) => Ok((Expr::Name(reference), binding.ty.clone())),
                None if *name == "prev" => self.prev(span),
                None => Err(self.unknown_name(name, span)),
            },
            Node::Prefix("not", operand) => {
                Ok((Expr::Not(Box::new(self.typed(operand, &Type::Bool)?)), Type::Bool))
            }
            Node::Prefix("-", operand) => {
                let operand = self.number(operand)?;
                combine(Operator::Subtract, (Expr::Int(0), Type::Int), operand, span)
            }
            Node::Prefix(_, inner) => self.expr(inner),
            Node::Infix(symbol, left, right) => self.infix(symbol, left, right, span),
            Node::Call(call) => self.function(call, span),
        }
    }

    fn number(&mut self, term: &Term) -> Result<Typed, Error> {
        match self.expr(term)? {
            (expr, ty) if is_number(&ty) => Ok((expr, ty)),
            (_, ty) => Err(self.mistyped(term, &Type::Float, &ty)),
        }
    }

    fn infix(&mut self, symbol: &str, a: &Term, b: &Term, span: &Span) -> Result<Typed, Error> {
        let operator = match symbol {
            "+" => Operator::Add,
            "-" => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" => Operator::Divide,
            "%" => Operator::Remainder,
            "^" => Operator::Power,
            "and" | "or" => {
                let operator = if symbol == "and" { Operator::And } else { Operator::Or };
                let (a, b) = (self.typed(a, &Type::Bool)?, self.typed(b, &Type::Bool)?);
                return Ok((Expr::binary(operator, a, b), Type::Bool));
            }
            "[" => {
                let (list, ty) = self.expr(a)?;
                let item = item_type(&ty).ok_or_else(|| {
                    Error::at(
                        &a.span,
                        say!(
                            "only a list or a string can be indexed",
                            "인덱스는 리스트나 문자열에만 쓸 수 있습니다"
                        ),
                        say!("remove the `[…]`", "`[…]` 부분을 지우세요"),
                    )
                })?;
                let index = self.typed(b, &Type::Int)?;
                return Ok((Expr::binary(Operator::Index, list, index), item));
            }
            _ => {
                let operator = comparison(symbol).ok_or_else(|| {
                    Error::at(
                        span,
                        say!("a range cannot stand here", "여기에는 범위를 쓸 수 없습니다"),
                        say!("write one value, or a comparison", "값 하나나 비교식을 적으세요"),
                    )
                })?;
                return self.compare(operator, a, b, span).map(|test| (test, Type::Bool));
            }
        };
        combine(operator, self.number(a)?, self.number(b)?, span)
    }

    /// `a < b <= c` means `a < b and b <= c`.
    fn compare(&mut self, how: Operator, a: &Term, b: &Term, span: &Span) -> Result<Expr, Error> {
        if let Node::Infix(symbol, _, middle) = &a.node
            && comparison(symbol).is_some()
        {
            let earlier = self.typed(a, &Type::Bool)?;
            return Ok(Expr::binary(Operator::And, earlier, self.compare(how, middle, b, span)?));
        }
        let ((a, left), (b, right)) = (self.expr(a)?, self.expr(b)?);
        // A chain repeats its middle, so chains inside chains would double at each level.
        let is_condition = |expr: &Expr| match expr {
            Expr::Binary(Operator::And | Operator::Or | Operator::Compare(..), ..) => true,
            other => matches!(other, Expr::Not(_)),
        };
        if is_condition(&a) || is_condition(&b) {
            return Err(Error::at(
                span,
                say!("this compares conditions", "조건끼리 비교하고 있습니다"),
                say!("join them with `and` or `or`", "`and`나 `or`로 이으세요"),
            ));
        }
        if left != right && !(is_number(&left) && is_number(&right)) {
            let cause = say!(
                "this compares {left} with {right}",
                "{left} 자료형과 {right} 자료형을 비교하고 있습니다"
            );
            return Err(Error::at(
                span,
                cause,
                say!(
                    "compare like with like; `len(…)` gives a length",
                    "같은 자료형끼리 비교하세요. 길이는 `len(…)`으로 구합니다"
                ),
            ));
        }
        Ok(Expr::binary(how, a, b))
    }

    fn function(&mut self, call: &Call, span: &Span) -> Result<Typed, Error> {
        let name = call.name.text;
        if name == "prev" {
            return self.prev_member(call, span);
        }
        let misused = || {
            let help = match name {
                "len" => say!(
                    "give it one list or string, as in `len(array)`",
                    "`len(array)`처럼 리스트나 문자열 하나를 넘기세요"
                ),
                "sum" => say!(
                    "give it one list of integers, as in `sum(array)`",
                    "`sum(array)`처럼 정수 리스트 하나를 넘기세요"
                ),
                "count" => say!(
                    "give it a list or string and what to count, as in `count(s, \"#\")`",
                    "`count(s, \"#\")`처럼 리스트나 문자열, 그리고 셀 값을 넘기세요"
                ),
                "abs" => {
                    say!("give it one number, as in `abs(x)`", "`abs(x)`처럼 수 하나를 넘기세요")
                }
                _ => say!(
                    "give it two numbers, as in `min(n, 100)`, or one list of integers",
                    "`min(n, 100)`처럼 수 두 개를 넘기거나 정수 리스트 하나를 넘기세요"
                ),
            };
            Error::at(
                span,
                say!(
                    "`{name}` cannot take these arguments",
                    "`{name}` 함수가 받을 수 없는 인자입니다"
                ),
                help,
            )
        };
        if !FUNCTIONS.contains(&name) {
            let help = match nearest(name, FUNCTIONS).or((name == "size").then_some("len")) {
                Some(meant) => did_you_mean(meant),
                None => say!(
                    "use arithmetic, or one of {functions}",
                    "산술식이나 다음 함수를 쓰세요: {functions}",
                    functions = FUNCTIONS.join(", ")
                ),
            };
            let cause = say!(
                "there is no function `{name}`",
                "`{name}` 함수는 없습니다",
                name = brief(name)
            );
            return Err(Error::at(&call.name.span, cause, help));
        }
        let terms = match (&call.arguments[..], &call.block) {
            ([Argument::Plain(only)], None) => (only, None),
            ([Argument::Plain(a), Argument::Plain(b)], None) => (a, Some(b)),
            _ => return Err(misused()),
        };
        let (operand, ty) = match (name, terms) {
            ("min" | "max", (a, Some(b))) => {
                let operator = if name == "min" { Operator::Min } else { Operator::Max };
                let (expr, ty) = combine(operator, self.number(a)?, self.number(b)?, span)?;
                return Ok((serve_first(expr), ty));
            }
            ("count", (whole, Some(cell))) => return self.count(whole, cell)?.ok_or_else(misused),
            (_, (only, None)) => self.expr(only)?,
            _ => return Err(misused()),
        };
        if name == "len" && self.binding(&operand).is_some_and(|field| field.is_bigint) {
            let (number, minus) = (Box::new(operand), Expr::Literal(Value::Str("-".to_owned())));
            let signs = Expr::Count(1, number.clone(), Box::new(minus));
            let digits = Expr::binary(Operator::Subtract, Expr::Call(Function::Len, number), signs);
            return Ok((Expr::binary(Operator::Max, digits, Expr::Int(1)), Type::Int));
        }
        let of_ints = ty == Type::list(Type::Int);
        let (function, result) = match name {
            "len" if self.declared_type(&operand) == Some(&Type::Tree) => {
                (Function::Nodes, Type::Int)
            }
            "len" if matches!(ty, Type::List(_) | Type::Str) => (Function::Len, Type::Int),
            "abs" if is_number(&ty) => (Function::Abs, ty),
            "sum" if of_ints => (Function::Sum, Type::Int),
            "min" if of_ints => (Function::Least, Type::Int),
            "max" if of_ints => (Function::Greatest, Type::Int),
            _ => return Err(misused()),
        };
        fold(Expr::Call(function, Box::new(operand)), result, span)
    }

    fn binding(&self, expr: &Expr) -> Option<&Binding> {
        let Expr::Name(name) = expr else { return None };
        self.records.get(name.level)?.get(name.index)
    }

    /// What a solution would declare for a field, or for an item inside one.
    fn declared_type(&self, expr: &Expr) -> Option<&Type> {
        match expr {
            Expr::Binary(Operator::Index, whole, _) => match self.declared_type(whole)? {
                Type::List(item) => Some(item),
                _ => None,
            },
            Expr::Prev(prev) => self.binding(&Expr::Name(*prev)).map(|it| &it.declared),
            _ => self.binding(expr).map(|binding| &binding.declared),
        }
    }

    /// Counts at the first depth that has the type of `cell`; in a grid of letters, letters.
    fn count(&mut self, whole: &Term, cell: &Term) -> Result<Option<Typed>, Error> {
        let ((whole, ty), (cell, wanted)) = (self.expr(whole)?, self.expr(cell)?);
        let inside = std::iter::successors(item_type(&ty), item_type).take(32).zip(1..);
        let skipped = usize::from(self.binding(&whole).is_some_and(|field| field.is_grid));
        let depth = inside.skip(skipped).find(|(ty, _)| *ty == wanted).map(|(_, depth)| depth);
        Ok(depth.map(|depth| (Expr::Count(depth, Box::new(whole), Box::new(cell)), Type::Int)))
    }

    fn unknown_name(&self, name: &str, span: &Span) -> Error {
        let defined_later = self.text[span.end..].match_indices(name).any(|(at, _)| {
            let (before, after) = self.text.split_at(span.end + at);
            !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
                && after[name.len()..].trim_start().starts_with(':')
        });
        let known = || self.records.iter().flatten().map(|binding| binding.name.as_str());
        let names: Vec<&str> = known().filter(|name| !name.is_empty()).take(12).collect();
        let help = match nearest(name, known()) {
            _ if defined_later => {
                say!(
                    "`{name}` comes later: use a fixed bound here, and a `where` after `{name}`",
                    "`{name}` 필드는 뒤에 나옵니다. 여기에는 고정된 범위를 적고, `{name}` 뒤에 \
                     `where` 조건을 넣으세요"
                )
            }
            Some(meant) => did_you_mean(meant),
            None if names.is_empty() => say!(
                "write a number, or add that field above",
                "수를 적거나 그 필드를 위에 추가하세요"
            ),
            None => say!(
                "use one of the earlier fields: {names}",
                "앞에서 정의한 필드를 쓰세요: {names}",
                names = names.join(", ")
            ),
        };
        Error::at(
            span,
            say!(
                "no earlier field is named `{name}`",
                "앞에서 정의한 필드 중에 `{name}` 필드가 없습니다",
                name = brief(name)
            ),
            help,
        )
    }
}

fn item_type(ty: &Type) -> Option<Type> {
    match ty {
        Type::List(item) => Some((**item).clone()),
        Type::Str => Some(Type::Str),
        _ => None,
    }
}

/// Where one side of a `min` or `max` needs `prev`, the other alone serves the first item.
fn serve_first(expr: Expr) -> Expr {
    let Expr::Binary(operator, a, b) = expr else { return expr };
    match (a.needed_prevs().first(), b.needed_prevs().first()) {
        (None, Some(&prev)) => Expr::AfterFirst(prev, operator, a, b),
        (Some(&prev), None) => Expr::AfterFirst(prev, operator, b, a),
        _ => Expr::Binary(operator, a, b),
    }
}

fn combine(operator: Operator, a: Typed, b: Typed, span: &Span) -> Result<Typed, Error> {
    if let (Operator::Power, Expr::Int(exponent @ ..0)) = (operator, &b.0) {
        let exponent = Expr::Literal(Value::Float(*exponent as f64));
        return fold(Expr::binary(operator, a.0, exponent), Type::Float, span);
    }
    let ty = if a.1 == Type::Int && b.1 == Type::Int { Type::Int } else { Type::Float };
    fold(Expr::binary(operator, a.0, b.0), ty, span)
}

/// Works out a number that names no field.
fn fold(expr: Expr, ty: Type, span: &Span) -> Result<Typed, Error> {
    if !expr.references().is_empty() {
        return Ok((expr, ty));
    }
    let constant = match ty {
        Type::Int => expr.int(&Scope::empty()).map(Expr::Int),
        _ => expr.float(&Scope::empty()).map(|number| Expr::Literal(Value::Float(number))),
    };
    let help = say!(
        "keep it within 64 bits, and do not divide by zero",
        "64비트 범위를 넘거나 0으로 나누지 않게 하세요"
    );
    constant
        .map(|expr| (expr, ty))
        .ok_or_else(|| Error::at(span, say!("this has no value", "값을 계산할 수 없습니다"), help))
}
