//! Recognises the edges of a tree. Random pairs in their place would almost never be valid.

use super::describer::Describer;
use super::spelling::Site;
use crate::import::fact::{Expr, Fact, Place, Step};
use crate::model::{Type, ValueRef};
use crate::spec::is_tree;
use crate::text::say;

impl Describer<'_> {
    /// The form of `edges`, if every example is a tree, and the statement speaks of one or gives
    /// one edge fewer than vertices.
    pub(super) fn tree(&mut self, edges: &Place) -> Option<String> {
        let (table, edge) = (self.table, edges.each());
        let is_ints = table.written.is_empty()
            && edges.path.is_empty()
            && table.type_at(&edge.each()) == Some(&Type::Int);
        let width = table.fixed_length(&edge).filter(|width| is_ints && (2..=3).contains(width))?;
        let least = |end| Some(table.seen(&edge.then(Step::At(end)).value())?.0);
        let first = least(0)?.min(least(1)?);
        let lists = table.examples().flat_map(|example| example.values(edges));
        let mut lists = lists.filter_map(ValueRef::as_list);
        if !((0..=1).contains(&first) && lists.all(|list| is_tree(first as i64, list))) {
            return None;
        }
        // The form would turn some edges of a rooted tree around.
        if table.is_in_code && self.are_claimed(&[Fact::DistinctBy(vec![edge.then(Step::At(1))])]) {
            return None;
        }
        let vertices = Expr::Of(edges.length()).plus(1);
        let earlier = (0..edges.field).map(Place::field).flat_map(|it| [it.value(), it.length()]);
        let mut counts = earlier.filter(|it| self.spans.contains_key(it)).map(Expr::Of);
        let count = counts.find(|it| table.are_equal(it, &vertices))?;
        let one_fewer = Fact::equal(edges.length().into(), count.clone().plus(-1));
        if !self.facts.mentions_tree && !self.are_claimed(&one_fewer) {
            return None;
        }
        let spelled = self.spell(&count, Site::Bound { of: &edges.length(), is_upper: true })?;

        // The form implies these claims.
        let last = count.clone().plus(first - 1);
        let ends =
            [Step::Each, Step::At(0), Step::At(1)].map(|step| Expr::Of(edge.then(step).value()));
        let mut implied =
            vec![Fact::Differ(ends[1].clone(), ends[2].clone()), Fact::Distinct(edges.clone())];
        implied.extend(one_fewer);
        implied.extend(Fact::length_is(&edge, width));
        // What holds for each member holds for a weight too, which the form does not imply.
        for end in ends.into_iter().skip(width - 2) {
            implied.extend([
                Fact::AtMost(Expr::Number(first), end.clone()),
                Fact::AtMost(end, last.clone()),
            ]);
        }
        self.take(|fact| implied.contains(fact).then_some(()));
        let label = self.place_label(edges);
        self.guesses.push(say!(
            "{label} is any tree, with the ends of an edge in either order",
            "{label}의 간선은 임의의 트리를 이루고, 양 끝 정점의 순서는 상관없음"
        ));
        let from = if first == 0 { ", from = 0" } else { "" };
        let weight =
            (width == 3).then(|| format!(", weight = {}", self.form(&edge.then(Step::At(2)))));
        Some(format!("tree({spelled}{from}{})", weight.unwrap_or_default()))
    }
}
