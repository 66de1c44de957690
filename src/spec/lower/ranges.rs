//! Ranges, lengths and options whose value is a fixed number.

use super::{Lowering, too_wide};
use crate::model::Type;
use crate::spec::error::{Error, Span};
use crate::spec::expr::Expr;
use crate::spec::schema::{Bounds, Length};
use crate::spec::scope::Scope;
use crate::spec::syntax::{Node, Term};
use crate::text::say;

impl Lowering<'_> {
    /// A constant integer in `lo..=hi`.
    pub(super) fn setting(&mut self, term: &Term, lo: i64, hi: i64) -> Result<i64, Error> {
        match self.typed(term, &Type::Int)? {
            Expr::Int(number) if (lo.into()..=hi.into()).contains(&number) => Ok(number as i64),
            _ => {
                let help = say!(
                    "write a fixed number from {lo} to {hi}",
                    "{lo} 이상 {hi} 이하의 상수를 적으세요"
                );
                Err(Error::at(
                    &term.span,
                    say!("this option cannot have that value", "이 옵션에 쓸 수 없는 값입니다"),
                    help,
                ))
            }
        }
    }

    /// `lo..hi`, or one expression for both ends.
    pub(super) fn bounds(&mut self, term: &Term, ty: &Type) -> Result<Bounds, Error> {
        let (from, to) = match &term.node {
            Node::Infix("..", from, to) => (&**from, &**to),
            _ => (term, term),
        };
        let (lo, hi) = (self.typed(from, ty)?, self.typed(to, ty)?);
        if let Some((_, term)) =
            [(&lo, from), (&hi, to)].iter().find(|it| !it.0.needed_prevs().is_empty())
        {
            let help = say!(
                "put it in `min` or `max`, whose other side serves the first: `max(1, prev + 1)`",
                "`max(1, prev + 1)`처럼 `min`이나 `max` 안에 넣으세요. 첫 원소에는 다른 쪽 값이 \
                 쓰입니다"
            );
            return Err(Error::at(
                &term.span,
                say!("the first item has no `prev`", "첫 원소에는 `prev`가 없습니다"),
                help,
            ));
        }
        let text = self.quote(&term.span);
        let empty = if *ty == Type::Int {
            for (end, term) in [(&lo, from), (&hi, to)] {
                if matches!(end, Expr::Int(number) if i64::try_from(*number).is_err()) {
                    return Err(too_wide(&term.span));
                }
            }
            self.survey.expr(&lo).lo > self.survey.expr(&hi).hi
        } else {
            let nothing = Scope::empty();
            lo.float(&nothing).zip(hi.float(&nothing)).is_some_and(|(lo, hi)| lo > hi)
        };
        if empty {
            let (from, to) = (self.quote(&from.span), self.quote(&to.span));
            let help = say!(
                "put the smaller end first: `{to}..{from}`",
                "작은 쪽을 먼저 적으세요: `{to}..{from}`"
            );
            return Err(Error::at(
                &term.span,
                say!("the range `{text}` is empty", "`{text}` 범위가 비어 있습니다"),
                help,
            ));
        }
        Ok(Bounds { lo, hi, text })
    }

    pub(super) fn length(&mut self, term: &Term) -> Result<Length, Error> {
        let bounds = self.bounds(term, &Type::Int)?;
        self.length_within(bounds, &term.span)
    }

    pub(super) fn length_within(&mut self, bounds: Bounds, span: &Span) -> Result<Length, Error> {
        if self.survey.expr(&bounds.hi).hi < 0 {
            return Err(Error::at(
                span,
                say!("this length is negative", "길이가 음수입니다"),
                say!("make it 0 or more", "0 이상으로 적으세요"),
            ));
        }
        self.sets_length([bounds.lo.references(), bounds.hi.references()].concat());
        Ok(Length { never_zero: self.survey.expr(&bounds.lo).lo > 0, skips_root: false, bounds })
    }
}
