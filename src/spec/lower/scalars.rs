//! The forms of single values: numbers, strings, choices and templates.

use std::collections::HashSet;

use super::Lowering;
use super::arguments::Arguments;
use crate::model::Type;
use crate::spec::alphabet::Alphabet;
use crate::spec::error::{Error, Span, brief, did_you_mean, nearest};
use crate::spec::expr::{Expr, Operator};
use crate::spec::layout::tag;
use crate::spec::schema::{Float, Int, Kind, Pick, Record, Schema, Template};
use crate::spec::scope::{Function, Id};
use crate::spec::syntax::{Node, Term};
use crate::text::{Words, say};

/// The list or count that an upper bound such as `n` or `len(a) - 1` makes an integer a position
/// in, and the first position.
fn position_in(hi: &Expr) -> Option<(Id, i64)> {
    match hi {
        Expr::Name(name) => Some((name.id, 1)),
        Expr::Call(Function::Len, list) => position_in(list),
        Expr::Binary(Operator::Subtract, count, one) if **one == Expr::Int(1) => {
            position_in(count).map(|(id, first)| (id, first - 1))
        }
        _ => None,
    }
}

pub fn quoted<'t>(term: &'t Term, help: &Words) -> Result<&'t str, Error> {
    match &term.node {
        Node::Str(text) => Ok(text),
        _ => Err(Error::at(
            &term.span,
            say!("expected a string in quotes", "따옴표로 감싼 문자열이 와야 합니다"),
            help.clone(),
        )),
    }
}

pub fn alphabet(term: &Term) -> Result<Alphabet, Error> {
    let text = quoted(
        term,
        &say!("write the letters, as in \"a-z\"", "\"a-z\"처럼 문자 집합을 적으세요"),
    )?;
    if let Some((signs, meant)) = stray_signs(text) {
        let cause =
            say!("{signs} would be among the letters", "{signs}까지 문자 집합에 들어갑니다");
        let help = say!(
            "write \"{meant}\"; if they are letters, put them last",
            "\"{meant}\"처럼 적으세요. 그 기호도 문자로 쓰려면 맨 뒤에 두세요",
            meant = brief(&meant)
        );
        return Err(Error::at(&term.span, cause, help));
    }
    Alphabet::parse(text).map_err(|cause| {
        Error::at(
            &term.span,
            cause,
            say!(
                "write letters and runs, as in \"a-zA-Z0-9_\", and `-` last",
                "\"a-zA-Z0-9_\"처럼 문자와 구간을 적고, `-`는 맨 뒤에 두세요"
            ),
        )
    })
}

