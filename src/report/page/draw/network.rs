//! What graphs and trees share: which edges differ, and which vertices get drawn.

use std::collections::{BTreeSet, HashMap};

use maud::{Markup, html};

use crate::spec::{Edge, Network};
use crate::text::{Lang, grouped, say};

/// For each edge, whether the other network lacks it. Copies count.
pub fn changed_edges(own: &Network, other: Option<&Network>, is_directed: bool) -> Vec<bool> {
    let Some(other) = other else { return vec![false; own.edges.len()] };
    let mut left: HashMap<_, usize> = HashMap::new();
    for edge in &other.edges {
        *left.entry((key(edge, is_directed), &edge.weights)).or_default() += 1;
    }
    let mut changed = Vec::new();
    for edge in &own.edges {
        let count = left.entry((key(edge, is_directed), &edge.weights)).or_default();
        changed.push(*count == 0);
        *count = count.saturating_sub(1);
    }
    changed
}

pub fn key(edge: &Edge, is_directed: bool) -> [i64; 2] {
    let [from, to] = edge.ends;
    if is_directed { [from, to] } else { [from.min(to), from.max(to)] }
}

/// The ends of the first edge that is `changed`.
pub fn first_change(network: &Network, changed: &[bool]) -> Option<[i64; 2]> {
    network.edges.iter().zip(changed).find(|it| *it.1).map(|it| key(it.0, false))
}

/// Both directions of each edge, in order.
pub struct Neighbours(Vec<[i64; 2]>);

impl Neighbours {
    pub fn new<'a>(edges: impl Iterator<Item = &'a Edge>) -> Self {
        let mut pairs = Vec::from_iter(edges.flat_map(|it| [it.ends, [it.ends[1], it.ends[0]]]));
        pairs.sort_unstable();
        pairs.dedup();
        Self(pairs)
    }

    pub fn of(&self, vertex: i64) -> impl Iterator<Item = i64> {
        let start = self.0.partition_point(|it| it[0] < vertex);
        self.0[start..].iter().take_while(move |it| it[0] == vertex).map(|it| it[1])
    }

    /// Up to `most` vertices, the nearest to the seeds first.
    pub fn near(&self, seeds: &[i64], most: usize) -> Vec<i64> {
        let mut found = Vec::from_iter(BTreeSet::from_iter(seeds.iter().copied()));
        let mut next = 0;
        while let Some(&vertex) = found.get(next) {
            for neighbour in self.of(vertex).take(most) {
                if found.len() < most && !found.contains(&neighbour) {
                    found.push(neighbour);
                }
            }
            next += 1;
        }
        found
    }
}

/// Says how much is drawn, unless all is. Each pair is of vertices and of edges.
pub fn caption(drawn: [usize; 2], all: [usize; 2], lang: Lang) -> Markup {
    let [[vertices, edges], [all_vertices, all_edges]] =
        [drawn, all].map(|it| it.map(|it| grouped(it as u64)));
    html! {
        @if drawn != all {
            p.aside { (say!(lang,
                "Of {all_vertices} vertices and {all_edges} edges, {vertices} and {edges} are drawn. \
                 A dashed vertex has more edges.",
                "정점 {all_vertices}개 중 {vertices}개, 간선 {all_edges}개 중 {edges}개만 그렸습니다. 점선으로 그린 정점에는 간선이 더 있습니다."
            )) }
        }
    }
}

pub fn size(network: &Network) -> [usize; 2] {
    [network.vertices.end.abs_diff(network.vertices.start) as usize, network.edges.len()]
}
