//! Draws trees and graphs. Each style has its own kind of tree, since solutions fail on the deep
//! and the wide ones, and random trees are neither.

use super::draw::Spread;
use super::graphs::{Edge, is_shuffled, most_edges, pairs};
use super::{Drawn, Generator, ListToDraw, Stuck, Style};
use crate::model::{ListBuilder, Value, ValueList};
use crate::spec::repeats::QuickSet;
use crate::spec::rules::{Graph, Parents};
use crate::spec::schema::Kind;
use crate::spec::steps::Steps;

impl Generator<'_> {
    pub(super) fn edges<'s>(
        &mut self,
        graph: &Graph,
        wanted: ListToDraw<'s, '_>,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let stuck = Stuck(span);
        let (vertices, len) = match graph.vertices {
            None => self.length(lengths, u64::MAX, span).map(|len| (len as u64 + 1, len))?,
            Some(_) => {
                let vertices =
                    graph.vertex_count(0, scope).filter(|&count| count <= i64::MAX as u64);
                let vertices = vertices.ok_or(stuck)?;
                let fewest = if graph.connected { vertices.saturating_sub(1) } else { 0 };
                let lo = i128::from(lengths.lo).max(fewest.into());
                let lengths = Steps::new(lo, lengths.hi.into(), 1).ok_or(stuck)?;
                (vertices, self.length(lengths, most_edges(graph, vertices), span)?)
            }
        };
        let mut edges = Vec::with_capacity(len);
        if graph.directed || graph.loops || graph.repeats {
            edges = self.general_edges(graph, vertices, len);
        } else {
            if graph.connected || self.style != Style::Random {
                edges = self.tree(vertices.min(len as u64 + 1));
            }
            self.add_edges(&mut edges, vertices, len);
        }

        let Kind::Record(row) = &list.item.kind else { return Err(stuck) };
        let (mut items, mut parts) = (ListBuilder::default(), Vec::new());
        for (position, (from, to)) in edges.into_iter().enumerate() {
            let ends = if graph.ordered && from > to { [to, from] } else { [from, to] };
            let ends = ends.map(|index| graph.first + index as i64);
            if row.members.len() == 2 {
                items.push_ints(ends.into_iter());
                continue;
            }
            self.position = position;
            parts.extend(ends.map(Value::Int));
            match &row.members[2..] {
                [weight] if weight.conditions.is_empty() => {
                    parts.push(self.value(&weight.schema, scope)?);
                }
                _ => self.redraw(row, scope, &mut parts)?,
            }
            items.push_row(&mut parts);
        }
        Ok(items.finish())
    }

    pub(super) fn parents<'s>(
        &mut self,
        rule: Parents,
        wanted: ListToDraw<'s, '_>,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { lengths, span, .. } = wanted;
        let fewest = lengths.lo.max(1 - rule.unlisted() as i64);
        let lengths = Steps::new(fewest.into(), lengths.hi.into(), 1).ok_or(Stuck(span))?;
        let vertices = self.length(lengths, u64::MAX, span)? + rule.unlisted();
        let style = self.shape();
        let edges = self.skeleton(style, vertices as u64);
        let mut names = Vec::from_iter(0..vertices);
        match style {
            _ if rule.ordered => {}
            Style::Descending => names[rule.unlisted()..].reverse(),
            _ if is_shuffled(style) => self.dice.shuffle(&mut names[rule.unlisted()..]),
            _ => {}
        }
        let mut links = vec![None; vertices];
        for (parent, child) in edges {
            links[names[child as usize]] = Some(names[parent as usize]);
        }
        Ok(rule.entries(&links))
    }

    /// The style whose shape a tree or a sequence of brackets takes.
    pub(super) fn shape(&mut self) -> Style {
        match (self.style, self.spread) {
            (Style::Mixed, _) | (_, Spread::Loose) if self.dice.one_in(2) => Style::Random,
            (Style::Mixed, _) => Style::ALL[self.dice.below(Style::ALL.len())],
            (style, _) => style,
        }
    }

    /// A tree whose edges each lead from a parent to a later child.
    pub(super) fn skeleton(&mut self, style: Style, vertices: u64) -> Vec<Edge> {
        let parent = |child: u64| match style {
            Style::Min | Style::Equal => 0,
            Style::Max | Style::Ascending | Style::Descending => child - 1,
            Style::Alternating => (child - 1) & !1,
            Style::Ends => (child - 1).min(vertices / 2),
            Style::Few => (child - 1) / 2,
            Style::Random | Style::Mixed | Style::Small => self.dice.up_to(child - 1),
        };
        (1..vertices).map(parent).zip(1..).collect()
    }

    fn tree(&mut self, vertices: u64) -> Vec<Edge> {
        let style = self.shape();
        let mut edges = self.skeleton(style, vertices);
        match style {
            Style::Descending => edges = edges.into_iter().rev().map(|(a, b)| (b, a)).collect(),
            _ if is_shuffled(style) => {
                let mut names: Vec<u64> = (0..vertices).collect();
                self.dice.shuffle(&mut names);
                self.dice.shuffle(&mut edges);
                for edge in &mut edges {
                    *edge = self.either_way((names[edge.0 as usize], names[edge.1 as usize]));
                }
            }
            _ => {}
        }
        edges
    }

    pub(super) fn either_way(&mut self, (a, b): Edge) -> Edge {
        if self.dice.one_in(2) { (a, b) } else { (b, a) }
    }

    /// Adds new edges until there are `len`, for which the vertices must have enough pairs.
    fn add_edges(&mut self, edges: &mut Vec<Edge>, vertices: u64, len: usize) {
        if edges.len() == len {
            return;
        }
        let mut taken: QuickSet<Edge> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        if pairs(vertices) / 2 < len as u64 {
            let all = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
            let mut free: Vec<Edge> = all.filter(|pair| !taken.contains(pair)).collect();
            self.dice.shuffle(&mut free);
            free.truncate(len - edges.len());
            edges.extend(free.into_iter().map(|pair| self.either_way(pair)));
        }
        while edges.len() < len {
            let (a, b) = (self.dice.up_to(vertices - 1), self.dice.up_to(vertices - 1));
            if a != b && taken.insert((a.min(b), a.max(b))) {
                edges.push((a, b));
            }
        }
        self.dice.shuffle(edges);
    }
}