/// The signs in `[a-z]` or `a-z, A-Z` that are hardly meant as letters, and the text without them.
fn stray_signs(text: &str) -> Option<(Words, String)> {
    let is_runs = |text: &str| {
        let is_run = |run: &[u8]| matches!(run, [a, b'-', b] if a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
        !text.is_empty() && text.as_bytes().chunks(3).all(is_run)
    };
    let inside =
        text.strip_prefix('[').and_then(|it| it.trim_end_matches(['+', '*']).strip_suffix(']'));
    if let Some(inside) = inside.filter(|it| it.get(..3).is_some_and(is_runs)) {
        return Some((say!("the brackets", "대괄호"), inside.to_owned()));
    }
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    (parts.len() > 1 && parts.iter().all(|part| is_runs(part)))
        .then(|| (say!("commas", "쉼표"), parts.concat()))
}

impl Lowering<'_> {
    pub(super) fn int(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["step"])?;
        let bounds = self.bounds(arguments.required(say!("a range", "범위"))?, &Type::Int)?;
        let step =
            arguments.option("step").map_or(Ok(1), |step| self.setting(step, 1, i64::MAX))?;
        let named = [bounds.lo.references(), bounds.hi.references()].concat();
        self.bounded_by.insert(arguments.span.start, named.iter().map(|name| name.id).collect());
        let position_in = position_in(&bounds.hi);
        self.counts.extend(position_in.map(|(id, _)| id));
        Ok(Kind::Int(Int { bounds, step, sets_length: false, is_count: false, position_in }))
    }

    pub(super) fn float(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["decimals"])?;
        let bounds = self.bounds(arguments.required(say!("a range", "범위"))?, &Type::Float)?;
        let decimals = arguments.option("decimals").map(|term| self.setting(term, 0, 15));
        Ok(Kind::Float(Float { bounds, decimals: decimals.transpose()?.map(|d| d as u32) }))
    }

    pub(super) fn one_of(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let (terms, _) = arguments.members()?;
        let mut choices: Vec<Schema> = Vec::new();
        let mut tags = HashSet::new();
        for (_, term) in terms {
            let choice = self.schema(term)?;
            let (ty, first) = (choice.ty().0, choices.first().unwrap_or(&choice).ty().0);
            if matches!((&ty, &first), (Type::List(_), Type::List(_))) {
                if !tag(&choice).is_some_and(|tag| tags.insert(tag)) {
                    let cause = say!(
                        "nothing tells this choice from the others when it is read",
                        "입력을 읽을 때 이 선택지를 다른 것과 구별할 수 없습니다"
                    );
                    let help = say!(
                        "start each with its own constant: `one_of(row(1, …), row(2, …))`",
                        "선택지마다 다른 상수로 시작하세요: `one_of(row(1, …), row(2, …))`"
                    );
                    return Err(Error::at(&term.span, cause, help));
                }
            } else if ty != first {
                let cause = say!(
                    "this choice is of type {ty}, and the first of type {first}",
                    "이 선택지의 자료형은 {ty}인데 첫 선택지는 {first}입니다"
                );
                return Err(Error::at(
                    &term.span,
                    cause,
                    say!("give all the choices one type", "모든 선택지의 자료형을 같게 하세요"),
                ));
            }
            choices.push(choice);
        }
        Ok(Kind::OneOf(choices))
    }

    pub(super) fn pick(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let term = arguments.required(say!("a list", "리스트"))?;
        let cause = say!(
            "`pick` needs an earlier list of numbers or strings",
            "`pick`에는 앞에서 정의한 수나 문자열의 리스트가 필요합니다"
        );
        let help = say!(
            "name such a field, or list the choices in `one_of`",
            "그런 필드를 지정하거나 선택지를 `one_of`에 나열하세요"
        );
        self.pick_from(term)?.map(Kind::Pick).ok_or_else(|| Error::at(&term.span, cause, help))
    }

    /// None unless `term` names a list of numbers or strings.
    pub(super) fn pick_from(&mut self, term: &Term) -> Result<Option<Pick>, Error> {
        if let (Expr::Name(source), Type::List(item)) = self.expr(term)?
            && let binding = &self.records[source.level][source.index]
            && binding.is_uniform
            && !matches!(*item, Type::List(_))
        {
            return Ok(Some(Pick {
                source,
                ty: *item,
                spacing: binding.item_spacing,
                is_node: false,
            }));
        }
        Ok(None)
    }

    pub(super) fn template(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        let term = arguments.required(say!("a template", "템플릿"))?;
        let text = quoted(
            term,
            &say!(
                "write a template, as in \"{{a}} {{b}}\"",
                "\"{{a}} {{b}}\"처럼 템플릿을 적으세요"
            ),
        )?;
        let holes = self.row(arguments)?;
        if let Some(hole) = holes.members.iter().find(|m| matches!(m.schema.ty().0, Type::List(_)))
        {
            let help = say!(
                "use a number, a string, `one_of` or `pick`",
                "수, 문자열, `one_of`, `pick` 중 하나를 쓰세요"
            );
            return Err(Error::at(
                &hole.schema.span,
                say!(
                    "a hole of `text` cannot be a list",
                    "`text`의 빈칸에는 리스트를 넣을 수 없습니다"
                ),
                help,
            ));
        }
        if let Some(inner) = holes.members.iter().find(|hole| holds_template(&hole.schema)) {
            let help = say!(
                "write one template with all the holes, or `one_of(text(…), text(…))`",
                "빈칸을 모두 템플릿 하나에 적거나 `one_of(text(…), text(…))` 꼴로 적으세요"
            );
            return Err(Error::at(
                &inner.schema.span,
                say!("a `text` cannot hold another", "`text`는 중첩할 수 없습니다"),
                help,
            ));
        }
        let (pieces, widths) = split_template(text, &holes, &term.span)?;
        Ok(Kind::Text(Template { pieces, holes, widths, text: text.to_owned() }))
    }
}

