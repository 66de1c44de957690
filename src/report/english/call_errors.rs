//! Why a solution's function cannot be found or called.

use crate::model::{Arguments, Signature};
use crate::run::{ParameterType, Rejected, Unfit};
use crate::text::plural;

pub fn no_function(file: &str, signature: &Signature) -> (String, String) {
    if let Some(class) = signature.class() {
        let methods: Vec<_> = class.methods.iter().map(|it| format!("`{}`", it.name)).collect();
        let help = format!("define it, with the methods {}", methods.join(", "));
        return (format!("{file} has no class `{}`", class.name), help);
    }
    let calls = calls(signature);
    (format!("{file} has no function {calls}, and reads no input"), define(signature))
}

pub fn none_takes(file: &str, fields: &[String]) -> (String, String) {
    let cause = format!("no function in {file} takes the arguments ({})", fields.join(", "));
    (cause, "copy all of the judge's editor, and see that it is for this problem".into())
}

pub fn wrong_arity(
    file: &str,
    function: &str,
    parameters: usize,
    signature: &Signature,
) -> (String, String) {
    let passed = signature.arity();
    let taken = plural(parameters as u64, "parameter");
    let cause = format!("`{function}` in {file} takes {taken}, but the puzzle passes {passed}");
    (cause, define(signature))
}

fn define(signature: &Signature) -> String {
    format!("define {}, or write a program that reads standard input", calls(signature))
}

fn calls(signature: &Signature) -> String {
    let arguments = match &signature.arguments {
        Arguments::Fields(fields) => {
            fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>().join(", ")
        }
        Arguments::Text => "lines".into(),
    };
    let calls = signature.functions.iter().map(|name| format!("`{name}({arguments})`"));
    calls.collect::<Vec<_>>().join(" or ")
}

pub fn cannot_call(
    file: &str,
    function: &str,
    why: &Unfit,
    arguments: &Arguments,
) -> (String, String) {
    let arguments = match arguments {
        Arguments::Text => "the input's lines, or its whole text".into(),
        Arguments::Fields(fields) => {
            let typed = fields.iter().map(|field| format!("{}: {}", field.name, field.ty));
            format!("({})", typed.collect::<Vec<_>>().join(", "))
        }
    };
    let has_ten_digits = |text| regex::regex!("^-?[0-9]{10}").is_match(text);
    let help = match why {
        Unfit::CannotHold(_, Rejected::Literal(number)) if has_ten_digits(number) => {
            "give the parameter a 64-bit type, or correct the range in the puzzle's description"
                .into()
        }
        _ => format!("let it take {arguments}, and return plain values or lists of them"),
    };
    let why = match why {
        Unfit::CannotHold(ty, value) => {
            format!("{} cannot hold {}", parameter_type(ty), rejected(value))
        }
        Unfit::NoMethod => "no such method takes the puzzle's arguments".into(),
        Unfit::LacksMethod(name) => format!("it has no method `{name}` for the puzzle's arguments"),
        Unfit::NoConstructor(class) => format!("{class} has no constructor without arguments"),
        Unfit::ReturnsNothing => "it returns nothing".into(),
        Unfit::Said(text) => text.clone(),
    };
    (format!("cannot call `{function}` in {file}: {why}"), help)
}

fn parameter_type(ty: &ParameterType) -> String {
    match ty {
        ParameterType::Named(name) => format!("the type {name}"),
        ParameterType::Integer => "an integer".into(),
        ParameterType::Signed(bits) => format!("an integer of {bits} bits"),
        ParameterType::Unsigned(bits) => format!("an unsigned integer of {bits} bits"),
        ParameterType::Float => "a floating-point type".into(),
        ParameterType::Bool => "a boolean".into(),
        ParameterType::Char => "a character".into(),
        ParameterType::Str => "a string".into(),
        ParameterType::Array => "an array".into(),
        ParameterType::ArrayOf(length) => format!("an array of {length}"),
        ParameterType::Pair => "a pair".into(),
    }
}

fn rejected(value: &Rejected) -> String {
    match value {
        Rejected::Literal(text) => text.clone(),
        Rejected::Bool => "a bool".into(),
        Rejected::Str => "a string".into(),
        Rejected::List => "a list".into(),
        Rejected::ListOf(length) => format!("a list of {length}"),
        Rejected::OtherLength => "a list of another length".into(),
    }
}
