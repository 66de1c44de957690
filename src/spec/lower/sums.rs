//! Limits on sums: `total = …`, `sum = …`, and `sum(k) <= …` over rows.

use super::{Binding, Lowering};
use crate::model::Type;
use crate::spec::error::{Error, Span};
use crate::spec::expr::Expr;
use crate::spec::rules::Cap;
use crate::spec::schema::{Kind, Record, Schema};
use crate::spec::syntax::{Argument, Call, Node, Term};
use crate::text::say;

impl Lowering<'_> {
    pub(super) fn sum_of_items(
        &mut self,
        term: &Term,
        item: &Schema,
        is_exact: bool,
    ) -> Result<Cap, Error> {
        let extent = self.survey.schema(item);
        let (least, text) = match item.kind {
            Kind::Int(_) => (extent.number.lo, say!("the sum", "합이")),
            _ if is_exact => {
                let help = say!(
                    "for rows, write `sum(k) == …`; to cap lengths, `total = …`",
                    "행의 합은 `sum(k) == …`, 길이 합의 상한은 `total = …` 꼴로 적으세요"
                );
                return Err(Error::at(
                    &term.span,
                    say!(
                        "`sum = …` needs a list of integers",
                        "`sum = …` 옵션은 정수 리스트에만 쓸 수 있습니다"
                    ),
                    help,
                ));
            }
            Kind::Str(_) | Kind::List(_) => {
                (extent.len.lo, say!("the total length", "길이의 합이"))
            }
            _ => {
                let cause = say!(
                    "`total` caps a sum of integers, or of the lengths of strings or lists",
                    "`total`은 정수의 합이나, 문자열 또는 리스트 길이의 합에만 쓸 수 있습니다"
                );
                return Err(Error::at(
                    &term.span,
                    cause,
                    say!("for rows, write `sum(k) <= …`", "행의 합은 `sum(k) <= …` 꼴로 적으세요"),
                ));
            }
        };
        let limit = self.typed(term, &Type::Int)?;
        Ok(Cap { measures: Vec::new(), limit, is_exact, least, text })
    }

    /// Among a choice of rows, those that lack the members named add nothing.
    pub(super) fn sum_of_rows(&mut self, term: &Term, item: &Schema) -> Result<Cap, Error> {
        let (sum, measure, limit, is_exact) = capped_sum(term).ok_or_else(|| {
            let help = say!(
                "write `sum(n) <= 200_000` or `sum(n) == s`",
                "`sum(n) <= 200_000`이나 `sum(n) == s`처럼 적으세요"
            );
            Error::at(&term.span, say!("expected a cap on a sum", "합의 상한이 와야 합니다"), help)
        })?;
        let limit = self.typed(limit, &Type::Int)?;
        let (mut measures, mut least) = (Vec::new(), i128::MAX);
        let help = say!(
            "for integers, write `total = …` or `sum = …`",
            "정수 리스트에는 `total = …` 또는 `sum = …` 옵션을 쓰세요"
        );
        let mut refusal = Error::at(
            sum,
            say!(
                "only a list of rows has members to sum",
                "항목의 합은 행의 리스트에서만 구할 수 있습니다"
            ),
            help,
        );
        for (id, row) in item.rows() {
            match self.within(row, measure) {
                Ok(measure) => {
                    least = least.min(self.survey.expr(&measure).lo);
                    measures.push((id, measure));
                }
                Err(error) => (refusal, least) = (error, least.min(0)),
            }
        }
        if measures.is_empty() {
            return Err(refusal);
        }
        let mut summed = measures.iter().flat_map(|(_, measure)| measure.references());
        if is_exact && summed.any(|name| self.length_setters.contains(&name.id)) {
            self.sets_length(limit.references());
        }
        Ok(Cap {
            measures,
            limit,
            is_exact,
            least,
            text: say!("{sum} =", "{sum} 값이", sum = self.quote(sum)),
        })
    }

    /// An integer that may name the members of `row`.
    fn within(&mut self, row: &Record, term: &Term) -> Result<Expr, Error> {
        let outside = self.records.len();
        self.records.resize_with(row.level, Vec::new);
        self.records.push(row.members.iter().map(|it| Binding::of(&it.name, &it.schema)).collect());
        let expr = self.typed(term, &Type::Int);
        self.records.truncate(outside);
        expr
    }
}

/// The parts of `sum(measure) <= limit`, and whether it has `==` instead.
fn capped_sum<'t, 'a>(term: &'t Term<'a>) -> Option<(&'t Span, &'t Term<'a>, &'t Term<'a>, bool)> {
    let Node::Infix(symbol @ ("<=" | "=="), sum, limit) = &term.node else { return None };
    let Node::Call(Call { name, arguments, block: None }) = &sum.node else { return None };
    match (name.text, &arguments[..]) {
        ("sum", [Argument::Plain(measure)]) => Some((&sum.span, measure, limit, *symbol == "==")),
        _ => None,
    }
}
