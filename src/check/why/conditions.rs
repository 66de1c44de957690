//! Simple things that may be true of an input, such as `a == b` or `s[i] == "0"` for some `i`.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::check::findings::Condition;
use crate::model::{Value, ValueRef};
use crate::spec::Spec;

/// A longer string is not quoted in a sentence.
const LONGEST_TEXT: usize = 12;
/// Up to here, a number may be special by itself.
const SMALL: i128 = 12;
const MOST_GROUPS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Scalar {
    Int(i128),
    Text(String),
}

struct Term {
    value: Scalar,
    /// The value that it is worked out from, if it is not one of the input's.
    source: Option<String>,
    is_own: bool,
}

/// The terms of each group of an input, such as `n`, `len(s)` and `max(a)`, with the group's item.
pub struct Terms {
    groups: Vec<(String, BTreeMap<String, Term>)>,
    /// Those of a long input's later items are left out.
    is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Test {
    /// How much a reader has to take in. The simplest of those that fit alike is chosen.
    pub cost: usize,
    item: String,
    left: String,
    relation: Relation,
    right: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Equal,
    Less,
    Greater,
    AtLeast,
    AtMost,
    Unequal,
    /// The left leaves this remainder.
    Leaves(i128),
    Indivisible,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Operand {
    Term(String),
    Constant(Scalar),
}

fn scalar(value: ValueRef) -> Option<Scalar> {
    match value {
        ValueRef::Int(number) => Some(Scalar::Int(number.into())),
        ValueRef::Str(text) => Some(Scalar::Text(text.to_owned())),
        _ => None,
    }
}

fn distinct(name: &str) -> String {
    format!("len(set({name}))")
}

/// What is worked out from a list or a string.
fn derived(name: &str, value: ValueRef) -> Vec<(String, Scalar)> {
    let (length, items) = match value {
        ValueRef::Str(text) if text.chars().count() == 1 && name.ends_with(']') => {
            return Vec::new();
        }
        ValueRef::Str(text) => {
            (text.chars().count(), Vec::from_iter(text.chars().map(|it| Scalar::Text(it.into()))))
        }
        ValueRef::List(items) => (items.len(), items.iter().filter_map(scalar).collect()),
        _ => return Vec::new(),
    };
    let count = |count: usize| Scalar::Int(count as i128);
    let different = value.as_list().map_or_else(
        || HashSet::<&Scalar>::from_iter(&items).len(),
        |all| HashSet::<ValueRef>::from_iter(all.iter()).len(),
    );
    let mut terms =
        vec![(format!("len({name})"), count(length)), (distinct(name), count(different))];
    terms.extend(items.first().map(|it| (format!("{name}[0]"), it.clone())));
    terms.extend(items.last().map(|it| (format!("{name}[-1]"), it.clone())));
    let numbers =
        items.iter().filter_map(|it| if let Scalar::Int(it) = it { Some(*it) } else { None });
    if let (Some(least), Some(most)) = (numbers.clone().min(), numbers.clone().max()) {
        let all = [("min", least), ("max", most), ("sum", numbers.sum())];
        terms.extend(all.map(|(function, it)| (format!("{function}({name})"), Scalar::Int(it))));
    }
    terms
}

impl Terms {
    pub fn of(spec: &Spec, input: &[Value]) -> Self {
        let groups = spec.groups(input, MOST_GROUPS).into_iter().map(|group| {
            let mut terms = BTreeMap::new();
            let outer = group.outer.iter().map(|it| (it, false));
            for ((name, value), is_own) in outer.chain(group.own.iter().map(|it| (it, true))) {
                let term = |value, source| Term { value, source, is_own };
                terms.extend(scalar(*value).map(|it| (name.clone(), term(it, None))));
                let more = derived(name, *value).into_iter();
                terms.extend(more.map(|(own, it)| (own, term(it, Some(name.clone())))));
            }
            (group.item, terms)
        });
        let groups = Vec::from_iter(groups);
        Self { is_cut: groups.len() >= MOST_GROUPS, groups }
    }

    /// The tests that this input meets, the simplest first.
    pub fn tests(&self) -> Vec<Test> {
        let mut found = BTreeSet::new();
        for (item, terms) in &self.groups {
            // The next item is only compared with this one.
            let is_next = |name: &str| name.contains(" + 1]");
            for (left, term) in terms.iter().filter(|it| it.1.is_own && !is_next(it.0)) {
                let others = terms.iter().filter(|it| it.0 != left);
                let pairs =
                    others.flat_map(|(right, other)| with_term((left, term), (right, other)));
                for (cost, relation, right) in with_constants(left, term).into_iter().chain(pairs) {
                    let cost = cost
                        + usize::from(!item.is_empty())
                        + 2 * usize::from(term.source.is_some());
                    let test =
                        Test { cost, item: item.clone(), left: left.clone(), relation, right };
                    if test.holds_in(terms) == Some(true) {
                        found.insert(test);
                    }
                }
            }
        }
        Vec::from_iter(found)
    }
}

fn with_constants(name: &str, term: &Term) -> Vec<(usize, Relation, Operand)> {
    let int = |number| Operand::Constant(Scalar::Int(number));
    let value = match &term.value {
        Scalar::Text(text) if text.chars().count() > LONGEST_TEXT => return Vec::new(),
        Scalar::Text(_) => {
            return vec![(0, Relation::Equal, Operand::Constant(term.value.clone()))];
        }
        _ if name.starts_with("len(set(") => return Vec::new(),
        Scalar::Int(value) => *value,
    };
    let mut all = vec![(if value.abs() <= SMALL { 0 } else { 2 }, Relation::Equal, int(value))];
    all.extend([
        (1, Relation::Less, int(0)),
        (1, Relation::Greater, int(0)),
        (2, Relation::Unequal, int(0)),
    ]);
    // No few runs find the exact place of a large bound, so it is rounded to the safe side.
    let unit = 10_i128.pow(if value.abs() <= 100 { 0 } else { value.abs().ilog10() });
    let below = value.div_euclid(unit) * unit;
    let above = if below == value { value } else { below + unit };
    all.extend([(2, Relation::AtLeast, int(below)), (2, Relation::AtMost, int(above))]);
    all.push((2, Relation::Leaves(value.rem_euclid(2)), int(2)));
    all.extend([3, 4, 5, 10].map(|by| (3, Relation::Leaves(0), int(by))));
    all
}

fn with_term(
    (left, term): (&String, &Term),
    (right, other): (&String, &Term),
) -> Vec<(usize, Relation, Operand)> {
    let is_count = |name: &str| name.starts_with("len(set(");
    let relations: &[(usize, Relation)] = match (&term.source, &other.source) {
        (Some(list), _) if is_count(left) && *right == format!("len({list})") => {
            &[(0, Relation::Less)]
        }
        _ if is_count(left) || is_count(right) => &[],
        (Some(one), Some(another))
            if one != another && !(left.starts_with("len(") && right.starts_with("len(")) =>
        {
            &[]
        }
        (Some(one), Some(another))
            if one == another && (left.starts_with("len(") || right.starts_with("len(")) =>
        {
            &[]
        }
        // The mirrored test says the same.
        (None, Some(_)) => &[],
        _ if other.is_own
            && !right.contains(" + 1]")
            && term.source.is_some() == other.source.is_some()
            && left > right =>
        {
            &[(3, Relation::Leaves(0)), (4, Relation::Indivisible)]
        }
        _ => &[
            (0, Relation::Equal),
            (1, Relation::Less),
            (1, Relation::Greater),
            (2, Relation::AtLeast),
            (2, Relation::AtMost),
            (2, Relation::Unequal),
            (3, Relation::Leaves(0)),
            (4, Relation::Indivisible),
        ],
    };
    relations.iter().map(|&(cost, it)| (cost, it, Operand::Term(right.clone()))).collect()
}

impl Test {
    pub fn holds(&self, terms: &Terms) -> bool {
        let mut own = terms.groups.iter().filter(|it| it.0 == self.item);
        own.any(|it| self.holds_in(&it.1) == Some(true)) || (terms.is_cut && !self.item.is_empty())
    }

    fn holds_in(&self, terms: &BTreeMap<String, Term>) -> Option<bool> {
        let right = match &self.right {
            Operand::Term(name) => &terms.get(name)?.value,
            Operand::Constant(value) => value,
        };
        Some(match (&terms.get(&self.left)?.value, self.relation, right) {
            (Scalar::Int(left), relation, Scalar::Int(right)) => match relation {
                Relation::Equal => left == right,
                Relation::Unequal => left != right,
                Relation::Less => left < right,
                Relation::Greater => left > right,
                Relation::AtLeast => left >= right,
                Relation::AtMost => left <= right,
                Relation::Leaves(remainder) => left.checked_rem_euclid(*right)? == remainder,
                Relation::Indivisible => left.checked_rem_euclid(*right)? != 0,
            },
            (Scalar::Text(left), Relation::Equal, Scalar::Text(right)) => left == right,
            (Scalar::Text(left), Relation::Unequal, Scalar::Text(right)) => left != right,
            _ => return None,
        })
    }

    pub fn condition(&self) -> Condition {
        let left = &self.left;
        if let Some(list) = left.strip_prefix("len(set(").and_then(|it| it.strip_suffix("))")) {
            return Condition::Repeats(list.to_owned());
        }
        let right = match &self.right {
            Operand::Term(name) => name.clone(),
            Operand::Constant(Scalar::Int(number)) => number.to_string(),
            Operand::Constant(Scalar::Text(text)) => format!("{text:?}"),
        };
        let code = match self.relation {
            Relation::Equal => format!("{left} == {right}"),
            Relation::Unequal => format!("{left} != {right}"),
            Relation::Less => format!("{left} < {right}"),
            Relation::Greater => format!("{left} > {right}"),
            Relation::AtLeast => format!("{left} >= {right}"),
            Relation::AtMost => format!("{left} <= {right}"),
            Relation::Leaves(remainder) => format!("{left} % {right} == {remainder}"),
            Relation::Indivisible => format!("{left} % {right} != 0"),
        };
        Condition::Holds { code, item: Some(self.item.clone()).filter(|it| !it.is_empty()) }
    }
}
