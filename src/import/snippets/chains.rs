//! Facts from a chain of comparisons, such as `0 <= l <= r < nums.length`.

use super::idioms::{items, numerals, on_whole_list};
use super::names::{Names, Snippet, pairs};
use crate::import::constraints::compare;
use crate::import::fact::{Expr, Fact, Measure, Operator, Place, Quantity, Step, Total};
use crate::import::formula::{Chain, Relation, Term};
use crate::import::pattern::pattern;
use crate::model::Type;

/// The facts of each comparison, or `None` for one that was not understood.
pub fn read(names: &Names, text: &str) -> Option<Vec<Option<Vec<Fact>>>> {
    if let Some(facts) = on_whole_list(names, text).or_else(|| items(names, text)) {
        return Some(vec![Some(facts)]);
    }
    // Copying turns the subscript `i + 1` into a sum with no blanks.
    let text = pattern!(r"\b(\w+i)([-+]1)\b").replace_all(text, "$1[i$2]");
    let snippet = Snippet::parse(&text)?;
    let chain = snippet.chain()?;
    if let Some(facts) = numerals(names, &snippet, chain) {
        return Some(vec![Some(facts)]);
    }
    let indices = chain.names().into_iter().filter_map(|it| snippet.split(it)?.1.first());
    let offsets = indices.filter_map(|it| Some(names.counter(&snippet, it)?.1));
    let is_bare = |it: &Term| snippet.word(it).is_some_and(|it| it.ends_with('i'));
    let offset = offsets.chain(chain.terms().any(is_bare).then_some(0)).max().unwrap_or(0);
    let link = Link { names, snippet: &snippet, offset };
    Some(links(chain).into_iter().map(|(a, relation, b)| link.facts(a, relation, b)).collect())
}

/// Each two terms that the chain compares. Terms that are equal share their bounds, so a name that
/// is not understood hides none.
fn links(chain: &Chain) -> Vec<(&Term, Relation, &Term)> {
    let mut links = Vec::new();
    for (at, &relation) in chain.relations.iter().enumerate() {
        let is_fixed = chain.relations[at..].iter().all(|it| *it == Relation::Equal);
        let last = chain.groups.last().filter(|it| is_fixed && it[0].as_number().is_some());
        for a in chain.groups[at].iter().take(20) {
            let others = last.unwrap_or(&chain.groups[at + 1]).iter().take(20);
            links.extend(others.map(|b| (a, relation, b)));
        }
    }
    links
}

struct Link<'a> {
    names: &'a Names<'a>,
    snippet: &'a Snippet,
    offset: i128,
}

