//! Why a function cannot be called with a puzzle's arguments.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfit {
    CannotHold(ParameterType, Rejected),
    /// No method of that name has parameters for the arguments.
    NoMethod,
    /// The class of a design problem has no method of this name.
    LacksMethod(String),
    /// The method's class, which has no constructor without arguments.
    NoConstructor(String),
    ReturnsNothing,
    /// In the words of a compiler or a runtime.
    Said(String),
}

/// A parameter's type, as far as a harness can tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParameterType {
    /// As its language spells it.
    Named(String),
    Integer,
    /// With its width in bits.
    Signed(usize),
    /// With its width in bits.
    Unsigned(usize),
    Float,
    Bool,
    Char,
    Str,
    Array,
    /// With its fixed length.
    ArrayOf(usize),
    Pair,
}

/// The value that a parameter cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejected {
    /// A number or a flag, as the harness spelt it.
    Literal(String),
    Bool,
    Str,
    List,
    /// With its length.
    ListOf(usize),
    /// A list whose length is not the one that the type fixes.
    OtherLength,
}
