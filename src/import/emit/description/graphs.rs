//! The forms of graphs and trees, as lists of edges or of parents.

use super::describer::Describer;
use super::spelling::Site;
use crate::import::fact::{Expr, Fact, Graph, Place, Quantity, Step, Trait};
use crate::import::table::Form;
use crate::model::Type;

impl Describer<'_> {
    pub(super) fn graph(&mut self, edges: &Place) -> Option<String> {
        let stated = self.claims.iter().filter_map(|it| match &it.0.fact {
            Fact::Graph(graph) if graph.edges == *edges => Some(graph.clone()),
            _ => None,
        });
        let stated: Vec<Graph> = stated.collect();
        let Graph { vertices, first, .. } = stated.iter().min_by_key(|it| it.is)?.clone();
        let site = Site::Bound { of: &edges.length(), is_upper: true };
        // No field may count a tree's vertices, and then its own length does.
        let own = vertices.shifted().filter(|it| *it.0 == edges.length()).map(|it| it.1);
        let count = match own {
            Some(extra) => self.range_plus(&edges.length(), extra).to_string(),
            None => self.spell(&vertices, site)?,
        };
        let has = |wanted| stated.iter().any(|it| it.is == wanted);
        let length =
            if own.is_some() { String::new() } else { self.range(&edges.length()).to_string() };
        let mut parts = vec![count];
        parts.extend((first == 0).then(|| "from = 0".to_owned()));
        let last = vertices.plus(i128::from(first) - 1);
        let Some(&width) = self.outline.rows.get(&edges.each()) else {
            self.table.type_at(&edges.each()).filter(|it| !matches!(it, Type::List(_)))?;
            return Some(self.parents(edges, parts, first, &last));
        };
        let ends = [0, 1].map(|end| edges.each().then(Step::At(end)));
        let [u, v] = [0, 1].map(|end| Expr::Of(ends[end].value()));
        for end in [&u, &v] {
            self.implies_range(end, first.into(), &last);
        }
        if self.table.is_in_code {
            Fact::length_is(&edges.each(), width).iter().for_each(|it| _ = self.says(it));
        }
        let is_rising = self.says(&Fact::AtMost(u.clone().plus(1), v.clone()));
        let is_ordered = self.says(&Fact::AtMost(u.clone(), v.clone())) | is_rising;
        let has_no_loops = self.says(&Fact::Differ(u, v)) | is_rising;
        let has_no_twins = self.says(&Fact::DistinctBy(ends.to_vec()))
            | (self.table.is_in_code && self.says(&Fact::Distinct(edges.clone())));
        self.take(|fact| matches!(fact, Fact::Graph(it) if it.edges == *edges).then_some(()));
        let is_tree = has(Trait::Tree);
        if !is_tree {
            parts.insert(1, format!("len = {length}"));
            let is_directed = has_no_twins && !has(Trait::NoRepeats) && !is_ordered;
            let flags = [
                ("connected", has(Trait::Connected)),
                ("acyclic", has(Trait::Acyclic) && !is_rising),
                ("directed", is_directed && !has(Trait::Acyclic)),
                ("loops", !has_no_loops && !has(Trait::Acyclic)),
                ("repeats", !has_no_twins && !has(Trait::NoRepeats)),
            ];
            parts.extend(flags.into_iter().filter(|it| it.1).map(|it| it.0.to_owned()));
        }
        parts.extend(is_ordered.then(|| "ordered".to_owned()));
        let weights = (2..width).map(|at| edges.each().then(Step::At(at)));
        let weights: Vec<(String, String)> =
            weights.map(|it| (self.member_name(&it), self.form(&it))).collect();
        parts.extend(match &weights[..] {
            [] => None,
            [(_, form)] => Some(format!("weight = {form}")),
            _ => Some(format!(
                "weights = row({})",
                Vec::from_iter(weights.iter().map(|(name, form)| format!("{name}: {form}")))
                    .join(", ")
            )),
        });
        Some(format!("{}({})", if is_tree { "tree" } else { "graph" }, parts.join(", ")))
    }

    fn parents(&mut self, list: &Place, mut parts: Vec<String>, first: i64, last: &Expr) -> String {
        let item = Expr::Of(list.each().value());
        let root = self.table.root_entry(list, &last.clone().plus((1 - first).into()), first);
        self.implies_range(&item, root.unwrap_or(first).min(first).into(), last);
        let is = |expr: &Expr, of: Quantity| expr.shifted().is_some_and(|it| *it.0 == of);
        let is_by_position =
            |a: &Expr, b: &Expr| is(a, list.each().value()) && is(b, list.position());
        let is_earlier = |fact: &Fact| matches!(fact, Fact::AtMost(a, b) if is_by_position(a, b));
        let is_ordered = !self.take(|fact| is_earlier(fact).then_some(())).is_empty();
        let is_first = |fact: &Fact| match fact {
            Fact::Item { of, indices, .. } => of == list && indices[..] == [Expr::Number(0)],
            _ => false,
        };
        self.take(|fact| (is_ordered && is_first(fact)).then_some(()));
        // No vertex of a tree is its own parent.
        self.take(|fact| matches!(fact, Fact::Differ(a, b) if is_by_position(a, b)).then_some(()));
        self.take(|fact| matches!(fact, Fact::Graph(it) if it.edges == *list).then_some(()));
        parts.extend(is_ordered.then(|| "ordered".to_owned()));
        parts.extend(root.map(|root| format!("root = {root}")));
        parts.extend(
            (self.table.form(list) == Some(&Form::List { per_line: true }))
                .then(|| "lines".to_owned()),
        );
        format!("parents({})", parts.join(", "))
    }

    /// Ticks off the bounds that every value from `least` to `most` keeps.
    pub(super) fn implies_range(&mut self, value: &Expr, least: i128, most: &Expr) {
        let top = self.span(most).map_or(i128::MAX, |span| span.1);
        self.take(|fact| {
            match fact {
                Fact::AtMost(Expr::Number(bound), own) => own == value && *bound <= least,
                Fact::AtMost(own, Expr::Number(bound)) if own == value => top <= *bound,
                Fact::AtMost(own, bound) => own == value && bound == most,
                _ => false,
            }
            .then_some(())
        });
    }
}
