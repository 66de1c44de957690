//! What LeetCode's statements leave unsaid, and their examples show.

use super::names::Names;
use crate::import::fact::{Claim, Expr, Fact, Kind, Place, Quantity};
use crate::import::pattern::pattern;
use crate::model::Type;
use crate::text::{Words, say};

/// The widest list that is taken for a point or an interval.
const MAX_POINT: usize = 4;

fn is_bounded(claims: &[Claim], quantity: &Quantity) -> bool {
    claims.iter().any(|it| it.fact.quantities().contains(quantity))
}

/// A string that is one letter in all examples, and whose length no line bounds, is a character.
/// What is called a grid has lines of one length.
pub fn facts(names: &Names, claims: &[Claim]) -> Vec<Fact> {
    let (table, mut facts) = (names.table, Vec::new());
    for field in names.fields() {
        let leaf = table.leaves(&field);
        if names.is_text(&leaf)
            && table.fixed_length(&leaf) == Some(1)
            && !is_bounded(claims, &leaf.length())
            && !claims.iter().any(|it| matches!(it.fact, Fact::Numeral { .. }))
        {
            facts.push(Fact::Is(leaf, Kind::Char));
        }
        let is_grid = pattern!("^(?:grid|matrix|mat|board)$").is_match(&table.names[field.field]);
        let rectangular = Fact::Rectangular(field.clone());
        if is_grid && table.has_length(&field.each()) && table.keeps(&rectangular) {
            facts.push(rectangular);
        }
    }
    facts
}

/// Facts, with the words for a mark on the first of each guess.
pub fn guesses(names: &Names, claims: &[Claim]) -> Vec<(Fact, Option<Words>)> {
    let (table, mut found) = (names.table, Vec::new());
    for field in names.fields() {
        let name = &table.names[field.field];
        let is_free = table.type_at(&field.each()) == Some(&Type::Int)
            && !is_bounded(claims, &field.length())
            && table.inputs.len() > 1;
        if let Some(width @ 2..=MAX_POINT) = table.fixed_length(&field).filter(|_| is_free) {
            let [most, least] = Fact::length_is(&field, width);
            found.extend([
                (most, Some(say!("len({name}) is {width}", "len({name}) = {width}"))),
                (least, None),
            ]);
        }
        if let Some(tree) = numbered_tree(names, claims, &field) {
            let words = say!(
                "{name} is a value of {tree}",
                "{name} 값은 {tree}에 있는 값",
                tree = table.names[tree]
            );
            found.push((Fact::Pick(table.leaves(&field), tree), Some(words)));
        }
    }
    found
}

/// The tree whose nodes are numbered 1 to n, if `field` has such a number too. A description cannot
/// bound a tree's values by its size, so a number up to n might be in no node.
fn numbered_tree(names: &Names, claims: &[Claim], field: &Place) -> Option<usize> {
    let tree = names.of_kind(Kind::Tree).into_iter().find(|it| it.field < field.field)?;
    let is_within = |place: Place| {
        let fact = Fact::AtMost(place.value().into(), Expr::from(tree.length()));
        claims.iter().any(|it| it.fact == fact)
    };
    let number = names.table.leaves(field);
    (is_within(tree.each())
        && is_within(number.clone())
        && names.table.names[field.field] != "k"
        && names.table.keeps(&Fact::Pick(number, tree.field)))
    .then_some(tree.field)
}
