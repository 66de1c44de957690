//! Lists of edges: what makes one a graph or a tree.

use super::repeats::earlier_equals;
use super::schema::Graph;
use super::scope::Scope;
use crate::model::{ListRef, ValueRef};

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
pub fn ends(edge: ValueRef) -> Option<(i64, i64)> {
    match edge.as_list()? {
        ListRef::Ints(parts) => parts.get(0).zip(parts.get(1)),
        parts => parts.get(0)?.as_int().zip(parts.get(1)?.as_int()),
    }
}

/// The two vertices of each edge, the lower first.
pub fn pairs(edges: ListRef) -> impl Iterator<Item = (i64, i64)> + Clone {
    edges.iter().filter_map(ends).map(|(a, b)| (a.min(b), a.max(b)))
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
    let earlier = earlier_equals(pairs(edges), edges.len());
    for (index, ((from, to), earlier)) in edges.iter().filter_map(ends).zip(earlier).enumerate() {
        let complaint = if from.max(to).abs_diff(graph.first) >= vertices {
            format!("names vertex {}, but there are {vertices}", from.max(to))
        } else if from == to {
            format!("joins vertex {from} to itself")
        } else if earlier.is_some() {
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
