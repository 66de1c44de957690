//! Edits a list of edges through its vertices, so that it stays a graph of its kind.

use std::ops::Range;

use crate::model::{Ints, ListBuilder, ListRef, Value, ValueList};
use crate::spec::graph::{ends, keys, pairs};
use crate::spec::repeats::{QuickMap, without_repeats};
use crate::spec::rules::Graph;

/// Takes out the `width` vertices from the `at`-th on, and closes the gap in the numbering. If each
/// `merges` into a neighbour, a tree stays a tree and what was connected still is. Otherwise their
/// edges go with them.
pub fn remove(graph: &Graph, edges: ListRef, at: u64, width: u64, merges: bool) -> ValueList {
    let start = graph.first.saturating_add_unsigned(at);
    let end = start.saturating_add_unsigned(width);
    let mut merged = Merged::new(start..end, edges);
    for (from, to) in edges.iter().filter_map(ends).filter(|_| merges) {
        let (from, to) = (merged.root(from), merged.root(to));
        if let Some(slot) = merged.slot(from) {
            merged.parents.replace(slot, to);
        } else if let Some(slot) = merged.slot(to) {
            merged.parents.replace(slot, from);
        }
    }
    let closed = |vertex| if vertex >= end { vertex - (end - start) } else { vertex };
    let kept = |vertex: i64| Some(vertex).filter(|it| !(start..end).contains(it));
    let edges = renamed(graph, edges, |vertex| kept(merged.root(vertex)).map(closed));
    if graph.repeats { edges } else { without_repeats(&edges, keys(graph, edges.view())) }
}

/// Numbers the vertices in the order in which the edges name them.
pub fn renumber(graph: &Graph, edges: ListRef) -> ValueList {
    let mut names = QuickMap::default();
    renamed(graph, edges, |vertex| {
        let next = graph.first + names.len() as i64;
        Some(*names.entry(vertex).or_insert(next))
    })
}

/// What each removed vertex has merged into.
struct Merged {
    removed: Range<i64>,
    /// The removed vertices that have an edge, in order, if there are too many to give each a slot.
    named: Option<Vec<i64>>,
    parents: Ints,
}

impl Merged {
    fn new(removed: Range<i64>, edges: ListRef) -> Self {
        if removed.start.abs_diff(removed.end) / 4 <= edges.len() as u64 {
            return Self { parents: removed.clone().collect(), named: None, removed };
        }
        let all = pairs(edges).flat_map(<[i64; 2]>::from);
        let mut named = Vec::from_iter(all.filter(|vertex| removed.contains(vertex)));
        named.sort_unstable();
        named.dedup();
        Self { parents: named.iter().copied().collect(), named: Some(named), removed }
    }

    #[inline]
    fn slot(&self, vertex: i64) -> Option<usize> {
        match &self.named {
            _ if !self.removed.contains(&vertex) => None,
            Some(named) => named.binary_search(&vertex).ok(),
            None => Some(vertex.abs_diff(self.removed.start) as usize),
        }
    }

    #[inline]
    fn root(&mut self, mut vertex: i64) -> i64 {
        while let Some(slot) = self.slot(vertex)
            && let parent = self.parents.view().at(slot)
            && parent != vertex
        {
            vertex = self.slot(parent).map_or(parent, |slot| self.parents.view().at(slot));
            self.parents.replace(slot, vertex);
        }
        vertex
    }
}

/// The edges with new names for their vertices, without those that lose one or become loops.
fn renamed(graph: &Graph, edges: ListRef, mut name: impl FnMut(i64) -> Option<i64>) -> ValueList {
    let (mut renamed, mut parts) = (ListBuilder::default(), Vec::new());
    for edge in edges.iter() {
        let Some(((from, to), old)) = ends(edge).zip(edge.as_list()) else { continue };
        let was_loop = from == to;
        let Some((from, to)) = name(from).zip(name(to)) else { continue };
        let (from, to) = if graph.ordered { (from.min(to), from.max(to)) } else { (from, to) };
        match old {
            _ if from == to && !was_loop => {}
            ListRef::Ints(old) => {
                renamed.push_ints([from, to].into_iter().chain(old.iter().skip(2)))
            }
            _ => {
                parts.extend([from, to].map(Value::Int).into_iter().chain(old.values().skip(2)));
                renamed.push_row(&mut parts);
            }
        }
    }
    renamed.finish()
}
