//! Binary trees, whose value lists their entries level by level: `[3, 9, 20, null, null, 15, 7]`.
//!
//! To be drawn or cut, a tree is taken as its nodes from left to right, each with a priority. The
//! node of least priority is the root, and those on either side of it are its subtrees. So any
//! sequence of nodes is a tree, a subtree is a stretch of it, and a search tree is a sorted one.

use std::collections::VecDeque;
use std::ops::Range;

use super::rules::BinaryTree;
use crate::model::{Ints, ListRef, Value, ValueList, ValueRef};
use crate::text::{Words, say};

#[derive(Clone, Copy)]
pub struct Node {
    pub value: i64,
    pub priority: usize,
}

type Children = [Option<usize>; 2];

/// Where each node is among the entries.
pub fn places(entries: ListRef<'_>) -> impl Iterator<Item = usize> + Clone {
    (0..entries.len()).filter(move |&index| entries.at(index) != ValueRef::Null)
}

pub fn node_count(entries: ListRef) -> usize {
    places(entries).count()
}

/// The entries without the nulls at their end, which say nothing.
pub fn trimmed(entries: ValueList) -> ValueList {
    let end = places(entries.view()).last().map_or(0, |last| last + 1);
    if end == entries.len() { entries } else { entries.view().values().take(end).collect() }
}

/// Whether the entry at `index` has a parent among the `nodes` before it. After the root's, each two
/// entries are the children of one node.
pub fn has_parent(index: usize, nodes: usize) -> bool {
    index <= 2 * nodes
}

/// The children of each node, with nodes numbered level by level. Else the first entry that is a
/// child of no node.
fn children(entries: ListRef) -> Result<Vec<Children>, usize> {
    let mut children: Vec<Children> = Vec::new();
    for (node, index) in places(entries).enumerate() {
        if !has_parent(index, node) {
            return Err(index);
        }
        if let Some(slot) = index.checked_sub(1) {
            children[slot / 2][slot % 2] = Some(node);
        }
        children.push([None; 2]);
    }
    Ok(children)
}

/// The nodes from left to right, unless the entries are no tree. Their priorities number them level
/// by level.
pub fn nodes(entries: ListRef) -> Option<Vec<Node>> {
    let children = children(entries).ok()?;
    let values: Vec<i64> =
        places(entries).map(|at| entries.at(at).as_int()).collect::<Option<_>>()?;
    let (mut nodes, mut path) = (Vec::with_capacity(values.len()), Vec::new());
    let mut next = (!values.is_empty()).then_some(0);
    loop {
        path.extend(std::iter::successors(next, |&node: &usize| children[node][0]));
        let Some(node) = path.pop() else { return Some(nodes) };
        nodes.push(Node { value: values[node], priority: node });
        next = children[node][1];
    }
}

/// The value of the tree that has these nodes from left to right.
pub fn entries(nodes: &[Node]) -> ValueList {
    let mut children: Vec<Children> = vec![[None; 2]; nodes.len()];
    // The path from the root down to the rightmost node so far.
    let mut path: Vec<usize> = Vec::new();
    for (at, node) in nodes.iter().enumerate() {
        while let Some(lower) = path.pop_if(|last| nodes[*last].priority > node.priority) {
            children[at][0] = Some(lower);
        }
        if let Some(&parent) = path.last() {
            children[parent][1] = Some(at);
        }
        path.push(at);
    }
    let (mut waiting, mut left) = (VecDeque::from([path.first().copied()]), nodes.len());
    let entry = || {
        let Some(at) = waiting.pop_front().filter(|_| left > 0)? else { return Some(Value::Null) };
        waiting.extend(children[at]);
        left -= 1;
        Some(Value::Int(nodes[at].value))
    };
    std::iter::from_fn(entry).collect()
}

/// The stretch of `nodes` that is the subtree of the one at `at`.
pub fn subtree(nodes: &[Node], at: usize) -> Range<usize> {
    let is_below = |node: &&Node| node.priority > nodes[at].priority;
    let before = nodes[..at].iter().rev().take_while(is_below).count();
    at - before..at + 1 + nodes[at + 1..].iter().take_while(is_below).count()
}

