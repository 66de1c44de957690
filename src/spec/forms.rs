//! What each field of an input is, for whoever draws it: a grid, a tree, intervals and so on.

use std::cmp::Ordering;
use std::ops::Range;

use super::description::Spec;
use super::expr::{Expr, Operator};
use super::graph::ends;
use super::rules::{Graph, Order, Parents, Rule};
use super::schema::{Kind, List, Record, Schema};
use super::scope::Scope;
use crate::model::{ListRef, Value, ValueRef};

pub struct Formed<'a> {
    pub name: String,
    pub value: ValueRef<'a>,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    Scalar,
    Text,
    List,
    Linked,
    /// Rows of one length, which are strings or lists.
    Grid,
    Table(Table),
    Graph {
        network: Network,
        is_directed: bool,
    },
    /// With a root, each edge leads from a parent to its child.
    Tree {
        network: Network,
        root: Option<i64>,
    },
    /// Level by level, so a parent comes before its children.
    BinaryTree(Vec<TreeNode>),
    Cases(Vec<Vec<Formed<'a>>>),
}

#[derive(Default)]
pub struct Table {
    /// Empty where rows differ in kind. An unnamed column has an empty name.
    pub columns: Vec<String>,
    /// The columns at which each row's interval starts and ends.
    pub interval: Option<[usize; 2]>,
}

pub struct Network {
    pub vertices: Range<i64>,
    pub edges: Vec<Edge>,
}

pub struct Edge {
    pub ends: [i64; 2],
    /// Such as `7` or `7, 2`. Empty if it has none.
    pub weights: String,
}

pub struct TreeNode {
    pub value: i64,
    pub parent: Option<usize>,
    /// The left and the right.
    pub children: [Option<usize>; 2],
}

impl Spec {
    /// The fields in order, with the members of a row as fields of their own.
    pub fn forms<'a>(&self, input: &'a [Value]) -> Vec<Formed<'a>> {
        fields(&self.record, input.into(), &Scope::empty())
    }
}

fn fields<'a>(record: &Record, values: ListRef<'a>, outer: &Scope) -> Vec<Formed<'a>> {
    let scope = outer.enter(record.level, values);
    let mut all = Vec::new();
    for (member, value) in record.members.iter().zip(values.iter()) {
        let name = member.name.clone();
        let (Kind::Record(row), Some(items)) = (&member.schema.kind, value.as_list()) else {
            all.push(Formed { name, value, form: form(&member.schema, value, &scope) });
            continue;
        };
        for (index, part) in fields(row, items, &scope).into_iter().enumerate() {
            let name = match part.name.as_str() {
                "" => format!("{name}[{index}]"),
                own => format!("{name}.{own}"),
            };
            all.push(Formed { name, ..part });
        }
    }
    all
}

fn form<'a>(schema: &Schema, value: ValueRef<'a>, scope: &Scope) -> Form<'a> {
    match (&schema.kind, value) {
        (Kind::List(list), ValueRef::List(items)) => match &list.rule {
            Rule::Grid(_) => Form::Grid,
            Rule::Graph(graph) => of_edges(graph, items, scope),
            Rule::Parents(parents) => of_parents(*parents, items),
            Rule::BinaryTree(_) => Form::BinaryTree(tree_nodes(items)),
            Rule::Calls(_) => Form::Table(Table::default()),
            _ if list.is_linked => Form::Linked,
            _ => of_items(list, items, scope),
        },
        (_, ValueRef::List(_)) => Form::List,
        (Kind::Str(_), _) => Form::Text,
        _ => Form::Scalar,
    }
}

fn of_items<'a>(list: &List, items: ListRef<'a>, scope: &Scope) -> Form<'a> {
    match &list.item.kind {
        Kind::Record(block) if block.is_block => {
            let cases = items.iter().filter_map(ValueRef::as_list);
            Form::Cases(cases.map(|case| fields(block, case, scope)).collect())
        }
        Kind::Record(row) => Form::Table(Table {
            columns: row.members.iter().map(|it| it.name.clone()).collect(),
            interval: row_interval(row).or_else(|| item_interval(list)),
        }),
        Kind::List(row) => {
            let (len, is_int) = (&row.len.bounds, matches!(row.item.kind, Kind::Int(_)));
            let is_pair = is_int && len.is_exact() && len.lo == Expr::Int(2);
            let sorted = (row.order == Some(Order::Ascending)).then_some([0, 1]);
            let is_flat = !matches!(row.item.kind, Kind::List(_) | Kind::Record(_));
            let is_even = items.iter().all(|it| it.length() == items.at(0).length());
            if len.is_exact() && !len.is_constant() && is_flat && is_even {
                return Form::Grid;
            }
            let interval = sorted.or_else(|| item_interval(list)).filter(|_| is_pair);
            Form::Table(Table { columns: Vec::new(), interval })
        }
        Kind::Str(row) if row.len.bounds.is_exact() && !row.len.bounds.is_constant() => Form::Grid,
        _ if items.iter().any(|it| it.as_list().is_some()) => Form::Table(Table::default()),
        _ => Form::List,
    }
}

