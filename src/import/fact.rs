//! What a constraint says, apart from how it is worded.

use crate::model::Value;
pub use crate::spec::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Each,
    At(usize),
}

/// A field, or the items that some steps into it reach. Places are ordered as they are described.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub field: usize,
    pub path: Vec<Step>,
}

impl Place {
    pub fn field(field: usize) -> Self {
        Self { field, path: Vec::new() }
    }

    pub fn then(&self, step: Step) -> Self {
        Self { field: self.field, path: [&self.path[..], &[step]].concat() }
    }

    pub fn each(&self) -> Self {
        self.then(Step::Each)
    }

    /// The list that holds it, and where.
    pub fn parent(&self) -> Option<(Self, Step)> {
        let (&last, path) = self.path.split_last()?;
        Some((Self { field: self.field, path: path.to_vec() }, last))
    }

    pub fn length(&self) -> Quantity {
        Quantity { place: self.clone(), measure: Measure::Length }
    }

    /// The position of the item that it is in, in its field.
    pub fn position(&self) -> Quantity {
        Quantity { place: Self::field(self.field).each(), measure: Measure::Position }
    }

    pub fn value(&self) -> Quantity {
        Quantity { place: self.clone(), measure: Measure::Value }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Length,
    Value,
    Sum,
    /// Of an item in its field, from 0.
    Position,
    /// The value that the place has in the item before.
    Previous,
    /// One item of a list, from its end if the index is negative.
    Item(i64),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity {
    pub place: Place,
    pub measure: Measure,
}

/// The least and the most that something can be.
pub type Span = (i128, i128);

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Of(Quantity),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

impl From<Quantity> for Expr {
    fn from(quantity: Quantity) -> Self {
        Self::Of(quantity)
    }
}

impl Expr {
    /// Works out what is constant, and keeps a constant term last.
    pub fn binary(operator: Operator, a: Self, b: Self) -> Self {
        match (operator, &a, &b) {
            (_, &Self::Number(x), &Self::Number(y)) if let Some(z) = operator.on_ints(x, y) => {
                Self::Number(z)
            }
            (Operator::Add, _, &Self::Number(y)) => a.plus(y),
            (Operator::Subtract, _, &Self::Number(y)) => a.plus(y.saturating_neg()),
            _ => Self::Binary(operator, Box::new(a), Box::new(b)),
        }
    }

    pub fn plus(self, offset: i128) -> Self {
        if let Self::Number(number) = self {
            return Self::Number(number.saturating_add(offset));
        }
        let (base, own) = self.split();
        match own.saturating_add(offset) {
            0 => base.clone(),
            sum => Self::Binary(Operator::Add, Box::new(base.clone()), Box::new(Self::Number(sum))),
        }
    }

    /// The expression without its constant term, and that term.
    pub fn split(&self) -> (&Self, i128) {
        match self {
            Self::Binary(Operator::Add, base, term) if let Self::Number(term) = **term => {
                (base, term)
            }
            _ => (self, 0),
        }
    }

    /// The quantity and the constant, if this is their sum.
    pub fn shifted(&self) -> Option<(&Quantity, i128)> {
        match self.split() {
            (Self::Of(quantity), offset) => Some((quantity, offset)),
            _ => None,
        }
    }

    pub fn quantities(&self) -> Vec<&Quantity> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Of(quantity) => vec![quantity],
            Self::Binary(_, a, b) => [a.quantities(), b.quantities()].concat(),
        }
    }

    fn visit(&mut self, change: &mut impl FnMut(&mut Quantity)) {
        match self {
            Self::Number(_) => {}
            Self::Of(quantity) => change(quantity),
            Self::Binary(_, a, b) => [a, b].into_iter().for_each(|part| part.visit(change)),
        }
    }

