//! Turns a comparison into bounds on single values, which a generator meets at the first draw.

use crate::import::fact::{Expr, Fact, Measure, Operator, Quantity};
use crate::import::formula::Relation;
use crate::import::table::Table;
use crate::model::Type;

/// What `a relation b` says, for a relation that does not point right.
pub fn compare(table: &Table, a: Expr, relation: Relation, b: Expr) -> Option<Vec<Fact>> {
    // A bound past 64 bits is met by keeping within them.
    let [a, b] = [a, b].map(|it| match it {
        Expr::Number(number) => Expr::Number(number.clamp((-i64::MAX).into(), i64::MAX.into())),
        other => other,
    });
    let is_real = |it: &&Quantity| {
        it.measure != Measure::Length && table.type_at(&it.place) == Some(&Type::Float)
    };
    let has_reals = a.quantities().iter().chain(&b.quantities()).any(is_real);
    Some(match relation {
        // No statement compares a value with itself, so two items were taken for one.
        _ if a.split().0 == b.split().0 && !a.quantities().is_empty() => return None,
        _ if a.quantities().is_empty() && b.quantities().is_empty() => Vec::new(),
        Relation::Equal => Fact::equal(a, b).into(),
        Relation::Differs => vec![Fact::Differ(a, b)],
        Relation::Less if has_reals => vec![Fact::AtMost(a.clone(), b.clone()), Fact::Differ(a, b)],
        Relation::AtMost if has_reals => vec![Fact::AtMost(a, b)],
        Relation::Less | Relation::AtMost => {
            // Division rounds down here, and a statement's does not.
            let (a, b) = match (a, b) {
                (Expr::Binary(Operator::Divide, a, by), b) if matches!(*by, Expr::Number(1..)) => {
                    (*a, Expr::binary(Operator::Multiply, *by, b))
                }
                (a, Expr::Binary(Operator::Divide, b, by))
                    if relation == Relation::Less && matches!(*by, Expr::Number(1..)) =>
                {
                    (Expr::binary(Operator::Multiply, *by, a), *b)
                }
                other => other,
            };
            at_most(table, a.plus((relation == Relation::Less).into()), b)
        }
        _ => return None,
    })
}

/// Solves for the last value on the left: `h × w ≤ 100` is `w ≤ 100 / h`, and `h ≤ 100`.
fn at_most(table: &Table, small: Expr, large: Expr) -> Vec<Fact> {
    if let (&Expr::Number(least @ 0..), Expr::Binary(Operator::Multiply, factor, value)) =
        (&small, &large)
        && let Expr::Number(factor @ 1..) = **factor
    {
        return vec![Fact::AtMost(
            Expr::Number(least.div_euclid(factor) + i128::from(least % factor > 0)),
            *value.clone(),
        )];
    }
    let (Expr::Binary(operator @ (Operator::Add | Operator::Multiply), a, b), offset) =
        small.split()
    else {
        return vec![Fact::AtMost(small, large)];
    };
    let last = |it: &Expr| it.quantities().into_iter().map(|it| it.place.clone()).max();
    let (earlier, later) = if last(a) <= last(b) { (a, b) } else { (b, a) };
    let least = Expr::Number((*operator == Operator::Multiply).into());
    let is_large = |it: &Expr| table.keeps(&Fact::AtMost(least.clone(), it.clone()));
    if last(earlier) == last(later) || !is_large(earlier) || !is_large(later) {
        return vec![Fact::AtMost(small, large)];
    }
    let large = large.plus(offset.saturating_neg());
    let inverse = if *operator == Operator::Add { Operator::Subtract } else { Operator::Divide };
    let mut facts =
        at_most(table, *later.clone(), Expr::binary(inverse, large.clone(), *earlier.clone()));
    if last(earlier).is_some() && last(&large) < last(earlier) {
        facts.extend(at_most(table, *earlier.clone(), large));
    }
    facts
}
