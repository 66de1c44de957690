//! Learns the names that are no arguments: the members of rows, and names for lengths.

use std::collections::BTreeMap;

use super::names::{Names, REFERENCE, Snippet};
use crate::import::fact::{Expr, Measure, Operator, Place, Step};
use crate::import::formula::{Relation, Term};
use crate::import::pattern::pattern;

/// `edges[i] = [ui, vi]`: the row, and its members.
pub fn row_pattern() -> &'static regex::Regex {
    pattern!(format!(
        "({REFERENCE}) ?(?:==?|is|is of the form|in the form(?: of)?) ?{}",
        r"[\[(]([A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)+)[\])]"
    ))
}

/// A statement may call an argument by another name than its examples do: `mat` for `matrix`. Such
/// a name has a subscript or a length, and means the list that it starts like, or else the only
/// list that no constraint names.
pub fn synonyms(names: &mut Names, constraints: &[String], story: &[String]) {
    let table = names.table;
    let words = constraints.iter().flat_map(|it| pattern!(r"\w+").find_iter(it));
    let words = Vec::from_iter(words.map(|it| it.as_str()));
    let lists = Vec::from_iter(names.fields().filter(|it| table.has_length(it)));
    let unnamed =
        Vec::from_iter(lists.iter().filter(|it| !words.contains(&&*table.names[it.field])));
    let lines = constraints.iter().map(|it| (it, true)).chain(story.iter().map(|it| (it, false)));
    for (line, is_constraint) in lines {
        let subscripted = pattern!(r"\b([a-z]\w*)(?:\.length|\[i\]( =)?)").captures_iter(line);
        for found in subscripted.filter(|it| is_constraint || it.get(2).is_some()) {
            let word = &found[1];
            let is_alike = |it: &&Place| {
                word.get(..3).is_some_and(|start| table.names[it.field].starts_with(start))
            };
            let alike = Vec::from_iter(lists.iter().filter(is_alike));
            let meant = match (&alike[..], &unnamed[..]) {
                _ if names.meanings.contains_key(word) => continue,
                ([list], _) => list,
                (_, [list]) if is_constraint => list,
                _ => continue,
            };
            names.bind(word, meant.value().into());
        }
    }
}

/// Binds the members of each row in `line`, and gives what a description should call them.
pub fn members(names: &mut Names, line: &str) -> Vec<(Place, String)> {
    let mut named = Vec::new();
    for found in row_pattern().captures_iter(line) {
        let words = Vec::from_iter(found[2].split(',').map(str::trim));
        for row in names.places_of(&found[1]).unwrap_or_default() {
            // The story may speak of the list for its rows.
            let row = if names.table.is_list(&row.each()) { row.each() } else { row };
            let fits = names
                .table
                .seen(&row.length())
                .is_none_or(|it| it == (words.len() as i128, words.len() as i128));
            if !fits || !names.table.is_list(&row) {
                continue;
            }
            let has_index = words.iter().all(|it| it.len() > 1 && it.ends_with(['i', 'j']));
            for (at, word) in words.iter().enumerate() {
                let member = row.then(Step::At(at));
                let stem = if has_index { &word[..word.len() - 1] } else { word };
                // The constraints may write a member with another index than the story, or none.
                let [with_i, with_j] = ["i", "j"].map(|index| format!("{stem}{index}"));
                for word in [*word, stem, &with_i, &with_j] {
                    let is_own = word == words[at]
                        || !words.contains(&word) && word != "i" && !row.path.is_empty();
                    let is_free = !names.table.names.iter().any(|it| it == word);
                    if is_own
                        && is_free
                        && !(word == stem && has_index && ["n", "m"].contains(&word))
                    {
                        names.bind(word, member.value().into());
                    }
                }
                named.push((member, stem.to_owned()));
            }
            names.rows.insert(row);
        }
    }
    named
}

/// Learns from the equations in `clauses`, such as `n == nums.length` and `edges.length == n - 1`.
/// Of several lengths, a name stands for the earliest, since a bound can name only what is before
/// it.
pub fn lengths(names: &mut Names, clauses: &[&String]) {
    let mut found: BTreeMap<String, Vec<Expr>> = BTreeMap::new();
    for snippet in clauses.iter().filter_map(|it| Snippet::parse(it)) {
        let Some(chain) = snippet.chain() else { continue };
        // The terms that are equal. A comma alone, as in `1 <= n, m`, equates nothing.
        let alone = |group: &'_ [Term]| if group.len() == 1 { group.to_vec() } else { Vec::new() };
        let mut runs = vec![alone(&chain.groups[0])];
        for (relation, group) in chain.relations.iter().zip(&chain.groups[1..]) {
            match runs.last_mut() {
                Some(run) if *relation == Relation::Equal => run.extend(alone(group)),
                _ => runs.push(alone(group)),
            }
        }
        for run in runs.iter().filter(|it| it.len() > 1 && it.len() < 10) {
            let known = run.iter().filter_map(|it| names.exprs(&snippet, it, 0)).flatten();
            let known = Vec::from_iter(known);
            let is_small = known.iter().any(|it| matches!(it, Expr::Number(2..=6)));
            for expr in &known {
                let Expr::Of(quantity) = expr else { continue };
                if is_small
                    && quantity.measure == Measure::Length
                    && names.table.is_list(&quantity.place)
                {
                    names.rows.insert(quantity.place.clone());
                }
                for (word, meaning) in run.iter().filter_map(|it| solve(&snippet, it, expr)) {
                    if !names.meanings.contains_key(word) {
                        found.entry(word.to_owned()).or_default().push(meaning);
                    }
                }
            }
        }
    }
    for (word, meanings) in found {
        let earliest = meanings.iter().min_by_key(|it| it.quantities().first().copied());
        earliest.into_iter().for_each(|it| names.bind(&word, it.clone()));
    }
}

/// The word in `n`, `n - 1` or `2 * n`, and what it is if the term is `value`.
fn solve<'s>(snippet: &'s Snippet, term: &Term, value: &Expr) -> Option<(&'s str, Expr)> {
    let (base, offset) = term.split();
    let value = value.clone().plus(offset.checked_neg()?);
    match base {
        Term::Binary(Operator::Multiply, a, b) => {
            let (factor, word) =
                a.as_number().map(|it| (it, b)).or(b.as_number().map(|it| (it, a)))?;
            let quotient = Expr::binary(Operator::Divide, value, Expr::Number(factor));
            (2..100).contains(&factor).then_some((snippet.word(word)?, quotient))
        }
        _ => Some((snippet.word(base)?, value)),
    }
}
