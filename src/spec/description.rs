//! A parsed description, and what can be asked of it without a search.

use std::io;
use std::ops::RangeInclusive;

use super::error::{Error, Span};
use super::schema::{Kind, Member, Record};
use super::scope::{Id, Scope};
use super::size::Measure;
use super::{print, read, validate};
use crate::model::{Type, Value};

/// The most numbers and letters that one input may hold.
pub const MAX_VALUES: i128 = 100_000_000;

/// A description of a puzzle's input. An input is one value for each of its fields.
#[derive(Clone, Debug)]
pub struct Spec {
    pub(super) record: Record,
    pub(super) span: Span,
    pub(super) fields: Vec<Field>,
    pub(super) measure: Measure,
    pub(super) sizes: RangeInclusive<u64>,
    pub(super) length_setters: Vec<Id>,
    pub(super) has_picks: bool,
    /// An input that is known to be valid.
    pub(super) fallback: Option<Vec<Value>>,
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
    /// The arguments of a solution's function, in order.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The text of an input, as a program reads it from standard input.
    pub fn print(&self, input: &[Value]) -> String {
        print::input(&self.record, input)
    }

    /// Writes that text piece by piece, without holding all of it.
    pub fn write(&self, input: &[Value], out: &mut dyn io::Write) -> io::Result<()> {
        print::write(&self.record, input, out)
    }

    /// Reads what [`print`](Self::print) writes. The values may be out of bounds.
    pub fn read(&self, text: &str) -> Result<Vec<Value>, Error> {
        read::input(&self.record, text)
    }

    /// From now on, writes no count before the lines of a template that are never blank, unless
    /// `text` is an input that has such a count.
    pub fn omit_needless_counts(&mut self, text: Option<&str>) {
        let lines = |text: &str| text.lines().filter(|line| !line.trim().is_empty()).count();
        let has_count =
            |text| self.read(text).is_ok_and(|it| lines(&self.print(&it)) <= lines(text));
        let is_needless =
            |it: &Member| matches!(&it.schema.kind, Kind::List(list) if list.has_needless_count());
        if !self.record.members.iter().any(is_needless) || text.is_some_and(has_count) {
            return;
        }
        for member in &mut self.record.members {
            if let Kind::List(list) = &mut member.schema.kind {
                list.omits_count = list.has_needless_count();
            }
        }
    }

    /// Whether each value is of its field's type, whatever the bounds.
    pub fn has_types(&self, input: &[Value]) -> bool {
        let fits =
            |(field, value): (&Field, &Value)| !field.is_uniform || value.view().is_of(&field.ty);
        input.len() == self.fields.len() && self.fields.iter().zip(input).all(fits)
    }

    /// Names the first constraint that `input` breaks.
    pub fn validate(&self, input: &[Value]) -> Result<(), Error> {
        self.blame(input).map_or(Ok(()), |error| Err(Error::new(error.cause)))
    }

    /// As [`Self::validate`], without the cost of wording a fault.
    pub fn is_valid(&self, input: &[Value]) -> bool {
        validate::passes(|| {
            validate::record(&self.record, input.into(), &self.span, &Scope::empty())
        })
    }

    /// Like [`validate`](Self::validate), with the constraint's place in the description.
    pub fn blame(&self, input: &[Value]) -> Option<Error> {
        let broken =
            validate::record(&self.record, input.into(), &self.span, &Scope::empty()).err()?;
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
}

fn narrow(size: u64) -> usize {
    usize::try_from(size).unwrap_or(usize::MAX)
}
