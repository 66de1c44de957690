//! Lists of edges: what makes one a graph or a tree, and how to make one smaller.

use super::repeats::{QuickMap, earlier_equals};
use super::schema::Graph;
use super::scope::Scope;
use crate::model::{ListBuilder, ListRef, Value, ValueList, ValueRef};

/// Disjoint sets of vertices, of which an input has too few to need more than 32 bits.
struct Components(Vec<u32>);

impl Components {
    fn new(vertices: usize) -> Self {
        Self((0..vertices as u32).collect())
    }

    fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] as usize != vertex {
            self.0[vertex] = self.0[self.0[vertex] as usize];
            vertex = self.0[vertex] as usize;
        }
        vertex
    }

    /// Joins two vertices, and says whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }
}

#[inline]
fn ends(edge: ValueRef) -> Option<(i64, i64)> {
    match edge.as_list()? {
        ListRef::Ints(parts) => parts.get(0).zip(parts.get(1)),
        parts => parts.get(0)?.as_int().zip(parts.get(1)?.as_int()),
    }
}

/// For each edge, whether an earlier one joins the same vertices.
fn repeats(edges: ListRef) -> impl Iterator<Item = bool> {
    let pairs = edges.iter().filter_map(ends).map(|(a, b)| (a.min(b), a.max(b)));
    earlier_equals(pairs, edges.len()).map(|earlier| earlier.is_some())
}

/// The edges with new names for their vertices, without those that become loops.
fn renamed(edges: ListRef, mut name: impl FnMut(i64) -> i64) -> ValueList {
    let (mut renamed, mut parts) = (ListBuilder::default(), Vec::new());
    for edge in edges.iter() {
        let Some(((from, to), old)) = ends(edge).zip(edge.as_list()) else { continue };
        let (from, to) = (name(from), name(to));
        if from != to {
            parts.extend([from, to].map(Value::Int));
            parts.extend((2..old.len()).map(|index| old.at(index).to_value()));
            renamed.push_row(&mut parts);
        }
    }
    renamed.finish()
}

/// Whether n edges join up the n + 1 vertices from `first` on. Then none is a loop or a repeat.
pub fn is_tree(first: i64, edges: ListRef) -> bool {
    let mut components = Components::new(edges.len() + 1);
    edges.iter().filter_map(ends).all(|(from, to)| {
        let [from, to] = [from, to].map(|end| end.abs_diff(first) as usize);
        from.max(to) <= edges.len() && components.join(from, to)
    })
}

/// What is wrong with `edges`, and the edge to blame if there is one.
pub fn fault(graph: &Graph, edges: ListRef, scope: &Scope) -> Option<(Option<usize>, String)> {
    let Some(vertices) = graph.vertex_count(edges.len(), scope) else {
        return Some((None, "has no possible number of vertices".to_owned()));
    };
    if vertices == edges.len() as u64 + 1 && is_tree(graph.first, edges) {
        return None;
    }
    let pairs = edges.iter().filter_map(ends).zip(repeats(edges));
    for (index, ((from, to), is_repeat)) in pairs.enumerate() {
        let complaint = if from.max(to).abs_diff(graph.first) >= vertices {
            format!("names vertex {}, but there are {vertices}", from.max(to))
        } else if from == to {
            format!("joins vertex {from} to itself")
        } else if is_repeat {
            format!("joins {from} and {to} a second time")
        } else {
            continue;
        };
        return Some((Some(index), complaint));
    }
    if !graph.connected {
        return None;
    }
    if vertices > edges.len() as u64 + 1 {
        return Some((None, format!("has too few edges to connect {vertices} vertices")));
    }
    let mut components = Components::new(vertices as usize);
    for (from, to) in edges.iter().filter_map(ends) {
        components.join(from.abs_diff(graph.first) as usize, to.abs_diff(graph.first) as usize);
    }
    let apart = (1..vertices as usize).find(|&v| components.root(v) != components.root(0))?;
    let first = graph.first;
    Some((None, format!("does not connect vertex {} to vertex {first}", first + apart as i64)))
}

/// Takes out the `width` vertices from the `at`-th on, and closes the gap in the numbering. Each
/// merges into a neighbour, so a tree stays a tree and what was connected still is.
pub fn remove_vertices(graph: &Graph, edges: ListRef, at: u64, width: u64) -> ValueList {
    let start = graph.first.saturating_add_unsigned(at);
    let removed = start..start.saturating_add_unsigned(width);
    let mut merged = QuickMap::default();
    let root = |merged: &mut QuickMap<i64, i64>, mut vertex: i64| {
        while removed.contains(&vertex)
            && let Some(&parent) = merged.get(&vertex)
        {
            let grandparent = merged.get(&parent).copied().unwrap_or(parent);
            merged.insert(vertex, grandparent);
            vertex = grandparent;
        }
        vertex
    };
    for (from, to) in edges.iter().filter_map(ends) {
        let (from, to) = (root(&mut merged, from), root(&mut merged, to));
        if from != to && removed.contains(&from) {
            merged.insert(from, to);
        } else if from != to && removed.contains(&to) {
            merged.insert(to, from);
        }
    }
    let closed = |v| if v >= removed.end { v - (removed.end - removed.start) } else { v };
    let edges = renamed(edges, |vertex| closed(root(&mut merged, vertex)));
    let firsts = repeats(edges.view()).enumerate().filter(|(_, is_repeat)| !is_repeat);
    edges.select(firsts.map(|(index, _)| index))
}

/// Numbers the vertices in the order in which the edges name them.
pub fn renumber(graph: &Graph, edges: ListRef) -> ValueList {
    let mut names = QuickMap::default();
    renamed(edges, |vertex| {
        let next = graph.first + names.len() as i64;
        *names.entry(vertex).or_insert(next)
    })
}
