//! A fact knows only "each item", so it cannot tell `a[i]` from `a[j]`.

use crate::import::fact::{Fact, Step};
use crate::import::pattern::pattern;

/// Whether `facts` say what `clause` does, although they have lost the names of its indices.
pub fn fit(clause: &str, facts: &[Fact]) -> bool {
    let index = pattern!(r"\[ *(\w+) *\]");
    let mut names: Vec<(usize, &str)> = Vec::new();
    for path in pattern!(r"(?:\[ *\w+ *\])+").find_iter(clause) {
        let start = names.len();
        for (depth, found) in index.captures_iter(path.as_str()).enumerate() {
            let (_, [name]) = found.extract();
            if name.parse::<usize>().is_ok() {
                continue;
            }
            // `a[last]`, `a[2i]` and the diagonal `g[i][i]` are only some of the items.
            let is_free = pattern!(r"^(?:\p{Alphabetic}|idx|index|row|col|column)$").is_match(name);
            if !is_free || names[start..].iter().any(|it| it.1 == name) {
                return false;
            }
            names.push((depth, name));
        }
    }
    let relates_items = |fact: &Fact| {
        fact.quantities().iter().filter(|it| it.place.path.contains(&Step::Each)).count() > 1
    };
    let are_crossed = names.iter().any(|a| names.iter().any(|b| a.0 == b.0 && a.1 != b.1));
    !(are_crossed && facts.iter().any(relates_items))
}
