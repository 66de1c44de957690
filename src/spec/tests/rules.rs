//! The laws of every description, for those that tie items to one another.

use super::properties::{assert_shrinking_keeps_validity, assert_valid_and_readable};
use super::{Decision, Style, generate, show, spec};

/// Each with the least input that it has. `N` is the greatest size.
const DESCRIPTIONS: &[(&str, &str)] = &[
    ("n: int(2..N); m: int(1..N)\ne: graph(n, len = m, directed)", "2, 1, [[1, 2]]"),
    ("n: int(2..N); m: int(n - 1..N)\ne: graph(n, len = m, acyclic, connected)", "2, 1, [[1, 2]]"),
    ("n: int(1..N); m: int(1..N)\ne: graph(n, len = m, loops, repeats, ordered)", "1, 1, [[1, 1]]"),
    (
        "n: int(2..N)\ne: tree(n + 1, ordered, weights = row(a: int(1..9), b: int(a..9)))",
        "2, [[1, 2, 1, 1], [1, 3, 1, 1]]",
    ),
    (
        "a: list(row(x: int(1..N), y: int(1..N)), len = 1..N, distinct = x, distinct = y)",
        "[[1, 1]]",
    ),
    (
        "a: list(row(x: int(1..N / 4), y: int(1..4), w: int(0..9)), len = 1..N, distinct = (x, y))",
        "[[1, 1, 0]]",
    ),
    (
        "a: list(row(w: int(0..9), t: int(1..N)), len = 2..N, descending = t, distinct = t)",
        "[[0, 2], [0, 1]]",
    ),
    ("a: list(row(w: int(0..9), t: int(i..10^9)), len = 1..N, sorted = t, index = i)", "[[0, 0]]"),
    (
        "n: int(1..N)\na: list(row(k: int(1..N), b: list(int(1..9), len = k)), len = n, sum(k) <= N)",
        "1, [[1, [1]]]",
    ),
    (
        "q: list(one_of(row(1, int(0..9)), row(2, k: int(1..N), list(bool, len = k))), len = 1..N, sum(k) <= N)",
        "[[1, 0]]",
    ),
    (
        "n: int(1..N); s: int(1..10^9)\na: list(row(c: int(0..9), w: int(1..10^4)), len = n, sum(w) == s)",
        "1, 1, [[0, 1]]",
    ),
    (
        "t: int(1..N); s: int(1..N)\nc: cases(t, sum(n) == s) { n: int(1..N)\na: list(bool, len = n) }",
        "1, 1, [[1, [false]]]",
    ),
    ("c: cases(1..N, index = i, distinct = x) { x: int(0..N); y: int(i + 1) }", "[[0, 1]]"),
    ("n: int(2..N + 1)\np: list(int(1..i + 1), len = n - 1, index = i)", "2, [1]"),
    (
        "n: int(1..N)\na: list(int(1..9), len = n)\nb: list(int(1..a[i]), len = n, index = i)",
        "1, [1], [1]",
    ),
    ("a: list(int(0..10^9), len = 1..N)\nwhere a[-1] == 77", "[77]"),
    ("a: list(int(0..10^9), len = 2..N, sorted)\nwhere a[0] == 0 and a[-1] == 77", "[0, 77]"),
    ("p: permutation(1..N)\nwhere p[-1] == 1", "[1]"),
    ("s: string(\"0-9#\", len = 2..N)\nwhere s[0] != \"0\" and s[-1] == \"#\"", "\"1#\""),
    ("n: int(1..N); m: int(1..10^9)\na: list(int(max(1, prev + 2)..m), len = n)", "1, 1, [1]"),
    ("a: list(int(1..min(2 * N, prev - 2)), len = 1..N)", "[1]"),
    ("a: list(row(l: int(max(1, prev(r) + 1)..2 * N), r: int(l..2 * N)), len = 1..N)", "[[1, 1]]"),
    (
        "a: list(row(l: int(1..10^9), r: int(l + 1..10^9), where = l > prev(r)), len = 2..N)",
        "[[1, 2], [3, 4]]",
    ),
    ("a: list(int(1..2), len = 2..N, where = item != prev)", "[1, 2]"),
    ("a: list(int(1..10^9), len = 1..N, where = abs(item - prev) <= 1)", "[1]"),
    ("a: list(int(-9..9), len = 1..N, where = item != 0, sorted)", "[1]"),
    ("a: list(string(\"ab\", len = 1), len = 2..N, where = item != prev)", "[\"a\", \"b\"]"),
    ("p: permutation(2..N, index = i, where = item != i + 1)", "[2, 1]"),
    ("p: permutation(1..N, from = 0, index = i, where = abs(item - i) <= 2)", "[0]"),
    ("n: int(1..N); s: int(1..10^9)\na: list(int(1..9), len = n, sum = s)", "1, 1, [1]"),
    ("a: list(int(-10^9..10^9), len = 2..N, sum = 0, distinct)", "[1, -1]"),
    ("n: int(1..N / 2)\na: list(int(1..n), len = 2 * n, each = 2)", "1, [1, 1]"),
    ("s: string(\"a-z\", len = 1..N, once = \"SG\", some = \"z\")", "\"GzS\""),
    (
        "a: list(int(1..2 * N), len = 1..N, distinct)\nb: list(int(1..2 * N), len = len(a), distinct, apart = a)",
        "[1], [2]",
    ),
    (
        "n: int(1..N); k: int(0..n)\ns: string(\".#\", len = n)\nwhere count(s, \"#\") == k",
        "1, 0, \".\"",
    ),
    ("n: int(2..N + 1)\np: parents(n)\nw: list(int(0..9), len = n)", "2, [1], [0, 0]"),
    ("p: parents(1..N, root = -1, from = 0, lines)", "[-1]"),
    ("p: parents(2..N + 1, ordered)", "[1]"),
    ("s: brackets(len = 2..N)", "\"()\""),
    ("n: int(1..N)\ns: brackets(\"()[]\", len = n)", "2, \"()\""),
    ("x: bigint(0..10^N - 1)", "\"0\""),
    ("x: bigint(-10^(N - 1)..-5); k: int(1..len(x))", "\"-5\", 1"),
];