/// Two integers of a row, of which a bound or a condition keeps the first at or below the second.
fn row_interval(row: &Record) -> Option<[usize; 2]> {
    let column = |expr: &Expr| match expr {
        Expr::Name(name) if name.level == row.level => {
            matches!(row.members.get(name.index)?.schema.kind, Kind::Int(_)).then_some(name.index)
        }
        _ => None,
    };
    row.members.iter().enumerate().find_map(|(index, member)| {
        let Kind::Int(int) = &member.schema.kind else { return None };
        let by_bound = at_or_below(&int.bounds.lo).into_iter().find_map(column);
        let mut tests = member.conditions.iter().flat_map(|it| it.test.conjuncts());
        by_bound.map(|start| [start, index]).or_else(|| tests.find_map(|it| ordered(it, column)))
    })
}

/// The same by the list's own condition, such as `item[0] <= item[1]`.
fn item_interval(list: &List) -> Option<[usize; 2]> {
    let frame = list.frame.as_ref()?;
    let column = |expr: &Expr| match expr {
        Expr::Binary(Operator::Index, whole, index) => match (&**whole, &**index) {
            (Expr::Name(name), Expr::Int(index)) if name.level == frame.level + 1 => {
                usize::try_from(*index).ok()
            }
            _ => None,
        },
        _ => None,
    };
    frame.conditions.iter().flat_map(|it| it.test.conjuncts()).find_map(|it| ordered(it, column))
}

/// The parts of an expression that cannot exceed it: `l` in `max(1, l + 1)`.
fn at_or_below(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Binary(Operator::Max, a, b) => [at_or_below(a), at_or_below(b)].concat(),
        Expr::Binary(Operator::Add, a, b) if matches!(**b, Expr::Int(0..)) => at_or_below(a),
        _ => vec![expr],
    }
}

fn ordered(test: &Expr, column: impl Fn(&Expr) -> Option<usize>) -> Option<[usize; 2]> {
    let Expr::Binary(Operator::Compare(order, is), a, b) = test else { return None };
    let (low, high) = match (order, is) {
        (Ordering::Less, true) | (Ordering::Greater, false) => (a, b),
        (Ordering::Greater, true) | (Ordering::Less, false) => (b, a),
        (Ordering::Equal, _) => return None,
    };
    Some([at_or_below(low).into_iter().find_map(&column)?, column(high)?])
}

fn of_edges<'a>(graph: &Graph, items: ListRef, scope: &Scope) -> Form<'a> {
    let edge = |item: ValueRef| {
        let weights = Vec::from_iter(item.as_list()?.iter().skip(2).map(|it| it.to_string()));
        Some(Edge { ends: ends(item)?.into(), weights: weights.join(", ") })
    };
    let edges = Vec::from_iter(items.iter().filter_map(edge));
    // A count that depends on an item's place has no value here.
    let count = graph.vertex_count(edges.len(), scope).unwrap_or(0);
    let named = edges.iter().flat_map(|it| it.ends).map(|it| it.saturating_add(1));
    let end = named.fold(graph.first.saturating_add_unsigned(count), i64::max);
    let network = Network { vertices: graph.first..end, edges };
    match graph.vertices {
        Some(_) => Form::Graph { network, is_directed: graph.directed },
        None => Form::Tree { network, root: None },
    }
}

fn of_parents<'a>(parents: Parents, items: ListRef) -> Form<'a> {
    let links = parents.links(items);
    let name = |vertex: usize| parents.first + vertex as i64;
    let edge = |(child, parent): (usize, &Option<usize>)| {
        let parent = parent.filter(|&it| it < links.len())?;
        Some(Edge { ends: [parent, child].map(name), weights: String::new() })
    };
    let edges = links.iter().enumerate().filter_map(edge).collect();
    let network = Network { vertices: name(0)..name(links.len()), edges };
    Form::Tree { network, root: links.iter().position(Option::is_none).map(name) }
}

fn tree_nodes(entries: ListRef) -> Vec<TreeNode> {
    let mut nodes: Vec<TreeNode> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let Some(value) = entry.as_int() else { continue };
        let (parent, own) = (index.checked_sub(1).map(|slot| slot / 2), nodes.len());
        if let Some(parent) = parent {
            let Some(parent) = nodes.get_mut(parent) else { break };
            parent.children[(index - 1) % 2] = Some(own);
        }
        nodes.push(TreeNode { value, parent, children: [None; 2] });
    }
    nodes
}
