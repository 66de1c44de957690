//! The text of an input. Saved inputs depend on it, so it may never change.

use super::{KTH, Style, generate, literal, spec, values};

#[test]
fn each_form_has_its_text() {
    let cases = [
        ("n: int(1..9); m: int(0..n)\na: list(int(0..9), len = n)", "2, 1, [7, 8]", "2 1\n7 8\n"),
        ("n: int(1..9)\na: lines(int(0..9), len = n)", "2, [7, 8]", "2\n7\n8\n"),
        ("n: int(1..9); a: list(int(0..9), len = n)", "2, [7, 8]", "2 7 8\n"),
        ("a: list(string(\"a-z\", len = 1..3), len = 2)", r#"["ab", "c"]"#, "ab\nc\n"),
        ("a: words(string(\"a-z\", len = 1..3), len = 2)", r#"["ab", "c"]"#, "ab c\n"),
        (KTH, "[1, 5, 2], [[1, 2, 1], [3, 3, 1]]", "1 5 2\n1 2 1\n3 3 1\n"),
        ("a: lines(int(0..9), len = 0..5)\nk: int(0..9)", "[1, 2], 3", "1\n2\n\n3\n"),
        ("a: list(int(0..9), len = 0..5); k: int(0..9)", "[7, 8], 3", "2 7 8 3\n"),
        ("a: list(list(int(0..9), len = 0..2), len = 1..3)", "[[], [4]]", "2\n\n4\n"),
        (
            "s: string(\"a \", len = 0..5); t: string(\"a \", len = 0..5)",
            r#""a a", " a""#,
            "\"a a\"  a\n",
        ),
        (
            "x: float(0..9, decimals = 2); y: float(0..9); b: bool",
            "1.5, 2.0, true",
            "1.50 2.0 true\n",
        ),
        (
            "n: int(1..9)\ne: tree(n, weight = int(1..9))",
            "3, [[1, 2, 9], [3, 1, 4]]",
            "3\n1 2 9\n3 1 4\n",
        ),
        (
            "t: int(1..9)\nall: cases(t) {\nn: int(1..9)\na: list(int(1..9), len = n)\n}",
            "2, [[1, [5]], [2, [6, 7]]]",
            "2\n1\n5\n2\n6 7\n",
        ),
    ];
    for (description, input, text) in cases {
        let (spec, input) = (spec(description), values(input));
        assert_eq!(spec.print(&input), text, "{description}");
        assert_eq!(spec.read(text), Ok(input), "{description}");
    }
}

#[test]
fn blanks_and_a_missing_last_line_end_change_nothing() {
    let spec = spec("n: int(1..9); m: int(0..9)\na: list(int(-9..9), len = n)");
    for text in ["2 1\n7 -8", "\n 2\t1 \r\n\r\n7   -8  \r\n\r\n"] {
        assert_eq!(spec.read(text), Ok(values("2, 1, [7, -8]")), "{text:?}");
    }
}

#[test]
fn a_wrong_count_or_token_is_reported_where_it_is() {
    let spec = spec("n: int(1..9)\na: list(int(0..9), len = n)\nk: int(0..9)");
    let cases = [
        ("3\n1 2\n3\n", 5, "`a` ends after 2 items, and should have 3"),
        ("1\n1 2\n3\n", 4, "`2` is one value too many for `a`"),
        ("1\n1.5\n3\n", 2, "expected a 64-bit integer for `a`, found `1.5`"),
        (
            "1\n1\n9223372036854775808",
            4,
            "expected a 64-bit integer for `k`, found `9223372036854775808`",
        ),
        ("1\n1\n", 4, "expected a 64-bit integer for `k`, found the end of the input"),
        ("1\n1\n3\n4\n", 6, "the input goes on after `k`, its last field"),
        ("999999999999\n1\n", 14, "`a` ends after 1 item, and should have 999999999999"),
    ];
    for (text, at, cause) in cases {
        let error = spec.read(text).unwrap_err();
        assert_eq!((error.span.unwrap().start, error.cause.english()), (at, cause));
    }
}

#[test]
fn literals_are_read_as_judges_and_languages_write_them() {
    let value = literal::parse("[ ['a', “b c”], [True, -1, 2.5e0,], \"\\u00e9\" ]").unwrap();
    assert_eq!(value.to_string(), r#"[["a", "b c"], [true, -1, 2.5], "é"]"#);
    for broken in ["1,000", "[1 2]", "\"open", "[[1]", "9223372036854775808", "nan", ""] {
        assert!(literal::parse(broken).is_err(), "{broken}");
    }
}

#[test]
fn a_seed_gives_the_same_input_in_every_release() {
    let spec = spec(KTH);
    assert_eq!(spec.print(&generate(&spec, 3, Style::Random, 1)), "2 12 99\n3 3 1\n2 3 2\n1 3 3\n");
}
