//! What a list may ask of its items together.

use std::sync::Arc;

use super::expr::Expr;
use super::scope::{Id, Scope};
use crate::model::{Class, Value, ValueList, ValueRef};
use crate::text::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Ascending,
    Descending,
}

/// Some members of a row, taken together.
#[derive(Clone, Debug)]
pub struct Key {
    pub members: Vec<usize>,
    /// Such as `x` or `(x, y)`.
    pub text: String,
}

/// A limit on a sum over a list's items.
#[derive(Clone, Debug)]
pub struct Cap {
    /// For each kind of row that adds to the sum, an expression in its members. With none, the sum
    /// is of the items' lengths, or of the integers themselves.
    pub measures: Vec<(Id, Expr)>,
    pub limit: Expr,
    /// The sum is the limit, and no less.
    pub is_exact: bool,
    /// No item measures less.
    pub least: i128,
    /// What is summed, for messages. The Korean is the subject of a sentence.
    pub text: Words,
}

#[derive(Clone, Debug)]
pub enum Rule {
    Plain,
    Permutation {
        first: i64,
    },
    /// Each value of the items' range occurs so many times.
    Each(Expr),
    Grid(Grid),
    Graph(Graph),
    Parents(Parents),
    /// The list's length, `distinct` and order are about the nodes, from left to right.
    BinaryTree(BinaryTree),
    Calls(Calls),
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub square: bool,
    pub distinct: bool,
    pub symmetric: bool,
    /// Every cell of the diagonal, which the range of the other cells need not hold.
    pub diagonal: Option<Value>,
    /// No row and no column ever falls.
    pub sorted: bool,
    /// A limit on rows times columns.
    pub most_cells: Option<Expr>,
}

#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub first: i64,
    /// A tree has none: its vertices are one more than its edges.
    pub vertices: Option<Expr>,
    /// Whatever the directions of the edges.
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
    pub loops: bool,
    pub repeats: bool,
    /// Each edge names its lower vertex first.
    pub ordered: bool,
}

/// A rooted tree, as the parent of each vertex.
#[derive(Clone, Copy, Debug)]
pub struct Parents {
    pub first: i64,
    /// Each parent comes before its children.
    pub ordered: bool,
    /// The root's entry. Without one, the first vertex is the root and has no entry.
    pub root: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct BinaryTree {
    /// Each level is filled from the left before the next begins.
    pub complete: bool,
    /// Complete, with the last level filled.
    pub perfect: bool,
    /// No node has just one child.
    pub full: bool,
}

/// Calls of an object's methods. The list's item is a choice of rows, one for each method.
#[derive(Clone, Debug)]
pub struct Calls {
    pub class: Arc<Class>,
    pub methods: Vec<MethodRule>,
    pub shared: Vec<SharedParameter>,
}

/// When a method may be called.
#[derive(Clone, Debug)]
pub struct MethodRule {
    /// If there are any, these methods must have been called more often than `takers`.
    pub givers: Vec<usize>,
    pub takers: Vec<usize>,
    pub most: Option<u64>,
}

/// The parameters of one name, whose values are ordered or differ over all the calls.
#[derive(Clone, Debug)]
pub struct SharedParameter {
    pub name: String,
    /// Where each method's row has it.
    pub places: Vec<Option<usize>>,
    pub sorted: bool,
    pub distinct: bool,
}

impl Calls {
    pub fn is_shared(&self, method: usize, member: usize) -> bool {
        self.shared.iter().any(|parameter| parameter.places[method] == Some(member))
    }
}

impl Order {
    pub fn impose(self, items: &mut ValueList) {
        items.sort();
        if self == Self::Descending {
            items.reverse();
        }
    }

    /// Sorts rows by the one member of `key`. Rows with equal keys stay in their order.
    pub fn impose_by(self, key: &Key, items: &mut ValueList) {
        let rows = items.view();
        let keys = Vec::from_iter(rows.iter().map(|row| key.of(row).iter().next()));
        let mut indices = Vec::from_iter(0..rows.len());
        indices.sort_by(|&a, &b| match self {
            Self::Ascending => keys[a].cmp(&keys[b]),
            Self::Descending => keys[b].cmp(&keys[a]),
        });
        *items = items.select(indices.into_iter());
    }
}

/// The values that a row has for a key.
#[derive(Clone, Copy)]
pub struct KeyValues<'a>(&'a [usize], ValueRef<'a>);

impl Key {
    pub fn of<'a>(&'a self, row: ValueRef<'a>) -> KeyValues<'a> {
        KeyValues(&self.members, row)
    }
}

impl<'a> KeyValues<'a> {
    pub fn iter(self) -> impl Iterator<Item = ValueRef<'a>> {
        self.0.iter().filter_map(move |&member| self.1.as_list()?.get(member))
    }
}

impl PartialEq for KeyValues<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for KeyValues<'_> {}

impl std::hash::Hash for KeyValues<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.iter().for_each(|value| value.hash(state));
    }
}

impl Graph {
    pub fn vertex_count(&self, edges: usize, scope: &Scope) -> Option<u64> {
        match &self.vertices {
            Some(vertices) => vertices.int(scope)?.try_into().ok(),
            None => Some(edges as u64 + 1),
        }
    }

    /// What two edges share if one repeats the other.
    pub fn key<T: Ord + Copy>(&self, (from, to): (T, T)) -> (T, T) {
        if self.directed { (from, to) } else { (from.min(to), from.max(to)) }
    }
}