/// Gives `nodes` the shape in which each level is filled from the left before the next begins.
pub fn make_complete(nodes: &mut [Node]) {
    let gapless = ValueList::from(Ints::from_iter(nodes.iter().map(|_| 0)));
    for (node, model) in nodes.iter_mut().zip(self::nodes(gapless.view()).unwrap_or_default()) {
        node.priority = model.priority;
    }
}

impl BinaryTree {
    /// The greatest number of nodes, up to `count`, that such a tree can have.
    pub fn count_up_to(self, count: u64) -> u64 {
        match count {
            0 => 0,
            _ if self.perfect => (1 << count.saturating_add(1).ilog2()) - 1,
            _ if self.full => (count - 1) | 1,
            _ => count,
        }
    }

    /// The least number of nodes, from `count` on, that such a tree can have.
    pub fn count_from(self, count: u64) -> u64 {
        match count {
            0 => 0,
            _ if self.perfect => u64::MAX >> count.leading_zeros(),
            _ if self.full => count | 1,
            _ => count,
        }
    }

    /// Reshapes `nodes`, whose number must suit such a tree.
    pub fn impose(self, nodes: &mut [Node]) {
        if self.complete {
            make_complete(nodes);
        } else if self.full {
            // From left to right, every other node of a full tree is a leaf.
            nodes.iter_mut().step_by(2).for_each(|leaf| leaf.priority = usize::MAX);
        }
    }

    /// Why the entries are not such a tree, and which one is to blame, if any is.
    pub fn fault(self, entries: ListRef) -> Option<(Option<usize>, Words)> {
        let blame = |at: usize, why: Words| {
            Some((
                Some(at),
                say!("is {value}, {why}", "값이 {value}인데, {why}", value = entries.at(at)),
            ))
        };
        let children = match children(entries) {
            Ok(children) => children,
            Err(orphan) => {
                return blame(orphan, say!("a child of a missing node", "부모 노드가 없습니다"));
            }
        };
        let is_gap = |&at: &usize| entries.at(at) == ValueRef::Null;
        if let Some(last) = entries.len().checked_sub(1).filter(is_gap) {
            return blame(last, say!("after the last node", "마지막 노드보다 뒤에 있습니다"));
        }
        if self.complete
            && let Some(gap) = (0..entries.len()).find(is_gap)
        {
            let kind =
                if self.perfect { say!("perfect", "포화") } else { say!("complete", "완전") };
            return blame(
                gap,
                say!("a gap in a {kind} tree", "{kind} 이진 트리에는 빈자리가 없어야 합니다"),
            );
        }
        if self.perfect && !(children.len() + 1).is_power_of_two() {
            return Some((
                None,
                say!(
                    "is not perfect: its last level is not filled",
                    "마지막 레벨이 다 차지 않아서 포화 이진 트리가 아닙니다"
                ),
            ));
        }
        let mut parents = places(entries).zip(children).filter(|_| self.full);
        let (at, _) = parents.find(|(_, [left, right])| left.is_some() != right.is_some())?;
        blame(
            at,
            say!(
                "which has one child in a full tree",
                "정 이진 트리의 노드는 자식이 하나일 수 없습니다"
            ),
        )
    }
}

/// The first entry that is on the wrong side of another in a search tree, and how.
pub fn search_fault(entries: ListRef) -> Option<(Option<usize>, Words)> {
    let nodes = nodes(entries)?;
    let [left, right] = *nodes.array_windows().find(|[left, right]| left.value >= right.value)?;
    let (lower, upper, side, wanted) = match left.priority > right.priority {
        true => (left, right, say!("left", "왼쪽"), say!("less", "작아야")),
        false => (right, left, say!("right", "오른쪽"), say!("greater", "커야")),
    };
    let (value, other) = (lower.value, upper.value);
    let complaint = say!(
        "is {value}, in the {side} subtree of {other} but not {wanted}",
        "값이 {value}인데, {other}의 {side} 서브트리에 있으므로 그보다 {wanted} 합니다"
    );
    Some((places(entries).nth(lower.priority), complaint))
}
