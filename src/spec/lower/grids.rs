//! Grids of letters, and of other cells.

use super::Lowering;
use super::arguments::Arguments;
use super::lists::{implied, plain};
use crate::model::{Type, Value};
use crate::spec::error::Error;
use crate::spec::rules::{Grid, Rule};
use crate::spec::schema::{Kind, List, Role};
use crate::spec::syntax::{Node, Term};

impl Lowering<'_> {
    pub(super) fn grid(&mut self, arguments: &mut Arguments) -> Result<Kind, Error> {
        arguments.allow(&[
            "rows",
            "cols",
            "square",
            "once",
            "some",
            "distinct",
            "symmetric",
            "diagonal",
            "sorted",
            "cells",
        ])?;
        let span = arguments.span;
        let square = arguments.flag("square");
        let cells = arguments.required("its letters, or the form of its cells")?;
        let rows = self.length(arguments.required_option("rows")?)?;
        let cols =
            if square { rows.clone() } else { self.length(arguments.required_option("cols")?)? };
        let (distinct, symmetric) = (arguments.flag("distinct"), arguments.flag("symmetric"));
        let diagonal = arguments.option("diagonal");
        let is_mirrored = symmetric || diagonal.is_some();
        if is_mirrored && (&rows.bounds.lo, &rows.bounds.hi) != (&cols.bounds.lo, &cols.bounds.hi) {
            let cause = "`symmetric` and `diagonal` need a square grid";
            return Err(Error::at(span, cause, "write `square` in place of `cols`"));
        }
        let sorted = arguments.flag("sorted");
        if is_mirrored && sorted {
            let cause = "`symmetric` and `diagonal` do not go with `sorted`";
            return Err(Error::at(span, cause, "remove one of them"));
        }
        let most_cells =
            arguments.option("cells").map(|it| self.typed(it, &Type::Int)).transpose()?;
        let square = square || is_mirrored;
        let mut rule = Grid { square, distinct, symmetric, diagonal: None, sorted, most_cells };
        rule.diagonal = diagonal.map(|term| self.constant(term)).transpose()?;
        let mut letter = None;
        let (row, suits, has_marks) = if let Node::Str(_) = cells.node {
            let text = rule.diagonal.as_ref().and_then(Value::as_str);
            letter = text.and_then(|text| text.parse().ok());
            let string =
                self.letters(cells, cols, Role::GridRow { diagonal: letter }, arguments)?;
            let has_marks = !string.marks.is_empty();
            (Kind::Str(string), false, has_marks)
        } else {
            let mut cell = self.schema(cells)?;
            let mut has_marks = false;
            if let (Kind::Char(letters), Node::Call(call)) = (&mut cell.kind, &cells.node) {
                let (term, one) = (call.arguments[0].term(), letters.len.clone());
                *letters = self.letters(term, one, Role::Plain, arguments)?;
                has_marks = !letters.marks.is_empty();
            }
            refuse_letter_options(arguments)?;
            let suits = rule.diagonal.as_ref().is_some_and(|it| it.view().is_of(&cell.ty().0));
            (Kind::List(Box::new(List { per_line: false, ..plain(cell, cols) })), suits, has_marks)
        };
        if let Some(Term { span, .. }) = diagonal.filter(|_| !suits && letter.is_none()) {
            let help = "write one cell, as in `diagonal = 0` or `diagonal = \"-\"`";
            return Err(Error::at(span, "this is not of the cells' type", help));
        }
        if is_mirrored && (distinct || has_marks) {
            let cause = "`symmetric` and `diagonal` do not go with `distinct` or `once`";
            return Err(Error::at(span, cause, "remove one of them"));
        }
        if distinct && !matches!(&row, Kind::List(row) if row.column(None).is_some()) {
            let help = "write the cells as `int(…)`; for letters, use `once`";
            return Err(Error::at(&cells.span, "`distinct` needs a grid of integers", help));
        }
        let list = plain(implied(row, span, 1), rows);
        Ok(Kind::List(Box::new(List { rule: Rule::Grid(rule), ..list })))
    }
}

fn refuse_letter_options(arguments: &mut Arguments) -> Result<(), Error> {
    for name in ["once", "some"] {
        if let Some(term) = arguments.option(name) {
            let help = "write the cells as letters, as in `grid(\"OX\", …)`";
            return Err(Error::at(&term.span, format!("`{name}` needs a grid of letters"), help));
        }
    }
    Ok(())
}
