//! The part of the reworking walk that takes nodes out of a binary tree, and turns its values.

use super::rework::{Cut, Rework};
use crate::model::{Ints, ValueList, ValueRef};
use crate::spec::binary_tree::{self, Node};
use crate::spec::rules::BinaryTree;
use crate::spec::schema::List;
use crate::spec::scope::{Id, Scope};
use crate::spec::steps::Steps;

/// So many nodes, from the root down, are each tried without their subtrees.
const MAX_BRANCHES: usize = 64;

impl Rework<'_> {
    pub(super) fn binary_tree(
        &mut self,
        (list, rule): (&List, BinaryTree),
        entries: &ValueList,
        lengths: Steps,
        schema: Id,
        scope: &Scope,
    ) -> Option<ValueList> {
        let mut nodes = binary_tree::nodes(entries.view())?;
        let run = self.outline.runs.len();
        for (at, width) in self.cuts(nodes.len(), lengths, schema, 0) {
            let kept = rule.count_up_to(nodes.len().saturating_sub(width) as u64) as usize;
            let by_level = !self.edit.cut.is_some_and(|cut| cut.renumber);
            self.has_renumbered = true;
            remove(&mut nodes, at.min(kept), kept, by_level);
        }
        if !self.is_editing() && self.outline.runs.len() > run {
            self.outline.branches.extend(branches(&nodes, run));
        }
        let values = ValueList::from(Ints::from_iter(nodes.iter().map(|node| node.value)));
        let mut values = self.others(&list.item, values.view(), scope);
        list.sort(&mut values);
        nodes.truncate(rule.count_up_to(values.len() as u64) as usize);
        for (node, value) in nodes.iter_mut().zip(values.view().iter().filter_map(ValueRef::as_int))
        {
            node.value = value;
        }
        rule.impose(&mut nodes);
        Some(binary_tree::entries(&nodes))
    }
}

/// Takes out nodes from the `at`-th on until `kept` are left, counting level by level or else from
/// left to right. What hung below a node moves up into its place.
fn remove(nodes: &mut Vec<Node>, at: usize, kept: usize, by_level: bool) {
    let piece = at..at + nodes.len() - kept;
    if by_level {
        let mut priorities = Vec::from_iter(nodes.iter().map(|node| node.priority));
        priorities.sort_unstable();
        nodes.retain(|node| priorities[piece.clone()].binary_search(&node.priority).is_err());
    } else {
        nodes.drain(piece);
    }
}

/// The cuts that remove a subtree, or put one of a node's children in its place.
fn branches(nodes: &[Node], run: usize) -> impl Iterator<Item = Cut> {
    let mut upper =
        Vec::from_iter((0..nodes.len()).filter(|&at| nodes[at].priority < MAX_BRANCHES));
    upper.sort_unstable_by_key(|&at| nodes[at].priority);
    let pieces = upper.into_iter().flat_map(|at| {
        let whole = binary_tree::subtree(nodes, at);
        [whole.clone(), whole.start..at + 1, at..whole.end]
    });
    pieces.map(move |it| Cut { run, at: it.start as u64, width: it.len() as u64, renumber: true })
}
