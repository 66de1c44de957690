//! Which imports are allowed.

use std::collections::BTreeSet;

use crate::imports::Imports;

/// What `src/` holds, from the top down. Each may import from the later ones.
const ORDER: [&str; 18] = [
    "lib.rs",
    "internals.rs",
    "cli",
    "report",
    "check",
    "import",
    "explain",
    "puzzle",
    "run",
    "spec",
    "model",
    "mountain",
    "scratchcards",
    "answer.rs",
    "arithmetic.rs",
    "error.rs",
    "text",
    "sync.rs",
];

/// Imports that point down and are still not allowed.
const FORBIDDEN: [(&str, &str); 3] =
    [("import", "run"), ("explain", "run"), ("mountain", "scratchcards")];

/// A line for each import against the order of folders.
pub fn upward(imports: &Imports) -> Vec<String> {
    let place = |file: &str| {
        let top = file.split('/').next();
        let rank = ORDER.iter().position(|name| Some(*name) == top);
        rank.unwrap_or_else(|| panic!("give src/{file} a place in ORDER"))
    };
    let is_upward = |(from, to): &&(String, String)| {
        let (from, to) = (place(from), place(to));
        from > to || FORBIDDEN.contains(&(ORDER[from], ORDER[to]))
    };
    imports.keys().filter(is_upward).map(|edge| describe(imports, edge)).collect()
}

/// A paragraph for each group of files that all lead to one another, with the imports inside it.
pub fn cycles(imports: &Imports) -> Vec<String> {
    let mut grouped = BTreeSet::new();
    let mut cycles = Vec::new();
    for (file, _) in imports.keys() {
        if grouped.contains(file.as_str()) {
            continue;
        }
        let mut group = reached(imports, file, |from, to| (from, to));
        let importers = reached(imports, file, |from, to| (to, from));
        group.retain(|file| importers.contains(file));
        if group.len() > 1 {
            let inside =
                imports.keys().filter(|(a, b)| group.contains(&**a) && group.contains(&**b));
            let lines: Vec<_> = inside.map(|edge| describe(imports, edge)).collect();
            cycles.push(format!("a cycle of {} files:\n  {}", group.len(), lines.join("\n  ")));
        }
        grouped.extend(group);
    }
    cycles
}

/// The files that `start` leads to, when each import is followed in `direction`.
fn reached<'a>(
    imports: &'a Imports,
    start: &'a str,
    direction: fn(&'a str, &'a str) -> (&'a str, &'a str),
) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut next = vec![start];
    while let Some(file) = next.pop() {
        if reached.insert(file) {
            let steps = imports.keys().map(|(from, to)| direction(from, to));
            next.extend(steps.filter(|step| step.0 == file).map(|step| step.1));
        }
    }
    reached
}

fn describe(imports: &Imports, edge: &(String, String)) -> String {
    let names: Vec<_> = imports[edge].iter().map(String::as_str).collect();
    format!("{} -> {} ({})", edge.0, edge.1, names.join(", "))
}
