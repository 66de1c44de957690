//! Finds where two answers first differ, and which query or test case that place answers.

use std::ops::Range;

use regex::regex;

use crate::check::findings::{Counterexample, FirstDifference, Item, Place};
use crate::check::trial::{Expected, Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::{Reply, Returned, Value};
use crate::puzzle::compare::{self, Comparison};

/// In a longer token, the eye needs help.
const SHORT_TOKEN: usize = 12;

/// Where a checker judges, or the order is free, a right answer may differ anywhere.
pub fn first(
    tester: &Tester,
    config: RunConfig,
    trial: &Trial,
    found: &Counterexample,
) -> Option<FirstDifference> {
    let (judge, Flaw::Wrong { part }) = (&config.puzzle.judge, trial.flaw.clone()?) else {
        return None;
    };
    let comparison = judge.comparison(config.leeway);
    if judge.checker.is_some() || comparison.leeway.frees_order() {
        return None;
    }
    let replies = [trial.expected(part)?, trial.actual(part)?];
    let is_literal = replies.iter().all(|it| matches!(it, Reply::Returned(Returned::List(_))));
    let texts = [found.expected.as_deref()?, found.actual.as_deref()?];
    // A program may print a function's result as its literal, which has other tokens.
    let is_list = |side: usize| matches!(replies[side], Reply::Returned(Returned::List(_)));
    if !is_literal && (0..2).any(|side| is_list(side) && texts[1 - side].starts_with('[')) {
        return None;
    }
    let (before, spans) = differing(texts, is_literal, comparison)?;

    let place = match texts.map(|it| it.split_whitespace().nth(1)) {
        _ if is_literal => Place::Index(indexes(texts[0], before)),
        [None, None] => Place::Whole,
        _ => {
            let side = usize::from(spans[0].is_empty());
            let start = &texts[side][..spans[side].start];
            let token = 1 + start.rsplit('\n').next()?.split_whitespace().count();
            Place::Token { line: 1 + start.matches('\n').count(), token }
        }
    };
    let [one, other] = [0, 1].map(|side| &texts[side][spans[side].clone()]);
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let is_long = one.len().min(other.len()) > SHORT_TOKEN
        && !(one.contains('.') && one.parse::<f64>().is_ok());
    let plain = replies.map(compare::text);
    let token = differing([&plain[0], &plain[1]], false, comparison).map(|it| it.0);
    let item = token.and_then(|token| item(tester, config, trial, (part, token)));
    Some(FirstDifference { place, letter: is_long.then_some(same + 1), spans, item })
}

fn tokens(text: &str, is_literal: bool) -> impl Iterator<Item = regex::Match<'_>> {
    let pattern =
        if is_literal { regex!(r#""(?:[^"\\]|\\.)*"|[\[\]]|[^\s,\[\]]+"#) } else { regex!(r"\S+") };
    pattern.find_iter(text)
}

/// How many tokens agree, and the bytes of the next in each text.
fn differing(
    texts: [&str; 2],
    is_literal: bool,
    comparison: Comparison,
) -> Option<(usize, [Range<usize>; 2])> {
    let [one, other] = texts.map(|text| {
        tokens(text, is_literal).map(|it| it.range()).chain(std::iter::once(text.len()..text.len()))
    });
    let differs = |(_, (a, b)): &(usize, (Range<usize>, Range<usize>))| {
        let (a, b) = (&texts[0][a.clone()], &texts[1][b.clone()]);
        a != b && !comparison.agrees(&Reply::Printed(a.into()), &Reply::Printed(b.into()))
    };
    one.zip(other).enumerate().find(differs).map(|(count, (a, b))| (count, [a, b]))
}

/// The indexes of what follows so many tokens of a literal.
fn indexes(literal: &str, count: usize) -> Vec<usize> {
    let mut path: Vec<usize> = Vec::new();
    for token in tokens(literal, true).take(count).map(|it| it.as_str()) {
        if token == "[" {
            path.push(0);
            continue;
        }
        path.truncate(path.len().saturating_sub(usize::from(token == "]")));
        path.last_mut().into_iter().for_each(|last| *last += 1);
    }
    path
}

/// A list holds queries if the answer to its first items is always the start of the whole answer.
/// The one that answers a token is then the last of the shortest such start that has the token.
fn item(
    tester: &Tester,
    config: RunConfig,
    trial: &Trial,
    (part, token): (usize, usize),
) -> Option<Item> {
    let spec = config.puzzle.cases.description()?;
    let start_of = |input: &[Value], whole: &Reply, (field, count): (usize, usize)| {
        let case = TestCase::new(spec.first_items(input, field, count)?);
        let ask = || tester.answers().get(0, &case, Expected::Quickly(config.mode), true);
        let start = compare::text(config.budget.enforce(ask).ok()?.replies?.get(part - 1)?);
        let (whole, length) = (compare::text(whole), start.split_whitespace().count());
        start.split_whitespace().eq(whole.split_whitespace().take(length)).then_some(length)
    };
    let (input, whole) = (&trial.case.input, trial.expected(part)?);
    let length = compare::text(whole).split_whitespace().count();
    let of_field = |(field, is_test_case): (usize, bool)| {
        let items = input[field].length().filter(|&it| it > 1 && token < length)?;
        let (mut short, mut enough, mut has_grown) = (0, items, false);
        while short + 1 < enough {
            let middle = short.midpoint(enough);
            let answered = start_of(input, whole, (field, middle))?;
            has_grown |= answered < length;
            if answered > token { enough = middle } else { short = middle }
        }
        let mut examples = config.puzzle.cases.examples.iter().filter(|it| !it.answers.is_empty());
        let example = examples.find(|it| it.input[field].length() > Some(1));
        let holds = example.is_none_or(|it| {
            let fewer = it.input[field].length().unwrap_or(1) - 1;
            it.answers
                .get(part - 1)
                .and_then(|all| start_of(&it.input, all, (field, fewer)))
                .is_some()
        });
        let field = spec.fields()[field].name.clone();
        (has_grown && holds).then_some(Item { field, index: enough - 1, is_test_case })
    };
    spec.lists_of_lines().into_iter().rev().find_map(of_field)
}
