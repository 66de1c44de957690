//! Draws binary trees: their values from left to right, as a list's are drawn, and then a shape.

use super::{Drawn, Generator, ListToDraw, Stuck, Style};
use crate::model::{ValueList, ValueRef};
use crate::spec::binary_tree::{self, Node};
use crate::spec::rules::BinaryTree;
use crate::spec::schema::List;
use crate::spec::steps::Steps;
use crate::spec::validate;

#[derive(Clone, Copy)]
enum Outline {
    LeftChain,
    RightChain,
    Zigzag,
    /// A chain with a leaf on each node.
    Caterpillar,
    /// A winding chain with small subtrees on it.
    Deep,
    Bushy,
    Complete,
    /// Its own mirror image, but for one node if their number is even.
    Mirrored,
}

impl Outline {
    const ALL: [Self; 8] = [
        Self::LeftChain,
        Self::RightChain,
        Self::Zigzag,
        Self::Caterpillar,
        Self::Deep,
        Self::Bushy,
        Self::Complete,
        Self::Mirrored,
    ];
}

impl Generator<'_> {
    pub(super) fn binary_tree<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        rule: BinaryTree,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, .. } = wanted;
        if let Some(twin) = self.twin(wanted) {
            return self.burn(twin.len(), span).map(|()| twin);
        }
        let lengths = Steps::new(rule.count_from(lengths.lo as u64).into(), lengths.hi.into(), 1);
        let values = self.plain(ListToDraw { lengths: lengths.ok_or(Stuck(span))?, ..wanted })?;
        let count = rule.count_up_to(values.len() as u64) as usize;
        let values = values.view().iter().filter_map(ValueRef::as_int).take(count);
        let mut nodes = Vec::from_iter(values.map(|value| Node { value, priority: 0 }));
        if list.order.is_none() && matches!(self.style, Style::Mixed | Style::Small) {
            self.perhaps_sort(&mut nodes);
        }
        let outline = self.outline();
        self.give_outline(outline, &mut nodes, list);
        rule.impose(&mut nodes);
        let entries = binary_tree::entries(&nodes);
        self.last_tree = Some(entries.clone());
        Ok(entries)
    }

    fn outline(&mut self) -> Outline {
        match self.shape() {
            Style::Min => Outline::LeftChain,
            Style::Max => Outline::RightChain,
            Style::Alternating => Outline::Zigzag,
            Style::Descending => Outline::Caterpillar,
            Style::Ends => Outline::Deep,
            Style::Random => Outline::Bushy,
            Style::Equal => Outline::Complete,
            Style::Few => Outline::Mirrored,
            Style::Ascending | Style::Mixed | Style::Small => {
                Outline::ALL[self.dice.below(Outline::ALL.len())]
            }
        }
    }

    /// Chance alone gives no search tree, nor one that two swapped values spoil.
    fn perhaps_sort(&mut self, nodes: &mut [Node]) {
        if nodes.len() > 1 && self.dice.one_in(4) {
            nodes.sort_unstable_by_key(|node| node.value);
            if self.dice.one_in(2) {
                nodes.swap(self.dice.below(nodes.len()), self.dice.below(nodes.len()));
            }
        }
    }

    fn give_outline(&mut self, outline: Outline, nodes: &mut [Node], list: &List) {
        let count = nodes.len();
        // These lie below any spine, whose priorities are its depths.
        nodes.iter_mut().for_each(|node| node.priority = count + self.dice.below(1 << 30));
        match outline {
            Outline::LeftChain => spine(nodes, |_| (true, 0)),
            Outline::RightChain => spine(nodes, |_| (false, 0)),
            Outline::Zigzag => spine(nodes, |depth| (depth % 2 == 0, 0)),
            Outline::Caterpillar => {
                let goes_left = self.dice.one_in(2);
                spine(nodes, |_| (goes_left, 1));
            }
            Outline::Deep => spine(nodes, |_| (self.dice.one_in(2), self.dice.below(4))),
            Outline::Bushy => {}
            Outline::Complete => binary_tree::make_complete(nodes),
            Outline::Mirrored => self.mirror(nodes, list),
        }
    }

    fn mirror(&mut self, nodes: &mut [Node], list: &List) {
        let (left, rest) = nodes.split_at_mut(nodes.len() / 2);
        let Some((root, right)) = rest.split_first_mut() else { return };
        let half = [Outline::Bushy, Outline::Deep, Outline::Complete][self.dice.below(3)];
        self.give_outline(half, left, list);
        left.iter_mut().for_each(|node| node.priority += 1);
        root.priority = 0;
        let spoiled = self.dice.one_in(4).then(|| self.dice.below(right.len().max(1)));
        for (at, (image, model)) in right.iter_mut().zip(left.iter().rev()).enumerate() {
            image.priority = model.priority;
            if !list.distinct && spoiled != Some(at) {
                image.value = model.value;
            }
        }
    }

    /// Now and then the input's previous tree again: as it is, with a small change, or a subtree.
    fn twin(&mut self, wanted: ListToDraw) -> Option<ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let last = self.last_tree.as_ref().filter(|_| self.dice.one_in(2))?;
        let mut nodes = binary_tree::nodes(last.view()).filter(|nodes| !nodes.is_empty())?;
        let at = self.dice.below(nodes.len());
        match self.dice.below(8) {
            0 => nodes[at].value = self.loosely(|it| it.value(&list.item, scope)).ok()?.as_int()?,
            1 => _ = nodes.remove(at),
            2 => nodes[at].priority = self.dice.below(nodes.len()),
            3 => nodes = nodes[binary_tree::subtree(&nodes, at)].to_vec(),
            4 => nodes.reverse(),
            _ => {}
        }
        let entries = binary_tree::entries(&nodes);
        let fits = lengths.capped(self.reach).contains(nodes.len() as i64)
            && validate::passes(|| validate::binary_tree(list, entries.view(), span, scope));
        fits.then_some(entries)
    }
}

/// Lays a path down from the root. At each depth, `step` says whether it goes on to the left, and
/// how many nodes hang on the other side.
fn spine(mut nodes: &mut [Node], mut step: impl FnMut(usize) -> (bool, usize)) {
    for depth in 0.. {
        let Some(last) = nodes.len().checked_sub(1) else { return };
        let (goes_left, aside) = step(depth);
        let at = if goes_left { last.saturating_sub(aside) } else { aside.min(last) };
        nodes[at].priority = depth;
        nodes = if goes_left { &mut nodes[..at] } else { &mut nodes[at + 1..] };
    }
}