impl Link<'_> {
    fn exprs(&self, term: &Term) -> Option<Vec<Expr>> {
        let exprs = self.names.exprs(self.snippet, term, self.offset)?;
        // With `a[i + 1]` in the chain, a bare member is that of item `i`.
        let is_member = self.snippet.word(term).is_some() && self.offset == 1;
        let back = |expr| match expr {
            Expr::Of(Quantity { place, .. }) if is_member && !place.path.is_empty() => {
                Quantity { place, measure: Measure::Previous }.into()
            }
            other => other,
        };
        Some(exprs.into_iter().map(back).collect())
    }

    fn facts(&self, a: &Term, relation: Relation, b: &Term) -> Option<Vec<Fact>> {
        match (a, relation, b) {
            (_, Relation::AtLeast, _) => return self.facts(b, Relation::AtMost, a),
            (_, Relation::Greater, _) => return self.facts(b, Relation::Less, a),
            (Term::Number(..=1), Relation::AtMost, Term::Sum(_))
            | (Term::Number(..=0), Relation::AtMost, Term::Bars(_)) => return Some(Vec::new()),
            (_, Relation::Equal, Term::Sum(_)) if !matches!(a, Term::Sum(_)) => {
                return self.facts(b, relation, a);
            }
            (Term::Sum(item), ..) => return self.total(item, relation, b),
            (Term::Bars(inner), Relation::AtMost, &Term::Number(most)) => {
                let least = self.facts(&Term::Number(most.checked_neg()?), relation, inner)?;
                return Some([least, self.facts(inner, relation, b)?].concat());
            }
            _ => {}
        }
        let (left, right) = (
            self.exprs(a).or_else(|| self.position(a, b))?,
            self.exprs(b).or_else(|| self.position(b, a))?,
        );
        let counters = [a, b].map(|it| self.counter_of(it));
        let are_crossed = matches!(counters, [Some(a), Some(b)] if a != b);
        let mut facts = Vec::new();
        for (a, b) in pairs(&left, &right) {
            let is_length = |it: &Expr| matches!(it, Expr::Of(it) if it.measure == Measure::Length);
            if are_crossed && !(is_length(a) && is_length(b)) {
                return None;
            }
            facts.extend(self.compare(a, relation, b)?);
        }
        Some(facts)
    }

    /// The letter that counts through the list which `term` names first.
    fn counter_of(&self, term: &Term) -> Option<&str> {
        let (_, indices) = self.snippet.split(term.names().first()?)?;
        Some(self.names.counter(self.snippet, indices.first()?)?.0)
    }

    /// A bare `i`, as in `parent[i] < i`.
    fn position(&self, term: &Term, other: &Term) -> Option<Vec<Expr>> {
        let (counter, by) = self.names.counter(self.snippet, term)?;
        (self.counter_of(other) == Some(counter) && self.offset == 0).then_some(())?;
        let position = self.exprs(other)?.first()?.quantities().first()?.place.position();
        Some(vec![Expr::from(position).plus(by)])
    }

    fn compare(&self, a: &Expr, relation: Relation, b: &Expr) -> Option<Vec<Fact>> {
        let table = self.names.table;
        let by = |it: &Expr, factor: i128| {
            Expr::binary(Operator::Multiply, it.clone(), Expr::Number(factor))
        };
        match (a, relation, b) {
            (Expr::Binary(Operator::Remainder, of, by), Relation::Equal, &Expr::Number(rest)) => {
                return Some(vec![Fact::Remainder((**of).clone(), (**by).clone(), rest)]);
            }
            // A name for half a length, as in `nums.length == 2 * n`.
            (Expr::Binary(Operator::Divide, of, factor), Relation::AtMost, Expr::Number(_))
                if let Expr::Number(factor @ 1..) = **factor =>
            {
                return self.compare(of, relation, &by(b, factor));
            }
            (Expr::Number(_), Relation::AtMost, Expr::Binary(Operator::Divide, of, factor))
                if let Expr::Number(factor @ 1..) = **factor =>
            {
                return self.compare(&by(a, factor), relation, of);
            }
            (Expr::Number(a), Relation::AtMost, Expr::Number(b)) if a <= b => {
                return Some(Vec::new());
            }
            // Only a name for a length makes something equal to itself.
            (_, Relation::Equal, _) if a == b => {
                let same = compare(table, a, '=', b)?;
                return Some(
                    same.into_iter().filter(|it| matches!(it, Fact::Rectangular(_))).collect(),
                );
            }
            _ if a.split().0 == b.split().0 && !a.quantities().is_empty() => return None,
            _ => {}
        }
        let value_of = |expr: &Expr| match expr {
            Expr::Of(Quantity { place, measure: Measure::Value }) => Some(place.clone()),
            _ => None,
        };
        let is_text = |it: &Expr| value_of(it).is_some_and(|it| self.names.is_text(&it));
        let is_item =
            |it: &Expr| it.quantities().iter().any(|it| matches!(it.measure, Measure::Item(_)));
        let is_length = |it: &Expr| matches!(it, Expr::Of(it) if it.measure == Measure::Length);
        let is_int_item = |it: &Expr| {
            value_of(it)
                .is_some_and(|it| !it.path.is_empty() && table.type_at(&it) == Some(&Type::Int))
        };
        match relation {
            Relation::Differs if let Some(pairs) = self.members(a, b) => {
                Some(vec![Fact::AnyDiffers(pairs)])
            }
            // The item stands alone, so that `u < n` and `u <= n - 1` are one fact.
            Relation::Less
                if is_int_item(a)
                    && b.quantities()
                        .iter()
                        .all(|it| it.place.path.is_empty() || it.measure == Measure::Length) =>
            {
                compare(table, a, '≤', &b.clone().plus(-1))
            }
            Relation::Differs if is_text(a) && is_text(b) => {
                Some(vec![Fact::Differ(a.clone(), b.clone())])
            }
            // As in `moveCost.length == m * n`, which elsewhere would be taken for a grid's size.
            Relation::Equal
                if is_length(a)
                    && !is_item(b)
                    && matches!(b, Expr::Binary(Operator::Multiply, ..)) =>
            {
                Some(Fact::equal(a.clone(), b.clone()).into())
            }
            Relation::AtMost
                if is_length(a) && matches!(b, Expr::Binary(Operator::Multiply, ..)) =>
            {
                Some(vec![Fact::AtMost(a.clone(), b.clone())])
            }
            Relation::Less => compare(table, a, '<', b)
                .or_else(|| self.compare(&a.clone().plus(1), Relation::AtMost, b)),
            Relation::AtMost => compare(table, a, '≤', b),
            Relation::Equal => compare(table, a, '=', b),
            Relation::Differs => compare(table, a, '≠', b),
            _ => None,
        }
    }

    /// The members of two rows that are arguments, side by side.
    fn members(&self, a: &Expr, b: &Expr) -> Option<Vec<(Expr, Expr)>> {
        let (Expr::Of(a), Expr::Of(b)) = (a, b) else { return None };
        let is_row =
            |it: &Quantity| it.measure == Measure::Value && self.names.rows.contains(&it.place);
        let width = self.names.table.fixed_length(&a.place).filter(|_| is_row(a) && is_row(b))?;
        let member = |row: &Quantity, at| row.place.then(Step::At(at)).value().into();
        Some((0..width).map(|at| (member(a, at), member(b, at))).collect())
    }

    fn total(&self, item: &Term, relation: Relation, limit: &Term) -> Option<Vec<Fact>> {
        let [limit] = self.exprs(limit)?.try_into().ok()?;
        let (limit, is_exact) = match relation {
            Relation::Less => (limit.plus(-1), false),
            Relation::AtMost | Relation::Equal => (limit, relation == Relation::Equal),
            _ => return None,
        };
        let total = |item: Expr| {
            let item = match item {
                Expr::Of(it) if it.measure == Measure::Value => {
                    self.names.table.leaves(&it.place).value().into()
                }
                other => other,
            };
            let place = &item.quantities().first().copied()?.place;
            let is_of_items = matches!(place.path[..], [Step::Each] | [Step::Each, Step::At(_)]);
            let list = Some(Place::field(place.field));
            is_of_items.then(|| {
                Fact::Total(Total { list, item: item.clone(), limit: limit.clone(), is_exact })
            })
        };
        self.exprs(item)?.into_iter().map(total).collect()
    }
}