/// Their size is a side, so they stay smaller.
const TABLES: &[(&str, &str)] = &[
    (
        "n: int(2..N + 1)\nd: lines(list(int(0..9), len = n - 1 - i), len = n - 1, index = i)",
        "2, [[0]]",
    ),
    (
        "h: int(1..N); w: int(1..N)\ng: grid(int(1..h * w), rows = h, cols = w, distinct)",
        "1, 1, [[1]]",
    ),
    ("n: int(1..N)\ng: grid(int(1..9), rows = n, cols = n, symmetric, diagonal = 0)", "1, [[0]]"),
    (
        "g: grid(\"ox\", rows = 2..N, square, symmetric, diagonal = \"-\", some = \"x\")",
        "[\"-x\", \"x-\"]",
    ),
    ("g: grid(\".#\", rows = 1..N, cols = 1..N, some = \"#\")", "[\"#\"]"),
    (
        "g: grid(\"#.\", rows = 1..N, cols = 1..N)\nwhere g[0][0] == \".\" and g[-1][-1] == \".\"",
        "[\".\"]",
    ),
    ("g: grid(\".#\", rows = 2..N, cols = 2..N)\nwhere count(g, \"#\") == 3", "[\".#\", \"##\"]"),
];

fn up_to(size: usize, descriptions: &[(&str, &'static str)]) -> Vec<(String, &'static str)> {
    descriptions
        .iter()
        .map(|(text, least)| (text.replace('N', &size.to_string()), *least))
        .collect()
}

fn all() -> Vec<(String, &'static str)> {
    [up_to(100, DESCRIPTIONS), up_to(20, TABLES)].concat()
}

#[test]
fn generated_inputs_are_valid_read_back_and_among_those_listed() {
    for (text, _) in all() {
        let spec = spec(&text);
        let listed = [1, 2, 3].map(|size| spec.enumerate(size, 200));
        for (style, seed) in Style::ALL.into_iter().zip(0..) {
            for size in [1, 2, 3, 8] {
                let input = generate(&spec, size, style, seed);
                assert_valid_and_readable(&text, &spec, &input);
                if let Some(Some(listed)) = listed.get(spec.size(&input).wrapping_sub(1)) {
                    assert!(listed.contains(&input), "{text}\n{} is left out", show(&input));
                }
            }
        }
    }
}

#[test]
fn every_style_reaches_the_greatest_size() {
    let mut short = Vec::new();
    for (text, _) in [up_to(400, DESCRIPTIONS), up_to(30, TABLES)].concat() {
        let spec = spec(&text);
        let most = *spec.size_range().end();
        for (style, seed) in Style::ALL.into_iter().zip(0..) {
            let size = spec.size(&generate(&spec, most, style, seed));
            short.extend((size != most).then(|| format!("{text}: {style:?} gave {size}")));
        }
    }
    assert!(short.is_empty(), "{}", short.join("\n"));
}

#[test]
fn shrinking_offers_only_valid_inputs() {
    for (text, _) in all() {
        let spec = spec(&text);
        for (style, seed) in [Style::Random, Style::Max].into_iter().zip(0..) {
            assert_shrinking_keeps_validity(&text, &spec, generate(&spec, 8, style, seed));
        }
    }
}

#[test]
fn an_input_that_always_fails_shrinks_to_the_least() {
    let mut larger = Vec::new();
    for (text, least) in all() {
        let spec = spec(&text);
        let input = generate(&spec, 40, Style::Random, 5);
        let shrunk = show(&spec.shrink(input, &|| false, &mut |_| Decision::Keep));
        larger.extend((shrunk != least).then(|| format!("{text}: {shrunk}")));
    }
    assert!(larger.is_empty(), "{}", larger.join("\n"));
}
