//! Facts from comparisons, and the chains of them that constraints are written as: `1 ≤ a, b ≤ n`.

use super::skeleton::{Skeleton, expand};
use crate::import::fact::{Expr, Fact, Measure, Operator, Step};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::Type;

/// `expr` as a number, and whether it is an integer. The items of a grid stand for its cells.
pub fn number(table: &Table, expr: &Expr) -> Option<(Expr, bool)> {
    match expr {
        Expr::Number(_) => Some((expr.clone(), true)),
        Expr::Of(quantity) if quantity.measure != Measure::Value => Some((expr.clone(), true)),
        Expr::Of(quantity) => {
            let place = &quantity.place;
            let place = if place.path.is_empty() { place.clone() } else { table.leaves(place) };
            let ty = table.type_at(&place).filter(|ty| matches!(ty, Type::Int | Type::Float))?;
            Some((place.value().into(), *ty == Type::Int))
        }
        Expr::Binary(operator, a, b) => {
            let ((a, a_is_int), (b, b_is_int)) = (number(table, a)?, number(table, b)?);
            let expr = Expr::Binary(*operator, Box::new(a), Box::new(b));
            // What is constant and still not a number has overflowed.
            (!expr.quantities().is_empty()).then_some((expr, a_is_int && b_is_int))
        }
    }
}

/// What `a relation b` says, for one of `≤ < ≥ > = ≠`.
pub fn compare(table: &Table, a: &Expr, relation: char, b: &Expr) -> Option<Vec<Fact>> {
    let ((a, a_is_int), (b, b_is_int)) = (number(table, a)?, number(table, b)?);
    let (a, b) = if matches!(relation, '≥' | '>') { (b, a) } else { (a, b) };
    // A grid whose size is `n x m` does not have that many lines.
    let is_area = |size: &Expr, product: &Expr| {
        matches!(size, Expr::Of(it) if it.measure == Measure::Length && table.has_length(&it.place.each()))
            && matches!(product, Expr::Binary(Operator::Multiply, a, b) if matches!((&**a, &**b), (Expr::Of(_), Expr::Of(_))))
    };
    if a.quantities().is_empty() && b.quantities().is_empty() || is_area(&a, &b) || is_area(&b, &a)
    {
        return None;
    }
    // Division rounds down here, which a statement's may not. Only `a ≤ b / c` is the same either way.
    let is_rounding_felt = match relation {
        '≤' | '≥' => divides(&a),
        '<' | '>' => divides(&a) || divides(&b),
        _ => false,
    };
    if is_rounding_felt {
        return quotient_at_most(table, &a, b).filter(|_| "≤≥".contains(relation) && a_is_int);
    }
    // A length is equated with itself only through a name for it, which all the items then share.
    if let (Expr::Of(length), '=', true) = (&a, relation, a == b)
        && let (Measure::Length, Some((list, Step::Each))) = (length.measure, length.place.parent())
    {
        return Some(vec![Fact::Rectangular(list)]);
    }
    Some(match relation {
        '=' => Fact::equal(a, b).into(),
        '≠' => vec![Fact::Differ(a, b)],
        '≤' | '≥' => vec![Fact::AtMost(a, b)],
        _ if a_is_int && b_is_int => vec![Fact::AtMost(a.plus(1), b)],
        _ => vec![Fact::AtMost(a.clone(), b.clone()), Fact::Differ(a, b)],
    })
}

/// `a / c ≤ b`, with the quotient rounded up unless an example shows that it is rounded down.
fn quotient_at_most(table: &Table, quotient: &Expr, b: Expr) -> Option<Vec<Fact>> {
    let Expr::Binary(Operator::Divide, a, by) = quotient else { return None };
    let (&Expr::Number(c @ 1..), Expr::Of(_)) = (&**by, &**a) else { return None };
    let up = Expr::binary(Operator::Divide, a.clone().plus(c - 1), Expr::Number(c));
    let facts = [up, quotient.clone()].map(|least| Fact::AtMost(least, b.clone()));
    facts.into_iter().find(|it| table.keeps(it)).map(|it| vec![it])
}

fn divides(expr: &Expr) -> bool {
    matches!(expr, Expr::Binary(operator, a, b) if *operator == Operator::Divide || divides(a) || divides(b))
}

/// The facts of `text`, if it is nothing but chains.
///
/// A comma lists several subjects between two bounds, as in `1 ≤ a, b ≤ 9`, or starts a new chain,
/// as in `0 < a < m, 0 < b < n`. Where it could be either, the text is not read.
pub fn chains(table: &Table, skeleton: &Skeleton, text: &str) -> Option<Vec<Fact>> {
    pattern!(expand("^{E}(?:,{E})*(?:[≤<≥>=≠]{E}(?:,{E})*)+$")).find(text)?;
    // In `1 ≤ a ≠ b ≤ n`, both bounds hold for both.
    if let Some(parts) = pattern!(expand("^({E}[≤<])({E})≠({E})([≤<]{E})$")).captures(text) {
        let (_, [lower, a, b, upper]) = parts.extract();
        let parts =
            [format!("{lower}{a}{upper}"), format!("{lower}{b}{upper}"), format!("{a}≠{b}")];
        let facts: Option<Vec<_>> =
            parts.iter().map(|part| chains(table, skeleton, part)).collect();
        return Some(facts?.concat());
    }
    let is_relation = |c: char| "≤<≥>=≠".contains(c);
    let relations: Vec<char> = text.chars().filter(|&c| is_relation(c)).collect();
    let groups: Vec<&str> = text.split(is_relation).collect();
    let is_constant = |expr: &Expr| expr.quantities().is_empty();
    // `a = b = 2` fixes each of them.
    if let [Expr::Number(_)] = &skeleton.terms(groups[groups.len() - 1])[..]
        && relations.iter().all(|&relation| relation == '=')
        && !text.contains(',')
    {
        let terms = skeleton.terms(text);
        let (value, fixed) = terms.split_last()?;
        let facts: Option<Vec<_>> = fixed.iter().map(|it| compare(table, it, '=', value)).collect();
        return Some(facts?.concat());
    }
    let mut facts = Vec::new();
    let (mut left, mut links) = (skeleton.terms(groups[0]), 0);
    for (at, &relation) in relations.iter().enumerate() {
        let (group, next) = (groups[at + 1], relations.get(at + 1));
        let mut right = skeleton.terms(group);
        let mut restart = None;
        if let Some((first, second)) = group.split_once(',') {
            let are_subjects = right.iter().all(|expr| matches!(expr, Expr::Of(_)));
            if !(links == 0 && are_subjects && left.iter().all(is_constant)) {
                let second = skeleton.terms(second);
                let starts_chain = next == Some(&'≠') || second.iter().all(is_constant);
                if next.is_none() || second.len() != 1 || !starts_chain {
                    return None;
                }
                (right, restart) = (skeleton.terms(first), Some(second));
            }
        }
        if left.len() > 1 && right.len() > 1 {
            return None;
        }
        for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            facts.extend(compare(table, a, relation, b)?);
        }
        (left, links) = restart.map_or((right, links + 1), |second| (second, 0));
    }
    Some(facts)
}
