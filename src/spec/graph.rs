//! Lists of edges: what makes one a graph or a tree, and how to make one smaller.

use std::collections::{HashMap, HashSet};

use super::schema::Graph;
use super::scope::Scope;
use crate::model::Value;

/// Disjoint sets of vertices.
struct Components(Vec<usize>);

impl Components {
    fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Joins two vertices, and says whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

fn ends(edge: &Value) -> Option<(i64, i64)> {
    let [from, to, ..] = edge.as_list()? else { return None };
    from.as_int().zip(to.as_int())
}

fn rename(edges: &mut [Value], mut name: impl FnMut(i64) -> i64) {
    for edge in edges {
        if let Value::List(parts) = edge {
            for end in parts.iter_mut().take(2) {
                *end = Value::Int(end.as_int().map_or(0, &mut name));
            }
        }
    }
}

/// Whether n edges join up the n + 1 vertices from `first` on. Then none is a loop or a repeat.
pub fn is_tree(first: i64, edges: &[Value]) -> bool {
    let mut components = Components::new(edges.len() + 1);
    // Gathered first, so that the scattered reads of the two steps do not wait for each other.
    let pairs: Vec<(i64, i64)> = edges.iter().filter_map(ends).collect();
    pairs.into_iter().all(|(from, to)| {
        let [from, to] = [from, to].map(|end| end.abs_diff(first) as usize);
        from.max(to) <= edges.len() && components.join(from, to)
    })
}

/// What is wrong with `edges`, and the edge to blame if there is one.
pub fn fault(graph: &Graph, edges: &[Value], scope: &Scope) -> Option<(Option<usize>, String)> {
    let Some(vertices) = graph.vertex_count(edges.len(), scope) else {
        return Some((None, "has no possible number of vertices".to_owned()));
    };
    if vertices == edges.len() as u64 + 1 && is_tree(graph.first, edges) {
        return None;
    }
    let mut seen = HashSet::with_capacity(edges.len());
    for (index, (from, to)) in edges.iter().filter_map(ends).enumerate() {
        let complaint = if from.max(to).abs_diff(graph.first) >= vertices {
            format!("names vertex {}, but there are {vertices}", from.max(to))
        } else if from == to {
            format!("joins vertex {from} to itself")
        } else if !seen.insert((from.min(to), from.max(to))) {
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
pub fn remove_vertices(graph: &Graph, edges: &mut Vec<Value>, at: u64, width: u64) {
    let start = graph.first.saturating_add_unsigned(at);
    let removed = start..start.saturating_add_unsigned(width);
    let mut merged: HashMap<i64, i64> = HashMap::new();
    let root = |merged: &mut HashMap<i64, i64>, mut vertex: i64| {
        while let Some(&parent) = merged.get(&vertex) {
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
    rename(edges, |vertex| root(&mut merged, vertex));
    let mut seen = HashSet::new();
    edges.retain(|edge| {
        ends(edge).is_some_and(|(a, b)| a != b && seen.insert((a.min(b), a.max(b))))
    });
    rename(edges, |v| if v >= removed.end { v - (removed.end - removed.start) } else { v });
}

/// Numbers the vertices in the order in which the edges name them.
pub fn renumber(graph: &Graph, edges: &mut [Value]) {
    let mut names = HashMap::new();
    rename(edges, |vertex| {
        let next = graph.first + names.len() as i64;
        *names.entry(vertex).or_insert(next)
    });
}
