//! Keeps what all the examples share, where the statement may demand it in words that were not read.
//!
//! An input that is like the examples is the likeliest to be valid. The price is a narrower
//! search, so each habit is marked as a guess, and needs a doubt or a hint. Only a tree needs none.

use super::cues;
use crate::import::constraints::Reading;
use crate::import::fact::{Claim, Expr, Fact, Graph, Place, Step, Trait};
use crate::import::pattern::pattern;
use crate::import::statement::Statement;
use crate::import::table::{Form, Table};
use crate::model::Type;
use crate::text::{Words, say};

/// Fewer items than this, beside the first of each list, share a habit too easily by chance.
const ENOUGH_ITEMS: usize = 4;

/// Adds a claim for each habit, on a line of its own past the statement's, and words it.
pub fn keep(statement: &Statement, reading: &mut Reading) -> Vec<(usize, Words)> {
    let table = &statement.examples.table;
    let unread =
        statement.constraints.iter().zip(&reading.is_whole).filter(|it| !it.1).map(|it| &it.0.text);
    let unread: Vec<&String> = unread.chain(&reading.guarantees).collect();
    let named: Vec<Vec<usize>> = unread.iter().map(|it| fields_in(table, it)).collect();
    // The story may say what the input's own lines do not repeat.
    let words = [pattern!(r"permutation|distinct"), pattern!(r"sorted|(?:non-?de|in)creasing")];
    let is_told = |kind: usize, field| {
        let lines = statement
            .story
            .iter()
            .filter(|it| words.get(kind).is_some_and(|words| words.is_match(&it.text)));
        lines
            .filter(|it| it.text.contains("given") || it.text.contains(" has "))
            .any(|it| fields_in(table, &it.text).contains(&field))
    };
    let speaks_of_roads = unread.iter().any(|it| pattern!("travel|reach").is_match(it));
    let told = Vec::from_iter(statement.constraints.iter().map(|it| &it.text));
    let told = if table.is_in_code { unread.clone() } else { told };
    let mut found = cues::guesses(table, &reading.claims, &told, &unread);
    // Constraints in code have stock words for these habits, and an unread line is rarely about
    // them.
    let hints_at = |kind: usize| {
        let cues = [pattern!("unique |distinct|no two|at most once"), pattern!("sorted|creasing")];
        !table.is_in_code || unread.iter().any(|it| cues[kind % 2].is_match(it))
    };
    for list in (0..table.names.len()).map(Place::field).filter(|it| table.is_list(it)) {
        let is_in_doubt =
            named.iter().any(|fields| fields.is_empty() || fields.contains(&list.field));
        let name = &table.names[list.field];
        // The story alone may say so, and chance hardly makes every example a tree.
        if let Some(tree) = tree(table, &reading.claims, &list) {
            found.push((tree, say!("{name} is a tree", "{name}의 간선은 트리를 이룸")));
            continue;
        }
        let lengths = table.inputs.iter().filter_map(|it| it[list.field].length());
        if lengths.map(|it| it.saturating_sub(1)).sum::<usize>() < ENOUGH_ITEMS {
            continue;
        }
        for (kind, fact, words) in habits(table, &reading.claims, &list) {
            let is_new = reading.claims.iter().all(|it| it.fact != fact);
            let is_hinted =
                is_told(kind, list.field) || speaks_of_roads && matches!(fact, Fact::Graph(_));
            if (is_in_doubt && hints_at(kind) || is_hinted) && is_new && table.keeps(&fact) {
                found.push((fact, say!("{name} {words}", "{name}의 {words}")));
            }
        }
    }
    let claim = |((fact, words), line)| {
        reading.claims.push(Claim { line, fact });
        (line, say!("{words}, as in every example", "{words}(모든 예제가 그러함)"))
    };
    found.into_iter().zip(statement.constraints.len()..).map(claim).collect()
}

/// The fields that a line names, themselves or by a member.
fn fields_in(table: &Table, line: &str) -> Vec<usize> {
    let words: Vec<&str> = pattern!("[A-Za-z][A-Za-z0-9]*(?:_[a-z]{2,})*")
        .find_iter(line)
        .map(|it| it.as_str())
        .collect();
    let members = table.written.iter().map(|(place, it)| (place.field, &it.name));
    let names = table.names.iter().enumerate().chain(members);
    names
        .filter(|it| words.contains(&it.1.as_str()) && it.1 != "queries" && it.1 != "rows")
        .map(|it| it.0)
        .collect()
}

