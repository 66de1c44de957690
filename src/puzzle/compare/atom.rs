//! The smallest parts of an answer, and when two of them are the same.

use std::cell::OnceCell;
use std::fmt;

use super::leeway::{Leeway, Looseness};
use super::number::{Decimal, is_integer, is_near, is_padded, is_real};
use crate::model::{Reply, Returned};

/// With no tolerance given, a float result may still differ in its last digits: two right solutions
/// can add in different orders.
const LAST_DIGITS: f64 = 1e-9;
/// Fractions that are this close may be one number, rounded to fewer decimals.
const ROUNDING: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atom<'a> {
    /// A word of an output, or a function's integer.
    Token(&'a str),
    Float(f64),
    Bool(bool),
    /// A function's string. It is never a number.
    Str(&'a str),
    Other(&'a str),
}

impl<'a> Atom<'a> {
    /// None for a list.
    pub fn of(value: &'a Returned) -> Option<Self> {
        Some(match value {
            Returned::Int(digits) => Self::Token(digits),
            Returned::Float(number) => Self::Float(*number),
            Returned::Bool(flag) => Self::Bool(*flag),
            Returned::Str(text) => Self::Str(text),
            Returned::Other(text) => Self::Other(text),
            Returned::Null => Self::Token("null"),
            Returned::List(_) => return None,
        })
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Token(token) if !is_padded(token) => token.parse().ok(),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number that is not written as an integer.
    pub fn is_real(self) -> bool {
        match self {
            Self::Token(token) => is_real(token),
            other => matches!(other, Self::Float(_)),
        }
    }

    fn is_fraction(self) -> bool {
        match self {
            Self::Token(token) => Decimal::parse(token).is_some_and(|it| !it.is_whole()),
            other => other.number().is_some_and(|number| number.fract() != 0.0),
        }
    }
}

impl fmt::Display for Atom<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Token(text) | Self::Str(text) | Self::Other(text) => f.write_str(text),
            Self::Float(number) => Returned::Float(number).fmt(f),
            Self::Bool(flag) => flag.fmt(f),
        }
    }
}

pub type Tokens<'a> = Box<dyn Iterator<Item = Atom<'a>> + 'a>;

/// The answer as a program would print it.
pub fn tokens(reply: &Reply) -> Tokens<'_> {
    match reply {
        Reply::Printed(text) => words(text),
        Reply::Returned(value) => tokens_of(value),
        Reply::Unread => words(""),
    }
}

pub fn tokens_of(value: &Returned) -> Tokens<'_> {
    match value {
        Returned::List(items) => Box::new(items.iter().flat_map(tokens_of)),
        Returned::Str(text) | Returned::Other(text) => words(text),
        scalar => Box::new(Atom::of(scalar).into_iter()),
    }
}

pub fn words(text: &str) -> Tokens<'_> {
    Box::new(text.split_whitespace().map(Atom::Token))
}

/// Compares the atoms of one pair of answers, and keeps the first that it let pass in each way.
#[derive(Default)]
pub struct Matcher {
    tolerance: Option<f64>,
    pub leeway: Leeway,
    allows_rounding: bool,
    number: OnceCell<Looseness>,
    yes_no: OnceCell<Looseness>,
    rounded: OnceCell<(String, String)>,
}

impl Matcher {
    pub fn new(tolerance: Option<f64>, leeway: Leeway) -> Self {
        Self { tolerance, leeway, ..Self::default() }
    }

    pub fn allowing_rounding(leeway: Leeway) -> Self {
        Self { leeway, allows_rounding: true, ..Self::default() }
    }

    /// Whether numbers that are near count as the same.
    pub fn is_inexact(&self) -> bool {
        self.tolerance.is_some() || self.allows_rounding
    }

    pub fn overlooked(self) -> impl Iterator<Item = Looseness> {
        [self.number, self.yes_no].into_iter().filter_map(OnceCell::into_inner)
    }

    pub fn rounded(self) -> Option<(String, String)> {
        self.rounded.into_inner()
    }

    pub fn same(&self, expected: Atom, actual: Atom) -> bool {
        use Atom::{Bool, Float, Str, Token};
        let is_same = match (expected, actual) {
            _ if expected == actual => true,
            (Token(a), Token(b)) => self.same_word(a, b) || self.same_number(a, b),
            (Str(a), Str(b)) => self.same_word(a, b),
            (Bool(flag), Token(word)) | (Token(word), Bool(flag)) => {
                word.eq_ignore_ascii_case(&flag.to_string())
            }
            (Float(number), Float(_) | Token(_)) => self.is_near(number, actual),
            (Token(token), Float(number)) => self.is_float(token, number),
            _ => false,
        };
        is_same || (self.allows_rounding && self.is_rounded(expected, actual))
    }

    fn same_word(&self, expected: &str, actual: &str) -> bool {
        if self.leeway.any_case {
            return folded(expected).eq(folded(actual));
        }
        let is_same = self.leeway.yes_no_case
            && expected.eq_ignore_ascii_case(actual)
            && ["yes", "no"].iter().any(|word| word.eq_ignore_ascii_case(expected));
        if is_same {
            self.yes_no.get_or_init(|| Looseness::YesNo {
                expected: expected.into(),
                actual: actual.into(),
            });
        }
        is_same
    }

    fn same_number(&self, expected: &str, actual: &str) -> bool {
        let are_integers = is_integer(expected) && is_integer(actual);
        if let Some(tolerance) = self.tolerance {
            let numbers = Atom::Token(expected).number().zip(Atom::Token(actual).number());
            return numbers.is_some_and(|(a, b)| {
                // A double cannot tell two long integers apart, and longer ones are all infinity.
                let is_blind = are_integers && a != 0.0 && (tolerance == 0.0 || a.is_infinite());
                is_near(a, b, tolerance) && !is_blind
            });
        }
        // Where the answer is an integer, judges reject `5.0` for `5`, and `-0` for `0`.
        let may_differ = match is_integer(expected) {
            true => self.leeway.real_numbers && (are_integers || is_real(actual)),
            false => is_real(expected) || is_real(actual),
        };
        if !may_differ {
            return false;
        }
        let is_same = Decimal::parse(expected).is_some_and(|it| Some(it) == Decimal::parse(actual));
        if is_same {
            self.number.get_or_init(|| Looseness::Number {
                expected: expected.into(),
                actual: actual.into(),
            });
        }
        is_same
    }

    /// An integer token must match in every digit, or a double that has lost its low bits would
    /// pass.
    fn is_float(&self, token: &str, number: f64) -> bool {
        if is_integer(token) && self.tolerance.is_none() {
            // Adding zero turns a negative zero positive.
            return number.fract() == 0.0 && format!("{:.0}", number + 0.0) == token;
        }
        self.is_near(number, Atom::Token(token))
    }

    fn is_near(&self, number: f64, other: Atom) -> bool {
        let tolerance = self.tolerance.unwrap_or(LAST_DIGITS);
        other.number().is_some_and(|other| is_near(number, other, tolerance))
    }

    fn is_rounded(&self, expected: Atom, actual: Atom) -> bool {
        let is_rounded = (expected.is_real() || self.leeway.real_numbers)
            && (expected.is_fraction() || actual.is_fraction())
            && expected.number().zip(actual.number()).is_some_and(|(a, b)| is_near(a, b, ROUNDING));
        if is_rounded {
            self.rounded.get_or_init(|| (expected.to_string(), actual.to_string()));
        }
        is_rounded
    }
}

pub fn folded(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}
