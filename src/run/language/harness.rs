//! What a harness is built around, and what it is once built.

use crate::model::{Class, InPlace, Parameter};
use crate::run::code::Function;
use crate::run::launch::Launch;
use crate::run::wire::Encoding;

/// The function that answers a part.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub part: usize,
    pub function: Function,
    /// How many arguments the puzzle passes.
    pub arity: usize,
    /// Their names and types. It is empty if the one argument is the input's text.
    pub fields: Vec<Parameter>,
    pub in_place: Option<InPlace>,
}

impl Entry {
    /// In a design problem, whose `function` has only the name of this class.
    pub fn class(&self) -> Option<&Class> {
        Class::of(&self.fields)
    }

    /// The place of the argument that holds the answer after the call.
    pub fn changed(&self) -> Option<usize> {
        self.in_place.map(|it| it.argument)
    }
}

/// A built harness.
#[derive(Clone)]
pub struct Harness {
    pub launch: Launch,
    pub encoding: Encoding,
    /// Whether a second call in the same process sees fresh state.
    pub is_reusable: bool,
    /// Whether its last argument says how much to read of a returned array.
    pub needs_shape: bool,
}

impl Harness {
    pub fn new(launch: Launch, encoding: Encoding) -> Self {
        Self { launch, encoding, is_reusable: true, needs_shape: false }
    }
}
