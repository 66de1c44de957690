//! The forms of many values. Each becomes a list, with a rule where it asks for more.

use super::Lowering;
use super::arguments::Arguments;
use super::scalars::{alphabet, quoted};
use crate::model::Type;
use crate::spec::error::{Error, Span};
use crate::spec::expr::Expr;
use crate::spec::schema::{
    Bounds, Cap, Graph, Int, Kind, Length, List, Member, Order, Record, Rule, Schema, Str,
};
use crate::spec::syntax::{Argument, Call, Node, Term};

/// A list that asks nothing more of its items. Numbers share a line, and the rest have one each.
fn plain(item: Schema, len: Length) -> List {
    let per_line = matches!(item.ty().0, Type::Str | Type::List(_));
    List { item, len, per_line, distinct: false, order: None, caps: Vec::new(), rule: Rule::Plain }
}

/// A part that its form implies. It starts `offset` bytes into the form, to have an id of its own.
fn implied(kind: Kind, form: &Span, offset: usize) -> Schema {
    Schema { kind, span: form.start + offset..form.end }
}

/// The integers that number `count` things from `first`.
fn numbering(first: i64, count: &Expr, count_text: &str) -> Kind {
    let text = format!("{first}..{count_text}{}", if first == 0 { " - 1" } else { "" });
    let bounds = Bounds { lo: Expr::Int(first.into()), hi: count.clone().plus(first - 1), text };
    Kind::Int(Int { bounds, step: 1, sets_length: false, is_count: false, position_in: None })
}

