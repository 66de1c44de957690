//! The forms of single values: numbers, strings, choices and templates.

use std::collections::HashSet;

use super::Lowering;
use super::arguments::Arguments;
use crate::model::Type;
use crate::spec::alphabet::Alphabet;
use crate::spec::error::{Error, Span, brief, nearest};
use crate::spec::expr::{Expr, Operator};
use crate::spec::layout::tag;
use crate::spec::schema::{Float, Int, Kind, Pick, Record, Schema, Template};
use crate::spec::scope::{Function, Id};
use crate::spec::syntax::{Node, Term};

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

pub fn quoted<'t>(term: &'t Term, example: &str) -> Result<&'t str, Error> {
    match &term.node {
        Node::Str(text) => Ok(text),
        _ => Err(Error::at(&term.span, "expected a string in quotes", format!("write {example}"))),
    }
}

pub fn alphabet(term: &Term) -> Result<Alphabet, Error> {
    let text = quoted(term, "the letters, as in \"a-z\"")?;
    if let Some((signs, meant)) = stray_signs(text) {
        let cause = format!("{signs} would be among the letters");
        let help = format!("write \"{}\"; if they are letters, put them last", brief(&meant));
        return Err(Error::at(&term.span, cause, help));
    }
    Alphabet::parse(text).map_err(|cause| {
        Error::at(&term.span, cause, "write letters and runs, as in \"a-zA-Z0-9_\", and `-` last")
    })
}

/// The signs in `[a-z]` or `a-z, A-Z` that are hardly meant as letters, and the text without them.
fn stray_signs(text: &str) -> Option<(&'static str, String)> {
    let is_runs = |text: &str| {
        let is_run = |run: &[u8]| matches!(run, [a, b'-', b] if a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
        !text.is_empty() && text.as_bytes().chunks(3).all(is_run)
    };
    let inside =
        text.strip_prefix('[').and_then(|it| it.trim_end_matches(['+', '*']).strip_suffix(']'));
    if let Some(inside) = inside.filter(|it| it.get(..3).is_some_and(is_runs)) {
        return Some(("the brackets", inside.to_owned()));
    }
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    (parts.len() > 1 && parts.iter().all(|part| is_runs(part))).then(|| ("commas", parts.concat()))
}

impl Lowering<'_> {
    pub(super) fn int(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["step"])?;
        let bounds = self.bounds(arguments.required("a range")?, &Type::Int)?;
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
        let bounds = self.bounds(arguments.required("a range")?, &Type::Float)?;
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
                    let cause = "nothing tells this choice from the others when it is read";
                    let help = "start each with its own constant: `one_of(row(1, …), row(2, …))`";
                    return Err(Error::at(&term.span, cause, help));
                }
            } else if ty != first {
                let cause = format!("this choice is of type {ty}, and the first of type {first}");
                return Err(Error::at(&term.span, cause, "give all the choices one type"));
            }
            choices.push(choice);
        }
        Ok(Kind::OneOf(choices))
    }

    pub(super) fn pick(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let term = arguments.required("a list")?;
        let cause = "`pick` needs an earlier list of numbers or strings";
        let help = "name such a field, or list the choices in `one_of`";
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
        let term = arguments.required("a template")?;
        let text = quoted(term, "a template, as in \"{a} {b}\"")?;
        let holes = self.row(arguments)?;
        if let Some(hole) = holes.members.iter().find(|m| matches!(m.schema.ty().0, Type::List(_)))
        {
            let help = "use a number, a string, `one_of` or `pick`";
            return Err(Error::at(&hole.schema.span, "a hole of `text` cannot be a list", help));
        }
        if let Some(inner) = holes.members.iter().find(|hole| holds_template(&hole.schema)) {
            let help = "write one template with all the holes, or `one_of(text(…), text(…))`";
            return Err(Error::at(&inner.schema.span, "a `text` cannot hold another", help));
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
    let order = "give the holes in the template and after it the same names, in the same order";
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
            let help = "write a hole as `{name}`, and a brace itself as `{{` or `}}`";
            return Err(Error::at(span, "a brace of this template has no partner", help));
        }
        let (name, format) = hole.split_once(':').unwrap_or((&hole, "00"));
        let Some(member) = holes.members.get(widths.len()).filter(|member| member.name == name)
        else {
            let meant = nearest(name, names()).filter(|meant| *meant != name);
            let help = meant.map_or(order.to_owned(), |meant| format!("did you mean `{meant}`?"));
            return Err(Error::at(
                span,
                format!("the hole `{{{name}}}` is not the next one"),
                help,
            ));
        };
        let width = format.strip_prefix('0').and_then(|width| width.parse().ok());
        let width = width.filter(|&w| w == 0 || (w <= 20 && member.schema.ty().0 == Type::Int));
        widths.push(width.ok_or_else(|| {
            let help = format!("write `{{{name}:02}}` to pad an integer with zeros");
            Error::at(span, format!("`{name}` cannot have the format `{format}`"), help)
        })?);
        pieces.push(std::mem::take(&mut piece));
    }
    if let Some(unused) = holes.members.get(widths.len()) {
        return Err(Error::at(&unused.schema.span, "the template has no hole for this", order));
    }
    pieces.push(piece);
    Ok((pieces, widths))
}
