use super::{Spec, spec};

/// The text that the error points at, its cause and its help.
fn refusal(text: &str) -> (&str, String, String) {
    let error = Spec::parse(text).map(|_| text).unwrap_err();
    (&text[error.span.unwrap()], error.cause.to_string(), error.help.unwrap().to_string())
}

#[test]
fn a_mistake_is_pointed_at_with_a_suggestion() {
    let cases = [
        ("a: lsit(bool, len = 1)", "lsit", "did you mean `list`"),
        ("a: array(bool, len = 1)", "array", "did you mean `list`"),
        ("a: list(bool, length = 1)", "length", "did you mean `len`?"),
        ("a: list(bool, len = 1, unique)", "unique", "did you mean `distinct`?"),
        ("a: list(bool)", "list", "list(int(1..100), len = 1..50)"),
        ("size: int(1..9)\na: list(bool, len = sise)", "sise", "did you mean `size`?"),
        ("a: list(bool, len = n)\nn: int(1..9)", "n", "`n` comes later"),
        ("a: list(bool, len = 3)\nk: int(1..a)", "a", "did you mean `len(a)`?"),
        ("n: int(1..100,000)", "100,000", "write `100_000`"),
        ("n: int(1~9)", "~", "two dots"),
        ("n: int(9..1)", "9..1", "`1..9`"),
        ("n: int(1..10^19)", "10^19", "`bigint(…)`"),
        ("n: int(1..9\nm: int(1..9)", "(", "add `)`"),
        ("n: 1..9", "1..9", "write `int(1..9)`"),
        ("n int(1..9)", "int", "`name: form`"),
        ("n: int(1..9); n: bool", "n", "rename"),
        ("n: int(1..9); m: int(1..2n)", "2", "`2 * n`"),
        ("r: row(u: int(1..9), v: int(1..9), where = u = v)", "=", "`==`"),
        ("s: string(\"z-a\", len = 1)", "\"z-a\"", "a-zA-Z0-9_"),
        ("s: string(\"[a-z]\", len = 1)", "\"[a-z]\"", "write \"a-z\""),
        ("s: string(\"a-z, 0-9\", len = 1)", "\"a-z, 0-9\"", "write \"a-z0-9\""),
        ("t: text(\"{nme}\", name: bool)", "\"{nme}\"", "did you mean `name`?"),
        ("a: list(int(prev..9), len = 3)", "prev", "`max(1, prev + 1)`"),
        ("a: int(max(1, prev)..9)", "prev", "item of a list"),
        ("a: list(row(left: int(max(1, prev(lef))..9)), len = 3)", "lef", "did you mean `left`?"),
        ("a: list(row(x: bool, y: bool), len = 3, distinct = (x, z))", "z", "one of x, y"),
        ("a: list(bool, len = 3, sorted = x)", "x", "alone"),
        ("a: list(int(1..9), len = 3, sum(k) <= 5)", "sum(k)", "`total = …`"),
        ("a: list(bool, len = 3, index = 0)", "0", "`index = i`"),
        ("n: int(1..9); a: list(bool, len = 3, apart = n)", "n", "`apart = a`"),
        ("g: graph(3, len = 1, acyclic, loops)", "graph(3, len = 1, acyclic, loops)", "remove"),
        ("g: grid(int(0..9), rows = 2, square, diagonal = \"-\")", "\"-\"", "`diagonal = 0`"),
        ("p: parents(5, root = 1)", "1", "no vertex"),
        ("s: brackets(\"(((\", len = 2)", "\"(((\"", "its partner"),
        ("x: bigint(1..10^10^9)", "10^10^9", "a million digits"),
        ("# nothing", "# nothing", "n: int(1..100)"),
    ];
    for (text, place, suggestion) in cases {
        let (found, cause, help) = refusal(text);
        assert_eq!(found, place, "{text}: {cause}");
        assert!(help.contains(suggestion), "{text}: {help}");
    }
}

#[test]
fn a_description_that_no_input_meets_is_refused() {
    let cases = [
        ("a: list(int(1..3), len = 5, distinct)", "5 distinct items cannot come from 3 values"),
        ("n: int(1..5); m: int(n + 10..9)", "the range `n + 10..9` is empty"),
        ("a: int(1..10^9); b: int(1..10^9)\nwhere a < b and b < a", "cannot be satisfied"),
        (
            "a: list(row(u: int(1..1), v: int(1..1), where = u != v), len = 1..10^5)",
            "cannot be satisfied",
        ),
        ("a: list(row(int(1..1), bool), len = 10^5, distinct)", "cannot be satisfied"),
        ("a: list(int(5..9), len = 3..9, total = 14)", "cannot be satisfied"),
        ("g: grid(\"O\", rows = 1, cols = 2, once = \"SEL\")", "cannot be satisfied"),
        ("a: list(int(1..9), len = 10^7)\nwhere sum(a) < 5", "cannot be satisfied"),
        ("e: graph(3, len = 4)", "cannot be satisfied"),
    ];
    for (text, reason) in cases {
        let (_, cause, _) = refusal(text);
        assert!(cause.contains(reason), "{text}: {cause}");
    }
}

#[test]
fn a_rare_input_is_no_reason_to_refuse() {
    spec("a: int(1..10^9); b: int(1..10^9)\nwhere a + b == 1000");
    spec("a: int(1..10^9); b: int(1..10^9)\nwhere a == b and a > 10^8");
    spec("n: int(1..1000)\na: list(int(0..9), len = n)\nwhere n % 100 == 0");
    spec("a: list(int(-100..100), len = 5..50)\nwhere sum(a) == 0");
}

#[test]
fn nesting_stops_at_32_levels() {
    let nested = |n| format!("a: {}int(0..1){}", "list(".repeat(n), ", len = 1)".repeat(n));
    spec(&nested(32));
    for text in [nested(33), nested(100_000), format!("a: int({})", "(".repeat(100_000))] {
        assert_eq!(refusal(&text).1, "the description nests past 32 levels");
    }
    for long in ["1 + ".repeat(100_000), "-".repeat(100_000), "2^".repeat(100_000)] {
        assert!(refusal(&format!("a: int({long}1)")).1.contains("levels of operators"));
    }
}

#[test]
fn more_than_10_to_the_8_values_are_refused_unless_capped() {
    spec("a: list(bool, len = 1..10^8)");
    spec("a: list(string(\"a\", len = 1..10^6), len = 1..10^6, total = 10^6)");
    spec(
        "n: int(1..10^6); m: int(1..10^6)\nwhere n * m <= 10^6\ng: grid(\"01\", rows = n, cols = m)",
    );
    for text in [
        "a: list(bool, len = 1..10^8 + 1)",
        "n: int(1..10^5)\ng: grid(\"01\", rows = n, cols = n)",
        "a: list(list(list(bool, len = 10^18), len = 10^18), len = 10^18)",
    ] {
        assert!(refusal(text).1.contains("past the limit of 10^8"), "{text}");
    }
}