fn holds_template(schema: &Schema) -> bool {
    match &schema.kind {
        Kind::OneOf(choices) => choices.iter().any(holds_template),
        kind => matches!(kind, Kind::Text(_)),
    }
}

/// The fixed pieces of a template, and the padded width of each hole.
fn split_template(
    text: &str,
    holes: &Record,
    span: &Span,
) -> Result<(Vec<String>, Vec<usize>), Error> {
    let names = || holes.members.iter().map(|hole| hole.name.as_str());
    let order = say!(
        "give the holes in the template and after it the same names, in the same order",
        "템플릿의 빈칸과 그 뒤의 항목을 같은 이름, 같은 순서로 적으세요"
    );
    let (mut pieces, mut widths) = (Vec::new(), Vec::new());
    let mut piece = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if !matches!(c, '{' | '}') || chars.next_if_eq(&c).is_some() {
            piece.push(c);
            continue;
        }
        let hole: String = std::iter::from_fn(|| chars.next_if(|&c| c != '}')).collect();
        if c == '}' || chars.next().is_none() {
            let help = say!(
                "write a hole as `{{name}}`, and a brace itself as `{{{{` or `}}}}`",
                "빈칸은 `{{name}}`, 중괄호 자체는 `{{{{` 또는 `}}}}`로 적으세요"
            );
            return Err(Error::at(
                span,
                say!(
                    "a brace of this template has no partner",
                    "템플릿에 짝이 없는 중괄호가 있습니다"
                ),
                help,
            ));
        }
        let (name, format) = hole.split_once(':').unwrap_or((&hole, "00"));
        let Some(member) = holes.members.get(widths.len()).filter(|member| member.name == name)
        else {
            let meant = nearest(name, names()).filter(|meant| *meant != name);
            let help = meant.map_or(order, did_you_mean);
            return Err(Error::at(
                span,
                say!(
                    "the hole `{{{name}}}` is not the next one",
                    "`{{{name}}}` 빈칸이 나올 차례가 아닙니다"
                ),
                help,
            ));
        };
        let width = format.strip_prefix('0').and_then(|width| width.parse().ok());
        let width = width.filter(|&w| w == 0 || (w <= 20 && member.schema.ty().0 == Type::Int));
        widths.push(width.ok_or_else(|| {
            let help = say!(
                "write `{{{name}:02}}` to pad an integer with zeros",
                "정수 앞을 0으로 채우려면 `{{{name}:02}}`처럼 적으세요"
            );
            Error::at(
                span,
                say!(
                    "`{name}` cannot have the format `{format}`",
                    "`{name}`에는 `{format}` 서식을 쓸 수 없습니다"
                ),
                help,
            )
        })?);
        pieces.push(std::mem::take(&mut piece));
    }
    if let Some(unused) = holes.members.get(widths.len()) {
        return Err(Error::at(
            &unused.schema.span,
            say!("the template has no hole for this", "템플릿에 이 항목의 빈칸이 없습니다"),
            order,
        ));
    }
    pieces.push(piece);
    Ok((pieces, widths))
}
