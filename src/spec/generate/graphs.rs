//! Draws the edges of graphs that have directions, loops or repeats.
//!
//! They are drawn over vertices in a hidden order, in which every edge of a DAG leads forwards, and
//! then the vertices are renamed.

use super::{Generator, Style};
use crate::spec::repeats::QuickSet;
use crate::spec::rules::Graph;

/// Two vertices, counted from zero.
pub type Edge = (u64, u64);

pub fn pairs(vertices: u64) -> u64 {
    vertices.saturating_mul(vertices.saturating_sub(1)) / 2
}

/// Whether the style hides its shape, by renaming the vertices and shuffling the edges.
pub fn is_shuffled(style: Style) -> bool {
    matches!(style, Style::Random | Style::Mixed | Style::Max | Style::Equal)
}

/// Whether an edge and its reverse may both be there, and differ.
fn is_two_way(graph: &Graph) -> bool {
    graph.directed && !graph.acyclic && !graph.ordered
}

fn different_edges(graph: &Graph, vertices: u64) -> u64 {
    let loops = if graph.loops { vertices } else { 0 };
    (pairs(vertices) << u8::from(is_two_way(graph))).saturating_add(loops)
}

pub fn most_edges(graph: &Graph, vertices: u64) -> u64 {
    match different_edges(graph, vertices) {
        1.. if graph.repeats => u64::MAX,
        different => different,
    }
}

impl Generator<'_> {
    /// `len` edges, for which the vertices must have room.
    pub(super) fn general_edges(&mut self, graph: &Graph, vertices: u64, len: usize) -> Vec<Edge> {
        let style = self.shape();
        let is_random = matches!(style, Style::Random | Style::Mixed | Style::Small);
        // A tree on all the vertices would leave a sparse graph no edge for a cycle, loop or repeat.
        let spanned = match graph.connected {
            true => vertices,
            false if is_random => 0,
            false if style == Style::Equal && graph.repeats => vertices.min(2).min(len as u64 + 1),
            false => vertices.min(len as u64 + u64::from(self.dice.one_in(2))),
        };
        let mut edges = self.skeleton(style, spanned);
        if is_two_way(graph) && is_random {
            edges = edges.into_iter().map(|edge| self.either_way(edge)).collect();
        } else if is_two_way(graph) && spanned > 1 && edges.len() < len {
            edges.push((spanned - 1, 0));
        }
        self.add_general_edges(graph, &mut edges, vertices, len, style);
        if is_shuffled(style) {
            self.dice.shuffle(&mut edges);
        }
        if is_shuffled(style) && vertices / 4 <= len as u64 {
            let mut names = Vec::from_iter(0..vertices);
            self.dice.shuffle(&mut names);
            edges.iter_mut().for_each(|(a, b)| (*a, *b) = (names[*a as usize], names[*b as usize]));
        } else if style == Style::Descending || (is_shuffled(style) && self.dice.one_in(2)) {
            edges.iter_mut().for_each(|(a, b)| (*a, *b) = (vertices - 1 - *a, vertices - 1 - *b));
        }
        if !graph.directed && is_random {
            edges = edges.into_iter().map(|edge| self.either_way(edge)).collect();
        }
        edges
    }

    fn add_general_edges(
        &mut self,
        graph: &Graph,
        edges: &mut Vec<Edge>,
        vertices: u64,
        len: usize,
        style: Style,
    ) {
        let two_way = is_two_way(graph);
        let mut taken: QuickSet<Edge> = edges.iter().copied().collect();
        if !graph.repeats && different_edges(graph, vertices) / 2 < len as u64 {
            let all = (0..vertices).flat_map(|a| (0..vertices).map(move |b| (a, b)));
            let allowed = all.filter(|&(a, b)| if a == b { graph.loops } else { a < b || two_way });
            let mut free = Vec::from_iter(allowed.filter(|edge| !taken.contains(edge)));
            self.dice.shuffle(&mut free);
            edges.extend(free.into_iter().take(len - edges.len()));
        }
        // Among many vertices, chance alone would give no loop, repeat or pair of opposite edges.
        while edges.len() < len {
            let (a, b) = (self.dice.up_to(vertices - 1), self.dice.up_to(vertices - 1));
            let old = edges.get(self.dice.below(edges.len().max(1))).copied();
            let (a, b) = match (self.dice.below(12), old) {
                (_, Some(old)) if graph.repeats && style == Style::Equal => old,
                (0, _) if graph.loops => (a, a),
                (1, Some(old)) if graph.repeats => old,
                (2, Some((from, to))) if two_way => (to, from),
                _ if two_way => (a, b),
                _ => (a.min(b), a.max(b)),
            };
            if (a != b || graph.loops) && (graph.repeats || taken.insert((a, b))) {
                edges.push((a, b));
            }
        }
    }
}
