//! Why a solution's function cannot be found or called.

use crate::model::{Arguments, Signature};
use crate::run::{ParameterType, Rejected, Unfit};
use crate::text::{Words, counted, say};

pub fn no_function(file: &str, signature: &Signature) -> (Words, Words) {
    if let Some(class) = signature.class() {
        let methods: Vec<_> = class.methods.iter().map(|it| format!("`{}`", it.name)).collect();
        let help = say!(
            "define it, with the methods {methods}",
            "클래스를 정의하고 {methods} 메서드를 넣으세요",
            methods = methods.join(", ")
        );
        return (
            say!(
                "{file} has no class `{class}`",
                "{file} 파일에 `{class}` 클래스가 없습니다",
                class = class.name
            ),
            help,
        );
    }
    let calls = calls(signature);
    (
        say!(
            "{file} has no function {calls}, and reads no input",
            "{file} 파일에 {calls} 함수가 없고, 입력을 읽는 코드도 없습니다"
        ),
        define(signature),
    )
}

pub fn none_takes(file: &str, fields: &[String]) -> (Words, Words) {
    let cause = say!(
        "no function in {file} takes the arguments ({fields})",
        "{file} 파일에 ({fields}) 인자를 받는 함수가 없습니다",
        fields = fields.join(", ")
    );
    (
        cause,
        say!(
            "copy all of the judge's editor, and see that it is for this problem",
            "채점 사이트 편집기의 코드를 전부 복사하고, 이 문제의 풀이가 맞는지 확인하세요"
        ),
    )
}

pub fn wrong_arity(
    file: &str,
    function: &str,
    parameters: usize,
    signature: &Signature,
) -> (Words, Words) {
    let passed = signature.arity();
    let taken = counted(parameters, say!("parameter", "매개변수"));
    let cause = say!(
        "`{function}` in {file} takes {taken}, but the puzzle passes {passed}",
        "{file}의 `{function}` 함수는 {taken}를 받는데, 문제에서 넘기는 인자는 {passed}개입니다"
    );
    (cause, define(signature))
}

fn define(signature: &Signature) -> Words {
    say!(
        "define {calls}, or write a program that reads standard input",
        "{calls} 함수를 정의하거나, 표준 입력을 읽는 프로그램으로 작성하세요",
        calls = calls(signature)
    )
}

fn calls(signature: &Signature) -> Words {
    let arguments = match &signature.arguments {
        Arguments::Fields(fields) => {
            fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>().join(", ")
        }
        Arguments::Text => "lines".into(),
    };
    let calls = signature.functions.iter().map(|name| format!("`{name}({arguments})`"));
    calls
        .map(Words::verbatim)
        .reduce(|all, next| say!("{all} or {next}", "{all} 또는 {next}"))
        .unwrap_or_default()
}

pub fn cannot_call(
    file: &str,
    function: &str,
    why: &Unfit,
    arguments: &Arguments,
) -> (Words, Words) {
    let arguments = match arguments {
        Arguments::Text => {
            say!("the input's lines, or its whole text", "입력의 줄 목록이나 전체 문자열을")
        }
        Arguments::Fields(fields) => {
            let typed = fields.iter().map(|field| format!("{}: {}", field.name, field.ty));
            say!("({fields})", "({fields}) 인자를", fields = typed.collect::<Vec<_>>().join(", "))
        }
    };
    let has_ten_digits = |text| regex::regex!("^-?[0-9]{10}").is_match(text);
    let help = match why {
        Unfit::CannotHold(_, Rejected::Literal(number)) if has_ten_digits(number) => {
            say!(
                "give the parameter a 64-bit type, or correct the range in the puzzle's \
                 description",
                "매개변수를 64비트 자료형으로 바꾸거나, 입력 명세의 범위를 고치세요"
            )
        }
        _ => say!(
            "let it take {arguments}, and return plain values or lists of them",
            "{arguments} 받아서 기본 자료형의 값이나 그 리스트를 반환하게 하세요"
        ),
    };
    let why = match why {
        Unfit::CannotHold(ty, value) => {
            say!(
                "{ty} cannot hold {value}",
                "{ty}에 담을 수 없는 값입니다: {value}",
                ty = parameter_type(ty),
                value = rejected(value)
            )
        }
        Unfit::NoMethod => say!(
            "no such method takes the puzzle's arguments",
            "문제의 인자를 받는 메서드가 없습니다"
        ),
        Unfit::LacksMethod(name) => say!(
            "it has no method `{name}` for the puzzle's arguments",
            "문제의 인자를 받는 `{name}` 메서드가 없습니다"
        ),
        Unfit::NoConstructor(class) => say!(
            "{class} has no constructor without arguments",
            "{class} 클래스에 인자 없는 생성자가 없습니다"
        ),
        Unfit::ReturnsNothing => say!("it returns nothing", "반환값이 없습니다"),
        Unfit::Said(text) => Words::verbatim(text),
    };
    (
        say!(
            "cannot call `{function}` in {file}: {why}",
            "{file}의 `{function}` 함수를 호출할 수 없습니다: {why}"
        ),
        help,
    )
}

fn parameter_type(ty: &ParameterType) -> Words {
    match ty {
        ParameterType::Named(name) => say!("the type {name}", "{name} 자료형"),
        ParameterType::Integer => say!("an integer", "정수"),
        ParameterType::Signed(bits) => say!("an integer of {bits} bits", "{bits}비트 정수"),
        ParameterType::Unsigned(bits) => {
            say!("an unsigned integer of {bits} bits", "부호 없는 {bits}비트 정수")
        }
        ParameterType::Float => say!("a floating-point type", "실수 자료형"),
        ParameterType::Bool => say!("a boolean", "불리언"),
        ParameterType::Char => say!("a character", "문자"),
        ParameterType::Str => say!("a string", "문자열"),
        ParameterType::Array => say!("an array", "배열"),
        ParameterType::ArrayOf(length) => say!("an array of {length}", "길이가 {length}인 배열"),
        ParameterType::Pair => say!("a pair", "쌍(pair)"),
    }
}

fn rejected(value: &Rejected) -> Words {
    match value {
        Rejected::Literal(text) => Words::verbatim(text),
        Rejected::Bool => say!("a bool", "불리언"),
        Rejected::Str => say!("a string", "문자열"),
        Rejected::List => say!("a list", "리스트"),
        Rejected::ListOf(length) => say!("a list of {length}", "길이가 {length}인 리스트"),
        Rejected::OtherLength => say!("a list of another length", "길이가 다른 리스트"),
    }
}
