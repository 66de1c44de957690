//! Finds the functions that a puzzle asks for, under their usual respellings.

use regex::regex;

use super::code::Function;
use super::source::Source;
use super::{Arguments, Signature};

/// The function that answers a part.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub part: usize,
    pub function: Function,
    /// How many arguments the puzzle passes.
    pub arity: usize,
}

pub struct Search {
    pub entries: Vec<Entry>,
    /// A function that has a wanted name, but cannot take the puzzle's arguments.
    pub misfit: Option<Function>,
}

pub fn search(source: &Source, signature: &Signature) -> Search {
    let arity = arity(signature);
    let mut search = Search { entries: Vec::new(), misfit: None };
    for (wanted, part) in signature.functions.iter().zip(1..) {
        let plain = plain_name(wanted);
        let mut found = (source.language.functions)(source, &|name| plain_name(name) == plain);
        found.sort_by_key(|function| {
            let owners = owners(function).unwrap_or_default();
            let elsewhere = owners.last().is_some_and(|owner| owner != "Solution");
            (function.name != *wanted, elsewhere)
        });
        match found.iter().find(|function| (source.language.takes)(function, arity)) {
            Some(function) => {
                search.entries.push(Entry { part, function: function.clone(), arity })
            }
            None => search.misfit = search.misfit.or(found.into_iter().next()),
        }
    }
    if let ([_], [], None) = (&signature.functions[..], &search.entries[..], &search.misfit)
        && !source.reads_input()
    {
        // Files that share a namespace each need another name: `tilingSolution`, `solution2`.
        let mut found = (source.language.functions)(source, &|name| {
            regex!("(?i)solution|^solve$").is_match(name)
        });
        found.retain(|function| (source.language.takes)(function, arity));
        if let Ok([function]) = <[Function; 1]>::try_from(found) {
            search.entries.push(Entry { part: 1, function, arity });
        }
    }
    search
}

pub fn arity(signature: &Signature) -> usize {
    match &signature.arguments {
        Arguments::Fields(fields) => fields.len(),
        Arguments::Text => 1,
    }
}

/// `part1` for `part_1`, `partOne` and `solve_part_one`.
fn plain_name(name: &str) -> String {
    let name = name.to_lowercase().replace('_', "");
    let name = regex!("^(?:solve|solution)(part.+)").replace(&name, "$1");
    name.replace("partone", "part1").replace("parttwo", "part2")
}

/// The classes and modules around a function, outermost first. None if it is local to a function.
pub fn owners(function: &Function) -> Option<Vec<String>> {
    let named = regex!(
        r"\b(?:class|object|interface|enum|record|struct|namespace|mod|impl)\b(?:\s*<[^>]*>)?\s*(\w*)"
    );
    let owner = |header: &String| {
        let last = named.captures_iter(header).last()?;
        let rest = &header[last.get_match().end()..];
        let is_function = regex!(r"\b(?:fun|fn|func)\b").is_match(rest);
        (!is_function).then(|| last[1].to_owned())
    };
    let is_block = |header: &&String| regex!(r#"\bextern\s*"\s*"$"#).is_match(header);
    let owners: Option<Vec<_>> =
        function.scopes.iter().filter(|h| !is_block(h)).map(owner).collect();
    Some(owners?.into_iter().filter(|name| !name.is_empty()).collect())
}

/// The definitions that can be called from outside, in a language with braces.
pub fn reachable(source: &Source, wanted: &dyn Fn(&str) -> bool) -> Vec<Function> {
    let mut found = source.code.functions(wanted);
    found.retain(|function| {
        let is_type = regex!(r"\b(?:class|new|record)$").is_match(&function.prefix);
        !is_type && owners(function).is_some_and(|owners| owners.last() != Some(&function.name))
    });
    found
}

pub fn takes_exactly(function: &Function, arity: usize) -> bool {
    function.parameters.len() == arity
}

/// As [`takes_exactly`], where parameters may have defaults or gather the rest.
pub fn takes_with_defaults(function: &Function, arity: usize) -> bool {
    let gathers = |text: &&String| text.starts_with('*') || text.starts_with("...");
    let all = &function.parameters;
    let required = all.iter().take_while(|text| !gathers(text) && !text.contains('=')).count();
    required <= arity && (arity <= all.len() || all.iter().any(|text| gathers(&text)))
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