    /// Its span, given those of its quantities. The extremes are taken to lie at the corners.
    pub fn span(&self, of: &impl Fn(&Quantity) -> Option<Span>) -> Option<Span> {
        match self {
            Self::Number(number) => Some((*number, *number)),
            Self::Of(quantity) => of(quantity),
            Self::Binary(operator, a, b) => {
                let ((a, b), (c, d)) = (a.span(of)?, b.span(of)?);
                let corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.on_ints(x, y));
                let corners: Vec<i128> = corners.into_iter().collect::<Option<_>>()?;
                Some((*corners.iter().min()?, *corners.iter().max()?))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    AtMost(Expr, Expr),
    Differ(Expr, Expr),
    /// The first leaves this remainder when it is divided by the second.
    Remainder(Expr, Expr, i128),
    /// It is a natural number. Statements say so even of what they let be 0, so a stated lower
    /// bound comes first.
    Natural(Quantity),
    /// The strings have only these letters.
    Letters(Place, Vec<char>),
    /// The string, or the strings of the list together, have this letter exactly once.
    Once(Place, char),
    AtLeastOnce(Place, char),
    /// The letter or item at these indices of a string, a list or a grid is, or is not, this one.
    Item {
        of: Place,
        indices: Vec<Expr>,
        value: Value,
        is: bool,
    },
    /// The strings are balanced brackets.
    Brackets(Place),
    /// The strings are integers up to, or below, a power of ten. With no `least`, down to its negative.
    Numeral {
        place: Place,
        least: Option<i128>,
        power: u32,
        is_strict: bool,
    },
    Choices(Place, Vec<Value>),
    /// The values are items of another field.
    Pick(Place, usize),
    /// The items or letters all differ.
    Distinct(Place),
    Ascending(Place),
    Descending(Place),
    /// The items all have one length.
    Rectangular(Place),
    /// At least one of the pairs differs.
    AnyDiffers(Vec<(Expr, Expr)>),
    /// No two rows agree in all these members.
    DistinctBy(Vec<Place>),
    /// The rows are in the order of this member, descending if true.
    SortedBy(Place, bool),
    /// Each value that the list has, it has so often.
    Times(Place, i128),
    /// The list shares no value with an earlier field.
    Apart(Place, usize),
    Total(Total),
    Graph(Graph),
    DistinctCells(Place),
    Symmetric(Place),
    Diagonal(Place, i128),
    Is(Place, Kind),
    /// The list or grid has this value at least so often, or if true exactly so often.
    Count(Place, Value, usize, bool),
    Calls(CallRule),
}

/// What a value is that its literal does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Char,
    Linked,
    Tree,
    /// A node of the tree that it is picked from.
    Node,
    Search,
    Complete,
    Perfect,
    Full,
    /// A grid in which no row and no column falls.
    SortedGrid,
    /// Words with one space between each two.
    Sentence,
}

/// A rule on the calls of a design problem. Methods and fields are known by their positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallRule {
    /// There are at most so many calls of this method, or of all.
    Most(Option<usize>, i128),
    /// The first method removes an item that the second has added.
    Takes(usize, usize),
    /// The first method needs an item that the second has added.
    After(usize, usize),
    Sorted(usize),
    Distinct(usize),
}

/// A limit on a sum over the items of a list, or with no list over the test cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    pub list: Option<Place>,
    pub item: Expr,
    pub limit: Expr,
    pub is_exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// Rows that start with two vertices, or for a tree the parent of each vertex.
    pub edges: Place,
    pub vertices: Expr,
    /// The number of the first vertex.
    pub first: i64,
    pub is: Trait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Tree,
    Connected,
    Acyclic,
    NoRepeats,
    NoLoops,
}

impl Fact {
    pub fn equal(a: Expr, b: Expr) -> [Self; 2] {
        [Self::AtMost(a.clone(), b.clone()), Self::AtMost(b, a)]
    }

    /// That the lists or strings at `place` have this length.
    pub fn length_is(place: &Place, length: usize) -> [Self; 2] {
        Self::equal(place.length().into(), Expr::Number(length as i128))
    }

    /// The fact with `change` made to each quantity; a place counts as its value.
    pub fn map(&self, mut change: impl FnMut(&mut Quantity)) -> Self {
        let mut fact = self.clone();
        let (mut exprs, mut places): (Vec<&mut Expr>, Vec<&mut Place>) = (Vec::new(), Vec::new());
        match &mut fact {
            Self::AtMost(a, b) | Self::Differ(a, b) | Self::Remainder(a, b, _) => {
                exprs = vec![a, b]
            }
            Self::AnyDiffers(pairs) => exprs.extend(pairs.iter_mut().flat_map(|(a, b)| [a, b])),
            Self::Total(total) => exprs = vec![&mut total.item, &mut total.limit],
            Self::Item { of, indices, .. } => {
                (exprs, places) = (indices.iter_mut().collect(), vec![of])
            }
            Self::Calls(_) => {}
            Self::Natural(quantity) => change(quantity),
            Self::DistinctBy(members) => places.extend(members),
            Self::Letters(place, _)
            | Self::Once(place, _)
            | Self::AtLeastOnce(place, _)
            | Self::Brackets(place)
            | Self::Numeral { place, .. }
            | Self::Choices(place, _)
            | Self::Pick(place, _)
            | Self::Distinct(place)
            | Self::Ascending(place)
            | Self::Descending(place)
            | Self::Rectangular(place)
            | Self::SortedBy(place, _)
            | Self::Times(place, _)
            | Self::Apart(place, _)
            | Self::Graph(Graph { edges: place, .. })
            | Self::DistinctCells(place)
            | Self::Symmetric(place)
            | Self::Is(place, _)
            | Self::Count(place, ..)
            | Self::Diagonal(place, _) => places.push(place),
        }
        exprs.into_iter().for_each(|expr| expr.visit(&mut change));
        for place in places {
            let mut quantity = place.value();
            change(&mut quantity);
            *place = quantity.place;
        }
        fact
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        let mut quantities = Vec::new();
        self.map(|quantity| quantities.push(quantity.clone()));
        quantities
    }
}

/// The line of a claim that the layout or a guess makes.
pub const NO_LINE: usize = usize::MAX;

/// A fact, and the position of the line that states it.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub line: usize,
    pub fact: Fact,
}

/// A range whose subject was not understood, which can still inform a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub least: Option<i128>,
    pub most: i128,
    /// Its words are those of a length or a number of things.
    pub counts: bool,
    /// The fields that its line names, or else the line that it is under.
    pub fields: Vec<usize>,
}