impl Lowering<'_> {
    pub(super) fn list(&mut self, arguments: &mut Arguments, form: &str) -> Result<Kind, Error> {
        arguments.allow(&["len", "distinct", "sorted", "descending", "total"])?;
        let distinct = arguments.flag("distinct");
        let order = match (arguments.flag("sorted"), arguments.flag("descending")) {
            (_, true) => Some(Order::Descending),
            (sorted, _) => sorted.then_some(Order::Ascending),
        };
        let item = self.schema(arguments.required("the form of its items")?)?;
        let len = self.length(arguments.required_option("len")?)?;
        let mut list = List { distinct, order, ..plain(item, len) };
        list.per_line = form == "lines" || (form == "list" && list.per_line);
        if let Some(term) = arguments.option("total") {
            list.caps.push(self.total(term, &list.item)?);
        }
        if let (Kind::Int(int), true) = (&list.item.kind, distinct) {
            let range = self.survey.schema(&list.item).number;
            let choices = (range.hi - range.lo) / i128::from(int.step) + 1;
            let needed = self.survey.expr(&list.len.bounds.lo).lo;
            if needed > choices {
                let cause = format!("{needed} distinct items cannot come from {choices} values");
                return Err(Error::at(
                    arguments.span,
                    cause,
                    "widen the range or shorten the list",
                ));
            }
        }
        Ok(Kind::List(Box::new(list)))
    }

    fn total(&mut self, term: &Term, item: &Schema) -> Result<Cap, Error> {
        let extent = self.survey.schema(item);
        let (least, text) = match item.kind {
            Kind::Int(_) => (extent.number.lo, "the sum"),
            Kind::Str(_) | Kind::List(_) => (extent.len.lo, "the total length"),
            _ => {
                let cause = "`total` caps a sum of integers, or of the lengths of strings or lists";
                return Err(Error::at(&term.span, cause, "for rows, use `cases(t, sum(n) <= …)`"));
            }
        };
        let limit = self.typed(term, &Type::Int)?;
        Ok(Cap { measure: None, limit, least, text: text.to_owned() })
    }

    fn first_number(&mut self, arguments: &mut Arguments) -> Result<i64, Error> {
        arguments.option("from").map_or(Ok(1), |term| self.setting(term, 0, 1))
    }

    pub(super) fn permutation(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["from"])?;
        let first = self.first_number(arguments)?;
        let len = self.length(arguments.required("its length")?)?;
        let item = implied(numbering(first, &len.bounds.hi, &len.bounds.text), arguments.span, 1);
        let rule = Rule::Permutation { first };
        Ok(Kind::List(Box::new(List { distinct: true, rule, ..plain(item, len) })))
    }

    pub(super) fn grid(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&["rows", "cols", "square", "once"])?;
        let square = arguments.flag("square");
        let cells = arguments.required("its letters, or the form of its cells")?;
        let rows = self.length(arguments.required_option("rows")?)?;
        let cols =
            if square { rows.clone() } else { self.length(arguments.required_option("cols")?)? };
        let once = arguments.option("once");
        let row = if let Node::Str(_) = cells.node {
            let mut marks: Vec<char> =
                once.map_or(Ok(""), |t| quoted(t, "\"SE\""))?.chars().collect();
            marks.sort_unstable();
            marks.dedup();
            let alphabet = alphabet(cells)?.without(&marks).ok_or_else(|| {
                Error::at(&cells.span, "every letter is in `once`", "add one to fill the grid with")
            })?;
            Kind::Str(Str { alphabet, marks, len: cols, distinct: false })
        } else if let Some(once) = once {
            let help = "write the cells as letters, as in `grid(\"OX\", …)`";
            return Err(Error::at(&once.span, "`once` needs a grid of letters", help));
        } else {
            Kind::List(Box::new(List { per_line: false, ..plain(self.schema(cells)?, cols) }))
        };
        let list = plain(implied(row, arguments.span, 1), rows);
        Ok(Kind::List(Box::new(List { rule: Rule::Grid { square }, ..list })))
    }

    pub(super) fn graph(&mut self, arguments: &mut Arguments, tree: bool) -> Result<Kind, Error> {
        let span = arguments.span;
        let known: &[&str] = &["from", "weight", "len", "connected"];
        arguments.allow(if tree { &known[..2] } else { known })?;
        let connected = tree || arguments.flag("connected");
        let first = self.first_number(arguments)?;
        let term = arguments.required("its number of vertices")?;
        let (most, len) = if tree {
            let Bounds { lo, hi, text } = self.bounds(term, &Type::Int)?;
            let edges = Bounds { lo: lo.plus(-1), hi: hi.clone().plus(-1), text: text + " - 1" };
            (hi, self.length_within(edges, &term.span)?)
        } else {
            (self.typed(term, &Type::Int)?, self.length(arguments.required_option("len")?)?)
        };
        self.sets_length(most.references());
        self.counts.extend(most.references().iter().map(|name| name.id));
        let end = numbering(first, &most, &self.quote(&term.span));
        let mut parts = vec![implied(end.clone(), span, 2), implied(end, span, 3)];
        if let Some(term) = arguments.option("weight") {
            parts.push(self.schema(term)?);
        }
        let member = |schema| Member {
            name: String::new(),
            schema,
            starts_line: false,
            conditions: Vec::new(),
        };
        let members = parts.into_iter().map(member).collect();
        let edge = Record { level: self.records.len(), members, is_block: false };
        let rule = Rule::Graph(Graph { first, vertices: (!tree).then_some(most), connected });
        Ok(Kind::List(Box::new(List { rule, ..plain(implied(Kind::Record(edge), span, 1), len) })))
    }

    pub(super) fn cases(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[])?;
        let len = self.length(arguments.required("their number")?)?;
        let mut sums = Vec::new();
        while let Some(term) = arguments.plain() {
            let (sum, measure, limit) = capped_sum(term).ok_or_else(|| {
                Error::at(&term.span, "expected a cap on a sum", "write `sum(n) <= 200_000`")
            })?;
            sums.push((self.quote(sum), measure, self.typed(limit, &Type::Int)?));
        }
        let (record, caps) = self.block(arguments.block()?, arguments.span, |inside| {
            let cap = |(text, measure, limit): (String, &Term, Expr)| {
                let measure = inside.typed(measure, &Type::Int)?;
                let least = inside.survey.expr(&measure).lo;
                Ok(Cap { measure: Some(measure), limit, least, text: text + " =" })
            };
            sums.into_iter().map(cap).collect()
        })?;
        let item = implied(Kind::Record(record), arguments.span, 1);
        Ok(Kind::List(Box::new(List { caps, ..plain(item, len) })))
    }
}

/// The parts of `sum(measure) <= limit`.
fn capped_sum<'t, 'a>(term: &'t Term<'a>) -> Option<(&'t Span, &'t Term<'a>, &'t Term<'a>)> {
    let Node::Infix("<=", sum, limit) = &term.node else { return None };
    let Node::Call(Call { name, arguments, block: None }) = &sum.node else { return None };
    match (name.text, &arguments[..]) {
        ("sum", [Argument::Plain(measure)]) => Some((&sum.span, measure, limit)),
        _ => None,
    }
}
