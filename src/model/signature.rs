//! The functions that a puzzle asks for.

use super::{Class, Parameter, Type};

/// What a puzzle expects of a solution in function style.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The function of each part: `["solution"]`, or `["part1", "part2"]`. Usual respellings,
    /// such as `part_1` and `partOne`, are found too.
    pub functions: Vec<String>,
    pub arguments: Arguments,
    pub in_place: Option<InPlace>,
}

impl Signature {
    pub fn new(functions: Vec<String>, arguments: Arguments) -> Self {
        Self { functions, arguments, in_place: None }
    }

    /// Empty if the one argument is the input's text.
    pub fn fields(&self) -> &[Parameter] {
        match &self.arguments {
            Arguments::Fields(fields) => fields,
            Arguments::Text => &[],
        }
    }

    /// What a design problem asks for in place of a function.
    pub fn class(&self) -> Option<&Class> {
        match &self.fields().last()?.ty {
            Type::Calls(class) => Some(class),
            _ => None,
        }
    }

    /// How many arguments each function is passed.
    pub fn arity(&self) -> usize {
        match &self.arguments {
            Arguments::Fields(fields) => fields.len(),
            Arguments::Text => 1,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Arguments {
    /// One argument per field of the input.
    Fields(Vec<Parameter>),
    /// The input's lines or its whole text, whichever the function takes.
    Text,
}

/// The answer is what the function leaves in one of its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InPlace {
    /// Counted from 0.
    pub argument: usize,
    /// The function returns how many of its first items count.
    pub returns_length: bool,
}
