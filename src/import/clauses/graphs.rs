//! Finds the edges that "the graph is connected" is about.

use crate::import::fact::{Claim, Expr, Fact, Graph, Place, Step, Trait};
use crate::import::table::{Form, Table};
use crate::model::Type;

/// What a word for a graph says of the first list that can be one. Trees may be several.
pub fn facts(table: &Table, claims: &[Claim], wanted: Trait, is_directed: bool) -> Vec<Fact> {
    let lists = (0..table.names.len()).map(Place::field);
    let found = lists.filter_map(|list| {
        let (ends, has_rows) = (
            [0, 1].map(|end| list.each().then(Step::At(end))),
            table.form(&list.each()) != Some(&Form::Value),
        );
        let places = if has_rows { ends.to_vec() } else { vec![list.each()] };
        places.iter().all(|it| table.type_at(it) == Some(&Type::Int)).then_some(())?;
        let fact = match wanted {
            _ if !has_rows && wanted != Trait::Tree => return None,
            Trait::Connected if is_directed => return None,
            Trait::NoLoops => Fact::Differ(ends[0].value().into(), ends[1].value().into()),
            Trait::NoRepeats if is_directed => Fact::DistinctBy(ends.to_vec()),
            // With no direction, having no cycle is being a forest.
            Trait::Acyclic if !is_directed => return None,
            _ => {
                return graphs(table, claims, &list, &places[places.len() - 1], wanted)
                    .find(|it| table.keeps(it));
            }
        };
        table.keeps(&fact).then_some(fact)
    });
    let has_rows = |fact: &Fact| {
        fact.quantities().iter().any(|it| {
            matches!(table.form(&Place::field(it.place.field).each()), Some(Form::Row(_)))
        })
    };
    let mut found: Vec<Fact> = found.collect();
    if found.iter().any(has_rows) {
        found.retain(has_rows);
    }
    found.truncate(if wanted == Trait::Tree { 2 } else { 1 });
    found
}

/// The graphs that `edges` may be, by what may count their vertices: first what bounds an `end`.
fn graphs(
    table: &Table,
    claims: &[Claim],
    edges: &Place,
    end: &Place,
    wanted: Trait,
) -> impl Iterator<Item = Fact> {
    let counts = (usize::from(table.has_cases)..edges.field)
        .map(Place::field)
        .filter(|it| table.type_at(it) == Some(&Type::Int));
    let mut counts: Vec<(Expr, i64)> =
        counts.flat_map(|it| [1, 0].map(|first| (it.value().into(), first))).collect();
    let bounds_end = |(count, first): &(Expr, i64)| {
        let bound = Fact::AtMost(end.value().into(), count.clone().plus(i128::from(*first) - 1));
        claims.iter().any(|it| it.fact == bound)
    };
    counts.sort_by_key(|it| !bounds_end(it));
    counts.truncate(if wanted == Trait::Tree {
        8
    } else if counts.first().is_some_and(bounds_end) {
        1
    } else {
        2
    });
    let edges = edges.clone();
    counts.into_iter().map(move |(vertices, first)| {
        Fact::Graph(Graph { edges: edges.clone(), vertices, first, is: wanted })
    })
}
