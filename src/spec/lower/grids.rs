//! Grids of letters, and of other cells.

use super::Lowering;
use super::arguments::Arguments;
use super::lists::{implied, plain};
use crate::model::{Type, Value};
use crate::spec::error::Error;
use crate::spec::rules::{Grid, Rule};
use crate::spec::schema::{Kind, List, Role};
use crate::spec::syntax::{Node, Term};
use crate::text::say;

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
        let cells = arguments
            .required(say!("its letters, or the form of its cells", "문자 집합 또는 칸의 형식"))?;
        let rows = self.length(arguments.required_option("rows")?)?;
        let cols =
            if square { rows.clone() } else { self.length(arguments.required_option("cols")?)? };
        let (distinct, symmetric) = (arguments.flag("distinct"), arguments.flag("symmetric"));
        let diagonal = arguments.option("diagonal");
        let is_mirrored = symmetric || diagonal.is_some();
        if is_mirrored && (&rows.bounds.lo, &rows.bounds.hi) != (&cols.bounds.lo, &cols.bounds.hi) {
            let cause = say!(
                "`symmetric` and `diagonal` need a square grid",
                "`symmetric`과 `diagonal`은 정사각 격자에만 쓸 수 있습니다"
            );
            return Err(Error::at(
                span,
                cause,
                say!("write `square` in place of `cols`", "`cols` 대신 `square`를 적으세요"),
            ));
        }
        let sorted = arguments.flag("sorted");
        if is_mirrored && sorted {
            let cause = say!(
                "`symmetric` and `diagonal` do not go with `sorted`",
                "`symmetric`과 `diagonal`은 `sorted`와 함께 쓸 수 없습니다"
            );
            return Err(Error::at(span, cause, say!("remove one of them", "하나를 지우세요")));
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
            let help = say!(
                "write one cell, as in `diagonal = 0` or `diagonal = \"-\"`",
                "`diagonal = 0`이나 `diagonal = \"-\"`처럼 한 칸의 값을 적으세요"
            );
            return Err(Error::at(
                span,
                say!("this is not of the cells' type", "칸의 자료형과 다릅니다"),
                help,
            ));
        }
        if is_mirrored && (distinct || has_marks) {
            let cause = say!(
                "`symmetric` and `diagonal` do not go with `distinct` or `once`",
                "`symmetric`과 `diagonal`은 `distinct`나 `once`와 함께 쓸 수 없습니다"
            );
            return Err(Error::at(span, cause, say!("remove one of them", "하나를 지우세요")));
        }
        if distinct && !matches!(&row, Kind::List(row) if row.column(None).is_some()) {
            let help = say!(
                "write the cells as `int(…)`; for letters, use `once`",
                "칸을 `int(…)` 형식으로 적으세요. 문자에는 `once`를 씁니다"
            );
            return Err(Error::at(
                &cells.span,
                say!(
                    "`distinct` needs a grid of integers",
                    "`distinct`는 정수 격자에만 쓸 수 있습니다"
                ),
                help,
            ));
        }
        let list = plain(implied(row, span, 1), rows);
        Ok(Kind::List(Box::new(List { rule: Rule::Grid(rule), ..list })))
    }
}

fn refuse_letter_options(arguments: &mut Arguments) -> Result<(), Error> {
    for name in ["once", "some"] {
        if let Some(term) = arguments.option(name) {
            let help = say!(
                "write the cells as letters, as in `grid(\"OX\", …)`",
                "`grid(\"OX\", …)`처럼 칸을 문자로 적으세요"
            );
            return Err(Error::at(
                &term.span,
                say!(
                    "`{name}` needs a grid of letters",
                    "`{name}` 옵션은 문자 격자에만 쓸 수 있습니다"
                ),
                help,
            ));
        }
    }
    Ok(())
}
