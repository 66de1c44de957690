use super::{KTH, spec, values};

#[test]
fn each_constraint_is_named_when_it_breaks() {
    let cases = [
        (KTH, "[1, 2], [[1, 2, 3]]", "commands[0].k is 3, outside 1..j - i + 1 = 1..2"),
        (KTH, "[], []", "array has 0 items, and should have 1..100"),
        (KTH, "[\"1\"], []", "array[0] is \"1\", not of the type int"),
        ("n: int(2..10, step = 2)", "5", "n is 5, not in 2..10 in steps of 2"),
        ("x: float(0..1)", "1.5", "x is 1.5, outside 0..1"),
        ("x: float(0..1, decimals = 1)", "0.25", "x is 0.25, with more than 1 decimal"),
        ("a: int(1..9); b: int(1..9)\nwhere a < b", "2, 2", "the input breaks `a < b`"),
        ("s: string(\"a-z\", len = 2)", "\"aB\"", "s has 'B', not among \"a-z\""),
        ("s: one_of(\"IN\", \"OUT\")", "\"UP\"", "s is \"UP\", none of its choices"),
        ("a: list(int(1..9), len = 3, sorted)", "[1, 3, 2]", "a[2] is 2, out of order after 3"),
        ("a: list(int(1..9), len = 3, distinct)", "[1, 3, 1]", "a[2] is 1, the same as item 0"),
        ("a: list(int(1..9), len = 2, total = 9)", "[5, 5]", "a has the sum 10, above 9"),
        ("p: permutation(1..5)", "[1, 3]", "p[1] is 3, outside 1..2"),
        (
            "g: grid(\"O\", rows = 2, cols = 1..3)",
            r#"["OO", "O"]"#,
            "g[1] has 1 column, and should have 2",
        ),
        (
            "g: grid(\"O\", rows = 1, cols = 2, once = \"S\")",
            r#"["SS"]"#,
            "g has 'S' 2 times, not once",
        ),
        ("e: tree(4)", "[[1, 2], [2, 3], [3, 1]]", "e does not connect vertex 4 to vertex 1"),
        ("e: graph(3, len = 2)", "[[1, 2], [2, 1]]", "e[1] joins 2 and 1 a second time"),
        ("e: graph(3, len = 1)", "[[2, 2]]", "e[0] joins vertex 2 to itself"),
        (
            "a: list(int(1..9), len = 2)\nb: pick(a)",
            "[1, 2], 3",
            "b is 3, not in the list that it is picked from",
        ),
        ("t: text(\"{h:02}h\", h: int(0..23))", "\"24h\"", "t.h is 24, outside 0..23"),
        (
            "t: text(\"{h:02}h\", h: int(0..23))",
            "\"7h\"",
            "t is \"7h\", not of the form \"{h:02}h\"",
        ),
        ("c: cases(2, sum(n) <= 5) { n: int(1..5) }", "[[3], [3]]", "c has sum(n) = 6, above 5"),
    ];
    for (description, input, cause) in cases {
        assert_eq!(
            spec(description).validate(&values(input)).unwrap_err().cause.to_string(),
            cause
        );
    }
}

#[test]
fn arithmetic_has_the_usual_precedence() {
    let cases = [
        ("2 + 3 * 4", 14),
        ("2 * 10^5 + 1", 200_001),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -4),
        ("-7 % 3", 2),
        ("1e9", 1_000_000_000),
        ("2^63 - 1", i64::MAX),
        ("min(n, 4) + max(a) + abs(-n) + sum(a) + len(a) + a[0]", 4 + 3 + 7 + 5 + 2 + 2),
    ];
    for (expression, value) in cases {
        let spec = spec(&format!("n: int(7); a: list(int(2..3), len = 2); x: int({expression})"));
        let holds = |x: i64| spec.validate(&values(&format!("7, [2, 3], {x}"))).is_ok();
        assert!(holds(value) && !holds(value - 1), "{expression}");
    }
}
