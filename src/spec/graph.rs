//! Lists of edges: what makes one a graph or a tree.

use super::repeats::{QuickMap, earlier_equals};
use super::rules::Graph;
use super::scope::Scope;
use crate::model::{ListRef, ValueRef};
use crate::text::{Words, say};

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

/// For each edge, what a repeat of it would share.
pub fn keys(graph: &Graph, edges: ListRef) -> impl Iterator<Item = (i64, i64)> + Clone {
    edges.iter().filter_map(ends).map(|edge| graph.key(edge))
}

/// A vertex on a directed cycle, found by a depth-first search that uses up the edges.
fn on_a_cycle(edges: ListRef) -> Option<i64> {
    let mut sorted = Vec::from_iter(edges.iter().filter_map(ends));
    sorted.sort_unstable();
    let first_edge = |vertex: i64| sorted.partition_point(|edge| edge.0 < vertex);
    let mut is_open = QuickMap::default();
    for &(start, _) in &sorted {
        if is_open.contains_key(&start) {
            continue;
        }
        is_open.insert(start, true);
        let mut path = vec![(start, first_edge(start))];
        while let Some((vertex, next)) = path.pop() {
            let Some(&(_, to)) = sorted.get(next).filter(|edge| edge.0 == vertex) else {
                is_open.insert(vertex, false);
                continue;
            };
            path.push((vertex, next + 1));
            match is_open.get(&to) {
                Some(true) => return Some(to),
                Some(false) => {}
                None => {
                    is_open.insert(to, true);
                    path.push((to, first_edge(to)));
                }
            }
        }
    }
    None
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
pub fn fault(graph: &Graph, edges: ListRef, scope: &Scope) -> Option<(Option<usize>, Words)> {
    let Some(vertices) = graph.vertex_count(edges.len(), scope) else {
        return Some((
            None,
            say!("has no possible number of vertices", "정점 개수를 정할 수 없습니다"),
        ));
    };
    if !graph.ordered && vertices == edges.len() as u64 + 1 && is_tree(graph.first, edges) {
        return None;
    }
    let earlier = earlier_equals(keys(graph, edges), edges.len());
    for (index, ((from, to), earlier)) in edges.iter().filter_map(ends).zip(earlier).enumerate() {
        let complaint = if from.max(to).abs_diff(graph.first) >= vertices {
            say!(
                "names vertex {vertex}, but there are {vertices}",
                "정점 번호가 {vertex}인데, 정점은 {vertices}개뿐입니다",
                vertex = from.max(to)
            )
        } else if from == to && !graph.loops {
            say!("joins vertex {from} to itself", "양 끝이 모두 {from}번 정점입니다")
        } else if from > to && graph.ordered {
            say!(
                "names vertex {from} before the lower {to}",
                "{from}번 정점이 더 작은 {to}번 정점보다 앞에 있습니다"
            )
        } else if earlier.is_some() && !graph.repeats {
            say!(
                "joins {from} and {to} a second time",
                "{from}번과 {to}번 정점을 잇는 간선은 이미 나왔습니다"
            )
        } else {
            continue;
        };
        return Some((Some(index), complaint));
    }
    if let Some(vertex) = graph.acyclic.then(|| on_a_cycle(edges)).flatten() {
        return Some((
            None,
            say!(
                "has a cycle through vertex {vertex}",
                "간선에 {vertex}번 정점을 지나는 사이클이 있습니다"
            ),
        ));
    }
    if !graph.connected {
        return None;
    }
    if vertices > edges.len() as u64 + 1 {
        return Some((
            None,
            say!(
                "has too few edges to connect {vertices} vertices",
                "간선이 정점 {vertices}개를 연결하기에 모자랍니다"
            ),
        ));
    }
    let mut components = Components::new(vertices as usize);
    for (from, to) in edges.iter().filter_map(ends) {
        components.join(from.abs_diff(graph.first) as usize, to.abs_diff(graph.first) as usize);
    }
    let apart = (1..vertices as usize).find(|&v| components.root(v) != components.root(0))?;
    let first = graph.first;
    Some((
        None,
        say!(
            "does not connect vertex {vertex} to vertex {first}",
            "간선으로는 {vertex}번 정점과 {first}번 정점이 연결되지 않습니다",
            vertex = first + apart as i64
        ),
    ))
}