fn is_graph(claims: &[Claim], list: &Place) -> bool {
    claims.iter().any(|it| matches!(&it.fact, Fact::Graph(it) if it.edges == *list))
}

/// That the rows are a tree, if there are n - 1 of them, they name vertices up to n, and no claim
/// says what graph they are.
fn tree(table: &Table, claims: &[Claim], list: &Place) -> Option<Fact> {
    let is_claimed = |fact: &Fact| claims.iter().any(|it| it.fact == *fact);
    let is_graph = is_graph(claims, list);
    let end = Expr::Of(list.each().then(Step::At(1)).value());
    let has_rows = matches!(table.form(&list.each()), Some(Form::Row(2..)));
    let counts = (0..list.field).map(|field| Expr::Of(Place::field(field).value()));
    let mut counts = counts.filter(|count| {
        is_claimed(&Fact::AtMost(end.clone(), count.clone()))
            && is_claimed(&Fact::AtMost(list.length().into(), count.clone().plus(-1)))
    });
    let vertices = counts.next().filter(|_| has_rows && !is_graph)?;
    let tree = Fact::Graph(Graph { edges: list.clone(), vertices, first: 1, is: Trait::Tree });
    table.keeps(&tree).then_some(tree)
}

/// What a list may be in all examples: distinct, sorted or connected, each with its kind.
fn habits(table: &Table, claims: &[Claim], list: &Place) -> Vec<(usize, Fact, Words)> {
    let is_graph = is_graph(claims, list);
    let (item, end) = (list.each(), list.each().then(Step::At(1)));
    let is_in_order = claims
        .iter()
        .any(|it| matches!(&it.fact, Fact::Ascending(it) | Fact::Descending(it) if it == list));
    let has_choices = claims.iter().any(|it| match &it.fact {
        Fact::Choices(it, _) | Fact::Times(it, _) => it.field == list.field,
        _ => false,
    });
    match (table.type_at(&item), table.form(&item)) {
        _ if has_choices => Vec::new(),
        (Some(Type::Int), _) if !is_graph => {
            let sorted = (!is_in_order).then(|| {
                (1, Fact::Ascending(list.clone()), say!("is sorted", "원소는 정렬되어 있음"))
            });
            [(0, Fact::Distinct(list.clone()), say!("has no item twice", "원소는 서로 다름"))]
                .into_iter()
                .chain(sorted)
                .collect()
        }
        (_, Some(&Form::Row(width))) if table.type_at(&end) == Some(&Type::Int) => {
            let vertices = claims.iter().find_map(|it| match &it.fact {
                Fact::AtMost(own, count @ Expr::Of(of))
                    if *own == end.value().into() && of.place.path.is_empty() =>
                {
                    Some(count.clone())
                }
                _ => None,
            });
            let is_edge = |vertices: &Expr| {
                table.keeps(&Fact::AtMost(item.then(Step::At(0)).value().into(), vertices.clone()))
            };
            let graph = vertices.filter(is_edge).map(|vertices| Graph {
                edges: list.clone(),
                vertices,
                first: 1,
                is: Trait::Connected,
            });
            let is_tree = claims.iter().any(|it| match &it.fact {
                Fact::Graph(it) => it.edges == *list && it.is == Trait::Tree,
                _ => false,
            });
            let connected = graph.filter(|_| !is_tree).map(|it| {
                (2, Fact::Graph(it), say!("is a connected graph", "간선은 연결 그래프를 이룸"))
            });
            let members = (0..width).map(|at| item.then(Step::At(at))).collect();
            let distinct = (!is_graph && width <= 2).then_some((
                2,
                Fact::DistinctBy(members),
                say!("has no row twice", "행은 서로 다름"),
            ));
            connected.into_iter().chain(distinct).collect()
        }
        (Some(Type::Str), _)
            if claims.iter().all(|it| it.fact != Fact::Rectangular(list.clone()))
                && !table.keeps(&Fact::Rectangular(list.clone())) =>
        {
            vec![
                (0, Fact::Distinct(list.clone()), say!("has no item twice", "원소는 서로 다름")),
                (1, Fact::Ascending(list.clone()), say!("is sorted", "원소는 정렬되어 있음")),
            ]
        }
        _ => Vec::new(),
    }
}
