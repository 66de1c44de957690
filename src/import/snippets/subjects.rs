//! What a sentence is about: "all the values of nums", `s and words[i]`, "the pairs (ai, bi)".

use super::names::{Names, REFERENCE};
use super::wording::containers;
use crate::import::fact::{Place, Step};
use crate::import::pattern::pattern;

pub struct Subject {
    pub places: Vec<Place>,
    /// It is about what the places hold, as "the values of `nums[i]`" is and "all `nums[i]`" is
    /// not.
    pub is_inside: bool,
    /// The places are members that count together, as in "the pairs (ai, bi)".
    pub is_tuple: bool,
    /// It speaks of numbers, which in a list of lists are the innermost items.
    pub is_of_numbers: bool,
}

pub fn read(names: &Names, text: &str) -> Option<Subject> {
    let determiners = pattern!(r"^(?i:(?:all|each|every|both|the|of|given|input) )*");
    let text = &text[determiners.find(text)?.end()..];
    let text = &*pattern!("^(?:Values|Elements|Integers) ").replace(text, "values ");
    let is_of_numbers = pattern!("^(?:integer|value|number|element)").is_match(text);
    let subject =
        |places, is_inside, is_tuple| Subject { places, is_inside, is_tuple, is_of_numbers };
    if let Some(places) = listed(names, text) {
        return Some(subject(places, false, false));
    }
    if let Some(found) = pattern!(r"^(?:[a-z]+ ){0,3}[\[(]([\w, ]+)[\])]$").captures(text) {
        return Some(subject(listed(names, &found[1])?, false, true));
    }
    let inside = pattern!(concat!(
        r"^(?:(?:integer|value|number|element|string|word|character|letter|digit",
        r"|array|point|pair|name",
        r"|item|interval|row|node|entrie|id|list|tree)s?|values of the nodes) (?:of",
        r"|in) (?:the |each )?(?:array |string |given )?(.+)$"
    ));
    if let Some(found) = inside.captures(text) {
        return Some(subject(
            listed(names, &found[1]).or_else(|| unnamed(names, &found[1]))?,
            true,
            false,
        ));
    }
    let typed = pattern!(r"^(?:array|string|integer|list|pair|point|value|interval)s? (.+)$")
        .captures(text);
    let places = typed.and_then(|it| listed(names, &it[1]));
    Some(subject(places.or_else(|| unnamed(names, text))?, false, false))
}

fn listed(names: &Names, text: &str) -> Option<Vec<Place>> {
    let each = pattern!(r", and | and |, ?").split(text).map(|it| {
        pattern!(format!("^{REFERENCE}$")).find(it)?;
        names.places_of(it)
    });
    Some(each.collect::<Option<Vec<_>>>()?.concat())
}

/// What a noun means where only one argument can be meant.
fn unnamed(names: &Names, noun: &str) -> Option<Vec<Place>> {
    let table = names.table;
    let lists = Vec::from_iter(names.fields().filter(|it| table.is_list(it)));
    let nested = Vec::from_iter(lists.iter().filter(|it| table.is_list(&it.each())).cloned());
    let only = |places: Vec<Place>| (places.len() == 1).then_some(places);
    let nodes = Some(containers(names, noun)).filter(|it| !it.is_empty());
    match noun {
        "strings" | "input strings" | "all input strings" | "string" => {
            let texts = names.fields().map(|it| table.leaves(&it)).filter(|it| names.is_text(it));
            Some(texts.collect()).filter(|it: &Vec<_>| !it.is_empty())
        }
        "tree" | "trees" | "binary tree" | "BST" | "list" | "linked list" | "lists" | "nodes"
        | "node values" | "values" | "keys"
            if nodes.is_some() =>
        {
            nodes
        }
        "row" | "rows" => Some(only(nested)?.iter().map(|it| it.then(Step::Each)).collect()),
        "matrix" | "grid" | "board" => {
            only(lists.into_iter().filter(|it| table.has_length(&it.each())).collect())
        }
        "pairs" | "points" | "intervals" | "coordinates" => only(nested),
        "array" | "list" | "elements" | "integers" | "values" | "numbers" => only(lists),
        _ => None,
    }
}
