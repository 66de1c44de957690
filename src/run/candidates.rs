//! Ranks the functions that may be the entry, in a source where none has the puzzle's name for it.

use std::cmp::Reverse;
use std::collections::HashSet;

use regex::regex;

use super::code::{Code, Function, words};
use super::language::Source;
use super::names::plain;
use crate::model::{Parameter, Type};

/// The functions that the text alone cannot tell apart, in its order, and how many others there are.
///
/// A helper may well be right where its caller is wrong, so one that another candidate uses is out,
/// whatever its names are.
pub fn best(source: &Source, fields: &[Parameter]) -> (Vec<Function>, usize) {
    let all = (source.language.functions)(&source.code, &|name| !name.eq_ignore_ascii_case("main"));
    let is_method = |it: &Function| it.owners.last().is_some_and(|owner| owner == "Solution");
    let has_class = all.iter().any(is_method);
    let fits = |it: &&Function| {
        (if has_class { is_method(it) } else { it.owners.is_empty() })
            && !it.name.starts_with("__")
            && (source.language.takes)(it, fields.len())
    };
    let mut found: Vec<&Function> = all.iter().filter(fits).collect();
    found.sort_by_key(|it| it.at);
    let used: Vec<_> = found.iter().map(|it| used_by(it, &all, &source.code)).collect();
    let is_helper = |this: usize| {
        let uses = |a: usize, b: usize| used[a].contains(found[b].name.as_str());
        (0..found.len()).any(|other| uses(other, this) && !uses(this, other))
    };
    let rank = |index: usize| {
        let function = found[index];
        let (names, types) = (same_names(function, fields), same_types(function, fields));
        // An earlier attempt is kept under a longer name, as `twoSumSlow` beside `twoSum`.
        let name = plain(&function.name);
        let is_longer =
            |other: &&Function| name != plain(&other.name) && name.contains(&plain(&other.name));
        let is_attempt =
            found.iter().filter(|it| it.parameters == function.parameters).any(is_longer);
        Reverse((!is_private(function), !is_helper(index), names, types, !is_attempt))
    };
    let ranks: Vec<_> = (0..found.len()).map(rank).collect();
    let firsts = found.iter().zip(&ranks).filter(|(_, rank)| Some(*rank) == ranks.iter().min());
    let mut firsts: Vec<Function> = firsts.map(|(function, _)| (*function).clone()).collect();
    // Overloads are one choice, which the harness makes.
    firsts.dedup_by_key(|function| function.name.clone());
    let others = all.len() - firsts.len();
    (firsts, others)
}

/// The names of the functions that it calls or passes on, itself or through others.
fn used_by<'a>(start: &'a Function, all: &'a [Function], code: &'a Code) -> HashSet<&'a str> {
    let (mut used, mut pending) = (HashSet::new(), vec![start]);
    while let Some(function) = pending.pop() {
        let next = all.iter().map(|it| it.at).filter(|at| *at > function.at).min();
        let end = function.end.or(next).unwrap_or(code.bare.len());
        let body = code.bare.get(function.body.unwrap_or(function.at)..end).unwrap_or_default();
        let called = regex!(r"(\w+)\s*(?:<[^(){};]*>\s*)?\(");
        let member = regex!(r"\b(?:[sS]elf|this|Solution)(?:\.|::|->)(\w+)");
        let passed = regex!(r"(\w+)\s*[,)]");
        for found in [called, member, passed].into_iter().flat_map(|it| it.captures_iter(body)) {
            let name = found.extract::<1>().1[0];
            if used.insert(name) {
                pending.extend(all.iter().filter(|it| it.name == name));
            }
        }
    }
    used
}

fn is_private(function: &Function) -> bool {
    function.name.starts_with('_') || words(&function.prefix).any(|word| word == "private")
}

fn same_names(function: &Function, fields: &[Parameter]) -> usize {
    let declared: HashSet<_> =
        function.parameters.iter().flat_map(|it| words(it)).map(plain).collect();
    fields.iter().filter(|field| declared.contains(&plain(&field.name))).count()
}

fn same_types(function: &Function, fields: &[Parameter]) -> usize {
    let is_same = |(declared, field): &(&String, &Parameter)| {
        let is_list = regex!(r"\[|(?i:list|vec|vector|array)\b").is_match(declared);
        match field.ty {
            Type::Linked => declared.contains("ListNode"),
            Type::Tree | Type::Node => declared.contains("TreeNode"),
            Type::List(_) | Type::Calls(_) => is_list,
            Type::Str => !is_list && regex!(r"(?i)\b(?:str|string|char|byte)\b").is_match(declared),
            Type::Int | Type::Float | Type::Bool => {
                !is_list && !regex!(r"(?i)\bstr|Node\b|\*").is_match(declared)
            }
        }
    };
    function.parameters.iter().zip(fields).filter(is_same).count()
}
