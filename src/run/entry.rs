//! Finds the functions that a puzzle asks for, under their usual respellings.

use regex::regex;

use super::code::Function;
use super::language::{Entry, Source};
use super::names::plain;
use crate::model::{Conditions, InPlace, Parameter, Signature, Type};

pub struct Search {
    pub entries: Vec<Entry>,
    /// A function that has a wanted name, but cannot take the puzzle's arguments.
    pub misfit: Option<Function>,
}

pub fn search(source: &Source, signature: &Signature, conditions: &Conditions) -> Search {
    let arity = signature.arity();
    let entry = |part, function| new(source, part, function, signature, conditions);
    if let Some(class) = signature.class() {
        let name =
            source.code.words().into_iter().filter(|it| it.eq_ignore_ascii_case(&class.name));
        let name = name.min_by_key(|it| (*it != class.name, *it));
        let function = name.map(|name| Function { name: name.into(), ..Function::default() });
        return Search { entries: Vec::from_iter(function.map(|it| entry(1, it))), misfit: None };
    }
    let mut search = Search { entries: Vec::new(), misfit: None };
    for (wanted, part) in signature.functions.iter().zip(1..) {
        let usual = plain_name(wanted);
        let mut found =
            (source.language.functions)(&source.code, &|name| plain_name(name) == usual);
        found.sort_by_key(|function| {
            let elsewhere = function.owners.last().is_some_and(|owner| owner != "Solution");
            (function.name != *wanted, elsewhere, !function.takes_exactly(arity))
        });
        match found.iter().find(|function| (source.language.takes)(function, arity)) {
            Some(function) => search.entries.push(entry(part, function.clone())),
            None => search.misfit = search.misfit.or(found.into_iter().next()),
        }
    }
    if let ([_], [], None) = (&signature.functions[..], &search.entries[..], &search.misfit)
        && !source.reads_input()
        && !conditions.is_leetcode()
    {
        // Files that share a namespace each need another name: `tilingSolution`, `solution2`.
        let mut found = (source.language.functions)(&source.code, &|name| {
            regex!("(?i)solution|^solve$").is_match(name)
        });
        found.retain(|function| (source.language.takes)(function, arity));
        if let Ok([function]) = <[Function; 1]>::try_from(found) {
            search.entries.push(entry(1, function));
        }
    }
    search
}

/// The entry that calls this function.
pub fn new(
    source: &Source,
    part: usize,
    function: Function,
    signature: &Signature,
    conditions: &Conditions,
) -> Entry {
    let mut fields = signature.fields().to_vec();
    if function.parameters.len() == fields.len() {
        fields
            .iter_mut()
            .zip(&function.parameters)
            .for_each(|(field, it)| take_nodes(field, source.code.written(it, function.at)));
    }
    // LeetCode's statements do not always say so, but its signatures do.
    let is_void = conditions.is_leetcode()
        && signature.class().is_none()
        && signature.results.is_list != Some(false)
        && (source.language.is_void)(&source.code, &function);
    let can_change = |it: &Parameter| matches!(it.ty, Type::List(_) | Type::Linked | Type::Tree);
    let argument = fields.iter().position(can_change).filter(|_| is_void);
    let inferred = argument.map(|argument| InPlace { argument, returns_length: false });
    let in_place = signature.in_place.or(inferred);
    Entry { part, function, arity: signature.arity(), fields, in_place }
}

/// A parameter that is declared as a node gets one, though the puzzle has a plain list or number.
fn take_nodes(field: &mut Parameter, declared: &str) {
    let mut innermost = &mut field.ty;
    while matches!(innermost, Type::List(item) if matches!(**item, Type::List(_))) {
        let Type::List(item) = innermost else { return };
        innermost = item;
    }
    let is_numbers = *innermost == Type::list(Type::Int);
    if is_numbers && declared.contains("ListNode") {
        *innermost = Type::Linked;
    } else if is_numbers && regex!(r"^[^\[]*(?:Optional\[)?\W?TreeNode[^\[]*$").is_match(declared) {
        *innermost = Type::Tree;
    } else if *innermost == Type::Int && declared.contains("TreeNode") {
        *innermost = Type::Node;
    }
}

/// `part1` for `part_1`, `partOne` and `solve_part_one`.
fn plain_name(name: &str) -> String {
    let name = plain(name);
    let name = regex!("^(?:solve|solution)(part.+)").replace(&name, "$1");
    name.replace("partone", "part1").replace("parttwo", "part2")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_respellings_name_the_same_part() {
        for name in ["part1", "part_1", "partOne", "Part1", "solve_part_one", "solvePart1"] {
            assert_eq!(plain_name(name), "part1");
        }
        assert_ne!(plain_name("part12"), "part1");
        assert_eq!(plain_name("Solution"), "solution");
    }
}
