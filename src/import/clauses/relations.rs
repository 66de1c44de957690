//! Facts from chains of relations, such as `1 ≤ A_1 < A_2 < … < A_N ≤ 10^9`.

use super::bounds;
use super::items::{among_items, apart, letter_is, rows_differ};
use super::names::{Names, depth};
use crate::import::fact::{Expr, Fact, Operator, Place, Step, Total};
use crate::import::formula::{Chain, Name, Relation, Term};
use crate::model::{Type, Value};

/// Whether the chain only says how far an index runs, as `1 ≤ i ≤ N` and `i ≠ j` do.
pub fn is_about_indices(names: Names, chain: &Chain) -> bool {
    let is_index = |term: &Term| {
        let is_free = |it: &&Name| {
            it.is_counter() || it.base.starts_with('k') || chain.relations == [Relation::Differs]
        };
        term.names().iter().any(|it| it.indices.is_empty() && is_free(it) && !names.knows(it))
    };
    let subjects = if let [_, middle @ .., _] = &chain.groups[..]
        && !middle.is_empty()
    {
        middle
    } else {
        &chain.groups
    };
    let is_item = |it: &&Name| !it.indices.is_empty();
    subjects.iter().flatten().any(is_index)
        && !subjects.iter().flatten().flat_map(Term::names).any(|it| is_item(&it))
}

/// The facts of the links that are understood, and whether that is all of them.
pub fn read(names: Names, chain: &Chain) -> (Vec<Fact>, bool) {
    let names = Names { has_dots: names.has_dots || chain.terms().any(Term::has_dots), ..names };
    if let Some(facts) = listed(names, chain) {
        return (facts, true);
    }
    // In `1 ≤ l ≤ r ≤ 10^800`, only the ends can be said of long integers.
    if let [first, middle @ .., last] = &chain.groups[..]
        && chain.relations.iter().all(|it| matches!(it, Relation::Less | Relation::AtMost))
        && let Some(facts) = numerals(names, chain, &first[0], &middle.concat(), &last[0])
    {
        return (facts, middle.len() == 1);
    }
    let groups = chain
        .groups
        .iter()
        .map(|group| Vec::from_iter(group.iter().filter(|it| **it != Term::Dots)));
    let groups: Vec<(usize, Vec<&Term>)> =
        groups.enumerate().filter(|it| !it.1.is_empty()).collect();
    let (mut facts, mut is_whole) = (Vec::new(), true);
    let mut add = |a: &Term, relation, b: &Term| match link(names, a, relation, b) {
        Some(found) => facts.extend(found),
        None => is_whole = false,
    };
    for (at, pair) in groups.windows(2).enumerate() {
        let relation = chain.relations[pair[0].0];
        for (a, b) in pair[0].1.iter().flat_map(|a| pair[1].1.iter().map(move |b| (*a, *b))) {
            add(a, relation, b);
            // In `1 ≤ a ≠ b ≤ n`, both bounds hold for both.
            if relation == Relation::Differs {
                if let Some(before) = at.checked_sub(1).filter(|&it| chain.relations[it].is_order())
                {
                    add(groups[before].1[0], chain.relations[before], b);
                }
                if let Some(after) =
                    groups.get(at + 2).filter(|_| chain.relations[at + 1].is_order())
                {
                    add(a, chain.relations[at + 1], after.1[0]);
                }
            }
        }
    }
    // In `1 ≤ n ≤ 2k ≤ 100`, the ends hold for `n` and `k` too, which no single link shows.
    if let [first, middle @ .., last] = &groups[..]
        && chain.relations.iter().all(|it| matches!(it, Relation::Less | Relation::AtMost))
        && middle.len() > 1
        && middle.iter().flat_map(|it| &it.1).any(|it| !it.is_subject())
    {
        for term in middle.iter().flat_map(|it| &it.1) {
            let ends = [
                link(names, first.1[0], Relation::AtMost, term),
                link(names, term, Relation::AtMost, last.1[0]),
            ];
            facts.extend(ends.into_iter().flatten().flatten());
        }
    }
    (facts, is_whole)
}

/// A chain such as `c = 1, 2, 3`.
fn listed(names: Names, chain: &Chain) -> Option<Vec<Fact>> {
    let ([subjects, values], [Relation::Equal]) = (&chain.groups[..], &chain.relations[..]) else {
        return None;
    };
    let set = (values.len() > 1).then(|| Term::Set(values.clone()))?;
    let each = subjects.iter().map(|it| link(names, it, Relation::In, &set));
    Some(each.collect::<Option<Vec<_>>>()?.concat())
}

