//! Lines that each start with two positions: the edges of a graph, or ranges.

use std::collections::HashSet;
use std::ops::Range;

use super::structure::{Pairs, Structure};

/// With fewer lines, their order may be chance.
const FEWEST_ORDERED: usize = 8;

/// Records what all the pairs have in common, and returns their tokens.
pub fn add_pairs(structure: &mut Structure, lines: Range<usize>) -> Vec<[usize; 2]> {
    let text = &structure.tokens;
    let first_two = |line| Some(text.fields(line).first_chunk::<2>()?.clone().map(|it| it.start));
    let tokens = Vec::from_iter(lines.filter_map(first_two));
    let values = Vec::from_iter(tokens.iter().map(|pair| pair.map(|it| text.number(it))));
    let unordered = HashSet::<_>::from_iter(values.iter().map(|&[a, b]| (a.min(b), a.max(b))));
    structure.pairs.push(Pairs {
        tokens: tokens.clone(),
        has_equal: values.iter().any(|[a, b]| a == b),
        is_ascending: values.len() >= FEWEST_ORDERED && values.iter().all(|[a, b]| a <= b),
        has_repeats: unordered.len() < values.len(),
    });
    tokens
}

/// If the edges connect all `count` vertices: for each, its parent and the edge to that.
pub fn spanning_tree(
    structure: &Structure,
    edges: &[[usize; 2]],
    count: usize,
    first: i64,
) -> Option<Vec<(usize, usize)>> {
    let mut neighbours = vec![Vec::new(); count];
    for (edge, ends) in edges.iter().enumerate() {
        let vertex = |token| usize::try_from(structure.tokens.number(token)? - first).ok();
        let (a, b) = (vertex(ends[0])?, vertex(ends[1])?);
        neighbours.get_mut(a)?.push((b, edge));
        neighbours.get_mut(b)?.push((a, edge));
    }
    let (mut tree, mut next) = (vec![None; count], vec![0]);
    *tree.first_mut()? = Some((0, 0));
    while let Some(vertex) = next.pop() {
        for &(other, edge) in &neighbours[vertex] {
            if tree[other].is_none() {
                tree[other] = Some((vertex, edge));
                next.push(other);
            }
        }
    }
    tree.into_iter().collect()
}
