//! Keeps the range of a clause that was not understood, such as `차량은 1대 이상 100대 이하`.

use super::skeleton::{Skeleton, expand};
use crate::import::fact::{Expr, Hint};
use crate::import::pattern::pattern;

pub fn find(skeleton: &Skeleton, fields: Vec<usize>) -> Option<Hint> {
    let text = &skeleton.text;
    let number = |found: Option<regex::Match<'_>>| match skeleton.terms(found?.as_str())[..] {
        [Expr::Number(number)] => Some(number),
        _ => None,
    };
    let lower = pattern!(expand(r"{E}(?:\p{Hangul}{0,2}|{S})이상|^{E}[≤<]")).find(text);
    let upper = pattern!(expand(
        r"{E}(?:\p{Hangul}{0,2}|{S})(?:이[하내]|미만|[을를]넘기?지않)|[≤<]{E}$|최대{E}"
    ))
    .find(text);
    let is_strict = |bound: regex::Match<'_>| pattern!("<|미만").is_match(bound.as_str());
    let least =
        number(lower).map(|least| least.saturating_add(lower.is_some_and(is_strict).into()));
    let most = number(upper)?.saturating_sub(upper.is_some_and(is_strict).into());
    let counts =
        pattern!(expand("길이|개수|크기|의수는|{E}(?:개|명|대|글자|자리|문제)")).is_match(text);
    let is_of_a_total = pattern!("합[은이]|총합").is_match(text);
    (!is_of_a_total).then_some(Hint { least, most, counts, fields })
}

/// The range of choices that leave no gap, as in `보기는 1, 2, 3 중 하나`.
pub fn among_choices(skeleton: &Skeleton, fields: Vec<usize>) -> Option<Hint> {
    let list = pattern!(expand("{E}(?:,{E})+중")).find(&skeleton.text)?;
    let number = |term| if let Expr::Number(number) = term { Some(number) } else { None };
    let numbers: Vec<i128> =
        skeleton.terms(list.as_str()).into_iter().map(number).collect::<Option<_>>()?;
    let is_run = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let (least, most) = (numbers.first().copied(), *numbers.last()?);
    is_run.then_some(Hint { least, most, counts: false, fields })
}
