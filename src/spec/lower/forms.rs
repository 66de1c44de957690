//! The names of the forms, and what to say of a name that is none.

use crate::spec::error::{Error, brief, nearest, use_one_of};
use crate::spec::syntax::Word;
use crate::text::say;

/// Each form, with an example of its use.
pub const FORMS: [(&str, &str); 24] = [
    ("int", "int(1..100)"),
    ("float", "float(0..1, decimals = 3)"),
    ("bool", "bool"),
    ("string", "string(\"a-z\", len = 1..10)"),
    ("char", "char(\"a-z\")"),
    ("brackets", "brackets(\"()[]\", len = 2..100)"),
    ("bigint", "bigint(1..10^1000)"),
    ("one_of", "one_of(\"IN\", \"OUT\")"),
    ("pick", "pick(names)"),
    ("text", "text(\"{a} {b}\", a: int(1..9), b: int(1..9))"),
    ("row", "row(u: int(1..n), v: int(1..n), where = u != v)"),
    ("list", "list(int(1..100), len = 1..50)"),
    ("lines", "lines(int(1..100), len = n)"),
    ("words", "words(string(\"a-z\", len = 1..10), len = n)"),
    ("permutation", "permutation(n)"),
    ("grid", "grid(\"OX\", rows = 5..100, cols = 5..100)"),
    ("tree", "tree(n)"),
    ("parents", "parents(n)"),
    ("graph", "graph(n, len = m)"),
    ("linked_list", "linked_list(int(-100..100), len = 0..50)"),
    ("binary_tree", "binary_tree(int(-100..100), len = 0..1000)"),
    ("node", "node(root)"),
    ("calls", "calls(\"Stack\", push(x: int(0..9)), pop(takes = push), len = 1..100)"),
    ("cases", "cases(t, sum(n) <= 200_000) { n: int(1..200_000) }"),
];

/// What other languages call the forms.
const SYNONYMS: [(&str, &[&str]); 11] = [
    ("int", &["long", "i32", "i64", "number", "range"]),
    ("float", &["double", "real", "f64"]),
    ("string", &["word"]),
    ("char", &["character", "letter"]),
    ("linked_list", &["listnode"]),
    ("binary_tree", &["treenode", "bst"]),
    ("one_of", &["enum", "choice", "either"]),
    ("row", &["tuple", "pair", "struct"]),
    ("list", &["array", "vec", "vector", "set"]),
    ("grid", &["matrix", "board"]),
    ("cases", &["repeat", "tests"]),
];

pub fn unknown_form(name: &Word) -> Error {
    let lower = name.text.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(_, others)| others.contains(&lower.as_str()));
    let meant = synonym.map(|&(form, _)| form).or_else(|| nearest(name.text, FORMS.map(|f| f.0)));
    match FORMS.iter().find(|(form, _)| Some(*form) == meant) {
        Some((form, usage)) if *form == name.text => Error::at(
            &name.span,
            say!("`{form}` needs arguments", "`{form}`에는 인자가 필요합니다"),
            say!("write `{usage}`", "`{usage}`처럼 적으세요"),
        ),
        found => {
            let help = match found {
                Some((form, usage)) => say!(
                    "did you mean `{form}`, as in `{usage}`?",
                    "혹시 `{form}`인가요? `{usage}`처럼 씁니다"
                ),
                None => use_one_of(&FORMS.map(|form| form.0)),
            };
            Error::at(
                &name.span,
                say!(
                    "there is no form `{name}`",
                    "`{name}` 형식은 없습니다",
                    name = brief(name.text)
                ),
                help,
            )
        }
    }
}
