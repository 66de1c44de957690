//! The forms of values that a literal does not tell from others: characters and binary trees.

use super::describer::Describer;
use crate::import::fact::{Expr, Fact, Kind, Measure, Operator, Place};

const SHAPES: [(Kind, &str); 4] = [
    (Kind::Search, "search"),
    (Kind::Complete, "complete"),
    (Kind::Perfect, "perfect"),
    (Kind::Full, "full"),
];

impl Describer<'_> {
    pub(super) fn unseen_kind(&mut self, place: &Place) -> Option<String> {
        if self.says(&Fact::Is(place.clone(), Kind::Char)) {
            let is_picked =
                self.claims.iter().any(|it| matches!(&it.0.fact, Fact::Pick(it, _) if it == place));
            return (!is_picked).then(|| format!("char({})", self.letters(place)));
        }
        self.says(&Fact::Is(place.clone(), Kind::Tree)).then(|| self.binary_tree(place))
    }

    fn binary_tree(&mut self, place: &Place) -> String {
        let length = self.range(&place.length());
        let mut parts = vec![self.form(&place.each()), format!("len = {length}")];
        let shapes = SHAPES.into_iter().filter(|it| self.says(&Fact::Is(place.clone(), it.0)));
        let shapes = Vec::from_iter(shapes.map(|it| it.1.to_owned()));
        // A node is known by its value, so no two may share one.
        let has_nodes = self.claims.iter().any(|it| match &it.0.fact {
            Fact::Pick(node, tree) if *tree == place.field => {
                self.are_claimed(&[Fact::Is(node.clone(), Kind::Node)])
            }
            _ => false,
        });
        let is_distinct = self.says(&Fact::Distinct(place.clone())) || has_nodes;
        parts
            .extend((is_distinct && !shapes.contains(&"search".into())).then(|| "distinct".into()));
        format!("binary_tree({})", [parts, shapes].concat().join(", "))
    }

    /// An item of a list keeps what all that list's items do.
    pub(super) fn implies_source(&mut self, place: &Place, source: usize) {
        if !self.table.is_in_code {
            return;
        }
        let item = Place::field(source).each();
        for (own, other) in [(place.value(), item.value()), (place.length(), item.length())] {
            self.spans.extend(self.spans.get(&other).map(|&span| (own, span)));
        }
        self.take(|fact| matches!(fact, Fact::Letters(it, _) if it == place).then_some(()));
    }

    /// A grid's cap on its cells, and the order of its rows and columns.
    pub(super) fn cell_options(&mut self, grid: &Place) -> Vec<String> {
        if !self.table.is_in_code {
            return Vec::new();
        }
        let is_side = |it: &Expr| matches!(it, Expr::Of(it) if it.place.field == grid.field && it.measure == Measure::Length);
        let cells = self.take_first(|fact| match fact {
            Fact::AtMost(Expr::Binary(Operator::Multiply, a, b), Expr::Number(most)) => {
                (is_side(a) && is_side(b)).then(|| super::spelling::number(*most))
            }
            _ => None,
        });
        let is_sorted = self.says(&Fact::Is(grid.clone(), Kind::SortedGrid));
        if is_sorted {
            self.says(&Fact::Ascending(grid.each()));
        }
        let cells = cells.map(|most| format!(", cells = {most}"));
        cells.into_iter().chain(is_sorted.then(|| ", sorted".into())).collect()
    }
}
