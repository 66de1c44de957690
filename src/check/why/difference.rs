//! Finds where two answers first differ, and which query or test case that place answers.

use std::ops::Range;

use regex::regex;

use crate::check::findings::{Counterexample, FirstDifference, Item, Place};
use crate::check::trial::{Expected, Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::{Reply, Returned, Value};
use crate::puzzle::compare::{self, Comparison};

/// In a longer token, the eye needs help.
const SHORT_TOKEN: usize = 12;
/// So it does in two rows of a grid that agree for longer than this.
const SHORT_ROW: usize = 4;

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
    let is_literal = replies.iter().all(|it| matches!(it, Reply::Returned(Returned::List(_))))
        || replies.iter().all(|it| matches!(it, Reply::Returned(Returned::Str(_))));
    let texts = [found.expected.as_deref()?, found.actual.as_deref()?];
    // A program may print a function's result as its literal, which has other tokens.
    let is_list = |side: usize| matches!(replies[side], Reply::Returned(Returned::List(_)));
    if !is_literal && (0..2).any(|side| is_list(side) && texts[1 - side].starts_with('[')) {
        return None;
    }
    // Results of different types differ as wholes.
    let is_returned = replies.iter().all(|it| matches!(it, Reply::Returned(_)));
    if is_returned && !is_literal && texts.iter().any(|it| it.contains(' ')) {
        return None;
    }
    let (before, mut spans) = differing(texts, is_literal, comparison)?;
    if !is_literal {
        spans = in_lines(texts, before, spans).1;
    }

    let place = match texts.map(|it| it.split_whitespace().nth(1)) {
        _ if is_literal && is_list(0) => Place::Index(indexes(texts[0], before)),
        _ if is_literal => Place::Whole,
        [None, None] => Place::Whole,
        _ => {
            let side = usize::from(spans[0].is_empty());
            let start = &texts[side][..spans[side].start];
            let token = 1 + start.rsplit('\n').next()?.split_whitespace().count();
            Place::Token { line: 1 + start.matches('\n').count(), token }
        }
    };
    let differ = [0, 1].map(|side| &texts[side][spans[side].clone()]);
    let letter = letter(differ, is_literal);
    if is_literal {
        spans = [0, 1].map(|side| whole_item(texts[side], spans[side].clone()));
    }
    // A query is found by the printed answers, which have no quotes and do not count blanks.
    let [one, other] = differ.map(|it| it.trim_matches('"').split_whitespace());
    let plain = replies.map(compare::text);
    let plain = [plain[0].as_str(), plain[1].as_str()];
    let printed = differing(plain, false, comparison).filter(|_| !one.eq(other));
    let item = printed.and_then(|(before, next)| {
        let (token, own) = in_lines(plain, before, next.clone());
        let (item, first_token) = item(tester, config, trial, (part, token))?;
        // What is printed too much between two answers may belong to either.
        let is_surplus = own[0].is_empty() || (token > 0 && is_put_off(plain, &next));
        (token != first_token || !is_surplus).then_some(item)
    });
    Some(FirstDifference { place, letter, spans, item })
}

/// So many tokens agree `before` the `spans`. But where one answer has too few tokens, and a line of it
/// ends short of the other's by then, that end is the place.
fn in_lines(
    texts: [&str; 2],
    before: usize,
    spans: [Range<usize>; 2],
) -> (usize, [Range<usize>; 2]) {
    let count = |text: &str| text.split_whitespace().count();
    let short_line = || {
        let mut agreed = 0;
        let lines = texts[0].lines().map(count).zip(texts[1].lines().map(count));
        let (one, other) = lines.inspect(|it| agreed += it.0.min(it.1)).find(|it| it.0 != it.1)?;
        let is_aligned = texts[0].lines().count() == texts[1].lines().count();
        let holds = one.min(other) > 0
            && one.cmp(&other) == count(texts[0]).cmp(&count(texts[1]))
            && (agreed == before || (agreed < before && is_aligned));
        let span = |side: usize| match side == usize::from(other < one) {
            true => tokens(texts[side], false).nth(agreed - 1).map(|it| it.end()..it.end()),
            false => tokens(texts[side], false).nth(agreed).map(|it| it.range()),
        };
        holds.then(|| Some((agreed, [span(0)?, span(1)?])))?
    };
    short_line().unwrap_or((before, spans))
}

/// Where two tokens first differ, counted from 1, unless that is plain to see.
fn letter([one, other]: [&str; 2], is_literal: bool) -> Option<usize> {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let is_long = one.len().min(other.len()) > SHORT_TOKEN
        && !(one.contains('.') && one.parse::<f64>().is_ok());
    let is_number = |it: &str| regex!(r"^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?$").is_match(it);
    let is_row = one.len() == other.len() && same > SHORT_ROW && !is_number(one);
    let are_strings = is_literal && one.starts_with('"') && other.starts_with('"');
    let has_blank = are_strings && (one.contains(' ') || other.contains(' '));
    (is_long || is_row || has_blank).then_some(same + 1)
}

/// The span of a literal's token, up to its closing bracket if it opens a list.
fn whole_item(literal: &str, token: Range<usize>) -> Range<usize> {
    let mut depth = 0_isize;
    let last = tokens(&literal[token.start..], true).find(|it| {
        depth += isize::from(it.as_str() == "[") - isize::from(it.as_str() == "]");
        depth <= 0
    });
    token.start..last.map_or(token.end, |it| token.start + it.end())
}

/// Whether the expected token that comes `next` does come in the actual answer, after tokens that
/// it has too many.
fn is_put_off(texts: [&str; 2], next: &[Range<usize>; 2]) -> bool {
    let [expected, actual] = [0, 1].map(|side| texts[side][next[side].start..].split_whitespace());
    let surplus = actual.clone().count().saturating_sub(expected.count());
    actual.take(surplus + 1).any(|it| it == &texts[0][next[0].clone()])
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
        if a == b {
            return false;
        }
        // A returned string is no number, and its blanks count.
        let [one, other] =
            match [a, b].map(|it| is_literal.then(|| serde_json::from_str(it).ok())?) {
                [Some(a), Some(b)] => [a, b].map(|it| Reply::Returned(Returned::Str(it))),
                [None, None] => [a, b].map(|it| Reply::Printed(it.into())),
                _ => return true,
            };
        !comparison.agrees(&one, &other)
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
/// The one that answers a token is then the last of the shortest such start that has the token. It
/// comes with the first token of its answer.
fn item(
    tester: &Tester,
    config: RunConfig,
    trial: &Trial,
    (part, token): (usize, usize),
) -> Option<(Item, usize)> {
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
        let (mut short, mut enough, mut first_token, mut has_grown) = (0, items, 0, false);
        while short + 1 < enough {
            let middle = short.midpoint(enough);
            let answered = start_of(input, whole, (field, middle))?;
            has_grown |= answered < length;
            if answered > token {
                enough = middle
            } else {
                (short, first_token) = (middle, answered)
            }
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
        (has_grown && holds)
            .then_some((Item { field, index: enough - 1, is_test_case }, first_token))
    };
    spec.lists_of_lines().into_iter().rev().find_map(of_field)
}
