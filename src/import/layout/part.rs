//! A layout: the order of an input's tokens, whatever lines they are on.

use crate::import::formula::{Name, Term};
use crate::spec::Operator;

/// In a count, the position of the item around it, from 0.
pub const POSITION: &str = "#";

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Value(Slot),
    /// A constant, such as the type of a query.
    Tag(String),
    List(List),
    /// One of several rows, each of which starts with its tag.
    Choice(Vec<Vec<Part>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub count: Term,
    /// The index that the statement gives the first item.
    pub first: i128,
    pub item: Vec<Part>,
    /// What the words suggest, for when no sample has two items.
    pub per_line: bool,
    /// Each item is a test case.
    pub is_cases: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slot {
    /// Empty if the statement gives it no name.
    pub base: String,
    /// The subscript that tells it from others of that name: the `2` of `x_2`.
    pub label: String,
    /// It is written with an index that counts through a list.
    pub is_indexed: bool,
    pub kind: Kind,
    /// The statement's name for its length, which the input does not give.
    pub length_name: Option<String>,
    /// The sentence that brings it in, and the place in that sentence's text.
    pub origin: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    /// The samples show its type.
    #[default]
    Token,
    Word,
    /// So many letters with no blank between them.
    Letters(Term),
    /// The rest of the line.
    Line,
}

impl List {
    pub fn new(count: Term, item: Vec<Part>, per_line: bool) -> Self {
        Self { count, first: 1, item, per_line, is_cases: false }
    }
}

impl Slot {
    /// What a count calls it.
    pub fn term(&self) -> Term {
        let indices = Vec::from_iter((!self.label.is_empty()).then(|| Term::name(&self.label)));
        Term::Name(Name { base: self.base.clone(), indices })
    }

    fn answers_to(&self, name: &Name) -> bool {
        self.base == name.base
            && (self.is_indexed && self.label.is_empty()
                || name.label().as_ref() == Some(&self.label))
    }
}

/// The number of items from the index `first` to `last`, and the first as a number.
pub fn span(first: &Term, last: &Term) -> (Term, i128) {
    match first.as_number().filter(|it| it.abs() < 100) {
        Some(first) => (last.clone().plus(1 - first), first),
        None => (Term::binary(Operator::Subtract, last.clone(), first.clone()).plus(1), 1),
    }
}

/// What `name` means among the slots that are `known`: the latest, or else the product of its
/// letters, as in `HW`.
pub fn look_up<T: Clone>(
    known: &[(&Slot, T)],
    name: &Name,
    times: impl Fn(T, T) -> Option<T>,
) -> Option<T> {
    let find = |name: &Name| known.iter().rfind(|it| it.0.answers_to(name)).map(|it| it.1.clone());
    find(name).or_else(|| {
        let mut factors = name.base.chars().map(|letter| find(&Name::plain(&letter.to_string())));
        let first = factors.next().filter(|_| name.indices.is_empty())??;
        factors.try_fold(first, |product, factor| times(product, factor?))
    })
}