/// The `subjects` of a rising chain as integers of more than 64 bits.
fn numerals(
    names: Names,
    chain: &Chain,
    least: &Term,
    subjects: &[Term],
    most: &Term,
) -> Option<Vec<Fact>> {
    let (most, less) = most.split();
    let power = most.huge_power()?;
    let is_strict = chain.relations.last() == Some(&Relation::Less) || less < 0;
    let least = match least.as_number() {
        Some(it) => Some(it + i128::from(chain.relations[0] == Relation::Less)),
        None => matches!(least, Term::Binary(Operator::Subtract, ..)).then_some(None)?,
    };
    let least = least.filter(|&it| it >= -i128::from(i64::MAX));
    let facts = subjects.iter().flat_map(|it| names.bindings_of(it)).map(|it| {
        let place = it.place.clone();
        names.is_text(it).then_some(Fact::Numeral { place, least, power, is_strict })
    });
    facts.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

/// What `a relation b` says of each thing that its names stand for.
pub fn link(names: Names, a: &Term, relation: Relation, b: &Term) -> Option<Vec<Fact>> {
    let (a, relation, b) = match relation {
        Relation::AtLeast => (b, Relation::AtMost, a),
        Relation::Greater => (b, Relation::Less, a),
        _ => (a, relation, b),
    };
    let all = [a.names(), b.names()].concat();
    let offsets = all.iter().filter_map(|it| names.counter(it.indices.first()?)).map(|it| it.1);
    let names = Names { offset: offsets.max().unwrap_or(0), ..names };
    let mut instances = names.instances([a, b]);
    // A kind of query that lacks one of the names is not meant.
    let has_all = |it: &Names| all.iter().all(|name| it.binding(name).is_some() || !it.knows(name));
    instances.retain(has_all);
    let facts = instances.into_iter().map(|it| instance(it, a, relation, b));
    Some(facts.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?.concat())
}

fn instance(names: Names, a: &Term, relation: Relation, b: &Term) -> Option<Vec<Fact>> {
    if let Some(total) = summed(a) {
        return total_of(names, &total, relation, b);
    }
    match (a, relation, b) {
        (_, Relation::Equal, _) if let Some(total) = summed(b) => {
            total_of(names, &total, relation, a)
        }
        // A sum of things that are never negative needs no lower bound of 0 or 1.
        (Term::Number(..=1), Relation::AtMost, _) if summed(b).is_some() => Some(Vec::new()),
        (Term::Name(name), Relation::In, Term::Set(values) | Term::Tuple(values)) => {
            choices(names, name, values)
        }
        (Term::Name(name), Relation::NotIn, Term::Set(others)) => {
            apart(names, name, others.first()?.as_name()?)
        }
        (Term::Name(name), Relation::Equal | Relation::Differs, Term::Code(letter)) => {
            Some(vec![letter_is(names, name, letter, relation == Relation::Equal)?])
        }
        (Term::Set(a), Relation::Differs, Term::Set(b)) if a.len() == 2 => {
            match rows_differ(names, a, b)?.pop()? {
                // Pairs with no order differ if each has its smaller first, which only narrows.
                Fact::DistinctBy(ends) => Some(vec![
                    Fact::AtMost(ends[0].value().into(), ends[1].value().into()),
                    Fact::DistinctBy(ends),
                ]),
                _ => None,
            }
        }
        (Term::Tuple(a), Relation::Differs, Term::Tuple(b)) if a.len() == b.len() => {
            rows_differ(names, a, b)
        }
        (Term::Name(x), _, Term::Name(y))
            if let Some(facts) = among_items(names, x, relation, y) =>
        {
            Some(facts)
        }
        (Term::Name(name), Relation::Equal, Term::Number(value))
            if let [row, column] = &name.indices[..]
                && row == column
                && names.counter(row).is_some() =>
        {
            let grid = names.binding(name).filter(|it| it.place.path == [Step::Each; 2])?;
            Some(vec![Fact::Diagonal(Place::field(grid.place.field), *value)])
        }
        (Term::Bars(inner), Relation::AtMost | Relation::Less, _)
            if inner.as_name().and_then(|it| names.length(it)).is_none() =>
        {
            let negated = Term::binary(Operator::Subtract, Term::Number(0), b.clone());
            Some(
                [instance(names, inner, relation, b)?, instance(names, &negated, relation, inner)?]
                    .concat(),
            )
        }
        (Term::Number(0), Relation::AtMost, Term::Bars(_)) => Some(Vec::new()),
        (Term::Number(1), Relation::AtMost, Term::Bars(inner))
            if inner.as_name().and_then(|it| names.length(it)).is_none() =>
        {
            instance(names, inner, Relation::Differs, &Term::Number(0))
        }
        _ => {
            let all = [a.names(), b.names()].concat();
            let indexed =
                || all.iter().filter(|it| names.binding(it).is_some_and(|it| depth(it) > 0));
            let mut counters =
                indexed().filter_map(|it| names.counter(it.indices.first()?)).map(|it| it.0);
            let first = counters.next();
            // A fact knows only "each item", so it cannot tell `a_i` from `b_j`.
            (names.has_dots || counters.all(|it| Some(it) == first)).then_some(())?;
            let is_known = |it: &&Name| names.knows(it) || it.base.len() > 1 || Some(*it) == first;
            all.iter().all(is_known).then_some(())?;
            let list = indexed().next().and_then(|it| names.binding(it));
            bounds::compare(names.table, names.expr(a, list)?, relation, names.expr(b, list)?)
        }
    }
}

/// The item of `Σ a_i` or of `a_1 + … + a_n`.
fn summed(term: &Term) -> Option<Term> {
    match term {
        Term::Sum(item) => Some(*item.clone()),
        Term::Binary(Operator::Add, first, last) if term.has_dots() => {
            let mut first = first;
            while let Term::Binary(Operator::Add, earlier, _) = &**first {
                first = earlier;
            }
            let bases =
                |term: &Term| Vec::from_iter(term.names().into_iter().map(|it| it.base.clone()));
            (bases(first) == bases(last)
                && term.names().iter().all(|it| bases(last).contains(&it.base)))
            .then(|| *first.clone())
        }
        _ => None,
    }
}

fn total_of(names: Names, item: &Term, relation: Relation, limit: &Term) -> Option<Vec<Fact>> {
    let names = Names { has_dots: true, ..names };
    let (item, limit) = (names.expr(item, None)?, names.expr(limit, None)?);
    let place = &item.quantities().into_iter().max_by_key(|it| it.place.path.len())?.place;
    let lists = place.path.iter().rposition(|it| *it == Step::Each);
    let list = lists.map(|end| Place { field: place.field, path: place.path[..end].to_vec() });
    let (limit, is_exact) = match relation {
        Relation::AtMost | Relation::Equal => (limit, relation == Relation::Equal),
        Relation::Less => (limit.plus(-1), false),
        _ => return None,
    };
    let is_plain = list.as_ref().map_or(names.table.has_cases, |it| it.path.is_empty());
    // No one item passes the limit either, unless others are negative.
    let is_size = names.table.keeps(&Fact::AtMost(Expr::Number(0), item.clone()));
    let each =
        (is_size && item.shifted().is_some()).then(|| Fact::AtMost(item.clone(), limit.clone()));
    is_plain.then(|| {
        [Fact::Total(Total { list, item, limit, is_exact })].into_iter().chain(each).collect()
    })
}

pub fn choices(names: Names, name: &Name, values: &[Term]) -> Option<Vec<Fact>> {
    let place = names.place(name)?;
    if let [first, .., last] = values
        && values.contains(&Term::Dots)
    {
        let subject = Term::Name(name.clone());
        return Some(
            [
                link(names, first, Relation::AtMost, &subject)?,
                link(names, &subject, Relation::AtMost, last)?,
            ]
            .concat(),
        );
    }
    let value = |term: &Term| match (names.table.type_at(place)?, term) {
        (Type::Int, Term::Number(number)) => (*number).try_into().ok().map(Value::Int),
        (Type::Int, Term::Code(text)) => text.parse().ok().map(Value::Int),
        (Type::Str, Term::Code(text)) => Some(Value::Str(text.clone())),
        (Type::Str, Term::Name(word)) if !names.knows(word) => Some(Value::Str(word.base.clone())),
        _ => None,
    };
    Some(vec![Fact::Choices(
        place.clone(),
        values.iter().map(value).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())?,
    )])
}
