//! Graphs on which a careless search is slow or wrong. Each leads from the first vertex towards the
//! last, and an edge's third item is taken for its weight.

use crate::model::{ListBuilder, Value, ValueList};
use crate::spec::repeats::QuickSet;
use crate::spec::rules::Rule;
use crate::spec::schema::List;
use crate::spec::scope::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Roads {
    /// A long chain, whose edges are listed from its far end. Bellman–Ford needs a round for each.
    Chain,
    /// A narrow lattice with light rungs and random rails, where a plain queue visits each vertex
    /// again and again.
    Lattice,
    /// Ever better ways to one vertex with many edges, which is scanned each time by a search that
    /// does not skip stale entries.
    Hub,
    /// A chain of short steps, and a direct edge to each vertex that is just worse than the chain.
    /// A search that takes the fewest edges first goes down the chain once for each.
    Shortcuts,
    /// Triangles with no edge between them. A random graph has one large component, and trees.
    Islands,
}

/// Two vertices counted from zero, and a weight above the least if the drawn one will not do.
type Edge = (u64, u64, Option<u64>);

/// How many vertices lie side by side in a lattice.
const LANES: u64 = 8;

impl Roads {
    pub const ALL: [Self; 5] =
        [Self::Chain, Self::Lattice, Self::Hub, Self::Shortcuts, Self::Islands];

    /// As many edges as the `old` ones, whose other items they keep.
    pub fn edges(self, list: &List, old: &ValueList, scope: &Scope) -> Option<ValueList> {
        let Rule::Graph(graph) = &list.rule else { return None };
        let (vertices, len) = (graph.vertex_count(old.len(), scope)?, old.len() as u64);
        let weights = list.column(Some(2)).and_then(|(_, int)| int.steps(scope));
        // A graph that has to be connected keeps an edge for each vertex.
        let spare = if graph.connected { (len + 1).saturating_sub(vertices) } else { len / 2 };
        let (used, core) = self.core(vertices, spare);
        let rest = (used.max(1)..vertices).map(|to| (to - 1, to, None));
        let heavy = (self != Self::Chain).then_some(u64::MAX);
        let band =
            (2..vertices).flat_map(|gap| (gap..vertices).map(move |to| (to - gap, to, heavy)));
        let mut taken = QuickSet::default();
        let all = core.into_iter().chain(rest).chain(band).filter(|it| taken.insert((it.0, it.1)));
        let mut edges = Vec::from_iter(all.take(old.len()));
        if self == Self::Chain {
            edges.reverse();
        }

        let mut items = ListBuilder::default();
        for (at, row) in old.view().iter().enumerate() {
            let mut row = row.as_list()?.to_vec();
            if let Some(&(from, to, weight)) = edges.get(at) {
                row.splice(..2, [from, to].map(|it| Value::Int(graph.first + it as i64)));
                if let Some((steps, weight)) = weights.zip(weight) {
                    let least = steps.index_of(1);
                    row[2] = Value::Int(steps.at(least.saturating_add(weight).min(steps.last())));
                }
            }
            items.push_row(&mut row);
        }
        Some(items.finish())
    }

    /// How many vertices the structure takes, and its edges: at most `spare` more than a tree's.
    fn core(self, vertices: u64, spare: u64) -> (u64, Vec<Edge>) {
        let mut edges = Vec::new();
        let used = match self {
            Self::Chain => 0,
            Self::Lattice => {
                let used = vertices.min(spare);
                edges.extend((1..used).filter(|to| to % LANES > 0).map(|to| (to - 1, to, Some(0))));
                edges.extend((LANES..used).map(|to| (to - LANES, to, None)));
                used
            }
            Self::Hub => {
                let ways = (vertices.saturating_sub(2) / 2).min(spare * 2 / 3);
                let hub = ways + 1;
                edges.extend((1..hub).map(|way| (0, way, Some(way))));
                edges.extend((1..hub).map(|way| (way, hub, Some(2 * (hub - way)))));
                edges.extend((1..hub).map(|leaf| (hub, hub + leaf, Some(3 * hub))));
                if ways > 0 { hub + hub } else { 0 }
            }
            Self::Shortcuts => {
                let used = vertices.min(spare);
                edges.extend((2..used).rev().map(|to| (0, to, Some(3 * to))));
                edges.extend((1..used).map(|to| (to - 1, to, Some(0))));
                used
            }
            Self::Islands => {
                let used = vertices.min(2 * spare + 1);
                for first in (0..used / 3).map(|island| 3 * island) {
                    // The last ring takes the vertices that are too few for another.
                    let last = if first + 6 > used { used - 1 } else { first + 2 };
                    edges.extend((first..last).map(|from| (from, from + 1, None)));
                    edges.push((first, last, None));
                }
                used
            }
        };
        (used, edges)
    }
}
