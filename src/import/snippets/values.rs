//! Sentences on what a value is made of: its letters, its ends, its spaces, or its few choices.

use super::alphabet;
use super::names::Names;
use crate::import::fact::{Expr, Fact, Kind, Place};
use crate::import::pattern::pattern;
use crate::model::{Type, Value};

/// That the strings which the clause names, or else all that have spaces, are words between single
/// spaces.
pub fn sentences(names: &Names, clause: &str) -> Option<Vec<Fact>> {
    let table = names.table;
    let has_spaces = |place: &Place| {
        let mut values = table.examples().flat_map(|it| it.values(place));
        values.any(|it| it.as_str().is_some_and(|it| it.contains(' ')))
    };
    let texts =
        Vec::from_iter(names.fields().map(|it| table.leaves(&it)).filter(|it| names.is_text(it)));
    let is_named =
        |it: &Place| clause.split([' ', '[', ',']).any(|word| word == table.names[it.field]);
    let has_name = texts.iter().any(|it| is_named(it) && has_spaces(it));
    let meant = texts.into_iter().filter(|it| if has_name { is_named(it) } else { has_spaces(it) });
    Some(meant.map(|it| Fact::Is(it, Kind::Sentence)).collect())
        .filter(|it: &Vec<_>| !it.is_empty())
}

/// What a string or a list of digits does not start or end with.
pub fn ends(names: &Names, place: &Place, said: &str) -> Option<Vec<Fact>> {
    let none = pattern!(concat!(
        r"^(?:(?:does|do|will) not (?:have|contain)(?: any)?|(?:has|have|contains?) no) leading",
        r"( or trailing spaces| (?:zeroe?s?|0'?s)(?:,? except .*)?)$",
        r"|^does not (?:begin|start) or end with a( space)$"
    ));
    let is_space = none.captures(said)?.extract::<1>().1[0].contains("space");
    let (letter, ends) = if is_space { (" ", &[0, -1][..]) } else { ("0", &[0][..]) };
    let value = if names.is_text(place) { Value::Str(letter.into()) } else { Value::Int(0) };
    let item = |&at| Fact::Item {
        of: place.clone(),
        indices: vec![Expr::Number(at)],
        value: value.clone(),
        is: false,
    };
    names.table.has_length(place).then(|| ends.iter().map(item).collect())
}

/// The letters of a string, or the few values that something can have.
pub fn listed(names: &Names, place: &Place, said: &str) -> Option<Vec<Fact>> {
    let verb = pattern!(concat!(
        r"^(?:only |can only |will only )?(?:consists?(?: only)?(?: of)?|contains?|has only",
        r"|(?:is|are) (?:composed|made up)(?: only)? of|is|are|can be) (.+)$"
    ));
    let (table, phrase) = (names.table, verb.captures(said)?.get(1)?.as_str());
    let place = table.leaves(place);
    if table.type_at(&place) == Some(&Type::Int) {
        return Some(vec![Fact::Choices(place, numbers(phrase)?)]);
    }
    let alphabet::Listed { mut letters, words, has_symbols } =
        alphabet::read(phrase).filter(|_| names.is_text(&place))?;
    if letters.is_empty() && words.len() > 1 && words.iter().any(|it| it.chars().count() > 1) {
        return Some(vec![Fact::Choices(place, words.into_iter().map(Value::Str).collect())]);
    }
    // Only the symbols of the examples are sure to be meant.
    let seen = table.examples().flat_map(|it| it.values(&place)).filter_map(|it| it.as_str());
    letters.extend(seen.flat_map(str::chars).filter(|it| has_symbols && it.is_ascii_punctuation()));
    letters.extend(words.concat().chars());
    letters.sort_unstable();
    letters.dedup();
    Some(vec![Fact::Letters(place, letters)])
}

/// The numbers of "either 0, 1, or 2" or "only 0's and 1's".
fn numbers(phrase: &str) -> Option<Vec<Value>> {
    let list = pattern!(concat!(
        r"^(?:only |either |one of |the |integers |values )*[\[{]?",
        r"(-?[0-9]+(?:'?s)?(?:,? (?:or |and )?-?[0-9]+(?:'?s)?)+)[\]}]?(?: only)?$"
    ));
    let numbers = pattern!("-?[0-9]+").find_iter(list.captures(phrase)?.get(1)?.as_str());
    numbers.map(|it| it.as_str().parse().ok().map(Value::Int)).collect()
}
