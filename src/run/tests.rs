//! Every type of argument and result, there and back, in every language.

mod threads;
#[path = "../../tests/common/tools.rs"]
mod tools;

use std::path::Path;

use super::timing::NoProbes;
use super::*;
use crate::model::{Arguments, Limits, Parameter, Reply, Signature, Type, Value};
use crate::report::words;

/// Each function of the `echo` files returns its argument, and is called with these literals.
const ECHOES: [(&str, &[&str]); 12] = [
    ("int32", &["0", "-2147483648", "2147483647"]),
    ("int64", &["-9007199254740991", "4294967296"]),
    ("real", &["0.1", "-2.5e-9", "123456789.125"]),
    ("flag", &["true", "false"]),
    ("text", &[r#""""#, r#"" a\n\"b\" \\ 한글 🙂\t""#]),
    ("ints", &["[]", "[3, -1, 2]"]),
    ("longs", &["[-4294967296, 1]"]),
    ("reals", &["[0.5, -1.25]"]),
    ("flags", &["[true, false, true]"]),
    ("texts", &["[]", r#"["a b", "", "다"]"#]),
    ("table", &["[]", "[[1, 2, 3], [4, 5, 6]]", "[[1], [], [2, 3]]"]),
    ("words", &[r#"[["a", "b c"], ["", "d"]]"#]),
];

fn value(json: &serde_json::Value) -> Value {
    match json {
        serde_json::Value::Array(items) => Value::List(items.iter().map(value).collect()),
        serde_json::Value::String(text) => Value::Str(text.clone()),
        serde_json::Value::Bool(flag) => Value::Bool(*flag),
        number => {
            number.as_i64().map_or_else(|| Value::Float(number.as_f64().unwrap()), Value::Int)
        }
    }
}

fn echo(extension: &str) -> Option<Box<dyn Runner>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/run/solutions/types");
    let signature = Signature {
        in_place: None,
        results: Default::default(),
        functions: ECHOES.iter().map(|(name, _)| format!("echo_{name}")).collect(),
        arguments: Arguments::Fields(vec![Parameter { name: "value".into(), ty: Type::Int }]),
    };
    let target = Target::Source(folder.join("echo").with_extension(extension));
    let options = Options::new(signature, Limits::default());
    let tool = tools::for_extension(extension).unwrap();
    tools::has(&[tool])
        .then(|| build(&target, &options, &NoProbes, &mut |_| {}).unwrap().runner().unwrap())
}

/// The literal that comes back, or why the call was refused.
fn call(runner: &mut dyn Runner, name: &str, literal: &str, mode: Mode) -> String {
    let parts = [1 + ECHOES.iter().position(|(known, _)| *known == name).unwrap()];
    let values = [value(&serde_json::from_str(literal).unwrap())];
    let case = Case {
        values: &values,
        text: &"",
        parts: &parts,
        expected: Some(literal),
        choice: Default::default(),
    };
    match runner.run(&case, &Limits::default(), mode).map(|outcome| outcome.end) {
        Ok(End::Answered(replies)) => match &replies[..] {
            [Reply::Returned(returned)] => returned.to_string(),
            other => format!("{other:?}"),
        },
        Ok(other) => format!("{other:?}"),
        Err(error) => words::setup_error(&error, words::Subject::Solution).0.to_string(),
    }
}

fn every_type_comes_back(extension: &str) {
    let Some(mut runner) = echo(extension) else { return };
    let runner = &mut *runner;
    for (name, literals) in ECHOES {
        for literal in literals {
            let sent = value(&serde_json::from_str(literal).unwrap()).to_string();
            assert_eq!(call(runner, name, literal, Mode::Warm), sent, "echo_{name}");
        }
    }
    let long = format!("[{}7]", "123456, ".repeat(100_000));
    assert!(call(runner, "ints", &long, Mode::Warm) == long, "more than a pipe holds");
    assert_eq!(call(runner, "table", "[[1], [2]]", Mode::FreshProcess), "[[1], [2]]");
    if !["js", "ts"].contains(&extension) {
        let extreme = "[-9223372036854775808, 9223372036854775807]";
        assert_eq!(call(runner, "longs", extreme, Mode::Warm), extreme);
    }
    if !["py", "js", "ts"].contains(&extension) {
        let refusal = call(runner, "int32", "2147483648", Mode::Warm);
        assert!(refusal.ends_with("cannot hold 2147483648"), "{refusal}");
        assert_eq!(call(runner, "texts", r#"["IN", 12]"#, Mode::Warm), r#"["IN", "12"]"#);
    }
}

macro_rules! languages {
    ($($test:ident $extension:literal)*) => {$(
        #[test]
        fn $test() {
            every_type_comes_back($extension);
        }
    )*};
}

languages! {
    every_type_comes_back_from_python "py"
    every_type_comes_back_from_javascript "js"
    every_type_comes_back_from_typescript "ts"
    every_type_comes_back_from_csharp "cs"
    every_type_comes_back_from_java "java"
    every_type_comes_back_from_kotlin "kt"
    every_type_comes_back_from_cpp "cpp"
    every_type_comes_back_from_c "c"
    every_type_comes_back_from_go "go"
    every_type_comes_back_from_rust "rs"
}

#[test]
fn a_c_array_of_unknown_length_is_left_unread() {
    let Some(mut runner) = echo("c") else { return };
    let values = [Value::List(vec![Value::Int(1)].into())];
    let case = Case {
        values: &values,
        text: &"",
        parts: &[6],
        expected: None,
        choice: Default::default(),
    };
    let outcome = runner.run(&case, &Limits::default(), Mode::Warm).unwrap();
    assert_eq!(outcome.end, End::Answered(vec![Reply::Unread]));
}
