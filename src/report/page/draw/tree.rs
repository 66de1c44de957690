//! Trees, from the root down.

use maud::{Markup, html};

use super::network::{Neighbours, caption, changed_edges, first_change, size};
use super::sketch::{Link, Node, Sketch};
use crate::spec::{Network, TreeNode};
use crate::text::{Lang, say};

/// A tree shows whole up to the first number of vertices. A larger one is cut to the second.
const VERTICES: (usize, usize) = (31, 12);

fn most(vertices: usize) -> usize {
    if vertices <= VERTICES.0 { vertices } else { VERTICES.1 }
}

/// A tree with no root hangs from the lowest vertex drawn.
pub fn general(own: &Network, other: Option<&Network>, root: Option<i64>, lang: Lang) -> Markup {
    if own.vertices.is_empty() {
        return html! {};
    }
    let changed = changed_edges(own, other, root.is_some());
    let neighbours = Neighbours::new(own.edges.iter());
    let seeds = first_change(own, &changed).unwrap_or([root.unwrap_or(own.vertices.start); 2]);
    let chosen = neighbours.near(&seeds, most(size(own)[0]));
    let edges = own.edges.iter().zip(changed);
    let edges = Vec::from_iter(edges.filter(|it| it.0.ends.iter().all(|it| chosen.contains(it))));
    let is_child = |vertex: i64| root.is_some() && edges.iter().any(|it| it.0.ends[1] == vertex);
    let top = chosen.iter().copied().filter(|&it| !is_child(it)).min().unwrap_or(chosen[0]);

    // Depth first, so that the leaves come from left to right.
    let (mut sketch, mut order) = (Sketch::default(), Vec::new());
    let (mut stack, mut leaves) = (vec![(top, None, 0.0)], 0.0);
    while let Some((vertex, parent, depth)) = stack.pop() {
        if order.contains(&vertex) {
            continue;
        }
        let index = order.len();
        order.push(vertex);
        let near = Vec::from_iter(neighbours.of(vertex));
        let children = near.iter().rev().filter(|it| chosen.contains(it) && !order.contains(it));
        let before = stack.len();
        stack.extend(children.map(|&it| (it, Some(index), depth + 1.0)));
        sketch.nodes.push(Node {
            label: vertex.to_string(),
            at: [leaves, depth],
            is_changed: other.is_some_and(|it| !it.vertices.contains(&vertex)),
            has_more: near.iter().any(|it| !chosen.contains(it)),
        });
        leaves += f64::from(stack.len() == before);
        if let Some(parent) = parent {
            let joins = |ends: [i64; 2]| ends.contains(&vertex) && ends.contains(&order[parent]);
            let edge = edges.iter().find(|it| joins(it.0.ends));
            sketch.links.extend(edge.map(|it| Link::new([parent, index], &it.0.weights, it.1)));
        }
    }
    for parent in (0..order.len()).rev() {
        let children = sketch.links.iter().filter(|it| it.ends[0] == parent);
        let across = Vec::from_iter(children.map(|it| sketch.nodes[it.ends[1]].at[0]));
        if let Some((first, last)) = across.first().zip(across.last()) {
            sketch.nodes[parent].at[0] = first.midpoint(*last);
        }
    }
    spread(&mut sketch, 1.0);
    html! {
        (sketch.render(&say!(lang, "A tree", "트리")))
        (caption([sketch.nodes.len(), sketch.links.len()], size(own), lang))
    }
}

/// Nodes are compared by their path from the root.
pub fn binary(own: &[TreeNode], other: Option<&[TreeNode]>, lang: Lang) -> Markup {
    if own.is_empty() {
        return html! {};
    }
    let mut twins: Vec<Option<&TreeNode>> = vec![None; own.len()];
    twins[0] = other.and_then(<[_]>::first);
    for (index, node) in own.iter().enumerate() {
        for (side, child) in node.children.into_iter().enumerate() {
            let twin = twins[index].and_then(|it| other?.get(it.children[side]?));
            child.into_iter().for_each(|child| twins[child] = twin);
        }
    }
    let look = |node: &TreeNode| (node.value, node.children.map(|it| it.is_some()));
    let differs = |&it: &usize| other.is_some() && twins[it].map(look) != Some(look(&own[it]));
    let focus = (0..own.len()).find(differs).filter(|_| most(own.len()) < own.len()).unwrap_or(0);
    let mut chosen = vec![own[focus].parent.unwrap_or(focus)];
    let mut next = 0;
    while let Some(&node) = chosen.get(next) {
        let room = most(own.len()) - chosen.len();
        chosen.extend(own[node].children.into_iter().flatten().take(room));
        next += 1;
    }

    let mut sketch = Sketch::default();
    let place = |node: Option<usize>| chosen.iter().position(|&it| Some(it) == node);
    for (index, &node) in chosen.iter().enumerate() {
        let TreeNode { value, parent, children } = own[node];
        let depth = place(parent).map_or(0.0, |it| sketch.nodes[it].at[1] + 1.0);
        let is_new = other.is_some() && twins[node].is_none();
        sketch.links.extend(place(parent).map(|it| Link::new([it, index], "", is_new)));
        sketch.nodes.push(Node {
            label: value.to_string(),
            at: [0.0, depth],
            is_changed: is_new || twins[node].is_some_and(|it| it.value != value),
            has_more: children.iter().chain([&parent]).flatten().any(|it| !chosen.contains(it)),
        });
    }
    // From left to right, so that an only child shows which one it is.
    let (mut stack, mut column) = (vec![(0, false)], 0.0);
    while let Some((index, is_due)) = stack.pop() {
        if is_due {
            sketch.nodes[index].at[0] = column;
            column += 1.0;
            continue;
        }
        let [left, right] = own[chosen[index]].children.map(|it| Some((place(it)?, false)));
        stack.extend([right, Some((index, true)), left].into_iter().flatten());
    }
    spread(&mut sketch, 0.6);
    html! {
        (sketch.render(&say!(lang, "A binary tree", "이진 트리")))
        (caption([chosen.len(), chosen.len() - 1], [own.len(), own.len() - 1], lang))
    }
}

/// Turns columns and depths into pixels. A column takes this `share` of the widest label's room.
fn spread(sketch: &mut Sketch, share: f64) {
    let labels =
        sketch.nodes.iter().map(|it| &it.label).chain(sketch.links.iter().map(|it| &it.label));
    let across = share * (labels.map(|it| Node::width(it)).fold(0.0, f64::max) + 14.0);
    let least = if sketch.links.iter().all(|it| it.label.is_empty()) { 44.0 } else { 68.0 };
    // Under a wide fan, a flat edge would run behind its end's siblings.
    let mut drops = vec![least; sketch.nodes.len()];
    for link in &sketch.links {
        let [parent, child] = link.ends.map(|it| sketch.nodes[it].at);
        let drop = &mut drops[parent[1] as usize];
        *drop = f64::max(*drop, 0.5 * across * (parent[0] - child[0]).abs()).min(160.0);
    }
    for node in &mut sketch.nodes {
        node.at = [node.at[0] * across, drops[..node.at[1] as usize].iter().sum()];
    }
}
