//! Writes the nodes that a function returned as its judge would: a linked list as its values, and a
//! binary tree level by level.
//!
//! A harness sends each node once, however they are linked, so no harness can be led in a circle.

use std::collections::VecDeque;

use crate::model::Returned;

/// Stands where a list or a tree goes on for ever.
const CYCLE: &str = "(cycle)";
/// Subtrees may be shared, so a few nodes can stand for a tree of any size.
const MOST_ITEMS: usize = 1 << 22;

/// The first node is the head or the root.
pub struct Node {
    pub value: Returned,
    /// The places of its next node, or of its two children.
    pub links: [Option<usize>; 2],
}

pub fn linked_list(nodes: Vec<Node>) -> Returned {
    let is_cyclic = nodes.last().is_some_and(|last| last.links[0].is_some());
    let values = nodes.into_iter().map(|node| node.value);
    Returned::List(values.chain(is_cyclic.then(|| Returned::Other(CYCLE.into()))).collect())
}

pub fn binary_tree(nodes: Vec<Node>) -> Returned {
    let is_cyclic = has_cycle(&nodes);
    let (mut items, mut seen) = (Vec::new(), vec![false; nodes.len()]);
    let mut queue = VecDeque::from_iter((!nodes.is_empty()).then_some(Some(0)));
    while let Some(place) = queue.pop_front() {
        items.push(match place {
            None => Returned::Null,
            Some(place) if is_cyclic && seen[place] => Returned::Other(CYCLE.into()),
            Some(place) => {
                seen[place] = true;
                queue.extend(nodes[place].links);
                nodes[place].value.clone()
            }
        });
        if items.len() > MOST_ITEMS {
            items.push(Returned::Other("…".into()));
            break;
        }
    }
    while items.pop_if(|last| *last == Returned::Null).is_some() {}
    Returned::List(items)
}

/// Removes nodes that nothing links to, for as long as there are any. Only a cycle is left over.
fn has_cycle(nodes: &[Node]) -> bool {
    let mut parents = vec![0; nodes.len()];
    nodes.iter().flat_map(|node| node.links).flatten().for_each(|child| parents[child] += 1);
    let mut free: Vec<usize> = (0..nodes.len()).filter(|&place| parents[place] == 0).collect();
    while let Some(place) = free.pop() {
        for child in nodes[place].links.into_iter().flatten() {
            parents[child] -= 1;
            free.extend((parents[child] == 0).then_some(child));
        }
    }
    parents.iter().any(|&left| left > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The node at place `i` has the value `i + 1`, and -1 is no link.
    fn nodes(links: &[[i32; 2]]) -> Vec<Node> {
        let node = |(links, value): (&[i32; 2], usize)| Node {
            value: Returned::Int(value.to_string()),
            links: links.map(|it| it.try_into().ok()),
        };
        links.iter().zip(1..).map(node).collect()
    }

    #[test]
    fn a_tree_has_nulls_only_before_its_last_node() {
        let tree = nodes(&[[1, 2], [-1, -1], [3, -1], [-1, -1]]);
        assert_eq!(binary_tree(tree).to_string(), "[1, 2, 3, null, null, 4]");
        assert_eq!(binary_tree(Vec::new()).to_string(), "[]");
    }

    #[test]
    fn a_shared_subtree_is_no_cycle() {
        let tree = nodes(&[[1, 1], [2, -1], [-1, -1]]);
        assert_eq!(binary_tree(tree).to_string(), "[1, 2, 2, 3, null, 3]");
    }

    #[test]
    fn a_cycle_ends_where_it_closes() {
        assert_eq!(linked_list(nodes(&[[1, -1], [0, -1]])).to_string(), "[1, 2, (cycle)]");
        assert_eq!(binary_tree(nodes(&[[-1, 1], [0, -1]])).to_string(), "[1, null, 2, (cycle)]");
    }
}
