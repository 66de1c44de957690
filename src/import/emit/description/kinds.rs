//! The forms of values that a literal does not tell from others: characters, sentences and trees.

use std::collections::BTreeSet;

use super::describer::Describer;
use super::spelling::{alphabet, number};
use crate::import::fact::{Expr, Fact, Kind, Operator, Place};
use crate::text::say;

const MAX_WORDS: usize = 16;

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
        if self.are_claimed(&[Fact::Is(place.clone(), Kind::Sentence)]) {
            return self.sentence(place);
        }
        self.says(&Fact::Is(place.clone(), Kind::Tree)).then(|| self.binary_tree(place))
    }

    /// A template has a fixed number of words, so there is one for each number that the examples
    /// have, and for the smallest.
    fn sentence(&mut self, place: &Place) -> Option<String> {
        let seen =
            self.table.examples().flat_map(|it| it.values(place)).filter_map(|it| it.as_str());
        let seen = Vec::from_iter(
            seen.map(|it| Vec::from_iter(it.split(' ').map(|it| it.chars().count()))),
        );
        let counts: BTreeSet<usize> = seen.iter().map(Vec::len).chain(1..=3).collect();
        let most = *counts.last().filter(|&&it| it <= MAX_WORDS)?;
        let longest = seen.into_iter().flatten().max()?;
        let letters = self.letter_list(place).into_iter().filter(|&it| it != ' ');
        let word = format!("string({}, len = 1..{longest})", alphabet(&Vec::from_iter(letters)));
        let template = |count: usize| {
            let holes = Vec::from_iter((1..=count).map(|at| format!("{{w{at}}}")));
            let forms = String::from_iter((1..=count).map(|at| format!(", w{at}: {word}")));
            format!("    text(\"{}\"{forms}),\n", holes.join(" "))
        };
        self.spans.insert(place.length(), (1, (most * (longest + 1)) as i128));
        self.take(|fact| match fact {
            Fact::Is(it, Kind::Sentence) if it == place => Some(()),
            Fact::Item { of, value, is: false, .. } if of == place => {
                value.as_str().filter(|it| *it == " ").map(|_| ())
            }
            _ => None,
        });
        let label = self.place_label(place);
        self.guesses.push(say!(
            "{label} has at most {most} words, of up to {longest} letters",
            "{label}의 단어는 {most}개 이하, 각 단어는 {longest}글자 이하"
        ));
        Some(format!("one_of(\n{})", String::from_iter(counts.into_iter().map(template))))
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
        let sides = [grid.length(), grid.each().length()].map(Expr::Of);
        let is_side = |it: &Expr| sides.contains(it);
        let cells = self.take_first(|fact| match fact {
            Fact::AtMost(Expr::Binary(Operator::Multiply, a, b), Expr::Number(most)) => {
                (is_side(a) && is_side(b)).then(|| number(*most))
            }
            _ => None,
        });
        // A grid has no option for its rows alone, and sorted columns only narrow it further.
        let sorted = Fact::Is(grid.clone(), Kind::SortedGrid);
        let is_sorted = self.says(&sorted)
            || self.are_claimed(&[Fact::Ascending(grid.each())]) && self.table.keeps(&sorted);
        if is_sorted {
            self.says(&Fact::Ascending(grid.each()));
        }
        let cells = cells.map(|most| format!(", cells = {most}"));
        cells.into_iter().chain(is_sorted.then(|| ", sorted".into())).collect()
    }
}
