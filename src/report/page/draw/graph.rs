//! A graph on a circle, where no edge runs through a vertex.

use std::collections::HashMap;
use std::f64::consts::TAU;

use maud::{Markup, html};

use super::network::{Neighbours, caption, changed_edges, first_change, key, size};
use super::sketch::{Link, Node, Sketch};
use crate::spec::Network;
use crate::text::{Lang, say};

const MOST_VERTICES: usize = 16;
const MOST_EDGES: usize = 48;
/// Between two vertices, or as loops on one.
const MOST_PARALLEL: usize = 5;

pub fn draw(own: &Network, other: Option<&Network>, is_directed: bool, lang: Lang) -> Markup {
    let changed = changed_edges(own, other, is_directed);
    let theirs = other.and_then(|it| first_change(it, &changed_edges(it, Some(own), is_directed)));
    let seeds = first_change(own, &changed).into_iter().chain(theirs).min();
    let order = circle(own, other, seeds);

    let mut sketch = Sketch { is_directed, ..Sketch::default() };
    let is_weighted = own.edges.iter().any(|it| !it.weights.is_empty());
    let widest = order.iter().map(|it| Node::width(&it.to_string())).fold(0.0, f64::max);
    let gap = if is_weighted { 56.0 } else { 32.0 };
    let radius = (order.len() as f64 * (widest + gap) / TAU).clamp(gap + 24.0, 170.0);
    let mut places = HashMap::new();
    for (index, &vertex) in order.iter().enumerate().filter(|it| own.vertices.contains(it.1)) {
        let angle = TAU * (index as f64 / order.len() as f64 - 0.5);
        places.insert(vertex, sketch.nodes.len());
        sketch.nodes.push(Node {
            label: vertex.to_string(),
            at: [radius * angle.cos(), radius * angle.sin()],
            is_changed: other.is_some_and(|it| !it.vertices.contains(&vertex)),
            has_more: false,
        });
    }

    // What differs is drawn first, so that it is never what is left out.
    let edges = own.edges.iter().zip(changed);
    let mut edges =
        Vec::from_iter(edges.filter(|it| it.0.ends.iter().any(|it| order.contains(it))));
    edges.sort_by_key(|it| !it.1);
    let mut parallel: HashMap<[i64; 2], Vec<usize>> = HashMap::new();
    for (edge, is_changed) in edges {
        let ends = edge.ends.map(|it| places.get(&it).copied());
        let alike = parallel.entry(key(edge, false)).or_default();
        match ends {
            [Some(from), Some(to)]
                if sketch.links.len() < MOST_EDGES && alike.len() < MOST_PARALLEL =>
            {
                alike.push(sketch.links.len());
                sketch.links.push(Link::new([from, to], &edge.weights, is_changed));
            }
            _ => ends.into_iter().flatten().for_each(|it| sketch.nodes[it].has_more = true),
        }
    }
    for alike in parallel.values() {
        for (lane, &link) in alike.iter().enumerate() {
            sketch.links[link].lane = [lane, alike.len()];
        }
    }
    // On a crowded circle a straight edge would graze the vertex that it skips.
    sketch.sag = if order.len() > 9 { 0.25 } else { 0.0 };
    html! {
        (sketch.render(&say!(lang, "A graph", "그래프")))
        (caption([sketch.nodes.len(), sketch.links.len()], size(own), lang))
    }
}

/// The vertices to draw, depth first so that few edges cross. It is the same for both graphs.
fn circle(own: &Network, other: Option<&Network>, seeds: Option<[i64; 2]>) -> Vec<i64> {
    let neighbours = Neighbours::new(own.edges.iter().chain(other.iter().flat_map(|it| &it.edges)));
    let end = other.map_or(own.vertices.end, |it| it.vertices.end.max(own.vertices.end));
    let seeds = seeds.or(own.edges.first().map(|it| it.ends));
    let mut chosen = neighbours.near(seeds.as_slice().as_flattened(), MOST_VERTICES);
    for vertex in (own.vertices.start..end).take(2 * MOST_VERTICES) {
        if chosen.len() < MOST_VERTICES && !chosen.contains(&vertex) {
            chosen.push(vertex);
        }
    }
    chosen.sort_unstable();
    let (mut order, mut stack) = (Vec::new(), Vec::from_iter(chosen.iter().rev().copied()));
    while let Some(vertex) = stack.pop() {
        if !order.contains(&vertex) {
            order.push(vertex);
            let next = Vec::from_iter(neighbours.of(vertex).filter(|it| chosen.contains(it)));
            stack.extend(next.into_iter().rev());
        }
    }
    order
}
