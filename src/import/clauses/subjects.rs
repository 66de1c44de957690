//! Finds what a phrase is said of: the names before the verb, or else the values that the sentence
//! or the one before it brought in.

use std::ops::Range;

use super::names::{Names, depth, handle};
use crate::import::formula::{Sentence, Term, expand};
use crate::import::layout::Binding;
use crate::import::pattern::pattern;

/// What a phrase can be said of.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Text,
    Number,
    Items,
    Any,
}

pub struct Subjects<'a> {
    pub terms: Vec<Term>,
    /// The words from the start of the clause to the phrase.
    pub lead: &'a str,
    /// The sentence does not name them.
    pub are_implied: bool,
}

pub fn find<'a>(
    names: Names,
    sentence: &'a Sentence,
    phrase: Range<usize>,
    need: Need,
) -> Subjects<'a> {
    let text = &sentence.text;
    let breaks = pattern!(expand(concat!(
        r";|\bwhere\b|\b(?:guaranteed|assume),? that\b",
        r"|\band (?:that|each|all|the (?:sum|total|length))\b|であり,"
    )));
    let start = breaks.find_iter(&text[..phrase.start]).last().map_or(0, |it| it.start());
    let verb = pattern!(expand(concat!(
        r"\b(?:is|are|has|have|holds?|consists?|contains?|do(?:es)?(?:n't)?|will|won't",
        r"|must|should|forms?|exists?|occurs?|appears?)\b|[はが]"
    )));
    let named = |start: usize| {
        let head = &text[start..verb.find_at(text, start).map_or(start, |it| it.start())];
        let count = pattern!(expand(concat!(
            r"{E} ?(?:(?:[a-z-]+ ){0,3}(?:lines|integers|numbers|strings|coordinates",
            r"|points|pairs|edges|queries)|test|-th|個の|つの)"
        )));
        // What is in brackets after a name only explains it.
        let head = pattern!(r" \([a-z]+ [^()]*\)| \(. [a-z]+ [^()]*\)").replace_all(head, "");
        let terms = sentence.terms(&count.replace_all(&head, "")).into_iter();
        let is_known = |term: &&Term| {
            **term == Term::Dots
                || term.names().iter().any(|it| {
                    names.knows(it) || names.expr(&Term::Name((*it).clone()), None).is_some()
                })
        };
        Vec::from_iter(terms.filter(is_known).cloned())
    };
    let lead = &text[start..phrase.start];
    // A clause that is only a name and the phrase, as in "(1 ≤ n ≤ 9, n is odd)".
    let own = pattern!(expand(concat!(
        r"(?:[(,] ?|\b(?:and|all|each) )({N}) (?:is|are|will be|either",
        r"|equals)(?: [a-z]+){0,2} $"
    )))
    .captures(lead);
    if let Some(own) = own.filter(|it| !sentence.chains(&lead[..it.get_match().start()]).is_empty())
    {
        return Subjects {
            terms: sentence.terms(&own[1]).into_iter().cloned().collect(),
            lead: &lead[own.get_match().start()..],
            are_implied: false,
        };
    }
    let terms =
        Some(named(start)).filter(|it| !it.is_empty() || start == 0).unwrap_or_else(|| named(0));
    if !terms.is_empty() {
        return Subjects { terms, lead, are_implied: false };
    }
    Subjects { terms: implied(names, text, lead, phrase, need), lead, are_implied: true }
}

/// The values that a phrase with no named subject is about.
fn implied(names: Names, text: &str, lead: &str, phrase: Range<usize>, need: Need) -> Vec<Term> {
    let fits = |it: &(usize, &Binding)| match need {
        Need::Text => names.is_text(it.1),
        Need::Number => !names.is_text(it.1),
        Need::Items => depth(it.1) > 0,
        Need::Any => true,
    };
    let all = || names.bindings.iter().enumerate().filter(fits);
    let origins = || all().filter_map(|it| it.1.slot.origin);
    let here = (names.line, phrase.start);
    // An adjective is about the values right after it.
    let next = origins().filter(|it| *it >= here && it.0 == here.0).min();
    let next = next.filter(|it| {
        !pattern!(expand(r"[—;(]|\b(?:and|line)\b"))
            .is_match(text.get(phrase.end..it.1).unwrap_or_default())
    });
    let all_numbers = pattern!(concat!(
        r"all (?:the |of the )?(?:given |input )*(?:values|numbers|integers",
        r"|coordinates)|入力"
    ))
    .is_match(lead)
        && need != Need::Items
        && (text.contains("input") || text.contains("coordinates") || origins().next().is_none());
    let all_texts = need == Need::Text
        && pattern!(concat!(
            r"(?:each|every) (?:word|string)|(?:all|both)(?: the| of the)? (?:strings|words)",
            r"|strings"
        ))
        .is_match(lead)
        && next.is_none();
    // A value with bounds of its own is not among "all the numbers".
    let is_unbounded = |it: &Binding| names.bounded.iter().all(|name| name.base != it.slot.base);
    let last = origins().filter(|it| *it < here).max();
    // A later sentence speaks of the whole of the last row.
    let last_field = all().rfind(|it| it.1.slot.origin == last).map(|it| it.1.place.field);
    let is_meant = |it: &(usize, &Binding)| match (next, last, it.1.slot.origin) {
        _ if all_numbers => is_unbounded(it.1),
        _ if all_texts => it.1.slot.origin.is_none_or(|it| it < here),
        (Some(next), _, origin) => origin == Some(next),
        (None, Some(last), Some(origin)) if last.0 == here.0 => origin == last,
        (None, Some(last), Some(origin)) => {
            origin == last || origin.0 == last.0 && Some(it.1.place.field) == last_field
        }
        _ => all().count() == 1,
    };
    all().filter(is_meant).map(|it| handle(it.0)).collect()
}
