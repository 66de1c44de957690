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
    let upper = pattern!(expand(r"{E}(?:\p{Hangul}{0,2}|{S})(?:이[하내]|미만)|[≤<]{E}$|최대{E}"))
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
