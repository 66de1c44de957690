//! The functions that a puzzle asks for.

use super::Type;

/// What a puzzle expects of a solution in function style.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The function of each part: `["solution"]`, or `["part1", "part2"]`. Usual respellings,
    /// such as `part_1` and `partOne`, are found too.
    pub functions: Vec<String>,
    pub arguments: Arguments,
}

impl Signature {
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

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
}
