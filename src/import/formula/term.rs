//! The syntax tree of a formula. Its names are the statement's, and mean nothing yet.

use crate::spec::Operator;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i128),
    Real(f64),
    Name(Name),
    /// Text in a fixed-width font or in quotes, such as `#`.
    Code(String),
    Binary(Operator, Box<Term>, Box<Term>),
    /// A magnitude, or a length.
    Bars(Box<Term>),
    /// Over all the items that the term names.
    Sum(Box<Term>),
    Tuple(Vec<Term>),
    Set(Vec<Term>),
    Dots,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub base: String,
    pub indices: Vec<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
    In,
    NotIn,
}

/// `1 ≤ a, b ≤ n` has three groups, and a relation between each two.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub groups: Vec<Vec<Term>>,
    pub relations: Vec<Relation>,
}

impl Relation {
    pub fn is_order(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::AtLeast | Self::Greater)
    }
}

impl Chain {
    pub fn single(left: Term, relation: Relation, right: Term) -> Self {
        Self { groups: vec![vec![left], vec![right]], relations: vec![relation] }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.groups.iter().flatten()
    }

    pub fn names(&self) -> Vec<&Name> {
        self.terms().flat_map(Term::names).collect()
    }
}

impl Name {
    pub fn plain(base: &str) -> Self {
        Self { base: base.to_owned(), indices: Vec::new() }
    }

    /// Whether it is one of the letters that count through a list, such as `i` or `j'`.
    pub fn is_counter(&self) -> bool {
        self.indices.is_empty() && matches!(self.base.trim_end_matches('\''), "i" | "j")
    }

    /// The indices as one word, if each is a number or a plain name: `12` for `c_{1,2}`.
    pub fn label(&self) -> Option<String> {
        let word = |index: &Term| match index {
            Term::Number(number) => Some(number.to_string()),
            Term::Name(name) if name.indices.is_empty() => Some(name.base.clone()),
            _ => None,
        };
        self.indices.iter().map(word).collect()
    }
}

impl Term {
    pub fn name(base: &str) -> Self {
        Self::Name(Name::plain(base))
    }

    /// Works out what is constant and fits, and keeps a constant term last.
    pub fn binary(operator: Operator, a: Self, b: Self) -> Self {
        match (operator, &a, &b) {
            (Operator::Divide, Self::Number(x), Self::Number(y))
                if x.checked_rem(*y) != Some(0) =>
            {
                Self::Real(*x as f64 / *y as f64)
            }
            (_, &Self::Number(x), &Self::Number(y)) if let Some(z) = operator.on_ints(x, y) => {
                Self::Number(z)
            }
            (Operator::Subtract, Self::Number(0), Self::Real(x)) => Self::Real(-x),
            (Operator::Multiply, &Self::Real(x), &Self::Number(y))
                if let product = x * y as f64
                    && (product - product.round()).abs() < 1e-6 =>
            {
                Self::Number(product.round() as i128)
            }
            (Operator::Add, _, &Self::Number(y)) => a.plus(y),
            (Operator::Subtract, _, &Self::Number(y)) => a.plus(y.saturating_neg()),
            _ => Self::Binary(operator, Box::new(a), Box::new(b)),
        }
    }

    pub fn plus(self, offset: i128) -> Self {
        match self.split() {
            (Self::Number(number), _) => Self::Number(number.saturating_add(offset)),
            (base, own) => match own.saturating_add(offset) {
                0 => base.clone(),
                sum => Self::Binary(Operator::Add, base.clone().into(), Self::Number(sum).into()),
            },
        }
    }

    /// The term without the constant that is added to it, and that constant.
    pub fn split(&self) -> (&Self, i128) {
        match self {
            Self::Binary(Operator::Add, base, last)
                if let (Self::Number(offset), false) = (&**last, base.as_number().is_some()) =>
            {
                (base, *offset)
            }
            _ => (self, 0),
        }
    }

    pub fn as_number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_name(&self) -> Option<&Name> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    /// The exponent, if this is a power of ten that 64 bits cannot hold.
    pub fn huge_power(&self) -> Option<u32> {
        match self {
            Self::Number(number @ 1..) => {
                Some(number.ilog10()).filter(|&it| it > 18 && 10i128.pow(it) == *number)
            }
            Self::Binary(Operator::Power, base, exponent) if **base == Self::Number(10) => {
                exponent.as_number()?.try_into().ok()
            }
            _ => None,
        }
    }

    /// Whether it can be one of several subjects, as in `1 ≤ |a|, b ≤ 9`.
    pub fn is_subject(&self) -> bool {
        match self {
            Self::Bars(inner) => inner.is_subject(),
            other => matches!(other, Self::Name(_) | Self::Dots),
        }
    }

    fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(_, a, b) => vec![a, b],
            Self::Bars(inner) | Self::Sum(inner) => vec![inner],
            Self::Tuple(terms) | Self::Set(terms) => terms.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Its names, without those inside their indices.
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Name(name) => vec![name],
            _ => self.parts().into_iter().flat_map(Self::names).collect(),
        }
    }

    pub fn has_dots(&self) -> bool {
        *self == Self::Dots || self.parts().into_iter().any(Self::has_dots)
    }

    /// Its value, given those of its names.
    pub fn evaluate(&self, value_of: &dyn Fn(&Name) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(name) => value_of(name),
            Self::Binary(operator, a, b) => {
                operator.on_ints(a.evaluate(value_of)?, b.evaluate(value_of)?)
            }
            _ => None,
        }
    }
}
