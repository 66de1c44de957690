//! The input language: one description from which reading, printing, validating, generating,
//! enumerating and shrinking all follow.
//!
//! `token`, `syntax` and `lower` turn the text into the tree in `shape`, and `admit` refuses what
//! cannot be worked with. Each operation is then a walk over that tree. `docs/puzzle-format.md`
//! is the reference for the language.

mod admit;
mod alphabet;
mod cursor;
mod enumerate;
mod error;
mod expr;
mod flat;
mod generate;
mod graph;
mod interval;
mod layout;
pub mod literal;
mod lower;
mod print;
mod read;
mod scope;
mod shape;
mod shrink;
mod size;
mod steps;
mod survey;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod token;
mod validate;

use std::ops::RangeInclusive;

pub use crate::model::{Type, Value};
pub use error::{Error, nearest};
pub use generate::Style;

use error::Span;
use scope::Scope;
use shape::{Id, Record};
use size::Measure;

pub type Rng = rand_pcg::Pcg64;

/// The most numbers and letters that one input may hold.
const MAX_VALUES: i128 = 100_000_000;

/// A description of a puzzle's input. An input is one value for each of its fields.
#[derive(Clone, Debug)]
pub struct Spec {
    record: Record,
    span: Span,
    fields: Vec<Field>,
    measure: Measure,
    sizes: RangeInclusive<u64>,
    length_setters: Vec<Id>,
    has_picks: bool,
    /// An input that is known to be valid.
    fallback: Option<Vec<Value>>,
}

/// One argument of the solution's function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    /// False for a row that mixes types, which no array type holds; `ty` then has strings.
    pub is_uniform: bool,
}

impl Spec {
    /// Parses a description, and refuses one for which no input is found.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut spec = Self::parse_untried(text)?;
        spec.try_out().map(|()| spec)
    }

    /// Looks for a valid input. The error points at the constraint that no draw could meet.
    pub fn try_out(&mut self) -> Result<(), Error> {
        admit::find_an_input(self)
    }

    /// Parses a description whose inputs may be too rare to find by chance.
    pub fn parse_untried(text: &str) -> Result<Self, Error> {
        admit::admit(lower::input(text, &syntax::parse(text)?)?, text)
    }

    /// The arguments of a solution's function, in order.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The text of an input, as a program reads it from standard input.
    pub fn print(&self, input: &[Value]) -> String {
        print::input(&self.record, input)
    }

    /// Reads what [`print`](Self::print) writes. The values may be out of bounds.
    pub fn read(&self, text: &str) -> Result<Vec<Value>, Error> {
        read::input(&self.record, text)
    }

    /// Whether each value is of its field's type, whatever the bounds.
    pub fn has_types(&self, input: &[Value]) -> bool {
        let fits = |(field, value): (&Field, &Value)| !field.is_uniform || value.is_of(&field.ty);
        input.len() == self.fields.len() && self.fields.iter().zip(input).all(fits)
    }

    /// Names the first constraint that `input` breaks.
    pub fn validate(&self, input: &[Value]) -> Result<(), Error> {
        self.blame(input).map_or(Ok(()), |error| Err(Error::new(error.cause)))
    }

    /// Like [`validate`](Self::validate), with the constraint's place in the description.
    pub fn blame(&self, input: &[Value]) -> Option<Error> {
        let broken = validate::record(&self.record, input, &self.span, &Scope::empty()).err()?;
        Some(Error { span: Some(broken.span.clone()), ..Error::new(broken.sentence()) })
    }

    /// The length of the longest list or string; if the description has none, the magnitude of the
    /// largest integer.
    pub fn size(&self, input: &[Value]) -> usize {
        narrow(self.measure.record(&self.record, input))
    }

    /// Whether the size is an integer of the input, and no length.
    pub fn is_size_a_value(&self) -> bool {
        self.measure == Measure::Magnitude
    }

    /// No valid input has a size outside this range.
    pub fn size_range(&self) -> RangeInclusive<usize> {
        narrow(*self.sizes.start())..=narrow(*self.sizes.end())
    }

    /// A valid input, as near to `size` as the description allows.
    pub fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Vec<Value>, Error> {
        let size = (size as u64).clamp(*self.sizes.start(), *self.sizes.end());
        generate::input(self, size, style, rng).or_else(|| self.fallback.clone()).ok_or_else(|| {
            let help = "loosen its conditions, or name a `generator` program".to_owned();
            Error {
                help: Some(help),
                ..Error::new("no input was found that meets the description")
            }
        })
    }

    /// Every input of exactly this size, simplest first, unless there are more than `budget` or
    /// they are too costly to find.
    pub fn enumerate(&self, size: usize, budget: usize) -> Option<Vec<Vec<Value>>> {
        enumerate::inputs(self, size as u64, budget)
    }

    /// The simplest input found for which `fails` holds. It is asked only about valid inputs that
    /// are simpler than the last one that it accepted, and never twice about one.
    pub fn shrink(&self, input: Vec<Value>, fails: &mut dyn FnMut(&[Value]) -> bool) -> Vec<Value> {
        shrink::input(self, input, fails)
    }
}

fn narrow(size: u64) -> usize {
    usize::try_from(size).unwrap_or(usize::MAX)
}
