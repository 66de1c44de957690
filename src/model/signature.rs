//! The functions that a puzzle asks for.

use super::{Class, Parameter, Returned, Value};

/// What a puzzle expects of a solution in function style.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The function of each part: `["solution"]`, or `["part1", "part2"]`. Usual respellings,
    /// such as `part_1` and `partOne`, are found too.
    pub functions: Vec<String>,
    pub arguments: Arguments,
    pub in_place: Option<InPlace>,
    pub results: Results,
}

impl Signature {
    pub fn new(functions: Vec<String>, arguments: Arguments) -> Self {
        Self { functions, arguments, in_place: None, results: Results::default() }
    }

    /// With the usual names for one part, or for two.
    pub fn of_parts(parts: usize, arguments: Arguments) -> Self {
        let names: &[&str] = if parts == 1 { &["solution"] } else { &["part1", "part2"] };
        Self::new(names.iter().map(|&name| name.into()).collect(), arguments)
    }

    pub fn has_parts(&self) -> bool {
        self.functions.len() > 1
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
        Class::of(self.fields())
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

/// What the examples show of the results, which no description gives.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// None if no example has a function's result.
    pub is_list: Option<bool>,
    /// In a design problem, the methods that the examples call and never get a result from.
    pub void_methods: Vec<String>,
}

impl Results {
    /// From the arguments and the result of each example.
    pub fn of(examples: &[(&[Value], &Returned)]) -> Self {
        let (mut void, mut valued) = (Vec::new(), Vec::new());
        for (arguments, result) in examples {
            let (Some(calls), Returned::List(results)) =
                (arguments.last().and_then(Value::as_list), result)
            else {
                continue;
            };
            for (call, result) in calls.iter().zip(results.iter().skip(1)) {
                let name = call.method_name();
                if *result == Returned::Null { void.extend(name) } else { valued.extend(name) }
            }
        }
        void.retain(|name| !valued.contains(name));
        void.sort_unstable();
        void.dedup();
        let is_list = examples.iter().map(|it| matches!(it.1, Returned::List(_))).max();
        Self { is_list, void_methods: void.into_iter().map(str::to_owned).collect() }
    }
}
